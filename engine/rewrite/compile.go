package rewrite

import (
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/function"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/transducer"
	"example.org/llano/internal/base/diag"
)

// EnvOf returns what the rules of a folder may refer to: its dictionaries, its links and its morphology.
func EnvOf(f *folder.Folder) matcher.Env {
	links := map[string]bool{}
	for _, label := range f.Links() {
		links[label] = true
	}
	morphology := func() (function.Morphology, bool) {
		model := f.Morphology()
		return model, model != nil
	}
	return matcher.Env{Dictionaries: f.Dictionaries, Links: links, Functions: function.Morphological(morphology), Place: f.Places().Of}
}

// Compile makes a stage's grammar of a file and its imports. The errors are the resolver's, and a
// grammar that has any is not compiled.
func Compile(files []*syntax.File, env matcher.Env) (*transducer.Grammar, diag.List) {
	declarations := env.Declarations()
	declarations.IsChecked = folder.IsBuiltinPath // a test of package pipeline checks them
	resolved, errs := resolve.Files(files, declarations)
	return transducer.Compile(resolved, env), errs
}
