#include "cabinet/devices/sound_choice.h"
#include "drivers/board/power.h"
#include "drivers/board/serial.h"
#include "drivers/uefi/clock.h"
#include "drivers/uefi/disk.h"
#include "drivers/uefi/firmware.h"
#include "drivers/uefi/keyboard.h"
#include "drivers/uefi/log.h"
#include "drivers/uefi/sound.h"
#include "drivers/uefi/tick.h"
#include "drivers/uefi/video/video.h"
#include "kernel/x86/panic.h"
#include "shell/shell.h"

namespace {

// The firmware may have a console of its own all the same.
void report_no_picture() {
    constexpr StringView message =
        "\r\nPhosphor needs a screen that the firmware can draw on. Its shell is on COM1.\r\n";
    uefi::log::print_on_console(message);
    serial::write(message);
}

void stop_sound(StringView /*report*/) {
    uefi::sound::stop();
    uefi::sound::sound_speaker(0);
}

void panic_on_screen(StringView report) {
    if (uefi::video::screen().mode().window != nullptr) shell::show_panic(report);
}

void await_ctrl_alt_del(StringView /*report*/) {
    while (!uefi::keyboard::restart_asked()) {
        uefi::tick::resume_after_fault();  // Or the keyboards would not be polled.
        if (!uefi::keyboard::next_press()) uefi::tick::wait();
    }
    power::reboot();
}

constexpr panic::Output panic_outputs[] = {serial::write_panic, stop_sound, panic_on_screen, await_ctrl_alt_del};

}  // namespace

extern "C" [[noreturn]] void uefi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE* system) {
    uefi::init(image, system);
    panic::catch_exceptions();
    panic::set_outputs(panic_outputs);
    uefi::clock::init();
    uefi::tick::start();
    uefi::log::init();  // Early, so that later failures can be reported.
    if (!uefi::video::init()) report_no_picture();
    uefi::keyboard::init();  // And the mice.
    uefi::disk::init();

    shell::greet();
    uefi::sound::init();
    sound::measure_speed();
    shell::run();
}
