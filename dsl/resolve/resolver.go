package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// report gathers the errors of a whole grammar.
type report struct {
	*memo
	errs diag.List
	// wroteToSource says that this error, which one missing line causes in every rule, has been reported.
	wroteToSource bool
}

func newReport() *report { return &report{memo: newMemo()} }

func (r *report) errorf(at syntax.Part, format string, args ...any) {
	r.errs.Errorf(at.Position(), format, args...)
}

// resolver resolves one rule. After an error it goes on with a stand-in, so that one run finds them all.
type resolver struct {
	*report
	grammar *Grammar
	scope   *scope

	slots, size int
	// variables counts those that have slots, and those of its guards.
	variables    int
	alternatives []syntax.Part
	actions      map[Statement]*syntax.Action
	hasContext   bool
	traits       Traits
	// read gathers the variables that the values being resolved read.
	read []*Variable
	// calling lists the patterns being written out, the outermost first.
	calling []string
	// mayEqual lists the pairs of variables that a * path or an = lets be one node.
	mayEqual []variablePair
}

type variablePair struct{ from, to *Variable }

func newResolver(g *Grammar, report *report) *resolver {
	return &resolver{report: report, grammar: g, scope: new(scope)}
}

func (r *resolver) rule(source *syntax.Rule) *Rule {
	rule := &Rule{Name: source.Name, Kind: source.Kind, Priority: source.Priority, Pos: source.Pos, Syntax: source, grammar: r.grammar}
	rule.Body = r.match(source.Body, nil)
	rule.Size = r.size
	if rule.Size > MaxConstraints {
		r.errorf(source, "the rule %s has more than %d tests once its patterns are written out", rule.Name, MaxConstraints)
		return rule
	}
	rule.Targets = r.mentioned(source.Body.Rightside)
	rule.Rightside = r.rightside(source.Body.Rightside)
	r.checkValuesAreBound(&rule.Body, nil)
	r.checkNewWordsArePlaced(source.Body.Rightside, rule.Variables)
	rule.Slots = r.slots
	rule.Alternatives = r.alternatives
	rule.Actions = r.actions
	rule.HasContext = r.hasContext
	rule.Traits = r.traits
	return rule
}

// match resolves a body's leftside, right context and conditions, in the current scope.
// The leftside's new nodes must also differ from the outer ones.
func (r *resolver) match(source *syntax.Body, outer []*Variable) Body {
	var body Body
	body.Leftside = r.leftside(source.Leftside, outer)
	body.Leftside = append(body.Leftside, r.rightContext(source.Rightside)...)
	for _, condition := range source.Conditions {
		r.mayEqual = nil
		body.Conditions = append(body.Conditions, r.condition(condition)...)
	}
	r.mayEqual = nil
	body.Variables = slices.Clone(r.scope.variables)
	return body
}

// mentioned lists the source nodes in scope that some statements name.
func (r *resolver) mentioned(statements []syntax.Statement) []*Variable {
	names := map[string]bool{}
	for _, statement := range statements {
		syntax.Walk(statement, func(part syntax.Part) bool {
			if v, ok := part.(*syntax.Var); ok {
				names[v.Name] = true
			}
			return true
		})
	}
	var found []*Variable
	for _, v := range r.scope.variables {
		if names[v.Name] && v.Kind == NodeKind && v.Side == Source {
			found = append(found, v)
		}
	}
	return found
}

// alternative registers a choice for coverage, and returns its place.
func (r *resolver) alternative(part syntax.Part) *diag.Pos {
	r.noteAlternative(part)
	pos := part.Position()
	return &pos
}

func (r *resolver) noteAlternative(part syntax.Part) {
	if !slices.Contains(r.alternatives, part) {
		r.alternatives = append(r.alternatives, part)
	}
}

// variablesRead resolves something, and returns the variables that its values read.
func (r *resolver) variablesRead(resolve func()) []*Variable {
	outer := r.read
	r.read = nil
	resolve()
	read := r.read
	r.read = outer
	return read
}

// info starts a constraint that can bind its variables.
func (r *resolver) info(part syntax.Part, variables ...*Variable) Info {
	r.size++
	return Info{Syntax: part, Variables: appendNew(nil, variables...)}
}

// testInfo starts a constraint that binds nothing.
func (r *resolver) testInfo(part syntax.Part, variables ...*Variable) Info {
	info := r.info(part, variables...)
	info.Inputs = info.Variables
	return info
}

func appendNew(list []*Variable, more ...*Variable) []*Variable {
	list = slices.Grow(list, len(more))
	for _, v := range more {
		if !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
