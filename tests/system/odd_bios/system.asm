; INT 15h, and the way in to the boot sector.

UNSUPPORTED equ 0x86
SHIFT_FLAGS equ 0x417

system:
    cmp ax, 0xE820
    je .memory_map
    cmp ax, 0xE801
    je .memory_sizes
    cmp ax, 0x2401
    je .enable_a20
%ifdef MICRO_CHANNEL
    cmp ah, 0xC0
    je .configuration
%endif
%ifdef NO_APM
    cmp ah, 0x53
    je .unsupported
%endif
%ifdef APM_DISENGAGED           ; Sets no power state until it has been engaged.
    cmp ax, 0x530F
    je .engage
    cmp ax, 0x5307
    je .set_power_state
%endif
    cmp ah, 0x88
    jne .pass
    log "S"
.pass:
    int OLD_SYSTEM
    jmp finish
.unsupported:
    mov ah, UNSUPPORTED
    jmp fail

.engage:
    push ds
    push 0
    pop ds
    mov [APM_ENGAGED], cl
    pop ds
    jmp .pass

.set_power_state:
    push ds
    push 0
    pop ds
    cmp byte [APM_ENGAGED], 1
    pop ds
    je .pass
    jmp .unsupported

.configuration:
    push cs
    pop es
    mov bx, .model_70
    xor ah, ah
    jmp finish
.model_70: db 8, 0, 0xF8, 0x1B, 0, 0xF6, 0, 0, 0, 0

.memory_map:
%ifdef NO_E820
    jmp .unsupported
%endif
    jmp .pass

.memory_sizes:
    log "S"
%ifdef NO_E801
    jmp .unsupported
%endif
%ifdef E801_IN_CX_DX
    int OLD_SYSTEM
    mov ax, 0
    mov bx, 0
    jmp finish
%endif
    jmp .pass

; QEMU's A20 gate obeys every method, so from here to protected mode the caller is single-stepped, and the OUT
; instructions that this machine should ignore are skipped.
.enable_a20:
    log "S"
%ifdef A20_BY
    step_caller step
    %ifidn A20_BY, bios
    int OLD_SYSTEM
    %else
    or word [bp + 6], CARRY
    mov ah, UNSUPPORTED
    %endif
    pop bp
    iret

OUT_TO   equ 0xE6
LOAD_CR  equ 0x220F
LOOP_TO  equ 0xE2

step:
    push bp
    mov bp, sp
    push ds
    push si
    lds si, [bp + 2]
    cmp byte [si], LOOP_TO      ; Stepping through the whole of a wait would take seconds.
    jne .not_waiting
    and cx, 0xFF
    jnz .not_waiting
    dec cl
.not_waiting:
    mov si, [si]
    cmp si, LOAD_CR
    jne .not_leaving
    and word [bp + 6], ~TRAP
.not_leaving:
    %ifnidn A20_BY, controller
    cmp si, 0x60 << 8 | OUT_TO
    je .skip
    cmp si, 0x64 << 8 | OUT_TO
    je .skip
    %endif
    %ifnidn A20_BY, port92
    cmp si, 0x92 << 8 | OUT_TO
    je .skip
    %endif
    jmp .done
.skip:
    add word [bp + 2], 2
.done:
    pop si
    pop ds
    pop bp
    iret
%else
    jmp .pass
%endif

boot:
    push 0
    pop ds
    mov ax, [PARAMETERS_VECTOR]
    mov cx, [PARAMETERS_VECTOR + 2]
    xor dx, dx
    log "R"
%ifdef AWAITS_KEY               ; So that a test can hold one at just this point.
    log "K"
.await:
    sti
    hlt
    test byte [SHIFT_FLAGS], 0x0F
    jnz .pressed
    mov ah, 0x01
    int 0x16
    jz .await
.pressed:
%endif

%ifdef OWN_BOOT                 ; Enters at 07C0:0000, with rubbish in the registers and the parameter block.
    push 0x07C0
    pop es
    xor bx, bx
    mov ax, 0x0201
    mov cx, 1
    xor dx, dx
    int OLD_DISK
    mov di, 11
    mov cx, 62 - 11
    mov al, 0xEE
    cld
    rep stosb
    %ifdef A20_BY
    in al, 0x92
    and al, ~2
    out 0x92, al
    %endif
    log "B"
    mov eax, 0xDEADBEEF
    mov ebx, eax
    mov ecx, eax
    mov esi, eax
    mov edi, eax
    mov ebp, eax
    mov ds, ax
    std
    jmp 0x07C0:0
%endif
    int OLD_BOOT
