// The interrupt descriptor table, and the handlers of IRQs.
#pragma once

#include <stdint.h>

namespace idt {

// As in kernel/x86/segments.inc and boot/entry.asm.
enum Selector : uint16_t { code_segment = 0x08, data_segment = 0x10, kernel_task = 0x28, rescue_task = 0x30 };

using Stub = void (*)();

void load();
void set_stub(int vector, Stub stub);
void set_task(int vector, Selector task);

// With no table, the next interrupt is a triple fault, which resets a PC.
[[noreturn]] void triple_fault();

}  // namespace idt

namespace interrupts {

// Turns interrupts on, with every line masked. Some early 486s never wake from HLT; without it, `wait` spins.
void init(bool use_hlt);

// Calls `handler` on each interrupt from that line, and unmasks it. Null masks it again.
void set_irq_handler(int irq, void (*handler)());

// Halts the CPU until the next interrupt, which is at most a tick away.
void wait();

}  // namespace interrupts

// Code that goes this long without waiting, reading a key or using the disk is stuck, and panics. Time is counted in
// timer interrupts, so a paused emulator adds none.
namespace watchdog {

constexpr uint32_t seconds_max = 5;
constexpr uint32_t ticks_max = seconds_max * 100;
inline volatile uint32_t ticks;

inline void reset() { ticks = 0; }

}  // namespace watchdog
