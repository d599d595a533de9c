; The kernel runs above 1 MB.

A20_PROBE           equ CRC_TABLE ; Finished with by now.
A20_WAY             equ a20_way
%include "kernel/x86/a20.inc"

; Leaves interrupts off.
require_a20:
    call enable_a20
    call after_bios
    jz .stuck
    cli
    ret
.stuck:
    mov si, .message
    jmp fail
.message: db 13, 10, "Cannot turn on the A20 line.", 0

a20_way: db BY_BIOS
