/* The UEFI program, before objcopy makes a PE file of it. Each section begins a page, so that the firmware can make
   code read-only and data not executable. */

ENTRY(start)

PHDRS {
    code PT_LOAD FLAGS(5);
    constants PT_LOAD FLAGS(4);
    data PT_LOAD FLAGS(6);
}

SECTIONS {
    program_start = .;
    . = 4K; /* For the PE headers. */
    .text : { *(.text .text.*) code_end = .; } :code
    .rodata ALIGN(4K) : { *(.rodata .rodata.*) } :constants
    .rela ALIGN(4K) : { relocations = .; *(.rela.*) relocations_end = .; }
    .reloc ALIGN(4K) : { KEEP(*(.reloc)) }
    .data ALIGN(4K) : { *(.data .data.* .got .got.plt) } :data
    .constructors : { KEEP(*(.init_array* .ctors* .fini_array* .dtors*)) }
    .bss ALIGN(4K) : { *(.bss .bss.*) *(COMMON) }
    program_end = .;

    /DISCARD/ : { *(.comment .note* .eh_frame* .dynamic .dynsym .dynstr .hash .gnu.hash) }
}

ASSERT(SIZEOF(.constructors) == 0, "Nothing runs global constructors: make the object constexpr or constinit.")
