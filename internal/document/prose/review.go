package prose

import "unicode/utf8"

// Comment is a remark on a range of a block's own text. Only DOCX shows it, in its margin.
type Comment struct {
	Range
	// Text has a line for each of its paragraphs.
	Text string
}

// In returns the comment's range in its block, which is all of that if the range holds nothing.
func (c Comment) In(b Block) Range {
	r := Range{max(0, c.Start), min(c.End, len(b.Text))}
	if r.Start >= r.End {
		return Range{End: len(b.Text)}
	}
	return r
}

// Position is a place in an input file. Both count from 1, and Column counts code points.
// DOCX has no lines: there Line counts the paragraphs that have text, and Column the prose of one.
type Position struct{ Line, Column int }

// Unchanged returns the result that leaves a block as it is.
func (b Block) Unchanged() Result {
	if b.Text == "" {
		return Result{}
	}
	return Result{Pieces: []Piece{{Text: b.Text, Source: Range{End: len(b.Text)}, Copied: true}}}
}

// RangeOf returns the bytes of the block's text that the Start and End of a sentence, a change or a flag stand for.
func (b Block) RangeOf(start, end int) Range {
	return Range{ByteOffset(b.Text, start-b.Offset), ByteOffset(b.Text, end-b.Offset)}
}

// Offsets returns the start and the end that JSON gives for a range of the block's text.
func (b Block) Offsets(r Range) (start, end int) {
	if b.InSource != nil {
		return b.InSource(r)
	}
	start = b.Offset + utf8.RuneCountInString(b.Text[:r.Start])
	return start, start + utf8.RuneCountInString(b.Text[r.Start:r.End])
}

// ByteOffset returns where the code point of a number starts in a text, or the text's end.
func ByteOffset(text string, codePoints int) int {
	for at := range text {
		if codePoints <= 0 {
			return at
		}
		codePoints--
	}
	return len(text)
}
