// Package folder reads a grammar folder: its pipeline.toml, the files that this includes, its
// dictionaries, and the rule files of its stages with their imports. It reports the faults that
// reading and parsing show, and compiles nothing.
//
// This package may change between releases.
package folder

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/morphology"
)

// Folder is a grammar folder that has been read. It must not be changed.
type Folder struct {
	Dir    string
	Config Config
	// Dictionaries holds those of all the files, merged.
	Dictionaries dict.Set
	Stages       []Stage
	// Files lists every text file that was read or looked for. Some may be built in.
	Files []string
	// Ancestors are the folders of the grammar that this one extends, of the one that that extends, and so on.
	Ancestors []string

	// inherited holds the paths of the parent's rule files, and the name of its built-in stage.
	inherited map[string]bool
	// morphology is the model that Config.Morphology names, if that could be read.
	morphology *morphology.Model
	// sharedTexts holds the paths and texts of the files that all stages depend on: TOML files and dictionaries.
	sharedTexts []string
	// skips gives the place of each name that a profile skips, and suggested that of each kind that one suggests.
	skips, suggested map[string]diag.Pos
	// kinds is findKinds, worked out once.
	kinds func() (changes, flags []string)
}

// Stage is a rule file with its imports, or the built-in stage that replaces words.
type Stage struct {
	Name string
	// Files holds the rule file first, then all that it imports, and then what was added with into. It is empty for the built-in stage.
	Files []*syntax.File
	// On the first stage of a group, Group counts its stages, which run until nothing changes and at most Repeat times.
	Group, Repeat int
}

// IsBuiltin reports whether the stage is LexsisStage.
func (s Stage) IsBuiltin() bool { return len(s.Files) == 0 }

// Has reports whether a file is among the stage's.
func (s Stage) Has(path string) bool {
	return slices.ContainsFunc(s.Files, func(file *syntax.File) bool { return file.Path == path })
}

// stageIndex returns the index of the stage of that name, or -1.
func (f *Folder) stageIndex(name string) int {
	return slices.IndexFunc(f.Stages, func(s Stage) bool { return s.Name == name })
}

func (f *Folder) stageNames() []string {
	var names []string
	for _, stage := range f.Stages {
		names = append(names, stage.Name)
	}
	return names
}

// FilesOnDisk is Files without the built-in ones.
func (f *Folder) FilesOnDisk() []string {
	return slices.DeleteFunc(slices.Clone(f.Files), IsBuiltinPath)
}

// stageName returns the name of the stage that a rule file makes.
func stageName(path string) string { return strings.TrimSuffix(filepath.Base(path), ".rl") }

// ConfigPath returns the path of the folder's pipeline.toml.
func (f *Folder) ConfigPath() string { return filepath.Join(f.Dir, ConfigName) }

// GoldensDir returns the path of the folder's goldens.
func (f *Folder) GoldensDir() string {
	return cmp.Or(f.Config.Goldens, filepath.Join(f.Dir, "goldens"))
}

// DiffersOnlyInRules reports whether two readings of a folder found the same settings and dictionaries.
func (f *Folder) DiffersOnlyInRules(other *Folder) bool {
	return slices.Equal(f.sharedTexts, other.sharedTexts)
}

// Links returns the labels of the edges outside the tree: the folder's own, and the predefined ones.
func (f *Folder) Links() []string { return slices.Concat(f.Config.Links, PredefinedLinks) }

// Morphology returns the folder's own morphology, or else the built-in one of its language.
// It is nil if there is neither.
func (f *Folder) Morphology() *morphology.Model {
	if f.Config.Morphology != "" || f.Config.Language != BuiltinLanguage {
		return f.morphology
	}
	model, _ := morphology.Spanish() // it is embedded, and a test reads it
	return model
}
