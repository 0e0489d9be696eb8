package resolve

import (
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// condition resolves one whole condition, whose new variables are its own.
func (r *resolver) condition(condition syntax.Condition) []Constraint {
	constraints := r.conditionInOwnScope(condition)
	for _, constraint := range constraints {
		constraint.About().Condition = condition
	}
	return constraints
}

func (r *resolver) conditionInOwnScope(condition syntax.Condition) []Constraint {
	var constraints []Constraint
	variablesBefore := r.variables
	r.within(r.scope, func() { constraints = r.formula(condition) })
	if r.variables == variablesBefore {
		return constraints
	}
	if len(constraints) == 1 {
		switch only := constraints[0].(type) {
		case *Negation:
			return constraints
		case *Comparison:
			// The variables of a count are its own already.
			if !slices.ContainsFunc(only.Variables, func(v *Variable) bool { return v.closed }) {
				return constraints
			}
		case *Choice:
			only.Info = r.info(only.Syntax, openVariables(only.Branches...)...)
			only.IsCondition = true
			return constraints
		}
	}
	choice := r.choice(condition, []Branch{{Constraints: constraints}})
	choice.IsCondition = true
	return []Constraint{choice}
}

func (r *resolver) choice(part syntax.Part, branches []Branch) *Choice {
	return &Choice{Info: r.info(part, openVariables(branches...)...), Branches: branches}
}

// openVariables lists the variables of some branches that are still in scope.
func openVariables(branches ...Branch) []*Variable {
	var open []*Variable
	for _, branch := range branches {
		for _, constraint := range branch.Constraints {
			for _, v := range constraint.About().Variables {
				if !v.closed {
					open = appendNew(open, v)
				}
			}
		}
	}
	return open
}

// formula resolves a condition or an operand of one.
func (r *resolver) formula(condition syntax.Condition) []Constraint {
	switch f := condition.(type) {
	case *syntax.And:
		var constraints []Constraint
		for _, operand := range f.Operands {
			constraints = append(constraints, r.formula(operand)...)
		}
		return constraints
	case *syntax.Not:
		return []Constraint{r.negation(f)}
	case *syntax.Or:
		return []Constraint{r.disjunction(f)}
	case *syntax.Compare:
		r.declareIn(f)
		return []Constraint{r.compare(f, f.Left, f.Op, f.Right)}
	case *syntax.Exists:
		return []Constraint{r.exists(f, f.Value)}
	}
	// The new nodes of a piece differ from each other, but may be nodes that are bound already.
	slotsBefore := r.slots
	declared := r.declareIn(condition)
	own := slices.DeleteFunc(declared, func(v *Variable) bool { return v.Slot < slotsBefore })
	constraints := r.piece(condition)
	return append(constraints, r.distinct(own, 0)...)
}

func (r *resolver) disjunction(or *syntax.Or) Constraint {
	r.declareIn(or)
	branches := make([]Branch, len(or.Operands))
	for i, operand := range or.Operands {
		r.within(r.scope, func() { branches[i].Constraints = r.formula(operand) })
		branches[i].Alternative = r.alternative(operand)
	}
	return r.choice(or, branches)
}

func (r *resolver) exists(part syntax.Part, source syntax.Value) Constraint {
	var value Value
	read := r.variablesRead(func() { value = r.value(source) })
	return &Exists{Info: r.testInfo(part, read...), Value: value}
}

// conditionCall resolves a named pattern, root(?X), empty(?X), or a function that must have a value.
func (r *resolver) conditionCall(call *syntax.Call) []Constraint {
	pattern, declared := r.grammar.patterns[call.Name]
	_, isHosts := r.grammar.env.Functions[call.Name]
	switch {
	case pattern != nil:
		return r.inline(call, pattern)
	case declared:
		// Its syntax error has been reported.
	case call.Name == "root":
		if r.checkArity(call, Signature{Arity: 1}) {
			return []Constraint{r.root(call)}
		}
	case isHosts:
		return []Constraint{r.exists(call, call)}
	case call.Name == "empty":
		if r.checkArity(call, Signature{Arity: 1}) {
			return r.empty(call)
		}
	case call.Name == "count":
		r.errorf(call, "a count always has a value; compare it, as in count(…) >= 2")
	case r.isNodeCall(call):
		var constraints []Constraint
		r.nodeVariable(call, &constraints)
		return constraints
	case isBuiltin(call.Name):
		return []Constraint{r.exists(call, call)}
	default:
		known := slices.AppendSeq([]string{"root", "empty"}, maps.Keys(r.grammar.patterns))
		r.errorf(call, "there is no pattern named %s%s", call.Name, diag.Suggest(call.Name, slices.Values(known)))
	}
	// A choice with no branch binds its variables, so that one error is reported once.
	return []Constraint{&Choice{Info: r.info(call, r.declareIn(call)...)}}
}

func (r *resolver) root(call *syntax.Call) Constraint {
	var node *Node
	read := r.variablesRead(func() { node = r.node(call.Args[0]) })
	return &Root{Info: r.testInfo(call, read...), Node: node}
}
