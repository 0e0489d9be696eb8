package rewrite

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// condition makes the atoms of one whole condition, whose new variables are its own.
func (c *compiler) condition(condition syntax.Condition) []atom {
	var atoms []atom
	before := c.slots
	c.within(c.scope, func() { atoms = c.formula(condition) })
	if _, composite := atomOf[*negation](atoms); composite || c.slots == before {
		return atoms
	}
	if only, ok := atomOf[*choice](atoms); ok {
		only.base, only.waits = c.base(only.part, openVariables(only.branches...)...), true
		return atoms
	}
	return []atom{&choice{base: c.base(condition, openVariables(atoms)...), branches: [][]atom{atoms}, waits: true}}
}

// atomOf returns the atom of a list that is one atom of that type.
func atomOf[T atom](atoms []atom) (only T, ok bool) {
	if len(atoms) == 1 {
		only, ok = atoms[0].(T)
	}
	return only, ok
}

// openVariables lists the variables of some atoms that are still in scope.
func openVariables(lists ...[]atom) []*variable {
	var open []*variable
	for _, atoms := range lists {
		for _, a := range atoms {
			for _, v := range a.about().variables {
				if !v.local {
					open = appendNew(open, v)
				}
			}
		}
	}
	return open
}

func (c *compiler) formula(condition syntax.Condition) []atom {
	var atoms []atom
	switch f := condition.(type) {
	case *syntax.And:
		for _, operand := range f.Operands {
			atoms = append(atoms, c.formula(operand)...)
		}
		return atoms
	case *syntax.Not:
		mayEqual := c.mayEqual // what a `not` lets be equal stays inside it
		c.within(c.scope, func() { atoms = c.formula(f.Operand) })
		c.mayEqual = mayEqual
		return []atom{&negation{base: c.base(f, openVariables(atoms)...), atoms: atoms}}
	case *syntax.Or:
		c.declareIn(f)
		or := new(choice)
		for _, operand := range f.Operands {
			c.within(c.scope, func() { or.add(c.formula(operand), c.alternative(operand)) })
		}
		or.base = c.base(f, openVariables(or.branches...)...)
		return []atom{or}
	case *syntax.Compare:
		c.declareIn(f)
		return []atom{c.compare(f, f.Left, f.Op, f.Right)}
	case *syntax.Exists:
		return []atom{c.exists(f, f.Value)}
	}
	before := c.slots
	fresh := slices.DeleteFunc(c.declareIn(condition), func(v *variable) bool { return v.slot < before })
	atoms = c.piece(condition)
	return append(atoms, c.distinct(fresh, 0)...)
}

// call makes the atoms of a named pattern, of root(?X), or of a function that must have a value.
func (c *compiler) call(call *syntax.Call) []atom {
	pattern, declared := c.patterns[call.Name]
	_, hosted := c.env.Functions[call.Name]
	switch {
	case pattern != nil:
		return c.inline(call, pattern)
	case declared:
	case call.Name == "root":
		if c.arity(call, 1, 1) {
			return []atom{c.root(call)}
		}
	case hosted || isFunction(call.Name):
		return []atom{c.exists(call, call)}
	default:
		known := slices.AppendSeq([]string{"root"}, maps.Keys(c.patterns))
		c.errorf(call, "there is no pattern named %s%s", call.Name, diag.Suggest(call.Name, slices.Values(known)))
	}
	// Its variables count as bound, so that one fault is reported once.
	broken := &choice{base: c.base(call, c.declareIn(call)...)}
	return []atom{broken}
}

func (c *compiler) root(call *syntax.Call) atom {
	var node nodeValue
	used := c.reading(func() { node = c.nodeValue(call.Args[0]) })
	weight := c.weight
	return &test{
		base: c.base(call, used...),
		holds: func(m *matcher) bool {
			g, i := m.sides[node.side].Graph, node.find(m)
			m.note(g.Nodes[i].Attached, weight)
			return g.Nodes[i].Head == graph.None && (!g.Free || !slices.ContainsFunc(g.Edges, func(e graph.Edge) bool {
				return e.Kind == graph.Dependency && e.To == i
			}))
		},
		found: func(m *matcher) string { return node.describe(m) + ": " + m.governorOf(node.side, node.find(m)) },
	}
}

// inline writes a pattern out at its call. Its parameters become the caller's variables.
func (c *compiler) inline(call *syntax.Call, pattern *syntax.Pattern) []atom {
	if i := slices.Index(c.calling, pattern.Name); i >= 0 {
		c.errorf(call, "a pattern may not use itself: %s", strings.Join(append(slices.Clone(c.calling[i:]), pattern.Name), " uses "))
		return nil
	}
	if !c.arity(call, len(pattern.Params), len(pattern.Params)) || c.atoms > maxAtoms {
		return nil
	}
	var atoms []atom
	parameters := new(scope)
	for i, arg := range call.Args {
		parameters.name(pattern.Params[i].Name, c.argument(arg, &atoms))
	}
	alternatives := c.alternativesOf(pattern, parameters)
	if len(alternatives.branches) == 1 {
		return append(atoms, alternatives.branches[0]...)
	}
	alternatives.base = c.base(call, openVariables(alternatives.branches...)...)
	return append(atoms, alternatives)
}

func (c *compiler) argument(arg syntax.Value, atoms *[]atom) *variable {
	if name, ok := arg.(*syntax.Var); ok {
		return c.declare(name, sourceSide)
	}
	if isEdgeWord(arg) {
		return c.nodeVariable(arg, atoms)
	}
	v := c.hidden(arg, valueKind, sourceSide)
	c.scope.variables = append(c.scope.variables, v)
	*atoms = append(*atoms, c.assignTo(arg, v, arg))
	return v
}

func (c *compiler) alternativesOf(pattern *syntax.Pattern, parameters *scope) *choice {
	c.atoms++
	c.calling = append(c.calling, pattern.Name)
	defer func() { c.calling = c.calling[:len(c.calling)-1] }()
	alternatives := new(choice)
	for _, b := range pattern.Alternatives {
		c.within(parameters, func() {
			atoms := c.leftside(b.Leftside, nil)
			for _, condition := range b.Conditions {
				atoms = append(atoms, c.condition(condition)...)
			}
			var pos *diag.Pos
			if len(pattern.Alternatives) > 1 {
				pos = c.alternative(b)
			}
			alternatives.add(atoms, pos)
		})
	}
	return alternatives
}

// checkPattern reports the faults of a pattern, which no rule may be using yet.
func (c *compiler) checkPattern(pattern *syntax.Pattern) {
	if pattern == nil {
		return
	}
	for i, parameter := range pattern.Params {
		if c.declare(parameter, sourceSide).slot != i {
			c.errorf(parameter, "the pattern %s has two parameters named ?%s", pattern.Name, parameter.Name)
			return
		}
	}
	c.alternativesOf(pattern, c.scope)
}

// arity checks the number of a call's arguments. A negative most means no limit.
func (c *compiler) arity(call *syntax.Call, least, most int) bool {
	n := len(call.Args)
	if n >= least && (n <= most || most < 0) {
		return true
	}
	wanted := fmt.Sprintf("%d arguments", least)
	if least == 1 {
		wanted = "1 argument"
	}
	if most < 0 {
		wanted = "at least " + wanted
	}
	c.errorf(call, "%s takes %s, not %d", call.Name, wanted, n)
	return false
}
