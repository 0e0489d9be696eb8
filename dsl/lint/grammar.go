// Package lint gives every error and warning of a grammar folder or a file. The parsers and the
// compiler find what keeps rules from running; this package adds the names that nothing declares,
// and what runs but is surely not meant.
package lint

import (
	"maps"
	"path/filepath"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/pipeline"
)

// Grammar is what checking has learnt of a folder, or of a lone file.
type Grammar struct {
	Pipeline     *pipeline.Pipeline // nil for a lone file
	Found        diag.List
	Vocabulary   Vocabulary
	Dictionaries dict.Set
	Functions    []string

	env   rewrite.Env
	files map[string]*syntax.File // by absolute path
}

// Check returns every error and warning of a folder or a file, in order of place.
func Check(path string, overlay Overlay, dictionaries ...string) diag.List {
	if filepath.Base(path) == folder.ConfigName && hasPipeline(filepath.Dir(path)) {
		path = filepath.Dir(path)
	}
	if isStructures(path) {
		return overlay.syntax(path)
	}
	if !isFolder(path) {
		return Open(path, overlay, dictionaries...).about(path)
	}
	if hasPipeline(path) {
		return checkFolder(path, overlay).Found.Sorted()
	}
	var found diag.List
	files, err := Files(path)
	found.Add(diag.Pos{File: path}, err)
	dictionaries = slices.Concat(dictionaries, slices.DeleteFunc(slices.Clone(files), func(f string) bool { return !IsDictionary(f) }))
	folders := map[string]*Grammar{}
	for _, file := range files {
		dir := folderOf(file, overlay)
		if dir == "" {
			found = append(found, openFile(file, overlay, dictionaries).Found...)
			continue
		}
		if folders[dir] == nil {
			folders[dir] = checkFolder(dir, overlay)
		}
		found = append(found, folders[dir].about(file)...)
	}
	return found.Sorted()
}

// Open checks the grammar that a file belongs to: that of the nearest folder above it with a
// pipeline.toml, or else the file alone, with the given dictionaries and those beside it.
func Open(path string, overlay Overlay, dictionaries ...string) *Grammar {
	dir := folderOf(path, overlay)
	if dir == "" {
		return openFile(path, overlay, dictionaries)
	}
	g := openFolder(dir, overlay)
	if !g.Uses(path) && filepath.Base(path) != folder.ConfigName {
		g.addStray(path, overlay, dictionaries...)
	}
	return g
}

func newGrammar(env rewrite.Env) *Grammar {
	return &Grammar{
		Vocabulary: universal(), Dictionaries: env.Dictionaries, env: env, files: map[string]*syntax.File{},
		Functions: slices.Sorted(slices.Values(slices.AppendSeq(rewrite.Builtins(), maps.Keys(env.Functions)))),
	}
}

// addFile checks a file that no pipeline runs, so nothing declares what it sets.
func (g *Grammar) addFile(path string, overlay Overlay, dictionaries []string) {
	if IsDictionary(path) {
		g.addDictionary(path, overlay)
		return
	}
	for _, dictionary := range dictionaries {
		g.addDictionary(dictionary, overlay)
	}
	files, errs := syntax.Load(path, overlay.Read)
	if g.Found = append(g.Found, errs...); len(files) == 0 {
		return
	}
	_, errs = rewrite.Compile(files, g.env)
	g.Found = append(g.Found, errs...)
	notes := noteStage(files)
	g.Vocabulary.learn(notes.expanded, &g.Found)
	g.lint(notes, false, noteFile)
}

func (g *Grammar) addDictionary(path string, overlay Overlay) {
	text, err := overlay.Read(path)
	g.Found.Add(diag.Pos{File: path}, err)
	set, errs := dict.Parse(path, text)
	g.Found, g.files[absolute(path)] = append(g.Found, errs...), &syntax.File{Path: path}
	g.Dictionaries.Merge(set)
}

// lint checks a file and its imports, which run in its mode, but for those already checked.
func (g *Grammar) lint(stage *stageNotes, declared bool, notesOf func(*syntax.File) *fileNotes) {
	// A file of patterns alone has no grammar line, whatever the mode of the files that import it.
	strict := stage.files[0].Copy || declared && len(stage.files[0].Rules) == 0
	for i, file := range stage.files {
		if g.Uses(file.Path) {
			continue
		}
		g.files[absolute(file.Path)] = file
		if stage.names[i] == nil {
			stage.names[i] = new(diag.List)
			g.Vocabulary.check(stage.expanded[i], strict, declared, stage.names[i])
		}
		notes := notesOf(file)
		g.Found = append(append(g.Found, *stage.names[i]...), notes.found...)
		for _, lookup := range notes.lookups {
			g.unknownKeys(lookup)
		}
	}
}

func runs(rule *syntax.Rule) bool { return !rule.Disabled && !rule.Abstract }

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
func (g *Grammar) Uses(path string) bool { return g.files[absolute(path)] != nil }

// File returns the tree of one of the grammar's files. It is empty for any other.
func (g *Grammar) File(path string) *syntax.File {
	if file := g.files[absolute(path)]; file != nil {
		return file
	}
	return &syntax.File{Path: path}
}

// withImports returns a file and all that it imports.
func (g *Grammar) withImports(path string) []*syntax.File {
	files, _ := syntax.LoadWith(path, func(path string) (*syntax.File, diag.List, error) { return g.File(path), nil, nil })
	return files
}

// Patterns returns the patterns that a file may use.
func (g *Grammar) Patterns(path string) []*syntax.Pattern {
	var patterns []*syntax.Pattern
	for _, file := range g.withImports(path) {
		patterns = append(patterns, file.Patterns...)
	}
	return patterns
}

// Actions returns the actions that a file may use.
func (g *Grammar) Actions(path string) []*syntax.Action {
	var actions []*syntax.Action
	for _, file := range g.withImports(path) {
		actions = append(actions, file.Actions...)
	}
	return actions
}

// FirstSet returns the first place where a rightside sets an attribute or a label, or the zero place.
func (g *Grammar) FirstSet(name string) diag.Pos {
	for _, path := range slices.Sorted(maps.Keys(g.files)) {
		for _, body := range bodies(g.files[path]) {
			for _, u := range usesIn(body) {
				if u.role == written && name != "" && slices.Contains(u.names(), name) {
					return u.pos
				}
			}
		}
	}
	return diag.Pos{}
}

// about returns what was found in one file and its imports, and in whatever is no rule file, since
// a fault in pipeline.toml or a dictionary may be the cause of the others.
func (g *Grammar) about(path string) diag.List {
	own := map[string]bool{}
	for _, file := range g.withImports(path) {
		own[absolute(file.Path)] = true
	}
	return slices.DeleteFunc(g.Found.Sorted(), func(d diag.Diagnostic) bool {
		return g.Pipeline != nil && !own[absolute(d.Pos.File)] && isSource(d.Pos.File) && !IsDictionary(d.Pos.File)
	})
}
