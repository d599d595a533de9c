#include "kernel/audio/mixer.h"

#include "kernel/base/algorithm.h"

bool Mixer::Voice::outranks(const Voice& other) const {
    return cue->priority != other.cue->priority ? cue->priority > other.cue->priority : serial > other.serial;
}

Mixer::Voice* Mixer::voice_for(const Cue& cue) {
    Voice* free = nullptr;
    Voice* least = nullptr;
    for (Voice& voice : voices_) {
        if (voice.cue == &cue) return &voice;
        if (voice.cue != nullptr) {
            if (least == nullptr || least->outranks(voice)) least = &voice;
        } else if (free == nullptr || thrift(voice, cue) > thrift(*free, cue)) {
            free = &voice;
        }
    }
    if (free != nullptr) return free;
    return least->cue->priority <= cue.priority ? least : nullptr;
}

// A change of patch costs the AdLib half a millisecond, so each voice keeps its timbre for as long as it can.
int Mixer::thrift(const Voice& free, const Cue& cue) {
    if (free.last_cue == nullptr) return 1;
    if (free.last_cue->timbre != cue.timbre) return 0;
    return free.last_cue->volume == cue.volume ? 3 : 2;
}

void Mixer::play(const Cue& cue) {
    if (cue.notes.empty()) return;
    if (Voice* voice = voice_for(cue))
        *voice = {.cue = &cue, .last_cue = &cue, .serial = ++cues_started_, .pitch_percent = 100, .struck = true};
}

void Mixer::sustain(const Cue& cue, int pitch_percent) {
    const auto has_cue = [&](const Voice& voice) { return voice.cue == &cue; };
    if (find_if(voices_, has_cue) == nullptr) play(cue);
    if (Voice* voice = find_if(voices_, has_cue)) {
        voice->sustained = voice->renewed = true;
        voice->pitch_percent = clamp(pitch_percent, 0, 1000);
    }
}

void Mixer::end_step() {
    for (Voice& voice : voices_) {
        if (voice.sustained && !voice.renewed) voice.cue = nullptr;
        voice.renewed = false;
    }
}

bool Mixer::silent() const {
    return find_if(voices_, [](const Voice& voice) { return voice.cue != nullptr; }) == nullptr;
}

void Mixer::advance(Voice& voice, int milliseconds) {
    const Span<const Note> notes = voice.cue->notes;
    const auto length = [&] { return max(notes[voice.note].milliseconds, 1); };
    for (voice.elapsed_milliseconds += milliseconds; voice.elapsed_milliseconds >= length();) {
        voice.elapsed_milliseconds -= length();
        voice.struck = voice.struck || voice.cue->timbre == Timbre::bell;
        if (++voice.note < notes.size()) continue;
        voice.note = 0;
        if (!voice.sustained) {
            voice.cue = nullptr;
            return;
        }
    }
}

void Mixer::advance(int milliseconds) {
    for (Voice& voice : voices_)
        if (voice.cue != nullptr && voice.heard) advance(voice, milliseconds);
}

Tone Mixer::tone(int voice_number) const {
    const Voice& voice = voices_[voice_number];
    if (voice.cue == nullptr) return {};
    const Note& note = voice.cue->notes[voice.note];
    int hertz = note.hertz;
    if (hertz != 0 && note.slide_to_hertz != 0 && voice.elapsed_milliseconds != 0)
        hertz += (note.slide_to_hertz - hertz) * voice.elapsed_milliseconds / note.milliseconds;
    if (voice.pitch_percent != 100) hertz = min(hertz * voice.pitch_percent / 100, UINT16_MAX);
    return {static_cast<uint16_t>(hertz), voice.cue->timbre, voice.cue->volume, voice.struck};
}

int Mixer::percent_left(int voice_number) const {
    const Voice& voice = voices_[voice_number];
    if (voice.sustained) return 100;
    uint32_t length = 1;
    uint32_t played = voice.elapsed_milliseconds;
    for (size_t note = 0; note < voice.cue->notes.size(); ++note) {
        length += voice.cue->notes[note].milliseconds;
        if (note < voice.note) played += voice.cue->notes[note].milliseconds;
    }
    return static_cast<int>(100 - min(played * 100 / length, 100U));
}

Tone Mixer::foremost_tone() const {
    int foremost = -1;
    for (int number = 0; number < voices_max; ++number) {
        const Voice& voice = voices_[number];
        if (voice.cue == nullptr || voice.cue->notes[voice.note].hertz == 0) continue;
        if (foremost < 0 || voice.outranks(voices_[foremost])) foremost = number;
    }
    if (foremost < 0) return {};
    Tone raised = tone(foremost);
    raised.hertz <<= voices_[foremost].cue->octaves_up_on_speaker;
    return raised;
}

void Mixer::mark_heard() {
    for (Voice& voice : voices_) {
        voice.heard = voice.cue != nullptr;
        voice.struck = false;
    }
}
