package rewrite

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// finder adds the nodes that stand in some relation to node i to the matcher's candidates.
type finder func(m *matcher, i int)

// relation joins two nodes in a way that is not one edge.
type relation struct {
	base
	from, to          *variable
	needs             []*variable
	forward, backward finder
	// holds, if it is given, is quicker than looking among the candidates.
	holds func(m *matcher, from, to int) bool
	price cost
	// placed says that the relation depends on where its words stand.
	placed bool
	weight read
}

func (r *relation) cost(p *planner) cost {
	switch from, to := p.bound[r.from.slot], p.bound[r.to.slot]; {
	case !p.bound.all(r.needs), !from && !to:
		return notYet
	case from && to:
		return min(r.price, slowTest)
	}
	return r.price
}

func (r *relation) build(p *planner) link {
	known, sought, find := r.to, r.from, r.backward
	if !p.bound[r.to.slot] {
		known, sought, find = r.from, r.to, r.forward
	}
	both := p.bound[sought.slot]
	return func(next step) step {
		return func(m *matcher) bool {
			before, start, i := m.path, len(m.candidates), m.nodes[known.slot]
			if !both || r.holds == nil {
				find(m, i)
			} else if r.holds(m, m.nodes[sought.slot], i) {
				m.candidates = append(m.candidates, m.nodes[sought.slot])
			}
			done := false
			for k, end := start, len(m.candidates); k < end && !done; k++ {
				if other := m.candidates[k]; !both || other == m.nodes[sought.slot] {
					done = m.try(sought, other, r.reads(m, i, other), next)
				}
			}
			m.path, m.candidates = before, m.candidates[:start]
			return done
		}
	}
}

func (r *relation) reads(m *matcher, a, b int) read {
	if !r.placed {
		return 0
	}
	nodes := m.sides[r.from.side].Nodes
	if by := min(nodes[a].Placed, nodes[b].Placed); by != 0 {
		return read(by) | r.weight
	}
	return 0
}

func (r *relation) failure(m *matcher, b bound) string {
	if b[r.from.slot] && b[r.to.slot] {
		return describeAll(m, []*variable{r.from, r.to}) + ": they do not stand so"
	}
	known := r.from
	if !b[known.slot] {
		known = r.to
	}
	if r.from.side != r.to.side {
		return m.describe(known) + ": no node of an earlier round corresponds to it"
	}
	return m.describe(known) + ": no word stands so to it"
}

// across adds the far ends of a node's edges outside the tree that fit.
func (m *matcher) across(g *graph.Graph, i int, forward bool, fits func(*graph.Edge) bool) {
	m.steps += len(g.Edges)
	for k := range g.Edges {
		if e := &g.Edges[k]; forward && e.From == i && fits(e) {
			m.candidates = append(m.candidates, e.To)
		} else if !forward && e.To == i && fits(e) {
			m.candidates = append(m.candidates, e.From)
		}
	}
}

// closure adds all that repeated steps reach from start. In a tree no node is reached twice.
func (m *matcher) closure(start int, withStart, mayRepeat bool, step func(i int)) {
	first := len(m.candidates)
	if withStart {
		m.candidates = append(m.candidates, start)
	} else {
		step(start)
	}
	var seen map[int]bool
	if mayRepeat {
		seen = map[int]bool{}
	}
	kept := first
	for k := first; k < len(m.candidates) && !m.exhausted(); k++ {
		i := m.candidates[k]
		if m.steps++; mayRepeat {
			if seen[i] {
				continue
			}
			seen[i] = true
		}
		m.candidates[kept] = i
		kept++
		step(i)
	}
	m.candidates = m.candidates[:kept]
}

// order is `~` or, with anywhere, `<<`.
func (c *compiler) order(part syntax.Part, left, right *variable, anywhere bool) atom {
	c.sameSide(part, left, right)
	s := left.side
	stands := func(m *matcher, a, b int) bool {
		v := &m.sides[s]
		return !v.Nodes[a].Chunk && !v.Nodes[b].Chunk && (anywhere && a < b || a+1 == b && v.phrase(a).root == v.phrase(b).root)
	}
	find := func(direction int) finder {
		return func(m *matcher, i int) {
			g := m.sides[s].Graph
			if g.Free {
				m.alongNext(g, i, direction > 0, anywhere)
				return
			}
			for j := i + direction; j >= 0 && j < len(g.Nodes) && (anywhere || j == i+direction); j += direction {
				if m.steps++; stands(m, min(i, j), max(i, j)) {
					m.candidates = append(m.candidates, j)
				}
			}
		}
	}
	r := &relation{base: c.base(part, left, right), from: left, to: right, forward: find(1), backward: find(-1), price: oneWay, placed: !anywhere, weight: c.weight}
	r.holds = func(m *matcher, a, b int) bool {
		if !m.sides[s].Free {
			return stands(m, a, b)
		}
		start := len(m.candidates)
		r.forward(m, a)
		found := slices.Contains(m.candidates[start:], b)
		m.candidates = m.candidates[:start]
		return found
	}
	if anywhere {
		r.price = manyWays
	}
	return r
}

// alongNext follows the order of a free graph.
func (m *matcher) alongNext(g *graph.Graph, start int, forward, anywhere bool) {
	step := func(i int) { m.across(g, i, forward, func(e *graph.Edge) bool { return e.Kind == graph.Next }) }
	if anywhere {
		m.closure(start, false, true, step)
	} else {
		step(start)
	}
}

func (c *compiler) member(part syntax.Part, chunk, member *variable) atom {
	c.sameSide(part, chunk, member)
	find := func(forward bool) finder {
		return func(m *matcher, i int) {
			m.across(m.sides[chunk.side].Graph, i, forward, func(e *graph.Edge) bool { return e.Kind == graph.Member })
		}
	}
	return &relation{base: c.base(part, chunk, member), from: chunk, to: member, forward: find(true), backward: find(false), price: fewWays}
}

func (c *compiler) correspondence(part *syntax.Correspondence, target *variable) atom {
	source := c.resolve(part.Source, nodeKind)
	if target.side != targetSide || source.side != sourceSide {
		c.errorf(part, "<=> belongs on the rightside, from a node of the target to one of the leftside")
	}
	return &relation{
		base: c.base(part, source, target), from: source, to: target, price: fewWays,
		forward: func(m *matcher, i int) { m.candidates = append(m.candidates, m.counterparts[i]...) },
		backward: func(m *matcher, i int) {
			m.steps += len(m.counterparts)
			for from, targets := range m.counterparts {
				if slices.Contains(targets, i) {
					m.candidates = append(m.candidates, from)
				}
			}
		},
	}
}
