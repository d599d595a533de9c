// Turns CPU exceptions and failed assertions into panics.
#include "kernel/base/format.h"
#include "kernel/x86/call_stack.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"
#include "kernel/x86/panic.h"

namespace {

constexpr int exception_count = 32;
enum Vector : uint32_t {
    divide_error = 0,
    single_step = 1,  // Only the watchdog asks for it.
    non_maskable = 2,
    breakpoint = 3,
    invalid_opcode = 6,
    no_fpu = 7,
    double_fault = 8,
    general_protection = 13,
    page_fault = 14,
};
constexpr uint32_t fault_was_write = 1 << 1;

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

const char* failed_file;
int failed_line;

struct FailedIndex {
    ptrdiff_t index;  // Signed, since -1 is a likelier mistake than 4294967295.
    size_t size;
};
constinit Optional<FailedIndex> failed_index;

// Inlined, so that the report's first caller is the code that made the check.
[[noreturn, gnu::always_inline]] inline void report_failed_check() {
    asm volatile("int %0" : : "i"(breakpoint) : "memory");  // Which collects the registers.
    halt_for_ever();
}

uintptr_t fault_address() {
    uintptr_t address = 0;
    asm volatile("mov %%cr2, %0" : "=r"(address));
    return address;
}

bool stack_overflowed() {
    return fault_address() >= address_of(stack_guard) && fault_address() < address_of(stack_bottom);
}

FixedString<100> cause_of(const ExceptionFrame& frame) {
    if (failed_file != nullptr) return format("assertion failed at {}:{}", failed_file, failed_line);
    if (failed_index) return format("index {} is out of range for size {}", failed_index->index, failed_index->size);
    switch (frame.vector) {
        case divide_error: return "division by zero, or a quotient too large";
        case single_step: return format("stuck in a loop for {} seconds", watchdog::seconds_max);
        case non_maskable: return "non-maskable interrupt, which may mean faulty memory";
        case invalid_opcode: return "invalid instruction";
        case no_fpu: return "floating-point instruction";
        case general_protection: return format("general protection fault, code {:x}", frame.error_code);
        case page_fault:
            return format("page fault {} {:08x}", frame.error_code & fault_was_write ? "writing" : "reading",
                          fault_address());
        default: return format("CPU exception {}", static_cast<uint32_t>(frame.vector));
    }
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
    panic::stop(cause_of(f), {f.eip, f.eflags, f.eax, f.ecx, f.edx, f.ebx, esp, f.ebp, f.esi, f.edi});
}
}

void assertion_failed(const char* file, int line) {
    failed_file = file;
    failed_line = line;
    report_failed_check();
}

void index_failed(size_t index, size_t size) {
    failed_index = FailedIndex{static_cast<ptrdiff_t>(index), size};
    report_failed_check();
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
