//go:build !purego

#include "textflag.h"
#include "neon_arm64.h"

#define FMA(w, up, down) VFMLA w.S4, V24.S4, up.S4; VFMLA w.S4, V25.S4, down.S4

// Two rows by 32 columns, in V0 to V15.
TEXT ·float2(SB), NOSPLIT, $0-56
	MOVD c+0(FP), R0
	MOVD stride+8(FP), R1
	MOVD a+16(FP), R2
	MOVD rowStep+24(FP), R3
	MOVD colStep+32(FP), R4
	MOVD panel+40(FP), R5
	MOVD depth+48(FP), R6
	ADD  R0, R1
	ADD  R2, R3
	ADD  $64, R0, R7
	ADD  $64, R1, R8
	VLD1 (R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1 (R7), [V4.S4, V5.S4, V6.S4, V7.S4]
	VLD1 (R1), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1 (R8), [V12.S4, V13.S4, V14.S4, V15.S4]

loop:
	VLD1.P 64(R5), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1.P 64(R5), [V20.S4, V21.S4, V22.S4, V23.S4]
	VLD1R  (R2), [V24.S4]
	VLD1R  (R3), [V25.S4]
	FMA(V16, V0, V8)
	FMA(V17, V1, V9)
	FMA(V18, V2, V10)
	FMA(V19, V3, V11)
	FMA(V20, V4, V12)
	FMA(V21, V5, V13)
	FMA(V22, V6, V14)
	FMA(V23, V7, V15)
	ADD    R4, R2
	ADD    R4, R3
	SUBS   $1, R6
	BNE    loop
	VST1   [V0.S4, V1.S4, V2.S4, V3.S4], (R0)
	VST1   [V4.S4, V5.S4, V6.S4, V7.S4], (R7)
	VST1   [V8.S4, V9.S4, V10.S4, V11.S4], (R1)
	VST1   [V12.S4, V13.S4, V14.S4, V15.S4], (R8)
	RET

#define ZERO(a, b, c, d) VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

// WEIGHTS loads four rows of 16 columns, and steps over the rest of the block's 64.
#define WEIGHTS VLD1 (R5), [V16.B16, V17.B16, V18.B16, V19.B16]; ADD $256, R5

#define DOT(x, a, b, c, d) VEC_SDOT(16, x, a); VEC_SDOT(17, x, b); VEC_SDOT(18, x, c); VEC_SDOT(19, x, d)

// Four rows by 16 columns, in V0 to V15.
TEXT ·bytes4(SB), NOSPLIT, $0-40
	MOVD c+0(FP), R0
	MOVD stride+8(FP), R1
	MOVD a+16(FP), R2
	MOVD block+24(FP), R5
	MOVD in+32(FP), R6
	ADD  R6, R2, R7
	ADD  R6, R7, R8
	ADD  R6, R8, R9
	ZERO(V0, V1, V2, V3)
	ZERO(V4, V5, V6, V7)
	ZERO(V8, V9, V10, V11)
	ZERO(V12, V13, V14, V15)

loop:
	WEIGHTS
	VLD1R.P 4(R2), [V20.S4]
	VLD1R.P 4(R7), [V21.S4]
	VLD1R.P 4(R8), [V22.S4]
	VLD1R.P 4(R9), [V23.S4]
	DOT(20, 0, 1, 2, 3)
	DOT(21, 4, 5, 6, 7)
	DOT(22, 8, 9, 10, 11)
	DOT(23, 12, 13, 14, 15)
	SUBS    $4, R6
	BNE     loop
	VST1    [V0.S4, V1.S4, V2.S4, V3.S4], (R0)
	ADD     R1, R0
	VST1    [V4.S4, V5.S4, V6.S4, V7.S4], (R0)
	ADD     R1, R0
	VST1    [V8.S4, V9.S4, V10.S4, V11.S4], (R0)
	ADD     R1, R0
	VST1    [V12.S4, V13.S4, V14.S4, V15.S4], (R0)
	RET

// PAIRS keeps two partial sums for each of four columns.
#define PAIRS(w, low, high) VEC_SMULL(w, 20, 21); VEC_SMULL2(w, 20, 22); VEC_SADALP(21, low); VEC_SADALP(22, high)

// One row by 16 columns, with the instructions that every arm64 has.
TEXT ·bytes1(SB), NOSPLIT, $0-32
	MOVD c+0(FP), R0
	MOVD a+8(FP), R2
	MOVD block+16(FP), R5
	MOVD in+24(FP), R6
	ZERO(V0, V1, V2, V3)
	ZERO(V4, V5, V6, V7)

loop:
	WEIGHTS
	VLD1R.P 4(R2), [V20.S4]
	PAIRS(16, 0, 1)
	PAIRS(17, 2, 3)
	PAIRS(18, 4, 5)
	PAIRS(19, 6, 7)
	SUBS    $4, R6
	BNE     loop
	VADDP   V1.S4, V0.S4, V0.S4
	VADDP   V3.S4, V2.S4, V1.S4
	VADDP   V5.S4, V4.S4, V2.S4
	VADDP   V7.S4, V6.S4, V3.S4
	VST1    [V0.S4, V1.S4, V2.S4, V3.S4], (R0)
	RET
