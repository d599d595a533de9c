#include "drivers/uefi/video/scaled_screen.h"

#include "kernel/base/square_root.h"
#include "kernel/display/colour.h"
#include "kernel/display/glow/pixel.h"

namespace uefi::video {
namespace {

constexpr int share_bits = 4;
constexpr int whole_share = 1 << share_bits;

// Light goes roughly as the square of a colour's level. The three lie far enough apart to be weighed at once.
constexpr int light_bits = 12;
constexpr int light_spacing = light_bits + 2 * share_bits;
constexpr int square_shift = 16 - light_bits;

constexpr uint64_t light_of(uint32_t pixel) {
    uint64_t light = 0;
    for (int colour = 0; colour < 3; ++colour) {
        const uint64_t level = pixel >> 8 * colour & 0xFF;
        light |= level * level >> square_shift << colour * light_spacing;
    }
    return light;
}

// Changes are found eight pixels at a time.
using Group = uint64_t;
constexpr int groups = ScaledScreen::width / sizeof(Group);
using Picture = Group[ScaledScreen::height][groups];

// Which column or row a pixel of the framebuffer begins in, and how much of it lies in the next.
struct Source {
    uint16_t first;
    uint16_t next_share;

    int last() const { return next_share == 0 ? first : first + 1; }
};

Picture drawn;
Picture shown;
bool group_changed[ScaledScreen::height][groups];
bool row_changed[ScaledScreen::height];
Source sources[Framebuffer::width_max];  // The scale is the same both ways.
uint16_t group_starts[groups + 1];       // The first column of the framebuffer that begins in each.
uint32_t pixels[palette_size];
uint64_t lights[palette_size];
uint8_t levels[1 << light_bits];

// `light` has been weighed by two shares.
uint32_t pixel_of(uint64_t light) {
    const auto level = [light](int colour) -> uint32_t {
        return levels[light >> (colour * light_spacing + 2 * share_bits) & (sizeof levels - 1)];
    };
    return level(0) | level(1) << 8 | level(2) << 16;
}

// Those that a row of the framebuffer covers. They may be the same.
struct Rows {
    int upper;
    int lower;
    uint64_t lower_share;

    explicit Rows(int y) : upper(sources[y].first), lower(sources[y].last()), lower_share(sources[y].next_share) {}
};

[[gnu::always_inline]] inline void paint_group(uint32_t* row, const Rows& rows, int group) {
    const auto* const upper = reinterpret_cast<const uint8_t*>(drawn[rows.upper]);
    const auto* const lower = reinterpret_cast<const uint8_t*>(drawn[rows.lower]);
    int x = group_starts[group];
    const int end = group_starts[group + 1];

    // Most of any picture is flat. All but the group's last pixel then lie within one colour.
    const uint8_t colour = upper[group * sizeof(Group)];
    const Group flat = colour * (UINT64_MAX / UINT8_MAX);
    if (drawn[rows.upper][group] == flat && drawn[rows.lower][group] == flat && x < end) {
        glow::fill_pixels(row + x, pixels[colour], end - 1 - x);
        x = end - 1;
    }

    const auto light_in = [&](int column) {
        return lights[upper[column]] * (whole_share - rows.lower_share) + lights[lower[column]] * rows.lower_share;
    };
    for (; x < end; ++x) {
        const auto [first, next_share] = sources[x];
        const int last = sources[x].last();
        const uint8_t index = upper[first];
        if (index == upper[last] && index == lower[first] && index == lower[last]) row[x] = pixels[index];
        else row[x] = pixel_of(light_in(first) * (whole_share - next_share) + light_in(last) * next_share);
    }
}

bool find_changes() {
    bool any = false;
    for (int row = 0; row < ScaledScreen::height; ++row) {
        Group differences = 0;
        for (int group = 0; group < groups; ++group) differences |= drawn[row][group] ^ shown[row][group];
        if (differences == 0 && !row_changed[row]) continue;
        for (int group = 0; group < groups; ++group) group_changed[row][group] = drawn[row][group] != shown[row][group];
        __builtin_memcpy(shown[row], drawn[row], sizeof shown[row]);
        row_changed[row] = differences != 0;
        any = any || differences != 0;
    }
    return any;
}

}  // namespace

void ScaledScreen::attach(Framebuffer* framebuffer) {
    mode_ = {width, height, width, PixelLayout::packed, reinterpret_cast<uint8_t*>(&drawn), sizeof drawn};
    framebuffer_ = framebuffer;
    if (framebuffer == nullptr) return;
    for (uint32_t light = 1; light < sizeof levels; ++light)
        levels[light] = square_root(((light + 1) << square_shift) - 1);

    // In units of which one of our pixels is `across` wide. On a smaller screen, only a pixel's middle counts.
    const int across = framebuffer->mode().size.x;
    const int covered = min(width, across);
    for (uint16_t& start : group_starts) start = across;
    for (int x = across - 1; x >= 0; --x) {
        const int start = x * width + (width - covered) / 2;
        const int first = start / across;
        const int beyond = max(start + covered - (first + 1) * across, 0);
        sources[x] = {static_cast<uint16_t>(first),
                      static_cast<uint16_t>((beyond * whole_share + covered / 2) / covered)};
        for (int group = first / sizeof(Group); group >= 0; --group) group_starts[group] = x;
    }
}

void ScaledScreen::set_palette(Span<const Rgb> colours) {
    if (framebuffer_ == nullptr) return;
    for (size_t index = 0; index < min(colours.size(), size_t{palette_size}); ++index) {
        pixels[index] = framebuffer_->mode().order.pixel_of(colours[index]);
        lights[index] = light_of(pixels[index]);
    }
    find_changes();
    for (int y = 0; y < framebuffer_->mode().size.y; ++y) {
        const Rows rows(y);
        uint32_t* const row = row_at(y);
        for (int group = 0; group < groups; ++group) paint_group(row, rows, group);
    }
    framebuffer_->show_page(0);
}

void ScaledScreen::show() {
    if (framebuffer_ == nullptr || !written_) return;
    written_ = false;
    if (!find_changes()) return;
    for (int y = 0; y < framebuffer_->mode().size.y; ++y) paint_changes(y);
    framebuffer_->show_page(0);
}

void ScaledScreen::paint_changes(int y) const {
    const Rows rows(y);
    if (!row_changed[rows.upper] && !row_changed[rows.lower]) return;
    const auto changed = [&](int group) {
        return group < groups && (group_changed[rows.upper][group] || group_changed[rows.lower][group]);
    };
    uint32_t* const row = row_at(y);
    for (int group = 0; group < groups; ++group)
        if (changed(group) || changed(group + 1)) paint_group(row, rows, group);  // Its last pixel may reach the next.
}

uint32_t* ScaledScreen::row_at(int y) const { return framebuffer_->mode().pages[0] + y * framebuffer_->mode().pitch; }

}  // namespace uefi::video
