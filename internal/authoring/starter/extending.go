package starter

import (
	"path/filepath"
	"strconv"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/simplify/pipeline"
)

// Extending returns a grammar for the folder dir that builds on another. One that extends the built-in
// Spanish grammar has an example of a rule, and any other starts with just the parent's.
func Extending(parent *pipeline.Pipeline, dir string) (Folder, error) {
	f := Folder{}
	if parent.Builtin && parent.Config.Language == folder.BuiltinLanguage {
		return f, f.add(templates, "extends-es", ".")
	}
	name := filepath.Base(parent.Dir)
	if !parent.Builtin {
		relative, err := filepath.Rel(folder.Absolute(dir), folder.Absolute(parent.Dir))
		if err != nil {
			relative = folder.Absolute(parent.Dir) // it is on another drive
		}
		name = filepath.ToSlash(relative)
	}
	err := f.add(templates, "extends", ".")
	f[folder.ConfigName] = strings.Replace(f[folder.ConfigName], `"PARENT"`, strconv.Quote(name), 1)
	return f, err
}
