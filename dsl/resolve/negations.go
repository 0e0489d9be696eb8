package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// Most of a large grammar is guards: a `not` in a pattern that many rules call. Such a `not` binds nothing for
// its rule, so it is resolved only once, with variables of its own, and each rule refers to it.

// Guard is the operand of a `not`, resolved apart from any rule. Its variables have their own slots.
type Guard struct {
	// Parameters stand for the variables around the `not` that it names. They have the first slots.
	Parameters  []*Variable
	Constraints []Constraint
	Slots       int

	// used has the parameters that the constraints use, in order.
	used []*Variable
	// The rest is what it adds to each rule.
	size, variables int
	alternatives    []syntax.Part
}

// guardKey holds all that the meaning of a `not` depends on.
type guardKey struct {
	not       *syntax.Not
	inPattern bool
	// kinds has, for each name in the `not`, the Kind of that variable around it, or Undecided if there is none.
	kinds string
}

func (r *resolver) negation(not *syntax.Not) Constraint {
	if guard, arguments := r.guardOf(not); guard != nil {
		return r.callGuard(not, guard, arguments)
	}
	constraints := r.operandOf(not)
	open := openVariables(Branch{Constraints: constraints})
	return &Negation{Info: r.testInfo(not, open...), Constraints: constraints}
}

func (r *resolver) operandOf(not *syntax.Not) (constraints []Constraint) {
	mayEqual := r.mayEqual // what a `not` lets be equal stays inside it
	r.within(r.scope, func() { constraints = r.formula(not.Operand) })
	r.mayEqual = mayEqual
	return constraints
}

func (r *resolver) callGuard(not *syntax.Not, guard *Guard, arguments []*Variable) Constraint {
	r.size += guard.size
	r.variables += guard.variables
	for _, part := range guard.alternatives {
		r.noteAlternative(part)
	}
	used := make([]*Variable, len(guard.used))
	for i, parameter := range guard.used {
		used[i] = arguments[parameter.Slot]
	}
	return &Negation{Info: r.testInfo(not, used...), Guard: guard, Arguments: arguments}
}

// guardOf returns the guard of a `not`, with the variables for its parameters. It is nil if the `not` must be resolved in its place.
func (r *resolver) guardOf(not *syntax.Not) (*Guard, []*Variable) {
	names := r.namesIn(not)
	kinds := make([]byte, len(names))
	var arguments []*Variable
	for i, name := range names {
		v := r.scope.find(name.Name)
		if v == nil {
			continue
		}
		mayBeSame := func(other *Variable) bool { return r.leadsTo(v, other) || r.leadsTo(other, v) }
		if v.Kind == Undecided || v.Side != Source || slices.ContainsFunc(arguments, mayBeSame) {
			return nil, nil
		}
		kinds[i] = byte(v.Kind)
		arguments = append(arguments, v)
	}
	key := guardKey{not: not, inPattern: len(r.calling) > 0, kinds: string(kinds)}
	guard, known := r.guards[key]
	if !known {
		guard = r.newGuard(key)
		r.guards[key] = guard
	}
	return guard, arguments
}

// newGuard returns nil for a `not` that has an error, whose message may name the rule's variables,
// or that reads the enhanced graph, which changes what those can stand for.
func (r *resolver) newGuard(key guardKey) *Guard {
	apart := newResolver(r.grammar, &report{memo: r.memo})
	apart.calling = slices.Clip(r.calling)
	for i, name := range r.namesIn(key.not) {
		if kind := Kind(key.kinds[i]); kind != Undecided {
			parameter := apart.declare(name, Source)
			parameter.Kind = kind
			parameter.MayBeEmpty = true // it stands for whatever its argument does
		}
	}
	guard := &Guard{Parameters: apart.scope.variables, Constraints: apart.operandOf(key.not)}
	apart.checkConstraints(guard.Constraints, guard.Parameters, nil)
	if len(apart.errs) > 0 || apart.traits.UsesEnhanced {
		return nil
	}
	guard.Slots = apart.slots
	guard.used = openVariables(Branch{Constraints: guard.Constraints})
	guard.size = apart.size
	guard.variables = apart.variables - len(guard.Parameters)
	guard.alternatives = apart.alternatives
	return guard
}

// namesIn lists the variables of a `not`, each once.
func (r *resolver) namesIn(not *syntax.Not) []*syntax.Var {
	if names, known := r.names[not]; known {
		return names
	}
	var names []*syntax.Var
	syntax.Walk(not, func(part syntax.Part) bool {
		name, isVariable := part.(*syntax.Var)
		if isVariable && !slices.ContainsFunc(names, func(other *syntax.Var) bool { return other.Name == name.Name }) {
			names = append(names, name)
		}
		return true
	})
	r.names[not] = names
	return names
}
