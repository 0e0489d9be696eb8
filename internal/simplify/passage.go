package simplify

import (
	"iter"
	"strings"
	"unicode"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/treediff"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// Passage is a block on its way through the pipeline.
type Passage struct {
	Block     prose.Block
	Sentences []*Sentence
	// Result is there once the passage has been rewritten.
	Result prose.Result

	// continues says that the passage is a sentence of a treebank, in which a quotation may run on.
	continues bool
}

// Sentence is one sentence of a passage.
type Sentence struct {
	report.Source
	// Start is where Input.Text starts in the block's text, in bytes.
	Start int
	// Address is its place in a corpus, such as "ley.txt#197". Only the authoring tools set it.
	Address string
	// Foreign says that the text is not in the analyser's language, so that no rule may touch it.
	Foreign bool

	// The rest is there once it has been rewritten.
	Outcome *rewrite.Outcome
	Report  prose.Sentence
	pieces  []graph.Piece
	// treeChanges works them out once. It is nil if there can be none.
	treeChanges func() []treediff.Change
	// offered gives the sentence with each suggestion, by its ID, and met lists the rejections that had an effect.
	offered map[string]*Sentence
	met     []report.ID
}

// TreeChanges says what the rules have done to the annotation of a sentence whose text they have left as it was.
func (s *Sentence) TreeChanges() []treediff.Change {
	if s.treeChanges == nil {
		return nil
	}
	return s.treeChanges()
}

// IsChanged reports whether the rules have changed the text of a sentence or, if it came from a treebank, its tree.
func (s *Sentence) IsChanged() bool {
	return s.Report.Simplified != s.Report.Original || s.Input.Raw != "" && s.TreeChanges() != nil
}

// Sentences yields the sentences of each passage in turn.
func Sentences(passages iter.Seq2[*Passage, error]) iter.Seq2[*Sentence, error] {
	return func(yield func(*Sentence, error) bool) {
		for passage, err := range passages {
			if err != nil {
				yield(nil, err)
				return
			}
			for _, sentence := range passage.Sentences {
				if !yield(sentence, nil) {
					return
				}
			}
		}
	}
}

// assemble makes a passage's result: its changed sentences, and copies of all that lies between them.
func (p *Passage) assemble() {
	done, inItem := 0, false
	for _, sentence := range p.Sentences {
		p.Result.Sentences = append(p.Result.Sentences, sentence.Report)
		pieces := sentence.blockPieces()
		opening := prose.NoBreak
		if len(pieces) > 0 {
			opening = pieces[0].Break
		}
		if inItem && opening < prose.NewParagraph {
			// The rest of the paragraph follows the list.
			text := strings.TrimSuffix(prose.NewParagraph.String(), opening.String())
			place := prose.Range{Start: sentence.Start, End: sentence.Start}
			p.Result.Pieces = append(p.Result.Pieces, prose.Piece{Text: text, Source: place, Break: prose.NewParagraph})
		} else if opening != prose.NoBreak {
			p.copyText(done, len(strings.TrimRightFunc(p.Block.Text[:sentence.Start], unicode.IsSpace)))
		}
		if inItem || opening != prose.NoBreak {
			done = sentence.Start // the break takes the place of the space
		}
		inItem = prose.EndsInItem(pieces)
		if len(pieces) > 0 {
			p.copyText(done, sentence.Start)
			p.Result.Pieces = append(p.Result.Pieces, pieces...)
			done = sentence.Start + len(sentence.Input.Text)
		}
	}
	p.copyText(done, len(p.Block.Text))
}

func (p *Passage) copyText(start, end int) {
	if start < end {
		piece := prose.Piece{Text: p.Block.Text[start:end], Source: prose.Range{Start: start, End: end}, Copied: true}
		p.Result.Pieces = append(p.Result.Pieces, piece)
	}
}
