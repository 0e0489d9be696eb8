package rewrite

import (
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// labelTest says which edges an arrow takes. With no options it takes any.
type labelTest struct {
	options options
	needs   []*variable
}

// takes reports whether an edge fits. Only a label that is spelled out takes a link.
func (t *labelTest) takes(m *matcher, kind graph.EdgeKind, label string) bool {
	switch kind {
	case graph.Dependency:
		return t.options.list == nil || t.options.accept(m, label)
	case graph.Link:
		return slices.Contains(t.options.literals, label) && t.options.accept(m, label)
	}
	return false
}

// edge is one labelled edge.
type edge struct {
	base
	labelTest
	from, to *variable
	weight   read
}

func (c *compiler) edge(source *syntax.Edge, from, to *variable) atom {
	c.sameSide(source, from, to)
	var labels labelTest
	var binds *variable
	if name, ok := soleVariable(source.Labels); ok && source.Repeat == syntax.Once {
		binds = c.resolve(name, valueKind)
	} else {
		labels.needs = c.reading(func() { labels.options = c.options(syntax.Equal, source.Labels) })
	}
	b := c.base(source, append([]*variable{from, to}, labels.needs...)...)
	if source.Repeat != syntax.Once {
		return c.path(b, labels, from, to, source.Repeat == syntax.ZeroOrMore)
	}
	if binds != nil {
		b.variables, b.gives = appendNew(b.variables, binds), binds
	}
	literals := labels.options.literals
	if len(literals) > 0 && len(literals) == len(source.Labels) {
		if b.need = needOf(to.side, graph.Key{}, literals); !slices.ContainsFunc(literals, func(l string) bool { return c.env.Links[l] }) {
			b.hint = &hint{node: to, values: literals}
		}
	}
	return &edge{b, labels, from, to, c.weight}
}

func soleVariable(values []syntax.Value) (name *syntax.Var, ok bool) {
	if len(values) == 1 {
		name, ok = values[0].(*syntax.Var)
	}
	return name, ok
}

func (c *compiler) sameSide(at syntax.Part, a, b *variable) {
	if a.side != b.side {
		c.errorf(at, "?%s and ?%s are not in the same structure: one is in the source, and the other in the target", a.name, b.name)
	}
}

func (e *edge) cost(p *planner) cost {
	switch from, to := p.bound[e.from.slot], p.bound[e.to.slot]; {
	case !p.bound.all(e.needs), !from && !to:
		return notYet
	case from && to:
		return quickTest
	case to:
		return oneWay
	}
	return fewWays
}

func (e *edge) build(p *planner) link {
	hasFrom, hasTo := p.bound[e.from.slot], p.bound[e.to.slot]
	hasLabel := e.gives != nil && p.bound[e.gives.slot]
	return func(next step) step {
		// follow goes along one edge, to the end that was not known.
		follow := func(m *matcher, kind graph.EdgeKind, label string, by graph.Author, v *variable, end int) bool {
			before := m.path
			if m.steps++; !e.takes(m, kind, label) || hasLabel && m.values[e.gives.slot] != label {
				m.path = before
				return false
			}
			if e.gives != nil {
				m.values[e.gives.slot] = label
			}
			m.note(by, e.weight)
			done := m.try(v, end, 0, next)
			m.path = before
			return done
		}
		if hasTo {
			return func(m *matcher) bool { return e.up(m, hasFrom, follow) }
		}
		return func(m *matcher) bool { return e.down(m, follow) }
	}
}

type follower func(m *matcher, kind graph.EdgeKind, label string, by graph.Author, v *variable, end int) bool

func (e *edge) up(m *matcher, hasFrom bool, follow follower) bool {
	g, from, to := m.sides[e.to.side].Graph, m.nodes[e.from.slot], m.nodes[e.to.slot]
	if n := &g.Nodes[to]; n.Head != graph.None && (!hasFrom || n.Head == from) && follow(m, graph.Dependency, n.Label, n.Attached, e.from, n.Head) {
		return true
	}
	for i := range g.Edges {
		if x := &g.Edges[i]; x.To == to && (!hasFrom || x.From == from) && follow(m, x.Kind, x.Label, x.By, e.from, x.From) {
			return true
		}
	}
	m.steps += len(g.Edges)
	return false
}

func (e *edge) down(m *matcher, follow follower) bool {
	g, from := m.sides[e.to.side].Graph, m.nodes[e.from.slot]
	for i := g.Nodes[from].FirstDependent(); i != graph.None; i = g.Nodes[i].NextSibling() {
		if n := &g.Nodes[i]; follow(m, graph.Dependency, n.Label, n.Attached, e.to, i) {
			return true
		}
	}
	for i := range g.Edges {
		if x := &g.Edges[i]; x.From == from && follow(m, x.Kind, x.Label, x.By, e.to, x.To) {
			return true
		}
	}
	m.steps += len(g.Edges)
	return false
}

func (e *edge) failure(m *matcher, b bound) string {
	if b[e.to.slot] {
		return m.describe(e.to) + ": " + m.governorOf(e.to.side, m.nodes[e.to.slot])
	}
	g := m.sides[e.from.side]
	var dependents []string
	for i := g.Nodes[m.nodes[e.from.slot]].FirstDependent(); i != graph.None; i = g.Nodes[i].NextSibling() {
		dependents = append(dependents, g.Nodes[i].Label+" "+g.Nodes[i].Form)
	}
	if dependents == nil {
		return m.describe(e.from) + ": it has no dependents"
	}
	return m.describe(e.from) + ": it has no such edge, only " + strings.Join(dependents, "; ")
}

// path is a run of edges.
func (c *compiler) path(b base, labels labelTest, from, to *variable, mayBeEmpty bool) atom {
	if mayBeEmpty {
		c.allowEqual(from, to)
	}
	takesLinks := slices.ContainsFunc(labels.options.literals, func(l string) bool { return c.env.Links[l] })
	walk := func(down bool) finder {
		return func(m *matcher, start int) {
			g := m.sides[from.side].Graph
			m.closure(start, mayBeEmpty, g.Free || takesLinks, func(i int) { labels.neighbours(m, g, i, down) })
		}
	}
	return &relation{base: b, from: from, to: to, needs: labels.needs, forward: walk(true), backward: walk(false), price: manyWays}
}

// neighbours adds the nodes one fitting edge away to the candidates.
func (t *labelTest) neighbours(m *matcher, g *graph.Graph, i int, down bool) {
	if n := &g.Nodes[i]; down {
		for d := n.FirstDependent(); d != graph.None; d = g.Nodes[d].NextSibling() {
			if m.steps++; t.takes(m, graph.Dependency, g.Nodes[d].Label) {
				m.candidates = append(m.candidates, d)
			}
		}
	} else if n.Head != graph.None && t.takes(m, graph.Dependency, n.Label) {
		m.candidates = append(m.candidates, n.Head)
	}
	m.across(g, i, down, func(e *graph.Edge) bool { return t.takes(m, e.Kind, e.Label) })
}
