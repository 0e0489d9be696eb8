package verdicts

import (
	"context"
	"iter"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
)

// The signs that stand around what is to be judged.
const (
	markStart = "⟦"
	markEnd   = "⟧"
)

// breakQuestion is the Question of a line break. That of a finding is its kind.
const breakQuestion = "line_break"

// markedCase asks about a place in a text. Its whole ID comes from the question and the place, so the
// places of one sentence are sampled apart, and each verdict outlives changes to the others.
func markedCase(question, text string, at prose.Range, sign string) Case {
	marked := text[:at.Start] + markStart + text[at.Start:at.End] + sign + markEnd + text[at.End:]
	marked = strings.TrimSpace(marked)
	return Case{ID: idOf(question+" "+marked, question, marked), Question: question, Original: text, Simplified: marked}
}

// CasesOfFindings reviews one file, and returns a case for each finding.
func CasesOfFindings(ctx context.Context, reviewer *review.Reviewer, passages iter.Seq2[*simplify.Passage, error]) ([]Case, error) {
	var read []*simplify.Passage
	result, err := reviewer.Review(ctx, parallel.Convert(passages, func(p *simplify.Passage) *simplify.Passage {
		read = append(read, p)
		return p
	}))
	if err != nil {
		return nil, err
	}
	var cases []Case
	for _, f := range result.Findings {
		passage := read[f.Block]
		sentence := passage.Block.Text[f.Sentence.Start:f.Sentence.End]
		c := markedCase(f.Kind, sentence, prose.Range{Start: f.Range.Start - f.Sentence.Start, End: f.Range.End - f.Sentence.Start}, "")
		c.Kinds = []string{f.Kind}
		if f.Rule != "" {
			c.Rules = []string{f.Rule}
		}
		c.Elsewhere = oneLine(f.Elsewhere)
		for _, s := range passage.Sentences {
			if s.Start <= f.Range.Start {
				c.Address = s.Address
			}
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// CasesOfBreaks returns a case for each line that was broken to fit a profile's width. Its kind is the
// cost that the rules gave it. A line that starts a sentence or an item, or follows a colon, is too easy to count.
func CasesOfBreaks(s *simplify.Sentence) (cases []Case) {
	if s.Outcome.Err != nil || !s.Report.LaidOut {
		return nil
	}
	g := s.Outcome.Graph
	laidOut := g.Whole()
	for _, tree := range g.Trees() {
		for _, word := range tree[1:] {
			cost := g.Nodes[word].Get(folder.BreakCost)
			if g.Nodes[word].Get(graph.LineBefore) == "" || cost == folder.AlwaysBreak {
				continue
			}
			end := strings.LastIndexByte(laidOut.Text[:laidOut.Spans[word].Start], '\n')
			if end < 0 || strings.HasSuffix(laidOut.Text[:end], ":") {
				continue
			}
			c := markedCase(breakQuestion, laidOut.Text, prose.Range{Start: end, End: end}, graph.LineSign)
			c.Address = s.Address
			c.LaidOut = true
			c.Kinds = []string{"cost_" + cost}
			cases = append(cases, c)
		}
	}
	return cases
}
