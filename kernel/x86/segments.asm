; The global descriptor table.
%include "kernel/x86/segments.inc"

global gdt_pointer, task_descriptors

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
