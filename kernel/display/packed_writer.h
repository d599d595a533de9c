#pragma once

#include "kernel/display/copy_job.h"

// Copies from the back buffer to a screen that also has a byte for each pixel.
class PackedWriter {
public:
    static constexpr int box_alignment = 2;

    PackedWriter(const uint8_t* bank_start, const Screen& screen)
        : distance_(reinterpret_cast<uintptr_t>(screen.mode().window) - reinterpret_cast<uintptr_t>(bank_start)),
          pitch_(screen.mode().pitch) {}

    [[gnu::noinline]] void write(const CopyJob* job) const {
        const uintptr_t distance = distance_;  // Or each write to video memory would be thought to change it.
        for (; job != nullptr; job = job->next) {
            if (job->form == CopyJob::Form::pixels)
                for_each_address(*job, [=](Address from) { *shifted(from, distance) = *from; });
            else if (job->form == CopyJob::Form::pairs)
                for_each_address(*job, [=](Address from) { __builtin_memcpy(shifted(from, distance), from, 2); });
            else if (job->form == CopyJob::Form::rows) write_rows(*job);
            else write_stores(*job);
        }
    }

private:
    static uint8_t* shifted(const uint8_t* address, uintptr_t distance) {
        return reinterpret_cast<uint8_t*>(reinterpret_cast<uintptr_t>(address) + distance);
    }

    [[gnu::noinline]] void write_rows(const CopyJob& box) const {
        const uint8_t* from = box.corner;
        uint8_t* to = shifted(from, distance_);
        const size_t dwords = box.width >> 2;
        const int gap = pitch_ - dwords * 4;
        int rows = box.count;
        if ((box.width & 2) == 0) {
            for (; rows != 0; --rows, from += gap, to += gap) copy_dwords(to, from, dwords);
            return;
        }
        for (; rows != 0; --rows, from += gap, to += gap) {
            copy_dwords(to, from, dwords);
            __builtin_memcpy(to, from, 2);
        }
    }

    [[gnu::noinline]] void write_stores(const CopyJob& job) const {
        job.stores->apply(job.corner, pitch_, [distance = distance_](const uint8_t* from, auto word) {
            __builtin_memcpy(shifted(from, distance), from, sizeof word);
        });
    }

    uintptr_t distance_;
    int pitch_;
};
