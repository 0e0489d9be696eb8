package pipeline

import (
	"reflect"
	"slices"
	"time"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
)

// Stage returns a stage as the simplifier's options set it up.
func (s *Simplifier) Stage(index int) *rewrite.Stage { return &s.chain.Stages[index] }

// With returns a simplifier in which one stage has another grammar.
func (s *Simplifier) With(index int, grammar *rewrite.Grammar) *Simplifier {
	other := *s
	other.chain.Stages = slices.Clone(s.chain.Stages)
	other.chain.Stages[index].Grammar = grammar
	return &other
}

// InputsOf returns every graph that a stage is given on a sentence's way, in each pass of its group
// and in each attempt, even one that is taken back. With whole, the stages after its group run too,
// and so may cause further attempts.
func (s *Simplifier) InputsOf(index int, sentence *graph.Graph, whole bool) ([]*graph.Graph, error) {
	var seen []*graph.Graph
	spy := rewrite.Stage{Builtin: rewrite.NewBuiltin("", "", func(g *graph.Graph, _ func(string) string) []rewrite.Proposal {
		seen = append(seen, g)
		return nil
	})}
	watched := *s
	stages, end := slices.Insert(slices.Clone(s.chain.Stages), index, spy), index+1
	for start, stage := range s.chain.Stages[:index+1] {
		if start+stage.Group > index {
			stages[index+1].Group, stages[index+1].Repeat = 0, 0
			stages[start].Group, stages[start].Repeat = stage.Group+1, stage.Repeat
			end = start + stage.Group + 1
		}
	}
	if watched.chain.Stages = stages; !whole {
		watched.chain.Stages = stages[:end]
	}
	outcome := watched.NewRunner(rewrite.Options{}).Run(sentence, rewrite.Wishes{})
	if len(seen) == 0 {
		return nil, outcome.Err
	}
	return seen, nil
}

// Timed returns a simplifier whose built-in stages tell a timer what they take.
func (s *Simplifier) Timed(timer func(*rewrite.Rule, time.Duration)) *Simplifier {
	timed := *s
	timed.chain.Stages = slices.Clone(s.chain.Stages)
	for i, stage := range timed.chain.Stages {
		if stage.Builtin != nil {
			timed.chain.Stages[i].Builtin = stage.Builtin.Timed(timer)
		}
	}
	return &timed
}

// Revise compares the stages with those of an older pipeline that has the same models. It returns nil
// if their settings differ, so that no outcome of the older one says anything of this one.
func (s *Simplifier) Revise(old *Pipeline) *rewrite.Revision {
	if !reflect.DeepEqual(s.Config, old.Config) {
		return nil
	}
	return s.chain.Revise(&old.Chain, !slices.Equal(s.setting, old.setting))
}

// Adopt returns this simplifier's revision, given that of another of the same pipeline. It costs less than Revise.
func (s *Simplifier) Adopt(v *rewrite.Revision) *rewrite.Revision { return v.For(&s.chain) }
