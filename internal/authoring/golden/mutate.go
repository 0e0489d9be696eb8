package golden

import (
	"maps"
	"regexp"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/rewrite"
)

// Mutation says how many dropped tests the goldens notice.
type Mutation struct {
	Caught Share `json:"caught"`
	// Invalid counts the mutants that do not compile, which Caught leaves out.
	Invalid   int       `json:"invalid"`
	Survivors []Finding `json:"survivors"`
}

// declaration is a rule or a pattern, with the rules of each stage that are made of it.
type declaration struct {
	name  string
	part  syntax.Part
	users [][]*resolve.Rule
}

// passingCase is a case that passes, and so may notice a mutant.
type passingCase struct {
	*Unit
	*Case
}

// Mutate drops each test of the selected rules, and of the patterns that they use, in turn. Any golden
// that passes may notice. Nothing else may read the pipeline's syntax trees meanwhile.
func (s *Suite) Mutate(run *regexp.Regexp) Mutation {
	// The cases of the whole pipeline come after those of the last stage.
	passing := make([][]passingCase, len(s.pipeline.Chain.Stages)+1)
	for _, u := range s.Units {
		for _, c := range s.passing(u) {
			passing[u.stage] = append(passing[u.stage], passingCase{u, c})
		}
	}
	// An action's tests are in each rule that uses it, and count once.
	result := Mutation{Survivors: []Finding{}}
	caught := map[site]bool{}
	survivors := map[site]Finding{}
	for _, d := range s.declarations(run) {
		for _, m := range mutantsOf(d.part) {
			at := m.site()
			if caught[at] {
				continue
			}
			undo := m.apply()
			detected, err := s.isCaught(d, passing)
			undo()
			if err != nil {
				result.Invalid++
			} else if detected {
				caught[at] = true
				delete(survivors, at)
			} else if _, again := survivors[at]; !again {
				survivors[at] = finding(at.pos, d.name, "no golden needs "+m.loss)
			}
		}
	}
	result.Caught = Share{len(caught), len(caught) + len(survivors)}
	result.Survivors = slices.AppendSeq(result.Survivors, maps.Values(survivors))
	sortFindings(result.Survivors)
	return result
}

func (s *Suite) declarations(run *regexp.Regexp) []*declaration {
	stages := s.pipeline.Chain.Stages
	all := map[syntax.Part]*declaration{}
	partsOf := func(rule *resolve.Rule) (parts []*declaration) {
		add := func(name string, part syntax.Part) {
			if all[part] == nil {
				all[part] = &declaration{name, part, make([][]*resolve.Rule, len(stages))}
			}
			parts = append(parts, all[part])
		}
		if rule.Syntax != nil {
			add(rule.Name, rule.Syntax)
		}
		for _, pattern := range rule.Patterns() {
			add(pattern.Name, pattern)
		}
		return parts
	}
	for i := range stages {
		for _, rule := range stages[i].Rules() {
			for _, d := range partsOf(rule) {
				d.users[i] = append(d.users[i], rule)
			}
		}
	}
	var selected []*declaration
	for _, rule := range s.rules(run) {
		for _, d := range partsOf(rule) {
			if !slices.Contains(selected, d) {
				selected = append(selected, d)
			}
		}
	}
	return selected
}

// isCaught compiles a declaration as it is now, and reports whether a golden fails. The likeliest go first.
func (s *Suite) isCaught(d *declaration, passing [][]passingCase) (bool, error) {
	stages := slices.Clone(s.pipeline.Chain.Stages)
	for i, users := range d.users {
		if users == nil {
			continue
		}
		var err error
		stages[i].Grammar, err = stages[i].Grammar.Recompile(users)
		if err != nil {
			return false, err
		}
		for _, own := range []bool{true, false} {
			if slices.ContainsFunc(passing[i], func(w passingCase) bool {
				return slices.Contains(users, w.Rule) == own && w.statusOf(tryRule(s.runner, &stages[i], w.Rule.Name, w.input)) != Passed
			}) {
				return true, nil
			}
		}
	}
	return slices.ContainsFunc(passing[len(stages)], func(w passingCase) bool {
		simplifier, sentences, _ := s.analyse(w.Case) // it has passed, so this is at hand
		mutated := simplifier.Chain()
		for i := range stages {
			mutated.Stages[i].Grammar = stages[i].Grammar
		}
		return w.statusOf(tryPipeline(simplifier.WithChain(mutated), sentences, rewrite.Options{})) != Passed
	}), nil
}
