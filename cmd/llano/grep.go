package main

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

type grepCommand struct {
	*cobra.Command
	in                   structures
	to                   formatFlag
	grammar              string
	options              simplify.Options
	dictionaries         []string
	search               search.Query
	example, newRule     string
	count, table, asJSON bool
}

// byFile is the value of --by that counts the matches of each file.
const byFile = "file"

func newGrep() *cobra.Command {
	g := &grepCommand{to: formatFlag{known: []document.Format{document.Text, document.CoNLLU, treeFormat}}}
	g.Command = &cobra.Command{
		Use:   "grep PATTERN [CORPUS…]",
		Short: "Find a leftside in CoNLL-U or text",
		Long: `Find a leftside in files or folders of CoNLL-U or text, and print one line for each match, with its address
and its words marked. The pattern may use the named patterns and dictionaries of the grammar. It is matched
against the parse or, with --before, against what a stage's rules see. --example takes the place of PATTERN.`,
		Example: `  llano grep '?N { upos = NOUN  acl-> ?V }' corpus.conllu
  llano grep '?V { upos = VERB }' --where 'not ?V nsubj-> ?S' --by '?V.lemma' noticia.txt
  llano grep --example 'Ana [compra] pan [y] [vende] leche.' leyes/`,
		RunE: func(_ *cobra.Command, args []string) error { return g.run(args) },
	}
	g.in.addFlags(g.Command, "by its extension, else by its first lines")
	g.to.addTo(g.Command, "to", "show each match as text, or each sentence that has one in another `FORMAT`: %s")
	addOptions(g.Command, &g.options)
	flags := g.Flags()
	flags.StringArrayVar(&g.search.Where, "where", nil, "keep the matches that meet `CONDITIONS`; may be repeated")
	flags.StringArrayVar(&g.search.By, "by", nil, "count the matches by a `VALUE`, such as ?X.lemma, or by file; may be repeated")
	flags.StringArrayVar(&g.search.Whether, "whether", nil, "count the matches by whether they meet `CONDITIONS`; may be repeated")
	flags.StringVar(&g.search.Before, "before", "", "search the trees as the grammar's `STAGE` gets them")
	flags.StringVar(&g.example, "example", "", "search for the pattern that joins the [marked] words of `SENTENCE`")
	flags.StringVar(&g.newRule, "new-rule", "", "with --example and --before: add the pattern to that stage as the rule `NAME`, with a golden")
	flags.BoolVarP(&g.count, "count", "c", false, "print only the number of matches")
	flags.BoolVar(&g.table, "table", false, "lay out the counts by two keys of --by and --whether as rows and columns")
	flags.BoolVar(&g.asJSON, "json", false, "print one line of JSON for each match or count")
	flags.StringVar(&g.grammar, "grammar", folder.DefaultGrammar, "take the analyser, patterns, dictionaries and stages of es, en or a grammar `FOLDER`")
	flags.StringArrayVarP(&g.dictionaries, "dictionary", "d", nil, "also load the dictionaries in `FILE`; may be repeated")
	g.MarkFlagsMutuallyExclusive("json", "to", "table")
	return g.Command
}

func (g *grepCommand) run(args []string) error {
	switch {
	case g.example == "" && len(args) == 0:
		return usagef("grep takes a pattern, or --example SENTENCE; the call is: %s", g.UseLine())
	case g.newRule != "" && (g.example == "" || g.search.Before == "" || len(args) > 0):
		return usagef("--new-rule goes with --example and --before STAGE, and takes no corpus")
	case g.table && len(g.search.By)+len(g.search.Whether) != 2:
		return usagef("--table takes two keys: give --by twice, --whether twice, or each once")
	}
	simplifier, err := g.open()
	if err != nil {
		return err
	}
	if g.example == "" {
		g.search.Pattern = args[0]
		return g.find(simplifier, args[1:])
	}
	example, err := search.ByExample(g.Context(), simplifier, g.example, g.search.Before)
	if err != nil {
		return err
	}
	if g.newRule != "" {
		return g.startRule(simplifier.Pipeline(), example)
	}
	fmt.Fprintln(g.ErrOrStderr(), "pattern:", example.Pattern)
	if len(args) == 0 && isTerminal(g.InOrStdin()) {
		return nil
	}
	g.search.Pattern = example.Pattern
	return g.find(simplifier, args)
}

// open loads the grammar, with the further dictionaries.
func (g *grepCommand) open() (*simplify.Simplifier, error) {
	grammar, err := loadFolder(g.Command, g.grammar)
	if err != nil {
		return nil, err
	}
	own, faults := new(pipeline.Loader).LoadFiles("", nil, g.dictionaries)
	if err := showFaults(g.Command, nil, faults); err != nil {
		return nil, err
	}
	grammar.Env.Dictionaries.Merge(own.Env.Dictionaries)
	g.options.Jobs = g.in.jobs
	g.options.Trace = g.search.Before != ""
	g.options.AnalyseOnly = !g.options.Trace
	simplifier, err := simplify.New(grammar, g.options)
	if err != nil || g.search.Before == "" {
		return simplifier, err
	}
	stage, err := search.StageIndex(grammar, g.search.Before)
	if err != nil {
		return nil, usageError{err}
	}
	if name := grammar.Chain.Stages[stage].Name; simplifier.Skips(name) {
		return nil, usagef("the stage %s gets no trees, since the profile or --skip leaves it out", name)
	}
	return simplifier, nil
}

func (g *grepCommand) find(simplifier *simplify.Simplifier, paths []string) error {
	printer := g.newPrinter(simplifier.Pipeline())
	g.search.By = slices.DeleteFunc(g.search.By, func(value string) bool { return value == byFile })
	compiled, faults := g.search.Compile(simplifier.Pipeline())
	if err := showFaults(g.Command, lint.Overlay(g.search.Sources()), faults); err != nil {
		return err
	}
	passages := g.in.corpus(g.Command, simplifier, paths...)
	if g.search.Before != "" {
		passages = simplifier.Rewrite(g.Context(), passages)
	}
	return output{}.write(g.Command, g.in.filesIn(paths), func(w io.Writer) error {
		printer.out = w
		finder := compiled.NewFinder()
		for sentence, err := range simplify.Sentences(passages) {
			if err != nil {
				return err
			}
			hits, tooLong := finder.Find(sentence)
			if tooLong != nil {
				g.in.warn(g.Command, fmt.Sprintf("%s: warning: %v", sentence.Address, tooLong))
			}
			if err := printer.add(sentence, hits); err != nil {
				return err
			}
		}
		if printer.total == 0 {
			body, _ := g.search.Body() // the search has been compiled
			fmt.Fprint(g.ErrOrStderr(), lint.Overlay(g.search.Sources()).Show(lint.Query(simplifier.Pipeline().Folder, body)))
		}
		if g.table {
			return printTable(w, slices.Collect(maps.Values(printer.groups)))
		}
		return printer.finish()
	})
}

func (g *grepCommand) newPrinter(grammar *pipeline.Pipeline) *hitPrinter {
	p := &hitPrinter{to: g.to.Format, writer: grammar.Writer(), asJSON: g.asJSON, groups: map[string]*hitGroup{}}
	p.byFile = slices.Contains(g.search.By, byFile)
	p.grouped = len(g.search.By)+len(g.search.Whether) > 0
	p.lists = !g.count && (!p.grouped || g.to.Format != "")
	p.mark = func(word string) string { return "[" + word + "]" }
	if inColour(g.OutOrStdout()) {
		p.mark = style(g.OutOrStdout(), boldRed)
	}
	return p
}
