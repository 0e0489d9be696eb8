package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/pairs"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/lexicon"
)

// chooserFlags are the flags of the commands that choose synonyms.
type chooserFlags struct {
	method, grammar string
	options         lexicon.Options
	dictionaries    []string
	noPairs         bool
}

type explainer func(sentence, word string) (lexicon.Report, error)

func (f *chooserFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.method, "method", "default", "default, lexsis, frequency or random")
	flags.StringVar(&f.grammar, "grammar", folder.DefaultGrammar, "use the dictionaries and word data of this grammar `FOLDER`")
	flags.StringVar(&f.options.Thesaurus, "thesaurus", "", "use this MyThes `FILE` in place of the built-in thesaurus and wordnet")
	flags.StringVar(&f.options.Vectors, "vectors", "", "use this `FILE`, made by train vectors")
	flags.StringVar(&f.options.Ranker, "ranker", "", "use this `FILE`, made by train ranker")
	flags.StringArrayVarP(&f.dictionaries, "dictionary", "d", nil, "add the entries of this .dic `FILE`; may be repeated")
	flags.BoolVar(&f.noPairs, "no-pairs", false, "switch off the dictionary of safe pairs")
}

func (f *chooserFlags) open() (_ explainer, err error) {
	f.options.Method, err = lexicon.ParseMethod(f.method)
	if err != nil {
		return nil, usagef("%v", err)
	}
	grammar, err := pipeline.Load(f.grammar)
	if err != nil {
		return nil, err
	}
	own := grammar.SynonymOptions()
	if grammar.Config.Language != "es" && own.Morphology == "" {
		return nil, usagef("the grammar %s has no word data for synonyms", f.grammar)
	}
	f.options.Thesaurus = cmp.Or(f.options.Thesaurus, own.Thesaurus)
	f.options.Vectors = cmp.Or(f.options.Vectors, own.Vectors)
	f.options.Morphology = own.Morphology
	f.options.Dictionaries = own.Dictionaries
	f.options.Ranker = cmp.Or(f.options.Ranker, own.Ranker)
	added, faults := new(folder.Loader).LoadFiles("", nil, f.dictionaries)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	f.options.Dictionaries.Merge(added.Dictionaries)
	if f.noPairs {
		f.options.Dictionaries = pairs.Without(f.options.Dictionaries)
	}
	f.options.Analyser, err = grammar.Analyser("")
	if err != nil {
		return nil, err
	}
	words, err := lexicon.Open(f.options)
	if err != nil {
		return nil, err
	}
	return words.Explain, nil
}
