#include "boot/handover.h"
#include "cabinet/devices/sound.h"
#include "cabinet/devices/sound_choice.h"
#include "drivers/board/pit.h"
#include "drivers/board/power.h"
#include "drivers/board/serial.h"
#include "drivers/disk/disk.h"
#include "drivers/input/keyboard.h"
#include "drivers/input/mouse.h"
#include "drivers/sound/digital.h"
#include "drivers/sound/opl2.h"
#include "drivers/video/video.h"
#include "kernel/base/format.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"
#include "kernel/x86/machine.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"
#include "kernel/x86/panic.h"
#include "shell/shell.h"

namespace {

void require_memory(uint32_t kilobytes) {
    const uint32_t needed = (address_of(kernel_end) + 1023) / 1024;
    if (kilobytes >= needed) return;
    const auto message =
        format("\r\nNot enough memory: Phosphor needs {} KB, and this PC has {} KB.\r\n", needed, kilobytes);
    bios::print(message);
    serial::write_last_words(message);
    halt_for_ever();
}

// An older card is still in text mode.
void report_no_picture() {
    constexpr StringView message = "\r\nPhosphor needs a VGA card. Without one, its shell is on COM1.\r\n";
    bios::print(message);
    serial::write(message);
}

void clear_bss() {
    __builtin_memset(low_bss, 0, address_of(low_bss_end) - address_of(low_bss));
    __builtin_memset(file_end, 0, address_of(kernel_end) - address_of(file_end));
}

void stop_sound_card(StringView /*report*/) { digital::stop(); }

void panic_on_screen(StringView report) {
    if (video::screen().mode().window != nullptr) shell::show_panic(report);
}

void await_ctrl_alt_del(StringView /*report*/) {
    sound::silence();
    while (!keyboard::restart_asked())
        if (!keyboard::next_press()) interrupts::wait();
    power::reboot();
}

constexpr panic::Output panic_outputs[] = {serial::write_panic, stop_sound_card, panic_on_screen, await_ctrl_alt_del};

}  // namespace

extern "C" [[noreturn]] void kernel_main(uint32_t magic, const void* report) {
    const Handover handover = read_handover(magic, report);
    if (!machine::has_bios()) stop_for_lack_of_bios(report);
    bios::init();
    require_memory(handover.memory_kilobytes);
    clear_bss();  // Globals can be used from here on.

    panic::catch_exceptions();
    paging::enable();
    panic::set_outputs(panic_outputs);

    const keyboard::HeldAtBoot held = keyboard::held_at_boot();
    interrupts::init(!handover.no_hlt && !held.ctrl);
    serial::init();  // Early, so that later failures can be reported.
    if (machine::has_micro_channel()) pit::answer_each_tick();
    pit::start();
    keyboard::init();
    machine::init(handover.memory_kilobytes, handover.origin());
    if (!video::init(handover.plain_vga || held.shift)) report_no_picture();
    disk::init(handover.whole_disk ? disk::score_partition_on(*handover.whole_disk) : handover.drive);

    shell::greet();  // Something to read while mice are looked for and the floppy turns.
    opl2::init();
    digital::init();
    sound::measure_speed();
    mouse::init();
    shell::run(handover.first_command);
}
