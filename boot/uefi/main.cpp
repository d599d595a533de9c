#include "cabinet/devices/sound_choice.h"
#include "drivers/uefi/clock.h"
#include "drivers/uefi/disk.h"
#include "drivers/uefi/firmware.h"
#include "drivers/uefi/keyboard.h"
#include "drivers/uefi/log.h"
#include "drivers/uefi/mouse.h"
#include "drivers/uefi/sound.h"
#include "drivers/uefi/tick.h"
#include "drivers/uefi/video/video.h"
#include "shell/shell.h"

extern "C" [[noreturn]] void uefi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE* system) {
    uefi::init(image, system);
    uefi::clock::init();
    uefi::tick::start();
    uefi::log::init();  // Early, so that later failures can be reported.
    uefi::video::init();
    uefi::keyboard::init();
    uefi::disk::init();

    shell::greet();
    uefi::sound::init();
    sound::measure_speed();
    uefi::mouse::init();
    shell::run();
}
