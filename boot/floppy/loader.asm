; LOADER.SYS. Each step returns, or says what is wrong and never does.
%include "boot/multiboot.inc"
%include "kernel/x86/segments.inc"

SYSTEM              equ 0x15
FLOPPY_MAGIC        equ "PHOS"
MEGABYTE            equ 0x100000

; KERNEL.BIN, as tools/pack_kernel.py writes it. It ends in the CRC-32 of all that goes before.
struc File
    .magic:         resd 1      ; FLOPPY_MAGIC
    .memory_end:    resd 1
    .packed:                    ; One LZ4 block.
endstruc
CRC_BYTES           equ 4

    dw LOADER_MARK
loader:
    mov ax, DATA_SECTOR + 1
    mov bx, LOADER + SECTOR_BYTES
    mov cx, LOADER_SECTORS - 1
    call read_sectors
    cmp word [last_mark], LOADER_MARK
    je whole
    jmp unreadable

%include "boot/floppy/volume.asm"
%if $ - $$ > SECTOR_BYTES
    %error "The boot sector reads only the loader's first sector."
%endif

whole:
    mov si, loading
    call print
    call require_486
cpu 486
    call require_right_size
    call measure_memory
    call load_kernel_file
    call verify_kernel_file
    call require_memory
    call require_a20

    mov si, drive
    mov di, report.drive
    mov cx, DRIVE_BYTES
    rep movsb
    lgdt [gdt_pointer]
    mov eax, cr0
    or al, CR0_PROTECTED
    mov cr0, eax
    jmp CODE_SEGMENT:.protected
bits 32
.protected:
    load_data_segments DATA_SEGMENT
    mov esp, BOOT_SECTOR
    mov esi, KERNEL_FILE + File.packed
    mov ebp, [file_bytes]
    add ebp, KERNEL_FILE - CRC_BYTES
    mov edi, MEGABYTE
    call unpack
    mov eax, FLOPPY_MAGIC
    mov ebx, report
    jmp [MEGABYTE + Header.entry]

%include "boot/floppy/lz4.asm"
bits 16

%include "boot/floppy/checks.asm"
%include "boot/floppy/memory.asm"
%include "boot/floppy/kernel_file.asm"

loading: db 13, 10, "Loading Phosphor (hold Shift for plain VGA)", 0

report:                         ; For the kernel: FloppyReport in boot/handover.cpp.
.upper_kilobytes:   dd 0
.drive:             times DRIVE_BYTES db 0

gdt:
    dq 0, FLAT_CODE_DESCRIPTOR, FLAT_DATA_DESCRIPTOR
gdt_pointer:
    dw gdt_pointer - gdt - 1
    dd gdt

    times LOADER_SECTORS * SECTOR_BYTES - 2 - ($ - $$) db 0
last_mark:
    dw LOADER_MARK
