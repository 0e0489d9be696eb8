package passage

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"example.org/llano/internal/document/prose"
)

// Marks never move past each other: the words move around them. So a note keeps its number, a range
// stays well formed, and rejecting tracked changes restores the paragraph. A result in which that
// would part a mark from its words is refused.

// tiedMark is a mark that belongs to some words.
type tiedMark struct {
	span int
	tie  Tie
	// words is what it belongs to, in the prose.
	words prose.Range
}

// anchor puts the mark that is some span before some piece of a result.
type anchor struct{ span, piece int }

func isTied(s Span) bool { return s.Role == Mark && s.Tie != Loose }

// tiedMarks returns the marks in a range of the prose, or at its ends, that belong to words.
func (p *Passage) tiedMarks(within prose.Range) (marks []tiedMark) {
	for i := sort.SearchInts(p.spanStarts, within.Start); i < len(p.Spans) && p.spanStarts[i] <= within.End; i++ {
		if !isTied(p.Spans[i]) {
			continue
		}
		mark := tiedMark{span: i, tie: p.Spans[i].Tie, words: p.rangeOf(i)}
		if isBlank(p.text[mark.words.Start:mark.words.End]) {
			mark.tie, mark.words = Follows, p.wordBefore(i)
		}
		if mark.words.End > 0 {
			marks = append(marks, mark)
		}
	}
	return marks
}

// rangeOf returns the range that a mark opens or closes, if any. Its other end may be in another paragraph.
func (p *Passage) rangeOf(i int) prose.Range {
	mark, at := p.Spans[i], p.spanStarts[i]
	switch mark.Tie {
	case Opens:
		for k := i + 1; k < len(p.Spans); k++ {
			if p.Spans[k].Range == mark.Range {
				return prose.Range{Start: at, End: p.spanStarts[k]}
			}
		}
		return prose.Range{Start: at, End: len(p.text)}
	case Closes:
		for k := i - 1; k >= 0; k-- {
			if p.Spans[k].Range == mark.Range {
				return prose.Range{Start: p.spanStarts[k], End: at}
			}
		}
		return prose.Range{End: at}
	}
	return prose.Range{}
}

// wordBefore returns the range from the last letter before a mark up to it, if any.
func (p *Passage) wordBefore(i int) prose.Range {
	mark, at := p.Spans[i], p.spanStarts[i]
	if mark.Text == "" && isBlank(p.text[at:]) {
		return prose.Range{} // it belongs to the whole paragraph
	}
	toWord := strings.TrimRightFunc(p.text[:at], func(r rune) bool { return !InWord(r) && r != prose.Object })
	if toWord == "" {
		return prose.Range{}
	}
	return prose.Range{Start: len(toWord) - len(string(lastRune(toWord))), End: at}
}

// placeMarks finds where among the pieces each mark goes. It leaves out those that have no place, and reports whether all have one.
func (p *Passage) placeMarks(marks []tiedMark, pieces []prose.Piece) (anchors []anchor, all bool) {
	if len(marks) == 0 {
		return nil, true
	}
	heirs := p.heirs(pieces)
	latest := 0
	for _, mark := range marks {
		piece, ok := p.placeMark(mark, pieces, heirs)
		if !ok || piece < latest && hasWords(pieces[piece:latest]) {
			continue
		}
		latest = max(latest, piece)
		anchors = append(anchors, anchor{mark.span, latest})
	}
	return anchors, len(anchors) == len(marks)
}

func (p *Passage) placeMark(mark tiedMark, pieces []prose.Piece, heirs []bool) (piece int, ok bool) {
	var own []int
	for i := range pieces {
		if heirs[i] && overlap(pieces[i].Source, mark.words) {
			own = append(own, i)
		}
	}
	if len(own) == 0 {
		return 0, false
	}
	first, last, at := own[0], own[len(own)-1], p.spanStarts[mark.span]
	if mark.tie == Follows {
		return p.afterWord(mark, pieces, own)
	}
	for i := first; i < last; i++ {
		if heirs[i] && !overlap(pieces[i].Source, mark.words) && HasWord(pieces[i].Text) {
			return 0, false // other words have come into the range
		}
	}
	// A range of whole sentences keeps the new words and stops at its ends.
	isWhole := (isBlank(p.text[:mark.words.Start]) || EndsSentence(p.text[:mark.words.Start])) &&
		(isBlank(p.text[mark.words.End:]) || EndsSentence(p.text[:mark.words.End]))
	for isWhole && last+1 < len(pieces) && !pieces[last+1].Copied && overlap(pieces[last+1].Source, mark.words) {
		last++
	}
	for isWhole && first > 0 && !pieces[first-1].Copied && overlap(pieces[first-1].Source, mark.words) {
		first--
	}
	if mark.tie == Closes {
		return pastSpace(pieces, last+1, at), true
	}
	for first > 0 && isCopiedSpace(pieces[first-1]) && pieces[first-1].Source == (prose.Range{Start: at, End: pieces[first].Source.Start}) {
		first--
	}
	return first, true
}

// afterWord places a mark that follows a word, or the punctuation after one. Own lists the heirs of both.
func (p *Passage) afterWord(mark tiedMark, pieces []prose.Piece, own []int) (piece int, ok bool) {
	at, last := p.spanStarts[mark.span], own[len(own)-1]
	before := strings.TrimRightFunc(p.text[:at], unicode.IsSpace)
	// A note after a sentence's stop is about all of the sentence, and stays after the stop.
	if EndsSentence(before) && pieces[last].Source.End >= len(before) {
		return pastSpace(pieces, last+1, at), true
	}
	piece = -1
	for _, i := range own {
		if pieces[i].Source.Start <= mark.words.Start {
			piece = i + 1
		}
	}
	if piece < 0 {
		return 0, false
	}
	if last := lastRune(before); !InWord(last) && last != prose.Object {
		for piece < len(pieces) && isPunctuation(pieces[piece].Text) && pieces[piece-1].Source.End != at {
			piece++
		}
	}
	return pastSpace(pieces, piece, at), true
}

// pastSpace moves a place past the white space that was typed before a mark at an offset.
func pastSpace(pieces []prose.Piece, piece, at int) int {
	for piece < len(pieces) && isCopiedSpace(pieces[piece]) && pieces[piece].Source.Start == pieces[piece-1].Source.End && pieces[piece].Source.End <= at {
		piece++
	}
	return piece
}

func isCopiedSpace(piece prose.Piece) bool { return piece.Copied && isBlank(piece.Text) }

func isPunctuation(text string) bool { return strings.TrimFunc(text, unicode.IsPunct) == "" }

func hasWords(pieces []prose.Piece) bool {
	return slices.ContainsFunc(pieces, func(piece prose.Piece) bool { return HasWord(piece.Text) })
}

// heirs tells which pieces stand for their source: its first copy or, if there is none, the first words that replace it.
// A repeated subject is no heir, nor is a new word that only takes a neighbour's style.
func (p *Passage) heirs(pieces []prose.Piece) []bool {
	heirs, claimed := make([]bool, len(pieces)), make([]bool, len(p.text)+1)
	claim := func(i int) {
		source := claimed[min(pieces[i].Source.Start, len(p.text)):min(pieces[i].Source.End, len(p.text))]
		if len(source) > 0 && !slices.Contains(source, true) {
			heirs[i] = true
			for at := range source {
				source[at] = true
			}
		}
	}
	for i, piece := range pieces {
		recased := !piece.Copied && piece.Source.End <= len(p.text) && strings.EqualFold(piece.Text, p.text[piece.Source.Start:piece.Source.End])
		if (piece.Copied || recased) && !isBlank(piece.Text) {
			claim(i)
		}
	}
	previous := -1 // the last piece with a word
	for i, piece := range pieces {
		if !HasWord(piece.Text) {
			continue
		}
		if !piece.Copied && !heirs[i] {
			claim(i)
			// One word may be replaced by several.
			heirs[i] = heirs[i] || previous >= 0 && heirs[previous] && !pieces[previous].Copied && pieces[previous].Source == piece.Source
		}
		previous = i
	}
	return heirs
}
