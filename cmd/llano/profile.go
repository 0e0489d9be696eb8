package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/base/diag"
)

func newProfile() *cobra.Command {
	var c corpusFlags
	cmd := &cobra.Command{
		Use:   "profile [DIR] CORPUS",
		Short: "List each rule's matches and time on a corpus",
		Long: `List each rule of a grammar folder (default: the working folder), the slowest first: the words at
which it was tried, its matches, how many were applied, how many changes it took back, and the time
of its searches. The corpus is text or CoNLL-U.`,
		Example: "  llano profile mi-gramatica noticias.txt",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) == 1 && !isGrammar(args[0]) {
				args = append([]string{"."}, args...)
			}
			args = append(args, "-")
			simplifier, err := c.open(cmd, args[0])
			if err != nil {
				return err
			}
			profile, err := watch.Measure(simplifier, c.read(cmd, simplifier, args[1]))
			if err != nil {
				return err
			}
			return c.print(cmd, args[1:2], profile, func(w io.Writer) error { return printProfile(w, profile) })
		},
	}
	c.addFlags(cmd, "print the profile as JSON")
	return cmd
}

func printProfile(w io.Writer, p watch.Profile) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "ms\tshare\ttries\tmatches\tapplied\tvetoes\t  rule")
	for _, r := range p.Rules {
		fmt.Fprintf(table, "%.1f\t%.1f%%\t%d\t%d\t%d\t%d\t  %s\n", r.Time.Seconds()*1000, 100*float64(r.Time)/float64(max(p.Time, 1)),
			r.Tries, r.Matches, r.Applied, r.Vetoes, diag.Printable(r.Rule+" ("+r.Source+")"))
	}
	fmt.Fprintf(table, "sentences: %d, words: %d, in all stages: %.1f ms\n", p.Sentences, p.Words, p.Time.Seconds()*1000)
	return table.Flush()
}
