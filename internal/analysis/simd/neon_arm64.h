// NEON instructions that Go's assembler lacks. The arguments are the numbers of
// vector registers, with the result last. Floats and sums come in four lanes.
#define OP3(code, m, n, d) WORD $(code | (m<<16) | (n<<5) | d)
#define OP2(code, n, d) WORD $(code | (n<<5) | d)

#define VEC_FADD(m, n, d) OP3(0x4E20D400, m, n, d)
#define VEC_FMUL(m, n, d) OP3(0x6E20DC00, m, n, d)
#define VEC_FDIV(m, n, d) OP3(0x6E20FC00, m, n, d)
#define VEC_FMAX(m, n, d) OP3(0x4E20F400, m, n, d)
#define VEC_FMIN(m, n, d) OP3(0x4EA0F400, m, n, d)
#define VEC_FABS(n, d) OP2(0x4EA0F800, n, d)
#define VEC_FMAXV(n, d) OP2(0x6E30F800, n, d)

// Between integers and floats; halves round to even.
#define VEC_SCVTF(n, d) OP2(0x4E21D800, n, d)
#define VEC_FCVTNS(n, d) OP2(0x4E21A800, n, d)

// Widening and narrowing, by the size of the narrow element. A 2 names the upper half.
#define VEC_SXTL_B(n, d) OP2(0x0F08A400, n, d)
#define VEC_SXTL_H(n, d) OP2(0x0F10A400, n, d)
#define VEC_SXTL2_H(n, d) OP2(0x4F10A400, n, d)
#define VEC_XTN_H(n, d) OP2(0x0E612800, n, d)
#define VEC_XTN2_H(n, d) OP2(0x4E612800, n, d)
#define VEC_XTN_B(n, d) OP2(0x0E212800, n, d)

// Products of signed bytes.
#define VEC_SDOT(m, n, d) OP3(0x4E809400, m, n, d)
#define VEC_SMULL(m, n, d) OP3(0x0E20C000, m, n, d)
#define VEC_SMULL2(m, n, d) OP3(0x4E20C000, m, n, d)
#define VEC_SADALP(n, d) OP2(0x4E606800, n, d)
