; KERNEL.BIN is one LZ4 block. That of 1.0.0 needs this; later ones are a single run of bytes, and unpack themselves.

LONG_LENGTH         equ 15
SHORTEST_MATCH      equ 4

; Unpacks the LZ4 block from ESI up to EBP, to EDI. Each sequence is a token, bytes to copy as they are, and
; then, unless it is the last, how far back to find the bytes to repeat.
unpack:
    lodsb
    mov bl, al
    shr al, 4
    call .length
    rep movsb
    cmp esi, ebp
    jae .done

    lodsw
    movzx edx, ax
    mov al, bl
    and al, 0x0F
    call .length
    add ecx, SHORTEST_MATCH
    push esi
    mov esi, edi
    sub esi, edx
    rep movsb
    pop esi
    jmp unpack

.length:                        ; From half a token in AL, to ECX.
    movzx eax, al
    mov ecx, eax
    cmp al, LONG_LENGTH
    jne .done
.longer:
    lodsb
    add ecx, eax
    cmp al, 0xFF
    je .longer
.done:
    ret
