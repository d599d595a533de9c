#include "kernel/fs/text_file.h"

#include "kernel/base/string_view.h"

namespace {

constexpr StringView utf8_mark = "\xEF\xBB\xBF";
constexpr char ctrl_z = '\x1A';

// By the byte order mark, or else by the zero in every other byte of plain letters.
bool is_utf16(StringView start) {
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return true;
    const auto letters_at = [&](size_t at) {
        return start[at] != 0 && start[at + 2] != 0 && start[1 - at] == 0 && start[3 - at] == 0;
    };
    return start.size() >= 4 && (letters_at(0) || letters_at(1));
}

Error check_start(StringView start) {
    if (is_utf16(start)) return file_error::utf16;
    // Some DOS editors pad the last sector with zeros, or with anything at all after Ctrl-Z.
    const StringView sample = start.substr(0, sector_bytes);
    const StringView rest = sample.substr(sample.find(0).value_or(sample.size()));
    const bool padding = count_if(rest, [](char c) { return c != 0; }) == 0 && rest.size() < sample.size();
    const bool ended = sample.substr(0, sample.size() - rest.size()).find(ctrl_z).has_value();
    return padding || ended ? no_error : file_error::not_text;
}

}  // namespace

TextFile::TextFile(const Fat12& volume, const FileEntry& file) : volume_(volume), file_(file) {
    if (file.is(FileEntry::directory)) error_ = file_error::is_directory;
    if (!refill()) return;
    error_ = check_start(as_text(unread_));
    if (error_) unread_ = {};
    if (as_text(unread_).starts_with(utf8_mark)) unread_ = unread_.subspan(utf8_mark.size());
}

Optional<TextFile::Piece> TextFile::next() {
    size_t size = 0;
    bool plain = true;
    while (!unread_.empty() || refill()) {
        // Most bytes are plain text, so they are taken a run at a time.
        const uint8_t* at = unread_.begin();
        const uint8_t* const end = at + min(unread_.size(), piece_.size() - size);
        while (at != end && static_cast<int8_t>(*at) >= ' ') ++at;
        __builtin_memcpy(piece_.data() + size, unread_.begin(), at - unread_.begin());
        size += at - unread_.begin();
        after_cr_ = after_cr_ && at == unread_.begin();
        unread_ = unread_.subspan(at - unread_.begin());
        if (unread_.empty()) continue;

        const char byte = static_cast<char>(unread_[0]);
        const bool line_break = byte == '\r' || byte == '\n';
        if (size == piece_.size() && !line_break) return Piece{piece_, false, plain};
        const bool second_half = byte == '\n' && after_cr_;
        after_cr_ = byte == '\r';
        unread_ = unread_.subspan(1);
        if (line_break && !second_half) return Piece{{piece_.data(), size}, true, plain};
        if (byte == ctrl_z) {
            unread_ = {};
            offset_ = file_.size;
        } else if (!line_break && byte != 0) {
            piece_[size++] = byte;
            plain = false;
        }
    }
    if (size == 0 || error_) return {};
    return Piece{{piece_.data(), size}, true, plain};
}

bool TextFile::refill() {
    if (error_ || offset_ == file_.size) return false;
    const uint32_t size = min(file_.size - offset_, buffer_.size());
    error_ = volume_.read(file_, offset_ / sector_bytes, {buffer_.data(), sectors_for(size) * sector_bytes});
    if (error_) return false;
    offset_ += size;
    unread_ = {buffer_.data(), size};
    return true;
}
