/* The memory map. */

/* Below 1 MB, where the BIOS can reach. The loaders have finished with all of this. */
bios_data_alias = 0x01000; /* Page 0 is left unmapped to catch null pointers, and shows here instead. */
bios_gate_code  = 0x02000;
bios_gate_data  = 0x06000; /* The real-mode stack runs down from here. */
device_tables   = 0x08000; /* Eight page tables. */
bios_buffer     = 0x10000; /* On a 64K boundary, which floppy DMA cannot cross. */
low_bss         = 0x20000; /* What the 4 MB has no room for, and buffers for ISA DMA. */
stack_guard     = 0x40000; /* Unmapped, and as wide as the stack, so that no frame can step over it. */
stack_bottom    = 0x60000;
stack_top       = 0x80000;

/* A BIOS may keep the top 128K of a 4 MB machine for itself. */
memory_limit = 4M - 128K;

ENTRY(start)

PHDRS {
    code PT_LOAD FLAGS(5);
    data PT_LOAD FLAGS(6);
}

SECTIONS {
    .bss.low low_bss (NOLOAD) : { *(.bss.low) */records.cpp.o(.bss*) low_bss_end = .; } :NONE

    . = 1M;
    kernel_start = .;
    .text : { KEEP(*(.multiboot)) *(.text .text.*) } :code
    code_end = .;
    .rodata : { *(.rodata .rodata.*) }
    .frame_table : { frame_table = .; KEEP(*(.frame_table)) frame_table_end = .; }

    data_start = .;
    .data : { *(.data .data.*) } :data
    .constructors : { KEEP(*(.init_array* .ctors* .fini_array* .dtors*)) }
    file_end = .;

    .bss : { *(SORT_BY_ALIGNMENT(.bss*)) *(COMMON) }
    kernel_end = .;

    /DISCARD/ : { *(.comment .note* .eh_frame*) }
}

/* So that the linker names the file that has a global constructor. */
NOCROSSREFS_TO(.text .constructors)
ASSERT(SIZEOF(.constructors) == 0, "Nothing runs global constructors: make the object constexpr or constinit.")
ASSERT(file_end <= 2M, "The kernel's code and constants are over 1 MB, and would overwrite their unpacker.")
ASSERT(low_bss_end <= stack_guard, "The memory below 1 MB is full.")
ASSERT(kernel_end <= memory_limit, "The kernel no longer fits a machine with 4 MB.")
