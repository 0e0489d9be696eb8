// Package rewrite compiles rules and runs them on graphs. It knows no language.
//
// A rule's leftside and conditions become atoms (leftside.go), which a planner orders and chains
// into closures (plan.go). Its rightside becomes actions that list a match's effects (rightside.go).
// A round finds all matches (index.go), settles their clashes (clash.go) and applies the rest to
// a copy (apply.go). A Runner takes a sentence through stages, and takes back what fails (run.go).
package rewrite

import (
	"cmp"
	"maps"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Env is what rules may refer to outside their own files.
type Env struct {
	Dictionaries dict.Set
	Functions    map[string]Function
	// Links are the edge labels that lie outside the tree.
	Links map[string]bool
}

// Grammar is a compiled rule file with its imports. It is safe for concurrent use.
type Grammar struct {
	// Files are the trees that it was compiled from, its own file first.
	Files []*syntax.File
	// Rules are those that run, by falling priority and then by name.
	Rules []*Rule

	env      Env
	copy     bool
	patterns map[string]*syntax.Pattern
	// wroteToSource says that this fault, which one missing line causes in every rule, has been reported.
	wroteToSource bool
	first, later  index // the rules without and with right context
}

// Rule is a compiled rule, or stands for a built-in stage.
type Rule struct {
	// What each search reads comes first, so that it shares a cache line.
	rank  int // its place in Grammar.Rules
	slots int
	// anchor is bound before search runs, to the nodes that hint selects. Both may be nil.
	anchor *variable
	body

	Name, Kind string
	Priority   int
	Pos        diag.Pos
	// Syntax has its actions written out. It is nil for a built-in stage.
	Syntax *syntax.Rule
	// Alternatives are the choices in the rule and its patterns that coverage tells apart.
	Alternatives []syntax.Part

	grammar *Grammar
	hint    *hint
	// needs are what a graph must have for the rule to match, and tests counts its atoms.
	needs []need
	tests int
	// targets are the leftside's nodes that the rightside names. They identify the rule's changes.
	targets    []*variable
	contextual bool
}

// Compile makes a grammar of a file and its imports, as syntax.Load gives them. It reports all
// their faults, and a grammar that has any must not be run.
func Compile(files []*syntax.File, env Env) (*Grammar, diag.List) {
	expanded, faults := syntax.Expand(files)
	g := &Grammar{Files: files, env: env, copy: files[0].Copy}
	g.patterns = declarePatterns(files, &faults)
	for _, name := range slices.Sorted(maps.Keys(g.patterns)) {
		g.newCompiler(&faults).checkPattern(g.patterns[name])
	}
	seen := map[string]*syntax.Rule{}
	for _, file := range expanded {
		for _, r := range file.Rules {
			if r.Disabled || r.Abstract {
				continue
			}
			if first := seen[r.Name]; first != nil {
				faults.Errorf(r.NamePos, "there is already a rule named %s, at %s", r.Name, first.Pos.Short())
			}
			seen[r.Name] = r
			g.Rules = append(g.Rules, g.newCompiler(&faults).rule(r))
		}
	}
	slices.SortStableFunc(g.Rules, func(a, b *Rule) int {
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(a.Name, b.Name))
	})
	for rank, r := range g.Rules {
		r.rank = rank
		if r.contextual {
			g.later.add(r)
		} else {
			g.first.add(r)
		}
	}
	return g, faults.Sorted()
}

// declarePatterns lists the patterns by name. One that had a syntax error is there as nil.
func declarePatterns(files []*syntax.File, faults *diag.List) map[string]*syntax.Pattern {
	patterns := map[string]*syntax.Pattern{}
	for _, file := range files {
		for _, name := range file.Broken {
			patterns[name] = nil
		}
		for _, p := range file.Patterns {
			if first := patterns[p.Name]; first != nil {
				faults.Errorf(p.NamePos, "there is already a pattern named %s, at %s", p.Name, first.Pos.Short())
				continue
			}
			patterns[p.Name] = p
		}
	}
	return patterns
}

// Rule returns the rule of that name, or nil.
func (g *Grammar) Rule(name string) *Rule {
	if i := slices.IndexFunc(g.Rules, func(r *Rule) bool { return r.Name == name }); i >= 0 {
		return g.Rules[i]
	}
	return nil
}
