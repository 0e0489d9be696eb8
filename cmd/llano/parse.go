package main

import (
	"errors"
	"io"
	"iter"
	"sync"

	"github.com/spf13/cobra"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/conllu"
	"example.org/llano/internal/pipeline"
	"example.org/llano/internal/prose"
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
		Example: "  echo 'Ana compra pan y vende leche.' | llano parse\n  llano parse --lang en story.txt -o story.conllu",
		RunE: func(cmd *cobra.Command, paths []string) error {
			open := analyser.once(cmd)
			if _, err := open(); err != nil {
				return err
			}
			defer in.showProgress(cmd, paths, out)()
			return out.write(cmd, paths, func(w io.Writer) error {
				return writeParses(w, pipeline.Parse(cmd.Context(), jobs, open, in.blocks(cmd, paths, lines)))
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

// blocks yields the prose of plain text files as one stream.
func (in *inputs) blocks(cmd *cobra.Command, paths []string, lines bool) iter.Seq2[prose.Block, error] {
	return func(yield func(prose.Block, error) bool) {
		err := in.eachText(cmd, paths, func(_ string, text io.Reader) error {
			for block, err := range textBlocks(text, lines) {
				if err != nil {
					return err
				}
				if !yield(block, nil) {
					return io.EOF
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, io.EOF) {
			yield(prose.Block{}, err)
		}
	}
}

func writeParses(w io.Writer, passages iter.Seq2[*pipeline.Passage, error]) error {
	var text []byte
	for passage, err := range passages {
		for i := 0; err == nil && i < len(passage.Sentences); i++ {
			if text, err = (conllu.Writer{}).Append(text[:0], passage.Sentences[i].Input); err == nil {
				_, err = w.Write(text)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
