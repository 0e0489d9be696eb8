package folder

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// parentPrefix starts the path of an import from the grammar that the folder extends.
const parentPrefix = "parent:"

// Parent returns the folder of the grammar that this one extends, or "".
func (f *Folder) Parent() string {
	if len(f.Ancestors) == 0 {
		return ""
	}
	return f.Ancestors[0]
}

// Inherits reports whether a rule file, or the built-in stage, is the parent's.
func (f *Folder) Inherits(path string) bool { return f.inherited[path] }

// addParent reads the grammar that a pipeline.toml extends, and reports whether that could be done.
func (l *load) addParent(config tomlFile, name string) bool {
	pos := config.locate("extends")
	dir := Locate(filepath.Dir(config.path), name)
	l.children = append(l.children, Absolute(filepath.Dir(config.path)))
	if slices.Contains(l.children, Absolute(dir)) {
		l.faults.Errorf(pos, "%s is this grammar or extends it, so it cannot be its parent", name)
		return false
	}
	if !l.addGrammar(dir, pos) {
		return false
	}
	l.folder.Ancestors = slices.Insert(l.folder.Ancestors, 0, dir)
	for _, stage := range l.folder.Stages {
		if stage.IsBuiltin() {
			l.folder.inherited[stage.Name] = true
		}
		for _, file := range stage.Files {
			l.folder.inherited[file.Path] = true
		}
	}
	return true
}

// extendedBy returns a parent's settings with those that its child names in their place.
// The goldens are the child's alone, and the declarations are still to be added.
func (c Config) extendedBy(child Config) Config {
	c.Format = child.Format
	c.Extends = child.Extends
	c.Goldens = child.Goldens
	c.Language = cmp.Or(child.Language, c.Language)
	c.Model = cmp.Or(child.Model, c.Model)
	c.Morphology = cmp.Or(child.Morphology, c.Morphology)
	c.Thesaurus = cmp.Or(child.Thesaurus, c.Thesaurus)
	c.Vectors = cmp.Or(child.Vectors, c.Vectors)
	c.Ranker = cmp.Or(child.Ranker, c.Ranker)
	c.Stages = slices.Concat(c.Stages, child.Stages)
	c.Disable = slices.Concat(c.Disable, child.Disable)
	return c
}

// disable switches off the parent's rules that a name stands for: RULE or STAGE/RULE.
func (l *load) disable(name string, pos diag.Pos) {
	var known []string
	found := false
	for _, stage := range l.folder.Stages {
		for i, file := range stage.Files {
			for k, rule := range file.Rules {
				known = append(known, rule.Name, stage.Name+"/"+rule.Name)
				if name != rule.Name && name != stage.Name+"/"+rule.Name {
					continue
				}
				found = true
				stage.Files[i] = l.variant(stage.Files[i], "without "+rule.Name, func(copied *syntax.File) {
					copied.Rules = slices.Clone(copied.Rules)
					copied.Rules[k] = new(*rule)
					copied.Rules[k].Disabled = true
				})
			}
		}
	}
	switch {
	case len(l.folder.Ancestors) == 0:
		l.faults.Errorf(pos, "disable is for the rules of a grammar that this one extends; for your own, write disabled before the rule's name")
	case !found:
		l.faults.Errorf(pos, "the parent has no rule named %s%s", name, diag.Suggest(name, slices.Values(known)))
	}
}

// variantKey names a tree that was made from another by some change.
type variantKey struct {
	of     *syntax.File
	change string
}

// variant returns a changed copy of a tree. While the tree stays the same from one load to the next, so does its copy.
func (l *load) variant(file *syntax.File, change string, apply func(copied *syntax.File)) *syntax.File {
	key := variantKey{file, change}
	copied := cmp.Or(l.variants[key], l.loader.variants[key])
	if copied == nil {
		copied = new(*file)
		apply(copied)
	}
	l.variants[key] = copied
	return copied
}

// withParentImports returns a tree whose imports from the parent lead to the files that they name.
func (l *load) withParentImports(file *syntax.File) *syntax.File {
	for i, imported := range file.Imports {
		name, fromParent := strings.CutPrefix(imported.Path, parentPrefix)
		if !fromParent {
			continue
		}
		if len(l.folder.Ancestors) == 0 {
			l.faults.Errorf(imported.Pos, `there is no parent to import from; pipeline.toml needs a line such as extends = "es"`)
			continue
		}
		target := l.inheritedFile(name)
		file = l.variant(file, imported.Path+" at "+target, func(copied *syntax.File) {
			copied.Imports = slices.Clone(copied.Imports)
			copied.Imports[i] = new(*imported)
			copied.Imports[i].Inherited = target
		})
	}
	return file
}

// inheritedFile returns the path of a file in the nearest ancestor that has it, or else in the parent.
func (l *load) inheritedFile(name string) string {
	for _, dir := range l.folder.Ancestors {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := l.read(path); err == nil {
			return path
		}
	}
	return filepath.Join(l.folder.Parent(), filepath.FromSlash(name))
}

// withoutInheritedRules drops the rules of the files that a stage reaches only by an import from
// the parent. They run in the parent's own stage, and must not run twice.
func (l *load) withoutInheritedRules(files []*syntax.File) []*syntax.File {
	if len(l.folder.Ancestors) == 0 || len(files) == 0 {
		return files
	}
	own := map[string]bool{}
	var reach func(path string)
	reach = func(path string) {
		i := slices.IndexFunc(files, func(file *syntax.File) bool { return file.Path == path })
		if i < 0 || own[path] {
			return
		}
		own[path] = true
		for _, imported := range files[i].Imports {
			if imported.Inherited == "" {
				reach(imported.Resolve())
			}
		}
	}
	reach(files[0].Path)
	for i, file := range files {
		if !own[file.Path] && len(file.Rules) > 0 {
			files[i] = l.variant(file, "without rules", func(copied *syntax.File) { copied.Rules = nil })
		}
	}
	return files
}
