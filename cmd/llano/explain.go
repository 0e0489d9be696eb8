package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

type explainCommand struct {
	*cobra.Command
	in                     structures
	grammars, dictionaries []string
	language, rule         string
	options                simplify.Options
	json                   bool
	corpus                 []string
	limit                  uint

	simplifier *simplify.Simplifier
	explained  int
}

func newExplain() *cobra.Command {
	e := new(explainCommand)
	e.Command = &cobra.Command{
		Use:   "explain [SENTENCE|FILE|ADDRESS]",
		Short: "Show what each stage did to a sentence, or why a rule did or did not fire",
		Long: `Show a sentence's tree, what each stage changed in it, and which rule did that.
The sentence is text or CoNLL-U, given as the argument, in a .txt or .conllu file, at an address such as
ley.txt#197, or on standard input. With --rule and --corpus, count what stops the rule in a whole corpus.
To tell a parser's error from a rule's, mend the output of llano parse and explain that.`,
		Example: `  llano explain 'Ana compra pan y vende leche.'
  llano explain --grammar mine --rule split_verbs mended.conllu
  llano explain --grammar mine --rule split_verbs --corpus leyes/
  llano explain -g deep.rl -d deep.dic --rule edge input.str`,
		RunE: func(_ *cobra.Command, args []string) error { return e.run(strings.Join(args, " ")) },
	}
	e.in.addFlags(e.Command, "by its extension, else by its first lines")
	flags := e.Flags()
	flags.StringArrayVarP(&e.grammars, "grammar", "g", []string{folder.DefaultGrammar}, "the `RULES`: es, en, a grammar folder, or a rule file, which may be repeated")
	flags.StringArrayVarP(&e.dictionaries, "dictionary", "d", nil, "with rule files: load the dictionaries in `FILE`; may be repeated")
	flags.StringVar(&e.language, "lang", "es", "with rule files: the `LANGUAGE` of the analyser and the morphology")
	flags.StringVar(&e.rule, "rule", "", "say why the rule `NAME` fired or did not")
	flags.StringArrayVar(&e.corpus, "corpus", nil, "with --rule: count what stops it in the file or folder `PATH`; may be repeated")
	flags.UintVar(&e.limit, "limit", 2, "with --corpus: show at most `N` examples of each count; 0 shows all")
	addOptions(e.Command, &e.options)
	flags.BoolVar(&e.json, "json", false, "print one line of JSON for each answer")
	return e.Command
}

func (e *explainCommand) run(argument string) (err error) {
	if e.corpus != nil && (e.rule == "" || argument != "") {
		return usagef("--corpus goes with --rule NAME, and takes the place of the sentence")
	}
	e.options.Trace = e.corpus == nil
	e.options.Jobs = e.in.jobs
	e.simplifier, err = e.open()
	if err != nil {
		return err
	}
	if _, _, err := e.simplifier.Pipeline().FindRule(e.rule); err != nil && e.rule != "" {
		return usageError{err}
	}
	if e.corpus != nil {
		return e.funnel()
	}
	var paths []string
	if argument == "-" || namesFile(argument) || isAddress(argument) {
		paths = []string{argument}
	} else if argument != "" {
		e.SetIn(strings.NewReader(argument))
	}
	err = output{}.write(e.Command, e.in.filesIn(paths), func(w io.Writer) error { return e.sentences(w, paths) })
	if err == nil && e.explained == 0 {
		return usagef("there is no sentence to explain")
	}
	return err
}

// open loads a grammar folder, or lone rule files as apply does.
func (e *explainCommand) open() (*simplify.Simplifier, error) {
	if i := slices.IndexFunc(e.grammars, func(name string) bool { return !isRuleFile(name) }); i >= 0 {
		if len(e.grammars) > 1 || e.dictionaries != nil || e.Flags().Changed("lang") {
			return nil, usagef("-d, --lang and a second -g go with rule files (.rl), and %s is not one", e.grammars[i])
		}
		return openSimplifier(e.Command, e.grammars[0], e.options)
	}
	p, faults := new(pipeline.Loader).LoadFiles(e.language, e.grammars, e.dictionaries)
	if err := showFaults(e.Command, nil, faults); err != nil {
		return nil, err
	}
	return simplify.New(p, e.options)
}

func (e *explainCommand) funnel() error {
	ledger, err := verdicts.Load(e.simplifier.Pipeline())
	if err != nil {
		return err
	}
	sentences := simplify.Sentences(e.in.corpus(e.Command, e.simplifier, e.corpus...))
	options := explain.FunnelOptions{Rule: e.rule, Verdicts: ledger, Examples: int(e.limit), Jobs: e.in.jobs}
	funnel, err := explain.NewFunnel(e.Context(), e.simplifier, sentences, options)
	if err != nil {
		return err
	}
	return output{}.write(e.Command, e.in.filesIn(e.corpus), func(w io.Writer) error {
		return e.answer(w, funnel, func() { e.printerTo(w).Funnel(funnel) })
	})
}

func (e *explainCommand) printerTo(w io.Writer) explain.Printer {
	return explain.Printer{Out: w, Heading: style(e.OutOrStdout(), bold), Changed: style(e.OutOrStdout(), boldAmber)}
}

func (e *explainCommand) sentences(w io.Writer, paths []string) error {
	analysed := e.in.corpus(e.Command, e.simplifier, paths...)
	for sentence, err := range simplify.Sentences(e.simplifier.Rewrite(e.Context(), analysed)) {
		if err != nil {
			return err
		}
		if err := e.sentence(w, sentence); err != nil {
			return err
		}
	}
	return nil
}

// shownNearest is how many rules are listed for a sentence that none has changed.
const shownNearest = 3

func (e *explainCommand) sentence(w io.Writer, sentence *simplify.Sentence) error {
	printer := e.printerTo(w)
	if e.rule == "" {
		account := explain.Sentence(sentence)
		if !sentence.IsChanged() {
			var err error
			account.Nearest, err = explain.Nearest(e.Context(), e.simplifier, sentence, shownNearest)
			if err != nil {
				return err
			}
		}
		return e.answer(w, account, func() { printer.Account(account) })
	}
	answers, err := explain.Why(e.simplifier, sentence, e.rule)
	if err != nil {
		return err
	}
	for _, verdict := range answers {
		if err := e.answer(w, verdict, func() { printer.Verdict(verdict) }); err != nil {
			return err
		}
	}
	return nil
}

// answer writes one answer, as JSON or else with show.
func (e *explainCommand) answer(w io.Writer, value any, show func()) error {
	e.explained++
	if e.json {
		return jsonTo(w).Encode(value)
	}
	if e.explained > 1 {
		fmt.Fprintln(w)
	}
	show()
	return nil
}
