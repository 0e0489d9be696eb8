package simplify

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
	"example.org/llano/internal/simplify/report"
)

// Parse only parses blocks. Each sentence gets its number, and the comments sent_id and text.
func Parse(ctx context.Context, jobs int, open func() (*analysis.Model, error), blocks iter.Seq2[prose.Block, error]) iter.Seq2[*Passage, error] {
	return func(yield func(*Passage, error) bool) {
		model, err := open()
		if err != nil {
			yield(nil, err)
			return
		}
		parsed := parallel.Map(ctx, jobs, blocks, func() func(prose.Block) (*Passage, error) {
			return func(block prose.Block) (*Passage, error) { return parse(model, block), nil }
		})
		parallel.Convert(parsed, new(numbering).next)(yield)
	}
}

// numbering counts sentences. In CoNLL-U the documents of a stream share one file, so sent_id does not start again.
type numbering struct{ inDocument, inStream int }

func (n *numbering) next(passage *Passage) *Passage {
	if passage.Block.StartsDocument {
		n.inDocument = 0
	}
	for _, sentence := range passage.Sentences {
		n.inDocument++
		n.inStream++
		sentence.Number = n.inDocument
		oneLine := norm.NFC.String(strings.Join(strings.Fields(sentence.Input.Text), " "))
		sentence.Input.Comments = fmt.Sprintf("# sent_id = %d\n# text = %s\n", n.inStream, oneLine)
	}
	return passage
}

func parse(model *analysis.Model, block prose.Block) *Passage {
	passage := &Passage{Block: block}
	var texts []string
	counted, offset := 0, block.Offset // the same place, in bytes and in code points
	for _, sentence := range sentencesOf(model, block) {
		start := sentence.Tokens[0].Start
		offset += utf8.RuneCountInString(block.Text[counted:start])
		counted = start
		source := report.Source{Input: graphOf(block.Text, sentence), Offset: offset}
		passage.Sentences = append(passage.Sentences, &Sentence{Source: source, Start: start})
		texts = append(texts, source.Input.Text)
	}
	for i, foreign := range model.Foreign(texts) {
		passage.Sentences[i].Foreign = foreign
	}
	return passage
}

func sentencesOf(model *analysis.Model, block prose.Block) []analysis.Sentence {
	if !block.OneSentence {
		return model.Analyse(block.Text)
	}
	sentence := model.AnalyseSentence(block.Text)
	if len(sentence.Words) == 0 {
		return nil
	}
	return []analysis.Sentence{sentence}
}

const noSpaceAfter = "SpaceAfter=No"

// miscs holds the MISC of a word by its confidence, so that no word needs a string of its own.
var miscs = func() (all [101]struct{ spaced, glued string }) {
	for confidence := range all {
		all[confidence].spaced = "confidence=" + strconv.Itoa(confidence)
		all[confidence].glued = noSpaceAfter + "|" + all[confidence].spaced
	}
	return all
}()

// graphOf converts a sentence of a block's text.
func graphOf(text string, s analysis.Sentence) *graph.Graph {
	start := s.Tokens[0].Start
	g := &graph.Graph{
		Text:  text[start:s.Tokens[len(s.Tokens)-1].End],
		Nodes: make([]graph.Node, 0, len(s.Words)),
		Spans: make([]graph.Span, 0, len(s.Words)),
	}
	for k, token := range s.Tokens {
		glued := k+1 < len(s.Tokens) && s.Tokens[k+1].Start == token.End
		multiword := 0 // its number in g.Tokens, from 1
		if token.Words > 1 {
			fused := graph.Token{Form: norm.NFC.String(text[token.Start:token.End]), Words: token.Words}
			if glued {
				fused.Misc = noSpaceAfter
			}
			g.Tokens = append(g.Tokens, fused)
			multiword = len(g.Tokens)
		}
		for _, word := range s.Words[len(g.Nodes):][:token.Words] {
			misc := miscs[word.Confidence].spaced
			if glued && multiword == 0 {
				misc = miscs[word.Confidence].glued
			}
			i := g.Add(graph.Node{Form: word.Form, Lemma: word.Lemma, UPOS: word.UPOS, Feats: word.Feats, Misc: misc, Label: word.Deprel, Token: multiword})
			g.Nodes[i].Head = word.Head - 1
			g.Spans = append(g.Spans, graph.Span{Start: token.Start - start, End: token.End - start})
		}
	}
	g.Index()
	return g
}
