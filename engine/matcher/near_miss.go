package matcher

import (
	"fmt"
	"math"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/internal/base/diag"
)

// NearMiss is the closest that a rule came to matching.
type NearMiss struct {
	// Bindings are those of the partial match.
	Bindings []record.Binding
	// Failures are the tests that did not hold, the first first.
	Failures []Failure
	// Score is higher for a closer match. It also compares the near misses of different rules.
	Score int
}

// Failure is a test that did not hold.
type Failure struct {
	Pos diag.Pos
	// Source words Pos.
	Source string
	// Test is its source, and Found says what there was.
	Test, Found string
	// Cause is the test inside a pattern or a compound condition that decided it, or nil.
	Cause *Failure
	// Others say why its other alternatives fail, if it has some.
	Others []*Failure
	// Forbidden is, for a `not`, the test inside it that held. It has no cause.
	Forbidden *Failure
	// reached counts the atoms that held before it.
	reached int
	// weight is that of the test.
	weight int
}

// String gives the failure as in "?Verb = llegue: Mood is Sub, mark.rl:14".
func (f Failure) String() string { return fmt.Sprintf("%s, %s", f.Found, f.Source) }

// Closest finds out why a rule does not match a graph, by compiling it again with each atom watched.
// It returns nil if the rule does match. Right context is sought in after, the result of the rule's stage.
func (c Compiler) Closest(rule *resolve.Rule, before, after *graph.Graph) *NearMiss {
	if rule.UsesEnhanced {
		before, after = enhanced.Unfold(before).Graph, enhanced.Unfold(after).Graph
	}
	// To go on past failed tests may use up the budget before the search reaches the end of a long sentence.
	for maxSkipped := mostSkipped; ; maxSkipped-- {
		miss, finished := c.closest(rule, before, after, maxSkipped)
		if finished || maxSkipped == 0 {
			return miss
		}
	}
}

func (c Compiler) closest(rule *resolve.Rule, before, after *graph.Graph, maxSkipped int) (miss *NearMiss, finished bool) {
	t := &tracer{rule: rule, inConditions: placesInConditions(rule.Syntax.Body), maxSkipped: maxSkipped, causes: map[*branch]*Failure{}}
	c.tracer = t
	matched := false
	end := func(m *Matcher) bool {
		t.consider(m, slices.Repeat(boundSet{true}, rule.Slots), t.skipped)
		matched = len(t.skipped) == 0
		return matched
	}
	search := c.plan(c.bodyAtoms(&rule.Body), make(boundSet, rule.Slots), rule.Variables, true)(end)

	m := &Matcher{Counterparts: counterpartsByOrigin(before, after)}
	m.SetGraph(resolve.Source, before)
	m.SetGraph(resolve.Target, after)
	m.reserve(rule.Slots)
	search(m)
	switch {
	case matched:
		return nil, true
	case t.best == nil:
		failure := Failure{Pos: rule.Pos, Source: rule.Source(), Test: rule.Name, Found: "the sentence has too few words"}
		return &NearMiss{Failures: []Failure{failure}, Score: math.MinInt}, true
	}
	return t.best, !m.Budget.Exhausted()
}

func placesInConditions(body *syntax.Body) map[diag.Pos]bool {
	places := map[diag.Pos]bool{}
	for _, condition := range body.Conditions {
		syntax.Walk(condition, func(part syntax.Part) bool {
			places[part.Position()] = true
			return true
		})
	}
	return places
}

// counterpartsByOrigin takes two nodes to correspond if they come from the same word of the input.
func counterpartsByOrigin(source, target *graph.Graph) [][]int {
	byOrigin := map[int][]int{}
	for i := range target.Nodes {
		origin := target.Nodes[i].Origin
		byOrigin[origin] = append(byOrigin[origin], i)
	}
	counterparts := make([][]int, len(source.Nodes))
	for i := range source.Nodes {
		counterparts[i] = byOrigin[source.Nodes[i].Origin]
	}
	return counterparts
}
