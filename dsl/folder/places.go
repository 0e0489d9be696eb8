package folder

import (
	"path/filepath"
	"slices"

	"example.org/llano/internal/base/diag"
)

// Places words places in a grammar's files, so that each leads to one file. Its zero value gives base names.
type Places struct {
	// dir is the folder that paths start from, and builtinParent the built-in grammar that it extends, or "".
	dir, builtinParent string
}

// Places returns those of the folder. With no folder, paths start where the first rule file lies.
func (f *Folder) Places() Places {
	p := Places{dir: f.Dir}
	if f.Dir == "" && len(f.Stages) > 0 {
		p.dir = filepath.Dir(f.Stages[0].Files[0].Path)
	}
	if i := slices.IndexFunc(f.Ancestors, IsBuiltinPath); i >= 0 {
		p.builtinParent = f.Ancestors[i]
	}
	return p
}

// Of gives a place by its path from the grammar's folder and its line, as in "splits/nouns.rl:12" or
// "../common/apply.rl:38". A file of a built-in parent is named as in an import: "parent:voice.rl:7".
func (p Places) Of(pos diag.Pos) string {
	dir, prefix := p.dir, ""
	if p.builtinParent != "" && IsBuiltinPath(pos.File) {
		dir, prefix = p.builtinParent, "parent:"
	}
	if dir == "" || pos.Line == 0 {
		return pos.Short()
	}
	if path, err := filepath.Rel(dir, pos.File); err == nil {
		pos.File = prefix + filepath.ToSlash(path)
	}
	return diag.Pos{File: pos.File, Line: pos.Line}.String()
}
