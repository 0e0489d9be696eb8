package golden

import (
	"reflect"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// mutant is a rule or pattern less one test. It changes the syntax tree in place, until it is undone.
type mutant struct {
	part syntax.Part
	// loss names what is dropped.
	loss  string
	apply func() (undo func())
}

// site tells one test of the source from another. A condition starts where its first part does.
type site struct {
	pos  diag.Pos
	kind reflect.Type
}

func (m mutant) site() site { return site{m.part.Position(), reflect.TypeOf(m.part)} }

// without drops one member of a list.
func without[P syntax.Part](list *[]P, i int) mutant {
	whole := *list
	return mutant{whole[i], excerpt(whole[i]), func() func() {
		*list = slices.Delete(slices.Clone(whole), i, i+1)
		return func() { *list = whole }
	}}
}

// withoutLabel lets an edge have any label.
func withoutLabel(edge *syntax.Edge) mutant {
	labels := edge.Labels
	return mutant{edge, "the label of " + excerpt(edge), func() func() {
		edge.Labels = nil
		return func() { edge.Labels = labels }
	}}
}

// mutator lists the mutants of one rule or pattern.
type mutator struct {
	mentions map[string]int
	mutants  []mutant
}

// mutantsOf lists a mutant for each condition, each side of an `and`, each test between braces and each
// pattern on a leftside, also in `each`, `if` and `count`, and for each `only one` and `keep`.
// An edge that leads to a word needed elsewhere loses only its label.
func mutantsOf(declaration syntax.Part) []mutant {
	m := mutator{mentions: mentionsIn(declaration)}
	syntax.Walk(declaration, func(part syntax.Part) bool {
		if body, ok := part.(*syntax.Body); ok {
			m.body(body)
		}
		return true
	})
	return m.mutants
}

func mentionsIn(part syntax.Part) map[string]int {
	mentions := map[string]int{}
	syntax.Walk(part, func(p syntax.Part) bool {
		if v, ok := p.(*syntax.Var); ok {
			mentions[v.Name]++
		}
		return true
	})
	return mentions
}

func (m *mutator) body(b *syntax.Body) {
	for i, piece := range b.Leftside {
		switch piece.(type) {
		case *syntax.Call, *syntax.Sequence, *syntax.Phrase, *syntax.Compare:
			if !bindsAlone(b.Leftside, i) {
				m.mutants = append(m.mutants, without(&b.Leftside, i))
			}
		}
		m.inside(piece, nil)
	}
	for i, condition := range b.Conditions {
		m.mutants = append(m.mutants, without(&b.Conditions, i))
		m.inside(condition, conditionItself(condition))
	}
	for i, statement := range b.Rightside {
		switch statement.(type) {
		case *syntax.OnlyOne, *syntax.Keep:
			m.mutants = append(m.mutants, without(&b.Rightside, i))
		}
	}
}

// bindsAlone reports whether a piece of a leftside has a variable that no other piece has.
func bindsAlone(leftside []syntax.Condition, i int) bool {
	own := mentionsIn(leftside[i])
	all := mentionsIn(&syntax.Body{Leftside: leftside})
	for name, count := range own {
		if count == all[name] {
			return true
		}
	}
	return false
}

// conditionItself returns the one test that a condition consists of, if it is so. Dropping that would
// repeat the mutant that drops the condition or, under `not`, make one that nothing could miss.
func conditionItself(condition syntax.Condition) syntax.Item {
	switch c := condition.(type) {
	case *syntax.Not:
		return conditionItself(c.Operand)
	case *syntax.Node:
		if len(c.Items) == 1 {
			return c.Items[0]
		}
	}
	return nil
}

func (m *mutator) inside(condition syntax.Condition, first syntax.Item) {
	whole := map[syntax.Item]bool{first: true}
	syntax.Walk(condition, func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Not:
			whole[conditionItself(p)] = true
		case *syntax.Matches:
			whole[conditionItself(p.Condition)] = true
		case *syntax.Or:
			for _, operand := range p.Operands {
				whole[conditionItself(operand)] = true
			}
		case *syntax.And:
			for i, operand := range p.Operands {
				m.mutants = append(m.mutants, without(&p.Operands, i))
				whole[conditionItself(operand)] = true
			}
		case *syntax.Node:
			for i, item := range p.Items {
				m.item(p, i, whole[item])
			}
		}
		return true
	})
}

func (m *mutator) item(node *syntax.Node, i int, whole bool) {
	edge, isEdge := node.Items[i].(*syntax.Edge)
	_, isAttribute := node.Items[i].(*syntax.Attribute)
	switch {
	case !whole && (isAttribute || !m.isNeeded(node.Items[i])):
		m.mutants = append(m.mutants, without(&node.Items, i))
	case isEdge && len(edge.Labels) > 0:
		m.mutants = append(m.mutants, withoutLabel(edge))
	}
}

// isNeeded reports whether a part has a variable that the declaration also has elsewhere.
func (m *mutator) isNeeded(part syntax.Part) bool {
	for name, count := range mentionsIn(part) {
		if count < m.mentions[name] {
			return true
		}
	}
	return false
}
