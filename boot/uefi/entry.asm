; Where the firmware enters, with the image's handle in RCX and the system table in RDX.

bits 64
default rel

extern uefi_main, program_start, relocations, relocations_end
global start, stack_guard, stack_bottom, stack_top

struc Relocation                        ; ELF's. A program that is linked whole has only the relative kind.
    .offset: resq 1
    .kind:   resq 1
    .addend: resq 1
endstruc

section .text
start:
    ; The firmware knows nothing of ELF, so the pointers in the data are still those of a program at address 0.
    lea r8, [program_start]
    lea r9, [relocations]
    lea r10, [relocations_end]
.relocate:
    mov rax, [r9 + Relocation.addend]
    add rax, r8
    mov r11, [r9 + Relocation.offset]
    mov [r8 + r11], rax
    add r9, Relocation_size
    cmp r9, r10
    jb .relocate

    lea rsp, [stack_top]
    xor ebp, ebp                        ; Ends the chain of callers.
    mov rdi, rcx
    mov rsi, rdx
    call uefi_main

; A PE file with no table of relocations may be loaded only at its own address. This one moves nothing.
section .reloc progbits alloc noexec nowrite align=4
    dd 0x1000, 12                       ; The page, and the size of this block.
    dw 0, 0                             ; Padding entries.

; UEFI promises a stack of only 128K, and its drivers and interrupts run on ours too.
section .bss align=4096
stack_guard:  resb 128 * 1024
stack_bottom: resb 1024 * 1024
stack_top:
