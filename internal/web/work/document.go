package work

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// ErrMisplaced says that a segment is not some whole sentences of the document. Place mends that.
var ErrMisplaced = errors.New("the work does not fit the document as it is analysed now; open it again")

// Document is an analysed file. It is safe for concurrent use.
type Document struct {
	File *document.Document
	// Passages has one for each block.
	Passages []*simplify.Passage
	Entries  []document.Entry

	// blocks has the entry of each block, and sentences its undecided segments.
	blocks    []document.Entry
	sentences [][]Segment
}

// Analyse parses a file.
func Analyse(ctx context.Context, input *simplify.Input, s *simplify.Simplifier) (*Document, error) {
	file, err := input.Document()
	if err != nil {
		return nil, err
	}
	d := &Document{File: file, Entries: file.Entries()}
	d.blocks = slices.DeleteFunc(slices.Clone(d.Entries), func(e document.Entry) bool { return e.Block < 0 })
	for passage, err := range input.Analyse(ctx, s) {
		if err != nil {
			return nil, err
		}
		d.sentences = append(d.sentences, segmentsOf(len(d.Passages), passage))
		d.Passages = append(d.Passages, passage)
	}
	return d, nil
}

// segmentsOf makes a segment of each sentence. Together they have every letter of the block.
func segmentsOf(index int, p *simplify.Passage) (segments []Segment) {
	text := p.Block.Text
	start := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	offset := p.Block.Offset + utf8.RuneCountInString(text[:start])
	for i := range max(1, len(p.Sentences)) {
		end := len(text)
		if i+1 < len(p.Sentences) {
			end = p.Sentences[i+1].Start
		}
		segments = append(segments, Segment{Block: index, Start: offset, Original: strings.TrimRightFunc(text[start:end], unicode.IsSpace)})
		offset += utf8.RuneCountInString(text[start:end])
		start = end
	}
	return segments
}

// Sentences returns a new work: a segment for each sentence, with no text yet.
func (d *Document) Sentences() []Segment { return slices.Concat(d.sentences...) }

// Entry returns that of a block.
func (d *Document) Entry(block int) document.Entry { return d.blocks[block] }

// StartsBlock reports whether a segment is the first of its block.
func (d *Document) StartsBlock(s Segment) bool { return d.sentences[s.Block][0].Start == s.Start }

// EndsBlock reports whether a segment is the last of its block.
func (d *Document) EndsBlock(s Segment) bool {
	sentences := d.sentences[s.Block]
	return sentences[len(sentences)-1].end() == s.end()
}

// isAt reports whether the document has a segment's original at its place.
func (d *Document) isAt(s Segment) bool {
	if s.Block < 0 || s.Block >= len(d.Passages) || s.Original == "" {
		return false
	}
	block := d.Passages[s.Block].Block
	return s.Start >= block.Offset && strings.HasPrefix(block.Text[d.rangeOf(s).Start:], s.Original)
}

// rangeOf returns the bytes of a segment in its block.
func (d *Document) rangeOf(s Segment) prose.Range {
	block := d.Passages[s.Block].Block
	start := prose.ByteOffset(block.Text, s.Start-block.Offset)
	return prose.Range{Start: start, End: start + len(s.Original)}
}

// between returns the original text from one offset of a block to another.
func (d *Document) between(block, start, end int) string {
	b := d.Passages[block].Block
	r := b.RangeOf(start, end)
	return b.Text[r.Start:r.End]
}

// sentencesOf returns the indices, in its block, of a segment's first sentence and of the one after its last.
func (d *Document) sentencesOf(s Segment) (first, end int, err error) {
	if !d.isAt(s) {
		return 0, 0, ErrMisplaced
	}
	start, stop := s.Start, s.end()
	first = slices.IndexFunc(d.sentences[s.Block], func(sentence Segment) bool { return sentence.Start == start })
	last := slices.IndexFunc(d.sentences[s.Block], func(sentence Segment) bool { return sentence.Start >= start && sentence.end() == stop })
	if first < 0 || last < 0 {
		return 0, 0, ErrMisplaced
	}
	return first, last + 1, nil
}

// originalRuns returns a segment as it was read.
func (d *Document) originalRuns(s Segment) []prose.Run {
	before := CountLetters(d.Passages[s.Block].Block.Text[:d.rangeOf(s).Start])
	return cut(d.blocks[s.Block].Runs, before, before+CountLetters(s.Original))
}

// runsIn returns a segment as it is in a result of its block, in which nothing else has changed.
func (d *Document) runsIn(s Segment, result prose.Result) []prose.Run {
	text := d.Passages[s.Block].Block.Text
	at := d.rangeOf(s)
	runs := d.File.Runs(s.Block, result)
	return cut(runs, CountLetters(text[:at.Start]), CountLetters(Plain(runs))-CountLetters(text[at.End:]))
}

// Retyped returns a segment's text for an edit in plain text. The words that the edit leaves keep their emphasis.
func (d *Document) Retyped(s Segment, edit string) []prose.Run {
	block := d.Passages[s.Block].Block
	result := block.Unchanged()
	result.Sentences = []prose.Sentence{{Simplified: block.Text[:d.rangeOf(s).Start]}, {Simplified: s.Original}}
	return d.runsIn(s, document.Edit(result, map[int]string{1: edit}))
}

// gap returns the white space that is to part two segments of a block.
func (d *Document) gap(a, b Segment) string {
	gap := d.between(a.Block, a.end(), b.Start)
	if strings.ContainsAny(gap, "\r\n") {
		return " "
	}
	return gap
}

// Join makes one segment of two neighbours, for an editor who is to type across them.
func (d *Document) Join(a, b Segment) (Segment, error) {
	if !d.isAt(a) || !d.isAt(b) || a.Block != b.Block || a.end() > b.Start || CountLetters(d.between(a.Block, a.end(), b.Start)) > 0 {
		return Segment{}, ErrMisplaced
	}
	joined := d.merge(a, b)
	joined.Typed = joined.Runs
	joined.Outdated = false
	return joined, nil
}

func (d *Document) merge(a, b Segment) Segment {
	merged := Segment{
		Block: a.Block, Start: a.Start, Original: d.between(a.Block, a.Start, b.end()),
		Runs: tidy(concat(slices.Clone(d.textOf(a)), d.gap(a, b), d.textOf(b))),
		Made: union(a.Made, b.Made), Frozen: a.Frozen || b.Frozen,
		Decisions: a.plus(b.Decisions),
		Draft:     strings.TrimSpace(a.Draft + " " + b.Draft),
	}
	if a.Typed != nil || b.Typed != nil {
		merged.Typed = merged.Runs
		merged.Outdated = !a.IsByHand() && !b.IsByHand()
	}
	return merged
}

// IsByHand reports whether the editor has typed the segment's text.
func (s Segment) IsByHand() bool { return s.Typed != nil && !s.Outdated }

// textOf returns the text that a segment has, even if that is still to be made.
func (d *Document) textOf(s Segment) []prose.Run {
	switch {
	case s.Runs != nil:
		return s.Runs
	case s.Typed != nil:
		return s.Typed
	}
	return d.originalRuns(s)
}
