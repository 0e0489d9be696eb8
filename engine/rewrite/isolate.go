package rewrite

import (
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/transducer"
)

// Isolated is what one rule does alone.
type Isolated struct {
	Graph   *graph.Graph
	Firings []*record.Firing
	Usage   Usage
}

// Usage is what one run of a stage used: the names of the rules that matched, and the budget.
type Usage struct {
	Rules []string
	Spent budget.Budget
}

// Isolate runs one stage once, and returns one rule's firings and the graph that they alone make.
// The stage's other rules still win and lose clashes. In a grammar that runs in rounds, or whose
// target starts empty, rules build on each other, so the graph is that of them all.
// A match that doubts is applied, so that what it offers shows. The runner must record.
func (r *Runner) Isolate(stage *Stage, rule *resolve.Rule, input *graph.Graph) (Isolated, error) {
	r.transducer.StartSentence(AcceptAll)
	task := transducer.Task{Stage: stage.Name, Source: input}
	if stage.Builtin != nil || stage.Grammar.OneRound() {
		task.Only = rule
	}
	result, err := r.runStage(stage, task)
	isolated := Isolated{Graph: result.Graph, Usage: Usage{Spent: r.transducer.Spent()}}
	for _, firing := range r.transducer.Log.Firings {
		isolated.Usage.Rules = append(isolated.Usage.Rules, firing.Rule.Name)
		if firing.Rule == rule {
			isolated.Firings = append(isolated.Firings, firing)
		}
	}
	return isolated, err
}
