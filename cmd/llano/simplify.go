package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/batch"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/review"
)

// simplifyCommand holds the flags of simplify, and what it makes of them.
type simplifyCommand struct {
	*cobra.Command
	in         inputs
	out        output
	from, to   formatFlag
	grammar    string
	keepFiles  []string
	termFiles  []string
	options    simplify.Options
	conversion llano.Conversion

	simplifier *llano.Simplifier
	problems   problems
}

func newSimplify() *cobra.Command {
	s := &simplifyCommand{from: formatFlag{known: batch.InputFormats}, to: formatFlag{known: batch.OutputFormats}}
	s.Command = &cobra.Command{
		Use:   "simplify [FILE…|FOLDER]",
		Short: "Rewrite a text in plainer words and shorter sentences",
		Long: `Rewrite a text in plainer words and shorter sentences. Only prose changes: headings, lists, tables,
links, emphasis, code and images stay. With no file, or -, it reads standard input. A folder in gives a folder out.`,
		Example: `  llano simplify noticia.txt
  llano simplify informe.docx --track-changes -o informe-claro.docx
  llano simplify --to json --skip synonym,parenthesis noticia.txt
  llano simplify --accept all noticia.txt
  llano simplify corpus.jsonl.gz -o simple.jsonl.gz
  llano simplify web/ -o web-clara/`,
		RunE: func(_ *cobra.Command, paths []string) error { return s.run(orStdin(paths)) },
	}
	s.in.addFlags(s.Command)
	s.out.addFlags(s.Command)
	s.from.addTo(s.Command, "from", "the input's `FORMAT`: %s (default: by its extension, else text)")
	s.to.addTo(s.Command, "to", "the output's `FORMAT`: %s (default: by the extension of -o, else as the input; text for CoNLL-U)")
	flags := s.Flags()
	addGrammar(s.Command, &s.grammar)
	addOptions(s.Command, &s.options)
	flags.StringArrayVar(&s.keepFiles, "keep", nil, "never change the terms in `FILE`, one on each line; may be repeated")
	flags.StringArrayVar(&s.termFiles, "terms", nil, "replace, keep and define terms as the CSV or TSV `FILE` says; may be repeated")
	flags.BoolVar(&s.options.Define, "define", false, "write a definition after the first use of each term and hard word")
	flags.StringSliceVar(&s.conversion.Decisions.Reject, "reject", nil, "leave out the changes with these `ID,...`, as --to json shows them")
	flags.BoolVar(&s.conversion.Lines, "lines", false, "take each line of text as one sentence")
	flags.BoolVar(&s.conversion.TrackChanges, "track-changes", false, "write DOCX revisions, to accept or reject in Word")
	flags.BoolVar(&s.conversion.Glossary, "glossary", false, "add definitions of the hard words after the text")
	addJobs(s.Command, &s.options.Jobs)
	return s.Command
}

func (s *simplifyCommand) run(paths []string) error {
	s.conversion.Decisions.Accept = s.options.Accept
	// Analysis and rules each have their workers, which must share the cores.
	s.options.Jobs = min(s.options.Jobs, runtime.GOMAXPROCS(0))
	if s.options.Jobs > 0 {
		runtime.GOMAXPROCS(s.options.Jobs)
	}
	plan, err := s.plan(paths)
	if err != nil {
		return err
	}
	if plan.FillsCores() {
		s.options.Jobs = 1
	}
	if err := s.load(); err != nil {
		return err
	}
	s.problems.print = func(message any) { s.in.warn(s.Command, message) }
	if warning := s.simplifier.Warning(); warning != "" {
		s.problems.print("warning: " + warning)
	}
	removeProgress := s.in.showProgress(s.Command, plan.Inputs(), s.out)
	if plan.ToFolder {
		err = s.toFolder(plan)
	} else {
		err = s.toStream(plan)
	}
	removeProgress()
	return cmp.Or(err, s.problems.finish())
}

func (s *simplifyCommand) plan(paths []string) (*batch.Plan, error) {
	plan, err := batch.Call{
		Inputs:       paths,
		Output:       cmp.Or(s.out.path, batch.Stream),
		From:         s.from.Format,
		To:           s.to.Format,
		TrackChanges: s.conversion.TrackChanges,
		Glossary:     s.conversion.Glossary,
		Lines:        s.conversion.Lines,
		Reject:       simplify.Decisions(s.conversion.Decisions).NamesChanges(),
	}.Plan()
	if err == nil && s.out.isStdout() && isTerminal(s.OutOrStdout()) && plan.Jobs[0].To == document.DOCX {
		return nil, usagef("DOCX cannot be shown on a terminal; name a file with -o, or use --to text")
	}
	return plan, err
}

func (s *simplifyCommand) load() error {
	postponeCollection()
	keep, err := readKeepLists(s.keepFiles, s.in.encoding)
	if err != nil {
		return err
	}
	terms, err := readTermLists(s.termFiles, s.in.encoding)
	if err != nil {
		return err
	}
	o := s.options
	s.simplifier, err = llano.New(llano.Options{Grammar: s.grammar, Skip: o.Skip, Profile: o.Profile, Keep: keep, Terms: terms, Define: o.Define, Jobs: o.Jobs, Method: o.Method, Model: o.Model})
	if faults, ok := errors.AsType[diag.List](err); ok {
		return showFaults(s.Command, nil, faults)
	}
	if err != nil {
		return err
	}
	core := (*simplify.Simplifier)(s.simplifier)
	s.out.protected = slices.Concat(core.Pipeline().Sources(), s.keepFiles, s.termFiles, []string{o.Model})
	// A mistyped kind is a wrong call, and must not wait to fail each file of a folder.
	_, err = core.WithDecisions(simplify.Decisions(s.conversion.Decisions))
	return err
}

func (s *simplifyCommand) toStream(plan *batch.Plan) error {
	s.conversion.Joined = len(plan.Jobs) > 1
	return s.out.write(s.Command, plan.Inputs(), func(w io.Writer) error {
		for _, job := range plan.Jobs {
			if err := s.convert(w, job); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *simplifyCommand) toFolder(plan *batch.Plan) error {
	if err := plan.Protect(s.out.protected); err != nil {
		return err
	}
	for _, skipped := range plan.Skipped {
		s.problems.print("warning: " + skipped)
	}
	outliveClosedPipes()
	return plan.WriteFolder(s.Context(), s.convert, func(job batch.Job, failure error) {
		if failure != nil {
			s.problems.fail(failure)
		} else if job.Copied {
			s.problems.noteCopy(job.Input)
			s.in.progress.skip(job.Input)
		}
	})
}

// convert simplifies one document.
func (s *simplifyCommand) convert(w io.Writer, job batch.Job) error {
	c := s.conversion
	c.OutputName = cmp.Or(job.Output, s.out.path)
	c.Name = inputName(job.Input)
	if job.Input != batch.Stream {
		c.Images = os.DirFS(filepath.Dir(job.Input))
	}
	c.From = string(job.From)
	c.To = string(job.To)
	c.Encoding = s.in.encoding
	c.Report = s.problems.add
	return s.in.useBytes(s.Command, job.Input, func(data io.Reader) error {
		if job.To == document.Report {
			return review.Convert(s.Context(), s.simplifier, w, data, c, job.Input != batch.Stream)
		}
		return s.simplifier.Convert(s.Context(), w, data, c)
	})
}
