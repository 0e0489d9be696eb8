package prose

import "example.org/llano/engine/graph"

// Break is what starts at a place in a result.
type Break = graph.Break

// The kinds of break. Each implies those before it.
const (
	NoBreak      = graph.NoBreak
	NewLine      = graph.NewLine
	NewParagraph = graph.NewParagraph
	NewItem      = graph.NewItem
)

// Limit says how far a block may be broken up. The zero value is no limit.
type Limit string

// The limits. Rules see them as the attribute `layout_limit`.
const (
	OneParagraph Limit = "one_paragraph" // new lines, but no list and no new paragraph
	OneLine      Limit = "one_line"
)

// Allows reports whether a break can stand in a block.
func (b Block) Allows(starts Break) bool {
	switch {
	case b.Limit == OneLine:
		return starts == NoBreak
	case b.Limit == OneParagraph, b.Kind == Heading:
		return starts <= NewLine
	}
	return true
}

// EndsInItem reports whether the last of some pieces is in an item of a new list.
func EndsInItem(pieces []Piece) bool {
	inItem := false
	for _, piece := range pieces {
		if piece.Break > NewLine {
			inItem = piece.Break == NewItem
		}
	}
	return inItem
}

// OneLine returns Simplified on one line, with a sign for each break that rules made.
func (s Sentence) OneLine() string {
	return graph.Realised{Text: s.Simplified, LaidOut: s.LaidOut}.OneLine()
}

// Blocks returns the paragraphs and items of a result, as a second run would read them.
func (r Result) Blocks() []Block {
	blocks := []Block{{Kind: Paragraph}}
	for _, piece := range r.Pieces {
		switch piece.Break {
		case NewItem:
			blocks = append(blocks, Block{Kind: ListItem})
		case NewParagraph:
			blocks = append(blocks, Block{Kind: Paragraph})
		default:
			blocks[len(blocks)-1].Text += piece.Text
		}
	}
	return blocks
}

// OneLine is that of Sentence, for the sentence with the suggestion.
func (s Suggestion) OneLine() string {
	return Sentence{Simplified: s.Simplified, LaidOut: s.LaidOut}.OneLine()
}
