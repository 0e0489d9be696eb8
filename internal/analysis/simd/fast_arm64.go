//go:build !purego

package simd

import "golang.org/x/sys/cpu"

// The instruction sets of arm64, from the slowest.
const (
	NEON       = Portable + 1 + iota
	DotProduct // NEON with a product of bytes in one instruction
)

func best() Level {
	if cpu.ARM64.HasASIMDDP {
		return DotProduct
	}
	return NEON
}

// signedInputs reports whether byteTile takes both factors signed.
func signedInputs() bool { return Use != Portable }

// floatTile adds to the first rows of c their product with one panel, and returns how many it did.
func floatTile(c []float32, stride int, a []float32, rowStep, colStep int, panel []float32, rows int) int {
	depth := len(panel) / Panel
	switch {
	case Use == Portable:
		return floatRow(c, a, colStep, panel)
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
	const columns = 16 // of one call
	in := len(block) / Block
	if Use == Portable {
		return byteRows(c, stride, a, block, rows)
	}
	if Use == DotProduct && rows >= 2 { // four rows at once cost less than two in turn
		for j := 0; j < Block; j += columns {
			bytes4(&c[j], 4*stride, &a[0], &block[4*j], in)
		}
		return 4
	}
	for j := 0; j < Block; j += columns {
		bytes1(&c[j], &a[0], &block[4*j], in)
	}
	return 1
}

// Only training needs these two, and it spends its time in the products.

func fastDot(_, _ []float32) (int, float32)      { return 0, 0 }
func fastAdam(_, _, _, _ []float32, _ *Adam) int { return 0 }
