package resolve

import "slices"

// A matcher can always find a node, if need be by trying every word. A value it can get only from a
// constraint that gives it, such as `lemma = ?l`, and such a constraint may need other values first.
// The check in this file finds the values that no order of the constraints can bind. So the engine may
// take, at each step, any constraint whose Inputs are bound, and never comes to a dead end.

// boundValues holds the value variables that have a binding.
type boundValues map[*Variable]bool

func newBoundValues(variables []*Variable) boundValues {
	bound := boundValues{}
	bound.add(variables)
	return bound
}

func (b boundValues) add(variables []*Variable) {
	for _, v := range variables {
		if v.IsValue() {
			b[v] = true
		}
	}
}

func (b boundValues) lacks(v *Variable) bool { return v.IsValue() && !b[v] }

// propagate adds all that some constraints can bind, and returns the constraints that can never be tried.
func (b boundValues) propagate(constraints []Constraint) []Constraint {
	for {
		var waiting []Constraint
		for _, constraint := range constraints {
			if info := constraint.About(); slices.ContainsFunc(info.Inputs, b.lacks) {
				waiting = append(waiting, constraint)
			} else {
				b.add(info.Variables)
			}
		}
		if len(waiting) == len(constraints) {
			return waiting
		}
		constraints = waiting
	}
}

// checkValuesAreBound reports each value variable of a body that nothing can bind, and sets the Inputs of its choices.
func (r *resolver) checkValuesAreBound(body *Body, outer []*Variable) {
	r.checkConstraints(slices.Concat(body.Leftside, body.Conditions), outer, body.Variables)
}

func (r *resolver) checkConstraints(constraints []Constraint, given, wanted []*Variable) {
	for _, constraint := range constraints {
		switch c := constraint.(type) {
		case *Negation:
			r.checkConstraints(c.Constraints, c.Variables, nil)
		case *Choice:
			for _, branch := range c.Branches {
				r.checkConstraints(branch.Constraints, c.Variables, nil)
			}
			c.Inputs = inputsOf(c)
		}
	}
	bound := newBoundValues(given)
	wanted = slices.Clip(wanted)
	for _, constraint := range bound.propagate(constraints) {
		wanted = append(wanted, constraint.About().Variables...)
	}
	for _, v := range wanted {
		if bound.lacks(v) && v.Name != "" {
			r.errs.Errorf(v.Pos, "nothing gives ?%s a value; bind it with a test such as lemma = ?%[1]s", v.Name)
		}
	}
}

// inputsOf lists the values of a choice that not every branch can bind.
func inputsOf(choice *Choice) []*Variable {
	var inputs []*Variable
	for _, v := range choice.Variables {
		if v.IsValue() && slices.ContainsFunc(choice.Branches, func(b Branch) bool { return !b.gives(v) }) {
			inputs = append(inputs, v)
		}
	}
	// A branch may give two values only from each other. They too must come from outside.
	for _, branch := range choice.Branches {
		bound := newBoundValues(inputs)
		bound.propagate(branch.Constraints)
		for _, v := range choice.Variables {
			if bound.lacks(v) {
				inputs = append(inputs, v)
			}
		}
	}
	return inputs
}

// gives reports whether one of the branch's constraints binds a value variable.
func (b Branch) gives(v *Variable) bool {
	return slices.ContainsFunc(b.Constraints, func(constraint Constraint) bool {
		if choice, ok := constraint.(*Choice); ok {
			return slices.Contains(choice.Variables, v) && !slices.Contains(choice.Inputs, v)
		}
		return constraint.About().Gives == v
	})
}
