package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.org/llano/internal/readability"
)

// textMeasures is one text in the JSON of the readability command.
type textMeasures struct {
	File      string             `json:"file"`
	Sentences int                `json:"sentences"`
	Words     int                `json:"words"`
	Measures  map[string]float64 `json:"measures"`

	ordered []readability.Measure
}

func newReadability() *cobra.Command {
	var in inputs
	var asJSON, lines bool
	cmd := &cobra.Command{
		Use:     "readability FILE [FILE]",
		Short:   "Measure how hard a Spanish text is, or compare two",
		Example: "  llano readability noticia.txt\n  llano simplify noticia.txt | llano readability noticia.txt -",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, paths []string) error {
			paths = orStdin(paths)
			if len(paths) == 2 && paths[0] == "-" && paths[1] == "-" {
				return usagef("only one of the texts can come from standard input")
			}
			texts := make([]textMeasures, len(paths))
			for i, path := range paths {
				var err error
				texts[i], err = measureText(cmd, in, path, lines)
				if err != nil {
					return err
				}
			}
			if !asJSON {
				return printMeasures(cmd.OutOrStdout(), texts)
			}
			return printIndented(cmd.OutOrStdout(), struct {
				Texts       []textMeasures     `json:"texts"`
				Differences map[string]float64 `json:"relative_difference,omitempty"`
			}{texts, relativeDifferences(texts)})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVar(&lines, "lines", false, "the texts have one sentence on each line")
	in.addFlags(cmd)
	return cmd
}

func measureText(cmd *cobra.Command, in inputs, path string, lines bool) (textMeasures, error) {
	counts, err := readability.Count(cmd.Context(), in.blocks(cmd, []string{path}, lines))
	if err != nil {
		return textMeasures{}, err
	}
	if counts.Sentences == 0 {
		return textMeasures{}, fmt.Errorf("%s: the text has no words to measure", inputName(path))
	}
	return textMeasures{inputName(path), counts.Sentences, counts.Words, counts.Values(), counts.Measures()}, nil
}

// relativeDifferences leaves out a measure that is zero in the first text.
func relativeDifferences(texts []textMeasures) map[string]float64 {
	differences := map[string]float64{}
	for _, second := range texts[1:] {
		for name, reference := range texts[0].Measures {
			if difference, ok := readability.RelativeDifference(reference, second.Measures[name]); ok {
				differences[name] = difference
			}
		}
	}
	return differences
}

func printMeasures(out io.Writer, texts []textMeasures) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(name string, cell func(textMeasures) string, difference, meaning string) {
		cells := []string{name}
		for _, t := range texts {
			cells = append(cells, cell(t))
		}
		if len(texts) > 1 {
			cells = append(cells, difference)
		}
		fmt.Fprintln(w, strings.Join(append(cells, meaning), "\t"))
	}
	row("", func(t textMeasures) string { return t.File }, "change", "")
	row("sentences", func(t textMeasures) string { return fmt.Sprint(t.Sentences) }, "", "")
	row("words", func(t textMeasures) string { return fmt.Sprint(t.Words) }, "", "")
	differences := relativeDifferences(texts)
	for _, m := range texts[0].ordered {
		difference, defined := differences[m.Name]
		row(m.Name, func(t textMeasures) string { return fmt.Sprintf("%.2f", t.Measures[m.Name]) },
			textIf(defined, fmt.Sprintf("%+.1f%%", difference)), m.Meaning)
	}
	return w.Flush()
}
