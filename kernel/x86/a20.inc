; Until address line 20 is on, the second megabyte is the first one over again. No one way to turn it on works
; everywhere. This is real-mode code for the floppy's loader and the BIOS gate, which both run with CS at 0.
; Each defines A20_PROBE, a spare word, and A20_WAY, a byte that starts as 0.

BIOS_SYSTEM         equ 0x15
BIOS_ENABLE_A20     equ 0x2401
CONTROLLER_DATA     equ 0x60
CONTROLLER_STATUS   equ 0x64
CONTROLLER_COMMAND  equ 0x64
OUTPUT_FULL         equ 1 << 0
INPUT_FULL          equ 1 << 1
WRITE_OUTPUT_PORT   equ 0xD1
OUTPUT_WITH_A20     equ 0xDF
NULL_COMMAND        equ 0xFF    ; USB keyboard emulation expects it to end the sequence.
SYSTEM_CONTROL      equ 0x92
FAST_RESET          equ 1 << 0
FAST_A20            equ 1 << 1
DELAY_PORT          equ 0x80
A20_POLLS_MAX       equ 0x8000  ; About 40 ms: some gates are slow.

BY_BIOS             equ 0
BY_CONTROLLER       equ 1
BY_PORT_92          equ 2
A20_WAYS            equ 3

; Sets the zero flag if it fails. Starts with the way that worked last. Leaves interrupts off, and may spoil any register.
enable_a20:
    cli
    call a20_is_on
    jnz .done
    mov cx, A20_WAYS
.next_way:
    push cx
    call try_a20_way
    call await_a20
    pop cx
    jnz .done
    inc byte [cs:A20_WAY]
    cmp byte [cs:A20_WAY], A20_WAYS
    jb .way_chosen
    mov byte [cs:A20_WAY], BY_BIOS
.way_chosen:
    dec cx
    jnz .next_way
.done:
    ret

try_a20_way:
    cmp byte [cs:A20_WAY], BY_CONTROLLER
    je .by_controller
    ja .by_port_92
    mov ax, BIOS_ENABLE_A20
    int BIOS_SYSTEM
    cli
    ret
.by_controller:
    call await_controller
    mov al, WRITE_OUTPUT_PORT
    out CONTROLLER_COMMAND, al
    call await_controller
    mov al, OUTPUT_WITH_A20
    out CONTROLLER_DATA, al
    call await_controller
    mov al, NULL_COMMAND
    out CONTROLLER_COMMAND, al
    ret
.by_port_92:
    in al, SYSTEM_CONTROL
    or al, FAST_A20
    and al, ~FAST_RESET
    out SYSTEM_CONTROL, al
    ret

; Clears the zero flag if a word that changes is not seen again 1 MB higher.
a20_is_on:
    push 0xFFFF
    pop fs
    mov ax, [fs:A20_PROBE + 0x10]
    not ax
    mov [cs:A20_PROBE], ax
    cmp ax, [fs:A20_PROBE + 0x10]
    ret

await_a20:
    mov cx, A20_POLLS_MAX
.poll:
    in al, DELAY_PORT
    call a20_is_on
    jnz .done
    loop .poll
.done:
    ret

await_controller:
    mov cx, A20_POLLS_MAX
.poll:
    in al, CONTROLLER_STATUS
    test al, INPUT_FULL
    jz .done
    cmp cx, A20_POLLS_MAX / 2
    ja .again
    test al, OUTPUT_FULL
    jz .again
    in al, CONTROLLER_DATA      ; Some take no command while a key waits. On the others, no key is lost.
.again:
    loop .poll
.done:
    ret
