package goldens_test

import (
	"io/fs"
	"path"
	"testing"

	"example.org/llano/dsl/folder"
	"example.org/llano/grammars"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/simplify/pipeline"
)

// TestGoldens does what `llano test` does for each built-in grammar, and then what `llano test --reparse` does.
// So a frozen input cannot keep a rule green that today's analyser and earlier stages make fail.
func TestGoldens(t *testing.T) {
	configs, err := fs.Glob(grammars.Files, "*/"+folder.ConfigName)
	if err != nil || len(configs) == 0 {
		t.Fatalf("no built-in grammars: %v", err)
	}
	for _, config := range append(configs, path.Join("es", pipeline.FactsFolder, folder.ConfigName)) {
		t.Run(path.Dir(config), func(t *testing.T) {
			t.Parallel()
			p, err := pipeline.Load(folder.BuiltinPrefix + path.Dir(config))
			if err != nil {
				t.Fatal(err)
			}
			suite, err := golden.Load(p, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, options := range []golden.Options{{}, {Reparse: true}} {
				report, err := suite.Run(options)
				if err != nil {
					t.Fatal(err)
				}
				if !report.OK {
					t.Errorf("with %+v:\n%s", options, report.Show(0))
				}
			}
		})
	}
}
