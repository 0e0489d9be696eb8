package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/score"
	"example.org/llano/internal/analysis/treebank"
)

// analyserFlags choose an analyser.
type analyserFlags struct{ lang, model string }

func (a *analyserFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.lang, "lang", "es", "the built-in analyser: es or en")
	cmd.Flags().StringVar(&a.model, "model", "", "a model `FILE` made by llano train analyser")
}

func (a *analyserFlags) load(cmd *cobra.Command) (*analysis.Model, error) {
	if a.model != "" {
		if cmd.Flags().Changed("lang") {
			return nil, usagef("give --lang or --model, not both")
		}
		return analysis.Open(a.model)
	}
	model, err := analysis.Embedded(a.lang)
	if err != nil {
		return nil, usagef("%v", err)
	}
	return model, nil
}

func newEvalParse() *cobra.Command {
	var analyser analyserFlags
	var system string
	var asJSON, confidence, text bool
	cmd := &cobra.Command{
		Use:   "parse GOLD",
		Short: "Score the analyser on a treebank's raw text, by the CoNLL 2018 measures",
		Example: `  llano eval parse es_ancora-test.conllu --confidence
  llano eval parse --text gold.conllu | other-parser > other.conllu
  llano eval parse gold.conllu --system other.conllu`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if system != "" && (confidence || text || analyser.model != "") {
				return usagef("--system cannot go with --confidence, --text or --model")
			}
			model, err := analyser.load(cmd)
			if err != nil {
				return err
			}
			gold, err := treebank.Read(args[0])
			if err != nil {
				return err
			}
			if text {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(treebank.Paragraphs(gold), "\n\n"))
				return err
			}
			report, err := scoreParse(model, gold, system)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), parseScores(report, confidence))
			return err
		},
	}
	analyser.add(cmd)
	cmd.Flags().StringVar(&system, "system", "", "score this CoNLL-U `FILE` instead, with ELAS if both have enhanced graphs")
	cmd.Flags().BoolVar(&text, "text", false, "print the raw text that is scored, and stop")
	cmd.Flags().BoolVar(&confidence, "confidence", false, "also show accuracy against coverage, and calibration")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print everything as JSON")
	return cmd
}

func scoreParse(model *analysis.Model, gold []treebank.Sentence, systemFile string) (score.Report, error) {
	if systemFile == "" {
		return score.Model(model, gold)
	}
	system, err := treebank.Read(systemFile)
	if err != nil {
		return score.Report{}, err
	}
	return score.Compare(gold, system)
}

func parseScores(report score.Report, confidence bool) string {
	b := new(strings.Builder)
	fmt.Fprintf(b, "%-10s %9s %7s %7s\n", "Measure", "Precision", "Recall", "F1")
	for _, m := range report.Measures {
		fmt.Fprintf(b, "%-10s %9.2f %7.2f %7.2f\n", m.Name, m.Precision, m.Recall, m.F1)
	}
	if !confidence {
		return b.String()
	}
	fmt.Fprintf(b, "\nRight among the most confident edges (and their lowest confidence)\n%-10s %6s", "Relation", "Edges")
	for _, coverage := range score.Coverages {
		fmt.Fprintf(b, " %10d%%", coverage)
	}
	for _, e := range report.Edges {
		fmt.Fprintf(b, "\n%-10s %6d", e.Relation, e.Count)
		for _, p := range e.Points {
			fmt.Fprintf(b, " %11s", fmt.Sprintf("%.1f (%d)", p.Accuracy, p.Threshold))
		}
	}
	fmt.Fprintf(b, "\n\n%-10s %6s %9s %6s\n", "Confidence", "Edges", "Promised", "Right")
	for _, band := range report.Calibration {
		fmt.Fprintf(b, "%-10s %6d %9.1f %6.1f\n", fmt.Sprintf("%d-%d", band.From, band.To), band.Count, band.Promised, band.Accuracy)
	}
	return b.String()
}
