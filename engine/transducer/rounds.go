package transducer

import (
	"fmt"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/clash"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
)

// transduction is the state of a grammar that runs in rounds, or whose target starts empty.
type transduction struct {
	*Transducer
	grammar        *Grammar
	source, target *graph.Graph
	// counterpartIDs lists the IDs of the target nodes that rules have made correspond to each source node.
	counterpartIDs [][]int
	history        clash.History
	// fired holds each rule and source binding that has had its round.
	fired map[string]bool
}

func newTransduction(t *Transducer, grammar *Grammar) *transduction {
	source := t.task.Source
	target := source
	if !grammar.Copy {
		target = emptyTarget(source, grammar)
	}
	return &transduction{
		Transducer:     t,
		grammar:        grammar,
		source:         source,
		target:         target,
		counterpartIDs: make([][]int, len(source.Nodes)),
		fired:          map[string]bool{},
	}
}

func emptyTarget(source *graph.Graph, grammar *Grammar) *graph.Graph {
	target := &graph.Graph{
		Free: true, Name: source.Name, Level: source.Level, Pos: source.Pos, Comments: source.Comments,
		Source: source.Original(), Changed: graph.Order, NextID: source.NextID,
	}
	if len(grammar.Rules) > 0 {
		target.Level = grammar.Rules[0].Syntax.TargetLevel
	}
	return target
}

// run starts from the matches of the first round, and goes on while a rule with right context has a new one.
func (t *transduction) run(matches []matcher.Match) (*graph.Graph, error) {
	rules := &t.grammar.first
	for {
		target, err := t.round(t.target, rules, matches, &t.history)
		if err != nil || t.Log.MustRedo() {
			return t.source, err
		}
		t.arbiter.Save(&t.history)
		t.noteCorrespondences()
		t.setTarget(target)
		rules = &t.grammar.later
		matches, err = t.searchLater()
		if err != nil {
			return nil, err
		}
		if len(matches) == 0 {
			break
		}
	}
	if t.target.Free && t.target != t.source {
		orderFreeTarget(t.source, t.target, t.searcher.Counterparts)
	}
	return t.target, nil
}

// noteCorrespondences keeps those that the round has just made.
func (t *transduction) noteCorrespondences() {
	for _, script := range t.accepted {
		for _, effect := range script.Effects {
			if effect.Op == record.Correspond {
				t.counterpartIDs[effect.Other] = appendNew(t.counterpartIDs[effect.Other], t.arbiter.ID(effect.Node))
			}
		}
	}
}

// setTarget makes a round's result the target of the next, and finds each source node's copy and counterparts in it.
func (t *transduction) setTarget(target *graph.Graph) {
	t.target = target
	t.searcher.SetGraph(resolve.Target, target)
	t.searcher.Budget.Spend(len(t.source.Nodes) + len(target.Nodes))
	indices := target.IndicesByID()
	counterparts := make([][]int, len(t.source.Nodes))
	copies := slices.Repeat([]int{graph.None}, len(t.source.Nodes))
	for i := range t.source.Nodes {
		if copied, ok := indices[t.source.Nodes[i].ID]; ok {
			copies[i] = copied
			counterparts[i] = []int{copied}
		}
		for _, id := range t.counterpartIDs[i] {
			if counterpart, ok := indices[id]; ok {
				counterparts[i] = appendNew(counterparts[i], counterpart)
			}
		}
	}
	t.searcher.Counterparts = counterparts
	t.draft.copies = copies
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// searchLater returns the matches whose rule has not fired for the same source binding in an earlier round.
func (t *transduction) searchLater() ([]matcher.Match, error) {
	matches, err := t.search(&t.grammar.later)
	var unfired []matcher.Match
	var keys []string
	for _, match := range matches {
		if key := t.sourceKey(match); !t.fired[key] {
			unfired = append(unfired, match)
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		t.fired[key] = true
	}
	return unfired, err
}

// sourceKey tells a match by its rule and by what it bound in the source.
func (t *transduction) sourceKey(match matcher.Match) string {
	rule := t.grammar.later.rules[match.Rank]
	key, values := rule.Name, match.Values
	for i, v := range rule.Variables {
		var part string
		if v.IsValue() {
			part = fmt.Sprintf(" %q", values[0])
			values = values[1:]
		} else {
			part = fmt.Sprintf(" %d", match.Nodes[i])
		}
		if v.Side == resolve.Source {
			key += part
		}
	}
	return key
}
