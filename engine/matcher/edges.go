package matcher

import (
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Labels compiles those of an arrow.
func (c Compiler) Labels(source resolve.LabelSet) *Options {
	labels := c.Options(syntax.Equal, source.Labels)
	labels.negated = source.Negated
	if source.Enhanced {
		labels.kind = graph.Enhanced
	}
	return labels
}

// TakesEdge reports whether an edge fits the labels of an arrow. With none it takes any of its kind.
// Only a label that is spelled out takes a link, or the edge of an enhanced root.
func (o *Options) TakesEdge(m *Matcher, kind graph.EdgeKind, label string) bool {
	switch {
	case kind != o.kind:
		return kind == graph.Link && o.kind == graph.Dependency && o.spellsOut(m, label)
	case kind == graph.Enhanced && label == syntax.EnhancedRoot:
		return o.spellsOut(m, label)
	}
	return len(o.list) == 0 || o.Accept(m, label) != o.negated
}

func (o *Options) spellsOut(m *Matcher, label string) bool {
	return !o.negated && slices.Contains(o.literals, label) && o.Accept(m, label)
}

// leavesTree reports whether some labels may take an edge outside the tree.
func (c Compiler) leavesTree(labels *Options) bool {
	return labels.kind == graph.Enhanced || slices.ContainsFunc(labels.literals, func(label string) bool { return c.env.Links[label] })
}

// edge is one labelled edge.
type edge struct {
	atomInfo
	from, to *resolve.Variable
	labels   *Options
	weight   reading
}

func (c Compiler) edge(source *resolve.Edge) atom {
	e := &edge{atomInfo: infoOf(source), from: source.From, to: source.To, labels: c.Labels(source.LabelSet), weight: c.weight}
	if e.labels.allLiteral() && !source.Negated {
		e.need = needOf(e.to.Side, labelKey, e.labels.literals)
		if !c.leavesTree(e.labels) {
			e.hint = &hint{node: e.to, key: labelKey, values: e.labels.literals}
		}
	}
	return e
}

func (e *edge) cost(bound boundSet) cost {
	hasFrom, hasTo := bound.has(e.from), bound.has(e.to)
	switch {
	case hasFrom && hasTo:
		return quickTest
	case hasTo:
		return oneWay
	case hasFrom:
		return fewWays
	}
	return notYet
}

// edgeStep is an edge at its place in a plan.
type edgeStep struct {
	edge
	// sought is the end to bind: the governor if the dependent is known, and else the dependent.
	sought            *resolve.Variable
	hasFrom, hasLabel bool
	next              step
}

func (e *edge) build(p *planner) link {
	hasFrom, hasTo := p.bound.has(e.from), p.bound.has(e.to)
	hasLabel := e.Gives != nil && p.bound.has(e.Gives)
	return func(next step) step {
		s := &edgeStep{edge: *e, hasFrom: hasFrom, hasLabel: hasLabel, next: next}
		if hasTo {
			s.sought = e.from
			return s.up
		}
		s.sought = e.to
		return s.down
	}
}

// up goes from the dependent to its governors.
func (s *edgeStep) up(m *Matcher) bool {
	g, from, to := m.Graph(s.to.Side), m.Node(s.from), m.Node(s.to)
	dependent := &g.Nodes[to]
	if dependent.Head != graph.None && (!s.hasFrom || dependent.Head == from) {
		if s.follow(m, graph.Dependency, dependent.Label, dependent.Attached, dependent.Head) {
			return true
		}
	}
	for i := range g.Edges {
		e := &g.Edges[i]
		if e.To == to && (!s.hasFrom || e.From == from) && s.follow(m, e.Kind, e.Label, e.By, e.From) {
			return true
		}
	}
	m.Budget.Spend(len(g.Edges))
	return false
}

// down goes from the governor to its dependents.
func (s *edgeStep) down(m *Matcher) bool {
	g, from := m.Graph(s.to.Side), m.Node(s.from)
	for i := g.Nodes[from].FirstDependent(); i != graph.None; i = g.Nodes[i].NextSibling() {
		dependent := &g.Nodes[i]
		if s.follow(m, graph.Dependency, dependent.Label, dependent.Attached, i) {
			return true
		}
	}
	for i := range g.Edges {
		e := &g.Edges[i]
		if e.From == from && s.follow(m, e.Kind, e.Label, e.By, e.To) {
			return true
		}
	}
	m.Budget.Spend(len(g.Edges))
	return false
}

// follow goes along one edge, if it fits, to the end that is sought.
func (s *edgeStep) follow(m *Matcher, kind graph.EdgeKind, label string, by graph.Author, end int) bool {
	before := m.trail
	m.Budget.Spend(1)
	if !s.labels.TakesEdge(m, kind, label) || s.hasLabel && m.values[s.Gives.Slot] != label {
		m.trail = before
		return false
	}
	if s.Gives != nil {
		m.values[s.Gives.Slot] = label
	}
	m.noteRead(by, s.weight)
	done := m.try(s.sought, end, 0, s.next)
	m.trail = before
	return done
}

func (e *edge) failure(m *Matcher, bound boundSet) string {
	if e.labels.kind == graph.Enhanced {
		return e.describeEnhanced(m, bound) + e.labels.describe(m)
	}
	return e.describeBasic(m, bound) + e.labels.describe(m)
}

func (e *edge) describeEnhanced(m *Matcher, bound boundSet) string {
	g, known := m.Graph(e.to.Side), e.from
	if bound.has(e.to) {
		known = e.to
	}
	var edges []string
	for _, edge := range g.Edges {
		switch {
		case edge.Kind != graph.Enhanced:
		case known == e.to && edge.To == m.Node(known):
			edges = append(edges, edge.Label+" from "+record.WordOf(g, edge.From).Name())
		case known != e.to && edge.From == m.Node(known):
			edges = append(edges, edge.Label+" to "+record.WordOf(g, edge.To).Name())
		}
	}
	if edges == nil {
		return m.describe(known) + ": it has no such enhanced edge"
	}
	return m.describe(known) + ": it has no such enhanced edge, only " + strings.Join(edges, "; ")
}

func (e *edge) describeBasic(m *Matcher, bound boundSet) string {
	g := m.Graph(e.to.Side)
	if bound.has(e.to) {
		return m.describe(e.to) + ": " + describeGovernor(g, m.Node(e.to))
	}
	var dependents []string
	for i := g.Nodes[m.Node(e.from)].FirstDependent(); i != graph.None; i = g.Nodes[i].NextSibling() {
		dependents = append(dependents, g.Nodes[i].Label+" "+g.Nodes[i].Form)
	}
	if dependents == nil {
		return m.describe(e.from) + ": it has no dependents"
	}
	return m.describe(e.from) + ": it has no such edge, only " + strings.Join(dependents, "; ")
}

// path is a run of edges.
func (c Compiler) path(source *resolve.Edge) atom {
	labels := c.Labels(source.LabelSet)
	mayBeEmpty, leavesTree := source.Repeat == syntax.ZeroOrMore, c.leavesTree(labels)
	walk := func(way direction) finder {
		return func(m *Matcher, start int) {
			g := m.Graph(source.From.Side)
			m.addReachable(start, mayBeEmpty, g.Free || leavesTree, func(i int) { m.addNeighbours(g, i, way, labels) })
		}
	}
	return &relation{
		atomInfo: infoOf(source), from: source.From, to: source.To, forward: walk(forward), backward: walk(backward),
		price: manyWays, wording: "reached by such edges from",
	}
}

// addNeighbours adds the nodes that are one fitting edge away to the candidates.
func (m *Matcher) addNeighbours(g *graph.Graph, i int, way direction, labels *Options) {
	node := &g.Nodes[i]
	if way == forward {
		for dependent := node.FirstDependent(); dependent != graph.None; dependent = g.Nodes[dependent].NextSibling() {
			m.Budget.Spend(1)
			if labels.TakesEdge(m, graph.Dependency, g.Nodes[dependent].Label) {
				m.candidates = append(m.candidates, dependent)
			}
		}
	} else if node.Head != graph.None && labels.TakesEdge(m, graph.Dependency, node.Label) {
		m.candidates = append(m.candidates, node.Head)
	}
	m.addAcross(g, i, way, func(e *graph.Edge) bool { return labels.TakesEdge(m, e.Kind, e.Label) })
}
