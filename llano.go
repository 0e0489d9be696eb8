// Package llano simplifies Spanish text: it splits long sentences, and replaces hard words with plain ones.
// The models are built in, so it needs no file and no network. The llano command and its HTTP API call this package.
package llano

import (
	"cmp"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine"
	"example.org/llano/engine/function"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// Options says how to simplify. The zero value makes every change of the Spanish grammar.
type Options struct {
	// Grammar is "es" (the default), "en" or the path of a grammar folder. A grammar folder named es or en
	// comes before the built-in grammar, which "builtin:es" always names.
	Grammar string
	// Skip lists the stages or kinds of change to leave out.
	Skip []string
	// Profile names one of the grammar's lists of kinds to leave out or only to suggest.
	Profile string
	// Keep lists terms that are never changed.
	Keep []string
	// Jobs is how many cores one call uses. Zero means all.
	Jobs int
	// Method names the way to choose synonyms, and Model is the file of an analyser. Both default to the grammar's.
	Method, Model string
	// Functions are further functions that the grammar's rules may call, by name.
	Functions map[string]engine.Function
}

// Simplifier holds a compiled grammar. Make one and share it: it is safe for concurrent use.
type Simplifier simplify.Simplifier

func (s *Simplifier) core() *simplify.Simplifier { return (*simplify.Simplifier)(s) }

// New loads a grammar. Its error lists every fault in the grammar's files, each with its place.
func New(options Options) (*Simplifier, error) {
	loader := pipeline.Loader{Functions: map[string]function.Function{}}
	for name, f := range options.Functions {
		if err := function.Add(loader.Functions, name, function.Function(f)); err != nil {
			return nil, err
		}
	}
	grammar, faults := loader.Load(cmp.Or(options.Grammar, folder.DefaultGrammar))
	if err := faults.Err(); err != nil {
		return nil, err
	}
	core, err := simplify.New(grammar, simplify.Options{
		Skip:    options.Skip,
		Profile: options.Profile,
		Keep:    options.Keep,
		Jobs:    options.Jobs,
		Method:  options.Method,
		Model:   options.Model,
	})
	return (*Simplifier)(core), err
}

// Warning returns what the profile warns of, such as that it changes meanings, or "". Show it to whoever gets the results.
func (s *Simplifier) Warning() string { return s.core().ProfileWarning() }
