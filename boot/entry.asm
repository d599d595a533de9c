; Where every loader enters the kernel: protected mode, interrupts off, EAX a magic number, EBX its report.
%include "boot/multiboot.inc"
%include "kernel/x86/segments.inc"

extern kernel_main, stack_top, kernel_start, code_end, file_end, kernel_end
global start, gdt_pointer, task_descriptors

WANTS_MEMORY_SIZE   equ 1 << 1
GIVES_ADDRESSES     equ 1 << 16
HEADER_FLAGS        equ WANTS_MEMORY_SIZE | GIVES_ADDRESSES
OPERAND_BYTES       equ 4

section .multiboot progbits alloc exec align=4
header: istruc Header
    at Header.magic,        dd MULTIBOOT_MAGIC
    at Header.flags,        dd HEADER_FLAGS
    at Header.checksum,     dd -(MULTIBOOT_MAGIC + HEADER_FLAGS)
    at Header.address,      dd header
    at Header.load_start,   dd kernel_start
    at Header.load_end,     dd file_end
    ; The kernel clears its own bss, so that on a small machine it lives to say how much memory it needs.
    at Header.bss_end,      dd 0
    at Header.entry,        dd start
    at Header.memory_end,   dd kernel_end
    at Header.calls_end,    dd code_end - OPERAND_BYTES
iend

section .text
start:
    mov ecx, eax
    lgdt [gdt_pointer]
    jmp CODE_SEGMENT:.own_segments
.own_segments:
    load_data_segments DATA_SEGMENT
    mov esp, stack_top
    push 0
    popfd

    mov eax, cr0
    or al, CR0_NO_FPU           ; Floating point then faults on every machine, as it would on a 486SX.
    mov cr0, eax

    mov eax, ecx
    mov edx, ebx
    call kernel_main

; The global descriptor table.
section .data
align 8
gdt:
    dq 0
    dq FLAT_CODE_DESCRIPTOR
    dq FLAT_DATA_DESCRIPTOR
    dq 0x00009B000000FFFF       ; Base 0, 64K, 16-bit: the way to real mode.
    dq 0x000093000000FFFF
task_descriptors:               ; Filled in by kernel/x86/exceptions.cpp.
    dq 0, 0
gdt_pointer:
    dw gdt_pointer - gdt - 1
    dd gdt
