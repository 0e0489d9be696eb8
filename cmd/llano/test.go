package main

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/pipeline"
)

type tester struct {
	golden.Options
	add                string
	settings           []string
	nearMiss, suggests bool
	asJSON             bool
	cover, mutate      bool
	least              float64
}

// testReport is what test prints.
type testReport struct {
	golden.Report
	Coverage *golden.Coverage `json:"coverage,omitempty"`
	Mutation *golden.Mutation `json:"mutation,omitempty"`
}

func newTest() *cobra.Command {
	var t tester
	cmd := &cobra.Command{
		Use:   "test [DIR] [--add RULE SENTENCE|FILE|ADDRESS…]",
		Short: "Run a grammar's goldens",
		Long: `Run the goldens of a grammar folder (default: the working folder), or of the built-in es or en.
A case fails as missing (the rule does not fire), unwanted (it fires on a near miss) or wrong (it,
or the whole pipeline, does something else). A rule with no golden fails, and so does a run of no tests.`,
		Example: `  llano test mi-gramatica
  llano test mi-gramatica --add split_verbs "Ana compra pan y vende leche."
  llano test mi-gramatica --add split_verbs --near-miss "Ana compra pan y leche."
  llano test mi-gramatica --add pipeline/dudas --suggests "Vio la casa de Ana, que tiene un huerto."
  llano test mi-gramatica --add split_verbs parsed.conllu
  llano test mi-gramatica --run '^apply/' --update`,
		RunE: t.test,
	}
	flags := cmd.Flags()
	addRun(cmd, &t.Run)
	flags.BoolVar(&t.Update, "update", false, "record what the cases do now, unless that is missing, unwanted or an error")
	flags.BoolVar(&t.Reparse, "reparse", false, "run on fresh inputs in place of the frozen ones; with --update, freeze them")
	flags.StringVar(&t.add, "add", "", "add the sentences, or CoNLL-U, to the golden of `RULE`, or to pipeline/NAME, and record them")
	flags.BoolVar(&t.nearMiss, "near-miss", false, "with --add: the rule must not fire on the sentences")
	flags.BoolVar(&t.suggests, "suggests", false, "with --add pipeline/NAME: the sentences must get a suggestion")
	flags.StringArrayVar(&t.settings, "set", nil, "with --add: give the cases a `SETTING`, such as 'profile: simplext'; may be repeated")
	flags.BoolVar(&t.cover, "cover", false, "list the rules and alternatives that no golden reaches")
	flags.BoolVar(&t.mutate, "mutate", false, "drop each test and condition in turn, and list those whose loss no golden notices")
	flags.Float64Var(&t.least, "min", 0, "with --mutate: fail if less than `PERCENT` of the mutants are caught")
	flags.BoolVar(&t.asJSON, "json", false, "print the results as JSON")
	for _, other := range []string{"run", "update", "reparse", "cover", "mutate"} {
		cmd.MarkFlagsMutuallyExclusive("add", other)
	}
	cmd.MarkFlagsMutuallyExclusive("near-miss", "suggests")
	return cmd
}

// arguments tells the folder from the sentences.
func (t *tester) arguments(args []string) (dir string, sentences []string, err error) {
	dir = "."
	if len(args) > 0 && (t.add == "" || isGrammar(args[0]) || filepath.Base(args[0]) == folder.ConfigName) {
		dir = args[0]
		args = args[1:]
	}
	switch {
	case t.add == "" && t.nearMiss:
		err = usagef("--near-miss goes with --add RULE SENTENCE")
	case t.add == "" && t.suggests:
		err = usagef("--suggests goes with --add pipeline/NAME SENTENCE")
	case t.add == "" && t.settings != nil:
		err = usagef("--set goes with --add RULE SENTENCE")
	case t.least != 0 && (!t.mutate || t.least < 0 || t.least > 100):
		err = usagef("--min goes with --mutate, and takes a number from 0 to 100")
	case t.add == "" && len(args) > 0:
		err = usagef("test takes one folder; to choose goldens, use --run")
	case t.add != "" && len(args) == 0:
		err = usagef("--add takes a rule and then a sentence in quotes")
	}
	return dir, args, err
}

func (t *tester) test(cmd *cobra.Command, args []string) error {
	dir, sentences, err := t.arguments(args)
	if err != nil {
		return err
	}
	p, err := loadFolder(cmd, dir)
	if err != nil {
		return err
	}
	suite, err := golden.Load(p, nil)
	if err != nil {
		return err
	}
	var report testReport
	if t.add != "" {
		report.Report, err = t.addExamples(cmd, p, suite, sentences)
	} else {
		t.Drift = true
		report.Report, err = suite.Run(t.Options)
	}
	if err != nil {
		return err
	}
	if t.cover {
		report.Coverage = new(suite.Cover(t.Run))
	}
	if t.mutate {
		report.Mutation = new(suite.Mutate(t.Run))
	}
	ok := report.OK && (!t.mutate || report.Mutation.Caught.Percent() >= t.least)
	if t.asJSON {
		report.OK = ok
		err = printIndented(cmd.OutOrStdout(), report)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), t.show(report))
	}
	if err == nil && !ok {
		return errFindings
	}
	return err
}

func (t *tester) addExamples(cmd *cobra.Command, p *pipeline.Pipeline, suite *golden.Suite, args []string) (golden.Report, error) {
	examples, err := examplesOf(cmd, p, args)
	if err != nil {
		return golden.Report{}, err
	}
	settings, err := golden.ParseSettings("--set", t.settings)
	if err != nil {
		return golden.Report{}, usageError{err}
	}
	for i := range examples {
		examples[i].Settings = settings
	}
	expected := golden.ExpectChange
	if t.nearMiss {
		expected = golden.ExpectNoChange
	} else if t.suggests {
		expected = golden.ExpectSuggestion
	}
	return suite.AddExamples(t.add, examples, expected)
}

func (t *tester) show(report testReport) string {
	var out strings.Builder
	list := func(findings []golden.Finding) {
		for _, finding := range findings {
			fmt.Fprintln(&out, finding)
		}
	}
	out.WriteString(report.Show(0))
	if c := report.Coverage; c != nil {
		list(c.Unreached)
		fmt.Fprintf(&out, "rules reached: %s; alternatives reached: %s; rules with a near miss: %s\n", c.Rules, c.Alternatives, c.NearMisses)
	}
	if m := report.Mutation; m != nil {
		list(m.Survivors)
		fmt.Fprintf(&out, "mutants caught: %s\n", m.Caught)
		if m.Caught.Percent() < t.least {
			fmt.Fprintf(&out, "FAIL: --min asks for %g%%\n", t.least)
		}
	}
	return out.String()
}

// addRun declares --run.
func addRun(cmd *cobra.Command, run **regexp.Regexp) {
	cmd.Flags().Func("run", "take only the goldens whose name, such as apply/split_verbs, matches `REGEXP`", func(text string) (err error) {
		*run, err = regexp.Compile(textfile.Normal(text))
		return err
	})
}
