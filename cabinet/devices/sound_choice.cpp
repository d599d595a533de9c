#include "cabinet/devices/sound_choice.h"

#include "cabinet/devices/sound.h"
#include "cabinet/records/saves.h"
#include "kernel/audio/synthesiser.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace sound {
namespace {

constexpr StringView record_name = "sound";

// Of the CPU, with every voice sounding. A 486SX-25 needs all of its time for the picture.
constexpr uint32_t affordable_percent = 20;
constexpr uint32_t possible_percent = 75;  // Much more, and the interrupt would leave no time even for the keys.
uint32_t load_percent;

uint32_t time_synthesiser() {
    constexpr int blocks = 2;
    constexpr uint32_t counts = platform::timestamp_hertz * blocks * SoundCard::block_milliseconds / 1000;
    const Note note{440, 1000};
    Array<Cue, Mixer::voices_max> cues;
    Mixer mixer;
    for (Cue& cue : cues) {
        cue = {{&note, 1}, Timbre::buzz};
        mixer.play(cue);
    }
    Synthesiser synthesiser;
    Array<int16_t, SoundCard::block_samples_max> block{};
    const uint32_t began = platform::timestamp();
    for (int done = 0; done < blocks; ++done) {
        synthesiser.follow(mixer);
        synthesiser.render(block);
    }
    return (platform::timestamp() - began) / (counts / 100);
}

// Nothing, if digital sound will do.
StringView why_not_digital(Choice choice) {
    if (!platform::has_sound_card()) return "no Sound Blaster or HD Audio card was found";
    if (load_percent > (choice == Choice::digital ? possible_percent : affordable_percent))
        return "this CPU is too slow for digital sound";
    return {};
}

}  // namespace

void measure_speed() {
    // The best of several, since an emulator is slow at first, and its host may be busy.
    constexpr int tries = 16;
    if (!platform::has_sound_card()) return;
    load_percent = UINT32_MAX;
    for (int tried = 0; tried < tries && load_percent > affordable_percent; ++tried)
        load_percent = min(load_percent, time_synthesiser());
}

void spare_cpu() {
    load_percent = max(load_percent, affordable_percent + 1);
    silence();
}

Error choose(Choice choice) {
    if (choice == Choice::adlib && !platform::has_synthesiser())
        return fail("sound: no AdLib or Sound Blaster answers at port 388h");
    if (choice == Choice::digital && !why_not_digital(choice).empty())
        return fail("sound: {}", why_not_digital(choice));
    silence();
    set_muted(false);
    const uint8_t saved[] = {static_cast<uint8_t>(choice)};
    return saves::set_record(record_name, saved);
}

Choice chosen() {
    const Bytes saved = saves::record(record_name);
    const bool known = saved.size() == 1 && saved[0] <= static_cast<uint8_t>(Choice::digital);
    return known ? static_cast<Choice>(saved[0]) : Choice::automatic;
}

Choice device() {
    const Choice choice = chosen();
    if (choice == Choice::off || choice == Choice::speaker) return choice;
    if (choice == Choice::adlib && platform::has_synthesiser()) return choice;
    if (why_not_digital(choice).empty()) return Choice::digital;
    return platform::has_synthesiser() ? Choice::adlib : Choice::speaker;
}

FixedString<100> description() {
    const Choice choice = chosen();
    const Choice used = device();
    if (used == Choice::off) return "off";
    if (used == Choice::digital) return format("{} (digital)", platform::describe(platform::Part::sound_card));

    const StringView name = used == Choice::adlib ? "AdLib (OPL2)" : "PC speaker";
    const bool has_card = platform::has_sound_card();
    if (used != choice && (has_card || choice == Choice::digital))
        return format("{}, as {}", name, why_not_digital(choice));
    if (has_card) return format("{} (there is also digital sound)", name);
    if (used == Choice::speaker && platform::has_synthesiser()) return format("{} (there is also an AdLib)", name);
    return name;
}

}  // namespace sound
