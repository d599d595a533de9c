// Turns CPU exceptions into panics. The firmware's own handlers would only hang.
#include "drivers/uefi/cpu_tables.h"
#include "drivers/uefi/firmware.h"
#include "drivers/uefi/memory_map.h"
#include "drivers/uefi/pi_protocols.h"
#include "kernel/base/array.h"
#include "kernel/base/format.h"
#include "kernel/x86/fault_causes.h"
#include "kernel/x86/panic.h"

namespace uefi {
namespace {

constexpr Array<StringView, 15> register_names{
    {"RAX", "RBX", "RCX", "RDX", "RSI", "RDI", "RBP", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15"}};
constexpr size_t rbp_index = 6;

// What the CPU and interrupt_stubs.asm push.
struct ExceptionFrame {
    Array<uint64_t, register_names.size()> registers;
    uint64_t vector, error_code, rip, cs, rflags, rsp, ss;
};

constinit FixedString<1024> report;

// As in build/uefi/phosphor.elf, for addr2line.
uintptr_t offset_of(uintptr_t address) { return address - address_of(program_start); }
bool is_our_code(uintptr_t address) { return lies_between(address, program_start, code_end); }

void list_call(uintptr_t return_address) { report.append(format(" {:08x}", offset_of(return_address - 1))); }

// A small function may have no frame. The top of the stack then points just after a call to it.
bool returns_from(uintptr_t return_address, uintptr_t rip) {
    constexpr uint8_t call_opcode = 0xE8;
    constexpr uintptr_t small_bytes = 256;
    struct [[gnu::packed]] Call {
        uint8_t opcode;
        int32_t distance;
    };
    const auto* call = reinterpret_cast<const Call*>(return_address - sizeof(Call));
    return is_our_code(address_of(call)) && call->opcode == call_opcode &&
           rip - (return_address + call->distance) < small_bytes;
}

bool is_on_stack(uintptr_t address) { return lies_between(address, stack_bottom, stack_top); }

// Each frame begins with its caller's frame pointer, and then the address to return to.
void list_callers(uintptr_t rip, uintptr_t rsp, uintptr_t frame) {
    constexpr int calls_max = 8;  // With one more, they fill a line.
    report.append("Called from:");
    const uintptr_t top = is_on_stack(rsp) ? *reinterpret_cast<const uintptr_t*>(rsp) : 0;
    if (returns_from(top, rip)) list_call(top);
    for (int calls = 0; calls < calls_max && is_on_stack(frame); ++calls) {
        const auto* words = reinterpret_cast<const uintptr_t*>(frame);
        if (!is_our_code(words[1])) break;
        list_call(words[1]);
        frame = words[0];
    }
    report.append("\n");
}

void compose(const ExceptionFrame& frame) {
    const auto vector = static_cast<fault::Vector>(frame.vector);
    const bool overflowed =
        vector == fault::page_fault && lies_between(fault::fault_address(), stack_guard, stack_bottom);
    report.append(
        format<120>("PANIC: {}\n", overflowed ? "stack overflow" : fault::cause_of(vector, frame.error_code)));
    report.append(format("RIP={:016x} RSP={:016x} RFLAGS={:08x}\n", frame.rip, frame.rsp, frame.rflags));
    for (size_t at = 0; at < register_names.size(); ++at)
        report.append(format("{:3}={:016x}{}", register_names[at], frame.registers[at], at % 3 == 2 ? "\n" : " "));
    report.append(is_our_code(frame.rip) ? format("In Phosphor at {:08x}\n", offset_of(frame.rip))
                                         : "Outside Phosphor\n");
    list_callers(frame.rip, frame.rsp, frame.registers[rbp_index]);
    report.append("Press Ctrl-Alt-Del to restart.\n");
}

// The page tables are the firmware's. It need not have this protocol, nor agree.
void unmap_stack_guard() {
    if (auto* cpu = find_protocol<CpuProtocol>(CpuProtocol::guid))
        cpu->set_memory_attributes(cpu, address_of(stack_guard), address_of(stack_bottom) - address_of(stack_guard),
                                   EFI_MEMORY_RP);
}

}  // namespace

extern "C" [[noreturn]] void handle_exception(const ExceptionFrame& frame) {
    if (report.empty()) compose(frame);  // The first fault is the one that matters.
    panic::deliver(report);
}

}  // namespace uefi

void panic::catch_exceptions() {
    uefi::cpu_tables::load();
    uefi::unmap_stack_guard();
}
