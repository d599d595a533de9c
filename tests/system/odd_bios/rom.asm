; An option ROM that makes QEMU's BIOS behave like an older or stranger one. Each -D option is one quirk.
; It reports what it is asked on port E9h, so that a test can tell that the quirk was met.
bits 16

LOG_PORT    equ 0xE9
CARRY       equ 1 << 0
TRAP        equ 1 << 8

; A ROM cannot be written, so its state lives in spare interrupt vectors.
OLD_VIDEO   equ 0x80
OLD_DISK    equ 0x81
OLD_SYSTEM  equ 0x82
OLD_BOOT    equ 0x83
FAILURES    equ 0x84 * 4
APM_ENGAGED equ FAILURES + 1
BEFORE_HABITS equ 0x90 - 0x10   ; Add a vector, from 10h to 1Ah.

PARAMETERS_VECTOR equ 0x1E * 4
EQUIPMENT   equ 0x410

%macro hook 3                   ; vector, handler, where to keep the old one
    mov eax, [%1 * 4]
    mov [(%3) * 4], eax
    mov word [%1 * 4], %2
    mov [%1 * 4 + 2], cs
%endmacro

; Once this interrupt returns, calls a handler after each instruction. Leaves BP pushed, and pointing at itself.
%macro step_caller 1
    push bp
    mov bp, sp
    push ds
    push 0
    pop ds
    mov word [1 * 4], %1
    mov [1 * 4 + 2], cs
    pop ds
    or word [bp + 6], TRAP
%endmacro

; One record: a letter, AX, CX and DX.
%macro log 1
    push ax
    mov al, %1
    out LOG_PORT, al
    pop ax
    call log_registers
%endmacro

    dw 0xAA55
    db ROM_BYTES / 512
    jmp install
    times 0x20 - ($ - $$) db 0  ; Neither a PCI nor a Plug and Play header.

install:
    push ds
    push eax
    push 0
    pop ds
    hook 0x10, video, OLD_VIDEO
    hook 0x13, disk, OLD_DISK
    hook 0x15, system, OLD_SYSTEM
    hook 0x19, boot, OLD_BOOT
    mov word [FAILURES], 0
    call install_habits
%ifdef OBEYS_TABLE
    mov word [PARAMETERS_VECTOR], short_tracks
    mov [PARAMETERS_VECTOR + 2], cs
%endif
%ifdef PHANTOM_DRIVE
    or byte [EQUIPMENT], 1
%endif
    pop eax
    pop ds
    retf

log_registers:
    push ax
    call .word
    mov ax, cx
    call .word
    mov ax, dx
    call .word
    pop ax
    ret
.word:
    out LOG_PORT, al
    mov al, ah
    out LOG_PORT, al
    ret

; These end a handler with the carry flag as it is, or set.
fail:
    stc
finish:
    retf 2

%include "video.asm"
%include "disk.asm"
%include "system.asm"
%include "cpu.asm"
%include "habits.asm"

ROM_BYTES equ 2048
    times ROM_BYTES - ($ - $$) db 0
