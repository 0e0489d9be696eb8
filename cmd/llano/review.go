package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"example.org/llano"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/batch"
	"example.org/llano/internal/document"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/findings"
)

// reviewCommand holds the flags of review, and what it makes of them.
type reviewCommand struct {
	*cobra.Command
	in            inputs
	out           output
	from          formatFlag
	grammar       string
	against       string
	asJSON, lines bool
	termFiles     []string
	jobs          int
	options       review.Options

	simplifier *simplify.Simplifier
	reviewer   *review.Reviewer
	problems   problems
	found      atomic.Bool
}

func newReview() *cobra.Command {
	r := &reviewCommand{from: formatFlag{known: batch.InputFormats}}
	r.Command = &cobra.Command{
		Use:   "review [FILE…|FOLDER]",
		Short: "List what in a text breaks an easy-read guideline",
		Long: `List what in a text breaks an easy-read guideline, with its place and advice. It changes nothing, and exits 1
if it finds anything. With -o, a name that ends in .html gets a report, one that ends in .docx gets the
document with comments, and a folder gets such a Word file for each document.`,
		Example: `  llano review aviso.txt
  llano review ayudas.docx -o ayudas-comentadas.docx
  llano review facil.docx --against original.docx
  llano review web/ -o informe.html
  llano review --json --lang en --skip signs,percentage aviso.md`,
		RunE: func(_ *cobra.Command, paths []string) error { return r.run(orStdin(paths)) },
	}
	r.in.addFlags(r.Command)
	r.out.addFlags(r.Command)
	r.from.addTo(r.Command, "from", "the input's `FORMAT`: %s (default: by its extension, else text)")
	addGrammar(r.Command, &r.grammar)
	flags := r.Flags()
	flags.BoolVar(&r.asJSON, "json", false, "print JSON, one line for each document")
	flags.StringVar(&r.against, "against", "", "also list the facts that were lost from, or added to, the `ORIGINAL` file")
	flags.BoolVar(&r.lines, "lines", false, "take each line of text as one sentence")
	flags.StringSliceVar(&r.options.Skip, "skip", nil, "leave out these kinds of finding, or groups of them (`NAME,...`)")
	flags.StringVar(&r.options.Language, "lang", "", "give the advice in the `LANGUAGE` es or en (default: the grammar's)")
	flags.StringArrayVar(&r.termFiles, "terms", nil, "also report the terms that the CSV or TSV `FILE` replaces or defines; may be repeated")
	addJobs(r.Command, &r.jobs)
	return r.Command
}

func (r *reviewCommand) run(paths []string) error {
	format, err := r.outputFormat()
	if err != nil {
		return err
	}
	plan, err := r.plan(paths, format)
	if err != nil {
		return err
	}
	if err := r.load(); err != nil {
		return err
	}
	r.problems.print = func(message any) { r.in.warn(r.Command, message) }
	for _, skipped := range plan.Skipped {
		r.problems.print("warning: " + skipped)
	}
	if plan.ToFolder {
		err = r.toFolder(plan, format)
	} else {
		err = r.out.write(r.Command, plan.Inputs(), func(w io.Writer) error { return r.write(w, plan.Jobs, format) })
	}
	err = cmp.Or(err, r.problems.finish())
	if err == nil && r.found.Load() {
		return errFindings
	}
	return err
}

// outputFormat returns what --json and the name of -o ask for. Text stands for the list of findings.
func (r *reviewCommand) outputFormat() (document.Format, error) {
	named := document.FormatOf(r.out.path)
	switch {
	case r.asJSON && (named == document.DOCX || named == document.HTML):
		return "", usagef("--json cannot be written to %s; name a .json file", r.out.path)
	case r.asJSON, named == document.JSON, named == document.JSONL:
		return document.JSON, nil
	case named == document.DOCX, r.call(nil).WritesFolder():
		return document.DOCX, nil
	case named == document.HTML:
		return document.Report, nil
	case named == document.Text, filepath.Ext(r.out.path) == "":
		return document.Text, nil
	}
	return "", usagef("a review is written as .txt, .json, .html or .docx, not as %s", filepath.Ext(r.out.path))
}

func (r *reviewCommand) call(paths []string) batch.Call {
	return batch.Call{Inputs: paths, Output: cmp.Or(r.out.path, batch.Stream), From: r.from.Format, Lines: r.lines}
}

func (r *reviewCommand) plan(paths []string, format document.Format) (*batch.Plan, error) {
	call := r.call(paths)
	call.To = format
	makePlan := call.List
	if r.call(nil).WritesFolder() {
		makePlan = call.Plan
	}
	plan, err := makePlan()
	if err != nil {
		return nil, err
	}
	plan.DropCopies()
	switch {
	case len(plan.Jobs) == 0:
		return nil, usagef("there is no document to review in %s", strings.Join(paths, ", "))
	case len(plan.Jobs) > 1 && r.against != "":
		return nil, usagef("--against compares one adaptation with its original; name one file")
	case r.against == batch.Stream && plan.Jobs[0].Input == batch.Stream:
		return nil, usagef("the adaptation and its original cannot both be standard input")
	case len(plan.Jobs) > 1 && format == document.DOCX && !plan.ToFolder:
		return nil, usagef("several documents cannot share one Word file; name a folder, as in -o comentados/")
	}
	return plan, nil
}

func (r *reviewCommand) load() error {
	postponeCollection()
	terms, err := readTermLists(r.termFiles, r.in.encoding)
	if err != nil {
		return err
	}
	simplifier, err := llano.New(llano.Options{Grammar: r.grammar, Terms: terms, Jobs: r.jobs})
	if faults, ok := errors.AsType[diag.List](err); ok {
		return showFaults(r.Command, nil, faults)
	}
	if err != nil {
		return err
	}
	r.simplifier = (*simplify.Simplifier)(simplifier)
	r.out.protected = slices.Concat(r.simplifier.Pipeline().Sources(), r.termFiles)
	if r.against != "" {
		r.out.protected = append(r.out.protected, r.against)
	}
	r.reviewer, err = review.New(r.simplifier, r.options)
	return err
}

func (r *reviewCommand) toFolder(plan *batch.Plan, format document.Format) error {
	if err := plan.Protect(r.out.protected); err != nil {
		return err
	}
	write := func(w io.Writer, job batch.Job) error { return r.write(w, []batch.Job{job}, format) }
	return plan.WriteFolder(r.Context(), write, func(_ batch.Job, failure error) {
		if failure != nil {
			r.problems.fail(failure)
		}
	})
}

// write reviews some documents into one output. Of several, one that cannot be read does not stop the rest.
func (r *reviewCommand) write(w io.Writer, jobs []batch.Job, format document.Format) error {
	var all []findings.Document
	for _, job := range jobs {
		input, result, err := r.review(job)
		if err != nil && len(jobs) > 1 && r.Context().Err() == nil {
			r.problems.fail(err)
			continue
		}
		if err != nil {
			return err
		}
		reviewed := findings.Document{Name: input.Name, Original: inputName(r.against), Result: result}
		switch format {
		case document.DOCX:
			err = input.Save(w, result.Commented(), r.wordTarget(job))
		case document.JSON:
			err = printFindingsJSON(w, reviewed)
		case document.Text:
			err = printFindings(w, reviewed)
		}
		if err != nil {
			return err
		}
		all = append(all, reviewed)
	}
	switch format {
	case document.Report:
		return findings.WriteReport(w, r.reviewer, all)
	case document.Text:
		return printFindingCounts(w, all)
	}
	return nil
}

// review reads and reviews one document.
func (r *reviewCommand) review(job batch.Job) (*simplify.Input, review.Result, error) {
	input, err := r.open(job.Input, job.From)
	if err != nil {
		return nil, review.Result{}, err
	}
	result, err := r.findIn(input)
	for _, warning := range result.Warnings {
		r.problems.add(llano.Problem{Name: input.Name, Message: warning, Warning: true})
	}
	if len(result.Findings) > 0 {
		r.found.Store(true)
	}
	return input, result, err
}

// findIn returns a document's findings, with those of facts if there is an original.
func (r *reviewCommand) findIn(input *simplify.Input) (review.Result, error) {
	if r.against == "" {
		return r.reviewer.Input(r.Context(), input)
	}
	original, err := r.open(r.against, cmp.Or(document.FormatOf(r.against), r.from.Format, document.Text))
	if err != nil {
		return review.Result{}, err
	}
	return r.reviewer.InputAgainst(r.Context(), input, original)
}

// open reads a whole document, and reports its bad lines.
func (r *reviewCommand) open(path string, format document.Format) (input *simplify.Input, err error) {
	err = r.in.useBytes(r.Command, path, func(reader io.Reader) error {
		data, err := io.ReadAll(reader)
		if err != nil {
			return err
		}
		input, err = simplify.Open(data, document.Source{Name: inputName(path), Format: format, Encoding: r.in.encoding, Lines: r.lines})
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, problem := range input.Problems {
		r.problems.fail(problem)
	}
	return input, nil
}

func (r *reviewCommand) wordTarget(job batch.Job) document.Target {
	target := document.Target{Format: document.DOCX, Name: cmp.Or(job.Output, r.out.path), Language: r.simplifier.Pipeline().Config.Language}
	if job.Input != batch.Stream {
		target.Images = os.DirFS(filepath.Dir(job.Input))
	}
	return target
}
