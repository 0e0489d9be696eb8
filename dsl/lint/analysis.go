package lint

import (
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// stageAnalysis is what follows from a file with its imports, and from the vocabulary.
type stageAnalysis struct {
	// expanded has the actions written out, so that their arguments are checked where they are used.
	files, expanded []*syntax.File
	uses            []use
	constants       syntax.Constants
	// names holds what is amiss with the names in each file, or nil if that has not been checked.
	names []*diag.List
}

func analyseStage(files []*syntax.File) *stageAnalysis {
	expanded, _ := syntax.Expand(files) // the resolver has reported these faults
	constants, _ := syntax.ConstantsOf(files)
	return &stageAnalysis{files: files, expanded: expanded, constants: constants, uses: stageUses(expanded), names: make([]*diag.List, len(files))}
}

// fileAnalysis is what a file shows by itself.
type fileAnalysis struct {
	found   diag.List
	lookups []*syntax.Lookup
}

func analyseFile(file *syntax.File) *fileAnalysis {
	a := new(fileAnalysis)
	for _, pattern := range file.Patterns {
		for _, body := range pattern.Alternatives {
			a.body(body, pattern.Params)
		}
		unusedParameters(pattern.Params, pattern.Alternatives, &a.found)
	}
	for _, action := range file.Actions {
		a.body(action.Body, action.Params)
		unusedParameters(action.Params, []*syntax.Body{action.Body}, &a.found)
	}
	for _, rule := range file.Rules {
		if rule.Runs() {
			a.body(rule.Body, nil)
			a.uselessRefuse(rule)
		}
	}
	return a
}

func (a *fileAnalysis) body(body *syntax.Body, params []*syntax.Var) {
	unusedVariables(body, params, &a.found)
	unconnectedParts(body, variablesIn(params...), &a.found)
	contradictions(body, &a.found)
	each(func(lookup *syntax.Lookup) { a.lookups = append(a.lookups, lookup) }, body)
}

// uselessRefuse warns of a rule that takes back only the change that it would open.
func (a *fileAnalysis) uselessRefuse(rule *syntax.Rule) {
	for _, statement := range rule.Body.Rightside {
		if _, refuses := statement.(*syntax.Refuse); refuses && rule.Kind != "" {
			a.found.Warnf(statement.Position(), "a rule with a kind opens its own change, so this refuse takes back no earlier one; leave out kind %s", rule.Kind)
		}
	}
}
