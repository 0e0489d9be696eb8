//go:build !purego

#include "textflag.h"
#include "neon_arm64.h"

// BEGIN rounds the length in R1 down to groups of eight, and starts the count R9 of elements done.
// It leaves at once if there is nothing to do. No product is fused with a sum, so each step rounds as in Go.
#define BEGIN MOVD $0, R9; MOVD ·Use(SB), R10; CBZ R10, done; AND $-8, R1; CBZ R1, done
#define NEXT(n) ADD $n, R9; CMP R1, R9; BLT loop

TEXT ·fastAddScaled(SB), NOSPLIT, $0-64
	MOVD  y_base+0(FP), R0
	MOVD  y_len+8(FP), R1
	MOVD  x_base+24(FP), R2
	BEGIN
	MOVWU a+48(FP), R3
	VDUP  R3, V4.S4

loop:
	VLD1.P 32(R2), [V0.S4, V1.S4]
	VLD1   (R0), [V2.S4, V3.S4]
	VEC_FMUL(4, 0, 0)
	VEC_FMUL(4, 1, 1)
	VEC_FADD(2, 0, 0)
	VEC_FADD(3, 1, 1)
	VST1.P [V0.S4, V1.S4], 32(R0)
	NEXT(8)

done:
	MOVD R9, ret+56(FP)
	RET

TEXT ·fastAddBytes(SB), NOSPLIT, $0-64
	MOVD  y_base+0(FP), R0
	MOVD  y_len+8(FP), R1
	MOVD  x_base+24(FP), R2
	BEGIN
	MOVWU a+48(FP), R3
	VDUP  R3, V4.S4

loop:
	VLD1.P 8(R2), [V5.B8]
	VLD1   (R0), [V2.S4, V3.S4]
	VEC_SXTL_B(5, 5)
	VEC_SXTL_H(5, 0)
	VEC_SXTL2_H(5, 1)
	VEC_SCVTF(0, 0)
	VEC_SCVTF(1, 1)
	VEC_FMUL(4, 0, 0)
	VEC_FMUL(4, 1, 1)
	VEC_FADD(2, 0, 0)
	VEC_FADD(3, 1, 1)
	VST1.P [V0.S4, V1.S4], 32(R0)
	NEXT(8)

done:
	MOVD R9, ret+56(FP)
	RET

TEXT ·fastMultiply(SB), NOSPLIT, $0-80
	MOVD z_base+0(FP), R0
	MOVD z_len+8(FP), R1
	MOVD x_base+24(FP), R2
	MOVD y_base+48(FP), R3
	BEGIN

loop:
	VLD1.P 32(R2), [V0.S4, V1.S4]
	VLD1.P 32(R3), [V2.S4, V3.S4]
	VEC_FMUL(2, 0, 0)
	VEC_FMUL(3, 1, 1)
	VST1.P [V0.S4, V1.S4], 32(R0)
	NEXT(8)

done:
	MOVD R9, ret+72(FP)
	RET

TEXT ·fastRectify(SB), NOSPLIT, $0-32
	MOVD  x_base+0(FP), R0
	MOVD  x_len+8(FP), R1
	BEGIN
	VMOVI $0, V1.B16

loop:
	VLD1   (R0), [V0.S4]
	VEC_FMAX(1, 0, 0)
	VST1.P [V0.S4], 16(R0)
	NEXT(4)

done:
	MOVD R9, ret+24(FP)
	RET

TEXT ·fastLargest(SB), NOSPLIT, $0-36
	MOVD  x_base+0(FP), R0
	MOVD  x_len+8(FP), R1
	VMOVI $0, V0.B16
	BEGIN

loop:
	VLD1.P 32(R0), [V1.S4, V2.S4]
	VEC_FABS(1, 1)
	VEC_FABS(2, 2)
	VEC_FMAX(2, 1, 1)
	VEC_FMAX(1, 0, 0)
	NEXT(8)
	VEC_FMAXV(0, 0)

done:
	MOVD  R9, done+24(FP)
	FMOVS F0, top+32(FP)
	RET

// V16 to V23 hold the numbers of pade, in order.
TEXT ·fastSquash(SB), NOSPLIT, $0-64
	MOVD    y_base+0(FP), R0
	MOVD    y_len+8(FP), R1
	MOVD    x_base+24(FP), R2
	BEGIN
	MOVWU   scale+48(FP), R3
	VDUP    R3, V4.S4
	MOVWU   shift+52(FP), R3
	VDUP    R3, V5.S4
	MOVD    $·pade(SB), R3
	VLD4R.P 16(R3), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD4R   (R3), [V20.S4, V21.S4, V22.S4, V23.S4]

loop:
	VLD1.P 16(R2), [V0.S4]
	VEC_FMUL(4, 0, 0)
	VEC_FMIN(16, 0, 0)
	VEC_FMAX(17, 0, 0)
	VEC_FMUL(0, 0, 1)

	// The numerator.
	VEC_FADD(18, 1, 2)
	VEC_FMUL(1, 2, 2)
	VEC_FADD(19, 2, 2)
	VEC_FMUL(1, 2, 2)
	VEC_FADD(20, 2, 2)
	VEC_FMUL(0, 2, 2)

	// The denominator.
	VEC_FMUL(21, 1, 3)
	VEC_FADD(22, 3, 3)
	VEC_FMUL(1, 3, 3)
	VEC_FADD(23, 3, 3)
	VEC_FMUL(1, 3, 3)
	VEC_FADD(20, 3, 3)

	VEC_FDIV(3, 2, 2)
	VEC_FMUL(4, 2, 2)
	VEC_FADD(5, 2, 2)
	VST1.P [V2.S4], 16(R0)
	NEXT(4)

done:
	MOVD R9, ret+56(FP)
	RET

TEXT ·fastQuantise(SB), NOSPLIT, $0-64
	MOVD  q_base+0(FP), R0
	MOVD  q_len+8(FP), R1
	MOVD  x_base+24(FP), R2
	BEGIN
	MOVWU factor+48(FP), R3
	VDUP  R3, V4.S4
	MOVW  shift+52(FP), R3
	VDUP  R3, V5.B8

loop:
	VLD1.P 32(R2), [V0.S4, V1.S4]
	VEC_FMUL(4, 0, 0)
	VEC_FMUL(4, 1, 1)
	VEC_FCVTNS(0, 0)
	VEC_FCVTNS(1, 1)
	VEC_XTN_H(0, 0)
	VEC_XTN2_H(1, 0)
	VEC_XTN_B(0, 0)
	VADD   V5.B8, V0.B8, V0.B8
	VST1.P [V0.B8], 8(R0)
	NEXT(8)

done:
	MOVD R9, ret+56(FP)
	RET

TEXT ·fastRescale(SB), NOSPLIT, $0-112
	MOVD  y_base+0(FP), R0
	MOVD  y_len+8(FP), R1
	MOVD  sums_base+24(FP), R2
	MOVD  excess_base+48(FP), R3
	MOVD  scale_base+72(FP), R4
	BEGIN
	MOVWU unit+96(FP), R5
	VDUP  R5, V4.S4

loop:
	VLD1.P 16(R2), [V0.S4]
	VLD1.P 16(R3), [V1.S4]
	VLD1.P 16(R4), [V2.S4]
	VLD1   (R0), [V3.S4]
	VSUB   V1.S4, V0.S4, V0.S4
	VEC_SCVTF(0, 0)
	VEC_FMUL(2, 0, 0)
	VEC_FMUL(4, 0, 0)
	VEC_FADD(3, 0, 0)
	VST1.P [V0.S4], 16(R0)
	NEXT(4)

done:
	MOVD R9, ret+104(FP)
	RET
