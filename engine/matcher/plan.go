package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
)

// step goes on with a search from the bindings so far. It returns true to end the search.
type step func(m *Matcher) bool

// link makes a step that calls next once for each way in which its atom holds.
type link func(next step) step

// boundSet says, by slot, which variables have a binding at some point of a plan.
type boundSet []bool

func (b boundSet) has(v *resolve.Variable) bool { return b[v.Slot] }

func (b boundSet) hasAll(variables []*resolve.Variable) bool {
	for _, v := range variables {
		if !b[v.Slot] {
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

// atom is a constraint that is ready to be planned.
type atom interface {
	about() *atomInfo
	// cost is asked only once its Inputs are bound.
	cost(bound boundSet) cost
	// build is called once, and may count on what cost saw.
	build(p *planner) link
	// failure says why the atom does not hold, given the variables that were bound before it.
	failure(m *Matcher, bound boundSet) string
}

// atomInfo is what all atoms have. The hint, the screen and the need may be nil.
type atomInfo struct {
	*resolve.Info
	hint   *hint
	screen *screen
	need   *need
}

func (a *atomInfo) about() *atomInfo { return a }

func infoOf(constraint resolve.Constraint) atomInfo { return atomInfo{Info: constraint.About()} }

// planner orders one list of atoms.
type planner struct {
	Compiler
	bound boundSet
	// uses counts, by slot, the atoms still to come that use a variable, and one more if it is wanted at the end.
	uses []int32
	// maySkip says that a search for a near miss may go on past a failed test of this plan.
	maySkip bool
}

// plan chains atoms, cheapest first, so that all of wanted are bound at the end. It does not change bound.
func (c Compiler) plan(atoms []atom, bound boundSet, wanted []*resolve.Variable, maySkip bool) link {
	p := &planner{Compiler: c, bound: slices.Clone(bound), uses: make([]int32, len(bound)), maySkip: maySkip}
	p.countUses(wanted)
	for _, a := range atoms {
		p.countUses(a.about().Variables)
	}
	var links []link
	rest := slices.Clone(atoms)
	for len(rest) > 0 || !p.bound.hasAll(wanted) {
		if i := p.cheapest(rest); i >= 0 {
			links = append(links, p.take(rest[i]))
			rest = slices.Delete(rest, i, i+1)
			continue
		}
		node := p.nodeToScan(rest, wanted)
		links = append(links, everyNode(node))
		p.bound[node.Slot] = true
	}
	return func(next step) step {
		for _, link := range slices.Backward(links) {
			next = link(next)
		}
		return next
	}
}

func (p *planner) countUses(variables []*resolve.Variable) {
	for _, v := range variables {
		p.uses[v.Slot]++
	}
}

// cheapest returns the index of the first atom of the least cost, or -1 if none can come next.
func (p *planner) cheapest(atoms []atom) int {
	best, least := -1, notYet
	for i, a := range atoms {
		if !p.bound.hasAll(a.about().Inputs) {
			continue
		}
		price := a.cost(p.bound)
		if price == quickTest {
			return i
		}
		if price < least {
			best, least = i, price
		}
	}
	return best
}

// take makes an atom the next of the plan.
func (p *planner) take(a atom) link {
	link := a.build(p)
	if p.tracer != nil {
		link = p.tracer.watch(a, link, slices.Clone(p.bound), p.maySkip && len(p.neededLater(a)) == 0)
	}
	for _, v := range a.about().Variables {
		p.bound[v.Slot] = true
		p.uses[v.Slot]--
	}
	return link
}

// neededLater lists the variables that an atom binds and that something after it uses.
func (p *planner) neededLater(a atom) []*resolve.Variable {
	var needed []*resolve.Variable
	for _, v := range a.about().Variables {
		if !p.bound.has(v) && p.uses[v.Slot] > 1 {
			needed = append(needed, v)
		}
	}
	return needed
}

// nodeToScan picks the node for which to try every word, when no atom leads on from what is bound.
// The resolver has made sure that it is never a value that is lacking.
func (p *planner) nodeToScan(atoms []atom, wanted []*resolve.Variable) *resolve.Variable {
	if p.tracer != nil {
		// An explanation follows the order in which the rule is written.
		return firstUnboundNode(atoms, wanted, p.bound)
	}
	node, _ := bestStart(atoms, wanted, p.bound)
	return node
}

// bestStart picks the unbound node with the rarest hint, or else the first. It returns nil if all are bound.
func bestStart(atoms []atom, wanted []*resolve.Variable, bound boundSet) (*resolve.Variable, *hint) {
	var best *hint
	for _, a := range atoms {
		hint := a.about().hint
		if hint == nil || bound.has(hint.node) || hint.node.Name == "" || hint.node.Side != resolve.Source {
			continue
		}
		if best == nil || rarity(hint.key) > rarity(best.key) {
			best = hint
		}
	}
	if best != nil {
		return best.node, best
	}
	return firstUnboundNode(atoms, wanted, bound), nil
}

// firstUnboundNode prefers a node that has a name. One that has none, such as first(?X), is found from another.
func firstUnboundNode(atoms []atom, wanted []*resolve.Variable, bound boundSet) *resolve.Variable {
	candidates := slices.Clone(wanted)
	for _, a := range atoms {
		candidates = append(candidates, a.about().Variables...)
	}
	var nameless *resolve.Variable
	for _, v := range candidates {
		switch {
		case bound.has(v) || v.IsValue():
		case v.Name != "":
			return v
		case nameless == nil:
			nameless = v
		}
	}
	return nameless
}

func everyNode(v *resolve.Variable) link {
	return func(next step) step {
		return func(m *Matcher) bool {
			for i := range m.graphs[v.Side].Nodes {
				if m.try(v, i, 0, next) {
					return true
				}
			}
			return false
		}
	}
}
