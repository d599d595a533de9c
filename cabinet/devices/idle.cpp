#include "cabinet/devices/idle.h"

#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "kernel/platform.h"

void idle() {
    sound::update();
    network::poll();
    platform::wait_for_interrupt();
}
