package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/lint"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

type grepCommand struct {
	*cobra.Command
	in           structures
	to           formatFlag
	grammar      string
	model        string
	dictionaries []string
	search       search.Query
	count        bool

	total  int
	counts map[string]int
}

func newGrep() *cobra.Command {
	g := &grepCommand{to: formatFlag{known: []document.Format{document.Text, document.CoNLLU, treeFormat}}, counts: map[string]int{}}
	g.Command = &cobra.Command{
		Use:   "grep PATTERN [FILE…]",
		Short: "Find a leftside in CoNLL-U or text",
		Long: `Find a leftside in CoNLL-U or text, and print one line for each match, with its words marked.
The pattern may use the named patterns and dictionaries of the grammar.`,
		Example: `  llano grep '?N { upos = NOUN  acl-> ?V }' corpus.conllu
  llano grep '?V { upos = VERB }' --where 'not ?V nsubj-> ?S' --by '?V.lemma' noticia.txt`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return g.run(args[0], args[1:]) },
	}
	g.in.addFlags(g.Command, "by its extension, else by its first lines")
	g.to.addTo(g.Command, "to", "show each match as text, or each sentence that has one in another `FORMAT`: %s")
	flags := g.Flags()
	flags.StringArrayVar(&g.search.Where, "where", nil, "keep the matches that meet `CONDITIONS`; may be repeated")
	flags.StringArrayVar(&g.search.By, "by", nil, "count the matches by a `VALUE`, such as ?X.lemma; may be repeated")
	flags.BoolVarP(&g.count, "count", "c", false, "print only the number of matches")
	flags.StringVar(&g.grammar, "grammar", "es", "take the analyser, patterns and dictionaries of es, en or a grammar `FOLDER`")
	flags.StringVar(&g.model, "model", "", "analyse text with the model in `FILE` (default: the grammar's)")
	flags.StringArrayVarP(&g.dictionaries, "dictionary", "d", nil, "also load the dictionaries in `FILE`; may be repeated")
	return g.Command
}

func (g *grepCommand) run(pattern string, paths []string) error {
	grammar, err := loadFolder(g.Command, g.grammar)
	if err != nil {
		return err
	}
	own, faults := new(pipeline.Loader).LoadFiles("", nil, g.dictionaries)
	if err := showFaults(g.Command, nil, faults); err != nil {
		return err
	}
	grammar.Env.Dictionaries.Merge(own.Env.Dictionaries)
	g.search.Pattern = pattern
	query, faults := g.search.Compile(grammar)
	if err := showFaults(g.Command, lint.Overlay(g.search.Sources()), faults); err != nil {
		return err
	}
	reader, err := simplify.New(grammar, simplify.Options{AnalyseOnly: true, Model: g.model, Jobs: g.in.jobs})
	if err != nil {
		return err
	}
	return output{}.write(g.Command, paths, func(w io.Writer) error {
		err := g.in.eachDocument(g.Command, paths, func(name string, text io.Reader) error { return g.file(w, reader, query, name, text) })
		if err == nil {
			g.printCounts(w)
		}
		if err == nil && g.total == 0 {
			body, _ := g.search.Body() // the search has been compiled
			fmt.Fprint(g.ErrOrStderr(), lint.Overlay(g.search.Sources()).Show(lint.Query(grammar.Folder, body)))
		}
		return err
	})
}

func (g *grepCommand) file(w io.Writer, reader *simplify.Simplifier, query *matcher.Query, name string, text io.Reader) error {
	finder := query.NewFinder()
	for passage, err := range g.in.passages(g.Command, reader, name, text) {
		for i := 0; err == nil && i < len(passage.Sentences); i++ {
			input := passage.Sentences[i].Input
			hits, tooLong := finder.Find(input)
			if tooLong != nil {
				g.in.warn(g.Command, fmt.Sprintf("%s: warning: %v", conllu.Place(name, input), tooLong))
			}
			for _, hit := range hits {
				g.total++
				g.counts[strings.Join(hit.By, "\t")]++
			}
			if len(hits) > 0 && !g.count && g.search.By == nil {
				err = g.print(w, reader.Pipeline().Writer(), name, input, hits)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *grepCommand) print(w io.Writer, writer conllu.Writer, name string, input *graph.Graph, hits []matcher.Hit) (err error) {
	if g.to.Format == document.CoNLLU {
		text, err := writer.Append(nil, input)
		if err == nil {
			_, err = w.Write(text)
		}
		return err
	}
	mark := func(word string) string { return "[" + word + "]" }
	if inColour(g.OutOrStdout()) {
		mark = style(g.OutOrStdout(), boldRed)
	}
	for _, hit := range hits {
		_, err = fmt.Fprintf(w, "%s: %s\n", diag.Printable(conllu.Place(name, input)), marked(input, hit.Nodes, mark))
	}
	if g.to.Format == treeFormat {
		_, err = fmt.Fprintln(w, draw.Picture{Graph: input, Hidden: writer.Hidden}.Tree(mark))
	}
	return err
}

// marked returns an input's text on one line, with the tokens of some words marked.
func marked(input *graph.Graph, words []int, mark func(string) string) string {
	var line strings.Builder
	done := 0
	for _, i := range slices.Sorted(slices.Values(words)) {
		if span := input.Spans[i]; span.Start >= done {
			line.WriteString(diag.Printable(unwrap(input.Text[done:span.Start])) + mark(diag.Printable(input.Text[span.Start:span.End])))
			done = span.End
		}
	}
	return line.String() + diag.Printable(unwrap(input.Text[done:]))
}

func (g *grepCommand) printCounts(w io.Writer) {
	if g.search.By == nil {
		if g.count {
			fmt.Fprintln(w, g.total)
		}
		return
	}
	for _, key := range slices.SortedFunc(maps.Keys(g.counts), func(a, b string) int { return cmp.Or(g.counts[b]-g.counts[a], cmp.Compare(a, b)) }) {
		values := strings.Split(key, "\t")
		for i, value := range values {
			values[i] = cmp.Or(diag.Printable(value), "_")
		}
		fmt.Fprintf(w, "%d\t%s\n", g.counts[key], strings.Join(values, "\t"))
	}
}
