package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/morphology"
)

func newTrainMorphology() *cobra.Command {
	var output string
	var treebanks []string
	cmd := &cobra.Command{
		Use:   "morphology [LIST…] [--treebank FILE] -o FILE",
		Short: "Learn paradigms from lists of form, lemma and EAGLES tag, or from a treebank",
		Example: "  llano train morphology nouns.txt.gz adjectives.txt.gz verbs.tsv.gz -o morphology.model\n" +
			"  llano train morphology --treebank ca-train.conllu -o morphology.model",
		RunE: func(cmd *cobra.Command, lists []string) error {
			if output == "" {
				return usagef("name the model's file with -o")
			}
			if len(lists)+len(treebanks) == 0 {
				return usagef("name a list or a --treebank")
			}
			var trainer morphology.Trainer
			for _, path := range lists {
				if err := textfile.Use(path, func(list io.Reader) error { return trainer.Add(path, list) }); err != nil {
					return err
				}
			}
			for _, path := range treebanks {
				if err := textfile.Use(path, func(treebank io.Reader) error { return addTreebank(&trainer, path, treebank) }); err != nil {
					return err
				}
			}
			if trainer.Lemmas() == 0 {
				return errors.New("the lists hold no noun, adjective or verb with an EAGLES tag or UD features")
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "%d lemmas\n", trainer.Lemmas())
			return writeModel(cmd, output, append(lists, treebanks...), trainer.Model())
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the model to `FILE`")
	cmd.Flags().StringArrayVar(&treebanks, "treebank", nil, "also learn the forms in a CoNLL-U `FILE`; may be repeated")
	return cmd
}

func addTreebank(trainer *morphology.Trainer, name string, treebank io.Reader) error {
	for sentence, err := range conllu.Read(treebank, name) {
		if err != nil {
			return err
		}
		for i := range sentence.Nodes {
			trainer.AddWord(sentence.Nodes[i].Get)
		}
	}
	return nil
}
