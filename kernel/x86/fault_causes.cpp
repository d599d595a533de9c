#include "kernel/x86/fault_causes.h"

#include "kernel/base/format.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"

namespace {

constexpr uint32_t fault_was_write = 1 << 1;

const char* failed_file;
int failed_line;

struct FailedIndex {
    ptrdiff_t index;  // Signed, since -1 is a likelier mistake than 4294967295.
    size_t size;
};
constinit Optional<FailedIndex> failed_index;

// Inlined, so that the report's first caller is the code that made the check.
[[noreturn, gnu::always_inline]] inline void report_failed_check() {
    asm volatile("int %0" : : "i"(fault::breakpoint) : "memory");
    halt_for_ever();
}

}  // namespace

FixedString<100> fault::cause_of(Vector vector, uint32_t error_code) {
    if (failed_file != nullptr) return format("assertion failed at {}:{}", failed_file, failed_line);
    if (failed_index) return format("index {} is out of range for size {}", failed_index->index, failed_index->size);
    switch (vector) {
        case divide_error: return "division by zero, or a quotient too large";
        case single_step: return format("stuck in a loop for {} seconds", watchdog::seconds_max);
        case non_maskable: return "non-maskable interrupt, which may mean faulty memory";
        case invalid_opcode: return "invalid instruction";
        case no_fpu: return "floating-point instruction";
        case general_protection: return format("general protection fault, code {:x}", error_code);
        case page_fault:
            return format("page fault {} {:08x}", error_code & fault_was_write ? "writing" : "reading",
                          fault_address());
        default: return format("CPU exception {}", static_cast<uint32_t>(vector));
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
