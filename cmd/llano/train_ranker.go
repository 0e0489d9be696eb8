package main

import (
	"github.com/spf13/cobra"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/lexicon"
)

func newTrainRanker() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:     "ranker JUDGEMENTS -o FILE",
		Short:   "Learn how to rank synonyms from phrases with their good substitutes",
		Example: "  llano train ranker dictionaries/es/sources/judgements.tsv -o ranker.model",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if output == "" {
				return usagef("name the model's file with -o")
			}
			judgements, err := textfile.Read(args[0])
			if err != nil {
				return err
			}
			chooser, err := lexicon.Open(lexicon.Options{})
			if err != nil {
				return err
			}
			weights, err := chooser.TrainRanker(args[0], judgements)
			if err != nil {
				return err
			}
			return writeModel(cmd, output, args, weights.Model())
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the model to `FILE`")
	return cmd
}
