package lint

import (
	"example.org/llano/dsl/folder"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// Overlay holds texts, by path, that stand in for files on disk: those that are not saved yet. It may be nil.
type Overlay map[string]string

// Read returns a file's text.
func (o Overlay) Read(path string) (string, error) {
	for name, text := range o {
		if folder.Absolute(name) == folder.Absolute(path) {
			return text, nil
		}
	}
	return folder.ReadFile(path)
}

// Show writes each diagnostic with its line and a caret.
func (o Overlay) Show(found diag.List) string {
	return found.Show(func(path string) string {
		text, _ := o.Read(path) // a file that cannot be read has no line to show
		return textfile.Normal(text)
	})
}
