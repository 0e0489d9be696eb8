package lint

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/pairs"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Opener reads a grammar and takes it through every check. Its fields are those of dsl.Checker, and may be zero.
type Opener struct {
	Overlay       Overlay
	Dictionaries  []string
	CheckWordData func(thesaurus, vectors, ranker string) error
}

// Open checks the grammar that a file belongs to: the folder that owns it, or else the file alone.
func (o Opener) Open(path string) *Grammar {
	loader := folder.Loader{Read: o.Overlay.Read}
	dir := loader.Owner(path)
	if dir == "" {
		return o.OpenLone(path)
	}
	g := o.OpenFolder(dir)
	if !g.Uses(path) && filepath.Base(path) != folder.ConfigName {
		o.AddUnused(g, path)
	}
	return g
}

// OpenFolder checks a grammar folder, with all the files that its pipeline.toml leads to.
func (o Opener) OpenFolder(dir string) *Grammar {
	loader := folder.Loader{Read: o.Overlay.Read}
	f, faults := loader.Load(filepath.Join(dir, folder.ConfigName))
	for _, stage := range f.Stages {
		if stage.IsBuiltin() {
			faults = append(faults, o.checkLexsis(f)...)
			continue
		}
		_, errs := resolve.Files(stage.Files, environment(f.Dictionaries))
		faults = append(faults, errs...)
	}
	if faults.Err() == nil {
		faults = append(faults, f.CheckKinds()...)
	}
	return new(Linter).Lint(f, faults)
}

func environment(dictionaries dict.Set) resolve.Env {
	return resolve.Env{Dictionaries: dictionaries, Functions: resolve.MorphologyFunctions()}
}

// checkLexsis checks the word data and the dictionaries of the built-in stage.
func (o Opener) checkLexsis(f *folder.Folder) diag.List {
	if !f.Config.HasWordData() {
		return nil // reading the folder has reported it
	}
	check := o.CheckWordData
	if check == nil {
		check = func(thesaurus, vectors, ranker string) error {
			return errors.Join(checkExists(thesaurus), checkExists(vectors), checkExists(ranker))
		}
	}
	var faults diag.List
	faults.Add(diag.Pos{File: f.ConfigPath()}, check(f.Config.Thesaurus, f.Config.Vectors, f.Config.Ranker))
	if model := f.Morphology(); model != nil {
		faults = append(faults, pairs.Check(f.Dictionaries, model)...)
	}
	return faults
}

// checkExists takes an empty path for a built-in file.
func checkExists(path string) error {
	if path == "" {
		return nil
	}
	_, err := os.Stat(path)
	return err
}

// OpenLone checks a file that has no grammar folder. A rule file may also use the dictionaries beside it.
func (o Opener) OpenLone(path string) *Grammar {
	g := newGrammar(dict.Set{})
	g.Vocabulary.declare(folder.Declarations{})
	if !dict.IsFile(path) {
		dir := filepath.Dir(path)
		neighbours, _ := os.ReadDir(dir) // if it cannot be listed, a missing dictionary is the message
		for _, entry := range neighbours {
			if dict.IsFile(entry.Name()) && !entry.IsDir() {
				_ = o.addDictionary(g, filepath.Join(dir, entry.Name())) // nobody asked about its faults
			}
		}
	}
	o.addFile(g, path)
	return g
}

// AddUnused checks a file that lies in a grammar's folder, and that pipeline.toml does not lead to.
func (o Opener) AddUnused(g *Grammar, path string) {
	if len(g.Folder.Stages) == 0 {
		// With no declarations, every name would be blamed for the fault in pipeline.toml.
		g.Found = append(g.Found, o.syntaxErrors(path)...)
		return
	}
	o.addFile(g, path)
	rules := g.File(path).Rules
	switch {
	case dict.IsFile(path):
		g.Found.Warnf(diag.Pos{File: path}, "no rule can use this file; add it to the dictionaries in %s", folder.ConfigName)
	case slices.ContainsFunc(rules, (*syntax.Rule).Runs):
		g.Found.Warnf(rules[0].Pos, "the rules of this file never run; add it to the stages in %s, or import it", folder.ConfigName)
	}
}

func (o Opener) syntaxErrors(path string) diag.List {
	if dict.IsFile(path) {
		return o.addDictionary(newGrammar(dict.Set{}), path)
	}
	text, err := o.Overlay.Read(path)
	_, faults := syntax.Parse(path, text)
	faults.Add(diag.Pos{File: path}, err)
	return faults
}

// addFile checks a file that no pipeline runs, so nothing declares what it sets.
func (o Opener) addFile(g *Grammar, path string) {
	if dict.IsFile(path) {
		g.Found = append(g.Found, o.addDictionary(g, path)...)
		return
	}
	for _, dictionary := range o.Dictionaries {
		g.Found = append(g.Found, o.addDictionary(g, dictionary)...)
	}
	lone, faults := o.load(g, path)
	g.Found = append(g.Found, faults...)
	if len(lone.Stages) == 0 {
		return
	}
	g.Dictionaries.Merge(lone.Dictionaries)
	g.Vocabulary.declare(lone.Config.Declarations)
	declared := g.Vocabulary.clone()
	var stages []*stageAnalysis
	for _, source := range lone.Stages {
		_, faults = resolve.Files(source.Files, environment(g.Dictionaries))
		g.Found = append(g.Found, faults...)
		stage := analyseStage(source.Files)
		g.Vocabulary.learn(stage.expanded, declared, &g.Found)
		stages = append(stages, stage)
	}
	for _, stage := range stages {
		g.addStage(stage, false, analyseFile)
	}
}

// load reads a rule file with its imports.
func (o Opener) load(g *Grammar, path string) (*folder.Folder, diag.List) {
	loader := folder.Loader{Read: o.Overlay.Read}
	if g.Folder != nil {
		return loader.LoadUnlisted(g.Folder, path)
	}
	return loader.LoadFiles("", []string{path}, nil)
}

// addDictionary returns the faults of the file that it adds.
func (o Opener) addDictionary(g *Grammar, path string) diag.List {
	text, err := o.Overlay.Read(path)
	set, faults := dict.ParseAfter(g.Dictionaries, path, text)
	faults.Add(diag.Pos{File: path}, err)
	g.Dictionaries.Merge(set)
	g.noteDictionary(path)
	return faults
}
