package matcher

import (
	"errors"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Sieve finds the matches of a rule's leftside, and tells which conditions each one fails. The conditions
// of a named pattern count as the rule's own, unless the pattern has alternatives. It is for one goroutine.
type Sieve struct {
	// Conditions are in the order written, each before those inside it.
	Conditions []SieveCondition

	rule     *resolve.Rule
	searcher Searcher
	index    Index
	sifted   []Sifted
}

// SieveCondition is one whole condition.
type SieveCondition struct {
	Syntax syntax.Condition
	// Depth is 0 for one of the rule or of a pattern on its leftside, and one more for those of a pattern that a condition calls.
	Depth       int
	Constraints []resolve.Constraint
}

// Sifted is one way in which a leftside matches. Several may have the same bindings, and differ inside a pattern.
type Sifted struct {
	Bindings []record.Binding
	Passes   bool
	// StoppedBy has the index of the only condition that it fails, and then those inside that one which alone make it fail.
	StoppedBy []int
}

// Sieve compiles a rule so that no condition ends the search.
func (c Compiler) Sieve(rule *resolve.Rule) *Sieve {
	s := &Sieve{rule: rule}
	required, conditions := separate(slices.Concat(rule.Leftside, rule.Conditions))
	wanted := variablesOf(conditions, rule.Variables)
	sift := s.compileTests(c, conditions, boundWith(make(boundSet, rule.Slots), wanted), 0)
	keep := func(m *Matcher) bool {
		stoppedBy, passes := sift(m)
		match := m.capture(rule.Variables)
		s.sifted = append(s.sifted, Sifted{Bindings: m.Bindings(rule.Variables, &match), Passes: passes, StoppedBy: stoppedBy})
		return m.Budget.Exhausted()
	}
	leftside := *rule
	leftside.Body = resolve.Body{Variables: wanted, Leftside: required}
	s.index.Add(c.ruleEndingIn(&leftside, keep))
	return s
}

// separate parts the written conditions from the constraints that every match must meet.
// A condition that binds a value is among the latter, since the others may read it.
func separate(constraints []resolve.Constraint) (required []resolve.Constraint, conditions []SieveCondition) {
	for _, constraint := range constraints {
		written, last := constraint.About().Condition, len(conditions)-1
		switch {
		case written == nil:
			required = append(required, constraint)
		case last >= 0 && conditions[last].Syntax == written:
			conditions[last].Constraints = append(conditions[last].Constraints, constraint)
		default:
			conditions = append(conditions, SieveCondition{Syntax: written, Constraints: []resolve.Constraint{constraint}})
		}
	}
	given := valuesBoundBy(required)
	var tests []SieveCondition
	for _, condition := range conditions {
		if slices.ContainsFunc(valuesBoundBy(condition.Constraints), func(v *resolve.Variable) bool { return !slices.Contains(given, v) }) {
			required = append(required, condition.Constraints...)
		} else {
			tests = append(tests, condition)
		}
	}
	return required, tests
}

func valuesBoundBy(constraints []resolve.Constraint) (values []*resolve.Variable) {
	for _, constraint := range constraints {
		for _, v := range constraint.About().Variables {
			if v.IsValue() && !slices.Contains(constraint.About().Inputs, v) {
				values = append(values, v)
			}
		}
	}
	return values
}

// variablesOf adds the variables that some conditions test to others.
func variablesOf(conditions []SieveCondition, others []*resolve.Variable) []*resolve.Variable {
	variables := slices.Clone(others)
	for _, condition := range conditions {
		for _, constraint := range condition.Constraints {
			for _, v := range constraint.About().Variables {
				if !slices.Contains(variables, v) {
					variables = append(variables, v)
				}
			}
		}
	}
	return variables
}

func boundWith(bound boundSet, variables []*resolve.Variable) boundSet {
	bound = slices.Clone(bound)
	for _, v := range variables {
		bound[v.Slot] = true
	}
	return bound
}

// sifter tests the current bindings. Its results are those of Sifted.
type sifter func(m *Matcher) (stoppedBy []int, passes bool)

// compileTests numbers some conditions, whose variables are all bound, and compiles each apart.
func (s *Sieve) compileTests(c Compiler, conditions []SieveCondition, bound boundSet, depth int) sifter {
	type numbered struct {
		index  int
		holds  step
		inside func(m *Matcher) []int
	}
	tests := make([]numbered, len(conditions))
	for i, condition := range conditions {
		condition.Depth = depth
		tests[i].index = len(s.Conditions)
		s.Conditions = append(s.Conditions, condition)
		tests[i].holds = c.plan(c.atoms(condition.Constraints), bound, nil, false)(stopAtFirst)
		tests[i].inside = s.compileInside(c, condition, bound)
	}
	return func(m *Matcher) ([]int, bool) {
		var failed *numbered
		for i := range tests {
			if tests[i].holds(m) {
				continue
			}
			if failed != nil {
				return nil, false
			}
			failed = &tests[i]
		}
		if failed == nil {
			return nil, true
		}
		return append([]int{failed.index}, failed.inside(m)...), false
	}
}

// compileInside returns a function that, for a condition which has failed, lists the conditions of its patterns that alone make it fail.
func (s *Sieve) compileInside(c Compiler, condition SieveCondition, bound boundSet) func(m *Matcher) []int {
	choice, isChoice := condition.Constraints[0].(*resolve.Choice)
	if !isChoice || len(choice.Branches) != 1 || len(condition.Constraints) != 1 {
		return func(*Matcher) []int { return nil }
	}
	required, conditions := separate(choice.Branches[0].Constraints)
	wanted := variablesOf(conditions, nil)
	sift := s.compileTests(c, conditions, boundWith(bound, wanted), condition.Depth+1)
	var found []int
	search := c.plan(c.atoms(required), bound, wanted, false)(func(m *Matcher) bool {
		stoppedBy, _ := sift(m)
		found = append(found, stoppedBy...)
		return m.Budget.Exhausted()
	})
	return func(m *Matcher) []int {
		found = nil
		search(m)
		return found
	}
}

// Sift returns the matches of the leftside in a graph. Right context is sought in after, the result of the rule's stage.
func (s *Sieve) Sift(before, after *graph.Graph) ([]Sifted, error) {
	s.sifted = nil
	if s.rule.UsesEnhanced {
		before, after = enhanced.Unfold(before).Graph, enhanced.Unfold(after).Graph
	}
	s.searcher.StartSentence()
	s.searcher.SetGraph(resolve.Source, before)
	if s.rule.HasContext {
		s.searcher.SetGraph(resolve.Target, after)
		s.searcher.Counterparts = counterpartsByOrigin(before, after)
	}
	s.searcher.Search(&s.index)
	if s.searcher.Budget.Exhausted() {
		return nil, errors.New("the leftside ran out of the sentence's budget of " + s.searcher.Budget.Limit())
	}
	return s.sifted, nil
}

// Without returns a copy of the rule that lacks one of the Conditions.
func (s *Sieve) Without(condition int) *resolve.Rule {
	rule := *s.rule
	rule.Leftside = without(rule.Leftside, s.Conditions[condition].Constraints)
	rule.Conditions = without(rule.Conditions, s.Conditions[condition].Constraints)
	return &rule
}

func without(constraints, dropped []resolve.Constraint) (kept []resolve.Constraint) {
	for _, constraint := range constraints {
		if slices.Contains(dropped, constraint) {
			continue
		}
		if choice, ok := constraint.(*resolve.Choice); ok && len(choice.Branches) == 1 {
			narrower := *choice
			narrower.Branches = []resolve.Branch{{Constraints: without(choice.Branches[0].Constraints, dropped)}}
			constraint = &narrower
		}
		kept = append(kept, constraint)
	}
	return kept
}
