//go:build !purego

#include "textflag.h"

// BEGIN rounds the length in CX down to whole vectors and starts the index AX.
// It leaves before any vector instruction if there is nothing to do.
#define BEGIN XORQ AX, AX; CMPQ ·Use(SB), $0; JEQ done; ANDQ $-8, CX; JZ done
#define NEXT ADDQ $8, AX; CMPQ AX, CX; JLT loop

// FOLD combines the eight lanes of Y0 in its lowest.
#define FOLD(op) VEXTRACTF128 $1, Y0, X1; op X1, X0, X0; VPERMILPS $0x4e, X0, X1; op X1, X0, X0; VPERMILPS $0xb1, X0, X1; op X1, X0, X0

TEXT ·fastAddScaled(SB), NOSPLIT, $0-64
	MOVQ y_base+0(FP), DI
	MOVQ y_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	BEGIN
	VBROADCASTSS a+48(FP), Y1

loop:
	VMULPS  (SI)(AX*4), Y1, Y0
	VADDPS  (DI)(AX*4), Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+56(FP)
	RET

TEXT ·fastAddBytes(SB), NOSPLIT, $0-64
	MOVQ y_base+0(FP), DI
	MOVQ y_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	BEGIN
	VBROADCASTSS a+48(FP), Y1

loop:
	VPMOVSXBD (SI)(AX*1), Y0
	VCVTDQ2PS Y0, Y0
	VMULPS    Y0, Y1, Y0
	VADDPS    (DI)(AX*4), Y0, Y0
	VMOVUPS   Y0, (DI)(AX*4)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+56(FP)
	RET

TEXT ·fastMultiply(SB), NOSPLIT, $0-80
	MOVQ z_base+0(FP), DI
	MOVQ z_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ y_base+48(FP), BX
	BEGIN

loop:
	VMOVUPS (SI)(AX*4), Y0
	VMULPS  (BX)(AX*4), Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+72(FP)
	RET

TEXT ·fastRectify(SB), NOSPLIT, $0-32
	MOVQ x_base+0(FP), DI
	MOVQ x_len+8(FP), CX
	BEGIN
	VXORPS Y1, Y1, Y1

loop:
	VMOVUPS (DI)(AX*4), Y0
	VMAXPS  Y1, Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+24(FP)
	RET

TEXT ·fastDot(SB), NOSPLIT, $0-60
	MOVQ x_base+0(FP), DI
	MOVQ x_len+8(FP), CX
	MOVQ y_base+24(FP), SI
	MOVL $0, sum+56(FP)
	BEGIN
	VXORPS Y0, Y0, Y0

loop:
	VMOVUPS     (DI)(AX*4), Y1
	VFMADD231PS (SI)(AX*4), Y1, Y0
	NEXT
	FOLD(VADDPS)
	VMOVSS X0, sum+56(FP)
	VZEROUPPER

done:
	MOVQ AX, done+48(FP)
	RET

TEXT ·fastLargest(SB), NOSPLIT, $0-36
	MOVQ x_base+0(FP), DI
	MOVQ x_len+8(FP), CX
	MOVL $0, top+32(FP)
	BEGIN
	VPXOR    Y0, Y0, Y0
	VPCMPEQD Y2, Y2, Y2
	VPSRLD   $1, Y2, Y2

loop:
	// Without their signs, floats are ordered as integers are.
	VPAND   (DI)(AX*4), Y2, Y1
	VPMAXSD Y1, Y0, Y0
	NEXT
	FOLD(VPMAXSD)
	VMOVSS X0, top+32(FP)
	VZEROUPPER

done:
	MOVQ AX, done+24(FP)
	RET

// WIDE is NEXT for AVX-512, and NARROW jumps to the AVX2 code unless the length suits AVX-512.
#define WIDE ADDQ $16, AX; CMPQ AX, CX; JLT wide; VZEROUPPER; JMP done
#define NARROW CMPQ ·Use(SB), $2; JLT loop; TESTQ $8, CX; JNZ loop

#define SQUASH(x, s, p, q, scale, shift, top, bottom, p1, p2, one, q1, q2, q3) \
	VMULPS  (SI)(AX*4), scale, x; \
	VMINPS  top, x, x;            \
	VMAXPS  bottom, x, x;         \
	VMULPS  x, x, s;              \
	VADDPS  p1, s, p;             \
	VMULPS  s, p, p;              \
	VADDPS  p2, p, p;             \
	VMULPS  s, p, p;              \
	VADDPS  one, p, p;            \
	VMULPS  q1, s, q;             \
	VADDPS  q2, q, q;             \
	VMULPS  s, q, q;              \
	VADDPS  q3, q, q;             \
	VMULPS  s, q, q;              \
	VADDPS  one, q, q;            \
	VMULPS  x, p, p;              \
	VDIVPS  q, p, p;              \
	VMULPS  scale, p, p;          \
	VADDPS  shift, p, p;          \
	VMOVUPS p, (DI)(AX*4)

TEXT ·fastSquash(SB), NOSPLIT, $0-64
	MOVQ y_base+0(FP), DI
	MOVQ y_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	BEGIN
	VBROADCASTSS scale+48(FP), Y4
	VBROADCASTSS shift+52(FP), Y5
	VBROADCASTSS ·pade+0(SB), Y6
	VBROADCASTSS ·pade+4(SB), Y7
	VBROADCASTSS ·pade+8(SB), Y8
	VBROADCASTSS ·pade+12(SB), Y9
	VBROADCASTSS ·pade+16(SB), Y10
	VBROADCASTSS ·pade+20(SB), Y11
	VBROADCASTSS ·pade+24(SB), Y12
	VBROADCASTSS ·pade+28(SB), Y13
	NARROW
	VBROADCASTSS X4, Z4
	VBROADCASTSS X5, Z5
	VBROADCASTSS X6, Z6
	VBROADCASTSS X7, Z7
	VBROADCASTSS X8, Z8
	VBROADCASTSS X9, Z9
	VBROADCASTSS X10, Z10
	VBROADCASTSS X11, Z11
	VBROADCASTSS X12, Z12
	VBROADCASTSS X13, Z13

wide:
	SQUASH(Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z8, Z9, Z10, Z11, Z12, Z13)
	WIDE

loop:
	SQUASH(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+56(FP)
	RET

TEXT ·fastAdam(SB), NOSPLIT, $0-112
	MOVQ w_base+0(FP), DI
	MOVQ w_len+8(FP), CX
	MOVQ g_base+24(FP), SI
	MOVQ m_base+48(FP), R8
	MOVQ v_base+72(FP), R9
	MOVQ a+96(FP), BX
	BEGIN
	VBROADCASTSS (BX), Y4
	VBROADCASTSS 4(BX), Y5
	VBROADCASTSS 8(BX), Y6
	VBROADCASTSS 12(BX), Y7
	VBROADCASTSS 16(BX), Y8
	VBROADCASTSS 20(BX), Y9
	VBROADCASTSS 24(BX), Y10
	VXORPS       Y11, Y11, Y11

loop:
	VMULPS  (SI)(AX*4), Y4, Y0
	VADDPS  Y5, Y0, Y0
	VMOVUPS Y11, (SI)(AX*4)
	VSUBPS  (R8)(AX*4), Y0, Y1
	VMULPS  Y6, Y1, Y1
	VADDPS  (R8)(AX*4), Y1, Y1
	VMOVUPS Y1, (R8)(AX*4)
	VMULPS  Y0, Y0, Y2
	VSUBPS  (R9)(AX*4), Y2, Y2
	VMULPS  Y7, Y2, Y2
	VADDPS  (R9)(AX*4), Y2, Y2
	VMOVUPS Y2, (R9)(AX*4)
	VSQRTPS Y2, Y2
	VADDPS  Y8, Y2, Y2
	VDIVPS  Y2, Y1, Y1
	VMULPS  Y9, Y1, Y1
	VMULPS  (DI)(AX*4), Y10, Y3
	VSUBPS  Y1, Y3, Y3
	VMOVUPS Y3, (DI)(AX*4)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+104(FP)
	RET

TEXT ·fastQuantise(SB), NOSPLIT, $0-64
	MOVQ q_base+0(FP), DI
	MOVQ q_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVL shift+52(FP), BX
	BEGIN
	VBROADCASTSS factor+48(FP), Y2
	VMOVD        BX, X3
	VPBROADCASTB X3, X3

loop:
	VMULPS       (SI)(AX*4), Y2, Y0
	VCVTPS2DQ    Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPACKSSDW    X1, X0, X0
	VPACKSSWB    X0, X0, X0
	VPADDB       X3, X0, X0
	VMOVQ        X0, (DI)(AX*1)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+56(FP)
	RET

#define RESCALE(x, unit) \
	VMOVUPS   (SI)(AX*4), x;    \
	VPSUBD    (R8)(AX*4), x, x; \
	VCVTDQ2PS x, x;             \
	VMULPS    (R9)(AX*4), x, x; \
	VMULPS    unit, x, x;       \
	VADDPS    (DI)(AX*4), x, x; \
	VMOVUPS   x, (DI)(AX*4)

TEXT ·fastRescale(SB), NOSPLIT, $0-112
	MOVQ y_base+0(FP), DI
	MOVQ y_len+8(FP), CX
	MOVQ sums_base+24(FP), SI
	MOVQ excess_base+48(FP), R8
	MOVQ scale_base+72(FP), R9
	BEGIN
	VBROADCASTSS unit+96(FP), Y1
	NARROW
	VBROADCASTSS X1, Z1

wide:
	RESCALE(Z0, Z1)
	WIDE

loop:
	RESCALE(Y0, Y1)
	NEXT
	VZEROUPPER

done:
	MOVQ AX, ret+104(FP)
	RET
