package lint

import (
	"os"
	"path/filepath"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/pipeline"
)

// Loaded checks a pipeline that a pipeline.Loader has returned with those faults. It reads no file.
func Loaded(p *pipeline.Pipeline, faults diag.List) *Grammar { return new(Checker).Loaded(p, faults) }

// Loaded is the function of that name, for the pipelines of one loader in turn.
func (c *Checker) Loaded(p *pipeline.Pipeline, faults diag.List) *Grammar {
	g := newGrammar(p.Env)
	previous := *c
	*c = Checker{map[*rewrite.Grammar]*stageNotes{}, map[*syntax.File]*fileNotes{}}
	g.Pipeline, g.Found = p, slices.Clone(faults)
	f := flow{unset: map[string]bool{}, scratch: p.Config.Scratch, early: map[diag.Pos]string{}, late: map[diag.Pos]bool{}}
	for _, name := range g.Vocabulary.declare(p.Config.Declarations) {
		f.unset[name] = true
	}
	for _, path := range p.Config.Dictionaries {
		g.files[absolute(path)] = &syntax.File{Path: path}
	}
	for stages := p.Chain.Stages; len(stages) > 0; {
		group := stages[:max(1, stages[0].Group)]
		var uses [][]use
		for _, stage := range group {
			if stage.Grammar != nil {
				notes := c.stage(previous, stage.Grammar)
				g.lint(notes, true, func(file *syntax.File) *fileNotes { return c.file(previous, file) })
				uses = append(uses, notes.uses)
			}
		}
		f.step(uses, group[0].Repeat > 1)
		stages = stages[len(group):]
	}
	if !slices.ContainsFunc(faults, g.mayHideRules) {
		f.report(&g.Found)
	}
	g.Found = g.Found.Sorted()
	return g
}

// mayHideRules tells an error that kept rules from being read, which may be those that set an attribute.
func (g *Grammar) mayHideRules(d diag.Diagnostic) bool {
	if d.Warning || IsDictionary(d.Pos.File) {
		return false
	}
	return !slices.ContainsFunc(g.File(d.Pos.File).Rules, func(r *syntax.Rule) bool {
		return r.Pos.Compare(d.Pos) <= 0 && d.Pos.Compare(r.Body.End) <= 0
	})
}

func openFolder(dir string, overlay Overlay) *Grammar {
	loader := pipeline.Loader{Read: overlay.Read}
	// By its file, since a folder may have the name of a built-in grammar.
	return Loaded(loader.Load(filepath.Join(dir, folder.ConfigName)))
}

// checkFolder also checks the folder's files that no stage uses.
func checkFolder(dir string, overlay Overlay) *Grammar {
	g := openFolder(dir, overlay)
	files, _ := Files(dir) // a folder may take all its stages from elsewhere
	files = slices.DeleteFunc(files, func(file string) bool { return g.Uses(file) || absolute(folderAbove(file)) != absolute(dir) })
	for _, file := range files {
		g.addStray(file, overlay)
	}
	return g
}

// addStray checks a file that lies in the folder, and that pipeline.toml does not lead to.
func (g *Grammar) addStray(path string, overlay Overlay, dictionaries ...string) {
	if len(g.Pipeline.Chain.Stages) == 0 {
		// With no declarations, every name would be blamed for the fault in pipeline.toml.
		g.Found = append(g.Found, overlay.syntax(path)...)
		return
	}
	g.addFile(path, overlay, dictionaries)
	switch rules := g.File(path).Rules; {
	case IsDictionary(path):
		g.Found.Warnf(diag.Pos{File: path}, "no rule can use this file; add it to the dictionaries in %s", folder.ConfigName)
	case slices.ContainsFunc(rules, runs):
		g.Found.Warnf(rules[0].Pos, "the rules of this file never run; add it to the stages in %s, or import it", folder.ConfigName)
	}
}

func openFile(path string, overlay Overlay, dictionaries []string) *Grammar {
	p, _ := new(pipeline.Loader).LoadFiles("", nil, nil)
	g := newGrammar(p.Env)
	g.Vocabulary.declare(p.Config.Declarations)
	if !IsDictionary(path) {
		beside, _ := os.ReadDir(filepath.Dir(path)) // if it cannot be listed, a missing dictionary is the message
		for _, entry := range beside {
			if name := filepath.Join(filepath.Dir(path), entry.Name()); IsDictionary(name) && !entry.IsDir() {
				g.addDictionary(name, overlay)
			}
		}
		g.Found = nil // nobody asked about those
	}
	g.addFile(path, overlay, dictionaries)
	return g
}

func hasPipeline(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, folder.ConfigName))
	return err == nil
}

// folderAbove returns the nearest grammar folder that holds a file, or "".
func folderAbove(path string) string {
	for dir := filepath.Dir(path); ; dir = filepath.Join(dir, "..") {
		if hasPipeline(dir) {
			return dir
		}
		if full := absolute(dir); full == filepath.Dir(full) {
			return ""
		}
	}
}

// folderOf returns the grammar folder that holds a rule file or, for one that several languages
// share, the first folder beside its own that uses it. It is "" for a lone file.
func folderOf(path string, overlay Overlay) string {
	if dir := folderAbove(path); dir != "" || IsDictionary(path) {
		return dir
	}
	parent := filepath.Join(filepath.Dir(path), "..")
	siblings, _ := os.ReadDir(parent) // if it cannot be listed, the file stands alone
	for _, sibling := range siblings {
		if dir := filepath.Join(parent, sibling.Name()); hasPipeline(dir) && openFolder(dir, overlay).Uses(path) {
			return dir
		}
	}
	return ""
}
