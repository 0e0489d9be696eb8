// Package lint takes a grammar through every check. The parsers and the resolver find what keeps
// rules from running; this package adds the names that nothing declares, and what runs but is surely
// not meant. It also answers an editor's questions about the grammar.
//
// This package may change between releases.
package lint

import (
	"cmp"
	"maps"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Grammar is what checking has learnt of a folder, or of a lone file.
type Grammar struct {
	Folder       *folder.Folder // nil for a lone file
	Found        diag.List
	Vocabulary   Vocabulary
	Dictionaries dict.Set
	Functions    []string

	// files holds the rule files by absolute path, and an empty tree for each dictionary.
	files map[string]*syntax.File
}

func newGrammar(dictionaries dict.Set) *Grammar {
	functions := slices.AppendSeq(resolve.Builtins(), maps.Keys(resolve.MorphologyFunctions()))
	slices.Sort(functions)
	return &Grammar{Vocabulary: universal(), Dictionaries: dictionaries, Functions: functions, files: map[string]*syntax.File{}}
}

func (g *Grammar) noteDictionary(path string) {
	g.files[folder.Absolute(path)] = &syntax.File{Path: path}
}

// addStage lints a file and its imports, but for those that the grammar already has.
// The stage is declared if a pipeline.toml runs it, and so could declare the names that it uses.
func (g *Grammar) addStage(stage *stageAnalysis, declared bool, analyse func(*syntax.File) *fileAnalysis) {
	// Imports run in the mode of the first file. A file of patterns alone has no grammar line, whatever its mode.
	strict := stage.files[0].Copy || declared && len(stage.files[0].Rules) == 0
	for i, file := range stage.files {
		// A file that was imported from a parent has no rules there, and is linted again in its own stage.
		if g.Uses(file.Path) && file.Whole == nil && len(g.File(file.Path).Rules) >= len(file.Rules) {
			continue
		}
		g.files[folder.Absolute(file.Path)] = cmp.Or(file.Whole, file)
		if stage.names[i] == nil {
			stage.names[i] = new(diag.List)
			g.Vocabulary.check(stage.expanded[i], stage.constants, strict, declared, stage.names[i])
			if declared {
				g.undeclaredDoubts(stage.expanded[i], stage.names[i])
			}
		}
		g.Found = append(g.Found, *stage.names[i]...)
		analysis := analyse(file)
		g.Found = append(g.Found, analysis.found...)
		for _, lookup := range analysis.lookups {
			g.unknownKeys(lookup)
		}
	}
}

// unknownKeys warns of a look-up whose written keys lead nowhere, so that it never has a value.
func (g *Grammar) unknownKeys(lookup *syntax.Lookup) {
	entry := g.Dictionaries[lookup.Dictionary]
	for _, key := range lookup.Path {
		literal, ok := key.(*syntax.Literal)
		if !ok || entry == nil {
			return
		}
		if entry.Get(literal.Text) == nil {
			g.Found.Warnf(literal.Pos, "the dictionary %s has no key %q here%s", lookup.Dictionary, literal.Text, diag.Suggest(literal.Text, slices.Values(entry.Keys)))
		}
		entry = entry.Get(literal.Text)
	}
}

// Uses reports whether a rule file or dictionary is a part of the grammar.
func (g *Grammar) Uses(path string) bool { return g.files[folder.Absolute(path)] != nil }

// File returns the tree of one of the grammar's files. It is empty for any other.
func (g *Grammar) File(path string) *syntax.File {
	if file := g.files[folder.Absolute(path)]; file != nil {
		return file
	}
	return &syntax.File{Path: path}
}

// WithImports returns a file and all that it imports.
func (g *Grammar) WithImports(path string) []*syntax.File {
	files, _ := syntax.LoadWith(path, func(path string) (*syntax.File, diag.List, error) { return g.File(path), nil, nil })
	return files
}

// visibleFrom returns a file and its imports, and then the other files of each stage that has it.
func (g *Grammar) visibleFrom(path string) []*syntax.File {
	files := g.WithImports(path)
	if g.Folder == nil {
		return files
	}
	for _, stage := range g.Folder.Stages {
		if !stage.Has(g.File(path).Path) {
			continue
		}
		for _, file := range stage.Files {
			if !slices.ContainsFunc(files, func(known *syntax.File) bool { return known.Path == file.Path }) {
				files = append(files, file)
			}
		}
	}
	return files
}

// Patterns returns the patterns that a file may use.
func (g *Grammar) Patterns(path string) []*syntax.Pattern {
	var patterns []*syntax.Pattern
	for _, file := range g.visibleFrom(path) {
		patterns = append(patterns, file.Patterns...)
	}
	return patterns
}

// Constants returns the constants that a file may use.
func (g *Grammar) Constants(path string) []*syntax.Constant {
	var constants []*syntax.Constant
	for _, file := range g.visibleFrom(path) {
		constants = append(constants, file.Constants...)
	}
	return constants
}

// Actions returns the actions that a file may use.
func (g *Grammar) Actions(path string) []*syntax.Action {
	var actions []*syntax.Action
	for _, file := range g.visibleFrom(path) {
		actions = append(actions, file.Actions...)
	}
	return actions
}

// FirstSet returns the first place where a rightside sets an attribute or a label, or the zero place.
func (g *Grammar) FirstSet(name string) diag.Pos {
	for _, path := range slices.Sorted(maps.Keys(g.files)) {
		for _, body := range bodies(g.files[path]) {
			for _, u := range usesIn(body, nil) {
				if u.role == written && name != "" && slices.Contains(u.names(), name) {
					return u.pos
				}
			}
		}
	}
	return diag.Pos{}
}
