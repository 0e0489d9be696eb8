package pipeline

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
)

// Analyse parses blocks, and makes the pass over their documents.
func (s *Simplifier) Analyse(ctx context.Context, blocks iter.Seq2[prose.Block, error]) iter.Seq2[*Passage, error] {
	return s.documentPass(Parse(ctx, s.options.Jobs, s.analyser, blocks))
}

// Parse only parses blocks. Each sentence gets its number, and the comments sent_id and text.
func Parse(ctx context.Context, jobs int, open func() (*analysis.Model, error), blocks iter.Seq2[prose.Block, error]) iter.Seq2[*Passage, error] {
	parsed := parallel.Map(ctx, jobs, blocks, func() func(prose.Block) (*Passage, error) {
		return func(block prose.Block) (*Passage, error) {
			model, err := open()
			if err != nil {
				return nil, err
			}
			return parse(model, block), nil
		}
	})
	return func(yield func(*Passage, error) bool) {
		// A program that sends one line and waits must hear of a bad model before more input is awaited.
		if _, err := open(); err != nil {
			yield(nil, err)
			return
		}
		// In CoNLL-U the documents of a stream share one file, so sent_id does not start again.
		number, id := 0, 0
		for p, err := range parsed {
			if err == nil && p.Block.StartsDocument {
				number = 0
			}
			for i := 0; err == nil && i < len(p.Sentences); i++ {
				number, id = number+1, id+1
				g := p.Sentences[i].Input
				p.Sentences[i].Number = number
				g.Comments = fmt.Sprintf("# sent_id = %d\n# text = %s\n", id, norm.NFC.String(strings.Join(strings.Fields(g.Text), " ")))
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

func parse(model *analysis.Model, block prose.Block) *Passage {
	var sentences []analysis.Sentence
	if !block.OneSentence {
		sentences = model.Analyse(block.Text)
	} else if one := model.AnalyseSentence(block.Text); len(one.Words) > 0 {
		sentences = append(sentences, one)
	}
	p := &Passage{Block: block}
	done, offset := 0, block.Offset
	for _, sentence := range sentences {
		start := sentence.Tokens[0].Start
		done, offset = start, offset+utf8.RuneCountInString(block.Text[done:start])
		p.Sentences = append(p.Sentences, &Sentence{Start: start, Offset: offset, Input: graphOf(block.Text, sentence)})
	}
	p.markForeign(model)
	return p
}

// miscs holds the MISC of a word by its confidence, without and with SpaceAfter.
var miscs = func() (all [101][2]string) {
	for confidence := range all {
		item := "confidence=" + strconv.Itoa(confidence)
		all[confidence] = [2]string{item, "SpaceAfter=No|" + item}
	}
	return all
}()

func graphOf(text string, s analysis.Sentence) *graph.Graph {
	start := s.Tokens[0].Start
	g := &graph.Graph{Text: text[start:s.Tokens[len(s.Tokens)-1].End], Nodes: make([]graph.Node, 0, len(s.Words)), Spans: make([]graph.Span, 0, len(s.Words))}
	for k, token := range s.Tokens {
		glued, number := 0, 0
		if k+1 < len(s.Tokens) && s.Tokens[k+1].Start == token.End {
			glued = 1
		}
		if token.Words > 1 {
			g.Tokens = append(g.Tokens, graph.Token{Form: norm.NFC.String(text[token.Start:token.End]), Misc: [...]string{"", "SpaceAfter=No"}[glued], Words: token.Words})
			glued, number = 0, len(g.Tokens)
		}
		for _, w := range s.Words[len(g.Nodes):][:token.Words] {
			i := g.Add(graph.Node{Form: w.Form, Lemma: w.Lemma, UPOS: w.UPOS, Feats: w.Feats, Misc: miscs[w.Confidence][glued], Label: w.Deprel, Token: number})
			g.Nodes[i].Head = w.Head - 1
			g.Spans = append(g.Spans, graph.Span{Start: token.Start - start, End: token.End - start})
		}
	}
	g.Index()
	return g
}

// Prepare is Analyse for sentences that are parsed already. Each is a passage, and offsets count as if each were a line.
func (s *Simplifier) Prepare(graphs iter.Seq2[*graph.Graph, error]) iter.Seq2[*Passage, error] {
	return s.documentPass(func(yield func(*Passage, error) bool) {
		number, offset := 0, 0
		for g, err := range graphs {
			if err != nil {
				yield(nil, err)
				return
			}
			g.Spell()
			number++
			block := prose.Block{Text: g.Text, Kind: prose.Paragraph, Offset: offset, OneSentence: true}
			sentences := []*Sentence{{Number: number, Offset: offset, Input: g}}
			if !yield(&Passage{Block: block, Sentences: sentences, continues: !strings.Contains(g.Comments, "# newdoc")}, nil) {
				return
			}
			offset += utf8.RuneCountInString(g.Text) + 1
		}
	})
}
