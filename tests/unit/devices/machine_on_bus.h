#pragma once

#include "drivers/input/gameport.h"
#include "drivers/input/mouse.h"
#include "drivers/sound/opl2.h"
#include "drivers/sound/speaker.h"
#include "kernel/x86/interrupts.h"
#include "tests/unit/machine/machine.h"

// The simulated machine, with the real drivers for its sticks, mouse and sound, which reach the simulated bus.
struct MachineOnBus : Machine {
    MachineOnBus() { opl2::init(); }  // Put any AdLib on the bus first.

    void tick() override {
        interrupts::wait();
        if (each_tick) each_tick();
        Machine::tick();
    }
    platform::StickSample sample_sticks(uint8_t wanted_axes) override { return gameport::sample(wanted_axes); }
    MouseReport take_mouse_report() override { return mouse::take_report(); }
    void forget_mouse() override { mouse::forget(); }
    void sound_speaker(uint32_t hertz) override { speaker::sound(hertz); }
    bool has_synthesiser() override { return opl2::present(); }
    void sound_voice(int voice, const Tone& tone) override { opl2::sound(voice, tone); }
    void silence_synthesiser() override { opl2::silence(); }

    std::string last_line_of(const std::string& line) {
        run(line);
        printed.pop_back();
        return printed.substr(printed.rfind('\n') + 1);
    }

    std::function<void()> each_tick;
};
