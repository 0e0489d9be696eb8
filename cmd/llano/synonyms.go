package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.org/llano/lexicon"
)

const maxSubstitutes = 10

func newSynonyms() *cobra.Command {
	var choice chooserFlags
	var sentence, tsv string
	var in inputs
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "synonyms WORD --context SENTENCE",
		Short: "Show a word's senses, its candidates' scores and the verdict",
		Example: "  llano synonyms urbes --context 'Las grandes urbes crecen deprisa.'\n" +
			"  llano synonyms --tsv words.tsv --method lexsis",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if tsv != "" && (len(args) > 0 || sentence != "" || asJSON) {
				return usagef("--tsv takes no word, --context or --json")
			}
			if tsv == "" && (len(args) == 0 || sentence == "") {
				return usagef("give a word and its --context, or --tsv FILE")
			}
			explain, err := choice.open()
			if err != nil {
				return err
			}
			if tsv != "" {
				return appendSubstitutes(cmd, in, tsv, explain)
			}
			report, err := explain(sentence, args[0])
			if err != nil {
				return usagef("%v", err)
			}
			if asJSON {
				return printIndented(cmd.OutOrStdout(), report)
			}
			return printSynonyms(cmd.OutOrStdout(), report)
		},
	}
	choice.register(cmd)
	in.addFlags(cmd)
	cmd.Flags().StringVar(&sentence, "context", "", "the `SENTENCE` that holds the word")
	cmd.Flags().StringVar(&tsv, "tsv", "", "read lines of sentence, tab and word from `FILE`, and append ranked substitutes")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every signal of each candidate")
	return cmd
}

func appendSubstitutes(cmd *cobra.Command, in inputs, path string, explain explainer) error {
	rows, err := in.readRows(cmd, path, 2, "a sentence, a tab and a word")
	if err != nil {
		return err
	}
	for _, r := range rows {
		columns := append(r.columns[:2:2], substitutesFor(cmd, r, explain)...)
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(columns, "\t")); err != nil {
			return err
		}
	}
	return nil
}

// substitutesFor ranks the word of a row. One that its sentence lacks gets a warning and none.
func substitutesFor(cmd *cobra.Command, r row, explain explainer) []string {
	report, err := explain(r.columns[0], r.columns[1])
	if err != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: warning: %v\n", r.place, err)
	}
	var forms []string
	for _, c := range report.Candidates[:min(maxSubstitutes, len(report.Candidates))] {
		forms = append(forms, c.Form)
	}
	return forms
}

func printSynonyms(out io.Writer, r lexicon.Report) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s: %s, %s\n", r.Word, r.Lemma, r.UPOS)
	if r.Definition != "" {
		fmt.Fprintln(w, r.Definition)
	}
	for i, sense := range r.Senses {
		fmt.Fprintf(w, "\nsense %d, cosine %.3f%s\tsimplicity\tcosine\n", i+1, sense.Cosine, textIf(sense.Chosen, ", nearest"))
		for _, m := range sense.Members {
			fmt.Fprintf(w, "  %s\t%.2f\t%.3f\n", m.Lemma, m.Simplicity, m.Cosine)
		}
	}
	if len(r.Candidates) > 0 {
		fmt.Fprintf(w, "\ncandidates (%s)\tscore\n", r.Method)
	}
	for _, c := range r.Candidates[:min(maxSubstitutes, len(r.Candidates))] {
		fmt.Fprintf(w, "  %s\t%.2f%s\n", c.Form, c.Score, textIf(c.Safe, "  safe pair"))
	}
	if r.Substitute == nil {
		fmt.Fprintf(w, "\n%s stays: %s\n", r.Word, r.Reason)
	} else {
		fmt.Fprintf(w, "\n%s becomes %s: %s\n", r.Word, r.Substitute.Form, r.Reason)
	}
	return w.Flush()
}

func textIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
