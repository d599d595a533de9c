; Reading the volume, on whatever disk it has been written to.

; Reads CX sectors, from the volume's sector AX, to BX. Not every BIOS will run on past the end of a track.
read_sectors:
    push cx
    push ax
    cwd
    add ax, [first_sector]
    adc dx, [first_sector + 2]
    mov di, [sectors_per_track]
    xchg ax, si
    xchg ax, dx
    xor dx, dx
    div di
    xchg ax, si
    div di
    sub di, dx                  ; What is left of this track.
    pop ax
    cmp di, cx
    jbe .run_chosen
    mov di, cx
.run_chosen:
    call read_run
    jnc .run_read
    jmp unreadable
.run_read:
    add ax, di
    mov cx, di
    add bh, cl                  ; Twice 256 bytes a sector.
    add bh, cl
    pop cx
    sub cx, di
    jnz read_sectors
    ret
