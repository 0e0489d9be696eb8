package lint

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/mate"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// IsDictionary tells a dictionary from a rule file by its name.
func IsDictionary(path string) bool { return strings.EqualFold(filepath.Ext(path), ".dic") }

func isStructures(path string) bool { return strings.EqualFold(filepath.Ext(path), ".str") }

func isSource(path string) bool {
	return IsDictionary(path) || strings.EqualFold(filepath.Ext(path), ".rl")
}

// Files lists the rule files and dictionaries under a folder, leaving out hidden ones.
// Given a file, it lists that file.
func Files(path string) ([]string, error) {
	if !isFolder(path) {
		return []string{path}, nil
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && isSource(name):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && files == nil {
		err = errors.New("this folder has no rule file (.rl) and no dictionary (.dic)")
	}
	return files, err
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Format lays out a rule file or a dictionary.
func Format(path, text string) (string, diag.List) {
	if IsDictionary(path) {
		return dict.Format(path, text)
	}
	return syntax.Format(path, text)
}

// Syntax reports the errors that a rule file, a dictionary or a file of structures shows by itself.
func Syntax(path, text string) (errs diag.List) {
	switch {
	case IsDictionary(path):
		_, errs = dict.Parse(path, text)
	case isStructures(path):
		for _, err := range mate.Read(strings.NewReader(text), path) {
			errs.Add(diag.Pos{File: path}, err)
		}
	default:
		_, errs = syntax.Parse(path, text)
	}
	return errs
}

// Overlay holds texts, by path, that stand in for files on disk: those that are not saved yet. It may be nil.
type Overlay map[string]string

// Read returns a file's text.
func (o Overlay) Read(path string) (string, error) {
	for name, text := range o {
		if absolute(name) == absolute(path) {
			return text, nil
		}
	}
	return textfile.Read(path)
}

func (o Overlay) syntax(path string) (found diag.List) {
	text, err := o.Read(path)
	found.Add(diag.Pos{File: path}, err)
	return append(found, Syntax(path, text)...)
}

// Show writes each diagnostic with its line and a caret.
func (o Overlay) Show(found diag.List) string {
	return found.Show(func(path string) string {
		text, _ := o.Read(path) // a file that cannot be read has no line to show
		return textfile.Normal(text)
	})
}
