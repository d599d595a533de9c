; The first instructions of every exception and interrupt.

bits 64
default rel

extern handle_exception, firmware_handlers, program_start, code_end, interrupts_until_stuck, apic_end_of_interrupt
global interrupt_stubs, alarm_stub

EXCEPTION_COUNT equ 32
TRAP_FLAG       equ 1 << 8
HAS_ERROR_CODE  equ 1 << 8 | 0b11111 << 10 | 1 << 17 | 1 << 21 | 0b11 << 29
X2APIC_END_OF_INTERRUPT equ 0x80B

section .text
%assign vector 0
%rep 256
stub_%[vector]:
  %if vector >= EXCEPTION_COUNT
    push qword [firmware_handlers + 8 * vector]
    jmp interrupt
  %else
    %if (HAS_ERROR_CODE >> vector) & 1 == 0
    push 0
    %endif
    push vector
    jmp exception
  %endif
  %assign vector vector + 1
%endrep

; Counts the interrupt if it came in our own code, since the firmware may take its time over a disk. Then returns to the
; firmware's handler, which finds the stack as the CPU left it.
interrupt:
    push rax
    lea rax, [program_start]
    cmp [rsp + 16], rax
    jb .pass_on
    lea rax, [code_end]
    cmp [rsp + 16], rax
    jae .pass_on
    dec dword [interrupts_until_stuck]
    jz .stuck
.pass_on:
    pop rax
    ret

; The firmware must answer this interrupt, or there would be no other. So the trap flag is set, for when it has.
.stuck:
    or qword [rsp + 32], TRAP_FLAG
    jmp .pass_on

; Completes an ExceptionFrame.
exception:
%assign number 15
%rep 8
    push r%[number]
  %assign number number - 1
%endrep
    push rbp
    push rdi
    push rsi
    push rdx
    push rcx
    push rbx
    push rax
    mov rdi, rsp
    and rsp, -16
    cld
    call handle_exception

; It has only to end a halt.
alarm_stub:
    push rax
    mov rax, [apic_end_of_interrupt]
    test rax, rax
    jz .x2apic
    mov dword [rax], 0
    pop rax
    iretq
.x2apic:
    push rcx
    push rdx
    mov ecx, X2APIC_END_OF_INTERRUPT
    xor edx, edx
    wrmsr
    pop rdx
    pop rcx
    pop rax
    iretq

section .data align=8
interrupt_stubs:
%assign vector 0
%rep 256
    dq stub_%[vector]
  %assign vector vector + 1
%endrep
