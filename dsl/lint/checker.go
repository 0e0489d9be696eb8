package lint

import (
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
)

// Checker checks a folder again and again, and works only on the stages and files that its loader has
// made anew. Its zero value is ready, and it is for one goroutine at a time.
type Checker struct {
	// A loader keeps a stage's grammar only while its files and the folder's declarations stay the same.
	stages map[*rewrite.Grammar]*stageNotes
	files  map[*syntax.File]*fileNotes
}

func (c *Checker) stage(previous Checker, g *rewrite.Grammar) *stageNotes {
	if c.stages[g] = previous.stages[g]; c.stages[g] == nil {
		c.stages[g] = noteStage(g.Files)
	}
	return c.stages[g]
}

func (c *Checker) file(previous Checker, file *syntax.File) *fileNotes {
	if c.files[file] = previous.files[file]; c.files[file] == nil {
		c.files[file] = noteFile(file)
	}
	return c.files[file]
}

// stageNotes are what follows from a file with its imports, and from the vocabulary.
type stageNotes struct {
	// expanded has the actions written out, so that their arguments are checked where they are used.
	files, expanded []*syntax.File
	uses            []use
	// names holds what is amiss with the names in each file, or nil if that has not been checked.
	names []*diag.List
}

func noteStage(files []*syntax.File) *stageNotes {
	expanded, _ := syntax.Expand(files) // the compiler has reported these faults
	return &stageNotes{files, expanded, stageUses(expanded), make([]*diag.List, len(files))}
}

// fileNotes are what a file shows by itself.
type fileNotes struct {
	found   diag.List
	lookups []*syntax.Lookup
}

func noteFile(file *syntax.File) *fileNotes {
	n := new(fileNotes)
	for _, pattern := range file.Patterns {
		for _, body := range pattern.Alternatives {
			n.body(body, pattern.Params)
		}
		unusedParameters(pattern.Params, pattern.Alternatives, &n.found)
	}
	for _, action := range file.Actions {
		n.body(action.Body, action.Params)
		unusedParameters(action.Params, []*syntax.Body{action.Body}, &n.found)
	}
	for _, rule := range file.Rules {
		if runs(rule) {
			n.body(rule.Body, nil)
			n.idleRefusal(rule)
		}
	}
	return n
}

func (n *fileNotes) body(body *syntax.Body, params []*syntax.Var) {
	unusedVariables(body, params, &n.found)
	unconnectedParts(body, variablesIn(params...), &n.found)
	contradictions(body, &n.found)
	each(func(lookup *syntax.Lookup) { n.lookups = append(n.lookups, lookup) }, body)
}

// idleRefusal warns of a rule that takes back only the change that it would open.
func (n *fileNotes) idleRefusal(rule *syntax.Rule) {
	for _, statement := range rule.Body.Rightside {
		if _, refuses := statement.(*syntax.Refuse); refuses && rule.Kind != "" {
			n.found.Warnf(statement.Position(), "a rule with a kind opens its own change, so this refuse takes back no earlier one; leave out kind %s", rule.Kind)
		}
	}
}
