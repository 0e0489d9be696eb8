package folder

import (
	"os"
	"path/filepath"
	"slices"

	"example.org/llano/dsl/dict"
)

// Exists reports whether a folder is a grammar folder.
func Exists(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ConfigName))
	return err == nil
}

// Above returns the nearest grammar folder that holds a file, or "".
func Above(path string) string {
	for dir := filepath.Dir(path); ; dir = filepath.Join(dir, "..") {
		if Exists(dir) {
			return dir
		}
		if full := Absolute(dir); full == filepath.Dir(full) {
			return ""
		}
	}
}

// Owner returns the grammar folder that holds a file or, for a rule file that several languages
// share, the first folder beside its own that uses it. It is "" for a lone file.
func (loader *Loader) Owner(path string) string {
	if dir := Above(path); dir != "" || dict.IsFile(path) {
		return dir
	}
	parent := filepath.Join(filepath.Dir(path), "..")
	siblings, _ := os.ReadDir(parent) // if it cannot be listed, the file stands alone
	for _, sibling := range siblings {
		dir := filepath.Join(parent, sibling.Name())
		if !Exists(dir) {
			continue
		}
		f, _ := loader.Load(dir) // a folder with faults still owns its files
		if slices.ContainsFunc(f.Files, func(file string) bool { return Absolute(file) == Absolute(path) }) {
			return dir
		}
	}
	return ""
}

// Absolute returns the form in which paths are compared.
func Absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
