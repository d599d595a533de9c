; INT 10h, on top of QEMU's. The window of its Cirrus card moves in steps of 16K.

PADDED_PITCH equ 1024

video:
%ifdef OLD_CPU
    cmp ax, LAST_OF_GREETING
    je start_stepping
%endif
    cmp ah, 0x4F
    je .vbe
.pass:
    int OLD_VIDEO
    iret
.vbe:
    log "V"
%ifdef NO_VBE
    iret
%endif
    cmp al, 0x00
    je card_info
    cmp al, 0x01
    je mode_info
    cmp al, 0x02
    je set_mode
    cmp al, 0x05
    je move_window
    cmp al, 0x07
    je set_display_start
    jmp .pass

card_info:
    int OLD_VIDEO
%ifdef VBE_1_2
    mov word [es:di + 4], 0x0102
%endif
%ifdef VIDEO_256K
    mov word [es:di + 18], 256 / 64
%endif
    iret

mode_info:
    int OLD_VIDEO
%ifdef VBE_1_2
    mov dword [es:di + 40], 0x00C00000  ; Reserved before 2.0, so it may hold anything.
%endif
%ifdef GRANULARITY_4K
    mov word [es:di + 4], 4
%endif
%ifdef WINDOW_B
    mov word [es:di + 2], 0x0503        ; A can only be read, and B only written.
    mov word [es:di + 10], 0xA000
%endif
%ifdef PADDED
    mov word [es:di + 16], PADDED_PITCH
    mov word [es:di + 50], PADDED_PITCH
%endif
    iret

set_display_start:
%ifdef NO_PAGES
    mov ax, 0x014F
    iret
%endif
%ifdef SLOW_PAGES
    sti
    times 9 hlt                 ; For as many ticks.
%endif
    int OLD_VIDEO
    iret

set_mode:
%ifdef REFUSES_TRUE_COLOUR
    cmp bl, 0x03                ; Of mode 103h.
    je .allowed
    mov ax, 0x014F
    iret
.allowed:
%endif
%ifdef REFUSES_LINEAR
    test bh, 0x40
    jz .banked
    mov ax, 0x014F
    iret
.banked:
%endif
    int OLD_VIDEO
%ifdef PADDED
    pusha
    mov ax, 0x4F06
    xor bx, bx
    mov cx, PADDED_PITCH
    int OLD_VIDEO
    popa
%endif
    iret

move_window:
%ifdef WINDOW_B
    xor bl, 1
    jz .writable
    mov ax, 0x004F
    iret
.writable:
%endif
%ifdef GRANULARITY_4K
    shr dx, 2
%endif
    int OLD_VIDEO
%ifdef CLOBBERS
    sti
    mov cx, 0xFFFF              ; Time for keys and ticks to arrive.
    loop $
    lgdt [cs:0]
    mov ebx, 0xDEADBEEF
    %rep 5
    push ebx
    %endrep
    pop ecx
    pop edx
    pop esi
    pop edi
    pop ebp
    mov ds, bx
    mov es, bx
    mov fs, bx
    mov gs, bx
    std
    retf 2                      ; With interrupts still on.
%endif
    iret
