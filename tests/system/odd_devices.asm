; An option ROM that makes QEMU's video card or USB keyboard a stranger one. Each -D option is one quirk.
bits 16

; A ROM cannot be written, so the old handlers are kept in spare interrupt vectors.
OLD_VIDEO   equ 0x90
OLD_TIMER   equ 0x91
OLD_SYSTEM  equ 0x92

%macro keep 2                   ; vector, where
    push dword [%1 * 4]
    pop dword [%2 * 4]
%endmacro

%macro hook 3                   ; vector, handler, where to keep the old one
    keep %1, %3
    mov word [%1 * 4], %2
    mov [%1 * 4 + 2], cs
%endmacro

    dw 0xAA55
    db 1
    jmp install
    times 0x20 - ($ - $$) db 0  ; Neither a PCI nor a Plug and Play header.

install:
    push ds
    push 0
    pop ds
%ifdef KEYSTROKES_ONLY
    hook 0x08, timer, OLD_TIMER
    keep 0x15, OLD_SYSTEM
%else
    hook 0x10, video, OLD_VIDEO
%endif
    pop ds
    retf

; Reads the USB keyboard without offering its scancodes to whoever has hooked INT 15h.
timer:
    push ds
    push 0
    pop ds
    push dword [0x15 * 4]
    keep OLD_SYSTEM, 0x15
    int OLD_TIMER
    pop dword [0x15 * 4]
    pop ds
    iret

video:
    cmp ax, 0x4F09
    je load_palette
    push ax
    int OLD_VIDEO
    push bp
    mov bp, sp
    cmp word [bp + 2], 0x4F00
    je .card_info
    cmp word [bp + 2], 0x4F01
    jne .done
    and byte [es:di], ~(1 << 5)
%ifdef MODE_UNLIKE_VGA
    or byte [es:di], 1 << 5
%endif
    jmp .done
.card_info:
%ifdef CARD_UNLIKE_VGA
    or byte [es:di + 10], 1 << 1
%endif
.done:
    pop bp
    add sp, 2
    iret

; Each entry is blue, green, red and a spare byte. The DAC takes red first, so the picture shows who loaded it.
load_palette:
    pusha
    mov si, di
    mov al, dl
    mov dx, 0x3C8
    out dx, al
    inc dx
    cld
.entry:
    times 3 es outsb
    inc si
    loop .entry
    popa
    mov ax, 0x004F
    iret

    times 512 - ($ - $$) db 0
