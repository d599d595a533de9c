; Finds how much memory runs on from 1 MB, by the newest call that the BIOS knows, and opens A20 to reach it.

MEMORY_MAP          equ 0xE820
MEMORY_SIZES        equ 0xE801
EXTENDED_SIZE       equ 0x88
MAP_SIGNATURE       equ 0x534D4150
MAP_ENTRIES_MAX     equ 128
USABLE              equ 1
KILOBYTES_TO_16M    equ 15 * 1024

struc Region
    .start:         resq 1
    .length:        resq 1
    .type:          resd 1
endstruc

measure_memory:
    call ask_memory_map
    jnz .found
    call ask_memory_sizes
    jnz .found
    mov ah, EXTENDED_SIZE
    call system                 ; Its carry flag cannot be trusted.
    movzx eax, ax
.found:
    mov [report.upper_kilobytes], eax
    ret

; Each of these gives kilobytes in EAX, and sets the zero flag if it has no answer.
ask_memory_map:
    xor ebx, ebx
    mov esi, MEGABYTE           ; The end of what has been found.
.next:
    mov eax, MEMORY_MAP
    mov ecx, Region_size
    mov edx, MAP_SIGNATURE
    mov di, TRACK_BUFFER
    push esi
    call system
    pop esi
    jc .done
    cmp eax, MAP_SIGNATURE
    jne .done
    mov di, TRACK_BUFFER
    cmp dword [di + Region.type], USABLE
    jne .skip
    cmp dword [di + Region.start + 4], 0
    jne .skip
    mov eax, [di + Region.start]
    cmp eax, esi
    ja .skip
    add eax, [di + Region.length]
    cmp eax, esi
    jbe .skip
    mov esi, eax
.skip:
    dec byte [.entries_left]
    jz .done
    test ebx, ebx
    jnz .next
.done:
    lea eax, [esi - MEGABYTE]
    shr eax, 10
    ret
.entries_left: db MAP_ENTRIES_MAX

ask_memory_sizes:
    mov ax, MEMORY_SIZES
    xor cx, cx
    xor dx, dx
    call system
    jc .none
    jcxz .in_ax_bx              ; Some answer in AX and BX, some in CX and DX.
    mov ax, cx
    mov bx, dx
.in_ax_bx:
    movzx eax, ax
    cmp ax, KILOBYTES_TO_16M
    ja .none
    jb .done                    ; There is a hole below 16 MB, or nothing above it.
    movzx ebx, bx
    shl ebx, 6
    add eax, ebx
.done:
    test eax, eax
    ret
.none:
    xor eax, eax
    ret

system:
    stc
    int SYSTEM
    jmp after_bios

require_memory:
    push KERNEL_FILE >> 4
    pop fs
    mov eax, [fs:File.memory_end]
    add eax, 1023
    shr eax, 10
    mov ebx, [report.upper_kilobytes]
    add ebx, 1024
    cmp ebx, eax
    jb .too_little
    ret
.too_little:
    push bx
    push ax
    mov si, .message
    call print
    pop ax
    call print_number
    call print
    pop ax
    call print_number
    jmp fail
.message: db 13, 10, "Not enough memory: Phosphor needs ", 0, " KB, and this PC has ", 0, " KB.", 0

; Prints AX in decimal, and keeps SI.
print_number:
    push si
    mov si, .end
    mov bx, 10
.digit:
    xor dx, dx
    div bx
    add dl, "0"
    dec si
    mov [si], dl
    test ax, ax
    jnz .digit
    call print
    pop si
    ret
    db "65535"
.end: db 0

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
