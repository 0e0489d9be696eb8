package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/document"
)

var (
	inputFormats  = []document.Format{document.Text, document.CoNLLU, document.JSONL, document.Markdown, document.HTML, document.DOCX}
	outputFormats = []document.Format{document.Text, document.JSON, document.JSONL, document.CoNLLU, document.Markdown, document.HTML, document.DOCX, document.Report}
)

// unwritable lists extensions that promise a format which llano does not have.
var unwritable = []string{".pdf", ".odt", ".doc", ".rtf", ".epub", ".pages"}

// formatFlag is --from or --to.
type formatFlag struct {
	document.Format
	known []document.Format
}

func (f *formatFlag) addTo(cmd *cobra.Command, name, usage string) {
	cmd.Flags().Var(f, name, fmt.Sprintf(usage, strings.Join(f.names(), ", ")))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(f.names(), cobra.ShellCompDirectiveNoFileComp)))
}

func (f *formatFlag) names() (names []string) {
	for _, format := range f.known {
		names = append(names, string(format))
	}
	return names
}

func (f *formatFlag) String() string { return string(f.Format) }
func (f *formatFlag) Type() string   { return "string" }

// Set also takes a format's extension for its name.
func (f *formatFlag) Set(name string) error {
	if f.Format = cmp.Or(document.FormatOf("."+name), document.Format(strings.ToLower(name))); !slices.Contains(f.known, f.Format) {
		return fmt.Errorf("the formats are %s", strings.Join(f.names(), ", "))
	}
	return nil
}

// job is one input, and how it is to be written.
type job struct {
	path     string
	from, to document.Format
	// output is the file to write in the output folder, if there is one.
	output string
	// copied is a file of a folder that is no document, such as an image.
	copied bool
}

// plan lists the work, and refuses a call that cannot be carried out before any of it is done.
func (s *simplifyCommand) plan(paths []string) (jobs []job, err error) {
	if s.writesFolder(paths) {
		jobs, err = s.planFolder(paths)
	} else if extension := strings.ToLower(filepath.Ext(s.out.path)); s.to.Format == "" && slices.Contains(unwritable, extension) {
		err = usagef("llano does not write %s files; write .docx, and export that from a word processor", extension)
	} else {
		for _, path := range paths {
			jobs = append(jobs, s.newJob(path, document.FormatOf(s.out.path)))
		}
	}
	if err != nil {
		return nil, err
	}
	if len(s.reject) > 0 && (len(jobs) > 1 || len(jobs) == 1 && jobs[0].from == document.JSONL) {
		return nil, usagef("the IDs of --reject belong to one document; give one file, not a collection")
	}
	for _, job := range jobs {
		if err := s.check(job, len(jobs)); err != nil {
			return nil, err
		}
	}
	return jobs, nil
}

// newJob settles an input's formats. Named is the format that the output's name suggests.
func (s *simplifyCommand) newJob(path string, named document.Format) job {
	j := job{path: path, from: cmp.Or(s.from.Format, document.FormatOf(path), document.Text)}
	// JSONL goes by these extensions too, and to convert it would drop its other keys.
	if j.from == document.JSONL && (named == document.Text || named == document.JSON) {
		named = ""
	}
	if s.target.TrackChanges {
		named = cmp.Or(named, document.DOCX)
	}
	if j.from == document.CoNLLU {
		named = cmp.Or(named, document.Text)
	}
	j.to = cmp.Or(s.to.Format, named, j.from)
	return j
}

func (s *simplifyCommand) check(j job, jobs int) error {
	isWhole := !slices.Contains([]document.Format{document.Text, document.JSON, document.JSONL, document.CoNLLU, document.Markdown}, j.to)
	switch {
	case j.copied:
	case s.target.TrackChanges && j.to != document.DOCX:
		return usagef("--track-changes writes DOCX, not %s", j.to)
	case s.target.Glossary && j.to == document.CoNLLU:
		return usagef("CoNLL-U has no place for --glossary")
	case s.lines && slices.Contains([]document.Format{document.Markdown, document.HTML, document.DOCX}, j.from):
		return usagef("--lines is for text and JSONL, and %s is %s", inputName(j.path), j.from)
	case isWhole && jobs > 1 && j.output == "":
		return usagef("several documents cannot share one %s file; name a folder, as in -o simple/", j.to)
	case j.to == document.DOCX && s.out.isStdout() && isTerminal(s.OutOrStdout()):
		return usagef("DOCX cannot be shown on a terminal; name a file with -o, or use --to text")
	}
	return nil
}
