// STARTUP.TXT: commands to run at boot.
#pragma once

#include "cabinet/records/mounted_disk.h"

namespace startup {

// Reads the whole file, if there is one, so that its commands are free to use the disk.
Error load(MountedDisk& disk);

// Unless Esc is held.
void run();
// Whether the command now running is one of its lines.
bool is_running();

}  // namespace startup
