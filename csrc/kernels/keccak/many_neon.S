// Written by tools/generate_keccak.py. Do not edit.
#include "kernels/keccak/assembly.h"

#if defined(BACKEND_NEON)

// Two states in vectors beside one scalar.
BEGIN(keccak_x3)
    sub sp, sp, #176
    .cfi_def_cfa_offset 176
    stp x19, x20, [sp, #16]
    stp x21, x22, [sp, #32]
    stp x23, x24, [sp, #48]
    stp x25, x26, [sp, #64]
    stp x27, x28, [sp, #80]
    stp x29, x30, [sp, #96]
    stp d8, d9, [sp, #112]
    stp d10, d11, [sp, #128]
    stp d12, d13, [sp, #144]
    stp d14, d15, [sp, #160]
    .cfi_offset x19, -160
    .cfi_offset x20, -152
    .cfi_offset x21, -144
    .cfi_offset x22, -136
    .cfi_offset x23, -128
    .cfi_offset x24, -120
    .cfi_offset x25, -112
    .cfi_offset x26, -104
    .cfi_offset x27, -96
    .cfi_offset x28, -88
    .cfi_offset x29, -80
    .cfi_offset x30, -72
    .cfi_offset d8, -64
    .cfi_offset d9, -56
    .cfi_offset d10, -48
    .cfi_offset d11, -40
    .cfi_offset d12, -32
    .cfi_offset d13, -24
    .cfi_offset d14, -16
    .cfi_offset d15, -8
    adrp x30, PAGE(keccak_x3_constants)
    add x30, x30, PAGE_OFFSET(keccak_x3_constants)
    str x0, [sp]
    ldp x26, x27, [x0]
    ldp q25, q26, [x26, #0]
    ldp q27, q28, [x27, #0]
    zip1 v0.2d, v25.2d, v27.2d
    zip2 v1.2d, v25.2d, v27.2d
    zip1 v2.2d, v26.2d, v28.2d
    zip2 v3.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #32]
    ldp q27, q28, [x27, #32]
    zip1 v4.2d, v25.2d, v27.2d
    zip2 v5.2d, v25.2d, v27.2d
    zip1 v6.2d, v26.2d, v28.2d
    zip2 v7.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #64]
    ldp q27, q28, [x27, #64]
    zip1 v8.2d, v25.2d, v27.2d
    zip2 v9.2d, v25.2d, v27.2d
    zip1 v10.2d, v26.2d, v28.2d
    zip2 v11.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #96]
    ldp q27, q28, [x27, #96]
    zip1 v12.2d, v25.2d, v27.2d
    zip2 v13.2d, v25.2d, v27.2d
    zip1 v14.2d, v26.2d, v28.2d
    zip2 v15.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #128]
    ldp q27, q28, [x27, #128]
    zip1 v16.2d, v25.2d, v27.2d
    zip2 v17.2d, v25.2d, v27.2d
    zip1 v18.2d, v26.2d, v28.2d
    zip2 v19.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #160]
    ldp q27, q28, [x27, #160]
    zip1 v20.2d, v25.2d, v27.2d
    zip2 v21.2d, v25.2d, v27.2d
    zip1 v22.2d, v26.2d, v28.2d
    zip2 v23.2d, v26.2d, v28.2d
    ldr d25, [x26, #192]
    ldr d26, [x27, #192]
    zip1 v24.2d, v25.2d, v26.2d
    ldr x26, [x0, #16]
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
    eor v31.16b, v0.16b, v5.16b
    eor v30.16b, v1.16b, v6.16b
    eor x29, x29, x10, ror #9
    eor v31.16b, v31.16b, v10.16b
    eor x29, x29, x15, ror #36
    eor v30.16b, v30.16b, v11.16b
    eor x27, x29, x21, ror #56
    eor x29, x2, x7, ror #50
    eor x28, x1, x6, ror #13
    eor v31.16b, v31.16b, v15.16b
    eor v30.16b, v30.16b, v16.16b
    eor x29, x29, x12, ror #20
    eor x28, x28, x11, ror #18
    eor x29, x29, x17, ror #53
    eor x28, x28, x16, ror #62
    eor v31.16b, v31.16b, v20.16b
    eor v29.16b, v30.16b, v21.16b
    eor x29, x29, x23, ror #13
    eor x28, x22, x28, ror #29
    eor v30.16b, v2.16b, v7.16b
    eor x26, x29, x27, ror #54
    add v26.2d, v29.2d, v29.2d
    eor x6, x26, x6, ror #33
    eor x16, x26, x16, ror #18
    eor v30.16b, v30.16b, v12.16b
    eor x1, x26, x1, ror #20
    sri v26.2d, v29.2d, #63
    eor x11, x26, x11, ror #38
    eor v30.16b, v30.16b, v17.16b
    eor x22, x26, x22, ror #55
    eor v27.16b, v30.16b, v22.16b
    eor v30.16b, v3.16b, v8.16b
    eor x26, x3, x8, ror #58
    eor v30.16b, v30.16b, v13.16b
    eor x26, x13, x26, ror #44
    eor v30.16b, v30.16b, v18.16b
    eor x26, x26, x19, ror #48
    eor v28.16b, v30.16b, v23.16b
    eor v30.16b, v4.16b, v9.16b
    eor x26, x26, x24, ror #32
    eor v30.16b, v30.16b, v14.16b
    add v25.2d, v28.2d, v28.2d
    eor x27, x27, x26, ror #56
    eor v30.16b, v30.16b, v19.16b
    sri v25.2d, v28.2d, #63
    eor x26, x26, x28, ror #11
    eor v30.16b, v30.16b, v24.16b
    eor v29.16b, v29.16b, v25.16b
    eor x12, x26, x12, ror #41
    add v25.2d, v31.2d, v31.2d
    eor x23, x26, x23, ror #34
    eor v26.16b, v30.16b, v26.16b
    eor x7, x26, x7, ror #7
    sri v25.2d, v31.2d, #63
    eor x17, x26, x17, ror #10
    eor v25.16b, v28.16b, v25.16b
    add v28.2d, v27.2d, v27.2d
    eor x2, x26, x2, ror #21
    sri v28.2d, v27.2d, #63
    eor x26, x9, x4, ror #56
    eor v31.16b, v31.16b, v28.16b
    add v28.2d, v30.2d, v30.2d
    eor x26, x26, x14, ror #53
    sri v28.2d, v30.2d, #63
    eor v30.16b, v0.16b, v26.16b
    eor x26, x26, x20, ror #7
    eor v27.16b, v27.16b, v28.16b
    eor v28.16b, v6.16b, v31.16b
    eor x26, x26, x25, ror #15
    eor v9.16b, v9.16b, v25.16b
    shl v0.2d, v28.2d, #44
    eor x25, x27, x25, ror #9
    eor x9, x27, x9, ror #58
    sri v0.2d, v28.2d, #20
    eor v28.16b, v12.16b, v29.16b
    eor x20, x27, x20, ror #1
    shl v6.2d, v28.2d, #43
    eor x4, x27, x4, ror #50
    sri v6.2d, v28.2d, #21
    eor v28.16b, v18.16b, v27.16b
    eor x14, x27, x14, ror #47
    shl v18.2d, v28.2d, #21
    eor x29, x26, x29, ror #19
    sri v18.2d, v28.2d, #43
    eor v28.16b, v24.16b, v25.16b
    eor v22.16b, v22.16b, v29.16b
    eor x19, x29, x19, ror #47
    shl v12.2d, v28.2d, #14
    eor x27, x29, x3, ror #43
    sri v12.2d, v28.2d, #50
    eor v28.16b, v3.16b, v27.16b
    shl v3.2d, v22.2d, #61
    eor x3, x29, x13, ror #63
    shl v24.2d, v28.2d, #28
    eor x24, x29, x24, ror #31
    sri v3.2d, v22.2d, #3
    eor v22.16b, v1.16b, v31.16b
    eor x8, x29, x8, ror #37
    sri v24.2d, v28.2d, #36
    eor x29, x28, x26, ror #57
    shl v28.2d, v9.2d, #20
    eor x26, x29, x0
    sri v28.2d, v9.2d, #44
    eor v9.16b, v10.16b, v26.16b
    eor x28, x29, x10, ror #9
    shl v10.2d, v9.2d, #3
    eor x13, x29, x21, ror #56
    eor v20.16b, v20.16b, v26.16b
    sri v10.2d, v9.2d, #61
    eor v9.16b, v16.16b, v31.16b
    eor x21, x29, x5, ror #28
    eor x0, x29, x15, ror #36
    shl v16.2d, v9.2d, #45
    bic x29, x6, x26, ror #34
    sri v16.2d, v9.2d, #19
    add v9.2d, v22.2d, v22.2d
    eor x15, x25, x29, ror #45
    sri v9.2d, v22.2d, #63
    eor v22.16b, v7.16b, v29.16b
    bic x29, x26, x25, ror #49
    shl v7.2d, v22.2d, #6
    eor x5, x19, x29, ror #29
    sri v7.2d, v22.2d, #58
    eor v22.16b, v13.16b, v27.16b
    bic v13.16b, v30.16b, v12.16b
    bic x29, x25, x19, ror #50
    shl v1.2d, v22.2d, #25
    eor x29, x12, x29, ror #38
    eor v13.16b, v18.16b, v13.16b
    bic x25, x19, x12, ror #40
    sri v1.2d, v22.2d, #39
    eor v22.16b, v19.16b, v25.16b
    eor x10, x6, x25, ror #5
    shl v19.2d, v22.2d, #8
    bic x25, x12, x6, ror #19
    sri v19.2d, v22.2d, #56
    shl v22.2d, v20.2d, #18
    eor x26, x26, x25, ror #11
    sri v22.2d, v20.2d, #46
    bic v20.16b, v0.16b, v30.16b
    ldr x19, [x30, #0]
    eor v20.16b, v12.16b, v20.16b
    bic v12.16b, v12.16b, v18.16b
    bic v18.16b, v18.16b, v6.16b
    eor v11.16b, v11.16b, v31.16b
    eor v12.16b, v6.16b, v12.16b
    bic v6.16b, v6.16b, v0.16b
    eor v18.16b, v0.16b, v18.16b
    eor x25, x26, x19
    bic x26, x9, x27, ror #49
    eor v17.16b, v17.16b, v29.16b
    eor v30.16b, v30.16b, v6.16b
    ldr q6, [x30, #16]
    eor x12, x23, x26, ror #50
    bic x26, x27, x23, ror #29
    eor x26, x16, x26, ror #63
    eor v23.16b, v23.16b, v27.16b
    bic x23, x23, x16, ror #36
    eor x19, x28, x23, ror #60
    bic x23, x16, x28, ror #32
    eor v0.16b, v30.16b, v6.16b
    eor v6.16b, v4.16b, v25.16b
    shl v4.2d, v11.2d, #10
    eor x6, x9, x23, ror #50
    shl v30.2d, v6.2d, #27
    bic x28, x28, x9, ror #46
    sri v4.2d, v11.2d, #54
    bic v11.16b, v24.16b, v3.16b
    sri v30.2d, v6.2d, #37
    eor v6.16b, v5.16b, v26.16b
    eor x28, x27, x28, ror #33
    eor v11.16b, v16.16b, v11.16b
    bic x27, x7, x1, ror #25
    shl v5.2d, v6.2d, #36
    eor x27, x13, x27, ror #2
    eor v29.16b, v2.16b, v29.16b
    bic x23, x1, x13, ror #37
    sri v5.2d, v6.2d, #28
    eor x16, x20, x23, ror #18
    shl v6.2d, v17.2d, #15
    bic x23, x13, x20, ror #9
    sri v6.2d, v17.2d, #49
    shl v17.2d, v23.2d, #56
    eor x9, x3, x23, ror #15
    sri v17.2d, v23.2d, #8
    bic v23.16b, v28.16b, v24.16b
    bic x23, x20, x3, ror #40
    eor v23.16b, v3.16b, v23.16b
    bic v3.16b, v3.16b, v16.16b
    eor x23, x7, x23, ror #7
    bic v16.16b, v16.16b, v10.16b
    eor v26.16b, v15.16b, v26.16b
    bic x20, x3, x7, ror #17
    eor v3.16b, v10.16b, v3.16b
    eor v31.16b, v21.16b, v31.16b
    eor x3, x1, x20, ror #22
    eor v16.16b, v28.16b, v16.16b
    bic v28.16b, v10.16b, v28.16b
    bic x20, x21, x4, ror #8
    shl v10.2d, v29.2d, #62
    eor x20, x24, x20, ror #28
    eor v28.16b, v24.16b, v28.16b
    eor v24.16b, v8.16b, v27.16b
    bic x13, x4, x24, ror #28
    sri v10.2d, v29.2d, #2
    eor x1, x17, x13, ror #61
    shl v29.2d, v24.2d, #55
    bic x24, x24, x17, ror #39
    eor x24, x11, x24
    sri v29.2d, v24.2d, #9
    eor v24.16b, v14.16b, v25.16b
    shl v14.2d, v26.2d, #41
    bic x17, x17, x11, ror #25
    shl v25.2d, v24.2d, #39
    eor x13, x21, x17, ror #11
    sri v14.2d, v26.2d, #23
    bic v26.16b, v9.16b, v22.16b
    sri v25.2d, v24.2d, #25
    bic x21, x11, x21, ror #28
    shl v24.2d, v31.2d, #2
    eor v15.16b, v19.16b, v26.16b
    eor x4, x4, x21, ror #28
    bic v26.16b, v22.16b, v19.16b
    bic x21, x8, x2, ror #55
    sri v24.2d, v31.2d, #62
    bic v31.16b, v7.16b, v9.16b
    eor x7, x22, x21, ror #57
    eor v26.16b, v1.16b, v26.16b
    bic x21, x2, x22, ror #16
    eor v31.16b, v22.16b, v31.16b
    bic v22.16b, v19.16b, v1.16b
    eor x11, x0, x21, ror #33
    bic x22, x22, x0, ror #15
    eor v8.16b, v7.16b, v22.16b
    bic v22.16b, v1.16b, v7.16b
    eor x22, x14, x22, ror #48
    eor v7.16b, v9.16b, v22.16b
    bic v22.16b, v5.16b, v30.16b
    bic x21, x0, x14, ror #1
    eor x0, x8, x21, ror #22
    eor v19.16b, v17.16b, v22.16b
    bic v22.16b, v30.16b, v17.16b
    bic x21, x14, x8, ror #41
    eor v1.16b, v6.16b, v22.16b
    bic v22.16b, v17.16b, v6.16b
    eor x2, x2, x21, ror #32
    eor v9.16b, v4.16b, v22.16b
    bic v22.16b, v6.16b, v4.16b
    eor x21, x25, x28, ror #28
    eor x21, x21, x3, ror #9
    eor v6.16b, v5.16b, v22.16b
    bic v22.16b, v4.16b, v5.16b
    eor x21, x21, x4, ror #36
    eor v30.16b, v30.16b, v22.16b
    bic v22.16b, v29.16b, v10.16b
    eor x8, x21, x2, ror #56
    eor v5.16b, v24.16b, v22.16b
    bic v22.16b, v10.16b, v24.16b
    bic v24.16b, v24.16b, v14.16b
    eor x21, x29, x19, ror #50
    eor v17.16b, v14.16b, v22.16b
    bic v22.16b, v14.16b, v25.16b
    eor x21, x21, x9, ror #20
    eor v24.16b, v25.16b, v24.16b
    eor x21, x21, x24, ror #53
    eor v21.16b, v29.16b, v22.16b
    bic v29.16b, v25.16b, v29.16b
    eor x17, x21, x22, ror #13
    eor x21, x10, x6, ror #13
    eor v4.16b, v10.16b, v29.16b
    eor v29.16b, v0.16b, v28.16b
    eor x21, x21, x23, ror #18
    eor v29.16b, v29.16b, v7.16b
    eor x21, x21, x13, ror #62
    eor v29.16b, v29.16b, v30.16b
    eor x14, x0, x21, ror #29
    eor v2.16b, v29.16b, v4.16b
    eor v29.16b, v18.16b, v16.16b
    eor x21, x17, x8, ror #54
    eor v29.16b, v29.16b, v8.16b
    eor x6, x21, x6, ror #33
    eor v29.16b, v29.16b, v6.16b
    eor x13, x21, x13, ror #18
    eor v10.16b, v29.16b, v21.16b
    eor v29.16b, v12.16b, v3.16b
    eor x10, x21, x10, ror #20
    eor v29.16b, v29.16b, v26.16b
    eor v29.16b, v29.16b, v9.16b
    eor x23, x21, x23, ror #38
    eor v22.16b, v29.16b, v24.16b
    eor v29.16b, v13.16b, v11.16b
    eor x21, x21, x0, ror #55
    eor v29.16b, v29.16b, v15.16b
    eor x0, x5, x26, ror #58
    eor v29.16b, v29.16b, v1.16b
    eor x0, x16, x0, ror #44
    eor v25.16b, v29.16b, v17.16b
    eor v29.16b, v20.16b, v23.16b
    eor x0, x0, x1, ror #48
    eor v29.16b, v29.16b, v31.16b
    eor x0, x0, x11, ror #32
    eor v29.16b, v29.16b, v19.16b
    eor v27.16b, v29.16b, v5.16b
    add v29.2d, v10.2d, v10.2d
    eor x8, x8, x0, ror #56
    sri v29.2d, v10.2d, #63
    eor x0, x0, x14, ror #11
    eor v14.16b, v27.16b, v29.16b
    add v29.2d, v25.2d, v25.2d
    eor x9, x0, x9, ror #41
    sri v29.2d, v25.2d, #63
    eor v0.16b, v0.16b, v14.16b
    eor x22, x0, x22, ror #34
    eor v29.16b, v10.16b, v29.16b
    add v10.2d, v2.2d, v2.2d
    eor x19, x0, x19, ror #7
    eor x24, x0, x24, ror #10
    sri v10.2d, v2.2d, #63
    eor v26.16b, v26.16b, v29.16b
    eor x29, x0, x29, ror #21
    eor v25.16b, v25.16b, v10.16b
    add v10.2d, v22.2d, v22.2d
    eor x0, x12, x15, ror #56
    sri v10.2d, v22.2d, #63
    eor x0, x0, x27, ror #53
    eor v10.16b, v2.16b, v10.16b
    add v2.2d, v27.2d, v27.2d
    eor x0, x0, x20, ror #7
    sri v2.2d, v27.2d, #63
    eor x0, x0, x7, ror #15
    eor v27.16b, v22.16b, v2.16b
    eor v22.16b, v16.16b, v10.16b
    eor v23.16b, v23.16b, v25.16b
    eor x7, x8, x7, ror #9
    shl v16.2d, v22.2d, #44
    eor x12, x8, x12, ror #58
    eor x20, x8, x20, ror #1
    sri v16.2d, v22.2d, #20
    shl v22.2d, v26.2d, #43
    eor x15, x8, x15, ror #50
    sri v22.2d, v26.2d, #21
    eor v26.16b, v1.16b, v27.16b
    eor x27, x8, x27, ror #47
    shl v1.2d, v26.2d, #21
    eor x8, x0, x17, ror #19
    sri v1.2d, v26.2d, #43
    eor v26.16b, v5.16b, v25.16b
    eor v24.16b, v24.16b, v29.16b
    eor x1, x8, x1, ror #47
    shl v2.2d, v26.2d, #14
    eor x5, x8, x5, ror #43
    sri v2.2d, v26.2d, #50
    eor v26.16b, v13.16b, v27.16b
    eor x17, x8, x16, ror #63
    shl v13.2d, v26.2d, #28
    eor x16, x8, x11, ror #31
    sri v13.2d, v26.2d, #36
    shl v26.2d, v23.2d, #20
    eor x26, x8, x26, ror #37
    sri v26.2d, v23.2d, #44
    eor v23.16b, v7.16b, v14.16b
    shl v7.2d, v24.2d, #61
    eor x0, x14, x0, ror #57
    shl v5.2d, v23.2d, #3
    eor x8, x0, x25
    sri v7.2d, v24.2d, #3
    eor v24.16b, v18.16b, v10.16b
    eor x14, x0, x3, ror #9
    sri v5.2d, v23.2d, #61
    eor v23.16b, v6.16b, v10.16b
    eor x11, x0, x2, ror #56
    eor v4.16b, v4.16b, v14.16b
    eor x25, x0, x28, ror #28
    shl v6.2d, v23.2d, #45
    eor x28, x0, x4, ror #36
    bic x4, x6, x8, ror #34
    sri v6.2d, v23.2d, #19
    add v23.2d, v24.2d, v24.2d
    eor x4, x7, x4, ror #45
    sri v23.2d, v24.2d, #63
    eor v24.16b, v3.16b, v29.16b
    bic v3.16b, v0.16b, v2.16b
    bic x3, x8, x7, ror #49
    shl v18.2d, v24.2d, #6
    eor x3, x1, x3, ror #29
    eor v3.16b, v1.16b, v3.16b
    bic x7, x7, x1, ror #50
    sri v18.2d, v24.2d, #58
    eor v24.16b, v15.16b, v27.16b
    eor x2, x9, x7, ror #38
    shl v15.2d, v24.2d, #25
    bic x7, x1, x9, ror #40
    sri v15.2d, v24.2d, #39
    eor v24.16b, v19.16b, v25.16b
    eor x1, x6, x7, ror #5
    eor v20.16b, v20.16b, v25.16b
    shl v19.2d, v24.2d, #8
    bic x9, x9, x6, ror #19
    eor x9, x8, x9, ror #11
    sri v19.2d, v24.2d, #56
    eor v28.16b, v28.16b, v14.16b
    shl v24.2d, v4.2d, #18
    ldr x0, [x30, #8]
    sri v24.2d, v4.2d, #46
    bic v4.16b, v16.16b, v0.16b
    eor v4.16b, v2.16b, v4.16b
    bic v2.16b, v2.16b, v1.16b
    eor x0, x9, x0
    bic v1.16b, v1.16b, v22.16b
    bic x9, x12, x5, ror #49
    eor v2.16b, v22.16b, v2.16b
    bic v22.16b, v22.16b, v16.16b
    eor x9, x22, x9, ror #50
    eor v1.16b, v16.16b, v1.16b
    eor v16.16b, v8.16b, v10.16b
    bic x8, x5, x22, ror #29
    eor v22.16b, v0.16b, v22.16b
    ldr q0, [x30, #32]
    eor v9.16b, v9.16b, v29.16b
    eor x8, x13, x8, ror #63
    bic x22, x22, x13, ror #36
    eor x7, x14, x22, ror #60
    bic x22, x13, x14, ror #32
    bic v8.16b, v13.16b, v7.16b
    eor v0.16b, v22.16b, v0.16b
    shl v22.2d, v20.2d, #27
    eor x6, x12, x22, ror #50
    eor v8.16b, v6.16b, v8.16b
    bic x22, x14, x12, ror #46
    sri v22.2d, v20.2d, #37
    eor x5, x5, x22, ror #33
    shl v20.2d, v28.2d, #36
    bic x22, x19, x10, ror #25
    sri v20.2d, v28.2d, #28
    shl v28.2d, v16.2d, #10
    eor x14, x11, x22, ror #2
    sri v28.2d, v16.2d, #54
    shl v16.2d, v9.2d, #15
    bic x22, x10, x11, ror #37
    eor x13, x20, x22, ror #18
    sri v16.2d, v9.2d, #49
    eor v9.16b, v17.16b, v27.16b
    bic x22, x11, x20, ror #9
    shl v17.2d, v9.2d, #56
    eor x12, x17, x22, ror #15
    sri v17.2d, v9.2d, #8
    bic v9.16b, v26.16b, v13.16b
    eor v25.16b, v31.16b, v25.16b
    bic x22, x20, x17, ror #40
    eor v9.16b, v7.16b, v9.16b
    bic v7.16b, v7.16b, v6.16b
    eor x11, x19, x22, ror #7
    bic v6.16b, v6.16b, v5.16b
    shl v31.2d, v25.2d, #39
    bic x22, x17, x19, ror #17
    eor v7.16b, v5.16b, v7.16b
    eor v30.16b, v30.16b, v14.16b
    eor x10, x10, x22, ror #22
    eor v6.16b, v26.16b, v6.16b
    bic v26.16b, v5.16b, v26.16b
    bic x22, x25, x15, ror #8
    sri v31.2d, v25.2d, #25
    eor v14.16b, v21.16b, v10.16b
    eor x20, x16, x22, ror #28
    eor v5.16b, v13.16b, v26.16b
    eor v26.16b, v12.16b, v29.16b
    bic x22, x15, x16, ror #28
    eor v13.16b, v11.16b, v27.16b
    shl v25.2d, v30.2d, #41
    eor x19, x24, x22, ror #61
    bic x22, x16, x24, ror #39
    shl v29.2d, v26.2d, #62
    eor x17, x23, x22
    shl v27.2d, v13.2d, #55
    bic x24, x24, x23, ror #25
    sri v29.2d, v26.2d, #2
    eor x16, x25, x24, ror #11
    sri v27.2d, v13.2d, #9
    bic v13.16b, v23.16b, v24.16b
    sri v25.2d, v30.2d, #23
    bic x25, x23, x25, ror #28
    shl v30.2d, v14.2d, #2
    eor v13.16b, v19.16b, v13.16b
    eor x15, x15, x25, ror #28
    bic x25, x26, x29, ror #55
    sri v30.2d, v14.2d, #62
    bic v14.16b, v18.16b, v23.16b
    eor x25, x21, x25, ror #57
    bic x24, x29, x21, ror #16
    eor v14.16b, v24.16b, v14.16b
    bic v24.16b, v24.16b, v19.16b
    eor x24, x28, x24, ror #33
    eor v12.16b, v15.16b, v24.16b
    bic v24.16b, v19.16b, v15.16b
    bic x23, x21, x28, ror #15
    eor v11.16b, v18.16b, v24.16b
    bic v24.16b, v15.16b, v18.16b
    eor x23, x27, x23, ror #48
    eor v10.16b, v23.16b, v24.16b
    bic v24.16b, v20.16b, v22.16b
    bic x28, x28, x27, ror #1
    eor x22, x26, x28, ror #22
    eor v19.16b, v17.16b, v24.16b
    bic v24.16b, v22.16b, v17.16b
    bic x28, x27, x26, ror #41
    eor v18.16b, v16.16b, v24.16b
    bic v24.16b, v17.16b, v16.16b
    eor x21, x29, x28, ror #32
    eor v17.16b, v28.16b, v24.16b
    bic v24.16b, v16.16b, v28.16b
    bic v28.16b, v28.16b, v20.16b
    eor v16.16b, v20.16b, v24.16b
    eor v15.16b, v22.16b, v28.16b
    bic v28.16b, v27.16b, v29.16b
    eor v24.16b, v30.16b, v28.16b
    bic v28.16b, v29.16b, v30.16b
    bic v30.16b, v30.16b, v25.16b
    eor v23.16b, v25.16b, v28.16b
    eor v22.16b, v31.16b, v30.16b
    bic v30.16b, v25.16b, v31.16b
    bic v31.16b, v31.16b, v27.16b
    eor v21.16b, v27.16b, v30.16b
    eor v20.16b, v29.16b, v31.16b
    ldr x26, [x30, #48]!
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
    ldr x0, [sp]
    ldp x26, x27, [x0]
    zip1 v25.2d, v0.2d, v1.2d
    zip1 v26.2d, v2.2d, v3.2d
    stp q25, q26, [x26, #0]
    zip2 v25.2d, v0.2d, v1.2d
    zip2 v26.2d, v2.2d, v3.2d
    stp q25, q26, [x27, #0]
    zip1 v25.2d, v4.2d, v5.2d
    zip1 v26.2d, v6.2d, v7.2d
    stp q25, q26, [x26, #32]
    zip2 v25.2d, v4.2d, v5.2d
    zip2 v26.2d, v6.2d, v7.2d
    stp q25, q26, [x27, #32]
    zip1 v25.2d, v8.2d, v9.2d
    zip1 v26.2d, v10.2d, v11.2d
    stp q25, q26, [x26, #64]
    zip2 v25.2d, v8.2d, v9.2d
    zip2 v26.2d, v10.2d, v11.2d
    stp q25, q26, [x27, #64]
    zip1 v25.2d, v12.2d, v13.2d
    zip1 v26.2d, v14.2d, v15.2d
    stp q25, q26, [x26, #96]
    zip2 v25.2d, v12.2d, v13.2d
    zip2 v26.2d, v14.2d, v15.2d
    stp q25, q26, [x27, #96]
    zip1 v25.2d, v16.2d, v17.2d
    zip1 v26.2d, v18.2d, v19.2d
    stp q25, q26, [x26, #128]
    zip2 v25.2d, v16.2d, v17.2d
    zip2 v26.2d, v18.2d, v19.2d
    stp q25, q26, [x27, #128]
    zip1 v25.2d, v20.2d, v21.2d
    zip1 v26.2d, v22.2d, v23.2d
    stp q25, q26, [x26, #160]
    zip2 v25.2d, v20.2d, v21.2d
    zip2 v26.2d, v22.2d, v23.2d
    stp q25, q26, [x27, #160]
    zip2 v25.2d, v24.2d, v24.2d
    str d24, [x26, #192]
    str d25, [x27, #192]
    ldp x19, x20, [sp, #16]
    ldp x21, x22, [sp, #32]
    ldp x23, x24, [sp, #48]
    ldp x25, x26, [sp, #64]
    ldp x27, x28, [sp, #80]
    ldp x29, x30, [sp, #96]
    ldp d8, d9, [sp, #112]
    ldp d10, d11, [sp, #128]
    ldp d12, d13, [sp, #144]
    ldp d14, d15, [sp, #160]
    add sp, sp, #176
    .cfi_def_cfa_offset 0
    ret
END(keccak_x3)

read_only
LOCAL(keccak_x3_constants):
    .quad 0x1, 0x8082, 0x1, 0x1, 0x8082, 0x8082
    .quad 0x800000000000808a, 0x8000000080008000, 0x800000000000808a, 0x800000000000808a, 0x8000000080008000, 0x8000000080008000
    .quad 0x808b, 0x80000001, 0x808b, 0x808b, 0x80000001, 0x80000001
    .quad 0x8000000080008081, 0x8000000000008009, 0x8000000080008081, 0x8000000080008081, 0x8000000000008009, 0x8000000000008009
    .quad 0x8a, 0x88, 0x8a, 0x8a, 0x88, 0x88
    .quad 0x80008009, 0x8000000a, 0x80008009, 0x80008009, 0x8000000a, 0x8000000a
    .quad 0x8000808b, 0x800000000000008b, 0x8000808b, 0x8000808b, 0x800000000000008b, 0x800000000000008b
    .quad 0x8000000000008089, 0x8000000000008003, 0x8000000000008089, 0x8000000000008089, 0x8000000000008003, 0x8000000000008003
    .quad 0x8000000000008002, 0x8000000000000080, 0x8000000000008002, 0x8000000000008002, 0x8000000000000080, 0x8000000000000080
    .quad 0x800a, 0x800000008000000a, 0x800a, 0x800a, 0x800000008000000a, 0x800000008000000a
    .quad 0x8000000080008081, 0x8000000000008080, 0x8000000080008081, 0x8000000080008081, 0x8000000000008080, 0x8000000000008080
    .quad 0x80000001, 0x8000000080008008, 0x80000001, 0x80000001, 0x8000000080008008, 0x8000000080008008
    .quad 0x0, 0x0
    .quad 0x0, 0x0

// Two states in vectors beside two scalar.
BEGIN(keccak_x4)
    sub sp, sp, #176
    .cfi_def_cfa_offset 176
    stp x19, x20, [sp, #16]
    stp x21, x22, [sp, #32]
    stp x23, x24, [sp, #48]
    stp x25, x26, [sp, #64]
    stp x27, x28, [sp, #80]
    stp x29, x30, [sp, #96]
    stp d8, d9, [sp, #112]
    stp d10, d11, [sp, #128]
    stp d12, d13, [sp, #144]
    stp d14, d15, [sp, #160]
    .cfi_offset x19, -160
    .cfi_offset x20, -152
    .cfi_offset x21, -144
    .cfi_offset x22, -136
    .cfi_offset x23, -128
    .cfi_offset x24, -120
    .cfi_offset x25, -112
    .cfi_offset x26, -104
    .cfi_offset x27, -96
    .cfi_offset x28, -88
    .cfi_offset x29, -80
    .cfi_offset x30, -72
    .cfi_offset d8, -64
    .cfi_offset d9, -56
    .cfi_offset d10, -48
    .cfi_offset d11, -40
    .cfi_offset d12, -32
    .cfi_offset d13, -24
    .cfi_offset d14, -16
    .cfi_offset d15, -8
    adrp x30, PAGE(keccak_x4_constants)
    add x30, x30, PAGE_OFFSET(keccak_x4_constants)
    str x0, [sp]
    ldp x26, x27, [x0]
    ldp q25, q26, [x26, #0]
    ldp q27, q28, [x27, #0]
    zip1 v0.2d, v25.2d, v27.2d
    zip2 v1.2d, v25.2d, v27.2d
    zip1 v2.2d, v26.2d, v28.2d
    zip2 v3.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #32]
    ldp q27, q28, [x27, #32]
    zip1 v4.2d, v25.2d, v27.2d
    zip2 v5.2d, v25.2d, v27.2d
    zip1 v6.2d, v26.2d, v28.2d
    zip2 v7.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #64]
    ldp q27, q28, [x27, #64]
    zip1 v8.2d, v25.2d, v27.2d
    zip2 v9.2d, v25.2d, v27.2d
    zip1 v10.2d, v26.2d, v28.2d
    zip2 v11.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #96]
    ldp q27, q28, [x27, #96]
    zip1 v12.2d, v25.2d, v27.2d
    zip2 v13.2d, v25.2d, v27.2d
    zip1 v14.2d, v26.2d, v28.2d
    zip2 v15.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #128]
    ldp q27, q28, [x27, #128]
    zip1 v16.2d, v25.2d, v27.2d
    zip2 v17.2d, v25.2d, v27.2d
    zip1 v18.2d, v26.2d, v28.2d
    zip2 v19.2d, v26.2d, v28.2d
    ldp q25, q26, [x26, #160]
    ldp q27, q28, [x27, #160]
    zip1 v20.2d, v25.2d, v27.2d
    zip2 v21.2d, v25.2d, v27.2d
    zip1 v22.2d, v26.2d, v28.2d
    zip2 v23.2d, v26.2d, v28.2d
    ldr d25, [x26, #192]
    ldr d26, [x27, #192]
    zip1 v24.2d, v25.2d, v26.2d
    ldr x26, [x0, #16]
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
    eor v31.16b, v0.16b, v5.16b
    eor v30.16b, v1.16b, v6.16b
    eor x28, x1, x6, ror #13
    eor x29, x29, x10, ror #9
    eor x28, x28, x11, ror #18
    eor v31.16b, v31.16b, v10.16b
    eor x29, x29, x15, ror #36
    eor v30.16b, v30.16b, v11.16b
    eor x28, x28, x16, ror #62
    eor x27, x29, x21, ror #56
    eor x29, x2, x7, ror #50
    eor x28, x22, x28, ror #29
    eor v31.16b, v31.16b, v15.16b
    eor x29, x29, x12, ror #20
    eor v30.16b, v30.16b, v16.16b
    eor x29, x29, x17, ror #53
    eor v31.16b, v31.16b, v20.16b
    eor x29, x29, x23, ror #13
    eor v29.16b, v30.16b, v21.16b
    eor v30.16b, v2.16b, v7.16b
    eor x26, x29, x27, ror #54
    eor x6, x26, x6, ror #33
    eor x16, x26, x16, ror #18
    eor x1, x26, x1, ror #20
    eor v30.16b, v30.16b, v12.16b
    eor x11, x26, x11, ror #38
    eor x22, x26, x22, ror #55
    eor x26, x3, x8, ror #58
    eor x26, x13, x26, ror #44
    eor v30.16b, v30.16b, v17.16b
    eor x26, x26, x19, ror #48
    eor x26, x26, x24, ror #32
    add v26.2d, v29.2d, v29.2d
    eor v27.16b, v30.16b, v22.16b
    eor v30.16b, v3.16b, v8.16b
    eor x27, x27, x26, ror #56
    eor x26, x26, x28, ror #11
    eor x12, x26, x12, ror #41
    eor x23, x26, x23, ror #34
    eor x7, x26, x7, ror #7
    sri v26.2d, v29.2d, #63
    eor v30.16b, v30.16b, v13.16b
    eor x17, x26, x17, ror #10
    eor x2, x26, x2, ror #21
    eor x26, x9, x4, ror #56
    eor x26, x26, x14, ror #53
    eor x9, x27, x9, ror #58
    eor v30.16b, v30.16b, v18.16b
    eor x26, x26, x20, ror #7
    eor x20, x27, x20, ror #1
    eor x26, x26, x25, ror #15
    eor x25, x27, x25, ror #9
    eor x4, x27, x4, ror #50
    eor v28.16b, v30.16b, v23.16b
    eor v30.16b, v4.16b, v9.16b
    eor x14, x27, x14, ror #47
    eor x29, x26, x29, ror #19
    eor x19, x29, x19, ror #47
    eor x27, x29, x3, ror #43
    eor v30.16b, v30.16b, v14.16b
    add v25.2d, v28.2d, v28.2d
    eor x3, x29, x13, ror #63
    eor x24, x29, x24, ror #31
    eor x8, x29, x8, ror #37
    eor x29, x28, x26, ror #57
    eor v30.16b, v30.16b, v19.16b
    sri v25.2d, v28.2d, #63
    eor x26, x29, x0
    eor x28, x29, x10, ror #9
    eor x13, x29, x21, ror #56
    eor v30.16b, v30.16b, v24.16b
    eor v29.16b, v29.16b, v25.16b
    eor x21, x29, x5, ror #28
    add v25.2d, v31.2d, v31.2d
    eor x0, x29, x15, ror #36
    eor v26.16b, v30.16b, v26.16b
    bic x29, x6, x26, ror #34
    sri v25.2d, v31.2d, #63
    eor x15, x25, x29, ror #45
    bic x29, x26, x25, ror #49
    eor x5, x19, x29, ror #29
    eor v25.16b, v28.16b, v25.16b
    add v28.2d, v27.2d, v27.2d
    bic x29, x25, x19, ror #50
    eor x29, x12, x29, ror #38
    bic x25, x19, x12, ror #40
    sri v28.2d, v27.2d, #63
    eor x10, x6, x25, ror #5
    bic x25, x12, x6, ror #19
    eor v31.16b, v31.16b, v28.16b
    add v28.2d, v30.2d, v30.2d
    eor x26, x26, x25, ror #11
    sri v28.2d, v30.2d, #63
    eor v30.16b, v0.16b, v26.16b
    ldr x19, [x30, #0]
    eor v27.16b, v27.16b, v28.16b
    eor v28.16b, v6.16b, v31.16b
    shl v0.2d, v28.2d, #44
    eor x25, x26, x19
    bic x26, x9, x27, ror #49
    eor x12, x23, x26, ror #50
    bic x26, x27, x23, ror #29
    sri v0.2d, v28.2d, #20
    eor v28.16b, v12.16b, v29.16b
    eor x26, x16, x26, ror #63
    bic x23, x23, x16, ror #36
    eor v9.16b, v9.16b, v25.16b
    eor x19, x28, x23, ror #60
    bic x23, x16, x28, ror #32
    shl v6.2d, v28.2d, #43
    eor x6, x9, x23, ror #50
    bic x28, x28, x9, ror #46
    eor x28, x27, x28, ror #33
    sri v6.2d, v28.2d, #21
    eor v28.16b, v18.16b, v27.16b
    bic x27, x7, x1, ror #25
    eor x27, x13, x27, ror #2
    shl v18.2d, v28.2d, #21
    bic x23, x1, x13, ror #37
    eor x16, x20, x23, ror #18
    sri v18.2d, v28.2d, #43
    eor v28.16b, v24.16b, v25.16b
    bic x23, x13, x20, ror #9
    eor v22.16b, v22.16b, v29.16b
    eor x9, x3, x23, ror #15
    shl v12.2d, v28.2d, #14
    bic x23, x20, x3, ror #40
    eor x23, x7, x23, ror #7
    bic x20, x3, x7, ror #17
    sri v12.2d, v28.2d, #50
    eor v28.16b, v3.16b, v27.16b
    eor x3, x1, x20, ror #22
    shl v3.2d, v22.2d, #61
    bic x20, x21, x4, ror #8
    shl v24.2d, v28.2d, #28
    eor x20, x24, x20, ror #28
    bic x13, x4, x24, ror #28
    sri v3.2d, v22.2d, #3
    eor v22.16b, v1.16b, v31.16b
    eor x1, x17, x13, ror #61
    sri v24.2d, v28.2d, #36
    bic x24, x24, x17, ror #39
    shl v28.2d, v9.2d, #20
    eor x24, x11, x24
    bic x17, x17, x11, ror #25
    eor x13, x21, x17, ror #11
    bic x21, x11, x21, ror #28
    sri v28.2d, v9.2d, #44
    eor v9.16b, v10.16b, v26.16b
    eor x4, x4, x21, ror #28
    bic x21, x8, x2, ror #55
    shl v10.2d, v9.2d, #3
    eor x7, x22, x21, ror #57
    bic x21, x2, x22, ror #16
    sri v10.2d, v9.2d, #61
    eor v9.16b, v16.16b, v31.16b
    eor x11, x0, x21, ror #33
    eor v20.16b, v20.16b, v26.16b
    bic x22, x22, x0, ror #15
    shl v16.2d, v9.2d, #45
    eor x22, x14, x22, ror #48
    bic x21, x0, x14, ror #1
    eor x0, x8, x21, ror #22
    sri v16.2d, v9.2d, #19
    add v9.2d, v22.2d, v22.2d
    bic x21, x14, x8, ror #41
    eor x2, x2, x21, ror #32
    eor x21, x25, x28, ror #28
    sri v9.2d, v22.2d, #63
    eor v22.16b, v7.16b, v29.16b
    eor x21, x21, x3, ror #9
    eor x21, x21, x4, ror #36
    shl v7.2d, v22.2d, #6
    eor x8, x21, x2, ror #56
    eor x21, x29, x19, ror #50
    sri v7.2d, v22.2d, #58
    eor v22.16b, v13.16b, v27.16b
    eor x21, x21, x9, ror #20
    bic v13.16b, v30.16b, v12.16b
    eor x21, x21, x24, ror #53
    shl v1.2d, v22.2d, #25
    eor x17, x21, x22, ror #13
    eor v13.16b, v18.16b, v13.16b
    eor x21, x10, x6, ror #13
    sri v1.2d, v22.2d, #39
    eor v22.16b, v19.16b, v25.16b
    eor x21, x21, x23, ror #18
    eor x21, x21, x13, ror #62
    shl v19.2d, v22.2d, #8
    eor x14, x0, x21, ror #29
    eor x21, x17, x8, ror #54
    eor x6, x21, x6, ror #33
    eor x13, x21, x13, ror #18
    sri v19.2d, v22.2d, #56
    eor x10, x21, x10, ror #20
    shl v22.2d, v20.2d, #18
    eor x23, x21, x23, ror #38
    eor x21, x21, x0, ror #55
    sri v22.2d, v20.2d, #46
    bic v20.16b, v0.16b, v30.16b
    eor x0, x5, x26, ror #58
    eor v20.16b, v12.16b, v20.16b
    bic v12.16b, v12.16b, v18.16b
    eor x0, x16, x0, ror #44
    bic v18.16b, v18.16b, v6.16b
    eor x0, x0, x1, ror #48
    eor v11.16b, v11.16b, v31.16b
    eor v12.16b, v6.16b, v12.16b
    bic v6.16b, v6.16b, v0.16b
    eor x0, x0, x11, ror #32
    eor v18.16b, v0.16b, v18.16b
    eor x8, x8, x0, ror #56
    eor x0, x0, x14, ror #11
    eor v17.16b, v17.16b, v29.16b
    eor v30.16b, v30.16b, v6.16b
    ldr q6, [x30, #32]
    eor x9, x0, x9, ror #41
    eor x22, x0, x22, ror #34
    eor x19, x0, x19, ror #7
    eor x24, x0, x24, ror #10
    eor x29, x0, x29, ror #21
    eor v23.16b, v23.16b, v27.16b
    eor x0, x12, x15, ror #56
    eor x0, x0, x27, ror #53
    eor v0.16b, v30.16b, v6.16b
    eor v6.16b, v4.16b, v25.16b
    eor x0, x0, x20, ror #7
    shl v4.2d, v11.2d, #10
    eor x0, x0, x7, ror #15
    eor x7, x8, x7, ror #9
    eor x12, x8, x12, ror #58
    shl v30.2d, v6.2d, #27
    eor x20, x8, x20, ror #1
    eor x15, x8, x15, ror #50
    sri v4.2d, v11.2d, #54
    bic v11.16b, v24.16b, v3.16b
    eor x27, x8, x27, ror #47
    eor x8, x0, x17, ror #19
    sri v30.2d, v6.2d, #37
    eor v6.16b, v5.16b, v26.16b
    eor x1, x8, x1, ror #47
    eor x5, x8, x5, ror #43
    eor v11.16b, v16.16b, v11.16b
    eor x17, x8, x16, ror #63
    eor x16, x8, x11, ror #31
    shl v5.2d, v6.2d, #36
    eor x26, x8, x26, ror #37
    eor x0, x14, x0, ror #57
    eor v29.16b, v2.16b, v29.16b
    eor x8, x0, x25
    sri v5.2d, v6.2d, #28
    eor x14, x0, x3, ror #9
    eor x11, x0, x2, ror #56
    shl v6.2d, v17.2d, #15
    eor x25, x0, x28, ror #28
    eor x28, x0, x4, ror #36
    sri v6.2d, v17.2d, #49
    bic x4, x6, x8, ror #34
    shl v17.2d, v23.2d, #56
    eor x4, x7, x4, ror #45
    bic x3, x8, x7, ror #49
    sri v17.2d, v23.2d, #8
    bic v23.16b, v28.16b, v24.16b
    eor x3, x1, x3, ror #29
    bic x7, x7, x1, ror #50
    eor v23.16b, v3.16b, v23.16b
    bic v3.16b, v3.16b, v16.16b
    eor x2, x9, x7, ror #38
    bic v16.16b, v16.16b, v10.16b
    bic x7, x1, x9, ror #40
    eor v26.16b, v15.16b, v26.16b
    eor v3.16b, v10.16b, v3.16b
    eor x1, x6, x7, ror #5
    bic x9, x9, x6, ror #19
    eor v16.16b, v28.16b, v16.16b
    bic v28.16b, v10.16b, v28.16b
    eor x9, x8, x9, ror #11
    ldr x0, [x30, #8]
    shl v10.2d, v29.2d, #62
    eor v31.16b, v21.16b, v31.16b
    eor v28.16b, v24.16b, v28.16b
    eor v24.16b, v8.16b, v27.16b
    sri v10.2d, v29.2d, #2
    bic x8, x5, x22, ror #29
    shl v29.2d, v24.2d, #55
    eor x0, x9, x0
    bic x9, x12, x5, ror #49
    eor x8, x13, x8, ror #63
    eor x9, x22, x9, ror #50
    bic x22, x22, x13, ror #36
    sri v29.2d, v24.2d, #9
    eor v24.16b, v14.16b, v25.16b
    eor x7, x14, x22, ror #60
    bic x22, x13, x14, ror #32
    shl v14.2d, v26.2d, #41
    eor x6, x12, x22, ror #50
    bic x22, x14, x12, ror #46
    shl v25.2d, v24.2d, #39
    eor x5, x5, x22, ror #33
    bic x22, x19, x10, ror #25
    sri v14.2d, v26.2d, #23
    bic v26.16b, v9.16b, v22.16b
    eor x14, x11, x22, ror #2
    bic x22, x10, x11, ror #37
    sri v25.2d, v24.2d, #25
    eor x13, x20, x22, ror #18
    bic x22, x11, x20, ror #9
    shl v24.2d, v31.2d, #2
    eor v15.16b, v19.16b, v26.16b
    eor x12, x17, x22, ror #15
    bic x22, x20, x17, ror #40
    bic v26.16b, v22.16b, v19.16b
    eor x11, x19, x22, ror #7
    bic x22, x17, x19, ror #17
    sri v24.2d, v31.2d, #62
    bic v31.16b, v7.16b, v9.16b
    eor x10, x10, x22, ror #22
    bic x22, x25, x15, ror #8
    eor v26.16b, v1.16b, v26.16b
    eor x20, x16, x22, ror #28
    bic x22, x15, x16, ror #28
    eor v31.16b, v22.16b, v31.16b
    bic v22.16b, v19.16b, v1.16b
    eor x19, x24, x22, ror #61
    bic x22, x16, x24, ror #39
    eor x17, x23, x22
    bic x24, x24, x23, ror #25
    eor v8.16b, v7.16b, v22.16b
    bic v22.16b, v1.16b, v7.16b
    eor x16, x25, x24, ror #11
    bic x25, x23, x25, ror #28
    eor x15, x15, x25, ror #28
    bic x25, x26, x29, ror #55
    eor v7.16b, v9.16b, v22.16b
    bic v22.16b, v5.16b, v30.16b
    eor x25, x21, x25, ror #57
    bic x24, x29, x21, ror #16
    eor v19.16b, v17.16b, v22.16b
    bic v22.16b, v30.16b, v17.16b
    eor x24, x28, x24, ror #33
    bic x23, x21, x28, ror #15
    eor v1.16b, v6.16b, v22.16b
    bic v22.16b, v17.16b, v6.16b
    eor x23, x27, x23, ror #48
    bic x28, x28, x27, ror #1
    eor x22, x26, x28, ror #22
    bic x28, x27, x26, ror #41
    eor v9.16b, v4.16b, v22.16b
    bic v22.16b, v6.16b, v4.16b
    eor x21, x29, x28, ror #32
    eor x29, x0, x5, ror #28
    eor v6.16b, v5.16b, v22.16b
    bic v22.16b, v4.16b, v5.16b
    eor x29, x29, x10, ror #9
    eor x29, x29, x15, ror #36
    eor v30.16b, v30.16b, v22.16b
    bic v22.16b, v29.16b, v10.16b
    eor x27, x29, x21, ror #56
    eor x29, x2, x7, ror #50
    eor v5.16b, v24.16b, v22.16b
    bic v22.16b, v10.16b, v24.16b
    eor x29, x29, x12, ror #20
    bic v24.16b, v24.16b, v14.16b
    eor x29, x29, x17, ror #53
    eor v17.16b, v14.16b, v22.16b
    bic v22.16b, v14.16b, v25.16b
    eor x29, x29, x23, ror #13
    eor x28, x1, x6, ror #13
    eor v24.16b, v25.16b, v24.16b
    eor x28, x28, x11, ror #18
    eor v21.16b, v29.16b, v22.16b
    bic v29.16b, v25.16b, v29.16b
    eor x28, x28, x16, ror #62
    eor x26, x29, x27, ror #54
    eor x28, x22, x28, ror #29
    eor x6, x26, x6, ror #33
    eor x16, x26, x16, ror #18
    eor v4.16b, v10.16b, v29.16b
    eor v29.16b, v0.16b, v28.16b
    eor x1, x26, x1, ror #20
    eor x11, x26, x11, ror #38
    eor x22, x26, x22, ror #55
    eor x26, x3, x8, ror #58
    eor v29.16b, v29.16b, v7.16b
    eor x26, x13, x26, ror #44
    eor x26, x26, x19, ror #48
    eor v29.16b, v29.16b, v30.16b
    eor x26, x26, x24, ror #32
    eor x27, x27, x26, ror #56
    eor v2.16b, v29.16b, v4.16b
    eor v29.16b, v18.16b, v16.16b
    eor x26, x26, x28, ror #11
    eor v29.16b, v29.16b, v8.16b
    eor x12, x26, x12, ror #41
    eor x23, x26, x23, ror #34
    eor v29.16b, v29.16b, v6.16b
    eor x7, x26, x7, ror #7
    eor x17, x26, x17, ror #10
    eor v10.16b, v29.16b, v21.16b
    eor v29.16b, v12.16b, v3.16b
    eor x2, x26, x2, ror #21
    eor x26, x9, x4, ror #56
    eor v29.16b, v29.16b, v26.16b
    eor x26, x26, x14, ror #53
    eor x26, x26, x20, ror #7
    eor v29.16b, v29.16b, v9.16b
    eor x26, x26, x25, ror #15
    eor v22.16b, v29.16b, v24.16b
    eor v29.16b, v13.16b, v11.16b
    eor x25, x27, x25, ror #9
    eor x9, x27, x9, ror #58
    eor v29.16b, v29.16b, v15.16b
    eor x20, x27, x20, ror #1
    eor x4, x27, x4, ror #50
    eor v29.16b, v29.16b, v1.16b
    eor x14, x27, x14, ror #47
    eor v25.16b, v29.16b, v17.16b
    eor v29.16b, v20.16b, v23.16b
    eor x29, x26, x29, ror #19
    eor x19, x29, x19, ror #47
    eor v29.16b, v29.16b, v31.16b
    eor x27, x29, x3, ror #43
    eor x3, x29, x13, ror #63
    eor v29.16b, v29.16b, v19.16b
    eor x24, x29, x24, ror #31
    eor x8, x29, x8, ror #37
    eor v27.16b, v29.16b, v5.16b
    add v29.2d, v10.2d, v10.2d
    eor x29, x28, x26, ror #57
    sri v29.2d, v10.2d, #63
    eor x26, x29, x0
    eor x28, x29, x10, ror #9
    eor v14.16b, v27.16b, v29.16b
    add v29.2d, v25.2d, v25.2d
    eor x13, x29, x21, ror #56
    eor x21, x29, x5, ror #28
    sri v29.2d, v25.2d, #63
    eor v0.16b, v0.16b, v14.16b
    eor x0, x29, x15, ror #36
    bic x29, x6, x26, ror #34
    eor v29.16b, v10.16b, v29.16b
    add v10.2d, v2.2d, v2.2d
    eor x15, x25, x29, ror #45
    bic x29, x26, x25, ror #49
    sri v10.2d, v2.2d, #63
    eor v26.16b, v26.16b, v29.16b
    eor x5, x19, x29, ror #29
    bic x29, x25, x19, ror #50
    eor v25.16b, v25.16b, v10.16b
    add v10.2d, v22.2d, v22.2d
    eor x29, x12, x29, ror #38
    bic x25, x19, x12, ror #40
    eor x10, x6, x25, ror #5
    bic x25, x12, x6, ror #19
    sri v10.2d, v22.2d, #63
    eor x26, x26, x25, ror #11
    ldr x19, [x30, #16]
    eor v10.16b, v2.16b, v10.16b
    add v2.2d, v27.2d, v27.2d
    sri v2.2d, v27.2d, #63
    eor x25, x26, x19
    bic x26, x9, x27, ror #49
    eor v27.16b, v22.16b, v2.16b
    eor v22.16b, v16.16b, v10.16b
    eor x12, x23, x26, ror #50
    bic x26, x27, x23, ror #29
    eor v23.16b, v23.16b, v25.16b
    shl v16.2d, v22.2d, #44
    eor x26, x16, x26, ror #63
    bic x23, x23, x16, ror #36
    eor x19, x28, x23, ror #60
    bic x23, x16, x28, ror #32
    sri v16.2d, v22.2d, #20
    eor x6, x9, x23, ror #50
    shl v22.2d, v26.2d, #43
    bic x28, x28, x9, ror #46
    eor x28, x27, x28, ror #33
    sri v22.2d, v26.2d, #21
    eor v26.16b, v1.16b, v27.16b
    bic x27, x7, x1, ror #25
    eor x27, x13, x27, ror #2
    shl v1.2d, v26.2d, #21
    bic x23, x1, x13, ror #37
    eor x16, x20, x23, ror #18
    sri v1.2d, v26.2d, #43
    eor v26.16b, v5.16b, v25.16b
    bic x23, x13, x20, ror #9
    eor v24.16b, v24.16b, v29.16b
    eor x9, x3, x23, ror #15
    shl v2.2d, v26.2d, #14
    bic x23, x20, x3, ror #40
    eor x23, x7, x23, ror #7
    bic x20, x3, x7, ror #17
    sri v2.2d, v26.2d, #50
    eor v26.16b, v13.16b, v27.16b
    eor x3, x1, x20, ror #22
    bic x20, x21, x4, ror #8
    shl v13.2d, v26.2d, #28
    eor x20, x24, x20, ror #28
    bic x13, x4, x24, ror #28
    sri v13.2d, v26.2d, #36
    eor x1, x17, x13, ror #61
    shl v26.2d, v23.2d, #20
    bic x24, x24, x17, ror #39
    eor x24, x11, x24
    sri v26.2d, v23.2d, #44
    eor v23.16b, v7.16b, v14.16b
    shl v7.2d, v24.2d, #61
    bic x17, x17, x11, ror #25
    shl v5.2d, v23.2d, #3
    eor x13, x21, x17, ror #11
    bic x21, x11, x21, ror #28
    sri v7.2d, v24.2d, #3
    eor v24.16b, v18.16b, v10.16b
    eor x4, x4, x21, ror #28
    sri v5.2d, v23.2d, #61
    eor v23.16b, v6.16b, v10.16b
    bic x21, x8, x2, ror #55
    eor x7, x22, x21, ror #57
    bic x21, x2, x22, ror #16
    shl v6.2d, v23.2d, #45
    eor x11, x0, x21, ror #33
    eor v4.16b, v4.16b, v14.16b
    bic x22, x22, x0, ror #15
    eor x22, x14, x22, ror #48
    bic x21, x0, x14, ror #1
    sri v6.2d, v23.2d, #19
    add v23.2d, v24.2d, v24.2d
    eor x0, x8, x21, ror #22
    bic x21, x14, x8, ror #41
    sri v23.2d, v24.2d, #63
    eor v24.16b, v3.16b, v29.16b
    eor x2, x2, x21, ror #32
    eor x21, x25, x28, ror #28
    bic v3.16b, v0.16b, v2.16b
    eor x21, x21, x3, ror #9
    shl v18.2d, v24.2d, #6
    eor x21, x21, x4, ror #36
    eor v3.16b, v1.16b, v3.16b
    eor x8, x21, x2, ror #56
    eor x21, x29, x19, ror #50
    sri v18.2d, v24.2d, #58
    eor v24.16b, v15.16b, v27.16b
    eor x21, x21, x9, ror #20
    eor x21, x21, x24, ror #53
    shl v15.2d, v24.2d, #25
    eor x17, x21, x22, ror #13
    eor x21, x10, x6, ror #13
    eor x21, x21, x23, ror #18
    sri v15.2d, v24.2d, #39
    eor v24.16b, v19.16b, v25.16b
    eor x21, x21, x13, ror #62
    eor x14, x0, x21, ror #29
    eor x21, x17, x8, ror #54
    shl v19.2d, v24.2d, #8
    eor v20.16b, v20.16b, v25.16b
    eor x6, x21, x6, ror #33
    eor x13, x21, x13, ror #18
    eor x10, x21, x10, ror #20
    sri v19.2d, v24.2d, #56
    eor x23, x21, x23, ror #38
    shl v24.2d, v4.2d, #18
    eor v28.16b, v28.16b, v14.16b
    eor x21, x21, x0, ror #55
    eor x0, x5, x26, ror #58
    sri v24.2d, v4.2d, #46
    bic v4.16b, v16.16b, v0.16b
    eor x0, x16, x0, ror #44
    eor x0, x0, x1, ror #48
    eor v4.16b, v2.16b, v4.16b
    bic v2.16b, v2.16b, v1.16b
    eor x0, x0, x11, ror #32
    bic v1.16b, v1.16b, v22.16b
    eor x8, x8, x0, ror #56
    eor x0, x0, x14, ror #11
    eor v2.16b, v22.16b, v2.16b
    bic v22.16b, v22.16b, v16.16b
    eor x9, x0, x9, ror #41
    eor x22, x0, x22, ror #34
    eor v1.16b, v16.16b, v1.16b
    eor v16.16b, v8.16b, v10.16b
    eor x19, x0, x19, ror #7
    eor x24, x0, x24, ror #10
    eor v22.16b, v0.16b, v22.16b
    ldr q0, [x30, #48]
    eor v9.16b, v9.16b, v29.16b
    eor x29, x0, x29, ror #21
    eor x0, x12, x15, ror #56
    eor x0, x0, x27, ror #53
    eor x0, x0, x20, ror #7
    eor v0.16b, v22.16b, v0.16b
    shl v22.2d, v20.2d, #27
    eor x0, x0, x7, ror #15
    eor x7, x8, x7, ror #9
    eor x12, x8, x12, ror #58
    bic v8.16b, v13.16b, v7.16b
    eor x20, x8, x20, ror #1
    sri v22.2d, v20.2d, #37
    eor x15, x8, x15, ror #50
    eor x27, x8, x27, ror #47
    shl v20.2d, v28.2d, #36
    eor v8.16b, v6.16b, v8.16b
    eor x8, x0, x17, ror #19
    eor x1, x8, x1, ror #47
    eor x5, x8, x5, ror #43
    sri v20.2d, v28.2d, #28
    eor x17, x8, x16, ror #63
    eor x16, x8, x11, ror #31
    shl v28.2d, v16.2d, #10
    eor x26, x8, x26, ror #37
    eor x0, x14, x0, ror #57
    sri v28.2d, v16.2d, #54
    eor x8, x0, x25
    shl v16.2d, v9.2d, #15
    eor x14, x0, x3, ror #9
    eor x11, x0, x2, ror #56
    sri v16.2d, v9.2d, #49
    eor v9.16b, v17.16b, v27.16b
    eor x25, x0, x28, ror #28
    eor x28, x0, x4, ror #36
    shl v17.2d, v9.2d, #56
    bic x4, x6, x8, ror #34
    eor x4, x7, x4, ror #45
    sri v17.2d, v9.2d, #8
    bic v9.16b, v26.16b, v13.16b
    bic x3, x8, x7, ror #49
    eor v25.16b, v31.16b, v25.16b
    eor x3, x1, x3, ror #29
    eor v9.16b, v7.16b, v9.16b
    bic v7.16b, v7.16b, v6.16b
    bic x7, x7, x1, ror #50
    bic v6.16b, v6.16b, v5.16b
    shl v31.2d, v25.2d, #39
    eor x2, x9, x7, ror #38
    bic x7, x1, x9, ror #40
    eor v7.16b, v5.16b, v7.16b
    eor v30.16b, v30.16b, v14.16b
    eor x1, x6, x7, ror #5
    bic x9, x9, x6, ror #19
    eor v6.16b, v26.16b, v6.16b
    bic v26.16b, v5.16b, v26.16b
    eor x9, x8, x9, ror #11
    ldr x0, [x30, #24]
    sri v31.2d, v25.2d, #25
    eor v14.16b, v21.16b, v10.16b
    eor v5.16b, v13.16b, v26.16b
    eor v26.16b, v12.16b, v29.16b
    bic x8, x5, x22, ror #29
    eor v13.16b, v11.16b, v27.16b
    shl v25.2d, v30.2d, #41
    eor x8, x13, x8, ror #63
    shl v29.2d, v26.2d, #62
    eor x0, x9, x0
    bic x9, x12, x5, ror #49
    shl v27.2d, v13.2d, #55
    eor x9, x22, x9, ror #50
    bic x22, x22, x13, ror #36
    sri v29.2d, v26.2d, #2
    eor x7, x14, x22, ror #60
    bic x22, x13, x14, ror #32
    sri v27.2d, v13.2d, #9
    bic v13.16b, v23.16b, v24.16b
    eor x6, x12, x22, ror #50
    bic x22, x14, x12, ror #46
    sri v25.2d, v30.2d, #23
    eor x5, x5, x22, ror #33
    bic x22, x19, x10, ror #25
    shl v30.2d, v14.2d, #2
    eor v13.16b, v19.16b, v13.16b
    eor x14, x11, x22, ror #2
    bic x22, x10, x11, ror #37
    eor x13, x20, x22, ror #18
    bic x22, x11, x20, ror #9
    sri v30.2d, v14.2d, #62
    bic v14.16b, v18.16b, v23.16b
    eor x12, x17, x22, ror #15
    bic x22, x20, x17, ror #40
    eor x11, x19, x22, ror #7
    bic x22, x17, x19, ror #17
    eor v14.16b, v24.16b, v14.16b
    bic v24.16b, v24.16b, v19.16b
    eor x10, x10, x22, ror #22
    bic x22, x25, x15, ror #8
    eor x20, x16, x22, ror #28
    bic x22, x15, x16, ror #28
    eor v12.16b, v15.16b, v24.16b
    bic v24.16b, v19.16b, v15.16b
    eor x19, x24, x22, ror #61
    bic x22, x16, x24, ror #39
    eor x17, x23, x22
    bic x24, x24, x23, ror #25
    eor v11.16b, v18.16b, v24.16b
    bic v24.16b, v15.16b, v18.16b
    eor x16, x25, x24, ror #11
    bic x25, x23, x25, ror #28
    eor x15, x15, x25, ror #28
    bic x25, x26, x29, ror #55
    eor v10.16b, v23.16b, v24.16b
    bic v24.16b, v20.16b, v22.16b
    eor x25, x21, x25, ror #57
    bic x24, x29, x21, ror #16
    eor v19.16b, v17.16b, v24.16b
    bic v24.16b, v22.16b, v17.16b
    eor x24, x28, x24, ror #33
    bic x23, x21, x28, ror #15
    eor v18.16b, v16.16b, v24.16b
    bic v24.16b, v17.16b, v16.16b
    eor x23, x27, x23, ror #48
    bic x28, x28, x27, ror #1
    eor x22, x26, x28, ror #22
    bic x28, x27, x26, ror #41
    eor v17.16b, v28.16b, v24.16b
    bic v24.16b, v16.16b, v28.16b
    eor x21, x29, x28, ror #32
    bic v28.16b, v28.16b, v20.16b
    eor v16.16b, v20.16b, v24.16b
    eor v15.16b, v22.16b, v28.16b
    bic v28.16b, v27.16b, v29.16b
    eor v24.16b, v30.16b, v28.16b
    bic v28.16b, v29.16b, v30.16b
    bic v30.16b, v30.16b, v25.16b
    eor v23.16b, v25.16b, v28.16b
    eor v22.16b, v31.16b, v30.16b
    bic v30.16b, v25.16b, v31.16b
    bic v31.16b, v31.16b, v27.16b
    eor v21.16b, v27.16b, v30.16b
    eor v20.16b, v29.16b, v31.16b
    ldr x26, [x30, #64]!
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
    ldr x0, [sp]
    ldr x26, [x0, #24]
    ldr x27, [x30, #16]!
    cbnz x27, 1b
    ldp x26, x27, [x0]
    zip1 v25.2d, v0.2d, v1.2d
    zip1 v26.2d, v2.2d, v3.2d
    stp q25, q26, [x26, #0]
    zip2 v25.2d, v0.2d, v1.2d
    zip2 v26.2d, v2.2d, v3.2d
    stp q25, q26, [x27, #0]
    zip1 v25.2d, v4.2d, v5.2d
    zip1 v26.2d, v6.2d, v7.2d
    stp q25, q26, [x26, #32]
    zip2 v25.2d, v4.2d, v5.2d
    zip2 v26.2d, v6.2d, v7.2d
    stp q25, q26, [x27, #32]
    zip1 v25.2d, v8.2d, v9.2d
    zip1 v26.2d, v10.2d, v11.2d
    stp q25, q26, [x26, #64]
    zip2 v25.2d, v8.2d, v9.2d
    zip2 v26.2d, v10.2d, v11.2d
    stp q25, q26, [x27, #64]
    zip1 v25.2d, v12.2d, v13.2d
    zip1 v26.2d, v14.2d, v15.2d
    stp q25, q26, [x26, #96]
    zip2 v25.2d, v12.2d, v13.2d
    zip2 v26.2d, v14.2d, v15.2d
    stp q25, q26, [x27, #96]
    zip1 v25.2d, v16.2d, v17.2d
    zip1 v26.2d, v18.2d, v19.2d
    stp q25, q26, [x26, #128]
    zip2 v25.2d, v16.2d, v17.2d
    zip2 v26.2d, v18.2d, v19.2d
    stp q25, q26, [x27, #128]
    zip1 v25.2d, v20.2d, v21.2d
    zip1 v26.2d, v22.2d, v23.2d
    stp q25, q26, [x26, #160]
    zip2 v25.2d, v20.2d, v21.2d
    zip2 v26.2d, v22.2d, v23.2d
    stp q25, q26, [x27, #160]
    zip2 v25.2d, v24.2d, v24.2d
    str d24, [x26, #192]
    str d25, [x27, #192]
    ldp x19, x20, [sp, #16]
    ldp x21, x22, [sp, #32]
    ldp x23, x24, [sp, #48]
    ldp x25, x26, [sp, #64]
    ldp x27, x28, [sp, #80]
    ldp x29, x30, [sp, #96]
    ldp d8, d9, [sp, #112]
    ldp d10, d11, [sp, #128]
    ldp d12, d13, [sp, #144]
    ldp d14, d15, [sp, #160]
    add sp, sp, #176
    .cfi_def_cfa_offset 0
    ret
END(keccak_x4)

read_only
LOCAL(keccak_x4_constants):
    .quad 0x1, 0x8082, 0x800000000000808a, 0x8000000080008000, 0x1, 0x1, 0x8082, 0x8082
    .quad 0x808b, 0x80000001, 0x8000000080008081, 0x8000000000008009, 0x800000000000808a, 0x800000000000808a, 0x8000000080008000, 0x8000000080008000
    .quad 0x8a, 0x88, 0x80008009, 0x8000000a, 0x808b, 0x808b, 0x80000001, 0x80000001
    .quad 0x8000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003, 0x8000000080008081, 0x8000000080008081, 0x8000000000008009, 0x8000000000008009
    .quad 0x8000000000008002, 0x8000000000000080, 0x800a, 0x800000008000000a, 0x8a, 0x8a, 0x88, 0x88
    .quad 0x8000000080008081, 0x8000000000008080, 0x80000001, 0x8000000080008008, 0x80008009, 0x80008009, 0x8000000a, 0x8000000a
    .quad 0x0, 0x0
    .quad 0x1, 0x8082, 0x800000000000808a, 0x8000000080008000, 0x8000808b, 0x8000808b, 0x800000000000008b, 0x800000000000008b
    .quad 0x808b, 0x80000001, 0x8000000080008081, 0x8000000000008009, 0x8000000000008089, 0x8000000000008089, 0x8000000000008003, 0x8000000000008003
    .quad 0x8a, 0x88, 0x80008009, 0x8000000a, 0x8000000000008002, 0x8000000000008002, 0x8000000000000080, 0x8000000000000080
    .quad 0x8000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003, 0x800a, 0x800a, 0x800000008000000a, 0x800000008000000a
    .quad 0x8000000000008002, 0x8000000000000080, 0x800a, 0x800000008000000a, 0x8000000080008081, 0x8000000080008081, 0x8000000000008080, 0x8000000000008080
    .quad 0x8000000080008081, 0x8000000000008080, 0x80000001, 0x8000000080008008, 0x80000001, 0x80000001, 0x8000000080008008, 0x8000000080008008
    .quad 0x0, 0x0
    .quad 0x0, 0x0

#endif
