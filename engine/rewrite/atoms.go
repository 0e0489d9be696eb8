package rewrite

import (
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// test is an atom that binds nothing.
type test struct {
	base
	holds func(m *matcher) bool
	found func(m *matcher) string
}

func (t *test) cost(p *planner) cost {
	if p.bound.all(t.variables) {
		return quickTest
	}
	return notYet
}

func (t *test) build(*planner) link { return check(t.holds) }

func (t *test) failure(m *matcher, _ bound) string {
	if t.found == nil {
		return describeAll(m, t.variables) + ": two of them are the same word"
	}
	return t.found(m)
}

func check(holds func(m *matcher) bool) link {
	return func(next step) step {
		return func(m *matcher) bool {
			before := m.path
			done := holds(m) && next(m)
			m.path = before
			return done
		}
	}
}

func describeAll(m *matcher, variables []*variable) string {
	var parts []string
	for _, v := range variables {
		if v.name != "" {
			parts = append(parts, m.describe(v))
		}
	}
	return strings.Join(parts, ", ")
}

// assignment binds a variable to each of a value's values, or tests it if it is bound.
type assignment struct {
	base
	value value
	needs []*variable
}

func (c *compiler) assign(part syntax.Part, name *syntax.Var, from syntax.Value) atom {
	return c.assignTo(part, c.resolve(name, valueKind), from)
}

func (c *compiler) assignTo(part syntax.Part, v *variable, from syntax.Value) atom {
	a := new(assignment)
	a.needs = c.reading(func() { a.value = c.value(from) })
	a.base = c.base(part, append(a.needs, v)...)
	a.gives, a.need = v, a.value.need()
	return a
}

func (a *assignment) cost(p *planner) cost {
	if p.bound.all(a.needs) {
		return quickTest
	}
	return notYet
}

func (a *assignment) build(p *planner) link {
	slot, known := a.gives.slot, p.bound[a.gives.slot]
	return func(next step) step {
		return func(m *matcher) bool {
			before, done := m.path, false
			var one [1]string
			for _, text := range a.value.all(m, &one) {
				if m.steps++; !known || m.values[slot] == text {
					m.values[slot] = text
					if done = m.exhausted() || next(m); done {
						break
					}
				}
			}
			m.path = before
			return done
		}
	}
}

func (a *assignment) failure(m *matcher, b bound) string {
	if b[a.gives.slot] {
		return a.value.describe(m) + ", but " + m.describe(a.gives)
	}
	return a.value.describe(m)
}

// computed binds a variable to a node that follows from others, or tests it if it is bound.
type computed struct {
	base
	node  nodeValue
	into  *variable
	needs []*variable
}

func (c *computed) cost(p *planner) cost {
	if p.bound.all(c.needs) {
		return oneWay
	}
	return notYet
}

func (c *computed) build(p *planner) link {
	known := p.bound[c.into.slot]
	return func(next step) step {
		return func(m *matcher) bool {
			before := m.path
			i := c.node.find(m)
			done := (!known || m.nodes[c.into.slot] == i) && m.try(c.into, i, 0, next)
			m.path = before
			return done
		}
	}
}

func (c *computed) failure(m *matcher, _ bound) string {
	return c.node.describe(m) + ", but " + m.describe(c.into)
}

// negation holds if its atoms cannot all hold.
type negation struct {
	base
	atoms []atom
}

func (n *negation) cost(p *planner) cost {
	if p.bound.all(n.variables) {
		return slowTest
	}
	return notYet
}

func (n *negation) build(p *planner) link {
	search := p.c.plan(n.atoms, p.bound, nil, false)(p.c.inquiry.witnessing(exist))
	return check(func(m *matcher) bool {
		if !search(m) {
			return true
		}
		if m.cover != nil {
			m.covered(m.witness.trail, m.path.trail)
		}
		return false
	})
}

func (n *negation) failure(m *matcher, _ bound) string { return describeAll(m, n.variables) }

// choice holds if the atoms of any branch do.
type choice struct {
	base
	branches [][]atom
	places   []*diag.Pos
	// waits is set for a whole condition, which only tests what the leftside has bound.
	waits bool
}

func (c *choice) add(branch []atom, pos *diag.Pos) {
	c.branches, c.places = append(c.branches, branch), append(c.places, pos)
}

func (c *choice) cost(p *planner) cost {
	if p.bound.all(c.variables) {
		return slowTest
	}
	if c.waits && !c.equates(p) || slices.ContainsFunc(c.variables, func(v *variable) bool {
		return v.kind == valueKind && !p.bound[v.slot] && !gives(c, v)
	}) {
		return notYet
	}
	if len(c.branches) == 0 || slices.ContainsFunc(c.variables, func(v *variable) bool { return p.bound[v.slot] }) ||
		!slices.ContainsFunc(c.variables, func(v *variable) bool { return v.kind != valueKind }) {
		return manyWays
	}
	return notYet
}

// equates reports whether a condition is all that can give a value to a pattern's parameter.
func (c *choice) equates(p *planner) bool {
	return !slices.ContainsFunc(c.variables, func(v *variable) bool { return v.kind != valueKind && !p.bound[v.slot] })
}

// gives reports whether an atom binds a value variable whenever it holds.
func gives(a atom, v *variable) bool {
	c, ok := a.(*choice)
	if !ok {
		return a.about().gives == v
	}
	return !slices.ContainsFunc(c.branches, func(branch []atom) bool {
		return !slices.ContainsFunc(branch, func(a atom) bool { return gives(a, v) })
	})
}

func (c *choice) build(p *planner) link {
	live := p.live(c)
	links := make([]link, len(c.branches))
	for i, branch := range c.branches {
		links[i] = p.c.plan(branch, p.bound, live, false)
	}
	each := func(next step) step {
		steps := make([]step, len(links))
		for i, l := range links {
			steps[i] = l(next)
		}
		return func(m *matcher) bool {
			before := m.path
			for i, branch := range steps {
				m.steps++
				m.took(c.place(i))
				done := m.exhausted() || branch(m)
				if m.path = before; done {
					return true
				}
			}
			return false
		}
	}
	if len(live) > 0 {
		return each
	}
	search := each(p.c.inquiry.witnessing(exist))
	return check(func(m *matcher) bool {
		if !search(m) {
			return false
		}
		m.path = m.witness
		return true
	})
}

func (c *choice) place(branch int) *diag.Pos {
	if c.places == nil {
		return nil
	}
	return c.places[branch]
}

func (c *choice) failure(m *matcher, b bound) string {
	return describeAll(m, slices.DeleteFunc(slices.Clone(c.variables), func(v *variable) bool { return !b[v.slot] }))
}
