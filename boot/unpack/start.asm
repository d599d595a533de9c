; KERNEL.BIN unpacks itself, since a floppy is far slower than any 486. The loader puts it at 1 MB and enters it as if it
; were the kernel. It moves out of the way, unpacks the real one there, and passes on EAX and EBX.
%include "boot/multiboot.inc"

extern inflate, unpacker_start, unpacker_end, inflate_memory
global start

MEGABYTE            equ 0x100000
CALL_OPCODE         equ 0xE8
OPERAND_BYTES       equ 4

; tools/pack_kernel.py puts this after the code.
struc Packed
    .bytes:         resd 1
    .deflated:
endstruc

section .start progbits alloc exec
header:
    times Header.entry db 0
    dd MEGABYTE + (start - header)

start:
    push eax
    push ebx
    cld
    mov esi, MEGABYTE
    mov edi, unpacker_start
    mov ecx, unpacker_end
    sub ecx, edi
    add ecx, [esi + ecx + Packed.bytes]
    shr ecx, 2
    add ecx, 2                  ; For Packed.bytes, and what the shift lost.
    rep movsd
    mov eax, .moved
    jmp eax
.moved:
    mov eax, unpacker_end + Packed.deflated
    mov edx, MEGABYTE
    mov ecx, inflate_memory
    call inflate

; To make the kernel pack better, each call's operand has had its own address added, so that all calls to one function
; look alike.
    mov al, CALL_OPCODE
    mov edi, MEGABYTE + Header_size
.next_call:
    mov ecx, [MEGABYTE + Header.calls_end]
    sub ecx, edi
    jbe .done
    repne scasb
    jne .done
    sub [edi], edi
    add edi, OPERAND_BYTES
    jmp .next_call
.done:
    pop ebx
    pop eax
    jmp [MEGABYTE + Header.entry]
