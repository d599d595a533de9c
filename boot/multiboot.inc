; The header that starts the kernel. Both GRUB and the floppy loader read it.
MULTIBOOT_MAGIC equ 0x1BADB002

struc Header
    .magic:         resd 1
    .flags:         resd 1
    .checksum:      resd 1
    .address:       resd 1
    .load_start:    resd 1
    .load_end:      resd 1
    .bss_end:       resd 1
    .entry:         resd 1
    .memory_end:    resd 1      ; From here on not Multiboot's: they are for packing and unpacking.
    .calls_end:     resd 1
endstruc
