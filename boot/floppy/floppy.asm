; A bootable FAT12 floppy of KILOBYTES, laid out exactly as MS-DOS would format it, with one file.
;   sector.asm  the boot sector: finds the volume, and the first sector of LOADER.SYS
;   loader.asm  LOADER.SYS: checks the machine, loads KERNEL.BIN and enters it
; The loader cannot live in reserved sectors, because MS-DOS takes every floppy to have just one. As a hidden,
; read-only system file it is passed over by COPY and DEL, and never moved by DEFRAG.

%if KILOBYTES == 1440
SECTORS_PER_TRACK   equ 18
FAT_SECTORS         equ 9
MEDIA               equ 0xF0
%elif KILOBYTES == 1200
SECTORS_PER_TRACK   equ 15
FAT_SECTORS         equ 7
MEDIA               equ 0xF9
%endif

SECTOR_BYTES        equ 512
HEADS               equ 2
TOTAL_SECTORS       equ KILOBYTES * 1024 / SECTOR_BYTES
RESERVED_SECTORS    equ 1
FAT_COUNT           equ 2
ROOT_ENTRIES        equ 224
ROOT_SECTOR         equ RESERVED_SECTORS + FAT_COUNT * FAT_SECTORS
DATA_SECTOR         equ ROOT_SECTOR + ROOT_ENTRIES * Entry_size / SECTOR_BYTES
FIRST_CLUSTER       equ 2       ; At DATA_SECTOR. A cluster is one sector.
END_OF_CHAIN        equ 0xFFF
LOADER_SECTORS      equ 4
%define LABEL "PHOSPHOR   "

NAME_BYTES          equ 11
ATTRIBUTE_READ_ONLY equ 0x01
ATTRIBUTE_HIDDEN    equ 0x02
ATTRIBUTE_SYSTEM    equ 0x04
ATTRIBUTE_LABEL     equ 0x08
ATTRIBUTE_DIRECTORY equ 0x10
FIRST_DAY_OF_2000   equ (2000 - 1980) << 9 | 1 << 5 | 1

struc Entry
    .name:          resb NAME_BYTES
    .attributes:    resb 13
    .date:          resw 1
    .cluster:       resw 1
    .bytes:         resd 1
endstruc

; Memory. Nothing that the BIOS reads into crosses a 64K boundary.
DRIVE_PARAMETERS    equ 0x0600  ; Stays in use after boot.
CRC_TABLE           equ 0x0800
BOOT_SECTOR         equ 0x7C00  ; The stack is below it.
LOADER              equ 0x8000
SYSTEM_AREA         equ 0x9000  ; The first FAT and the root directory, each at its place in the volume.
TRACK_BUFFER        equ SYSTEM_AREA + DATA_SECTOR * SECTOR_BYTES
KERNEL_FILE         equ 0x10000
KERNEL_FILE_MAX     equ 0x70000

bits 16

section sector start=0 vstart=BOOT_SECTOR
%include "boot/floppy/sector.asm"

%macro fat_entries 2            ; Two share three bytes.
    db (%1) & 0xFF, (%1) >> 8 | ((%2) & 0xF) << 4, (%2) >> 4
%endmacro

section tables start=RESERVED_SECTORS*SECTOR_BYTES
%rep FAT_COUNT
    fat_entries 0xF00 | MEDIA, END_OF_CHAIN
    fat_entries FIRST_CLUSTER + 1, FIRST_CLUSTER + 2    ; The loader's four clusters.
    fat_entries FIRST_CLUSTER + 3, END_OF_CHAIN
    times FAT_SECTORS * SECTOR_BYTES - 3 * 3 db 0
%endrep
istruc Entry
    at Entry.name,          db LABEL
    at Entry.attributes,    db ATTRIBUTE_LABEL
iend
istruc Entry
    at Entry.name,          db "LOADER  SYS"
    at Entry.attributes,    db ATTRIBUTE_READ_ONLY | ATTRIBUTE_HIDDEN | ATTRIBUTE_SYSTEM
    at Entry.date,          dw FIRST_DAY_OF_2000
    at Entry.cluster,       dw FIRST_CLUSTER
    at Entry.bytes,         dd LOADER_SECTORS * SECTOR_BYTES
iend

section loader start=DATA_SECTOR*SECTOR_BYTES vstart=LOADER
%include "boot/floppy/loader.asm"
    times (TOTAL_SECTORS - DATA_SECTOR) * SECTOR_BYTES - ($ - $$) db 0
