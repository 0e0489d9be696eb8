package score

import (
	"slices"
	"strconv"
	"strings"
)

// enhancedEdge is an item of a word's DEPS.
type enhancedEdge struct {
	governor int // as word.governor
	label    string
}

// enhancedEdges reads the DEPS of a word whose sentence starts at the word first. As UD's scorer does, it
// leaves out the edges from empty nodes. To score those, collapse them into paths such as conj>obj first.
func enhancedEdges(deps string, first int) (edges []enhancedEdge) {
	for item := range strings.SplitSeq(deps, "|") {
		id, label, _ := strings.Cut(item, ":")
		number, err := strconv.Atoi(id)
		switch {
		case err != nil:
		case number == 0:
			edges = append(edges, enhancedEdge{governor: -1, label: label})
		default:
			edges = append(edges, enhancedEdge{governor: first + number - 1, label: label})
		}
	}
	return edges
}

// sameUniversalPath compares two enhanced labels without their subtypes.
func sameUniversalPath(a, b string) bool {
	return slices.EqualFunc(strings.Split(a, ">"), strings.Split(b, ">"), func(x, y string) bool { return universal(x) == universal(y) })
}
