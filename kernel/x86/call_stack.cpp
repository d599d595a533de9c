#include "kernel/x86/call_stack.h"

#include "kernel/base/array.h"
#include "kernel/base/optional.h"
#include "kernel/x86/memory_map.h"

// Written by tools/frame_table.py: for each stretch of code, its length, and then one more than the number of words
// between the stack pointer and the return address, or 0 if that is not known.
extern "C" const uint8_t frame_table[], frame_table_end[];

namespace call_stack {
namespace {

constexpr uintptr_t word = 4;
constexpr uintptr_t length_unit = 2;
// The table may fall five saved registers short, and aligning the stack takes up to three words.
constexpr int shortfall_max = 5 + 3;
constexpr int pushed_arguments_max = 32;

enum Opcode : uint8_t {
    two_byte = 0x0F,
    short_jump_if = 0x70,  // And the fifteen after it.
    near_jump_if = 0x80,   // Likewise, after two_byte.
    call_direct = 0xE8,
    near_jump = 0xE9,
    short_jump = 0xEB,
    indirect = 0xFF,
};
constexpr uint8_t condition_bits = 0x0F;
constexpr uint8_t indirect_operation_bits = 7 << 3;
constexpr uint8_t indirect_call = 2 << 3;

bool is_code(uintptr_t address) { return address >= address_of(kernel_start) && address < address_of(code_end); }

uint32_t take_number(const uint8_t*& next) {
    uint32_t number = 0;
    for (int shift = 0;; shift += 7) {
        number |= (*next & 0x7F) << shift;
        if ((*next++ & 0x80) == 0) return number;
    }
}

Optional<uint32_t> words_in_frame(uintptr_t eip) {
    if (!is_code(eip)) return 0;  // A call through a bad pointer has pushed only its return address.
    uintptr_t end = address_of(kernel_start);
    for (const uint8_t* next = frame_table; next < frame_table_end;) {
        end += take_number(next) * length_unit;
        const uint32_t entry = take_number(next);
        if (eip < end) return entry == 0 ? Optional<uint32_t>() : entry - 1;
    }
    return {};
}

Optional<uintptr_t> call_returning_to(uintptr_t address) {
    if (!is_code(address)) return {};
    const uint8_t* after = at_address(address);
    if (after[-5] == call_direct && is_code(address + *at_address<uint32_t>(address - 4))) return address - 5;
    for (const int length : Array<uint8_t, 5>{2, 3, 4, 6, 7})
        if (after[-length] == indirect && (after[1 - length] & indirect_operation_bits) == indirect_call)
            return address - length;
    return {};
}

// Steps out of one frame.
bool leave_frame(uintptr_t& eip, uintptr_t& esp) {
    const Optional<uint32_t> words = words_in_frame(eip);
    if (!words) return false;
    esp += *words * word;
    for (int tried = 0; tried <= shortfall_max && esp < address_of(stack_top); ++tried) {
        const uintptr_t content = esp >= address_of(stack_bottom) ? *at_address<uint32_t>(esp) : 0;
        esp += word;
        if (const Optional<uintptr_t> call = call_returning_to(content)) {
            eip = *call;
            return true;
        }
    }
    return false;
}

// False if the trail is lost before the top of the stack.
bool follow(uintptr_t eip, uintptr_t esp, Calls& calls) {
    calls.clear();
    while (!calls.full() && leave_frame(eip, esp)) {
        if (esp == address_of(stack_top)) return true;
        calls.push_back(eip);
    }
    return calls.full();
}

}  // namespace

// A fault may come anywhere, such as between the pushes of two arguments, so the first frame's size may be a little
// out.
Calls at(uintptr_t eip, uintptr_t esp) {
    Calls calls;
    for (uintptr_t error = 0; error <= pushed_arguments_max * word; error += word)
        if (follow(eip, esp + error, calls) || follow(eip, esp - error, calls)) return calls;
    follow(eip, esp, calls);  // An interrupt handler's trail ends at its stub.
    return calls;
}

bool is_exact_at(uintptr_t eip) {
    const uint8_t* code = at_address(eip);
    const auto goes_back = [&](int last_byte) { return static_cast<int8_t>(code[last_byte]) < 0; };
    if (code[0] == short_jump || (code[0] & ~condition_bits) == short_jump_if) return goes_back(1);
    if (code[0] == two_byte && (code[1] & ~condition_bits) == near_jump_if) return goes_back(5);
    return code[0] == call_direct || (code[0] == near_jump && goes_back(4));
}

}  // namespace call_stack
