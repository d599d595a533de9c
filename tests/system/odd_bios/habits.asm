; Bad habits of every call that Phosphor makes, from its boot sector, loader or kernel:
;   SPOILS      leaves rubbish in every register that holds no result
;   CLOSES_A20  leaves the A20 line off
;   AWAITS_TICK first waits for the count at 40:6Ch to move
;   AWAITS_RTC  first waits a millisecond through INT 15h, which the real-time clock's IRQ ends
; With KERNEL_ONLY, the boot sector and the loader are spared.

RUBBISH     equ 0xDEADBEEF
GATE_END    equ 0x7C00          ; The kernel's gate is below the boot sector.
INTERRUPTS  equ 1 << 9
DIRECTION   equ 1 << 10
ANY         equ 0xFF
KEEP_A      equ 1 << 0
KEEP_B      equ 1 << 1
KEEP_C      equ 1 << 2
KEEP_D      equ 1 << 3
KEEP_BP     equ 1 << 4
KEEP_ES     equ 1 << 5
KEEP_A_TO_D equ KEEP_A | KEEP_B | KEEP_C | KEEP_D

results:                        ; The vector, AH, and the registers that hold results. The first match counts.
    db 0x10, 0x00, 0
    db 0x10, 0x0E, 0
    db 0x10, 0x4F, KEEP_A
    db 0x10, ANY, KEEP_A_TO_D | KEEP_BP | KEEP_ES
    db 0x11, ANY, KEEP_A
    db 0x13, 0x08, KEEP_A | KEEP_C | KEEP_D
    db 0x13, 0x41, KEEP_A | KEEP_B | KEEP_C
    db 0x13, ANY, KEEP_A
    db 0x15, 0xC0, KEEP_A | KEEP_B | KEEP_ES
    db 0x15, ANY, KEEP_A_TO_D
    db 0x16, ANY, KEEP_A
    db 0x1A, ANY, KEEP_A_TO_D

%macro with_habits 1-*
install_habits:
    %ifdef HAS_HABITS
    %rep %0
    hook %1, habits_%1, BEFORE_HABITS + %1
    %rotate 1
    %endrep
    %endif
    ret
    %rep %0
habits_%1:
    call is_spared
    jc .spared
    push ax                     ; For `afterwards`.
    push %1
    call beforehand
    int BEFORE_HABITS + %1
    jmp afterwards
.spared:
    sub sp, 4                   ; Goes on to the old handler with the stack as it was.
    push bp
    mov bp, sp
    push ds
    push 0
    pop ds
    push dword [(BEFORE_HABITS + %1) * 4]
    pop dword [bp + 2]
    pop ds
    pop bp
    retf
    %rotate 1
    %endrep
%endmacro

with_habits 0x10, 0x11, 0x13, 0x15, 0x16, 0x1A

; Sets carry unless the caller is Phosphor, which alone runs with CS at 0.
is_spared:
    push bp
    mov bp, sp
    cmp word [bp + 6], 0
    jne .spared
%ifdef KERNEL_ONLY
    cmp word [bp + 4], GATE_END
    jae .spared
%endif
%ifdef CLOSES_A20
    cmp ax, 0x2401
    je .spared
%endif
    pop bp
    clc
    ret
.spared:
    pop bp
    stc
    ret

beforehand:
    log "H"
    pusha
    push ds
    push 0
    pop ds
%ifdef AWAITS_TICK
    mov bx, [BIOS_TICKS]
.same_tick:
    sti
    hlt
    cmp bx, [BIOS_TICKS]
    je .same_tick
%endif
%ifdef AWAITS_RTC
    mov ah, 0x86
    xor cx, cx
    mov dx, 1000
    int OLD_SYSTEM
%endif
    pop ds
    popa
    ret

%macro spoil_unless 3           ; its bit in SI, the register, the rubbish
    test si, %1
    jnz %%kept
    mov %2, %3
%%kept:
%endmacro

; The stack holds the vector, the caller's AX and its return.
afterwards:
    pushf
%ifdef CLOSES_A20
    push ax
    in al, 0x92
    and al, ~2
    out 0x92, al
    pop ax
%endif
%ifdef SPOILS
    mov di, sp
    push ax
    mov al, [ss:di + 2]
    mov ah, [ss:di + 5]
    mov si, results - 3
.next_row:
    add si, 3
    cmp ax, [cs:si]
    je .found
    cmp al, [cs:si]
    jne .next_row
    cmp byte [cs:si + 1], ANY
    jne .next_row
.found:
    pop ax
    mov si, [cs:si + 2]
    mov edi, RUBBISH
    spoil_unless KEEP_A, eax, edi
    spoil_unless KEEP_B, ebx, edi
    spoil_unless KEEP_C, ecx, edi
    spoil_unless KEEP_D, edx, edi
    spoil_unless KEEP_BP, ebp, edi
    spoil_unless KEEP_ES, es, di
    mov esi, edi
    mov ds, di
    mov fs, di
    mov gs, di
    mov cr3, edi
    lgdt [cs:0]
    or esp, RUBBISH & 0xFFFF0000
%endif
    push bp
    mov bp, sp
    push word [bp + 2]          ; The results' flags replace the caller's.
    pop word [bp + 12]
%ifdef SPOILS
    or word [bp + 12], DIRECTION
    and word [bp + 12], ~INTERRUPTS
%endif
    pop bp
    add sp, 6
    iret
