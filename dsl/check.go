package dsl

import (
	"path/filepath"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// Check returns every error and warning of the grammar folder, rule file or dictionary at path.
func Check(path string) []Diagnostic { return Checker{}.Check(path) }

// Checker is Check with options.
type Checker struct {
	// Unsaved holds texts, by path, that stand in for the files on disk.
	Unsaved map[string]string
	// Dictionaries are the paths of those that a rule file may use if no grammar folder runs it.
	Dictionaries []string
	// CheckWordData is given the paths of a folder's thesaurus, vectors and ranker, of which any may be "".
	// lexicon.CheckWordData reads them. Without it they only have to exist.
	CheckWordData func(thesaurus, vectors, ranker string) error
}

// Check returns every error and warning of a folder or a file, in order of place. A file in a grammar
// folder is checked with that folder's declarations and dictionaries.
func (c Checker) Check(path string) []Diagnostic {
	if filepath.Base(path) == folder.ConfigName && folder.Exists(filepath.Dir(path)) {
		path = filepath.Dir(path)
	}
	var found diag.List
	switch {
	case !textfile.IsFolder(path):
		found = about(path, c.opener().Open(path))
	case folder.Exists(path):
		found = c.checkGrammarFolder(path).Found
	default:
		found = c.checkPlainFolder(path)
	}
	return export(found.Sorted())
}

func (c Checker) opener() lint.Opener {
	return lint.Opener{Overlay: c.Unsaved, Dictionaries: c.Dictionaries, CheckWordData: c.CheckWordData}
}

// checkGrammarFolder also checks the folder's files that no stage uses.
func (c Checker) checkGrammarFolder(dir string) *lint.Grammar {
	opener := c.opener()
	opener.Dictionaries = nil // the folder's own files have the folder's dictionaries
	g := opener.OpenFolder(dir)
	files, _ := Files(dir) // a folder may take all its stages from elsewhere
	unused := slices.DeleteFunc(files, func(file string) bool {
		inInnerFolder := folder.Absolute(folder.Above(file)) != folder.Absolute(dir)
		return inInnerFolder || g.Uses(file)
	})
	for _, file := range unused {
		opener.AddUnused(g, file)
	}
	return g
}

// checkPlainFolder checks each file under a folder that has no pipeline.toml, as a part of the
// grammar folder that owns it or else alone. A lone rule file may use any dictionary under the folder.
func (c Checker) checkPlainFolder(dir string) diag.List {
	var found diag.List
	files, err := Files(dir)
	found.Add(diag.Pos{File: dir}, err)

	opener := c.opener()
	opener.Dictionaries = slices.Clone(opener.Dictionaries)
	for _, file := range files {
		if dict.IsFile(file) {
			opener.Dictionaries = append(opener.Dictionaries, file)
		}
	}

	loader := folder.Loader{Read: opener.Overlay.Read}
	owners := map[string]*lint.Grammar{}
	for _, file := range files {
		owner := loader.Owner(file)
		if owner == "" {
			found = append(found, opener.OpenLone(file).Found...)
			continue
		}
		if owners[owner] == nil {
			owners[owner] = c.checkGrammarFolder(owner)
		}
		found = append(found, about(file, owners[owner])...)
	}
	return found
}

// about leaves out what was found in the rule files that are neither the given one nor among its imports.
// The rest stays, since a fault in pipeline.toml or a dictionary may be the cause of the others.
func about(path string, g *lint.Grammar) diag.List {
	if g.Folder == nil {
		return g.Found
	}
	own := map[string]bool{}
	for _, file := range g.WithImports(path) {
		own[folder.Absolute(file.Path)] = true
	}
	return slices.DeleteFunc(slices.Clone(g.Found), func(d diag.Diagnostic) bool {
		return syntax.IsFile(d.Pos.File) && !own[folder.Absolute(d.Pos.File)]
	})
}
