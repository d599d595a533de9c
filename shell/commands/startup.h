// STARTUP.TXT: commands to run at boot.
#pragma once

class MountedDisk;

namespace startup {

// Reads the whole file, if there is one, so that its commands are free to use the disk.
void load(MountedDisk& disk);

// Unless Esc is held.
void run();

}  // namespace startup
