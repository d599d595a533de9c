// Draws text and sprites, and gives sprites their bloom.
#pragma once

#include "kernel/display/glow/halo.h"

namespace glow {

void draw_sprite(const Plane& picture, const Solid& sprite, const Inks& inks, Scale scale);
void add_bloom(const Solid& sprite, Halo& halo, const Inks& inks, Scale scale);

}  // namespace glow
