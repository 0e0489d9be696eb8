//go:build !purego

#include "textflag.h"

#define LOAD(lo, hi) VMOVUPS (AX), lo; VMOVUPS 64(AX), hi; ADDQ R8, AX
#define STORE(lo, hi) VMOVUPS lo, (DI); VMOVUPS hi, 64(DI); ADDQ R8, DI
#define FMA(from, t, lo, hi) VBROADCASTSS from, t; VFMADD231PS Z16, t, lo; VFMADD231PS Z17, t, hi

// Eight rows by 32 columns, in Z0 to Z15.
TEXT ·float8(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ a+16(FP), SI
	MOVQ rowStep+24(FP), R9
	MOVQ colStep+32(FP), R10
	MOVQ panel+40(FP), BX
	MOVQ depth+48(FP), CX
	LEAQ (R9)(R9*2), R11
	LEAQ (SI)(R9*4), DX
	MOVQ DI, AX
	LOAD(Z0, Z1)
	LOAD(Z2, Z3)
	LOAD(Z4, Z5)
	LOAD(Z6, Z7)
	LOAD(Z8, Z9)
	LOAD(Z10, Z11)
	LOAD(Z12, Z13)
	LOAD(Z14, Z15)
	PCALIGN $32

loop:
	VMOVUPS (BX), Z16
	VMOVUPS 64(BX), Z17
	FMA((SI), Z18, Z0, Z1)
	FMA((SI)(R9*1), Z19, Z2, Z3)
	FMA((SI)(R9*2), Z20, Z4, Z5)
	FMA((SI)(R11*1), Z21, Z6, Z7)
	FMA((DX), Z18, Z8, Z9)
	FMA((DX)(R9*1), Z19, Z10, Z11)
	FMA((DX)(R9*2), Z20, Z12, Z13)
	FMA((DX)(R11*1), Z21, Z14, Z15)
	ADDQ R10, SI
	ADDQ R10, DX
	ADDQ $128, BX
	DECQ CX
	JNZ  loop
	STORE(Z0, Z1)
	STORE(Z2, Z3)
	STORE(Z4, Z5)
	STORE(Z6, Z7)
	STORE(Z8, Z9)
	STORE(Z10, Z11)
	STORE(Z12, Z13)
	STORE(Z14, Z15)
	VZEROUPPER
	RET

#define LOAD2(at, up, down) VMOVUPS at(DI), up; VMOVUPS at(DI)(R8*1), down
#define STORE2(at, up, down) VMOVUPS up, at(DI); VMOVUPS down, at(DI)(R8*1)
#define FMA2(at, up, down) VMOVUPS at(BX), Y10; VFMADD231PS Y10, Y8, up; VFMADD231PS Y10, Y9, down

// Two rows by 32 columns, in Y0 to Y7.
TEXT ·float2(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ a+16(FP), SI
	MOVQ rowStep+24(FP), R9
	MOVQ colStep+32(FP), R10
	MOVQ panel+40(FP), BX
	MOVQ depth+48(FP), CX
	LOAD2(0, Y0, Y1)
	LOAD2(32, Y2, Y3)
	LOAD2(64, Y4, Y5)
	LOAD2(96, Y6, Y7)

loop:
	VBROADCASTSS (SI), Y8
	VBROADCASTSS (SI)(R9*1), Y9
	FMA2(0, Y0, Y1)
	FMA2(32, Y2, Y3)
	FMA2(64, Y4, Y5)
	FMA2(96, Y6, Y7)
	ADDQ R10, SI
	ADDQ $128, BX
	DECQ CX
	JNZ  loop
	STORE2(0, Y0, Y1)
	STORE2(32, Y2, Y3)
	STORE2(64, Y4, Y5)
	STORE2(96, Y6, Y7)
	VZEROUPPER
	RET

// DOT adds to each 32-bit lane of sum the product of four unsigned bytes of x and four signed bytes of w.
#define DOT(w, x, ones, t, sum) VPMADDUBSW w, x, t; VPMADDWD ones, t, t; VPADDD t, sum, sum
#define ONES(to) MOVL $0x00010001, AX; VMOVD AX, X0; VPBROADCASTD X0, to
#define ZERO(a, b, c, d) VPXORD a, a, a; VPXORD b, b, b; VPXORD c, c, c; VPXORD d, d, d
#define WEIGHTS VMOVDQU32 (BX), Z16; VMOVDQU32 64(BX), Z17; VMOVDQU32 128(BX), Z18; VMOVDQU32 192(BX), Z19
#define PUT(a, b, c, d) VMOVDQU32 a, (DI); VMOVDQU32 b, 64(DI); VMOVDQU32 c, 128(DI); VMOVDQU32 d, 192(DI)
#define ROW(from, a, b, c, d) \
	VPBROADCASTD from, Z20;     \
	DOT(Z16, Z20, Z31, Z21, a); \
	DOT(Z17, Z20, Z31, Z22, b); \
	DOT(Z18, Z20, Z31, Z23, c); \
	DOT(Z19, Z20, Z31, Z24, d)

#define ROW_VNNI(from, a, b, c, d) VPBROADCASTD from, Z20; VPDPBUSD Z16, Z20, a; VPDPBUSD Z17, Z20, b; VPDPBUSD Z18, Z20, c; VPDPBUSD Z19, Z20, d

// FOUR multiplies four rows by 64 columns.
#define FOUR(row) \
	MOVQ CX, R9; \
	LEAQ (R9)(R9*2), R11; \
	ONES(Z31); \
	ZERO(Z0, Z1, Z2, Z3); \
	ZERO(Z4, Z5, Z6, Z7); \
	ZERO(Z8, Z9, Z10, Z11); \
	ZERO(Z12, Z13, Z14, Z15); \
loop: \
	WEIGHTS; \
	row((SI), Z0, Z1, Z2, Z3); \
	row((SI)(R9*1), Z4, Z5, Z6, Z7); \
	row((SI)(R9*2), Z8, Z9, Z10, Z11); \
	row((SI)(R11*1), Z12, Z13, Z14, Z15); \
	ADDQ $4, SI; \
	ADDQ $256, BX; \
	SUBQ $4, CX; \
	JNZ  loop; \
	PUT(Z0, Z1, Z2, Z3); \
	ADDQ R8, DI; \
	PUT(Z4, Z5, Z6, Z7); \
	ADDQ R8, DI; \
	PUT(Z8, Z9, Z10, Z11); \
	ADDQ R8, DI; \
	PUT(Z12, Z13, Z14, Z15); \
	VZEROUPPER

TEXT ·bytes4(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ a+16(FP), SI
	MOVQ block+24(FP), BX
	MOVQ in+32(FP), CX
	FOUR(ROW)
	RET

TEXT ·bytes4VNNI(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ a+16(FP), SI
	MOVQ block+24(FP), BX
	MOVQ in+32(FP), CX
	FOUR(ROW_VNNI)
	RET

// ONE multiplies one row by 64 columns.
#define ONE(row) \
	ONES(Z31); \
	ZERO(Z0, Z1, Z2, Z3); \
loop: \
	WEIGHTS; \
	row((SI), Z0, Z1, Z2, Z3); \
	ADDQ $4, SI; \
	ADDQ $256, BX; \
	SUBQ $4, CX; \
	JNZ  loop; \
	PUT(Z0, Z1, Z2, Z3); \
	VZEROUPPER

TEXT ·bytes1(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ block+16(FP), BX
	MOVQ in+24(FP), CX
	ONE(ROW)
	RET

TEXT ·bytes1VNNI(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ block+16(FP), BX
	MOVQ in+24(FP), CX
	ONE(ROW_VNNI)
	RET

#define EACH(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define ZERO8(at, sum) VPXOR sum, sum, sum
#define DOT8(at, sum) DOT(at(BX), Y8, Y10, Y9, sum)
#define PUT8(at, sum) VMOVDQU sum, at(DI)

TEXT ·bytes1AVX2(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ block+16(FP), BX
	MOVQ in+24(FP), CX
	ONES(Y10)
	EACH(ZERO8)

loop:
	VPBROADCASTD (SI), Y8
	EACH(DOT8)
	ADDQ $4, SI
	ADDQ $256, BX
	SUBQ $4, CX
	JNZ  loop
	EACH(PUT8)
	VZEROUPPER
	RET
