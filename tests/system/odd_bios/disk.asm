; INT 13h.

KERNEL_BUFFER   equ 0x1000
BIOS_TICKS      equ 0x46C
TIMED_OUT       equ 0x80
NOT_FOUND       equ 0x04

short_tracks: db 0xDF, 2, 37, 2, 9, 0x2A, 0xFF, 0x50, 0xF6, 15, 8

disk:
    log "D"
%ifdef PHANTOM_DRIVE            ; The equipment word counts a drive, and only this call denies it.
    cmp ah, 0x15
    jne .other_call
    xor ah, ah
    jmp finish
.other_call:
%endif
%ifdef OBEYS_TABLE              ; As a true controller, stops at the sector that vector 1Eh names: at first the 9th.
    cmp ah, 0x02
    jb .within_track
    cmp ah, 0x03
    ja .within_track
    pusha
    push ds
    push 0
    pop ds
    lds si, [PARAMETERS_VECTOR]
    add al, cl
    dec al
    cmp al, [si + 4]
    pop ds
    popa
    jbe .within_track
    mov ax, NOT_FOUND << 8
    jmp fail
.within_track:
%endif
%ifdef NO_LBA
    cmp ah, 0x41
    jb .old_function
    mov ah, 0x01
    jmp fail
.old_function:
%endif
    cmp ah, 0x02
    jne .pass

%ifdef FAILED_READS             ; That many failures before each success.
    push ds
    push 0
    pop ds
    inc byte [FAILURES]
    cmp byte [FAILURES], FAILED_READS
    jbe .failing
    mov byte [FAILURES], 0
.failing:
    pop ds
    ja .succeeding
    mov ax, TIMED_OUT << 8
    jmp fail
.succeeding:
%endif

%ifdef READS_WAIT               ; The kernel's reads last until a byte arrives on COM2, by the BIOS's clock.
    pusha
    push ds
    mov ax, es
    cmp ax, KERNEL_BUFFER
    jne .waited
    push 0
    pop ds
    mov dx, 0x2F8 + 5
    sti
.wait:
    mov bx, [BIOS_TICKS]
.same_tick:
    hlt
    cmp bx, [BIOS_TICKS]
    je .same_tick
    in al, dx
    test al, 1
    jz .wait
.waited:
    pop ds
    popa
%endif

.pass:
    int OLD_DISK
    jmp finish
