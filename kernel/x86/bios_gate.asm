; Drops to real mode, calls a BIOS interrupt and comes back. kernel/x86/bios.cpp is its only user.
%include "kernel/x86/segments.inc"

extern gdt_pointer, bios_gate_code, bios_gate_data
global bios_gate_install, bios_gate_call, bios_gate_kept

; The low part runs from a copy below 1 MB.
%define LOW(label) (bios_gate_code + (label - low_start))

REGISTER_DWORDS equ 9           ; bios::Registers.

struc Data
    .registers:     resd REGISTER_DWORDS
    .handler:       resd 1
    .kernel_esp:    resd 1
    .kernel_cr0:    resd 1
    .kernel_cr3:    resd 1
    .kernel_idt:    resw 3
    .kernel_gdt:    resw 3
    .a20_probe:     resw 1
    .a20_way:       resb 1
    .tick_divisor:  resb 1
    .tick_phase:    resb 1
                    alignb 4
    .ticks:         resd 1      ; From here on, Kept in kernel/x86/bios.cpp.
    .scancode_count: resb 1
    .scancodes:     resb 256
endstruc
%define DATA(field) (bios_gate_data + Data. %+ field)

BIOS_MASTER_VECTOR  equ 0x08
BIOS_SLAVE_VECTOR   equ 0x70
KERNEL_IRQ_VECTOR   equ 0x20
TIMER_IRQ           equ 0
KEYBOARD_IRQ        equ 1
MOUSE_IRQ           equ 12

BIOS_TICKS          equ 0x46C
BIOS_VIDEO          equ 0x10
SET_TEXT_MODE       equ 0x0003
TELETYPE            equ 0x0E

A20_PROBE           equ DATA(a20_probe)
A20_WAY             equ DATA(a20_way)

FROM_MOUSE          equ 1 << 5  ; In the keyboard controller's status.
MASTER_COMMAND      equ 0x20
SLAVE_COMMAND       equ 0xA0
END_OF_INTERRUPT    equ 0x20

%macro copy_dwords 3            ; to, from, count
    mov edi, %1
    mov esi, %2
    mov ecx, %3
    rep movsd
%endmacro

section .rodata
bios_gate_kept: dd DATA(ticks)

section .text
bits 32

; Call before paging hides the vector table.
bios_gate_install:
    pushad
    copy_dwords bios_gate_code, low_start, (low_end - low_start + 3) / 4
    copy_dwords DATA(kernel_gdt), gdt_pointer, 2
    mov byte [DATA(scancode_count)], 0
    mov byte [A20_WAY], BY_BIOS

    ; The BIOS's handlers also answer at the kernel's vectors, so the PICs never need moving back.
    copy_dwords KERNEL_IRQ_VECTOR * 4, BIOS_MASTER_VECTOR * 4, 8
    copy_dwords (KERNEL_IRQ_VECTOR + 8) * 4, BIOS_SLAVE_VECTOR * 4, 8
    mov dword [(KERNEL_IRQ_VECTOR + TIMER_IRQ) * 4], LOW(share_tick)
    mov dword [(KERNEL_IRQ_VECTOR + KEYBOARD_IRQ) * 4], LOW(keep_scancode)
    mov dword [(KERNEL_IRQ_VECTOR + MOUSE_IRQ) * 4], LOW(drop_mouse_byte)
    popad
    ret

; EAX: the vector. EDX: the registers, in and out. ECX: how many of the timer's ticks make one of the BIOS's.
; Interrupts must be off.
bios_gate_call:
    pushad
    pushfd
    mov ebx, eax
    mov [DATA(tick_divisor)], cl
    mov [DATA(tick_phase)], cl
    and dword [DATA(ticks)], 0
    copy_dwords DATA(registers), edx, REGISTER_DWORDS
    mov [DATA(kernel_esp)], esp
    sidt [DATA(kernel_idt)]
    jmp CODE16_SEGMENT:LOW(to_real_mode)
back_in_protected_mode:
    load_data_segments DATA_SEGMENT
    mov esp, [DATA(kernel_esp)]
    lidt [DATA(kernel_idt)]
    popfd
    popad
    push esi
    push edi
    copy_dwords edx, DATA(registers), REGISTER_DWORDS
    pop edi
    pop esi
    ret

bits 16
low_start:

to_real_mode:
    load_data_segments DATA16_SEGMENT   ; Real mode keeps the limits that were last loaded.
    mov eax, cr3
    mov [DATA(kernel_cr3)], eax
    mov eax, cr0
    mov [DATA(kernel_cr0)], eax
    and eax, ~(CR0_PAGING | CR0_NO_FPU | CR0_PROTECTED)
    mov cr0, eax
    jmp 0:LOW(.real)
.real:
    load_data_segments 0
    mov esp, DATA(registers)
    lidt [LOW(vector_table)]
    shl bx, 2
    mov eax, [bx]
    mov [DATA(handler)], eax

    pop eax
    pop ebx
    pop ecx
    pop edx
    pop esi
    pop edi
    pop ebp
    pop ds
    pop es
    add sp, 4
    pushf                       ; As INT would.
    call far [cs:DATA(handler)]
    cli
    pushfd
    push es
    push ds
    push ebp
    push edi
    push esi
    push edx
    push ecx
    push ebx
    push eax

    ; A BIOS that has been to protected mode itself may have turned A20 off, and left its own tables loaded.
    call enable_a20
    jz a20_stuck
    o32 lgdt [cs:DATA(kernel_gdt)]
    mov eax, [cs:DATA(kernel_cr3)]
    mov cr3, eax
    mov eax, [cs:DATA(kernel_cr0)]
    mov cr0, eax
    jmp dword CODE_SEGMENT:back_in_protected_mode

%include "kernel/x86/a20.inc"

; The kernel is out of reach for good, so only the BIOS can say why.
a20_stuck:
    mov ax, SET_TEXT_MODE
    int BIOS_VIDEO
    mov si, LOW(a20_message)
.next_letter:
    push si
    mov al, [cs:si]
    mov ah, TELETYPE
    mov bx, 7
    int BIOS_VIDEO
    pop si
    inc si
    cmp si, LOW(low_end)
    jb .next_letter
.halt:
    cli
    hlt
    jmp .halt

; IRQ 0 during any call, since a BIOS may wait for its count of ticks to move. Its handler gets every tick, as it
; knows how this board wants them answered. Those that come too soon for 18.2 Hz are first taken off its count.
share_tick:
    inc dword [cs:DATA(ticks)]
    dec byte [cs:DATA(tick_phase)]
    jz .due
    dec dword [cs:BIOS_TICKS]
    jmp .pass_on
.due:
    push ax
    mov al, [cs:DATA(tick_divisor)]
    mov [cs:DATA(tick_phase)], al
    pop ax
.pass_on:
    jmp far [cs:(BIOS_MASTER_VECTOR + TIMER_IRQ) * 4]

; IRQ 1 during a disk call. The BIOS's own handler would swallow the key.
keep_scancode:
    push ax
    push bx
    in al, CONTROLLER_STATUS
    test al, OUTPUT_FULL
    jz .done
    test al, FROM_MOUSE
    in al, CONTROLLER_DATA
    jnz .done
    movzx bx, byte [cs:DATA(scancode_count)]
    mov [cs:DATA(scancodes) + bx], al
    cmp bl, 255                 ; The count sticks at its largest, which means that some were lost.
    adc byte [cs:DATA(scancode_count)], 0
.done:
    mov al, END_OF_INTERRUPT
    out MASTER_COMMAND, al
    pop bx
    pop ax
    iret

; IRQ 12 during a disk call. No key can arrive while a mouse's byte waits in the controller.
drop_mouse_byte:
    push ax
    in al, CONTROLLER_STATUS
    not al
    test al, OUTPUT_FULL | FROM_MOUSE
    jnz .other_device
    in al, CONTROLLER_DATA
    mov al, END_OF_INTERRUPT
    out SLAVE_COMMAND, al
    out MASTER_COMMAND, al
    pop ax
    iret
.other_device:                  ; Without a mouse port, the line may be a disk controller's.
    pop ax
    jmp far [cs:(BIOS_SLAVE_VECTOR + MOUSE_IRQ - 8) * 4]

vector_table:
    dw 256 * 4 - 1
    dd 0
a20_message:
    db "Cannot turn on the A20 line."

low_end:
