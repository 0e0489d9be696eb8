package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/llano/internal/morph"
	"example.org/llano/internal/textfile"
)

func newTrainMorphology() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:     "morphology LIST… -o FILE",
		Short:   "Learn paradigms from lists of form, lemma and EAGLES tag",
		Example: "  llano train morphology nouns.txt.gz adjectives.txt.gz verbs.tsv.gz -o morphology.model",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, lists []string) error {
			if output == "" {
				return usagef("name the model's file with -o")
			}
			var trainer morph.Trainer
			for _, path := range lists {
				if err := textfile.Use(path, func(list io.Reader) error { return trainer.Add(path, list) }); err != nil {
					return err
				}
			}
			if trainer.Lemmas() == 0 {
				return errors.New("the lists hold no noun, adjective or verb with an EAGLES tag")
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "%d lemmas\n", trainer.Lemmas())
			return textfile.WriteString(output, string(trainer.Model()))
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the model to `FILE`")
	return cmd
}
