package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

type judgeCommand struct {
	*cobra.Command
	corpus            corpusFlags
	exportTo, answers string
	report            bool
	judge, by, of     string
	only              []string
	sample            uint
	seed              int

	simplifier *simplify.Simplifier
	grammar    *pipeline.Pipeline
}

// The names with which --only chooses between the changes made unasked and the suggestions.
const unasked, suggested = "unasked", "suggested"

// What --cases takes.
const ofChanges, ofFindings, ofBreaks = "changes", "findings", "breaks"

func newJudge() *cobra.Command {
	j := new(judgeCommand)
	j.Command = &cobra.Command{
		Use:   "judge GRAMMAR [CORPUS…]",
		Short: "Judge a grammar's results on a corpus, and report its precision",
		Long: `Show each result that has no verdict yet, and take one with a key. A verdict belongs to a sentence and
its exact result, so it outlives edits of the grammar. Verdicts are kept in the grammar folder's verdicts.tsv,
as hashes. A corpus is a file or a folder of files.`,
		Example: `  llano judge mi-gramatica leyes/ --sample 100 --by kind
  llano judge mi-gramatica leyes/ --sample 400 --export cases.jsonl
  llano judge mi-gramatica --import answers.jsonl --judge ana
  llano judge mi-gramatica leyes/ --report
  llano judge mi-gramatica leyes/ --cases findings --sample 400 --by kind`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return j.run(args[0], args[1:]) },
	}
	j.corpus.addFlags(j.Command, "print the report as JSON")
	flags := j.Flags()
	flags.StringVar(&j.of, "cases", ofChanges, "`WHAT` to judge: changes, the findings of a review, or the line breaks of a profile")
	flags.BoolVar(&j.report, "report", false, "print the precision of each kind and rule")
	flags.StringVar(&j.exportTo, "export", "", "write the open cases to `FILE` as JSON Lines, for a blind judge")
	flags.StringVar(&j.answers, "import", "", "read verdicts from the JSON Lines in `FILE`; with a corpus, check their ids")
	flags.StringVar(&j.judge, "judge", "", "the `NAME` of who gives the verdicts (default: your login, or the name of the imported file)")
	flags.UintVar(&j.sample, "sample", 0, "take only `N` cases, the same ones each time")
	flags.IntVar(&j.seed, "seed", 0, "draw another sample for each `NUMBER`")
	flags.StringVar(&j.by, "by", "", "draw the sample evenly, and report, by `GROUP`: kind, rule, file or folder")
	flags.StringSliceVar(&j.only, "only", nil, "take only the cases of these kinds or rules, and only those unasked or suggested (`NAME,...`)")
	j.MarkFlagsMutuallyExclusive("export", "import")
	j.MarkFlagsMutuallyExclusive("export", "report")
	j.MarkFlagsMutuallyExclusive("export", "json")
	return j.Command
}

func (j *judgeCommand) run(grammar string, paths []string) (err error) {
	j.report = j.report || j.corpus.asJSON
	j.simplifier, err = j.corpus.open(j.Command, grammar)
	if err != nil {
		return err
	}
	if j.of == ofChanges {
		j.simplifier = j.simplifier.WithSuggestions()
	}
	j.grammar = j.simplifier.Pipeline()
	if err := j.checkCall(paths); err != nil {
		return err
	}
	ledger, err := verdicts.Load(j.grammar)
	if err != nil {
		return err
	}
	if j.answers != "" && len(paths) == 0 {
		return j.importVerdicts(nil)
	}
	cases, err := j.casesOf(paths)
	if err != nil {
		return err
	}
	if j.answers != "" {
		if err := j.importVerdicts(cases); err != nil || !j.report {
			return err
		}
	}
	cases = j.choose(cases)
	switch {
	case j.report:
		return j.printReport(paths, cases)
	case j.exportTo != "":
		return j.export(paths, cases, ledger.Open(cases))
	}
	return j.ask(cases, ledger.Open(cases))
}

// checkCall refuses a wrong call before any text is parsed.
func (j *judgeCommand) checkCall(paths []string) error {
	asks := !j.report && j.exportTo == "" && j.answers == ""
	switch {
	case j.by != "" && !slices.Contains(verdicts.Groupings, verdicts.Grouping(j.by)):
		return usagef("--by takes kind, rule, file or folder")
	case j.of != ofChanges && j.of != ofFindings && j.of != ofBreaks:
		return usagef("--cases takes changes, findings or breaks")
	case j.of == ofBreaks && j.simplifier.Profile().Width == 0:
		return usagef("--cases breaks needs a profile with a width, such as --profile easy-read")
	case asks && slices.Contains(orStdin(paths), "-"):
		return usagef("name a corpus after the grammar; standard input is for your keys")
	case j.report && j.answers != "" && len(paths) == 0:
		return usagef("--report needs a corpus, since verdicts hold no sentences")
	}
	for _, name := range j.only {
		_, _, noRule := j.grammar.FindRule(name)
		_, isGuideline := j.grammar.Config.Guidelines[name]
		isKind := j.grammar.CanSkip(name) || isGuideline && j.of == ofFindings
		if noRule != nil && !isKind && name != unasked && name != suggested {
			return usagef("--only: no kind or rule is named %q%s", name, diag.Suggest(name, slices.Values(j.grammar.Skippable())))
		}
	}
	if asks || j.answers != "" {
		return verdicts.CheckWritable(j.grammar)
	}
	return nil
}

// casesOf streams a corpus through the grammar, and keeps only its cases. The list is never nil.
func (j *judgeCommand) casesOf(paths []string) ([]verdicts.Case, error) {
	if j.of == ofFindings {
		return j.findingsOf(paths)
	}
	casesOf := verdicts.CasesOf
	if j.of == ofBreaks {
		casesOf = verdicts.CasesOfBreaks
	}
	var cases []verdicts.Case
	sentences := 0
	for sentence, err := range simplify.Sentences(j.simplifier.Rewrite(j.Context(), j.corpus.read(j.Command, j.simplifier, paths...))) {
		if err != nil {
			return nil, err
		}
		sentences++
		cases = append(cases, casesOf(sentence)...)
	}
	if sentences == 0 {
		return nil, errors.New("the corpus has no sentences")
	}
	return verdicts.Distinct(cases), nil
}

// findingsOf reviews each file apart, since a finding may depend on the rest of its document.
func (j *judgeCommand) findingsOf(paths []string) ([]verdicts.Case, error) {
	reviewer, err := review.New(j.simplifier, review.Options{})
	if err != nil {
		return nil, err
	}
	files, err := j.corpus.in.files(j.ErrOrStderr(), orStdin(paths))
	if err != nil {
		return nil, err
	}
	var cases []verdicts.Case
	for _, file := range files {
		found, err := verdicts.CasesOfFindings(j.Context(), reviewer, j.corpus.read(j.Command, j.simplifier, file))
		if err != nil {
			return nil, err
		}
		cases = append(cases, found...)
	}
	return verdicts.Distinct(cases), nil
}

// choose applies --only and --sample, and shuffles the cases.
func (j *judgeCommand) choose(cases []verdicts.Case) []verdicts.Case {
	names := slices.DeleteFunc(slices.Clone(j.only), func(name string) bool { return name == unasked || name == suggested })
	onlyUnasked := slices.Contains(j.only, unasked)
	onlySuggested := slices.Contains(j.only, suggested)
	cases = slices.DeleteFunc(cases, func(c verdicts.Case) bool {
		isOtherSort := onlyUnasked != onlySuggested && c.Suggested != onlySuggested
		return isOtherSort || len(names) > 0 && !slices.ContainsFunc(names, c.Has)
	})
	cases = verdicts.Shuffle(cases, j.seed)
	if j.sample == 0 {
		return cases
	}
	return verdicts.Sample(cases, int(j.sample), verdicts.Grouping(j.by))
}

func (j *judgeCommand) printReport(paths []string, cases []verdicts.Case) error {
	ledger, err := verdicts.Load(j.grammar)
	if err != nil {
		return err
	}
	groupings := []verdicts.Grouping{verdicts.ByKind, verdicts.ByRule}
	if by := verdicts.Grouping(j.by); by == verdicts.ByFile || by == verdicts.ByFolder {
		groupings = append(groupings, by)
	} else if by != "" {
		groupings = []verdicts.Grouping{by}
	}
	report := j.reportOn(ledger, cases)
	return j.corpus.print(j.Command, paths, report, func(w io.Writer) error {
		_, err := io.WriteString(w, report.Show(groupings...))
		return err
	})
}

func (j *judgeCommand) reportOn(ledger verdicts.Ledger, cases []verdicts.Case) verdicts.Report {
	report := ledger.Report(cases)
	report.Of = j.of
	return report
}

func (j *judgeCommand) export(paths []string, cases, open []verdicts.Case) error {
	to := output{path: j.exportTo, protected: append(j.grammar.Sources(), verdicts.Paths(j.grammar)...)}
	if err := to.write(j.Command, j.corpus.in.filesIn(paths), func(w io.Writer) error { return verdicts.Export(w, open) }); err != nil {
		return err
	}
	fmt.Fprintf(j.ErrOrStderr(), "exported %d open cases; %d more have a verdict\n", len(open), len(cases)-len(open))
	return nil
}

// importVerdicts takes only answers on these cases, unless they are nil.
func (j *judgeCommand) importVerdicts(cases []verdicts.Case) error {
	text, err := new(inputs).readWhole(j.Command, j.answers)
	if err != nil {
		return err
	}
	name := inputName(j.answers)
	importer := verdicts.Importer{Judge: cmp.Or(j.judge, filepath.Base(name))}
	if cases != nil {
		importer.Cases = map[verdicts.ID]verdicts.Case{}
		for _, c := range cases {
			importer.Cases[c.ID] = c
		}
	}
	imported, err := importer.Read(name, text)
	if err != nil {
		return fmt.Errorf("nothing was imported:\n%w", err)
	}
	if err := verdicts.Add(j.grammar, imported...); err != nil {
		return err
	}
	fmt.Fprintf(j.ErrOrStderr(), "imported %d verdicts into %s\n", len(imported), verdicts.Path(j.grammar))
	return nil
}
