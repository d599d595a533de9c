; The boot sector. It keeps to the 8086's instructions, so that any PC gets far enough to be told it is too old.
cpu 8086

VIDEO               equ 0x10
TELETYPE            equ 0x0E
DISK                equ 0x13
DISK_RESET          equ 0x00
DISK_READ           equ 0x02
DISK_GEOMETRY       equ 0x08
DISK_HAS_LBA        equ 0x41
DISK_READ_LBA       equ 0x42
PACKET_BYTES        equ 16
FIRST_HARD_DISK     equ 0x80
ATTEMPTS_MAX        equ 5       ; The first few may fail while the motor comes up to speed.
KEYBOARD            equ 0x16
BOOT_AGAIN          equ 0x19

PARAMETERS_VECTOR   equ 0x1E * 4
PARAMETERS_BYTES    equ 11
LAST_SECTOR_FIELD   equ 4

DISK_SIGNATURE      equ 440
PARTITION_TABLE     equ 446
PARTITION_COUNT     equ 4
ACTIVE              equ 0x80
LOADER_MARK         equ "LD" + KILOBYTES ; LOADER.SYS begins and ends with it.

struc Partition
    .status:        resb 8
    .first_sector:  resd 1
    .sectors:       resd 1
endstruc

; BP points at these variables, which makes each use of one a byte shorter.
%define VARIABLE(name) bp + (name - drive)

    jmp short boot
    nop

; The BIOS parameter block. A BIOS that boots from USB may write over it in memory, so nothing here reads it.
    db "MSWIN4.1"               ; The maker's name that the most systems trust.
    dw SECTOR_BYTES
    db 1                        ; Sectors a cluster.
    dw RESERVED_SECTORS
    db FAT_COUNT
    dw ROOT_ENTRIES
    dw TOTAL_SECTORS
    db MEDIA
    dw FAT_SECTORS
    dw SECTORS_PER_TRACK
    dw HEADS
    dd 0, 0                     ; Hidden sectors; the total, were it large.
    db 0, 0, 0x29               ; The drive; flags; "a serial number, label and type follow".
    dd 0x04861989
    db LABEL
    db "FAT12   "

boot:
    xor ax, ax
    mov ss, ax                  ; No interrupt comes between this and the next.
    mov sp, BOOT_SECTOR
    jmp 0:.at_segment_0         ; Some BIOSes enter at 07C0:0000.
.at_segment_0:
    call after_bios
    mov [VARIABLE(drive)], dl

    ; The floppy controller stops at the last sector that this table names, which may be the 9th or the 15th.
    mov bx, PARAMETERS_VECTOR
    mov di, DRIVE_PARAMETERS
    mov si, di
    xchg si, [bx]
    xchg ax, [bx + 2]
    push ax                     ; For `fail` to put back.
    push si
    mov ds, ax
    mov cx, PARAMETERS_BYTES
    rep movsb
    mov byte [es:di - PARAMETERS_BYTES + LAST_SECTOR_FIELD], SECTORS_PER_TRACK
    call reset_disk

    mov ah, DISK_HAS_LBA
    mov bx, 0x55AA
    call disk
    jc .ask_geometry
    cmp bx, 0xAA55
    jne .ask_geometry
    and cl, 1
    mov [VARIABLE(has_lba)], cl
    jnz .find_volume

.ask_geometry:
    mov ah, DISK_GEOMETRY
    call disk
    jc .find_volume
    and cx, 0x3F
    jz .find_volume
    cmp [VARIABLE(drive)], ch   ; From 80h, it is a hard disk.
    js .take_geometry
    cmp dh, HEADS - 1           ; A true floppy drive describes the best disk that it takes, not this one.
    je .find_volume
.take_geometry:
    mov [VARIABLE(sectors_per_track)], cl
    mov cl, dh
    inc cx
    mov [VARIABLE(heads)], cx

    ; The volume is the disk's active partition: not every MBR says which it has booted. If this sector is the
    ; disk's first, the table is the one at its own end.
.find_volume:
    xor ax, ax
    call read_one
    jc unreadable
    mov si, LOADER + PARTITION_TABLE - Partition_size + Partition.first_sector
    mov cl, PARTITION_COUNT
.next_partition:
    add si, Partition_size
    test byte [si - Partition.first_sector], ACTIVE
    loopz .next_partition
    jz .find_loader
    mov di, first_sector
    mov cl, Partition_size - Partition.first_sector
    rep movsb

    ; On the wrong size of floppy the loader is on another track. It is worth finding, so that it can say so.
.find_loader:
    mov si, other_sizes
.next_size:
    push si
    mov ax, DATA_SECTOR
    call read_one
    pop si
    jc .not_there
    cmp word [bx], LOADER_MARK
    jne .not_there
    jmp loader
.not_there:
    lodsb
    mov [VARIABLE(sectors_per_track)], al
    cmp al, SECTORS_PER_TRACK
    jne .next_size

unreadable:
    mov si, cannot_read

; Prints the text at SI, waits for a key and boots again.
fail:
    call print
    mov si, press_a_key
    call print
    mov sp, BOOT_SECTOR - 4
    pop word [PARAMETERS_VECTOR]
    pop word [PARAMETERS_VECTOR + 2]
    cbw
    int KEYBOARD
    int BOOT_AGAIN

read_one:
    mov bx, LOADER
    mov di, 1

; Reads DI sectors of one track, from the volume's sector AX, to BX. Keeps those three, clears CH, and sets carry
; if it fails.
read_run:
    mov cx, ATTEMPTS_MAX
.attempt:
    push ax
    push bx
    push cx
    push di
    cwd
    add ax, [VARIABLE(first_sector)]
    adc dx, [VARIABLE(first_sector) + 2]
    push cs                     ; The packet for reading by LBA, from its end. CS is a handy zero.
    push cs
    push dx
    push ax
    push cs
    push bx
    push di
    mov cl, PACKET_BYTES
    push cx
    mov si, sp
    cmp [VARIABLE(has_lba)], ch
    xchg ax, cx
    mov ah, DISK_READ_LBA
    jne .read
    xchg ax, dx
    xor dx, dx
    div word [VARIABLE(sectors_per_track)]
    xchg ax, cx
    div word [VARIABLE(sectors_per_track)]
    xchg cx, dx
    inc cx                      ; CL = sector.
    div word [VARIABLE(heads)]
    mov dh, dl                  ; DH = head.
    mov ch, al                  ; CH = cylinder, whose two high bits go above the sector.
    ror ah, 1
    ror ah, 1
    or cl, ah
    xchg ax, di
    mov ah, DISK_READ
.read:
    call disk
    lahf
    add sp, PACKET_BYTES
    sahf
    jnc .tried
    call reset_disk
    stc
.tried:
    pop di
    pop cx
    pop bx
    pop ax
    jnc .done
    loop .attempt
.done:
    ret

reset_disk:
    mov ah, DISK_RESET
disk:
    mov dl, [VARIABLE(drive)]
    stc
    int DISK

; A BIOS may spoil any register. This puts back those that everything relies on, and keeps the result's flags.
after_bios:
    push cs
    pop ds
    push cs
    pop es
    mov bp, drive
    cld
    sti
    ret

; Prints the text at SI. Leaves SI just past its zero, and that zero in AL.
print:
    lodsb
    test al, al
    jz read_run.done
    push si
    mov ah, TELETYPE
    mov bx, 7
    int VIDEO
    call after_bios
    pop si
    jmp print

cannot_read: db 13, 10, "Cannot read the disk.", 0
press_a_key: db " Press a key.", 13, 10, 0
other_sizes: db 9, 15 + 18 - SECTORS_PER_TRACK, 21, 36, SECTORS_PER_TRACK ; Sectors a track. Our own ends the list.

drive:              db 0        ; disk::Drive in drivers/disk/disk.h.
has_lba:            db 0
sectors_per_track:  dw SECTORS_PER_TRACK
heads:              dw HEADS
first_sector:       dd 0
partition_sectors:              ; Means nothing until it is set, so it can run over the signature.
DRIVE_BYTES         equ $ + 4 - drive

; Some BIOSes boot a stick only if it has an active partition. This one is the whole floppy.
    times DISK_SIGNATURE - ($ - $$) db 0
    dd 0x04861989               ; Windows writes one here if there is none.
    dw 0
    db ACTIVE, 0, 1, 0          ; From head 0, sector 1, cylinder 0.
    db 0x01, HEADS - 1, SECTORS_PER_TRACK, TOTAL_SECTORS / HEADS / SECTORS_PER_TRACK - 1 ; FAT12, to the end.
    dd 0, TOTAL_SECTORS
    times 510 - ($ - $$) db 0
    dw 0xAA55
