package dsl

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
)

// Files lists the rule files and dictionaries under a folder, leaving out hidden ones.
// Given a file, it lists that file.
func Files(path string) ([]string, error) {
	if !isFolder(path) {
		return []string{path}, nil
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && !entry.IsDir() && (syntax.IsFile(name) || dict.IsFile(name)) {
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && files == nil {
		err = errors.New("this folder has no rule file (.rl) and no dictionary (.dic)")
	}
	return files, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
