// Turns CPU exceptions into panics.
#include "kernel/x86/call_stack.h"
#include "kernel/x86/fault_causes.h"
#include "kernel/x86/interrupts.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"
#include "kernel/x86/panic.h"

namespace {

using namespace fault;

// What the CPU and kernel/x86/interrupt_stubs.asm push.
struct ExceptionFrame {
    uint32_t edi, esi, ebp, unused, ebx, edx, ecx, eax;
    Vector vector;
    uint32_t error_code, eip, cs, eflags;
};

struct TaskState {
    uint32_t link_and_inner_stacks[7];
    uint32_t cr3;
    panic::Registers registers;
    uint32_t es, cs, ss, ds, fs, gs, ldt, io_map;
};

// A fault with no stack left can be handled only by switching task, which brings a fresh one. The alignment
// keeps each state within a page, as the CPU requires.
alignas(128) TaskState kernel_task;
alignas(128) TaskState rescue_task;
uint32_t rescue_stack[4096];

bool stack_overflowed() {
    return fault_address() >= address_of(stack_guard) && fault_address() < address_of(stack_bottom);
}

[[noreturn]] void handle_double_fault() {
    panic::stop(stack_overflowed() ? "stack overflow" : "double fault", kernel_task.registers);
}

uint64_t descriptor_of(const TaskState& task) {
    constexpr uint64_t available_task = 0x89;
    return (sizeof task - 1) | uint64_t{address_of(&task)} << 16 | available_task << 40;  // The base is below 16 MB.
}

}  // namespace

extern "C" {
extern const idt::Stub exception_stubs[exception_count];
extern uint64_t task_descriptors[2];

void handle_exception(const ExceptionFrame& f) {
    if (f.vector == single_step && !call_stack::is_exact_at(f.eip)) return;
    const auto esp = static_cast<uint32_t>(address_of(&f + 1));
    panic::stop(cause_of(f.vector, f.error_code),
                {f.eip, f.eflags, f.eax, f.ecx, f.edx, f.ebx, esp, f.ebp, f.esi, f.edi});
}
}

void panic::catch_exceptions() {
    rescue_task.cr3 = paging::directory_address();
    rescue_task.registers.eip = reinterpret_cast<uintptr_t>(handle_double_fault);
    rescue_task.registers.esp = address_of(&rescue_stack + 1);
    rescue_task.cs = idt::code_segment;
    rescue_task.ds = rescue_task.es = rescue_task.ss = idt::data_segment;
    task_descriptors[0] = descriptor_of(kernel_task);
    task_descriptors[1] = descriptor_of(rescue_task);
    asm volatile("ltr %0" : : "r"(idt::kernel_task) : "memory");

    for (int vector = 0; vector < exception_count; ++vector) idt::set_stub(vector, exception_stubs[vector]);
    idt::set_task(double_fault, idt::rescue_task);
    idt::load();
}
