// Written by tools/generate_keccak.py. Do not edit.
#include "kernels/keccak/assembly.h"

// One state in general registers.
BEGIN(keccak_x1)
    sub sp, sp, #112
    .cfi_def_cfa_offset 112
    stp x19, x20, [sp, #16]
    stp x21, x22, [sp, #32]
    stp x23, x24, [sp, #48]
    stp x25, x26, [sp, #64]
    stp x27, x28, [sp, #80]
    stp x29, x30, [sp, #96]
    .cfi_offset x19, -96
    .cfi_offset x20, -88
    .cfi_offset x21, -80
    .cfi_offset x22, -72
    .cfi_offset x23, -64
    .cfi_offset x24, -56
    .cfi_offset x25, -48
    .cfi_offset x26, -40
    .cfi_offset x27, -32
    .cfi_offset x28, -24
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    adrp x30, PAGE(keccak_x1_constants)
    add x30, x30, PAGE_OFFSET(keccak_x1_constants)
    mov x26, x0
1:
    str x26, [sp, #8]
    ldp x0, x1, [x26, #0]
    ldp x2, x3, [x26, #16]
    ldp x4, x5, [x26, #32]
    ldp x6, x7, [x26, #48]
    ldp x8, x9, [x26, #64]
    ldp x10, x11, [x26, #80]
    ldp x12, x13, [x26, #96]
    ldp x14, x15, [x26, #112]
    ldp x16, x17, [x26, #128]
    ldp x19, x20, [x26, #144]
    ldp x21, x22, [x26, #160]
    ldp x23, x24, [x26, #176]
    ldr x25, [x26, #192]
    ror x1, x1, #34
    ror x2, x2, #53
    ror x3, x3, #29
    ror x4, x4, #15
    ror x5, x5, #36
    ror x6, x6, #21
    ror x7, x7, #3
    ror x8, x8, #35
    ror x9, x9, #7
    ror x10, x10, #55
    ror x11, x11, #16
    ror x12, x12, #33
    ror x13, x13, #9
    ror x14, x14, #18
    ror x15, x15, #28
    ror x16, x16, #36
    ror x19, x19, #25
    ror x21, x21, #8
    ror x22, x22, #63
    ror x23, x23, #40
    ror x24, x24, #41
    ror x25, x25, #56
    .p2align 4
2:
    eor x29, x0, x5, ror #28
    eor x28, x1, x6, ror #13
    eor x29, x29, x10, ror #9
    eor x28, x28, x11, ror #18
    eor x29, x29, x15, ror #36
    eor x28, x28, x16, ror #62
    eor x27, x29, x21, ror #56
    eor x29, x2, x7, ror #50
    eor x28, x22, x28, ror #29
    eor x29, x29, x12, ror #20
    eor x29, x29, x17, ror #53
    eor x29, x29, x23, ror #13
    eor x26, x29, x27, ror #54
    eor x6, x26, x6, ror #33
    eor x16, x26, x16, ror #18
    eor x1, x26, x1, ror #20
    eor x11, x26, x11, ror #38
    eor x22, x26, x22, ror #55
    eor x26, x3, x8, ror #58
    eor x26, x13, x26, ror #44
    eor x26, x26, x19, ror #48
    eor x26, x26, x24, ror #32
    eor x27, x27, x26, ror #56
    eor x26, x26, x28, ror #11
    eor x12, x26, x12, ror #41
    eor x23, x26, x23, ror #34
    eor x7, x26, x7, ror #7
    eor x17, x26, x17, ror #10
    eor x2, x26, x2, ror #21
    eor x26, x9, x4, ror #56
    eor x26, x26, x14, ror #53
    eor x9, x27, x9, ror #58
    eor x4, x27, x4, ror #50
    eor x14, x27, x14, ror #47
    eor x26, x26, x20, ror #7
    eor x20, x27, x20, ror #1
    eor x26, x26, x25, ror #15
    eor x25, x27, x25, ror #9
    eor x29, x26, x29, ror #19
    eor x19, x29, x19, ror #47
    eor x27, x29, x3, ror #43
    eor x3, x29, x13, ror #63
    eor x24, x29, x24, ror #31
    eor x8, x29, x8, ror #37
    eor x29, x28, x26, ror #57
    eor x26, x29, x0
    eor x28, x29, x10, ror #9
    eor x13, x29, x21, ror #56
    eor x21, x29, x5, ror #28
    eor x0, x29, x15, ror #36
    bic x29, x6, x26, ror #34
    eor x15, x25, x29, ror #45
    bic x29, x26, x25, ror #49
    eor x5, x19, x29, ror #29
    bic x29, x25, x19, ror #50
    bic x25, x19, x12, ror #40
    ldr x19, [x30, #0]
    eor x29, x12, x29, ror #38
    eor x10, x6, x25, ror #5
    bic x25, x12, x6, ror #19
    eor x26, x26, x25, ror #11
    eor x25, x26, x19
    bic x26, x9, x27, ror #49
    eor x12, x23, x26, ror #50
    bic x26, x27, x23, ror #29
    bic x23, x23, x16, ror #36
    eor x26, x16, x26, ror #63
    eor x19, x28, x23, ror #60
    bic x23, x16, x28, ror #32
    bic x28, x28, x9, ror #46
    eor x6, x9, x23, ror #50
    eor x28, x27, x28, ror #33
    bic x27, x7, x1, ror #25
    bic x23, x1, x13, ror #37
    eor x27, x13, x27, ror #2
    eor x16, x20, x23, ror #18
    bic x23, x13, x20, ror #9
    bic x13, x4, x24, ror #28
    eor x9, x3, x23, ror #15
    bic x23, x20, x3, ror #40
    bic x20, x3, x7, ror #17
    eor x23, x7, x23, ror #7
    eor x3, x1, x20, ror #22
    bic x20, x21, x4, ror #8
    eor x1, x17, x13, ror #61
    eor x20, x24, x20, ror #28
    bic x24, x24, x17, ror #39
    bic x17, x17, x11, ror #25
    eor x24, x11, x24
    eor x13, x21, x17, ror #11
    bic x21, x11, x21, ror #28
    eor x4, x4, x21, ror #28
    bic x21, x8, x2, ror #55
    eor x7, x22, x21, ror #57
    bic x21, x2, x22, ror #16
    bic x22, x22, x0, ror #15
    eor x11, x0, x21, ror #33
    eor x22, x14, x22, ror #48
    bic x21, x0, x14, ror #1
    eor x0, x8, x21, ror #22
    bic x21, x14, x8, ror #41
    eor x2, x2, x21, ror #32
    eor x21, x25, x28, ror #28
    eor x21, x21, x3, ror #9
    eor x21, x21, x4, ror #36
    eor x8, x21, x2, ror #56
    eor x21, x29, x19, ror #50
    eor x21, x21, x9, ror #20
    eor x21, x21, x24, ror #53
    eor x17, x21, x22, ror #13
    eor x21, x10, x6, ror #13
    eor x21, x21, x23, ror #18
    eor x21, x21, x13, ror #62
    eor x14, x0, x21, ror #29
    eor x21, x17, x8, ror #54
    eor x6, x21, x6, ror #33
    eor x13, x21, x13, ror #18
    eor x10, x21, x10, ror #20
    eor x23, x21, x23, ror #38
    eor x21, x21, x0, ror #55
    eor x0, x5, x26, ror #58
    eor x0, x16, x0, ror #44
    eor x0, x0, x1, ror #48
    eor x0, x0, x11, ror #32
    eor x8, x8, x0, ror #56
    eor x0, x0, x14, ror #11
    eor x9, x0, x9, ror #41
    eor x22, x0, x22, ror #34
    eor x19, x0, x19, ror #7
    eor x24, x0, x24, ror #10
    eor x29, x0, x29, ror #21
    eor x0, x12, x15, ror #56
    eor x0, x0, x27, ror #53
    eor x12, x8, x12, ror #58
    eor x15, x8, x15, ror #50
    eor x27, x8, x27, ror #47
    eor x0, x0, x20, ror #7
    eor x20, x8, x20, ror #1
    eor x0, x0, x7, ror #15
    eor x7, x8, x7, ror #9
    eor x8, x0, x17, ror #19
    eor x0, x14, x0, ror #57
    eor x1, x8, x1, ror #47
    eor x5, x8, x5, ror #43
    eor x17, x8, x16, ror #63
    eor x16, x8, x11, ror #31
    eor x26, x8, x26, ror #37
    eor x8, x0, x25
    eor x14, x0, x3, ror #9
    eor x11, x0, x2, ror #56
    eor x25, x0, x28, ror #28
    eor x28, x0, x4, ror #36
    bic x4, x6, x8, ror #34
    bic x3, x8, x7, ror #49
    eor x4, x7, x4, ror #45
    eor x3, x1, x3, ror #29
    bic x7, x7, x1, ror #50
    ldr x0, [x30, #8]
    eor x2, x9, x7, ror #38
    bic x7, x1, x9, ror #40
    bic x9, x9, x6, ror #19
    eor x1, x6, x7, ror #5
    eor x9, x8, x9, ror #11
    bic x8, x5, x22, ror #29
    eor x8, x13, x8, ror #63
    eor x0, x9, x0
    bic x9, x12, x5, ror #49
    eor x9, x22, x9, ror #50
    bic x22, x22, x13, ror #36
    eor x7, x14, x22, ror #60
    bic x22, x13, x14, ror #32
    eor x6, x12, x22, ror #50
    bic x22, x14, x12, ror #46
    eor x5, x5, x22, ror #33
    bic x22, x19, x10, ror #25
    eor x14, x11, x22, ror #2
    bic x22, x10, x11, ror #37
    eor x13, x20, x22, ror #18
    bic x22, x11, x20, ror #9
    eor x12, x17, x22, ror #15
    bic x22, x20, x17, ror #40
    eor x11, x19, x22, ror #7
    bic x22, x17, x19, ror #17
    eor x10, x10, x22, ror #22
    bic x22, x25, x15, ror #8
    eor x20, x16, x22, ror #28
    bic x22, x15, x16, ror #28
    eor x19, x24, x22, ror #61
    bic x22, x16, x24, ror #39
    bic x24, x24, x23, ror #25
    eor x17, x23, x22
    eor x16, x25, x24, ror #11
    bic x25, x23, x25, ror #28
    bic x24, x29, x21, ror #16
    bic x23, x21, x28, ror #15
    eor x15, x15, x25, ror #28
    bic x25, x26, x29, ror #55
    eor x24, x28, x24, ror #33
    eor x23, x27, x23, ror #48
    bic x28, x28, x27, ror #1
    eor x25, x21, x25, ror #57
    eor x22, x26, x28, ror #22
    bic x28, x27, x26, ror #41
    eor x21, x29, x28, ror #32
    ldr x26, [x30, #16]!
    cbnz x26, 2b
    ldr x26, [sp, #8]
    ror x1, x1, #30
    ror x2, x2, #11
    ror x3, x3, #35
    ror x4, x4, #49
    ror x5, x5, #28
    ror x6, x6, #43
    ror x7, x7, #61
    ror x8, x8, #29
    ror x9, x9, #57
    ror x10, x10, #9
    ror x11, x11, #48
    ror x12, x12, #31
    ror x13, x13, #55
    ror x14, x14, #46
    ror x15, x15, #36
    ror x16, x16, #28
    ror x19, x19, #39
    ror x21, x21, #56
    ror x22, x22, #1
    ror x23, x23, #24
    ror x24, x24, #23
    ror x25, x25, #8
    stp x0, x1, [x26, #0]
    stp x2, x3, [x26, #16]
    stp x4, x5, [x26, #32]
    stp x6, x7, [x26, #48]
    stp x8, x9, [x26, #64]
    stp x10, x11, [x26, #80]
    stp x12, x13, [x26, #96]
    stp x14, x15, [x26, #112]
    stp x16, x17, [x26, #128]
    stp x19, x20, [x26, #144]
    stp x21, x22, [x26, #160]
    stp x23, x24, [x26, #176]
    str x25, [x26, #192]
    ldp x19, x20, [sp, #16]
    ldp x21, x22, [sp, #32]
    ldp x23, x24, [sp, #48]
    ldp x25, x26, [sp, #64]
    ldp x27, x28, [sp, #80]
    ldp x29, x30, [sp, #96]
    add sp, sp, #112
    .cfi_def_cfa_offset 0
    ret
END(keccak_x1)

read_only
LOCAL(keccak_x1_constants):
    .quad 0x1, 0x8082
    .quad 0x800000000000808a, 0x8000000080008000
    .quad 0x808b, 0x80000001
    .quad 0x8000000080008081, 0x8000000000008009
    .quad 0x8a, 0x88
    .quad 0x80008009, 0x8000000a
    .quad 0x8000808b, 0x800000000000008b
    .quad 0x8000000000008089, 0x8000000000008003
    .quad 0x8000000000008002, 0x8000000000000080
    .quad 0x800a, 0x800000008000000a
    .quad 0x8000000080008081, 0x8000000000008080
    .quad 0x80000001, 0x8000000080008008
    .quad 0x0, 0x0
    .quad 0x0, 0x0
