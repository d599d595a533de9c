#pragma once

namespace interrupts {

// Turns interrupts on, with every line masked. Some early 486s never wake from HLT; without it, `wait` spins.
void init(bool use_hlt);

// Calls `handler` on each interrupt from that line, and unmasks it. Null masks it again.
void set_irq_handler(int irq, void (*handler)());

// Halts the CPU until the next interrupt, which is at most a tick away.
void wait();

}  // namespace interrupts
