// Package batch decides which files one call of simplify reads and writes, and in which formats.
// It refuses a call that cannot be carried out before any of it is done, and it writes an output folder.
package batch

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/internal/document"
)

// The formats that can be read and written.
var (
	InputFormats  = []document.Format{document.Text, document.CoNLLU, document.JSONL, document.Markdown, document.HTML, document.DOCX}
	OutputFormats = []document.Format{document.Text, document.JSON, document.JSONL, document.CoNLLU, document.Markdown, document.HTML, document.DOCX, document.Report}
)

var (
	// joinable lists the formats in which several documents can follow each other in one file.
	joinable = []document.Format{document.Text, document.JSON, document.JSONL, document.CoNLLU, document.Markdown}
	// marked lists those whose lines are not the text's.
	marked = []document.Format{document.Markdown, document.HTML, document.DOCX}
	// unwritable lists extensions that promise a format which llano does not have.
	unwritable = []string{".pdf", ".odt", ".doc", ".rtf", ".epub", ".pages"}
)

// Stream stands for standard input or output in place of a path.
const Stream = "-"

// Call is what a user has asked for.
type Call struct {
	// Inputs are files and folders. Output is a file, a folder, or Stream.
	Inputs []string
	Output string
	// From and To are "" where the names of the files are to decide.
	From, To document.Format
	// These say which of the flags that suit only some formats are given.
	TrackChanges, Glossary, Lines, Reject bool
}

// Job is one input, and how it is to be written.
type Job struct {
	Input    string
	From, To document.Format
	// Output is the file to write in the output folder, if there is one.
	Output string
	// Copied says that it is a file of a folder that is no document, such as an image.
	Copied bool
}

// Plan is the work of a call.
type Plan struct {
	Jobs []Job
	// ToFolder says that each job has a file of its own. Otherwise all go to the call's output, in order.
	ToFolder bool
	// Skipped says what was found in an input folder and cannot be followed or read.
	Skipped []string

	folders []folder
}

// CallError is a call that cannot be carried out.
type CallError struct{ error }

func wrongCall(format string, args ...any) error { return CallError{fmt.Errorf(format, args...)} }

// Plan lists the work.
func (c Call) Plan() (*Plan, error) {
	makePlan := c.planStream
	if c.WritesFolder() {
		makePlan = c.planFolder
	}
	plan, err := makePlan()
	if err != nil {
		return nil, err
	}
	for _, job := range plan.Jobs {
		if err := c.check(job, len(plan.Jobs)); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

// WritesFolder reports whether the output is a folder, or must be one.
func (c Call) WritesFolder() bool {
	return slices.ContainsFunc(c.Inputs, isFolder) || isFolder(c.Output) || os.IsPathSeparator(c.Output[len(c.Output)-1])
}

func (c Call) planStream() (*Plan, error) {
	extension := strings.ToLower(filepath.Ext(c.Output))
	if c.To == "" && slices.Contains(unwritable, extension) {
		return nil, wrongCall("llano does not write %s files; write .docx, and export that from a word processor", extension)
	}
	plan := new(Plan)
	for _, input := range c.Inputs {
		plan.Jobs = append(plan.Jobs, c.newJob(input, document.FormatOf(c.Output)))
	}
	return plan, nil
}

// newJob settles an input's formats. Suggested is the format of the output's name.
func (c Call) newJob(input string, suggested document.Format) Job {
	from := cmp.Or(c.From, document.FormatOf(input), document.Text)
	// JSONL goes by these extensions too, and to convert it would drop its other keys.
	if from == document.JSONL && (suggested == document.Text || suggested == document.JSON) {
		suggested = ""
	}
	if c.TrackChanges {
		suggested = cmp.Or(suggested, document.DOCX)
	}
	if from == document.CoNLLU {
		suggested = cmp.Or(suggested, document.Text)
	}
	return Job{Input: input, From: from, To: cmp.Or(c.To, suggested, from)}
}

// check refuses a flag that does not suit one of some jobs.
func (c Call) check(job Job, jobs int) error {
	switch {
	case c.Reject && (jobs > 1 || job.From == document.JSONL):
		return wrongCall("the IDs of --reject and --accept belong to one document; give one file, not a collection")
	case job.Copied:
		return nil
	case c.TrackChanges && job.To != document.DOCX:
		return wrongCall("--track-changes writes DOCX, not %s", job.To)
	case c.Glossary && job.To == document.CoNLLU:
		return wrongCall("CoNLL-U has no place for --glossary")
	case c.Lines && slices.Contains(marked, job.From):
		return wrongCall("--lines is for text and JSONL, not for %s", job.From)
	case jobs > 1 && job.Output == "" && !slices.Contains(joinable, job.To):
		return wrongCall("several documents cannot share one %s file; name a folder, as in -o simple/", job.To)
	}
	return nil
}

// Inputs lists the files that are read.
func (p *Plan) Inputs() []string {
	inputs := make([]string, len(p.Jobs))
	for i, job := range p.Jobs {
		inputs[i] = job.Input
	}
	return inputs
}
