package passage

import (
	"iter"
	"slices"
	"unicode/utf8"

	"example.org/llano/internal/document/prose"
)

const (
	// Between the halves of a sentence there may be this many page numbers and running heads, each this long.
	mostFurniture, longestFurniture = 5, 160
	// shortestLine is the width below which a line with no stop is a title or a cell, and not a wrapped line.
	shortestLine = 24

	brokenSentence = "it seems to be only part of a sentence, which a page or a paragraph breaks"
)

// blockOf is one block of a passage.
type blockOf struct {
	*Passage
	i int
}

func (b blockOf) block() prose.Block { return b.Blocks[b.i] }

// LockFragments locks the halves of each sentence that runs from one block to another, as in text pasted from a PDF:
//
//	Las obras finalizaron en      ← has no stop
//	12                            ← page furniture
//	marzo y costaron el doble.    ← starts in lower case
//
// Parsed alone, a half would be rewritten wrongly. A passage is held back only while its second half may still come.
func LockFragments(passages iter.Seq2[*Passage, error]) iter.Seq2[*Passage, error] {
	return func(yield func(*Passage, error) bool) {
		var held []*Passage
		var open []blockOf // the latest blocks, none of which ends a sentence
		release := func(n int) bool {
			for _, p := range held[:n] {
				if !yield(p, nil) {
					return false
				}
			}
			held = held[n:]
			return true
		}
		for p, err := range passages {
			if err != nil {
				_ = release(len(held)) && yield(nil, err)
				return
			}
			held = append(held, p)
			for i := range p.Blocks {
				open = follow(open, blockOf{p, i})
			}
			if len(held) > 2*mostFurniture {
				open = nil
			}
			settled := len(held)
			if len(open) > 0 {
				settled = slices.Index(held, open[0].Passage)
			}
			if !release(settled) {
				return
			}
		}
		release(len(held))
	}
}

// follow takes in the next block, and returns those that are open after it.
func follow(open []blockOf, next blockOf) []blockOf {
	block := next.block()
	if block.OneSentence || next.Shape.Cell.Table != 0 {
		return nil
	}
	isFurniture := IsPageNumber(block.Text) || !EndsSentence(block.Text) && !GoesOn("", block.Text) && len(block.Text) <= longestFurniture
	if first := slices.IndexFunc(open, func(b blockOf) bool { return b.isCutShort(open) }); first >= 0 && next.resumes(open[first:], isFurniture) {
		for _, half := range open[first:] {
			end := len(half.block().Text)
			half.Lock(half.i, prose.Range{Start: end - 1, End: end}, brokenSentence)
		}
		next.Lock(next.i, prose.Range{End: 1}, brokenSentence)
		open = nil
	}
	if !isFurniture {
		open = nil
	}
	if isFurniture || !EndsSentence(block.Text) {
		open = append(open, next)
	}
	return open[max(0, len(open)-mostFurniture-1):]
}

// isCutShort reports whether a block with no stop looks like the start of a sentence.
func (b blockOf) isCutShort(open []blockOf) bool {
	text := b.block().Text
	switch {
	case IsPageNumber(text):
		return false
	case EndsInHyphen(text):
		return true
	case b.Shape.Kind == prose.Heading && !b.Shape.Guessed:
		return false
	}
	return utf8.RuneCountInString(text) >= shortestLine || hasPageNumber(open[slices.Index(open, b):])
}

// resumes reports whether a block takes up the sentence that the first of the open ones began.
func (b blockOf) resumes(open []blockOf, isFurniture bool) bool {
	block := b.block()
	if isFurniture || block.Kind == prose.ListItem {
		return false
	}
	// After the number of a page it may go on with a name.
	return GoesOn("", block.Text) || hasPageNumber(open)
}

func hasPageNumber(blocks []blockOf) bool {
	return slices.ContainsFunc(blocks, func(b blockOf) bool { return IsPageNumber(b.block().Text) })
}
