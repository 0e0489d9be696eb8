package work

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
)

// Place fits stored segments to the document, which today's reader and analyser may divide in another way.
// The placed ones cover the document, and each is some whole sentences. The unplaced hold work on text that it no longer has.
func (d *Document) Place(ctx context.Context, stored []Segment) (placed, unplaced []Segment, err error) {
	p := placing{Document: d, taken: make([][]Segment, len(d.Passages))}
	var moved []Segment
	for _, s := range stored {
		if d.isAt(s) && p.isFree(s) {
			p.take(s)
		} else {
			moved = append(moved, s)
		}
	}
	drift := 0 // how many blocks away the last segment was found
	for _, s := range moved {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		found, ok := d.find(s, s.Block+drift, p.isFree)
		if ok {
			drift = found.Block - s.Block
			p.take(found)
		} else if s.holdsWork() {
			unplaced = append(unplaced, s)
		}
	}
	for block := range d.Passages {
		placed = append(placed, d.wholeSentences(p.covering(block))...)
	}
	return placed, unplaced, nil
}

// placing holds the segments that each block has got so far.
type placing struct {
	*Document
	taken [][]Segment
}

func (p placing) take(s Segment) { p.taken[s.Block] = append(p.taken[s.Block], s) }

func (p placing) isFree(s Segment) bool { return !slices.ContainsFunc(p.taken[s.Block], s.Overlaps) }

// Overlaps reports whether two segments share some of the document.
func (s Segment) Overlaps(other Segment) bool {
	if s.Block != other.Block {
		return false
	}
	// A text has no more characters than bytes, which are quicker to count.
	mayOverlap := s.Start < other.Start+len(other.Original) && other.Start < s.Start+len(s.Original)
	return mayOverlap && s.Start < other.end() && other.Start < s.end()
}

// Find moves a segment to where the document has its original, as near to its block as can be.
func (d *Document) Find(s Segment) (Segment, bool) {
	return d.find(s, s.Block, func(Segment) bool { return true })
}

func (d *Document) find(s Segment, near int, isFree func(Segment) bool) (Segment, bool) {
	near = max(0, min(near, len(d.Passages)))
	for distance := range len(d.Passages) + 1 {
		for _, i := range []int{near + distance, near - distance} {
			if i < 0 || i >= len(d.Passages) || CountLetters(s.Original) == 0 {
				continue
			}
			block := d.Passages[i].Block
			for _, at := range occurrences(block.Text, s.Original) {
				if found := s.movedTo(i, block.Offset+utf8.RuneCountInString(block.Text[:at])); isFree(found) {
					return found, true
				}
			}
		}
	}
	return s, false
}

// occurrences lists the bytes at which a text has some whole words.
func occurrences(text, words string) (places []int) {
	for from := 0; ; {
		i := strings.Index(text[from:], words)
		if i < 0 {
			return places
		}
		start := from + i
		from = start + len(words)
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		after, _ := utf8.DecodeRuneInString(text[from:])
		if !passage.InWord(before) && !passage.InWord(after) {
			places = append(places, start)
		}
	}
}

// covering returns a block's segments in order, with new ones for the text between them. That stays as it was read.
func (p placing) covering(block int) []Segment {
	taken := p.taken[block]
	slices.SortFunc(taken, func(a, b Segment) int { return a.Start - b.Start })
	all := slices.Clone(taken)
	fill := func(start, end int) {
		text := p.between(block, start, end)
		words := strings.TrimSpace(text)
		if words == "" {
			return
		}
		gap := Segment{Block: block, Start: start + utf8.RuneCountInString(text[:strings.Index(text, words)]), Original: words, Frozen: true}
		gap.Runs = p.originalRuns(gap)
		all = append(all, gap)
	}
	for _, sentence := range p.sentences[block] {
		at, end := sentence.Start, sentence.end()
		for _, s := range taken {
			if s.Overlaps(sentence) {
				if at < s.Start {
					fill(at, s.Start)
				}
				at = s.end()
			}
		}
		if at < end {
			fill(at, end)
		}
	}
	slices.SortFunc(all, func(a, b Segment) int { return a.Start - b.Start })
	return all
}

// wholeSentences merges each segment of a block that starts no sentence with the one before it.
func (d *Document) wholeSentences(segments []Segment) (whole []Segment) {
	for _, s := range segments {
		startsSentence := slices.ContainsFunc(d.sentences[s.Block], func(sentence Segment) bool { return sentence.Start == s.Start })
		if last := len(whole) - 1; !startsSentence && last >= 0 {
			whole[last] = d.merge(whole[last], s)
		} else {
			whole = append(whole, s)
		}
	}
	return whole
}
