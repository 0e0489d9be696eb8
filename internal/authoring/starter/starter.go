// Package starter makes new grammar folders.
package starter

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/simplify/pipeline"
)

const goldensFolder = "goldens"

//go:embed files extends extends-es
var templates embed.FS

// Folder holds the text of each file of a new grammar, by its path with slashes.
type Folder map[string]string

// Small returns a small commented grammar with its goldens.
func Small() (Folder, error) {
	f := Folder{}
	return f, f.add(templates, "files", ".")
}

// add copies a tree of files.
func (f Folder) add(files fs.FS, from, to string) error {
	return fs.WalkDir(files, from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		f[path.Join(to, strings.TrimPrefix(name, from+"/"))] = string(data)
		return err
	})
}

// Copy returns a built-in grammar with all that it uses, laid out as one folder.
func Copy(language string) (Folder, error) {
	p, err := pipeline.Load(folder.BuiltinPrefix + language)
	if err != nil {
		return nil, err
	}
	// places gives the new path of each file, and of the goldens' folder, by its path in llano's source.
	places := map[string]string{filepath.ToSlash(p.GoldensDir()): goldensFolder}
	for _, source := range p.Files {
		source = filepath.ToSlash(source)
		places[source] = strings.TrimPrefix(strings.TrimPrefix(source, filepath.ToSlash(p.Dir)+"/"), folder.BuiltinPrefix+"/")
		places[source] = strings.TrimPrefix(places[source], "grammars/")
	}
	f := Folder{}
	for _, source := range p.Files {
		text, err := p.Read(source)
		if err != nil {
			return nil, err
		}
		source = filepath.ToSlash(source)
		f[places[source]] = repoint(text, source, places)
	}
	if text, err := p.Read(verdicts.Path(p)); err == nil { // a grammar need not have any
		f[verdicts.FileName] = text
	}
	return f, f.add(golden.Files(p.Folder), ".", goldensFolder)
}

var outwardPath = regexp.MustCompile(`"\.\./[^"\n]*"`)

// repoint makes the paths that lead out of a file's folder lead to the copies.
func repoint(text, source string, places map[string]string) string {
	return outwardPath.ReplaceAllStringFunc(text, func(quoted string) string {
		target, ok := places[path.Join(path.Dir(source), strings.Trim(quoted, `"`))]
		relative, err := filepath.Rel(path.Dir(places[source]), target)
		if !ok || err != nil {
			return quoted
		}
		return `"` + filepath.ToSlash(relative) + `"`
	})
}

// Write puts files into a folder that is new, or that has only hidden files such as .git. If that fails, it leaves none.
func (f Folder) Write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s is not empty, since it has %s; name a new folder", dir, entry.Name())
		}
	}
	for name, text := range f {
		file := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
			for name := range f {
				top, _, _ := strings.Cut(name, "/")
				_ = os.RemoveAll(filepath.Join(dir, top)) // the first error says what went wrong
			}
			return err
		}
	}
	return nil
}
