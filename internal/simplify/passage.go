package simplify

import (
	"iter"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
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
	// Foreign says that the text is not in the analyser's language, so that no rule may touch it.
	Foreign bool

	// The rest is there once it has been rewritten.
	Outcome *rewrite.Outcome
	Report  prose.Sentence
	pieces  []graph.Piece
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
	done := 0
	for _, sentence := range p.Sentences {
		p.Result.Sentences = append(p.Result.Sentences, sentence.Report)
		if sentence.Report.Simplified == sentence.Report.Original {
			continue
		}
		p.copyText(done, sentence.Start)
		p.Result.Pieces = append(p.Result.Pieces, sentence.blockPieces()...)
		done = sentence.Start + len(sentence.Input.Text)
	}
	p.copyText(done, len(p.Block.Text))
}

func (p *Passage) copyText(start, end int) {
	if start < end {
		piece := prose.Piece{Text: p.Block.Text[start:end], Source: prose.Range{Start: start, End: end}, Copied: true}
		p.Result.Pieces = append(p.Result.Pieces, piece)
	}
}
