package main

import (
	"io"
	"iter"
	"sync"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/simplify"
)

// once returns a function that loads the analyser when it is first called.
func (a *analyserFlags) once(cmd *cobra.Command) func() (*analysis.Model, error) {
	return sync.OnceValues(func() (*analysis.Model, error) { return a.load(cmd) })
}

func newParse() *cobra.Command {
	var (
		in       inputs
		out      output
		analyser analyserFlags
		lines    bool
		jobs     int
	)
	cmd := &cobra.Command{
		Use:     "parse [FILE…]",
		Short:   "Analyse text into CoNLL-U",
		Long:    "Analyse text into CoNLL-U. Of a Markdown, HTML, DOCX, JSONL or CoNLL-U file, known by its extension, it takes the prose.",
		Example: "  echo 'Ana compra pan y vende leche.' | llano parse\n  llano parse --lang en story.txt -o story.conllu",
		RunE: func(cmd *cobra.Command, paths []string) error {
			open := analyser.once(cmd)
			if _, err := open(); err != nil {
				return err
			}
			out.protected = []string{analyser.model}
			defer in.showProgress(cmd, paths, out)()
			return out.write(cmd, paths, func(w io.Writer) error {
				return writeParses(w, simplify.Parse(cmd.Context(), jobs, open, in.blocks(cmd, paths, lines)))
			})
		},
	}
	in.addFlags(cmd)
	out.addFlags(cmd)
	analyser.add(cmd)
	cmd.Flags().BoolVar(&lines, "lines", false, "take each line as one sentence")
	addJobs(cmd, &jobs)
	return cmd
}

func writeParses(w io.Writer, passages iter.Seq2[*simplify.Passage, error]) error {
	var text []byte
	for sentence, err := range simplify.Sentences(passages) {
		if err != nil {
			return err
		}
		text, err = conllu.Writer{}.Append(text[:0], sentence.Input)
		if err != nil {
			return err
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return nil
}
