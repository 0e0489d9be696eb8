package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/readability"
	"example.org/llano/internal/simplify"
)

// simplifyScores is the result of eval simplify.
type simplifyScores struct {
	Texts     int                `json:"texts"`
	Changed   int                `json:"changed"`
	System    readability.Scores `json:"system"`
	Unchanged readability.Scores `json:"unchanged"`
}

func newEvalSimplify() *cobra.Command {
	var in inputs
	var options simplify.Options
	var grammar, system string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "simplify [FILE]",
		Short: "Compute SARI on lines of a text and people's simple versions of it",
		Long: `Compute SARI on lines of a text and one or more simple versions of it, apart by tabs.
The score of the unchanged texts stands beside it, since doing nothing also earns points.`,
		Example: "  llano eval simplify irekialf.tsv --profile simplext\n  llano eval simplify irekialf.tsv --system other-output.txt",
		Args:    cobra.MaximumNArgs(1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if system == "-" && orStdin(args)[0] == "-" {
			return usagef("only one of the files can come from standard input")
		}
		rows, err := in.readGold(cmd, args, 2, "a text and its simple version, apart by a tab")
		if err != nil {
			return err
		}
		var outputs []string
		if system != "" {
			outputs, err = readOutputs(cmd, in, system, len(rows))
		} else {
			outputs, err = simplifyRows(cmd, grammar, options, rows)
		}
		if err != nil {
			return err
		}
		scores, err := scoreOutputs(rows, outputs)
		if err != nil {
			return err
		}
		if asJSON {
			return printIndented(cmd.OutOrStdout(), scores)
		}
		return scores.print(cmd.OutOrStdout())
	}
	in.addFlags(cmd)
	flags := cmd.Flags()
	addGrammar(cmd, &grammar)
	addOptions(cmd, &options)
	flags.StringVar(&system, "system", "", "score the lines of `FILE`, one for each text, in place of llano's output")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	for _, name := range []string{"grammar", "profile", "skip", "accept", "method", "model"} {
		cmd.MarkFlagsMutuallyExclusive("system", name)
	}
	return cmd
}

// readOutputs keeps blank lines, since a system may delete a whole text.
func readOutputs(cmd *cobra.Command, in inputs, path string, want int) ([]string, error) {
	text, err := in.readWhole(cmd, path)
	if err != nil {
		return nil, err
	}
	lines := slices.Collect(strings.Lines(text))
	for len(lines) > want && strings.TrimSpace(lines[len(lines)-1]) == "" {
		lines = lines[:len(lines)-1]
	}
	if len(lines) != want {
		return nil, fmt.Errorf("%s: want a line for each of the %d texts, not %d", inputName(path), want, len(lines))
	}
	return lines, nil
}

// simplifyRows takes each row's text as a document of its own.
func simplifyRows(cmd *cobra.Command, grammar string, options simplify.Options, rows []row) ([]string, error) {
	simplifier, err := openSimplifier(cmd, grammar, options)
	if err != nil {
		return nil, err
	}
	blocks := make([]prose.Block, len(rows))
	for i, r := range rows {
		blocks[i] = prose.Block{Text: r.columns[0], Kind: prose.Paragraph, StartsDocument: true}
	}
	var outputs []string
	for result, err := range simplifier.Blocks(cmd.Context(), parallel.Items(blocks)) {
		if err != nil {
			return nil, err
		}
		for _, sentence := range result.Sentences {
			for _, warning := range sentence.Warnings {
				fmt.Fprintf(cmd.ErrOrStderr(), "%s: warning: %s\n", rows[len(outputs)].place, warning)
			}
		}
		outputs = append(outputs, result.Text())
	}
	return outputs, nil
}

func scoreOutputs(rows []row, outputs []string) (simplifyScores, error) {
	var system, unchanged readability.SARI
	scores := simplifyScores{Texts: len(rows)}
	for i, r := range rows {
		original := r.columns[0]
		references := r.filled(1)
		if len(references) == 0 {
			return scores, fmt.Errorf("%s: the text has no simple version", r.place)
		}
		system.Add(original, outputs[i], references)
		unchanged.Add(original, original, references)
		if strings.TrimSpace(outputs[i]) != strings.TrimSpace(original) {
			scores.Changed++
		}
	}
	scores.System = system.Scores()
	scores.Unchanged = unchanged.Scores()
	return scores, nil
}

func (s simplifyScores) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	line := func(name string, s readability.Scores) {
		fmt.Fprintf(w, "%s\t%.2f\t%.2f\t%.2f\t%.2f\n", name, s.SARI, s.Add, s.Keep, s.Delete)
	}
	fmt.Fprintf(w, "%d of %d texts changed\n\tSARI\tadd\tkeep\tdelete\n", s.Changed, s.Texts)
	line("system", s.System)
	line("unchanged", s.Unchanged)
	return w.Flush()
}
