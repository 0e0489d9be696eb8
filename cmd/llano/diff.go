package main

import (
	"io"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/simplify"
)

type differ struct {
	corpusFlags
	limit uint
}

func newDiff() *cobra.Command {
	var d differ
	cmd := &cobra.Command{
		Use:   "diff OLD NEW CORPUS",
		Short: "Show what two grammars do differently to a corpus",
		Long: `Show the sentences of a corpus that two grammars (es, en or folders) simplify or flag differently,
under the first rule that does something else. The corpus is text or CoNLL-U. Text is parsed once,
by NEW's analyser.`,
		Example: "  llano diff es mi-gramatica noticias.txt",
		Args:    cobra.RangeArgs(2, 3),
		RunE:    d.run,
	}
	d.addFlags(cmd, "print the difference as JSON")
	cmd.Flags().UintVar(&d.limit, "limit", 0, "show at most `N` sentences for each rule (default: all)")
	return cmd
}

func (d *differ) run(cmd *cobra.Command, args []string) (err error) {
	var grammars [2]*simplify.Simplifier
	for i := range grammars {
		grammars[i], err = d.open(cmd, args[i])
		if err != nil {
			return err
		}
	}
	path := orStdin(args[2:])[0]
	corpus, err := watch.Sentences(d.read(cmd, grammars[1], path))
	if err != nil {
		return err
	}
	var results [2][]*simplify.Sentence
	for i, grammar := range grammars {
		results[i], err = watch.Simplify(cmd.Context(), grammar, d.in.jobs, corpus, nil)
		if err != nil {
			return err
		}
	}
	difference := watch.Compare(grammars[1].Pipeline(), results[0], results[1])
	return d.print(cmd, path, difference.Limited(int(d.limit)), func(w io.Writer) error {
		_, err := io.WriteString(w, difference.Show(int(d.limit)))
		return err
	})
}
