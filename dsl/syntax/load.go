package syntax

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
)

// IsFile tells a rule file by its name.
func IsFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".rl") }

// Load parses the file at path and all that it imports, each once and that file first.
// There are no files if the first cannot be read.
func Load(path string, read func(path string) (string, error)) ([]*File, diag.List) {
	return LoadWith(path, func(path string) (*File, diag.List, error) {
		text, err := read(path)
		if err != nil {
			return nil, nil, err
		}
		file, errs := Parse(path, text)
		return file, errs, nil
	})
}

// LoadWith is Load for a caller that parses the files itself, perhaps from a cache.
func LoadWith(path string, parse func(path string) (*File, diag.List, error)) ([]*File, diag.List) {
	l := loader{parse: parse, seen: map[string]bool{}}
	l.load(path, diag.Pos{File: path})
	return l.files, l.errs.Sorted()
}

type loader struct {
	parse   func(path string) (*File, diag.List, error)
	seen    map[string]bool
	loading []string
	files   []*File
	errs    diag.List
}

func (l *loader) load(path string, from diag.Pos) {
	clean := filepath.Clean(path)
	if i := slices.Index(l.loading, clean); i >= 0 {
		var names []string
		for _, member := range slices.Concat(l.loading[i:], []string{clean}) {
			names = append(names, filepath.Base(member))
		}
		l.errs.Errorf(from, "these imports go round in a cycle: %s", strings.Join(names, " imports "))
	}
	if l.seen[clean] {
		return
	}
	file, errs, err := l.parse(path)
	if err != nil {
		var failed *fs.PathError
		if errors.As(err, &failed) {
			l.errs.Errorf(from, "cannot read %q: %v", filepath.Base(path), failed.Err)
		} else {
			l.errs.Add(from, err)
		}
		return
	}
	l.seen[clean] = true
	l.files = append(l.files, file)
	l.errs = append(l.errs, errs...)
	l.loading = append(l.loading, clean)
	for _, imported := range file.Imports {
		if !imported.IsDeclarations() {
			l.load(imported.Resolve(), imported.Pos)
		}
	}
	l.loading = l.loading[:len(l.loading)-1]
}

// IsDeclarations reports whether the imported file declares names, in TOML. Package folder reads those.
func (i *Import) IsDeclarations() bool { return strings.EqualFold(filepath.Ext(i.Path), ".toml") }

// Resolve returns the path of the imported file.
func (i *Import) Resolve() string {
	if i.Inherited != "" {
		return i.Inherited
	}
	if filepath.IsAbs(i.Path) {
		return i.Path
	}
	return filepath.Join(filepath.Dir(i.Pos.File), i.Path)
}
