// Copies from the back buffer to plain VGA, eight pixels at a time.
//
// A write colours the pixels of a mask and takes the rest from the latches. With black left in the latches,
// one colour on black is a single write, and nothing need be read. Eight pixels of several colours wait
// their turn, and then go a plane at a time.
#pragma once

#include "kernel/display/copy_job.h"

class PlanarWriter {
public:
    static constexpr int box_alignment = 8;

    void write(const CopyJob* job, const uint8_t* pixels, Screen& screen);

private:
    static constexpr int planes = 4;
    static constexpr int waiting_max = 128;

    struct Waiting {
        uint8_t* to;
        uint32_t plane_bytes;
    };

    void write_list(const CopyJob& job);
    void write_rows(const CopyJob& box);
    void copy(const uint8_t* from);
    void copy_other_colours(const uint8_t* from, uint8_t* to);
    void select(uint32_t colour);
    void flush();

    Screen* screen_ = nullptr;
    uintptr_t origin_ = 0;  // Added to an eighth of an address in the back buffer, gives the one on the screen.
    uint32_t four_selected_ = 0;
    Waiting* waiting_end_ = nullptr;
    Waiting waiting_[waiting_max]{};
};
