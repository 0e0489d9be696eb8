package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
)

// negation holds if its constraints cannot all hold. They give the index no hint and no need, so they are compiled only when it is planned.
type negation struct {
	atomInfo
	source *resolve.Negation
	// compiler has the weight of the place where it stands.
	compiler Compiler
}

func (c Compiler) negation(source *resolve.Negation) atom {
	return &negation{atomInfo: infoOf(source), source: source, compiler: c}
}

func (n *negation) cost(boundSet) cost { return slowTest }

func (n *negation) build(p *planner) link {
	var search step
	if n.source.Guard != nil {
		search = n.compiler.callGuard(n.source)
	} else {
		search = n.compiler.existence(n.source.Constraints, p.bound)
	}
	return func(next step) step {
		return func(m *Matcher) bool {
			if !search(m) {
				return next(m)
			}
			m.reportCoverageSince(m.witness, m.trail)
			return false
		}
	}
}

func (n *negation) failure(m *Matcher, _ boundSet) string { return m.describeAll(n.Variables...) }

// existence compiles a search that ends at the first way in which some constraints hold.
func (c Compiler) existence(constraints []resolve.Constraint, bound boundSet) step {
	atoms := c.atoms(constraints)
	return c.ifNeedsAreMet(atoms, c.plan(atoms, bound, nil, false))(c.tracer.witnessing(stopAtFirst))
}

// guard returns the search of a guard, which all its calls share. It is planned when it first runs.
func (c Compiler) guard(source *resolve.Guard) step {
	search := lazily(func() step {
		return c.existence(source.Constraints, boundWith(make(boundSet, source.Slots), source.Parameters))
	})
	if c.tracer != nil {
		return search
	}
	shared, _ := c.guards.LoadOrStore(source, search)
	return shared.(step)
}

// callGuard runs a guard with bindings of its own, which start as those of the arguments.
func (c Compiler) callGuard(call *resolve.Negation) step {
	search, slots := c.guard(call.Guard), call.Guard.Slots
	return func(m *Matcher) bool {
		nodes, values, base := m.nodes, m.values, m.calls.top
		m.nodes, m.values = m.calls.push(call, slots)
		for i, argument := range call.Arguments {
			if argument.IsValue() {
				m.values[i] = values[argument.Slot]
			} else {
				m.nodes[i] = nodes[argument.Slot]
			}
		}
		found := search(m)
		m.calls.pop(base)
		m.nodes, m.values = nodes, values
		return found
	}
}

// callStack has the guards that a search is inside, with their bindings.
type callStack struct {
	calls  []*resolve.Negation
	nodes  []int
	values []string
	// top is the first slot that is free.
	top int
}

func (s *callStack) push(call *resolve.Negation, slots int) ([]int, []string) {
	base := s.top
	s.top += slots
	if s.top > len(s.nodes) {
		// The guards under way keep the memory that they have.
		s.nodes = make([]int, 2*s.top)
		s.values = make([]string, 2*s.top)
	}
	s.calls = append(s.calls, call)
	return s.nodes[base:s.top], s.values[base:s.top]
}

func (s *callStack) pop(base int) {
	s.top = base
	s.calls = s.calls[:len(s.calls)-1]
}

// nameOf returns a variable's name or, for a guard's parameter, that of its argument.
func (s *callStack) nameOf(v *resolve.Variable) string {
	for _, call := range slices.Backward(s.calls) {
		if v.Slot >= len(call.Arguments) {
			break
		}
		v = call.Arguments[v.Slot]
	}
	return v.Name
}
