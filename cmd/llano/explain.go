package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/document"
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

	simplifier *simplify.Simplifier
	explained  int
}

func newExplain() *cobra.Command {
	e := new(explainCommand)
	e.Command = &cobra.Command{
		Use:   "explain [SENTENCE|FILE]",
		Short: "Show what each stage did to a sentence, or why a rule did or did not fire",
		Long: `Show a sentence's tree, what each stage changed in it, and which rule did that.
The sentence is text or CoNLL-U, given as the argument, in a .txt or .conllu file, or on standard input.
To tell a parser's error from a rule's, mend the output of llano parse and explain that.`,
		Example: `  llano explain 'Ana compra pan y vende leche.'
  llano explain --grammar mine --rule split_verbs mended.conllu
  llano explain -g deep.rl -d deep.dic --rule edge input.str`,
		RunE: func(_ *cobra.Command, args []string) error { return e.run(strings.Join(args, " ")) },
	}
	e.in.addFlags(e.Command, "by its extension, else by its first lines")
	flags := e.Flags()
	flags.StringArrayVarP(&e.grammars, "grammar", "g", []string{"es"}, "the `RULES`: es, en, a grammar folder, or a rule file, which may be repeated")
	flags.StringArrayVarP(&e.dictionaries, "dictionary", "d", nil, "with rule files: load the dictionaries in `FILE`; may be repeated")
	flags.StringVar(&e.language, "lang", "es", "with rule files: the `LANGUAGE` of the analyser and the morphology")
	flags.StringVar(&e.rule, "rule", "", "say why the rule `NAME` fired or did not")
	addOptions(e.Command, &e.options)
	flags.BoolVar(&e.json, "json", false, "print one line of JSON for each answer")
	return e.Command
}

func (e *explainCommand) run(argument string) (err error) {
	e.options.Trace = true
	e.options.Jobs = e.in.jobs
	e.simplifier, err = e.open()
	if err != nil {
		return err
	}
	if _, _, err := e.simplifier.Pipeline().FindRule(e.rule); err != nil && e.rule != "" {
		return usageError{err}
	}
	var paths []string
	if isFile := describe(argument, nil) != nil; isFile || argument == "-" || document.FormatOf(argument) != "" && !strings.Contains(argument, " ") {
		paths = []string{argument}
	} else if argument != "" {
		e.SetIn(strings.NewReader(argument))
	}
	err = output{}.write(e.Command, paths, func(w io.Writer) error {
		return e.in.eachDocument(e.Command, paths, func(name string, text io.Reader) error { return e.file(w, name, text) })
	})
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

func (e *explainCommand) file(w io.Writer, name string, text io.Reader) error {
	analysed := e.in.passages(e.Command, e.simplifier, name, text)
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

func (e *explainCommand) sentence(w io.Writer, sentence *simplify.Sentence) error {
	printer := explain.Printer{Out: w, Heading: style(e.OutOrStdout(), bold), Changed: style(e.OutOrStdout(), boldAmber)}
	if e.rule == "" {
		account := explain.Sentence(sentence)
		return e.answer(w, account, func() { printer.Account(account) })
	}
	verdicts, err := explain.Why(e.simplifier, sentence, e.rule)
	if err != nil {
		return err
	}
	for _, verdict := range verdicts {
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
