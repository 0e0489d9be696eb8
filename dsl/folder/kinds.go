package folder

import (
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
)

// Kinds lists the kinds of change that the stages open, and the kinds of flag that they spell out.
func (f *Folder) Kinds() (changes, flags []string) { return f.kinds() }

func (f *Folder) findKinds() (changes, flags []string) {
	for _, stage := range f.Stages {
		if stage.IsBuiltin() {
			changes = append(changes, SynonymKind)
			continue
		}
		// A flag's kind may be an argument of an action. Resolving the stage reports the faults.
		expanded, _ := syntax.Expand(stage.Files)
		for _, file := range expanded {
			for _, rule := range file.Rules {
				if !rule.Runs() {
					continue
				}
				if rule.Kind != "" {
					changes = append(changes, rule.Kind)
				}
				flags = append(flags, flagKinds(rule)...)
			}
		}
	}
	return sortedSet(changes), sortedSet(flags)
}

func flagKinds(rule *syntax.Rule) []string {
	var kinds []string
	syntax.Walk(rule.Body, func(part syntax.Part) bool {
		if flag, ok := part.(*syntax.Flag); ok {
			if kind, ok := flag.Kind.(*syntax.Literal); ok {
				kinds = append(kinds, kind.Text)
			}
		}
		return true
	})
	return kinds
}

// sortedSet has no spare capacity, so that callers may append to it.
func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Clip(slices.Compact(names))
}

// Skippable lists the names that a profile or a user may skip: those of the stages and the kinds.
func (f *Folder) Skippable() []string {
	changes, flags := f.Kinds()
	return sortedSet(slices.Concat(changes, flags, slices.Collect(maps.Keys(f.Config.Kinds)), f.stageNames()))
}

// CanSkip reports whether a name is among Skippable. For a declared kind it spares the search of every rule.
func (f *Folder) CanSkip(name string) bool {
	_, declared := f.Config.Kinds[name]
	return declared || f.stageIndex(name) >= 0 || slices.Contains(f.Skippable(), name)
}
