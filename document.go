package llano

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"io/fs"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// defaultName stands in messages for an input that has no name.
const defaultName = "input"

// Conversion says how Convert reads and writes a document. Most fields are the flags of `llano simplify` of the same names.
type Conversion struct {
	// Name stands for the input in messages.
	Name string
	// OutputName, if it is known, makes a Word file a document or a template, as its extension says.
	OutputName string
	// Images, unless it is nil, is the folder of the input. A new Word file embeds the images that lie in it.
	Images fs.FS
	// From is "text", "jsonl", "markdown", "html", "docx" or "conllu". It defaults to what the name's extension says, and else to text.
	// To is one of those, or "json". It defaults to From.
	From, To string
	// Encoding is that of the input, such as "windows-1252". It defaults to UTF-8.
	Encoding string
	// Lines takes each line of text as one sentence.
	Lines bool
	// TrackChanges writes DOCX revisions, with the flags and suggestions as comments. Glossary adds the definitions of the hard words.
	TrackChanges, Glossary bool
	// Joined says that another document follows in the same output, so that this one must end its last line.
	Joined bool
	// Decisions are about the IDs that "json" gives for the same input.
	Decisions Decisions
	// Report is told of each problem that does not stop the work. If it is nil, warnings are dropped,
	// and the first other problem is the error at the end.
	Report func(Problem)
}

// Problem is a warning about a sentence or a decision, or a line of JSONL that could not be read and is passed through.
type Problem struct {
	// Name is the input's. Line counts from 1, and is 0 where the format has no lines.
	Name    string
	Line    int
	Message string
	Warning bool
}

func (p Problem) Error() string {
	return diag.Diagnostic{Pos: diag.Pos{File: p.Name, Line: p.Line}, Message: p.Message, Warning: p.Warning}.Error()
}

// Document copies a document from r to w with its prose simplified. The format is "text", "jsonl", "markdown",
// "html" or "docx". Text and JSONL stream; a bad line of JSONL is passed through, and the first is the error.
func (s *Simplifier) Document(ctx context.Context, w io.Writer, r io.Reader, format string) error {
	return s.Convert(ctx, w, r, Conversion{From: format})
}

// Convert is Document with all that `llano simplify` can do to one file, but for its report.
// Once it has returned, r is no longer read. So if the context ends, it waits for a read that is under way.
func (s *Simplifier) Convert(ctx context.Context, w io.Writer, r io.Reader, c Conversion) error {
	var firstFailure error
	if c.Report == nil {
		c.Report = func(p Problem) {
			if !p.Warning && firstFailure == nil {
				firstFailure = p
			}
		}
	}
	work, err := s.prepare(c)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(w)
	if err := cmp.Or(work.run(ctx, buffer, r), buffer.Flush()); err != nil {
		return err
	}
	for _, warning := range work.core.UnusedDecisions() {
		c.Report(Problem{Name: work.source.Name, Message: warning, Warning: true})
	}
	return firstFailure
}

// prepare fills in a conversion's defaults.
func (s *Simplifier) prepare(c Conversion) (conversion, error) {
	from := cmp.Or(document.Format(c.From), document.FormatOf(c.Name), document.Text)
	to := cmp.Or(document.Format(c.To), from)
	core, err := s.core().WithDecisions(simplify.Decisions(c.Decisions))
	if err != nil {
		return conversion{}, err
	}
	if to == document.JSON || c.TrackChanges {
		core = core.WithSuggestions()
	}
	if c.Glossary || to == document.JSON {
		core = core.WithAdvice()
	}
	return conversion{
		core:   core,
		source: document.Source{Name: cmp.Or(c.Name, defaultName), Format: from, Encoding: c.Encoding, Lines: c.Lines},
		target: document.Target{
			Format:       to,
			Name:         c.OutputName,
			Images:       c.Images,
			TrackChanges: c.TrackChanges,
			Glossary:     c.Glossary,
			Language:     core.Pipeline().Config.Language,
			Shared:       c.Joined,
			Warnings:     core.Warnings,
			Report: func(d diag.Diagnostic) {
				c.Report(Problem{Name: d.Pos.File, Line: d.Pos.Line, Message: d.Message, Warning: d.Warning})
			},
		},
	}, nil
}
