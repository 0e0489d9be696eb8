package main

import (
	"github.com/spf13/cobra"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/synonym"
)

// chooserFlags are the flags of the commands that choose synonyms.
type chooserFlags struct {
	method       string
	options      synonym.Options
	dictionaries []string
	noPairs      bool
}

type explainer func(sentence, word string) (synonym.Report, error)

func (f *chooserFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.method, "method", "default", "default, lexsis, frequency or random")
	flags.StringVar(&f.options.Thesaurus, "thesaurus", "", "use this MyThes `FILE` in place of the built-in thesaurus and wordnet")
	flags.StringVar(&f.options.Vectors, "vectors", "", "use this `FILE`, made by train vectors")
	flags.StringArrayVarP(&f.dictionaries, "dictionary", "d", nil, "use the dictionaries of this .dic `FILE` in place of the built-in ones of their names; may be repeated")
	flags.BoolVar(&f.noPairs, "no-pairs", false, "switch off the dictionary of safe pairs")
}

func (f *chooserFlags) open() (_ explainer, err error) {
	if f.options.Method, err = synonym.ParseMethod(f.method); err != nil {
		return nil, usagef("%v", err)
	}
	if f.options.Dictionaries, err = synonym.Dictionaries(f.dictionaries...); err != nil {
		return nil, err
	}
	if f.noPairs {
		f.options.Dictionaries = synonym.WithoutPairs(f.options.Dictionaries)
	}
	chooser, err := synonym.Open(f.options)
	if err != nil {
		return nil, err
	}
	analyser, err := analysis.Embedded("es")
	if err != nil {
		return nil, err
	}
	return func(sentence, word string) (synonym.Report, error) { return chooser.Explain(analyser, sentence, word) }, nil
}
