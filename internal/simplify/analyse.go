package simplify

import (
	"context"
	"iter"
	"strings"
	"unicode/utf8"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/annotate"
	"example.org/llano/internal/simplify/report"
)

// Analyse parses blocks, and makes the pass over their documents.
func (s *Simplifier) Analyse(ctx context.Context, blocks iter.Seq2[prose.Block, error]) iter.Seq2[*Passage, error] {
	return s.annotate(parseBlocks(ctx, parsing{jobs: s.options.Jobs, open: s.analyser, marginsApart: true}, blocks))
}

// Prepare is Analyse for sentences that are parsed already. Each is a passage, and offsets count as if each were a line.
func (s *Simplifier) Prepare(graphs iter.Seq2[*graph.Graph, error]) iter.Seq2[*Passage, error] {
	return s.PrepareWithin("", graphs)
}

// PrepareWithin is Prepare with a limit to the layout of each sentence.
func (s *Simplifier) PrepareWithin(limit prose.Limit, graphs iter.Seq2[*graph.Graph, error]) iter.Seq2[*Passage, error] {
	number, offset := 0, 0
	return s.annotate(parallel.Convert(graphs, func(g *graph.Graph) *Passage {
		g.Spell()
		number++
		passage := &Passage{
			Block:     prose.Block{Text: g.Text, Kind: prose.Paragraph, Offset: offset, OneSentence: true, Limit: limit, Locate: inLine(g)},
			Sentences: []*Sentence{{Source: report.Source{Input: g, Number: number, Offset: offset}}},
			continues: !strings.Contains(g.Comments, "# newdoc"),
		}
		offset += utf8.RuneCountInString(g.Text) + 1
		return passage
	}))
}

// inLine locates a range of a parsed sentence: by the line at which the sentence starts, and the column in its text.
func inLine(g *graph.Graph) func(prose.Range) (start, end prose.Position) {
	position := func(offset int) prose.Position {
		return prose.Position{Line: g.Pos.Line, Column: 1 + utf8.RuneCountInString(g.Text[:offset])}
	}
	return func(r prose.Range) (start, end prose.Position) { return position(r.Start), position(r.End) }
}

func (s *Simplifier) annotate(passages iter.Seq2[*Passage, error]) iter.Seq2[*Passage, error] {
	pass := annotate.NewPass(s.terms)
	annotated := parallel.Convert(passages, func(passage *Passage) *Passage {
		sentences := make([]annotate.Sentence, len(passage.Sentences))
		for i, sentence := range passage.Sentences {
			sentences[i] = annotate.Sentence{Graph: sentence.Input, Start: sentence.Start}
		}
		pass.Block(passage.Block, sentences, passage.continues)
		return passage
	})
	return s.markVocabulary(annotated)
}
