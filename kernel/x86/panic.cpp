#include "kernel/x86/panic.h"

#include "kernel/base/format.h"
#include "kernel/x86/call_stack.h"

namespace panic {
namespace {

constexpr size_t calls_per_line = 7;  // Even on plain VGA.

constinit FixedString<512> report;

void list_callers(const Registers& registers) {
    report.append("Called from:");
    const call_stack::Calls calls = call_stack::at(registers.eip, registers.esp);
    for (size_t at = 0; at < calls.size(); ++at)
        report.append(format("{}{:08x}", at > 0 && at % calls_per_line == 0 ? "\n             " : " ", calls[at]));
    report.append("\n");
}

void compose(StringView cause, const Registers& r) {
    report.append(format("PANIC: {}\n", cause));
    report.append(format("EIP={:08x} ESP={:08x} EBP={:08x} EFLAGS={:08x}\n", r.eip, r.esp, r.ebp, r.eflags));
    report.append(format("EAX={:08x} EBX={:08x} ECX={:08x} EDX={:08x}\n", r.eax, r.ebx, r.ecx, r.edx));
    report.append(format("ESI={:08x} EDI={:08x}\n", r.esi, r.edi));
    list_callers(r);
    report.append("Press Ctrl-Alt-Del to restart.\n");
}

}  // namespace

void stop(StringView cause, const Registers& registers) {
    if (report.empty()) compose(cause, registers);  // The first fault is the one that matters.
    deliver(report);
}

}  // namespace panic
