; Finds KERNEL.BIN by name and follows its clusters, so that any system can copy a new one onto the disk.

FAT                 equ SYSTEM_AREA + RESERVED_SECTORS * SECTOR_BYTES
ROOT                equ SYSTEM_AREA + ROOT_SECTOR * SECTOR_BYTES
CLUSTER_COUNT       equ TOTAL_SECTORS - DATA_SECTOR
CRC_POLYNOMIAL      equ 0xEDB88320
CRC_RESIDUE         equ 0xDEBB20E3 ; What is left after any bytes followed by their own CRC-32.

load_kernel_file:
    mov ax, RESERVED_SECTORS
    mov bx, FAT
    mov cx, FAT_SECTORS
    call read_sectors
    mov ax, ROOT_SECTOR
    mov bx, ROOT
    mov cx, DATA_SECTOR - ROOT_SECTOR
    call read_sectors
    call find_kernel_file
    mov ecx, [bx + Entry.bytes]
    mov [file_bytes], ecx
    dec ecx
    cmp ecx, KERNEL_FILE_MAX
    jae damaged
    shr ecx, 9
    inc cx                      ; Sectors.
    mov ax, [bx + Entry.cluster]
    mov dx, KERNEL_FILE >> 4
.next:
    call load_cluster
    add dx, SECTOR_BYTES >> 4
    imul bx, ax, 3              ; Two 12-bit entries share three bytes.
    shr bx, 1
    mov ax, [FAT + bx]
    jnc .even
    shr ax, 4
.even:
    and ax, 0xFFF
    loop .next
    ret

; Points BX at its directory entry.
find_kernel_file:
    mov bx, ROOT
.next:
    cmp byte [bx], 0
    je .missing
    mov si, .name
    mov di, bx
    mov cx, NAME_BYTES
    repe cmpsb
    jne .other
    test byte [bx + Entry.attributes], ATTRIBUTE_LABEL | ATTRIBUTE_DIRECTORY
    jnz .other
    ret
.other:
    add bx, Entry_size
    cmp bx, ROOT + ROOT_ENTRIES * Entry_size
    jb .next
.missing:
    mov si, .message
    jmp fail
.name:    db "KERNEL  BIN"
.message: db 13, 10, "KERNEL.BIN is missing.", 0

; Copies cluster AX to segment DX. The file's other CX - 1 sectors are likely to follow, and would each cost a turn of
; the disk, so those on the same track are read with it.
load_cluster:
    pusha
    sub ax, FIRST_CLUSTER
    cmp ax, CLUSTER_COUNT
    jae damaged
    add ax, DATA_SECTOR
    push dx
    mov dx, ax
    sub dx, [buffered_first]
    cmp dx, [buffered_count]
    jb .buffered
    mov [buffered_first], ax
    xor dx, dx
    mov bx, SECTORS_PER_TRACK
    div bx
    sub bx, dx
    cmp cx, bx
    jbe .count_chosen
    mov cx, bx
.count_chosen:
    mov [buffered_count], cx
    mov ax, [buffered_first]
    mov bx, TRACK_BUFFER
    call read_sectors
    mov si, .dot
    call print
    xor dx, dx
.buffered:
    imul si, dx, SECTOR_BYTES
    add si, TRACK_BUFFER
    pop es
    xor di, di
    mov cx, SECTOR_BYTES / 4
    rep movsd
    push ds
    pop es
    popa
    ret
.dot: db ".", 0

verify_kernel_file:
    push KERNEL_FILE >> 4
    pop fs
    cmp dword [fs:File.magic], FLOPPY_MAGIC
    jne damaged

    xor bx, bx
.next_entry:
    movzx eax, bl
    mov cx, 8
.next_bit:
    shr eax, 1
    jnc .no_carry
    xor eax, CRC_POLYNOMIAL
.no_carry:
    loop .next_bit
    imul di, bx, 4
    mov [CRC_TABLE + di], eax
    inc bl
    jnz .next_entry

    or eax, -1
    mov ecx, [file_bytes]
    mov dx, KERNEL_FILE >> 4
    xor si, si
.next_64k:
    mov fs, dx
    add dh, 0x10
.next_byte:
    xor al, [fs:si]
    movzx ebx, al
    shr eax, 8
    xor eax, [CRC_TABLE + ebx * 4]
    dec ecx
    jz .summed
    inc si
    jnz .next_byte
    jmp .next_64k
.summed:
    cmp eax, CRC_RESIDUE
    jne damaged
    ret

damaged:
    mov si, .message
    jmp fail
.message: db 13, 10, "KERNEL.BIN is damaged. Copy it to the disk again.", 0

file_bytes:     dd 0
buffered_first: dw 0
buffered_count: dw 0
