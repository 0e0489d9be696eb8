package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/llano/lexicon/tsar"
)

func newEvalSynonyms() *cobra.Command {
	var choice chooserFlags
	var in inputs
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "synonyms [FILE]",
		Short:   "Compute the TSAR-2022 measures on lines of sentence, word and people's substitutes",
		Example: "  llano eval synonyms alexsis.tsv --method lexsis",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			explain, err := choice.open()
			if err != nil {
				return err
			}
			rows, err := in.readGold(cmd, args, 3, "a sentence, a word and its substitutes, apart by tabs")
			if err != nil {
				return err
			}
			var scores tsar.Scores
			for _, r := range rows {
				scores.Add(r.columns[1], substitutesFor(cmd, r, explain), r.columns[2:])
			}
			text := fmt.Sprintf("%-13s %d\n", "words", scores.Words)
			byName := map[string]any{"words": scores.Words}
			for _, m := range scores.Measures() {
				text = text + fmt.Sprintf("%-13s %.3f\n", m.Name, m.Value)
				byName[m.Name] = m.Value
			}
			if asJSON {
				return printIndented(cmd.OutOrStdout(), byName)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), text)
			return err
		},
	}
	choice.register(cmd)
	in.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
