; Simulates an older CPU. From the end of its greeting the loader is single-stepped, and whatever it is about to pop
; into the flags is changed to what that CPU would keep. Each step's trap clears the one flag that a 386 lacks.
%ifdef OLD_CPU

LAST_OF_GREETING    equ 0x0E00 | ")"
PUSH_FLAGS          equ 0x9C
POP_FLAGS           equ 0x9D
OPERAND_32          equ 0x66
TOP_FLAGS           equ 0xF000

start_stepping:
    step_caller old_cpu_step
    pop bp
    jmp video.pass

old_cpu_step:
    push bp
    mov bp, sp
    push ds
    push si
    lds si, [bp + 2]
%if OLD_CPU != 386
    cmp byte [si], OPERAND_32
    je $                        ; It would have crashed.
%endif
%if OLD_CPU == 8086
    cmp byte [si - 1], PUSH_FLAGS   ; QEMU cannot hold the top flag set, so it is set as it is pushed.
    jne .not_pushed
    or word [bp + 8], TOP_FLAGS
.not_pushed:
%endif
    cmp byte [si], POP_FLAGS
    je .popping
    cmp word [si], POP_FLAGS << 8 | OPERAND_32
    jne .done
.popping:
    log "F"
    or word [bp + 8], TRAP
%if OLD_CPU == 286
    and word [bp + 8], ~TOP_FLAGS
%endif
.done:
    pop si
    pop ds
    pop bp
    iret

%endif
