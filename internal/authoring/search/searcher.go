package search

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// Search is a compiled query. It is safe for concurrent use.
type Search struct {
	query *matcher.Query
	// whether has the query with each of Query.Whether as one more condition.
	whether []*matcher.Query
	// stage is the index of the one whose input is searched, or parse.
	stage int
}

// parse stands for a sentence's input in place of a stage's.
const parse = -1

// StageIndex returns the index of the stage of a name.
func StageIndex(p *pipeline.Pipeline, name string) (int, error) {
	var names []string
	for i, stage := range p.Chain.Stages {
		if stage.Name == strings.TrimSuffix(name, ".rl") {
			return i, nil
		}
		names = append(names, stage.Name)
	}
	return parse, fmt.Errorf("no stage is named %q%s; there are %s", name, diag.Suggest(name, slices.Values(names)), strings.Join(names, ", "))
}

// StepsOf returns each run of a stage in a traced outcome: in every pass of its group, and in every attempt, even one that was taken back.
func StepsOf(outcome *rewrite.Outcome, stage int) (steps []rewrite.Step) {
	for _, attempts := range [][]rewrite.Step{outcome.Abandoned, outcome.Steps} {
		for _, step := range attempts {
			if step.Index == stage {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// Hit is a match, in the graph where it was first found. By has the query's values, and then "yes" or "no" for each of Whether.
type Hit struct {
	matcher.Hit
	Graph *graph.Graph
}

// Finder searches one sentence at a time.
type Finder struct {
	stage   int
	query   *matcher.Finder
	whether []*matcher.Finder
}

// NewFinder makes a finder, which is for one goroutine.
func (s *Search) NewFinder() *Finder {
	f := &Finder{stage: s.stage, query: s.query.NewFinder()}
	for _, query := range s.whether {
		f.whether = append(f.whether, query.NewFinder())
	}
	return f
}

// Find returns a sentence's hits. To search before a stage, the sentence must have its traced outcome.
// A match that the stage gets again, in another pass or attempt, is one hit.
func (f *Finder) Find(sentence *simplify.Sentence) ([]Hit, error) {
	if f.stage == parse {
		return f.findIn(sentence.Input)
	}
	var all []Hit
	for _, step := range StepsOf(sentence.Outcome, f.stage) {
		hits, err := f.findIn(step.Before)
		if err != nil {
			return nil, err
		}
		earlier := all
		for _, hit := range hits {
			if !slices.ContainsFunc(earlier, func(other Hit) bool { return slices.EqualFunc(hit.Bindings, other.Bindings, sameOrigin) }) {
				all = append(all, hit)
			}
		}
	}
	return all, nil
}

func sameOrigin(a, b record.Binding) bool {
	return a.Value == b.Value && (a.Word == nil || a.Word.Origin == b.Word.Origin)
}

func (f *Finder) findIn(g *graph.Graph) ([]Hit, error) {
	found, err := f.query.Find(g)
	if len(found) == 0 {
		return nil, err
	}
	hits := make([]Hit, len(found))
	for i := range found {
		hits[i] = Hit{Hit: found[i], Graph: g}
	}
	for _, finder := range f.whether {
		holding, err := finder.Find(g)
		if err != nil {
			return nil, err
		}
		for i, hit := range hits {
			isHit := func(other matcher.Hit) bool {
				return slices.Equal(hit.Nodes, other.Nodes) && slices.EqualFunc(hit.Bindings, other.Bindings, sameOrigin)
			}
			answer := "no"
			if slices.ContainsFunc(holding, isHit) {
				answer = "yes"
			}
			hits[i].By = append(hit.By, answer)
		}
	}
	return hits, nil
}

// Piece is a stretch of a sentence, which may be a matched token.
type Piece struct {
	Text    string
	Matched bool
}

// Pieces returns the text of the hit's graph, cut at the matched tokens.
func (h Hit) Pieces() (pieces []Piece) {
	text, spans := h.Graph.Text, h.Graph.Spans
	if spans == nil {
		realised := h.Graph.Realise(h.Graph.Trees()...)
		text, spans = realised.Text, realised.Spans
	}
	done := 0
	for _, i := range slices.SortedFunc(slices.Values(h.Nodes), func(a, b int) int { return spans[a].Start - spans[b].Start }) {
		if span := spans[i]; span.Start >= done && span.End > span.Start {
			pieces = append(pieces, Piece{Text: text[done:span.Start]}, Piece{Text: text[span.Start:span.End], Matched: true})
			done = span.End
		}
	}
	return append(pieces, Piece{Text: text[done:]})
}
