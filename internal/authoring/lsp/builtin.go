package lsp

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"example.org/llano/dictionaries"
	"example.org/llano/dsl/folder"
	"example.org/llano/grammars"
)

// onDisk returns a path that an editor can open. For a built-in file it is that of a read-only copy.
func onDisk(path string) string {
	if !folder.IsBuiltinPath(path) {
		return path
	}
	root, err := builtinCopy()
	if err != nil {
		return path // the editor says that it cannot open it
	}
	return filepath.Join(root, folder.SourcePath(path))
}

// builtinCopy returns a folder in the user's cache that has the built-in grammars, laid out so that their imports work.
var builtinCopy = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	texts := map[string][]byte{}
	digest := sha256.New()
	for _, tree := range []struct {
		name  string
		files fs.FS
	}{{"grammars", grammars.Files}, {"dictionaries", dictionaries.Files}} {
		err := fs.WalkDir(tree.files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(tree.files, name)
			texts[filepath.Join(tree.name, name)] = text
			digest.Write(text)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	root := filepath.Join(cache, "llano", fmt.Sprintf("builtin-%.8x", digest.Sum(nil)))
	return root, writeMissing(root, texts)
})

func writeMissing(root string, texts map[string][]byte) error {
	for name, text := range texts {
		path := filepath.Join(root, name)
		if info, err := os.Stat(path); err == nil && info.Size() == int64(len(text)) {
			continue
		}
		_ = os.Remove(path) // one that was cut short is read-only too
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, text, 0o444); err != nil {
			return err
		}
	}
	return nil
}
