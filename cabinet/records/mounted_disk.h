#pragma once

#include "kernel/fs/fat12.h"
#include "kernel/platform.h"

// The boot disk or drive A:, mounted afresh for one job. The motor stops when the job ends.
class MountedDisk {
public:
    MountedDisk() {
        if (BlockDevice* device = platform::disk()) problem_ = volume_.mount(*device);
    }
    ~MountedDisk() {
        if (platform::disk() != nullptr) platform::release_disk();
    }
    MountedDisk(const MountedDisk&) = delete;
    MountedDisk& operator=(const MountedDisk&) = delete;

    // Runs `job` on the volume if it could be mounted.
    template <class Job>
    DiskProblem with_volume(Job job) {
        return problem_ == DiskProblem::none ? job(volume_) : problem_;
    }

private:
    Fat12 volume_;
    DiskProblem problem_ = DiskProblem::no_drive;
};
