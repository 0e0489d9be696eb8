package resolve

import (
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
)

// inline writes a named pattern out at its call. Its parameters become the caller's variables.
func (r *resolver) inline(call *syntax.Call, pattern *syntax.Pattern) []Constraint {
	if i := slices.Index(r.calling, pattern.Name); i >= 0 {
		cycle := append(slices.Clone(r.calling[i:]), pattern.Name)
		r.errorf(call, "a pattern may not use itself: %s", strings.Join(cycle, " uses "))
		return nil
	}
	if !r.checkArity(call, Signature{Arity: len(pattern.Params)}) || r.size > MaxConstraints {
		return nil
	}
	var constraints []Constraint
	parameters := &scope{names: make([]binding, 0, len(call.Args))}
	for i, argument := range call.Args {
		parameters.define(pattern.Params[i].Name, r.argument(argument, &constraints))
	}
	branches := r.branchesOf(pattern, parameters)
	if len(branches) == 1 {
		return append(constraints, branches[0].Constraints...)
	}
	return append(constraints, r.choice(call, branches))
}

// argument returns the variable for a pattern's argument. If that is no variable, it adds the constraint that binds one to it.
func (r *resolver) argument(argument syntax.Value, constraints *[]Constraint) *Variable {
	if name, ok := argument.(*syntax.Var); ok {
		return r.declare(name, Source)
	}
	if r.isNodeCall(argument) {
		return r.nodeVariable(argument, constraints)
	}
	v := r.temporary(argument, ValueKind, Source)
	*constraints = append(*constraints, r.assignment(argument, v, argument))
	return v
}

// branchesOf resolves each alternative of a pattern, in a scope that sees only its parameters.
func (r *resolver) branchesOf(pattern *syntax.Pattern, parameters *scope) []Branch {
	r.size++
	r.calling = append(r.calling, pattern.Name)
	branches := make([]Branch, len(pattern.Alternatives))
	for i, body := range pattern.Alternatives {
		branch := &branches[i]
		r.within(parameters, func() {
			branch.Constraints = r.leftside(body.Leftside, nil)
			for _, condition := range body.Conditions {
				branch.Constraints = append(branch.Constraints, r.condition(condition)...)
			}
		})
		if len(branches) > 1 {
			branch.Alternative = r.alternative(body)
		}
	}
	r.calling = r.calling[:len(r.calling)-1]
	return branches
}

// checkPattern reports the errors of a pattern, which no rule may be using yet.
func (r *resolver) checkPattern(pattern *syntax.Pattern) {
	for _, parameter := range pattern.Params {
		if r.scope.find(parameter.Name) != nil {
			r.errorf(parameter, "the pattern %s has two parameters named ?%s", pattern.Name, parameter.Name)
			return
		}
		r.declare(parameter, Source)
	}
	r.branchesOf(pattern, r.scope)
}
