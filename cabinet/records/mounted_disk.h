#pragma once

#include "kernel/fs/fat12.h"
#include "kernel/platform.h"

// The boot disk or drive A:, mounted afresh for one job. The motor stops when the job ends.
class MountedDisk {
public:
    MountedDisk() {
        if (BlockDevice* device = platform::disk()) error_ = volume_.mount(*device);
    }
    ~MountedDisk() {
        if (platform::disk() != nullptr) platform::release_disk();
    }
    MountedDisk(const MountedDisk&) = delete;
    MountedDisk& operator=(const MountedDisk&) = delete;

    Error error() const { return error_; }
    // Runs `job` on the volume if it could be mounted.
    template <class Job>
    Error with_volume(Job job) {
        return !error_ ? job(volume_) : error_;
    }

private:
    Fat12 volume_;
    Error error_ = disk_error::no_drive;
};
