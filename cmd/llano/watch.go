package main

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

const (
	pollInterval = 300 * time.Millisecond
	// smallCorpus is the number of sentences up to which each run ends with the whole simplified text.
	smallCorpus = 20
)

type watcher struct {
	corpusFlags
	watch.Options
	poll  bool
	limit uint
	out   io.Writer
	// shown counts the faults of this run that have been printed.
	shown int
}

func newWatch() *cobra.Command {
	var w watcher
	cmd := &cobra.Command{
		Use:   "watch [DIR]",
		Short: "On each save: check, run the goldens, and show what changed in a corpus",
		Long: `Follow a grammar folder (default: the working folder) and every file that its pipeline.toml leads to.
Each save checks the grammar and runs its goldens. With --corpus, it also shows the sentences whose
result changed since the last save that had no error, under the rule that changed them. Ctrl+C ends it.`,
		Example: "  llano watch mi-gramatica --corpus noticias.txt\n  llano watch mend --corpus parsed.conllu --gold dev.conllu",
		Args:    cobra.MaximumNArgs(1),
		RunE:    w.run,
	}
	w.addFlags(cmd, "print one line of JSON for each run")
	cmd.Flags().StringVar(&w.Corpus, "corpus", "", "also simplify the text or CoNLL-U in the file or folder `PATH`")
	addGold(cmd, &w.Gold)
	cmd.Flags().BoolVar(&w.poll, "poll", false, "look at the files three times a second, for mounts that send no events")
	cmd.Flags().UintVar(&w.limit, "limit", 5, "show at most `N` failed goldens, and sentences for each rule; 0 shows all")
	addRun(cmd, &w.Run)
	return cmd
}

func (w *watcher) run(cmd *cobra.Command, args []string) error {
	w.Dir = "."
	if len(args) > 0 {
		w.Dir = args[0]
	}
	w.out = cmd.OutOrStdout()
	w.Corpus = cmp.Or(w.Corpus, w.Gold)
	if err := w.checkPaths(cmd); err != nil {
		return err
	}
	ctx, stop := untilInterrupt(cmd.Context())
	defer stop()
	cmd.SetContext(ctx)
	holdCorpus()
	w.Pipeline = w.options
	w.Pipeline.Jobs = w.in.jobs
	w.ReadCorpus = func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] { return w.read(cmd, s, w.Corpus) }
	if w.poll {
		w.Poll = pollInterval
	}
	if w.asJSON {
		return watch.New(w.Options).Follow(ctx, w.printJSON)
	}
	w.Tested = w.printTested
	return watch.New(w.Options).Follow(ctx, w.printCorpus)
}

// checkPaths refuses at once what no save could mend.
func (w *watcher) checkPaths(cmd *cobra.Command) error {
	w.Dir = strings.TrimSuffix(w.Dir, folder.ConfigName)
	if w.Dir == "" {
		w.Dir = "."
	}
	_, err := os.Stat(filepath.Join(w.Dir, folder.ConfigName))
	switch {
	case err != nil && pipeline.IsBuiltin(w.Dir):
		return usagef("a built-in grammar never changes; build on it with llano init DIR --extends %s", w.Dir)
	case err != nil:
		_, err = loadFolder(cmd, w.Dir)
		return err
	case w.Corpus == "":
		return nil
	case w.Corpus == "-" || w.Gold == "-":
		return usagef("--corpus and --gold take a file, since it may have to be read again")
	}
	_, err = os.Stat(w.Corpus)
	if err == nil && w.Gold != "" {
		_, err = os.Stat(w.Gold)
	}
	return err
}

func (w *watcher) printTested(run watch.Run) {
	var out strings.Builder
	what := "watching " + w.Dir
	if len(run.Saved) > 3 {
		what = fmt.Sprintf("%s and %d other files", run.Saved[0], len(run.Saved)-1)
	} else if len(run.Saved) > 0 {
		what = strings.Join(run.Saved, ", ")
	}
	if run.Number > 1 {
		out.WriteString("\n")
	}
	fmt.Fprintln(&out, style(w.out, bold)(fmt.Sprintf("── %s %s", time.Now().Format(time.TimeOnly), diag.Printable(what))))
	out.WriteString(lint.Overlay(nil).Show(run.Faults))
	w.shown = len(run.Faults)
	switch {
	case !run.Broken:
		out.WriteString(run.Goldens.Show(int(w.limit)))
	case run.Pipeline == nil:
		fmt.Fprintf(&out, "%s: the grammar has errors\n", style(w.out, boldRed)("FAIL"))
	default:
		fmt.Fprintf(&out, "%s: the grammar has errors; the last good one is kept\n", style(w.out, boldRed)("FAIL"))
	}
	_, _ = io.WriteString(w.out, out.String()) // printCorpus follows, and reports an output that is closed
}

func (w *watcher) printCorpus(run watch.Run) error {
	var out strings.Builder
	out.WriteString(lint.Overlay(nil).Show(run.Faults[w.shown:]))
	if run.Faults.Err() == nil && w.Corpus != "" {
		out.WriteString(run.Difference.Show(int(w.limit)))
		if len(run.Sentences) <= smallCorpus && !run.Difference.OnlyTrees() {
			for _, sentence := range run.Sentences {
				fmt.Fprintf(&out, "  %s\n", watch.OneLine(sentence.Report.OneLine()))
			}
		}
	}
	_, err := io.WriteString(w.out, out.String())
	return err
}

// runLine is a run in JSON. While the grammar has errors, nothing runs, and so nothing fails or changes.
type runLine struct {
	Run      int               `json:"run"`
	OK       bool              `json:"ok"`
	Failed   int               `json:"failed"`
	Passed   int               `json:"passed"`
	Changed  int               `json:"changed"`
	Saved    []string          `json:"saved"`
	Errors   []string          `json:"errors"`
	Warnings []string          `json:"warnings"`
	Failures []golden.Result   `json:"failures"`
	Corpus   *watch.Difference `json:"corpus,omitempty"`
}

func (w *watcher) printJSON(run watch.Run) error {
	line := runLine{Run: run.Number, OK: run.OK(), Saved: append([]string{}, run.Saved...), Errors: []string{}, Warnings: []string{}, Failures: []golden.Result{}}
	for _, fault := range run.Faults {
		if fault.Warning {
			line.Warnings = append(line.Warnings, fault.Error())
		} else {
			line.Errors = append(line.Errors, fault.Error())
		}
	}
	if !run.Broken {
		line.Failed = run.Goldens.Failed
		line.Passed = run.Goldens.Passed
		line.Failures = run.Goldens.Results
	}
	if len(line.Errors) == 0 && w.Corpus != "" {
		limited := run.Difference.Limited(int(w.limit))
		line.Changed = limited.Changed
		line.Corpus = &limited
	}
	return jsonTo(w.out).Encode(line)
}
