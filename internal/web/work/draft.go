package work

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/prose"
)

// Draft is the text of a work as a reader meets it: a block for each paragraph and item, whatever segments make it up.
type Draft struct {
	Blocks []prose.Block
	// starts has the letter of the whole text at which each block starts, and ends that at which each segment ends.
	starts, ends []int
}

// Draft returns the text of a whole work.
func (d *Document) Draft(segments []Segment) (Draft, error) {
	blocks, err := d.byBlock(segments)
	if err != nil {
		return Draft{}, err
	}
	var draft Draft
	start, end := 0, 0
	for i, own := range blocks {
		runs, letters := d.blockText(own)
		for _, n := range letters {
			end += n
			draft.ends = append(draft.ends, end)
		}
		for _, paragraph := range splitAt(runs, prose.NewParagraph) {
			block := blockOf(paragraph, d.Passages[i].Block)
			draft.Blocks = append(draft.Blocks, block)
			draft.starts = append(draft.starts, start)
			start += CountLetters(block.Text)
		}
	}
	return draft, nil
}

// Locate returns the index of the segment in which a range of a block starts, and the letters that it takes of that.
func (d Draft) Locate(block int, r prose.Range) (segment, from, to int) {
	text := d.Blocks[block].Text
	from = d.starts[block] + CountLetters(text[:r.Start])
	to = from + CountLetters(text[r.Start:r.End])
	start := 0
	for segment < len(d.ends)-1 && d.ends[segment] <= from {
		start = d.ends[segment]
		segment++
	}
	return segment, from - start, min(to, d.ends[segment]) - start
}

// SegmentAt returns the index of the segment, among all of a work, that has a byte of a block's original text.
func (d *Document) SegmentAt(segments []Segment, block, at int) int {
	original := d.Passages[block].Block
	offset := original.Offset + utf8.RuneCountInString(original.Text[:at])
	return max(0, slices.IndexFunc(segments, func(s Segment) bool { return s.Block == block && offset < s.end() }))
}

// IsIntact reports whether a segment has just the words that it was read with.
func (d *Document) IsIntact(s Segment) bool {
	return slices.Equal(strings.Fields(Plain(d.textOf(s))), strings.Fields(s.Original))
}
