/* The unpacker runs in what will be the kernel's bss, which is over 2 MB long. */
inflate_memory = 2M;

ENTRY(start)

SECTIONS {
    . = 2M + 132K;
    unpacker_start = .;
    .text : { *(.start) *(.text .text.* .rodata .rodata.*) }
    unpacker_end = .;

    /DISCARD/ : { *(.comment .note* .eh_frame*) }
}
