package textfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Under lists the wanted files under a folder, at any depth and in order of name. It leaves out
// hidden files and folders, and the lock files that Word keeps beside an open document.
func Under(folder string, wanted func(name string) bool) ([]string, error) {
	var files []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && (strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$"))
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && !entry.IsDir() && wanted(name) {
			files = append(files, filepath.Join(folder, name))
		}
		return nil
	})
	return files, err
}
