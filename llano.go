// Package llano simplifies Spanish text: it splits long sentences, and replaces hard words with plain ones.
// The models are built in, so it needs no file and no network. The llano command and its HTTP API call this package.
package llano

import (
	"cmp"
	"sync"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine"
	"example.org/llano/engine/function"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/simplify/termlist"
	"example.org/llano/lexicon"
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
	// Terms is an organisation's own list, which wins over what is built in. ParseTerms reads one.
	Terms []Term
	// Define writes a definition after the sentence in which a term or a hard word is first used.
	Define bool
	// Jobs is how many cores one call uses. Zero means all.
	Jobs int
	// Method names the way to choose synonyms, and Model is the file of an analyser. Both default to the grammar's.
	Method, Model string
	// Functions are further functions that the grammar's rules may call, by name.
	Functions map[string]engine.Function
}

// Term is a row of an organisation's list: its Text, and perhaps a Replacement and a Definition. With no replacement, it is kept.
type Term = lexicon.Term

// ParseTerms reads a list as a spreadsheet saves it: CSV with commas or semicolons, or TSV, whose header names the columns
// término, cambio and definición, or term, replacement and definition. Its error gives the name and line of each row that cannot be used.
func ParseTerms(name, text string) ([]Term, error) { return termlist.Parse(name, text) }

// Simplifier holds a compiled grammar. Make one and share it: it is safe for concurrent use.
type Simplifier simplify.Simplifier

func (s *Simplifier) core() *simplify.Simplifier { return (*simplify.Simplifier)(s) }

// New loads a grammar. Its error lists every fault in the grammar's files, each with its place.
func New(options Options) (*Simplifier, error) {
	grammar, err := loadGrammar(options)
	if err != nil {
		return nil, err
	}
	core, err := simplify.New(grammar, simplify.Options{
		Skip:    options.Skip,
		Profile: options.Profile,
		Keep:    options.Keep,
		Terms:   options.Terms,
		Define:  options.Define,
		Jobs:    options.Jobs,
		Method:  options.Method,
		Model:   options.Model,
	})
	return (*Simplifier)(core), err
}

// defaultGrammar is compiled once, since it is built in and cannot change.
var defaultGrammar = sync.OnceValues(func() (*pipeline.Pipeline, error) { return pipeline.Load(folder.DefaultGrammar) })

func loadGrammar(options Options) (*pipeline.Pipeline, error) {
	if options.Grammar == "" && len(options.Functions) == 0 {
		return defaultGrammar()
	}
	loader := pipeline.Loader{Functions: map[string]function.Function{}}
	for name, f := range options.Functions {
		if err := function.Add(loader.Functions, name, function.Function(f)); err != nil {
			return nil, err
		}
	}
	grammar, faults := loader.Load(cmp.Or(options.Grammar, folder.DefaultGrammar))
	return grammar, faults.Err()
}

// Warning returns what the profile warns of, such as that it changes meanings, or "". Show it to whoever gets the results.
func (s *Simplifier) Warning() string { return s.core().ProfileWarning() }
