//go:build !purego

package simd

import "golang.org/x/sys/cpu"

// The instruction sets of amd64, from the slowest.
const (
	AVX2 = Portable + 1 + iota
	AVX512
	VNNI // AVX-512 with a product of bytes in one instruction
)

// signedInputs reports whether byteTile takes both factors signed.
func signedInputs() bool { return false }

func best() Level {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return Portable
	case !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512BW:
		return AVX2
	case !cpu.X86.HasAVX512VNNI:
		return AVX512
	}
	return VNNI
}

// floatTile adds to the first rows of c their product with one panel, and returns how many it did.
func floatTile(c []float32, stride int, a []float32, rowStep, colStep int, panel []float32, rows int) int {
	depth := len(panel) / Panel
	switch {
	case Use == Portable:
		return floatRow(c, a, colStep, panel)
	case Use >= AVX512 && rows >= 8:
		float8(&c[0], 4*stride, &a[0], 4*rowStep, 4*colStep, &panel[0], depth)
		return 8
	case rows >= 2:
		float2(&c[0], 4*stride, &a[0], 4*rowStep, 4*colStep, &panel[0], depth)
		return 2
	}
	// With strides of zero, both rows are the same one.
	float2(&c[0], 0, &a[0], 0, 4*colStep, &panel[0], depth)
	return 1
}

// byteTile sets the first rows of c to their product with one block, and returns how many it did.
// Both c and a must have room for two more rows.
func byteTile(c []int32, stride int, a, block []byte, rows int) int {
	in := len(block) / Block
	switch {
	case Use == Portable:
		return byteRows(c, stride, a, block, rows)
	case Use == AVX2:
		bytes1AVX2(&c[0], &a[0], &block[0], in)
	case Use == VNNI && rows >= 2: // four rows at once cost less than two in turn
		bytes4VNNI(&c[0], 4*stride, &a[0], &block[0], in)
		return 4
	case Use == VNNI:
		bytes1VNNI(&c[0], &a[0], &block[0], in)
	case rows >= 4:
		bytes4(&c[0], 4*stride, &a[0], &block[0], in)
		return 4
	default:
		bytes1(&c[0], &a[0], &block[0], in)
	}
	return 1
}

//go:noescape
func float8(c *float32, stride int, a *float32, rowStep, colStep int, panel *float32, depth int)

//go:noescape
func bytes4VNNI(c *int32, stride int, a, block *byte, in int)

//go:noescape
func bytes1VNNI(c *int32, a, block *byte, in int)

//go:noescape
func bytes1AVX2(c *int32, a, block *byte, in int)

//go:noescape
func fastDot(x, y []float32) (done int, sum float32)

//go:noescape
func fastAdam(w, g, m, v []float32, a *Adam) int
