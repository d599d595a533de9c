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
