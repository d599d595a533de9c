; Refuses a CPU or a disk that will not do.

; Each older CPU is known by flags that will not change.
FLAGS_386           equ 0x7000  ; Always clear on a 286 in real mode.
FLAG_8086           equ 0x8000  ; Always set before the 286.
FLAG_486            equ 1 << 18

cpu 8086
require_486:
    pushf
    mov ax, FLAGS_386
    push ax
    popf
    pushf
    pop ax
    popf
    and ax, FLAGS_386 | FLAG_8086
    cmp ax, FLAGS_386
    jne .too_old
cpu 486
    cli                         ; An interrupt would clear the flag.
    pushfd
    pop eax
    push eax
    xor eax, FLAG_486
    push eax
    popfd
    pushfd
    pop ebx
    popfd
    sti
    cmp eax, ebx
    jne .too_old
    ret
.too_old:
    mov si, .message
    jmp fail
.message: db 13, 10, "Phosphor needs a 486 or later.", 0

; On a floppy of another size, or in too small a partition, other systems would misread the volume or write outside it.
%defstr SIZE_TEXT KILOBYTES

require_right_size:
    cmp dword [first_sector], 0
    jne .in_partition
    test byte [drive], FIRST_HARD_DISK
    jnz .done
    cmp word [heads], HEADS
    jne .done                   ; A stick, passed off as a floppy.
    mov si, .other_floppy
    cmp word [sectors_per_track], SECTORS_PER_TRACK
    jne fail
.done:
    ret
.in_partition:
    mov si, .small_partition
    cmp dword [partition_sectors], TOTAL_SECTORS
    jb fail
    ret
.small_partition: db 13, 10, "The partition is too small: this image needs ", SIZE_TEXT, " KB.", 0
.other_floppy:    db 13, 10, "Wrong size of floppy: this image needs one formatted to ", SIZE_TEXT, " KB.", 13, 10
%if KILOBYTES == 1440
                  db "For a 1.2 MB floppy, use phosphor-1200.img.", 0
%else
                  db "For a 1.44 MB floppy, use phosphor.img.", 0
%endif
