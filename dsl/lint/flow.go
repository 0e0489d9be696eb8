package lint

import (
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// stageUses lists what a stage's rules mention, in the patterns that they call too.
func stageUses(files []*syntax.File) []use {
	uncalled := map[string]*syntax.Pattern{}
	var todo []*syntax.Body
	for _, file := range files {
		for _, pattern := range file.Patterns {
			uncalled[pattern.Name] = pattern
		}
		for _, rule := range file.Rules {
			if rule.Runs() {
				todo = append(todo, rule.Body)
			}
		}
	}
	var uses []use
	constants, _ := syntax.ConstantsOf(files) // the resolver has reported these faults
	for i := 0; i < len(todo); i++ {
		uses = append(uses, usesIn(todo[i], constants)...)
		each(func(call *syntax.Call) {
			if pattern := uncalled[call.Name]; pattern != nil {
				todo = append(todo, pattern.Alternatives...)
				delete(uncalled, call.Name)
			}
		}, todo[i])
	}
	return uses
}

// flow follows the attributes that a folder declares through its stages.
type flow struct {
	unset   map[string]bool // declared, and so far set by nothing
	scratch []string
	// early holds the tests of unset attributes, and late those of the others. A pattern that several
	// stages share is blamed only if it comes too early in all of them.
	early map[diag.Pos]string
	late  map[diag.Pos]bool
}

// newFlow starts before the first stage, with the attributes that only rules can set.
func newFlow(own, scratch []string) *flow {
	f := &flow{unset: map[string]bool{}, scratch: scratch, early: map[diag.Pos]string{}, late: map[diag.Pos]bool{}}
	for _, name := range own {
		f.unset[name] = true
	}
	return f
}

// step takes in one stage, or the stages of a group that repeats. There each stage also sees
// what the later ones set, unless that is scratch.
func (f *flow) step(stages [][]use, repeats bool) {
	if repeats {
		for _, u := range slices.Concat(stages...) {
			if u.role == written && !slices.Contains(f.scratch, u.name) {
				delete(f.unset, u.name)
			}
		}
	}
	for _, uses := range stages {
		for _, u := range uses {
			if u.role == read && !u.through && f.unset[u.name] {
				f.early[u.pos] = u.name
			} else if u.role == read && !u.through {
				f.late[u.pos] = true
			}
		}
		for _, u := range uses {
			if u.role == written {
				delete(f.unset, u.name)
			}
		}
	}
}

func (f *flow) report(found *diag.List) {
	for _, pos := range slices.SortedFunc(maps.Keys(f.early), diag.Pos.Compare) {
		if f.late[pos] {
			continue
		}
		name := f.early[pos]
		why := ""
		if !f.unset[name] {
			why = "; only this stage or a later one does, and no rule sees another's result"
		}
		found.Warnf(pos, "no earlier stage sets the attribute %s%s", name, why)
	}
}
