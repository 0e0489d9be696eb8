package graph

import (
	"slices"
	"strings"
)

// Piece is a stretch of realised text.
type Piece struct {
	Text string
	// Source is the span of the input's text that Text is a copy of, if Copied, or else the word whose style it takes.
	Source Span
	Copied bool
}

// Realised is words written as text.
type Realised struct {
	Text   string
	Pieces []Piece
	// Spans gives, by node index, the place in Text of each written word's token.
	Spans []Span
}

// Spell gives an input that has no text the one that its forms and SpaceAfter describe.
func (g *Graph) Spell() { g.Text, g.Spans = g.typed() }

func (g *Graph) typed() (string, []Span) {
	if g.Spans != nil {
		return g.Text, g.Spans
	}
	var text strings.Builder
	spans := make([]Span, len(g.Nodes))
	for i, glued := 0, true; i < len(g.Nodes); {
		form, misc, words := g.Nodes[i].Form, g.Nodes[i].Misc, 1
		if t := g.Nodes[i].Token; t != 0 {
			form, misc, words = g.Tokens[t-1].Form, g.Tokens[t-1].Misc, g.Tokens[t-1].Words
		}
		if !glued {
			text.WriteByte(' ')
		}
		text.WriteString(form)
		for glued = Find(misc, "SpaceAfter") == "No"; words > 0; words, i = words-1, i+1 {
			spans[i] = Span{text.Len() - len(form), text.Len()}
		}
	}
	return text.String(), spans
}

// TokenForm returns the form of the token that a word is, or is in.
func (g *Graph) TokenForm(i int) string {
	if t := g.Nodes[i].Token; t != 0 {
		return g.Tokens[t-1].Form
	}
	return g.Nodes[i].Form
}

// Typed returns the token that a word was in the input, or "" for a new word.
func (g *Graph) Typed(i int) string {
	n, input := &g.Nodes[i], g.Original()
	if n.Birth == Created {
		return ""
	}
	if token, ok := input.Retyped[n.Origin]; ok {
		return token
	}
	return input.TokenForm(n.Origin)
}

// String returns the text of all the trees.
func (g *Graph) String() string { return g.Realise(g.Trees()...).Text }

// Realise writes runs of words as text, with a space between one run and the next. Words that are
// as they were typed, and the gaps between those that are still neighbours, are copied from the input.
func (g *Graph) Realise(runs ...[]int) Realised {
	r := realiser{g: g, input: g.Original(), spans: make([]Span, len(g.Nodes))}
	r.typed, r.typedSpans = r.input.typed()
	for k, words := range runs {
		var previous *unit
		for len(words) > 0 {
			u := r.unit(words)
			switch {
			case previous != nil:
				r.gap(previous, u)
			case r.text.Len() > 0:
				r.write(r.between(runs[k-1], words, u))
			}
			start := r.text.Len()
			r.write(u.piece)
			for _, i := range u.words {
				r.spans[i] = Span{start, r.text.Len()}
			}
			previous, words = u, words[len(u.words):]
		}
	}
	return Realised{r.text.String(), r.pieces, r.spans}
}

type realiser struct {
	g, input   *Graph
	typed      string
	typedSpans []Span

	text   strings.Builder
	pieces []Piece
	spans  []Span
}

// unit is a token on its way out.
type unit struct {
	words []int
	piece Piece
	span  Span // of its origin in the input
}

func (r *realiser) unit(words []int) *unit {
	first := &r.g.Nodes[words[0]]
	u := &unit{words: words[:1], piece: Piece{Text: first.Form}}
	if first.Token != 0 {
		token := r.g.Tokens[first.Token-1]
		if token.Words <= len(words) && !slices.ContainsFunc(words[:token.Words], func(i int) bool { return r.g.Nodes[i].Token != first.Token }) {
			u.words, u.piece.Text = words[:token.Words], token.Form
		}
	}
	if first.Origin == None {
		return u
	}
	u.span = r.typedSpans[first.Origin]
	u.piece.Source = u.span
	if first.Birth != Created && u.piece.Text == r.input.TokenForm(first.Origin) {
		u.piece.Text, u.piece.Copied = r.typed[u.span.Start:u.span.End], true
	}
	return u
}

func (r *realiser) write(p Piece) {
	if p.Text == "" {
		return
	}
	r.text.WriteString(p.Text)
	if n := len(r.pieces); n > 0 && p.Copied && r.pieces[n-1].Copied && r.pieces[n-1].Source.End == p.Source.Start {
		last := &r.pieces[n-1]
		last.Source.End = p.Source.End
		last.Text = r.typed[last.Source.Start:last.Source.End]
		return
	}
	r.pieces = append(r.pieces, p)
}
