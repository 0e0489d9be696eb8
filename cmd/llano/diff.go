package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/simplify"
)

type differ struct {
	corpusFlags
	limit uint
	gold  string
}

func newDiff() *cobra.Command {
	var d differ
	cmd := &cobra.Command{
		Use:   "diff OLD NEW CORPUS…",
		Short: "Show what two grammars do differently to a corpus",
		Long: `Show the sentences of a corpus that two grammars (es, en or folders) give another text, tree or flag,
under the first rule that does something else. The corpus is files or folders of text or CoNLL-U. Text is
parsed once, by NEW's analyser.`,
		Example: "  llano diff es mi-gramatica noticias.txt",
		Args:    cobra.MinimumNArgs(2),
		RunE:    d.run,
	}
	d.addFlags(cmd, "print the difference as JSON")
	cmd.Flags().UintVar(&d.limit, "limit", 0, "show at most `N` sentences for each rule (default: all)")
	addGold(cmd, &d.gold)
	return cmd
}

func (d *differ) run(cmd *cobra.Command, args []string) (err error) {
	var grammars [2]*simplify.Simplifier
	for i := range grammars {
		grammars[i], err = d.open(cmd, args[i])
		if err != nil {
			return err
		}
		grammars[i] = grammars[i].WithSuggestions()
	}
	ledger, err := verdicts.Load(grammars[0].Pipeline(), grammars[1].Pipeline())
	if err != nil {
		return err
	}
	holdCorpus()
	paths := args[2:]
	if len(paths) == 0 && d.gold != "" {
		paths = []string{d.gold}
	}
	corpus, err := watch.Sentences(d.read(cmd, grammars[1], paths...))
	if err != nil {
		return err
	}
	if slices.Equal(paths, []string{d.gold}) {
		watch.HideEnhanced(corpus)
	}
	var results [2][]*simplify.Sentence
	for i, grammar := range grammars {
		results[i], err = watch.Simplify(cmd.Context(), grammar, d.in.jobs, corpus, nil)
		if err != nil {
			return err
		}
	}
	difference := watch.Compare(grammars[1].Pipeline(), results[0], results[1])
	difference.Judge(ledger, watch.CasesOf(results[0]), watch.CasesOf(results[1]))
	if d.gold != "" {
		gold, err := watch.ReadGold(d.gold)
		if err != nil {
			return err
		}
		if err := difference.Score(gold, grammars[1].Pipeline(), results[0], results[1]); err != nil {
			return err
		}
	}
	return d.print(cmd, paths, difference.Limited(int(d.limit)), func(w io.Writer) error {
		_, err := io.WriteString(w, difference.Show(int(d.limit)))
		return err
	})
}
