package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsSpacing reports whether an attribute says what stands between a word and its neighbour.
func IsSpacing(name string) bool { return name == "SpaceAfter" || name == "SpaceBefore" }

// gap writes what stands between two tokens of one run.
func (r *realiser) gap(a, b *unit) {
	left, right := &r.g.Nodes[a.words[len(a.words)-1]], &r.g.Nodes[b.words[0]]
	switch {
	case left.saysGlued("SpaceAfter"), right.saysGlued("SpaceBefore"):
	case r.wereNeighbours(left, right):
		between := Span{r.typedSpans[left.Origin].End, b.span.Start}
		r.write(Piece{Text: r.typed[between.Start:between.End], Source: between, Copied: true})
	case r.opens(a), r.closes(b):
	default:
		r.write(Piece{Text: " ", Source: a.span})
	}
}

// saysGlued reports whether a rule set the attribute to No. What the input said held only for the neighbour it had there.
func (n *Node) saysGlued(name string) bool {
	for _, a := range n.Attrs {
		if a.Name == name {
			return a.Value == "No"
		}
	}
	return false
}

// wereNeighbours reports whether the input's gap between two words still suits them.
func (r *realiser) wereNeighbours(left, right *Node) bool {
	if left.Birth == Created || right.Birth == Created || right.Origin != left.Origin+1 {
		return false
	}
	suits := func(n *Node) bool {
		old := r.input.Nodes[n.Origin].Form
		return old == n.Form || !isMark(old) && !isMark(n.Form)
	}
	return r.typedSpans[left.Origin] != r.typedSpans[right.Origin] && suits(left) && suits(right)
}

// opens reports whether a token clings to the next one.
func (r *realiser) opens(u *unit) bool {
	mark, _ := utf8.DecodeLastRuneInString(u.piece.Text)
	switch {
	case !isMark(u.piece.Text), alwaysCloses(mark):
		return false
	case alwaysOpens(mark):
		return true
	case u.piece.Copied:
		before, after := clings(r.typed, u.span)
		return after && !before
	}
	return unicode.Is(unicode.Pi, mark)
}

// closes reports whether a token clings to the one before.
func (r *realiser) closes(u *unit) bool {
	mark, _ := utf8.DecodeRuneInString(u.piece.Text)
	switch {
	case !isMark(u.piece.Text), alwaysOpens(mark):
		return false
	case alwaysCloses(mark):
		return true
	case u.piece.Copied:
		before, after := clings(r.typed, u.span)
		return before && !after
	}
	return unicode.Is(unicode.Pf, mark)
}

// Clings says to which side a quote or a dash of an input was typed close, apart from marks that cling to it.
func (g *Graph) Clings(i int) (before, after bool) { return clings(g.Text, g.Spans[i]) }

func clings(text string, s Span) (before, after bool) {
	previous, n := utf8.DecodeLastRuneInString(text[:s.Start])
	next, m := utf8.DecodeRuneInString(text[s.End:])
	return n > 0 && !unicode.IsSpace(previous) && !alwaysOpens(previous), m > 0 && !unicode.IsSpace(next) && !alwaysCloses(next)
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
