package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
)

// direction is along an edge or the word order, or against it.
type direction int

const (
	forward  direction = 1
	backward direction = -1
)

// finder adds the nodes that stand in some relation to node i to the matcher's candidates.
type finder func(m *Matcher, i int)

// relation joins two nodes in a way that is not one edge.
type relation struct {
	atomInfo
	from, to          *resolve.Variable
	forward, backward finder
	// holds, if it is given, is quicker than looking among the candidates.
	holds func(m *Matcher, from, to int) bool
	price cost
	// wording goes between to and from, as in "?B is right after ?A".
	wording string
	// readsNeighbours says that the relation depends on which words stand side by side.
	readsNeighbours bool
	weight          reading
}

func (r *relation) cost(bound boundSet) cost {
	hasFrom, hasTo := bound.has(r.from), bound.has(r.to)
	switch {
	case hasFrom && hasTo:
		return min(r.price, slowTest)
	case hasFrom || hasTo:
		return r.price
	}
	return notYet
}

func (r *relation) build(p *planner) link {
	known, sought, find := r.to, r.from, r.backward
	if !p.bound.has(r.to) {
		known, sought, find = r.from, r.to, r.forward
	}
	hasBoth := p.bound.has(sought)
	return func(next step) step {
		return func(m *Matcher) bool {
			before, start, node := m.trail, len(m.candidates), m.Node(known)
			if !hasBoth || r.holds == nil {
				find(m, node)
			} else if r.holds(m, m.Node(sought), node) {
				m.candidates = append(m.candidates, m.Node(sought))
			}
			done, end := false, len(m.candidates)
			for k := start; k < end && !done; k++ {
				other := m.candidates[k]
				if !hasBoth || other == m.Node(sought) {
					done = m.try(sought, other, r.reads(m, node, other), next)
				}
			}
			m.trail = before
			m.candidates = m.candidates[:start]
			return done
		}
	}
}

// reads returns who made two words neighbours, if the relation depends on that.
func (r *relation) reads(m *Matcher, a, b int) reading {
	if !r.readsNeighbours {
		return 0
	}
	nodes := m.Graph(r.from.Side).Nodes
	by := min(nodes[a].Placed, nodes[b].Placed)
	if by == 0 {
		return 0
	}
	return reading(by) | r.weight
}

func (r *relation) failure(m *Matcher, bound boundSet) string {
	switch {
	case bound.has(r.from) && bound.has(r.to):
		return m.describe(r.to) + " is not " + r.wording + " " + m.describe(r.from)
	case bound.has(r.to):
		return m.describe(r.to) + " is not " + r.wording + " any word"
	case r.from.Side != r.to.Side:
		return m.describe(r.from) + ": no node of an earlier round corresponds to it"
	}
	return "no word is " + r.wording + " " + m.describe(r.from)
}

// addAcross adds to the candidates the far ends of a node's edges outside the tree that fit.
func (m *Matcher) addAcross(g *graph.Graph, i int, way direction, fits func(*graph.Edge) bool) {
	m.Budget.Spend(len(g.Edges))
	for k := range g.Edges {
		e := &g.Edges[k]
		near, far := e.From, e.To
		if way == backward {
			near, far = far, near
		}
		if near == i && fits(e) {
			m.candidates = append(m.candidates, far)
		}
	}
}

// addReachable adds to the candidates all that repeated calls of addNext reach from start, each once.
// Without mayRepeat it counts on reaching no node twice, as in a tree.
func (m *Matcher) addReachable(start int, withStart, mayRepeat bool, addNext func(i int)) {
	first := len(m.candidates)
	if withStart {
		m.candidates = append(m.candidates, start)
	} else {
		addNext(start)
	}
	var seen map[int]bool
	if mayRepeat {
		seen = map[int]bool{}
	}
	kept := first
	for k := first; k < len(m.candidates) && !m.Budget.Exhausted(); k++ {
		node := m.candidates[k]
		m.Budget.Spend(1)
		if mayRepeat {
			if seen[node] {
				continue
			}
			seen[node] = true
		}
		m.candidates[kept] = node
		kept++
		addNext(node)
	}
	m.candidates = m.candidates[:kept]
}

func identity(source *resolve.Identity) atom {
	itself := func(m *Matcher, i int) { m.candidates = append(m.candidates, i) }
	return &relation{atomInfo: infoOf(source), from: source.A, to: source.B, forward: itself, backward: itself, price: oneWay, wording: "the same word as"}
}

func membership(source *resolve.Membership) atom {
	isMembership := func(e *graph.Edge) bool { return e.Kind == graph.Member }
	find := func(way direction) finder {
		return func(m *Matcher, i int) { m.addAcross(m.Graph(source.Chunk.Side), i, way, isMembership) }
	}
	return &relation{
		atomInfo: infoOf(source), from: source.Chunk, to: source.Member, forward: find(forward), backward: find(backward),
		price: fewWays, wording: "a member of",
	}
}

func correspondence(source *resolve.Correspondence) atom {
	targetsOf := func(m *Matcher, i int) { m.candidates = append(m.candidates, m.Counterparts[i]...) }
	sourcesOf := func(m *Matcher, target int) {
		m.Budget.Spend(len(m.Counterparts))
		for i, targets := range m.Counterparts {
			if slices.Contains(targets, target) {
				m.candidates = append(m.candidates, i)
			}
		}
	}
	return &relation{
		atomInfo: infoOf(source), from: source.Source, to: source.Target, forward: targetsOf, backward: sourcesOf,
		price: fewWays, wording: "a counterpart of",
	}
}
