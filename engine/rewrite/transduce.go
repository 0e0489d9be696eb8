package rewrite

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/llano/engine/graph"
)

// transduce runs one grammar. It returns the source itself if a copy grammar does nothing.
func (r *Runner) transduce(grammar *Grammar, source *graph.Graph) (*graph.Graph, error) {
	r.sides[sourceSide].look(source)
	r.draft.copies = nil
	found := r.search(&grammar.first)
	if r.exhausted() {
		return nil, r.overBudget(r.rule)
	}
	if grammar.copy && grammar.later.empty() {
		if len(found) == 0 {
			return source, nil
		}
		return r.round(source, found, nil)
	}
	t := &transduction{Runner: r, grammar: grammar, source: source, target: source, fired: map[string]bool{}, counterpartIDs: make([][]int, len(source.Nodes))}
	if !grammar.copy {
		t.target = emptyTarget(source, grammar)
	}
	return t.rounds(found)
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

// transduction is the state of a grammar that runs in rounds, or whose target starts empty.
type transduction struct {
	*Runner
	grammar        *Grammar
	source, target *graph.Graph
	// counterpartIDs lists the IDs of the target nodes that correspond to each source node.
	counterpartIDs [][]int
	past           []claim
	// fired holds each rule and source binding that has had its round.
	fired map[string]bool
}

func (t *transduction) rounds(found []binding) (*graph.Graph, error) {
	for first := true; first || len(found) > 0; first = false {
		target, err := t.round(t.target, found, t.past)
		if err != nil || t.takenBack {
			return t.source, err
		}
		t.remember()
		t.target = target
		t.lookAtTarget()
		if found = t.unfired(t.search(&t.grammar.later)); t.exhausted() {
			return nil, t.overBudget(t.rule)
		}
	}
	if t.target.Free && t.target != t.source {
		t.orderFreely()
	}
	return t.target, nil
}

// remember keeps the claims and the correspondences of the round that has just ended.
func (t *transduction) remember() {
	t.past = t.past[:0]
	for _, c := range t.arbiter.claims {
		if c.by == earlierRound || c.by.status == Applied {
			c.node, c.by = t.arbiter.id(c.node), earlierRound
			t.past = append(t.past, c)
		}
	}
	for _, x := range t.accepted {
		for _, e := range x.effects {
			if id := t.arbiter.id(e.node); e.op == Correspond && !slices.Contains(t.counterpartIDs[e.other], id) {
				t.counterpartIDs[e.other] = append(t.counterpartIDs[e.other], id)
			}
		}
	}
}

// inherit starts a round with the claims of earlier ones, which name their nodes by ID.
func (a *arbiter) inherit(past []claim) {
	indices := indicesByID(a.base)
	for _, c := range past {
		if i, ok := indices[c.node]; ok {
			c.node = i
			a.add(c)
		}
	}
	*a.steps += len(past)
}

func indicesByID(g *graph.Graph) map[int]int {
	indices := make(map[int]int, len(g.Nodes))
	for i := range g.Nodes {
		indices[g.Nodes[i].ID] = i
	}
	return indices
}

func (t *transduction) lookAtTarget() {
	t.sides[targetSide].look(t.target)
	indices := indicesByID(t.target)
	t.steps += len(t.source.Nodes) + len(t.target.Nodes)
	t.counterparts, t.draft.copies = make([][]int, len(t.source.Nodes)), slices.Repeat([]int{graph.None}, len(t.source.Nodes))
	for i := range t.source.Nodes {
		if copied, ok := indices[t.source.Nodes[i].ID]; ok {
			t.draft.copies[i], t.counterparts[i] = copied, []int{copied}
		}
		for _, id := range t.counterpartIDs[i] {
			if index, ok := indices[id]; ok && !slices.Contains(t.counterparts[i], index) {
				t.counterparts[i] = append(t.counterparts[i], index)
			}
		}
	}
}

// unfired keeps the bindings whose rule has not fired for the same source nodes in an earlier round.
func (t *transduction) unfired(found []binding) []binding {
	var keys []string
	found = slices.DeleteFunc(found, func(b binding) bool {
		key, values := b.rule.Name, b.values
		for i, v := range b.rule.named {
			if v.kind == valueKind {
				if v.side == sourceSide {
					key += fmt.Sprintf(" %q", values[0])
				}
				values = values[1:]
			} else if v.side == sourceSide {
				key += fmt.Sprint(" ", b.nodes[i])
			}
		}
		keys = append(keys, key)
		return t.fired[key]
	})
	for _, key := range keys {
		t.fired[key] = true
	}
	return found
}

// orderFreely lines up the nodes of a free target for writing: as their counterparts stand in the
// source, except that the words which ~ joins stand together.
func (t *transduction) orderFreely() {
	g := t.target
	rank, byOrigin := slices.Repeat([]int{graph.None}, len(g.Nodes)), map[int]int{}
	for i := range slices.Backward(t.source.Nodes) {
		byOrigin[t.source.Nodes[i].Origin] = i
		for _, counterpart := range t.counterparts[i] {
			rank[counterpart] = i
		}
	}
	next, previous := map[int]int{}, map[int]int{}
	for _, e := range g.Edges {
		if e.Kind == graph.Next {
			next[e.From], previous[e.To] = e.To, e.From
		}
	}
	byRank := make([]int, len(g.Nodes))
	for i := range g.Nodes {
		if byRank[i] = i; rank[i] == graph.None {
			rank[i] = byOrigin[g.Nodes[i].Origin]
		} else {
			g.Nodes[i].Origin = t.source.Nodes[rank[i]].Origin
		}
	}
	slices.SortStableFunc(byRank, func(a, b int) int {
		return cmp.Or(cmp.Compare(flagByte(g.Nodes[a].Chunk), flagByte(g.Nodes[b].Chunk)), cmp.Compare(rank[a], rank[b]))
	})
	var order []int
	done := make([]bool, len(g.Nodes))
	for _, i := range byRank {
		start := i
		for steps := 0; steps < len(g.Nodes); steps++ {
			before, ok := previous[start]
			if !ok || done[before] || next[before] != start {
				break
			}
			start = before
		}
		for ok := true; ok && !done[start]; start, ok = next[start] {
			done[start], order = true, append(order, start)
		}
	}
	g.Reorder(order)
}
