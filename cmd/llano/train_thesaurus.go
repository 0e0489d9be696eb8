package main

import (
	"io"

	"github.com/spf13/cobra"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/lexicon/thesaurus"
)

func newTrainThesaurus() *cobra.Command {
	var output, wordnet string
	cmd := &cobra.Command{
		Use:     "thesaurus MYTHES -o FILE",
		Short:   "Pack a MyThes thesaurus, and a wordnet's pairs of synonyms, for embedding",
		Example: "  llano train thesaurus th_es_ES_v2.dat --wordnet wordnet.txt.gz -o thesaurus.model",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if output == "" {
				return usagef("name the model's file with -o")
			}
			t, err := thesaurus.OpenMyThes(args[0])
			if err == nil && wordnet != "" {
				err = textfile.Use(wordnet, func(r io.Reader) (err error) {
					t, err = t.WithWordnet(wordnet, r)
					return err
				})
			}
			if err != nil {
				return err
			}
			return writeModel(cmd, output, append(args, wordnet), t.Model())
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the model to `FILE`")
	cmd.Flags().StringVar(&wordnet, "wordnet", "", "a `FILE` with a synset and its lemmas on each line")
	return cmd
}
