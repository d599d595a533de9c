; The first instructions of every interrupt: they save what C++ would spoil, and call it.

extern handle_exception, handle_irq
global exception_stubs, irq_stubs

EXCEPTION_COUNT equ 32
IRQ_COUNT       equ 16
SAVED_FLAGS     equ 8           ; Above EIP and CS.
TRAP_FLAG       equ 1 << 8
; The exceptions for which the CPU pushes an error code.
WITH_ERROR_CODE equ 1 << 8 | 1 << 10 | 1 << 11 | 1 << 12 | 1 << 13 | 1 << 14 | 1 << 17

section .rodata
exception_stubs:
%assign vector 0
%rep EXCEPTION_COUNT
    section .rodata
    dd exception_%[vector]
    section .text
exception_%[vector]:
    %if (WITH_ERROR_CODE >> vector & 1) == 0
    push 0
    %endif
    push vector
    jmp exception
    %assign vector vector + 1
%endrep

exception:
    pushad                      ; Completes an ExceptionFrame.
    cld
    mov eax, esp
    call handle_exception       ; Returns only from a single step.
    popad
    add esp, 8
    iret

section .rodata
irq_stubs:
%assign line 0
%rep IRQ_COUNT
    section .rodata
    dd irq_%[line]
    section .text
irq_%[line]:
    push eax
    mov al, line
    jmp irq
    %assign line line + 1
%endrep

irq:
    push ecx
    push edx
    cld
    movzx eax, al
    call handle_irq
    test al, al
    pop edx
    pop ecx
    pop eax
    jnz .stuck
    iret
.stuck:                         ; Single-steps it to a place from which its callers can be found.
    or dword [esp + SAVED_FLAGS], TRAP_FLAG
    iret
