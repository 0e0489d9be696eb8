package watch

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/treediff"
	"example.org/llano/internal/analysis/score"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// Gold is a treebank with the right result for each sentence of a corpus. It is for one goroutine.
type Gold struct {
	path      string
	sentences []*graph.Graph
	// latest has the grade that each sentence got last, since most results outlive a save.
	latest []grade
	// scoresEnhanced says that those grades count enhanced edges. They do if any result has some.
	scoresEnhanced bool
}

// grade compares one result with its gold.
type grade struct {
	result *graph.Graph
	counts score.Counts
	// errors are the changes that would turn the result into the gold.
	errors []string
}

// Score is how a corpus fares against the gold, and how it fared before.
type Score struct {
	Measures []MovedMeasure `json:"measures"`
	// An error is a word, a tag, a feature, a governor, a whole label or an enhanced edge that is not as in the gold.
	Errors       int `json:"errors"`
	ErrorsBefore int `json:"errors_before"`
	// Better and Worse count the sentences that have fewer and more errors than before.
	Better int `json:"better"`
	Worse  int `json:"worse"`
}

// MovedMeasure is a measure of llano eval, as F1. Before is nil if there was nothing to measure then.
type MovedMeasure struct {
	Name   string   `json:"name"`
	F1     float64  `json:"f1"`
	Before *float64 `json:"before,omitempty"`
}

// SentenceScore is how a changed sentence fares against the gold.
type SentenceScore struct {
	Errors       int `json:"errors"`
	ErrorsBefore int `json:"errors_before"`
	// NewErrors are those that it did not have, each as the change that would mend it.
	NewErrors []string `json:"new_errors,omitempty"`
}

// ReadGold reads a CoNLL-U file.
func ReadGold(path string) (*Gold, error) {
	gold := &Gold{path: path}
	err := textfile.Use(path, func(text io.Reader) error {
		for g, err := range conllu.Read(text, path) {
			if err != nil {
				return err
			}
			if g.Fault != nil {
				return diag.Errorf(g.Pos, "%v", g.Fault)
			}
			gold.sentences = append(gold.sentences, g)
		}
		return nil
	})
	gold.latest = make([]grade, len(gold.sentences))
	return gold, err
}

// HideEnhanced takes the enhanced graphs out of a corpus that is its own gold, so that rules have to make them.
func HideEnhanced(corpus []*simplify.Sentence) {
	for _, sentence := range corpus {
		conllu.DropEnhanced(sentence.Input)
	}
}

// Score adds how two results of a corpus fare against the gold. They are those that were compared, the newer by p.
func (d *Difference) Score(gold *Gold, p *pipeline.Pipeline, old, now []*simplify.Sentence) error {
	if err := gold.checkPairs(now); err != nil {
		return err
	}
	scoresEnhanced := slices.ContainsFunc(now, func(s *simplify.Sentence) bool { return enhanced.In(resultOf(s)) })
	if scoresEnhanced != gold.scoresEnhanced {
		gold.scoresEnhanced = scoresEnhanced
		clear(gold.latest)
	}
	writer := p.Writer()
	writer.OneSentence = true
	var countsBefore, counts score.Counts
	d.Gold = new(Score)
	changed := d.changedByIndex()
	for i := range now {
		before := gold.grade(i, resultOf(old[i]), writer)
		after := gold.grade(i, resultOf(now[i]), writer)
		countsBefore.Add(&before.counts)
		counts.Add(&after.counts)
		s := SentenceScore{Errors: len(after.errors), ErrorsBefore: len(before.errors)}
		d.Gold.add(s)
		if changed[i] != nil {
			s.NewErrors = onlyIn(after.errors, before.errors)
			changed[i].Gold = &s
		}
	}
	d.Gold.Measures = pairMeasures(countsBefore.Measures(), counts.Measures())
	d.putHarmFirst()
	return nil
}

func (d *Difference) changedByIndex() map[int]*ChangedSentence {
	changed := map[int]*ChangedSentence{}
	for _, rule := range d.Rules {
		for i := range rule.Sentences {
			changed[rule.Sentences[i].Number-1] = &rule.Sentences[i]
		}
	}
	return changed
}

func (s *Score) add(sentence SentenceScore) {
	s.Errors += sentence.Errors
	s.ErrorsBefore += sentence.ErrorsBefore
	switch cmp.Compare(sentence.Errors, sentence.ErrorsBefore) {
	case -1:
		s.Better++
	case 1:
		s.Worse++
	}
}

func pairMeasures(before, now []score.Measure) (measures []MovedMeasure) {
	for i, m := range now {
		measure := MovedMeasure{Name: m.Name, F1: m.F1}
		if i < len(before) {
			measure.Before = &before[i].F1
		}
		measures = append(measures, measure)
	}
	return measures
}

// checkPairs makes sure that the corpus has the gold's sentences, in their order.
func (g *Gold) checkPairs(corpus []*simplify.Sentence) error {
	letters := func(text string) string { return strings.Join(strings.Fields(textfile.Normal(text)), "") }
	for i, sentence := range corpus[:min(len(corpus), len(g.sentences))] {
		gold := g.sentences[i]
		gold.Spell()
		if gold.Text != sentence.Input.Text && letters(gold.Text) != letters(sentence.Input.Text) {
			return diag.Errorf(gold.Pos, "the corpus must have the gold's sentences in their order, but this one is %q, and %s is %q",
				OneLine(gold.Text), sentence.Address, OneLine(sentence.Input.Text))
		}
	}
	if len(corpus) != len(g.sentences) {
		return diag.Errorf(diag.Pos{File: g.path}, "the gold has %s, and the corpus %d", count(len(g.sentences), "sentence"), len(corpus))
	}
	return nil
}

// resultOf returns the input of a sentence that has not run.
func resultOf(s *simplify.Sentence) *graph.Graph {
	if s.Outcome == nil {
		return s.Input
	}
	return s.Outcome.Graph
}

// grade takes a result as llano apply would write it, so that llano eval agrees.
func (g *Gold) grade(i int, result *graph.Graph, writer conllu.Writer) grade {
	if g.latest[i].result == result {
		return g.latest[i]
	}
	gold, written := g.sentences[i], asWritten(result, writer)
	withEnhanced := g.scoresEnhanced && enhanced.In(gold)
	g.latest[i] = grade{
		result: result,
		counts: score.Count([]treebank.Sentence{treebank.SentenceOf(gold)}, []treebank.Sentence{treebank.SentenceOf(written)}),
		errors: treediff.Lines(treediff.Compare(scoredPart(written, withEnhanced), scoredPart(gold, withEnhanced), nil)),
	}
	return g.latest[i]
}

// asWritten returns a graph of no words for one that CoNLL-U cannot hold.
func asWritten(result *graph.Graph, writer conllu.Writer) *graph.Graph {
	text, _ := writer.Append(nil, result)
	graphs, _ := conllu.Parse("", string(text))
	if len(graphs) == 0 {
		return new(graph.Graph)
	}
	return graphs[0]
}

// scoredPart copies a graph that was read, without its comments and MISC.
func scoredPart(g *graph.Graph, withEnhanced bool) *graph.Graph {
	part := *g
	part.Nodes = slices.Clone(g.Nodes)
	part.Comments = ""
	for i := range part.Nodes {
		part.Nodes[i].Misc = ""
	}
	if !withEnhanced {
		conllu.DropEnhanced(&part)
	}
	return &part
}

// String gives the measures that are or were below 100, as in "LAS 91.20 (+0.15); 412 errors (-31); 25 better, 2 worse".
func (s *Score) String() string {
	var parts []string
	for _, m := range s.Measures {
		text := fmt.Sprintf("%s %.2f", m.Name, m.F1)
		hasMoved := m.Before != nil && math.Abs(m.F1-*m.Before) > 1e-9
		if hasMoved {
			text += fmt.Sprintf(" (%+.2f)", m.F1-*m.Before)
		}
		if hasMoved || m.F1 < 100 || strings.HasSuffix(m.Name, "LAS") {
			parts = append(parts, text)
		}
	}
	return fmt.Sprintf("%s; %s; %d better, %d worse", strings.Join(parts, ", "), errorCount(s.Errors, s.ErrorsBefore), s.Better, s.Worse)
}

func (s *SentenceScore) String() string {
	verdict := "no difference"
	if s.Errors < s.ErrorsBefore {
		verdict = "better"
	} else if s.Errors > s.ErrorsBefore {
		verdict = "worse"
	}
	return verdict + ": " + errorCount(s.Errors, s.ErrorsBefore)
}

func errorCount(now, before int) string {
	if now == before {
		return count(now, "error")
	}
	return fmt.Sprintf("%s (%+d)", count(now, "error"), now-before)
}
