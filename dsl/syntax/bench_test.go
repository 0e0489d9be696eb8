package syntax

import (
	"io/fs"
	"testing"

	"example.org/llano/grammars"
)

func BenchmarkParseTheBuiltInRules(b *testing.B) {
	var texts []string
	err := fs.WalkDir(grammars.Files, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !IsFile(path) {
			return err
		}
		text, err := grammars.Files.ReadFile(path)
		texts = append(texts, string(text))
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		for _, text := range texts {
			mustParse(b, text)
		}
	}
}
