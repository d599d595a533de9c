; Selectors in the GDT of boot/entry.asm.
CODE_SEGMENT    equ 0x08
DATA_SEGMENT    equ 0x10
CODE16_SEGMENT  equ 0x18
DATA16_SEGMENT  equ 0x20

CR0_PROTECTED   equ 1 << 0
CR0_NO_FPU      equ 1 << 2
CR0_PAGING      equ 1 << 31

%macro load_data_segments 1
    mov ax, %1
    mov ds, ax
    mov es, ax
    mov fs, ax
    mov gs, ax
    mov ss, ax
%endmacro

FLAT_CODE_DESCRIPTOR equ 0x00CF9B000000FFFF     ; Base 0, 4 GB, 32-bit.
FLAT_DATA_DESCRIPTOR equ 0x00CF93000000FFFF
