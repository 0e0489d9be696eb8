package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// writeGap writes what stands between two tokens of one run.
func (r *realiser) writeGap(a, b *outputToken) {
	left, right := &r.g.Nodes[a.words[len(a.words)-1]], &r.g.Nodes[b.words[0]]
	// What the input said held only for the neighbour that a word had there, so only what a rule set counts.
	spaceAfter, _ := left.setValue(SpaceAfter)
	spaceBefore, _ := right.setValue(SpaceBefore)
	spaces, setsSpaces := left.setValue(SpacesAfter)
	switch {
	case spaceAfter == "No", spaceBefore == "No":
	case spaces != "":
		r.write(Piece{Text: GapOf(spaces), Source: a.span})
	case r.keepTheirGap(left, right):
		gap := r.typedGap(Span{r.typedSpans[left.Origin].End, b.span.Start})
		if setsSpaces && gap.Text != "" {
			gap = Piece{Text: " ", Source: a.span}
		}
		r.write(gap)
	case r.opens(a), r.closes(b):
	default:
		r.write(Piece{Text: " ", Source: a.span})
	}
}

// setValue returns the value that an attribute has been given since it was read, if it has.
func (n *Node) setValue(name string) (string, bool) {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value, true
		}
	}
	return "", false
}

// keepTheirGap reports whether two words were neighbours in the input, and the gap that was typed there still fits them.
func (r *realiser) keepTheirGap(left, right *Node) bool {
	if left.Birth == Created || right.Birth == Created || right.Origin != left.Origin+1 {
		return false
	}
	wereOneToken := r.typedSpans[left.Origin] == r.typedSpans[right.Origin]
	return !wereOneToken && r.spacesAsBefore(left) && r.spacesAsBefore(right)
}

// spacesAsBefore reports whether a word is unchanged, or neither was nor has become a mark.
func (r *realiser) spacesAsBefore(word *Node) bool {
	old := r.input.Nodes[word.Origin].Form
	return old == word.Form || !isMark(old) && !isMark(word.Form)
}

// opens reports whether a token clings to the next one.
func (r *realiser) opens(token *outputToken) bool {
	mark, _ := utf8.DecodeLastRuneInString(token.piece.Text)
	switch {
	case !isMark(token.piece.Text), alwaysCloses(mark):
		return false
	case alwaysOpens(mark):
		return true
	case token.piece.Copied:
		before, after := clings(r.typed, token.span)
		return after && !before
	}
	return unicode.Is(unicode.Pi, mark)
}

// closes reports whether a token clings to the one before.
func (r *realiser) closes(token *outputToken) bool {
	mark, _ := utf8.DecodeRuneInString(token.piece.Text)
	switch {
	case !isMark(token.piece.Text), alwaysOpens(mark):
		return false
	case alwaysCloses(mark):
		return true
	case token.piece.Copied:
		before, after := clings(r.typed, token.span)
		return before && !after
	}
	return unicode.Is(unicode.Pf, mark)
}

// Clings says to which side a quote or a dash of an input was typed close, apart from marks that cling to it.
func (g *Graph) Clings(i int) (before, after bool) { return clings(g.Text, g.Spans[i]) }

func clings(text string, s Span) (before, after bool) {
	if s.Start > 0 {
		previous, _ := utf8.DecodeLastRuneInString(text[:s.Start])
		before = !unicode.IsSpace(previous) && !alwaysOpens(previous)
	}
	if s.End < len(text) {
		next, _ := utf8.DecodeRuneInString(text[s.End:])
		after = !unicode.IsSpace(next) && !alwaysCloses(next)
	}
	return before, after
}

func alwaysOpens(mark rune) bool { return unicode.Is(unicode.Ps, mark) || mark == '¿' || mark == '¡' }

func alwaysCloses(mark rune) bool {
	return unicode.In(mark, unicode.Pe, unicode.Terminal_Punctuation) || mark == '…'
}

// isMark reports whether a form is all punctuation and symbols.
func isMark(form string) bool {
	return form != "" && !strings.ContainsFunc(form, func(r rune) bool {
		return !unicode.IsPunct(r) && !unicode.In(r, unicode.Sc, unicode.Sm, unicode.Sk)
	})
}

// EndsSentence reports whether a form is a full stop or one of its kin.
func EndsSentence(form string) bool {
	return form != "" && !strings.ContainsFunc(form, func(r rune) bool { return !unicode.Is(unicode.Sentence_Terminal, r) && r != '…' })
}

// IsCloser reports whether a form may be a closing quote or bracket.
func IsCloser(form string) bool {
	mark, size := utf8.DecodeRuneInString(form)
	return size == len(form) && unicode.In(mark, unicode.Pe, unicode.Quotation_Mark)
}
