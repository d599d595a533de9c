; The BIOS offers each scancode, press or release, to INT 15h before it acts on it. This takes them all, for
; drivers/input/usb_keyboard.cpp.
extern bios_data_alias, bios_gate_data
global key_intercept_install

SYSTEM_VECTOR       equ 0x15
KEYBOARD_INTERCEPT  equ 0x4F
CARRY               equ 1 << 0
SCANCODES_MAX       equ 255

; The real-mode part runs from a copy in the page after the gate's data.
PAGE_BYTES          equ 4096
%define LOW(label) (bios_gate_data + PAGE_BYTES + (label - resident_start))

section .text
bits 32

; Returns the address of the count, which the scancodes follow.
key_intercept_install:
    push esi
    push edi
    mov esi, resident_start
    mov edi, LOW(resident_start)
    mov ecx, resident_end - resident_start
    rep movsb
    mov eax, LOW(intercept)
    xchg eax, [bios_data_alias + SYSTEM_VECTOR * 4]
    mov [LOW(next_handler)], eax
    mov eax, LOW(count)
    pop edi
    pop esi
    ret

section .rodata
bits 16
resident_start:

intercept:
    pushf                       ; Some callers pass the carry flag in.
    cmp ah, KEYBOARD_INTERCEPT
    je .keep
    popf
    jmp far [cs:LOW(next_handler)]
.keep:
    popf
    push bp
    movzx bp, byte [cs:LOW(count)]
    mov [cs:LOW(scancodes) + bp], al
    cmp bp, SCANCODES_MAX       ; The count sticks at its largest, which means that some were lost.
    adc byte [cs:LOW(count)], 0
    mov bp, sp
    and byte [bp + 6], ~CARRY   ; In the caller's flags: the key has been dealt with.
    pop bp
    iret

next_handler:   dd 0
count:          db 0
scancodes:
resident_end:
