package graph

import "slices"

// A margin is a small tree that the input has before or after its main one, such as a sentence's number or a note's mark.

// between returns what parts two runs of words: a space, or what was typed beside a margin.
func (r *realiser) between(before, after []int, next *outputToken) Piece {
	if trees := r.input.Trees(); len(trees) > 1 {
		first, last := trees[0], trees[len(trees)-1]
		if end := first[len(first)-1]; r.isMargin(before, first) && end+1 < len(r.typedSpans) {
			return r.typedGapAfter(end)
		}
		if r.isLastMargin(after) {
			return r.typedGapAfter(last[0] - 1)
		}
	}
	return Piece{Text: " ", Source: next.span}
}

// isLastMargin reports whether a run is the margin after the input's main tree.
func (r *realiser) isLastMargin(run []int) bool {
	trees := r.input.Trees()
	return len(trees) > 1 && trees[len(trees)-1][0] > 0 && r.isMargin(run, trees[len(trees)-1])
}

// isMargin reports whether a run holds just the words of a small tree of the input.
func (r *realiser) isMargin(run, tree []int) bool {
	return 2*len(tree) <= len(r.input.Nodes) && slices.EqualFunc(run, tree, func(word, origin int) bool {
		return r.g.Nodes[word].Origin == origin && r.g.Nodes[word].Birth != Created
	})
}

func (r *realiser) typedGapAfter(word int) Piece {
	gap := Span{r.typedSpans[word].End, max(r.typedSpans[word].End, r.typedSpans[word+1].Start)}
	return r.typedGap(gap)
}
