package rewrite

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// step goes on with a search from the bindings so far. It returns true to end the search.
type step func(m *matcher) bool

// link makes a step that calls next for each way in which its atom holds.
type link func(next step) step

// bound says, by slot, which variables have a binding at some point of a plan.
type bound []bool

func (b bound) all(variables []*variable) bool {
	for _, v := range variables {
		if !b[v.slot] {
			return false
		}
	}
	return true
}

// cost orders the atoms that could come next: tests first, then the steps that branch least.
type cost int

const (
	quickTest cost = iota
	oneWay
	slowTest
	fewWays
	manyWays
	notYet
)

// atom is the smallest part of a leftside or a condition.
type atom interface {
	about() *base
	cost(p *planner) cost
	// build is called once, and may count on what cost saw.
	build(p *planner) link
	// failure says why the atom does not hold. The variables that b lists are bound.
	failure(m *matcher, b bound) string
}

// base is what all atoms have.
type base struct {
	part      syntax.Part // nil for one that the author did not write
	variables []*variable
	gives     *variable // the value variable that it can bind
	hint      *hint
	need      *need
}

func (b *base) about() *base { return b }

func (c *compiler) base(part syntax.Part, variables ...*variable) base {
	c.atoms++
	return base{part: part, variables: appendNew(nil, variables...)}
}

// hint says that a node can only match if an attribute, or its label, has one of a few values.
type hint struct {
	node   *variable
	key    graph.Key // with no name for the label
	values []string
	weight read
}

// suffices reports whether a node that the index found by the hint needs no test of it. A
// column is never a set, and one value leaves no alternative to cover.
func (h *hint) suffices() bool { return h != nil && h.key.IsColumn() && len(h.values) == 1 }

// rarity guesses how few nodes a hint lets through.
func (h *hint) rarity() int {
	switch name := h.key.Name; {
	case name == "form", name == "lemma":
		return 4
	case name == "upos", name == "xpos":
		return 1
	case name == "":
		return 3
	case name[0] >= 'a':
		return 5 // not a feature, so most likely a mark
	}
	return 2
}

// selective picks the unbound node that is best to start from, or nil if there is none.
func selective(atoms []atom, wanted []*variable, b bound) (*variable, *hint) {
	var best *hint
	for _, a := range atoms {
		if h := a.about().hint; h != nil && !b[h.node.slot] && h.node.name != "" && h.node.side == sourceSide && (best == nil || h.rarity() > best.rarity()) {
			best = h
		}
	}
	if best != nil {
		return best.node, best
	}
	return firstUnbound(atoms, wanted, b), nil
}

func firstUnbound(atoms []atom, wanted []*variable, b bound) *variable {
	candidates := slices.Clone(wanted)
	for _, a := range atoms {
		candidates = append(candidates, a.about().variables...)
	}
	if i := slices.IndexFunc(candidates, func(v *variable) bool { return !b[v.slot] && v.kind != valueKind && v.name != "" }); i >= 0 {
		return candidates[i]
	}
	return nil
}

// planner orders one list of atoms.
type planner struct {
	c     *compiler
	bound bound
	// needs counts, for each variable, the atoms still to come that use it, and one more if it is wanted at the end.
	needs map[*variable]int
}

// live lists the unbound variables of an atom that something after it needs.
func (p *planner) live(a atom) []*variable {
	return slices.DeleteFunc(slices.Clone(a.about().variables), func(v *variable) bool { return p.bound[v.slot] || p.needs[v] < 2 })
}

// plan chains atoms, cheapest first, so that all of wanted are bound at the end. It does not change b.
// top is false for a plan inside another.
func (c *compiler) plan(atoms []atom, b bound, wanted []*variable, top bool) link {
	p := &planner{c: c, bound: slices.Clone(b), needs: map[*variable]int{}}
	for _, v := range wanted {
		p.needs[v]++
	}
	for _, a := range atoms {
		for _, v := range a.about().variables {
			p.needs[v]++
		}
	}
	var links []link
	for rest := slices.Clone(atoms); len(rest) > 0 || !p.bound.all(wanted); {
		if i := p.cheapest(rest); i >= 0 {
			links = append(links, p.take(rest[i], top))
			rest = slices.Delete(rest, i, i+1)
			continue
		}
		v, _ := selective(rest, wanted, p.bound)
		if c.inquiry != nil {
			v = firstUnbound(rest, wanted, p.bound)
		}
		if v == nil {
			p.reportUnbound(rest, wanted)
			break
		}
		links, p.bound[v.slot] = append(links, everyNode(v)), true
	}
	return func(next step) step {
		for _, l := range slices.Backward(links) {
			next = l(next)
		}
		return next
	}
}

func (p *planner) cheapest(atoms []atom) int {
	best, least := -1, notYet
	for i, a := range atoms {
		if price := a.cost(p); price < least {
			if best, least = i, price; price == quickTest {
				break
			}
		}
	}
	return best
}

func (p *planner) take(a atom, top bool) link {
	l := a.build(p)
	if p.c.inquiry != nil {
		l = p.c.inquiry.watch(a, l, slices.Clone(p.bound), top && len(p.live(a)) == 0)
	}
	for _, v := range a.about().variables {
		p.bound[v.slot] = true
		p.needs[v]--
	}
	return l
}

func (p *planner) reportUnbound(rest []atom, wanted []*variable) {
	variables := slices.Clone(wanted)
	for _, a := range rest {
		variables = append(variables, a.about().variables...)
	}
	for _, v := range variables {
		if !p.bound[v.slot] && v.name != "" {
			p.c.faults.Errorf(v.pos, "nothing gives ?%s a value; bind it with a test such as lemma = ?%[1]s", v.name)
		}
	}
}

func everyNode(v *variable) link {
	return func(next step) step {
		return func(m *matcher) bool {
			for i := range m.sides[v.side].Nodes {
				if m.try(v, i, 0, next) {
					return true
				}
			}
			return false
		}
	}
}
