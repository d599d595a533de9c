#pragma once

// Does the background work (sound, network), then halts until the next interrupt.
// Every loop that waits, waits here.
void idle();
