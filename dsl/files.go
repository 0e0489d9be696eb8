package dsl

import (
	"errors"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/textfile"
)

// Files lists the rule files and dictionaries under a folder, leaving out hidden ones.
// Given a file, it lists that file.
func Files(path string) ([]string, error) {
	if !textfile.IsFolder(path) {
		return []string{path}, nil
	}
	files, err := textfile.Under(path, func(name string) bool { return syntax.IsFile(name) || dict.IsFile(name) })
	if err == nil && files == nil {
		err = errors.New("this folder has no rule file (.rl) and no dictionary (.dic)")
	}
	return files, err
}
