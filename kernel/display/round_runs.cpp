#include "kernel/display/round_runs.h"

DiscRows::DiscRows(int radius, int y) : y_(y), slack_(radius * radius + radius - y * y) {
    for (int bit = 1 << (31 - __builtin_clz(radius | 1)); bit != 0; bit >>= 1)
        if ((reach_ + bit) * (reach_ + bit) <= slack_) reach_ += bit;
    slack_ -= reach_ * reach_;
}

int DiscRows::next() {
    int reach = reach_;
    int slack = slack_;
    while (slack >= 0) slack -= 2 * reach++ + 1;
    while (reach > 0 && slack + 2 * reach - 1 < 0) slack += 2 * reach-- - 1;
    slack_ = slack - (2 * y_++ + 1);
    return reach_ = reach;
}
