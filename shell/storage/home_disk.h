#pragma once

#include "drivers/disk.h"
#include "kernel/fs/fat12.h"

// The boot disk or drive A:, mounted afresh for one job. The motor stops when the job ends.
class HomeDisk {
public:
    HomeDisk() {
        if (BlockDevice* device = disk::home()) problem_ = volume_.mount(*device);
    }
    ~HomeDisk() {
        if (disk::home() != nullptr) disk::stop_motor();
    }
    HomeDisk(const HomeDisk&) = delete;
    HomeDisk& operator=(const HomeDisk&) = delete;

    // Runs `job` on the volume if it could be mounted.
    template <class Job>
    DiskProblem with_volume(Job job) {
        return problem_ == DiskProblem::none ? job(volume_) : problem_;
    }

private:
    Fat12 volume_;
    DiskProblem problem_ = DiskProblem::no_drive;
};
