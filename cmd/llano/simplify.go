package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// simplifyCommand holds the flags of simplify, and what it makes of them.
type simplifyCommand struct {
	*cobra.Command
	in       inputs
	out      output
	from, to formatFlag
	grammar  string
	keepFile string
	lines    bool
	reject   []string
	options  simplify.Options
	target   document.Target

	simplifier *simplify.Simplifier
	problems   problems
}

func newSimplify() *cobra.Command {
	s := &simplifyCommand{from: formatFlag{known: inputFormats}, to: formatFlag{known: outputFormats}}
	s.Command = &cobra.Command{
		Use:   "simplify [FILE…|FOLDER]",
		Short: "Rewrite a text in plainer words and shorter sentences",
		Long: `Rewrite a text in plainer words and shorter sentences. Only prose changes: headings, lists, tables,
links, emphasis, code and images stay. With no file, or -, it reads standard input. A folder in gives a folder out.`,
		Example: `  llano simplify noticia.txt
  llano simplify informe.docx --track-changes -o informe-claro.docx
  llano simplify --to json --skip synonym,parenthesis noticia.txt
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
	flags.StringVar(&s.keepFile, "keep", "", "never change the terms in `FILE`, one on each line")
	flags.StringSliceVar(&s.reject, "reject", nil, "leave out the changes with these `ID,...`, as --to json shows them")
	flags.BoolVar(&s.lines, "lines", false, "take each line of text as one sentence")
	flags.BoolVar(&s.target.TrackChanges, "track-changes", false, "write DOCX revisions, to accept or reject in Word")
	flags.BoolVar(&s.target.Glossary, "glossary", false, "add definitions of the hard words after the text")
	addJobs(s.Command, &s.options.Jobs)
	return s.Command
}

func (s *simplifyCommand) run(paths []string) error {
	// Analysis and rules each have their workers, which must share the cores.
	if s.options.Jobs = min(s.options.Jobs, runtime.GOMAXPROCS(0)); s.options.Jobs > 0 {
		runtime.GOMAXPROCS(s.options.Jobs)
	}
	jobs, err := s.plan(paths)
	if err != nil {
		return err
	}
	if s.writesFolder(paths) && fillsCores(jobs) {
		s.options.Jobs = 1
	}
	advise := s.target.Glossary || slices.ContainsFunc(jobs, func(j job) bool { return j.to == document.JSON || j.to == document.Report })
	if err := s.load(); err != nil {
		return err
	}
	s.simplifier = s.simplifier.WithDecisions(simplify.Decisions{Reject: s.reject})
	if advise {
		s.simplifier = s.simplifier.WithAdvice()
	}
	if !s.out.isStdout() {
		defer s.catchInterrupt()()
	}
	sources := make([]string, len(jobs))
	for i, job := range jobs {
		sources[i] = job.path
	}
	removeProgress := s.in.showProgress(s.Command, sources, s.out)
	s.problems.print = func(message any) { s.in.warn(s.Command, message) }
	s.target.Report = s.problems.add
	if s.writesFolder(paths) {
		err = s.toFolder(jobs)
	} else {
		err = s.toStream(jobs, sources)
	}
	removeProgress()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; no unfinished file was kept")
	}
	if unused := s.simplifier.UnusedDecisions(); err == nil && len(unused) > 0 {
		s.problems.print("warning: " + strings.Join(unused, "; "))
	}
	return cmp.Or(err, s.problems.finish())
}

func (s *simplifyCommand) load() (err error) {
	if s.keepFile != "" {
		if s.options.Keep, err = s.readTerms(s.keepFile); err != nil {
			return err
		}
	}
	if s.simplifier, err = openSimplifier(s.Command, s.grammar, s.options); err == nil {
		s.target.Language = s.simplifier.Pipeline().Config.Language
	}
	return err
}

// readTerms reads one term from each line. The list is the user's own, and need not share the documents' encoding.
func (s *simplifyCommand) readTerms(path string) (terms []string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		text, err = textfile.DecodeAs(path, data, s.in.encoding)
	}
	for line := range strings.Lines(textfile.Normal(text)) {
		if term := strings.Join(strings.Fields(line), " "); term != "" && !strings.HasPrefix(term, "# ") {
			terms = append(terms, term)
		}
	}
	return terms, err
}

// catchInterrupt lets a first interrupt end the work in good order, so that no half-written file stays behind.
func (s *simplifyCommand) catchInterrupt() (release func()) {
	ctx, stop := signal.NotifyContext(s.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	s.SetContext(ctx)
	return stop
}

func (s *simplifyCommand) toStream(jobs []job, sources []string) error {
	s.target.Shared = len(jobs) > 1
	if s.keepFile != "" {
		sources = append(sources, s.keepFile)
	}
	return s.out.write(s.Command, sources, func(w io.Writer) error {
		for _, job := range jobs {
			if err := s.simplify(w, job); err != nil {
				return err
			}
		}
		return nil
	})
}
