#include "kernel/x86/panic.h"

#include "kernel/base/format.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/memory_map.h"

namespace panic {
namespace {

constexpr int callers_max = 7;  // One line, even on plain VGA.

Span<const Output> outputs_left;
constinit FixedString<512> report;

// There are no frame pointers to follow, so these are the words on the stack that point into code.
void list_callers(uintptr_t esp) {
    report.append("Called from:");
    int count = 0;
    for (uintptr_t at = max(esp, address_of(stack_bottom)); at < address_of(stack_top) && count < callers_max;
         at += 4) {
        const uint32_t word = *at_address<uint32_t>(at);
        if (word <= address_of(kernel_start) || word >= address_of(code_end)) continue;
        report.append(format(" {:08x}", word));
        ++count;
    }
    report.append("\n");
}

void compose(StringView cause, const Registers& r) {
    report.append(format("PANIC: {}\n", cause));
    report.append(format("EIP={:08x} ESP={:08x} EBP={:08x} EFLAGS={:08x}\n", r.eip, r.esp, r.ebp, r.eflags));
    report.append(format("EAX={:08x} EBX={:08x} ECX={:08x} EDX={:08x}\n", r.eax, r.ebx, r.ecx, r.edx));
    report.append(format("ESI={:08x} EDI={:08x}\n", r.esi, r.edi));
    list_callers(r.esp);
    report.append("Press Ctrl-Alt-Del to restart.\n");
}

}  // namespace

void set_outputs(Span<const Output> outputs) { outputs_left = outputs; }

void stop(StringView cause, const Registers& registers) {
    if (report.empty()) compose(cause, registers);  // The first fault is the one that matters.
    while (!outputs_left.empty()) {
        const Output output = outputs_left[0];
        outputs_left = outputs_left.subspan(1);
        output(report);
    }
    halt_for_ever();
}

}  // namespace panic
