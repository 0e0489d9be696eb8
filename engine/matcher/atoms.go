package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// test is an atom that binds nothing.
type test struct {
	atomInfo
	holds func(m *Matcher) bool
	price cost
	// shortcut, if it is set, is a quicker link than onlyIf(holds).
	shortcut link
	// found says what there was in place of what it wanted.
	found func(m *Matcher) string
	// hidesValues marks a comparison whose text does not tell what it found. Its found may be asked even if it holds.
	hidesValues bool
}

func (t *test) cost(boundSet) cost                    { return t.price }
func (t *test) failure(m *Matcher, _ boundSet) string { return t.found(m) }

func (t *test) build(*planner) link {
	if t.shortcut != nil {
		return t.shortcut
	}
	return onlyIf(t.holds)
}

func onlyIf(holds func(m *Matcher) bool) link {
	return func(next step) step {
		return func(m *Matcher) bool {
			before := m.trail
			done := holds(m) && next(m)
			m.trail = before
			return done
		}
	}
}

func (c Compiler) exists(source *resolve.Exists) atom {
	value := c.Value(source.Value)
	t := &test{atomInfo: infoOf(source), holds: value.exists, price: c.priceOf(value), found: value.Describe}
	t.need = value.need()
	return t
}

func (c Compiler) root(source *resolve.Root) atom {
	node := c.Node(source.Node)
	holds := func(m *Matcher) bool {
		g, i := m.Graph(node.Side), node.Find(m)
		if i == graph.None {
			return false
		}
		m.noteRead(g.Nodes[i].Attached, c.weight)
		return g.Nodes[i].Head == graph.None && !g.Nodes[i].Empty && !hasFurtherGovernor(g, i)
	}
	found := func(m *Matcher) string {
		if node.Find(m) == graph.None {
			return node.describe(m)
		}
		return node.describe(m) + ": " + describeGovernor(m.Graph(node.Side), node.Find(m))
	}
	return &test{atomInfo: infoOf(source), holds: holds, found: found}
}

func emptyNode(source *resolve.Empty) atom {
	node := source.Node
	holds := func(m *Matcher) bool { return m.Graph(node.Side).Nodes[m.Node(node)].Empty }
	found := func(m *Matcher) string { return m.describe(node) + ": it is a word" }
	return &test{atomInfo: infoOf(source), holds: holds, found: found}
}

func hasFurtherGovernor(g *graph.Graph, i int) bool {
	return g.Free && slices.ContainsFunc(g.Edges, func(e graph.Edge) bool { return e.Kind == graph.Dependency && e.To == i })
}

func distinct(source *resolve.Distinct) atom {
	node, others := source.Node, source.Others
	holds := func(m *Matcher) bool {
		for _, other := range others {
			if m.Node(other) == m.Node(node) {
				return false
			}
		}
		return true
	}
	found := func(m *Matcher) string {
		return m.describeAll(source.Variables...) + ": two of them are the same word"
	}
	return &test{atomInfo: infoOf(source), holds: holds, found: found}
}

func (c Compiler) nodeComparison(source *resolve.NodeComparison) atom {
	subject, others := c.Node(source.Subject), c.Nodes(source.Others)
	wantsEqual := source.Op == syntax.Equal
	holds := func(m *Matcher) bool {
		for _, other := range others {
			if i := subject.Find(m); subject.Side == other.Side && i == other.Find(m) && i != graph.None {
				return wantsEqual
			}
		}
		return !wantsEqual
	}
	found := func(m *Matcher) string {
		if wantsEqual && len(others) == 1 {
			return subject.describe(m) + ", " + others[0].describe(m)
		}
		return m.describeAll(source.Variables...)
	}
	return &test{atomInfo: infoOf(source), holds: holds, found: found}
}

// assignment binds a variable to each of a value's values, or tests it if it is bound.
type assignment struct {
	atomInfo
	value *Value
	price cost
}

func (c Compiler) assignment(source *resolve.Assignment) atom {
	a := &assignment{atomInfo: infoOf(source), value: c.Value(source.Value)}
	a.need = a.value.need()
	a.price = c.priceOf(a.value)
	return a
}

func (a *assignment) cost(boundSet) cost { return a.price }

func (a *assignment) build(p *planner) link {
	slot, isBound := a.Gives.Slot, p.bound.has(a.Gives)
	return func(next step) step {
		return func(m *Matcher) bool {
			before, done := m.trail, false
			var room [1]string
			for _, text := range a.value.all(m, &room) {
				m.Budget.Spend(1)
				if isBound && m.values[slot] != text {
					continue
				}
				m.values[slot] = text
				done = m.Budget.Exhausted() || next(m)
				if done {
					break
				}
			}
			m.trail = before
			return done
		}
	}
}

func (a *assignment) failure(m *Matcher, bound boundSet) string {
	if bound.has(a.Gives) && a.Gives.Name == "" {
		return a.value.Describe(m) + ", but must be " + m.describe(a.Gives)
	}
	if bound.has(a.Gives) {
		return a.value.Describe(m) + ", but " + m.describe(a.Gives)
	}
	return a.value.Describe(m)
}

// nodeAssignment binds a variable to a node that follows from another, or tests it if it is bound.
type nodeAssignment struct {
	atomInfo
	variable *resolve.Variable
	node     *Node
}

func (c Compiler) nodeAssignment(source *resolve.NodeAssignment) atom {
	return &nodeAssignment{atomInfo: infoOf(source), variable: source.Variable, node: c.Node(source.Node)}
}

func (a *nodeAssignment) cost(boundSet) cost { return oneWay }

func (a *nodeAssignment) build(p *planner) link {
	isBound := p.bound.has(a.variable)
	return func(next step) step {
		return func(m *Matcher) bool {
			before := m.trail
			node := a.node.Find(m)
			fits := node != graph.None && (!isBound || m.Node(a.variable) == node)
			done := fits && m.try(a.variable, node, 0, next)
			m.trail = before
			return done
		}
	}
}

func (a *nodeAssignment) failure(m *Matcher, bound boundSet) string {
	if !bound.has(a.variable) {
		return a.node.describe(m)
	}
	return a.node.describe(m) + ", but " + m.describe(a.variable)
}
