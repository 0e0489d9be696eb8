// Package resolve finds every error in parsed rules, and says what their names mean.
//
// It stands between the parser and the engine. From the syntax tree it makes a resolved rule: actions
// and named patterns are written out, each variable has a slot and a kind, the leftside and the
// conditions are a list of constraints, and the rightside is a list of statements. The engine compiles
// that form, and has no errors of its own to report.
//
// This package may change between releases.
package resolve

import (
	"cmp"
	"maps"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// MaxConstraints limits the size of a rule once its patterns are written out.
const MaxConstraints = 5000

// Env is what rules may name outside their own files.
type Env struct {
	Dictionaries dict.Set
	// Functions are those that the host adds to the Builtins, such as MorphologyFunctions.
	Functions map[string]Signature
	// IsChecked may tell the files that are known to have no error. Their patterns are resolved only where a rule calls them.
	IsChecked func(path string) bool
	// Place may word a place for the grammar's author. It defaults to diag.Pos.Short.
	Place func(diag.Pos) string
}

func (e Env) isChecked(part syntax.Part) bool {
	return e.IsChecked != nil && e.IsChecked(part.Position().File)
}

// Grammar is a rule file with its imports.
type Grammar struct {
	// Files are the syntax trees, the grammar's own file first.
	Files []*syntax.File
	// Copy says that the target starts as a copy of the source. Otherwise it starts empty.
	Copy bool
	// Rules are those that run, by falling priority and then by name.
	Rules []*Rule
	// Valid says that no error was found. Only a valid grammar can be run.
	Valid bool
	// Traits are those that any of its rules has.
	Traits Traits

	env       Env
	constants syntax.Constants
	// patterns has nil for one that had a syntax error, so that its uses are not blamed.
	patterns map[string]*syntax.Pattern
}

// Rule is a resolved rule. One with no Syntax stands for a stage that is written in Go.
type Rule struct {
	Name, Kind string
	Priority   int
	Pos        diag.Pos
	// Syntax has its actions written out.
	Syntax *syntax.Rule

	Body
	// Slots is the number of its variables, with those of its patterns and of each `each`, but not those of its guards.
	Slots int
	// Size counts the constraints of its leftside and conditions, at any depth.
	Size int
	// Targets are the leftside's nodes that the rightside names. They identify the rule's changes.
	Targets []*Variable
	// HasContext says that it has right context (rc:), and so runs in the later rounds.
	HasContext bool
	Traits
	// Alternatives are the choices in the rule and its patterns that coverage tells apart.
	Alternatives []syntax.Part
	// Actions gives the named action that a statement was written in, at any depth of the rightside.
	Actions map[Statement]*syntax.Action

	grammar *Grammar
}

// Source says where the rule stands, as in "splits/nouns.rl:12".
func (r *Rule) Source() string { return r.Place(r.Pos) }

// Place words a place in the rule's grammar as Source does.
func (r *Rule) Place(pos diag.Pos) string {
	if r.grammar == nil || r.grammar.env.Place == nil {
		return pos.Short()
	}
	return r.grammar.env.Place(pos)
}

// Traits say what a rule needs of the engine that most rules do not.
type Traits struct {
	// UsesEnhanced says that it matches or writes enhanced edges or empty nodes, and WritesEnhanced that it writes them.
	UsesEnhanced, WritesEnhanced bool
	// KeepsScope says that it may put words in a scope, and so have later changes taken back.
	KeepsScope bool
}

func (t *Traits) add(other Traits) {
	t.UsesEnhanced = t.UsesEnhanced || other.UsesEnhanced
	t.WritesEnhanced = t.WritesEnhanced || other.WritesEnhanced
	t.KeepsScope = t.KeepsScope || other.KeepsScope
}

// Body is the fields of a rule or of an `each`.
type Body struct {
	// Variables are those that tell one match from another, in the order written.
	Variables []*Variable
	// Leftside includes the rightside's right context, which is matched too.
	Leftside, Conditions []Constraint
	Rightside            []Statement
}

// Files resolves a file and its imports, as syntax.Load gives them, and reports all their errors.
func Files(files []*syntax.File, env Env) (*Grammar, diag.List) {
	expanded, errs := syntax.Expand(files)
	g := &Grammar{Files: files, Copy: files[0].Copy, env: env}
	g.patterns = declarePatterns(files, &errs)
	constants, constantErrs := syntax.ConstantsOf(files)
	g.constants = constants
	report := &report{memo: newMemo(), errs: append(errs, constantErrs...)}
	newResolver(g, report).checkConstants()
	for _, name := range slices.Sorted(maps.Keys(g.patterns)) {
		pattern := g.patterns[name]
		if pattern != nil && !env.isChecked(pattern) {
			newResolver(g, report).checkPattern(pattern)
		}
	}
	byName := map[string]*syntax.Rule{}
	for _, file := range expanded {
		for _, rule := range file.Rules {
			if rule.Disabled || rule.Abstract {
				continue
			}
			if first := byName[rule.Name]; first != nil {
				report.errs.Errorf(rule.NamePos, "there is already a rule named %s, at %s", rule.Name, first.Pos.Short())
			}
			byName[rule.Name] = rule
			g.Rules = append(g.Rules, newResolver(g, report).rule(rule))
		}
	}
	slices.SortStableFunc(g.Rules, func(a, b *Rule) int {
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(a.Name, b.Name))
	})
	for _, rule := range g.Rules {
		g.Traits.add(rule.Traits)
	}
	// A call of a pattern that did not parse is not reported again, but it cannot run either.
	hasBroken := slices.ContainsFunc(files, func(file *syntax.File) bool { return len(file.Broken) > 0 })
	g.Valid = len(report.errs) == 0 && !hasBroken
	return g, report.errs.Sorted()
}

func declarePatterns(files []*syntax.File, errs *diag.List) map[string]*syntax.Pattern {
	patterns := map[string]*syntax.Pattern{}
	for _, file := range files {
		for _, name := range file.Broken {
			patterns[name] = nil
		}
		for _, pattern := range file.Patterns {
			if first := patterns[pattern.Name]; first != nil {
				errs.Errorf(pattern.NamePos, "there is already a pattern named %s, at %s", pattern.Name, first.Pos.Short())
				continue
			}
			patterns[pattern.Name] = pattern
		}
	}
	return patterns
}

// actionAround returns the named action in which a part is written, or nil.
func (g *Grammar) actionAround(part syntax.Part) *syntax.Action {
	pos := part.Position()
	for _, file := range g.Files {
		if file.Path != pos.File {
			continue
		}
		for _, action := range file.Actions {
			if action.Body.Pos.Compare(pos) <= 0 && pos.Compare(action.Body.End) <= 0 {
				return action
			}
		}
	}
	return nil
}

// Query is a leftside and its conditions to search for, with values to give for each match.
type Query struct {
	Rule   *Rule
	Values []Value
}

// NewQuery resolves a body, which may use the patterns of some files. With errors it returns no query.
func NewQuery(body *syntax.Body, values []syntax.Value, files []*syntax.File, env Env) (*Query, diag.List) {
	// Files of several stages may each have a pattern of one name, which is no error of the query.
	g := &Grammar{Copy: true, env: env, patterns: declarePatterns(files, new(diag.List))}
	g.constants, _ = syntax.ConstantsOf(files)
	r := newResolver(g, newReport())
	query := &Query{Rule: r.rule(&syntax.Rule{At: body.At, Name: "the pattern", Body: body})}
	query.Values = r.values(values)
	query.Rule.Slots = r.slots
	query.Rule.Traits = r.traits
	if len(r.errs) > 0 {
		return nil, r.errs.Sorted()
	}
	return query, nil
}

// Again returns a copy of the grammar in which some rules are resolved anew, since the caller has
// changed their syntax trees or those of their patterns. The other rules are shared.
func (g *Grammar) Again(rules []*Rule) (*Grammar, diag.List) {
	next := *g
	next.Rules = slices.Clone(g.Rules)
	report := newReport()
	for i, rule := range g.Rules {
		if slices.Contains(rules, rule) {
			next.Rules[i] = newResolver(&next, report).rule(rule.Syntax)
		}
	}
	next.Valid = g.Valid && len(report.errs) == 0
	return &next, report.errs.Sorted()
}

// Rule returns the rule of that name, or nil.
func (g *Grammar) Rule(name string) *Rule {
	for _, rule := range g.Rules {
		if rule.Name == name {
			return rule
		}
	}
	return nil
}

// Patterns returns the named patterns that a rule uses, directly or through others, in order of name.
func (r *Rule) Patterns() []*syntax.Pattern {
	if r.Syntax == nil {
		return nil
	}
	used := map[string]*syntax.Pattern{}
	var visit func(syntax.Part) bool
	visit = func(part syntax.Part) bool {
		call, ok := part.(*syntax.Call)
		if !ok || used[call.Name] != nil {
			return true
		}
		if pattern := r.grammar.patterns[call.Name]; pattern != nil {
			used[call.Name] = pattern
			syntax.Walk(pattern, visit)
		}
		return true
	}
	syntax.Walk(r.Syntax, visit)
	return slices.SortedFunc(maps.Values(used), func(a, b *syntax.Pattern) int { return cmp.Compare(a.Name, b.Name) })
}
