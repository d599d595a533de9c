; The code of an MBR that boots the partition at FIRST_SECTOR. Like that of Windows 7, it leaves no hint in DS:SI.
bits 16
org 0x600

    xor ax, ax
    mov ss, ax
    mov sp, 0x7C00
    mov ds, ax
    mov es, ax
    mov si, sp
    mov di, $$
    mov cx, 512
    cld
    rep movsb
    jmp 0x60:moved - $$         ; With CS not 0, the odd BIOS spares it.
moved:
    push dx
    mov ah, 0x08
    int 0x13
    and ecx, 0x3F
    movzx ebx, dh
    inc bx
    mov eax, FIRST_SECTOR
    xor edx, edx
    div ecx
    lea cx, [edx + 1]
    xor dx, dx
    div ebx
    mov ch, al
    shl ah, 6
    or cl, ah
    pop ax
    mov dh, dl
    mov dl, al
    mov bx, sp
    mov ax, 0x0201
    int 0x13
    xor si, si
    jmp 0:0x7C00
