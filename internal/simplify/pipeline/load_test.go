package pipeline

import (
	"testing"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/rewrite"
)

// Loading trusts the patterns of built-in files, so they are checked here.
func TestBuiltInPatternsHaveNoErrors(t *testing.T) {
	for _, name := range []string{"es", "en", "es/" + FactsFolder} {
		source, faults := new(folder.Loader).Load(folder.Locate("", folder.BuiltinPrefix+name))
		for _, stage := range source.Stages {
			if !stage.IsBuiltin() {
				_, errs := resolve.Files(stage.Files, rewrite.EnvOf(source).Declarations())
				faults = append(faults, errs...)
			}
		}
		if err := faults.Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func BenchmarkLoadTheDefaultGrammar(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Load(folder.DefaultGrammar); err != nil {
			b.Fatal(err)
		}
	}
}
