package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/internal/base/diag"
)

// choice holds if the atoms of any branch do.
type choice struct {
	atomInfo
	branches    []branch
	isCondition bool
}

type branch struct {
	atoms []atom
	pos   *diag.Pos
}

func (c Compiler) choice(source *resolve.Choice) atom {
	branches := make([]branch, len(source.Branches))
	for i, b := range source.Branches {
		branches[i] = branch{atoms: c.atoms(b.Constraints), pos: b.Alternative}
	}
	return &choice{atomInfo: infoOf(source), branches: branches, isCondition: source.IsCondition}
}

func (c *choice) cost(bound boundSet) cost {
	if bound.hasAll(c.Variables) {
		return slowTest
	}
	findsNodes := slices.ContainsFunc(c.Variables, func(v *resolve.Variable) bool { return !v.IsValue() && !bound.has(v) })
	hasStart := slices.ContainsFunc(c.Variables, bound.has)
	if findsNodes && (c.isCondition || !hasStart || c.onlyTests()) {
		return notYet
	}
	return manyWays
}

// onlyTests reports whether no branch leads from one node to another, so that it could find one only by trying all.
func (c *choice) onlyTests() bool {
	for _, b := range c.branches {
		for _, a := range b.atoms {
			if len(a.about().Inputs) < len(a.about().Variables) {
				return false
			}
		}
	}
	return true
}

func (c *choice) build(p *planner) link {
	needed := p.neededLater(c)
	links := make([]link, len(c.branches))
	for i, b := range c.branches {
		search := p.ifNeedsAreMet(b.atoms, p.plan(b.atoms, p.bound, needed, false))
		links[i] = p.tracer.watchBranch(&c.branches[i], search)
	}
	if len(needed) > 0 {
		return func(next step) step { return c.tryBranches(links, next) }
	}
	// Nothing depends on how it holds, so one way is enough.
	search := c.tryBranches(links, p.tracer.witnessing(stopAtFirst))
	return onlyIf(func(m *Matcher) bool {
		if !search(m) {
			return false
		}
		m.trail = m.witness
		return true
	})
}

func (c *choice) tryBranches(links []link, next step) step {
	searches := make([]step, len(links))
	for i, link := range links {
		searches[i] = link(next)
	}
	return func(m *Matcher) bool {
		before := m.trail
		for i, search := range searches {
			m.Budget.Spend(1)
			m.noteTaken(c.branches[i].pos)
			done := m.Budget.Exhausted() || search(m)
			m.trail = before
			if done {
				return true
			}
		}
		return false
	}
}

func (c *choice) failure(m *Matcher, bound boundSet) string {
	known := slices.DeleteFunc(slices.Clone(c.Variables), func(v *resolve.Variable) bool { return !bound.has(v) })
	return m.describeAll(known...)
}
