package graph

import (
	"regexp"
	"slices"
	"strings"
)

// The attributes by which rules lay text out. Starts counts on a root, and LineBefore on any word.
const (
	Starts     = "Starts"
	LineBefore = "LineBefore"
)

// IsLayout reports whether an attribute can start a line, an item or a paragraph.
func IsLayout(name string) bool { return name == Starts || name == LineBefore }

// Break is what starts at a place in a text. Each kind implies those before it.
type Break uint8

// The kinds of break.
const (
	NoBreak Break = iota
	NewLine
	NewParagraph
	NewItem
)

// String returns the break as plain text spells it.
func (b Break) String() string {
	return [...]string{NoBreak: "", NewLine: "\n", NewParagraph: "\n\n", NewItem: "\n- "}[b]
}

// LayOut is Realise with the lines, paragraphs and lists that rules ask for. Follows is the break that the
// text comes after, which is not written again. If rules ask for any, the input's own line ends become spaces.
//
//	Traiga:
//	- el DNI          ← its root has Starts = item
//	- y una foto.     ← and so has this one
//
//	Es gratis.        ← a tree after a list opens a paragraph
func (g *Graph) LayOut(follows Break, trees ...[]int) Realised {
	r := realiser{g: g, follows: follows}
	r.laidOut = slices.ContainsFunc(trees, func(tree []int) bool {
		return g.opening(tree) != NoBreak || slices.ContainsFunc(tree, g.startsLine)
	})
	return r.realise(trees)
}

// Whole lays out all the trees, as a paragraph of their own.
func (g *Graph) Whole() Realised { return g.LayOut(NewParagraph, g.Trees()...) }

func (g *Graph) startsLine(word int) bool { return g.Nodes[word].Get(LineBefore) == "Yes" }

// opening returns the break that a tree's root asks for.
func (g *Graph) opening(tree []int) Break {
	for _, word := range tree {
		if g.Nodes[word].Head != None {
			continue
		}
		switch g.Nodes[word].Get(Starts) {
		case "item":
			return NewItem
		case "paragraph":
			return NewParagraph
		}
	}
	return NoBreak
}

// breaksOf returns what starts in a tree, by the first word of each token.
func (r *realiser) breaksOf(tree []int) map[int]Break {
	if !r.laidOut || len(tree) == 0 {
		return nil
	}
	breaks := map[int]Break{}
	first := tree[0] // an opening quote or bracket goes with its word
	for words := tree; len(words) > 0; {
		token := r.firstToken(words)
		if slices.ContainsFunc(token.words, r.g.startsLine) {
			breaks[first] = NewLine
		}
		words = words[len(token.words):]
		if len(words) > 0 && !r.opens(&token) {
			first = words[0]
		}
	}
	opening := r.g.opening(tree)
	if r.inItem && opening == NoBreak && !r.isLastMargin(tree) {
		opening = NewParagraph
	}
	if opening != NoBreak {
		r.inItem = opening == NewItem
		breaks[tree[0]] = opening
	}
	return breaks
}

// writeBreak writes one before a token, less what the text follows already.
func (r *realiser) writeBreak(starts Break, token *outputToken) {
	text := starts.String()
	if r.text.Len() == 0 {
		switch {
		case starts <= r.follows:
			return
		case r.follows == NewParagraph:
			text = strings.TrimPrefix(text, "\n")
		}
	}
	r.write(Piece{Text: text, Source: Span{token.span.Start, token.span.Start}, Break: starts})
}

// LineSign shows the end of a line that rules made, in a text that must fit on one.
const LineSign = "⏎"

var (
	lineSigns = strings.NewReplacer("\n\n", " "+LineSign+LineSign+" ", "\n", " "+LineSign+" ")
	wrapping  = regexp.MustCompile(`[ \t]*[\r\n]\s*`)
)

// OneLine returns the text on one line, with a LineSign for each break.
func (r Realised) OneLine() string {
	if r.LaidOut {
		return strings.TrimSpace(lineSigns.Replace(r.Text))
	}
	return r.Unwrapped()
}

// Unwrapped returns the text with no ends of lines but those that rules made.
func (r Realised) Unwrapped() string {
	if r.LaidOut || !strings.ContainsAny(r.Text, "\r\n") {
		return r.Text
	}
	return wrapping.ReplaceAllString(r.Text, " ")
}
