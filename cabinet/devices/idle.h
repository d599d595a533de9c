#pragma once

#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "kernel/platform.h"

inline void do_background_work() {
    sound::update();
    network::poll();
}

// Every loop that waits, waits here.
inline void idle() {
    do_background_work();
    platform::wait_for_interrupt();
}
