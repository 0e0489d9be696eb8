package simplify

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// batchBytes is how much text is parsed together, if it is at hand. Short paragraphs are slower one by one.
const batchBytes = 4000

// Parse only parses blocks. Each sentence is one tree, and gets its number and the comments sent_id and text.
func Parse(ctx context.Context, jobs int, open func() (*analysis.Model, error), blocks iter.Seq2[prose.Block, error]) iter.Seq2[*Passage, error] {
	return parseBlocks(ctx, parsing{jobs: jobs, open: open}, blocks)
}

// parsing says how to parse.
type parsing struct {
	jobs         int
	open         func() (*analysis.Model, error)
	marginsApart bool // a sentence's number and notes are trees of their own, which keeps them out of the rules' way
}

func parseBlocks(ctx context.Context, how parsing, blocks iter.Seq2[prose.Block, error]) iter.Seq2[*Passage, error] {
	return func(yield func(*Passage, error) bool) {
		model, err := how.open()
		if err != nil {
			yield(nil, err)
			return
		}
		var idle atomic.Int64 // a long paragraph may use the cores that have no batch
		idle.Store(int64(cmp.Or(how.jobs, runtime.GOMAXPROCS(0))))
		work := func(batch []prose.Block) ([]*Passage, error) {
			cores := 1 + int(idle.Add(-1))
			defer idle.Add(1)
			return how.parse(model, batch, cores), nil
		}
		batches := parallel.Batches(ctx, blocks, func(block prose.Block) int { return len(block.Text) }, batchBytes)
		parsed := parallel.Map(ctx, how.jobs, batches, func() func([]prose.Block) ([]*Passage, error) { return work })
		parallel.Convert(parallel.Flatten(parsed), new(numbering).next)(yield)
	}
}

func (how parsing) parse(model *analysis.Model, blocks []prose.Block, cores int) []*Passage {
	texts := make([]analysis.Text, len(blocks))
	for i, block := range blocks {
		texts[i] = analysis.Text{Text: block.Text, OneSentence: block.OneSentence}
	}
	passages := make([]*Passage, len(blocks))
	for i, sentences := range model.AnalyseAll(texts, cores) {
		if how.marginsApart {
			for k := range sentences {
				sentences[k] = sentences[k].MarginsApart()
			}
		}
		passages[i] = passageOf(model, blocks[i], sentences)
	}
	return passages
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

func passageOf(model *analysis.Model, block prose.Block, sentences []analysis.Sentence) *Passage {
	passage := &Passage{Block: block}
	var texts []string
	previousEnd := 0
	counted, offset := 0, block.Offset // the same place, in bytes and in code points
	for _, sentence := range sentences {
		start := sentence.Tokens[0].Start
		if n := len(passage.Sentences); n > 0 {
			previous := passage.Sentences[n-1]
			previous.Input.NoteFinalGap(block.Text[previous.Start+len(previous.Input.Text) : start])
		}
		offset += utf8.RuneCountInString(block.Text[counted:start])
		counted = start
		source := report.Source{Input: graphOf(block.Text, sentence), Offset: offset}
		source.InParagraph = len(texts) > 0
		source.InLine = source.InParagraph && !strings.ContainsAny(block.Text[previousEnd:start], "\r\n")
		previousEnd = start + len(source.Input.Text)
		passage.Sentences = append(passage.Sentences, &Sentence{Source: source, Start: start})
		texts = append(texts, source.Input.Text)
	}
	for i, foreign := range model.Foreign(texts) {
		passage.Sentences[i].Foreign = foreign
	}
	return passage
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
