// The usual way to draw, for comparison: clear a back buffer, draw everything, copy all of it to the card.
// `make bench` links this into a second kernel, in front of Scene::present (ld --wrap).
#include "kernel/display/scene.h"

void real_present(Scene* scene) asm("__real__ZN5Scene7presentEv");
void wrap_present(Scene* scene) asm("__wrap__ZN5Scene7presentEv");

void wrap_present(Scene* scene) {
    scene->forget_screen();
    real_present(scene);
}
