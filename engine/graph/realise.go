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
	// Break, if there is one, is what Text spells.
	Break Break
}

// Realised is words written as text.
type Realised struct {
	Text   string
	Pieces []Piece
	// Spans gives, by node index, the place in Text of each written word's token.
	Spans []Span
	// LaidOut says that rules ask for breaks, and that Text has no other ends of lines.
	LaidOut bool
}

// Spell gives an input that has no text the one that its forms, SpaceAfter and SpacesAfter describe.
func (g *Graph) Spell() { g.Text, g.Spans = g.typedText() }

// InputText returns the text of the input that the graph was made from.
func (g *Graph) InputText() string {
	text, _ := g.Original().typedText()
	return text
}

// typedText returns the text of an input, and the span of each word's token in it.
func (g *Graph) typedText() (string, []Span) {
	if g.Spans != nil {
		return g.Text, g.Spans
	}
	var text strings.Builder
	spans := make([]Span, len(g.Nodes))
	for i := range g.Nodes {
		if i > 0 {
			if token := g.Nodes[i].Token; token != 0 && token == g.Nodes[i-1].Token {
				spans[i] = spans[i-1]
				continue
			}
			text.WriteString(gapAfter(g.TokenMisc(i - 1)))
		}
		spans[i].Start = text.Len()
		text.WriteString(g.TokenForm(i))
		spans[i].End = text.Len()
	}
	return text.String(), spans
}

// TokenMisc returns the MISC that was read for the token that a word is, or is in.
func (g *Graph) TokenMisc(i int) string {
	if t := g.Nodes[i].Token; t != 0 {
		return g.Tokens[t-1].Misc
	}
	return g.Nodes[i].Misc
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

// String returns the text of all the trees, laid out.
func (g *Graph) String() string { return g.Whole().Text }

// Realise writes runs of words as text, with a space between one run and the next. Words that are
// as they were typed, and the gaps between those that are still neighbours, are copied from the input.
func (g *Graph) Realise(runs ...[]int) Realised {
	r := realiser{g: g}
	return r.realise(runs)
}

func (r *realiser) realise(runs [][]int) Realised {
	r.input = r.g.Original()
	r.spans = make([]Span, len(r.g.Nodes))
	r.typed, r.typedSpans = r.input.typedText()
	var before []int
	for _, run := range runs {
		r.writeRun(before, run)
		before = run
	}
	return Realised{Text: r.text.String(), Pieces: r.pieces, Spans: r.spans, LaidOut: r.laidOut}
}

type realiser struct {
	g, input   *Graph
	typed      string
	typedSpans []Span

	text   strings.Builder
	pieces []Piece
	spans  []Span

	laidOut bool
	follows Break // what the text comes after
	inItem  bool
}

// writeRun writes a run of words that follows another, which may be nil.
func (r *realiser) writeRun(before, words []int) {
	var previous outputToken
	breaks := r.breaksOf(words)
	for len(words) > 0 {
		token := r.firstToken(words)
		switch starts := breaks[token.words[0]]; {
		case starts != NoBreak:
			r.writeBreak(starts, &token)
		case previous.words != nil:
			r.writeGap(&previous, &token)
		case r.text.Len() > 0:
			r.write(r.between(before, words, &token))
		}
		start := r.text.Len()
		r.write(token.piece)
		for _, i := range token.words {
			r.spans[i] = Span{start, r.text.Len()}
		}
		previous = token
		words = words[len(token.words):]
	}
}

// outputToken is a word or a multiword token on its way out.
type outputToken struct {
	words []int
	piece Piece
	span  Span // of its origin in the input
}

// firstToken returns the token with which some words start. A multiword token counts only if all its words are there.
func (r *realiser) firstToken(words []int) outputToken {
	first := &r.g.Nodes[words[0]]
	token := outputToken{words: words[:1], piece: Piece{Text: first.Form}}
	if first.Token != 0 {
		multiword := r.g.Tokens[first.Token-1]
		isOutside := func(i int) bool { return r.g.Nodes[i].Token != first.Token }
		if multiword.Words <= len(words) && !slices.ContainsFunc(words[:multiword.Words], isOutside) {
			token.words = words[:multiword.Words]
			token.piece.Text = multiword.Form
		}
	}
	if first.Origin == None {
		return token
	}
	token.span = r.typedSpans[first.Origin]
	token.piece.Source = token.span
	if first.Birth != Created && token.piece.Text == r.input.TokenForm(first.Origin) {
		token.piece = r.copyOf(token.span)
	}
	return token
}

func (r *realiser) copyOf(span Span) Piece {
	return Piece{Text: r.typed[span.Start:span.End], Source: span, Copied: true}
}

// typedGap copies the white space between two tokens of the input.
func (r *realiser) typedGap(gap Span) Piece {
	piece := r.copyOf(gap)
	if r.laidOut && strings.ContainsAny(piece.Text, "\r\n") {
		return Piece{Text: " ", Source: gap}
	}
	return piece
}

func (r *realiser) write(p Piece) {
	if p.Text == "" {
		return
	}
	r.text.WriteString(p.Text)
	if len(r.pieces) > 0 {
		last := &r.pieces[len(r.pieces)-1]
		if p.Copied && last.Copied && last.Source.End == p.Source.Start {
			*last = r.copyOf(Span{last.Source.Start, p.Source.End})
			return
		}
	}
	r.pieces = append(r.pieces, p)
}
