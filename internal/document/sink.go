package document

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/docx"
	"example.org/llano/internal/document/markdown"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/document/prose"
)

// sink writes simplified units in one format.
type sink interface {
	add(unit) error
	finish() error
}

func (d *Document) newSink(w io.Writer, target Target) (sink, error) {
	if d.word != nil && d.word.IsInReview && target.Format != DOCX && target.Format != JSON && target.Report != nil {
		target.Report(diag.Diagnostic{Pos: diag.Pos{File: d.Name}, Warning: true,
			Message: "only DOCX holds comments and tracked changes; this is the text with no comments, and with the changes accepted"})
	}
	switch to := target.Format; {
	case target.TrackChanges && to != DOCX:
		return nil, errors.New("only DOCX can track changes")
	case to == JSON && d.Format == JSONL:
		return recordSink{w, target, d.writeRecordResult}, nil
	case to == JSONL && d.Format == JSONL:
		return recordSink{w, target, d.writeRecord}, nil
	case to == Text && d.Format == JSONL:
		return recordSink{w, target, d.writeRecordText}, nil
	case to == JSON:
		return d.newJSONSink(w, target), nil
	case to == JSONL:
		return recordSink{w, target, d.writeParagraphRecord}, nil
	case to == DOCX && d.word != nil:
		return &wordSink{w: w, file: d.word, target: target}, nil
	case to == d.Format:
		return &rewriter{w: w, d: d, target: target}, nil
	case to == HTML && d.Format == Markdown:
		return d.newMarkdownPage(w, target), nil
	case to == Text, to == Markdown, to == HTML, to == DOCX:
		return d.newConverter(w, target), nil
	}
	return nil, fmt.Errorf("cannot write a document as %s", target.Format)
}

// rewriter writes text, Markdown or HTML back in its own format, as a stream.
type rewriter struct {
	w        io.Writer
	d        *Document
	target   Target
	glossary glossary
	tail     string // what follows the place for a glossary
	lastLine string // the end of what has been written
	written  int    // bytes of the next passage's Lead, which closed the last one
	passages int    // how many have been written
}

func (r *rewriter) add(u unit) error {
	r.glossary.add(u, r.target)
	for p, results := range u.each {
		lead, source := p.Lead[r.written:], p.Source
		r.written = 0
		r.passages++
		if left, closing, ok := r.withoutEmptiedItem(p, results, lead); ok {
			lead, source = left, ""
			r.written = closing
		} else if p.Changed(results) {
			lead, source = strings.TrimSuffix(lead, p.Frame.Open), r.rewrite(p, p.Steps(results))
			r.written = len(p.Frame.Close)
		}
		if p.Spans == nil {
			source, r.tail = "", source
		}
		if err := r.write(lead + source); err != nil {
			return err
		}
	}
	return nil
}

// rewrite returns the new source of a passage and its frame.
func (r *rewriter) rewrite(p *passage.Passage, steps []passage.Step) string {
	switch r.d.Format {
	case Markdown:
		return markdown.Rewrite(p, steps)
	case HTML:
		return r.d.page.Rewrite(p, steps)
	}
	return plain.Rewrite(p, steps)
}

func (r *rewriter) write(text string) error {
	if text != "" {
		r.lastLine = text[max(0, len(text)-len("\r\n")):]
	}
	_, err := io.WriteString(r.w, text)
	return err
}

func (r *rewriter) endLine() string {
	if r.lastLine == "" || strings.HasSuffix(r.lastLine, "\n") {
		return ""
	}
	return "\n"
}

func (r *rewriter) finish() error {
	appendix := ""
	var entries []passage.Node
	for _, entry := range r.glossary.paragraphs() {
		entries = append(entries, entry)
	}
	if len(entries) > 0 {
		appendix = r.endLine() + map[Format]string{Text: "\n", Markdown: "\n---\n\n", HTML: "<hr/>\n"}[r.d.Format] + r.d.writeBody(r.d.Format, entries)
		if r.lastLine == "\r\n" {
			appendix = strings.ReplaceAll(appendix, "\n", "\r\n")
		}
	}
	if err := r.write(appendix + r.tail); err != nil || !r.target.Shared {
		return err
	}
	return r.write(r.endLine())
}

// wordSink writes a DOCX file back, which can be done only once all of it is known.
type wordSink struct {
	w        io.Writer
	file     *docx.File
	target   Target
	results  [][]prose.Result
	glossary glossary
}

func (s *wordSink) add(u unit) error {
	s.glossary.add(u, s.target)
	for _, results := range u.each {
		s.results = append(s.results, results)
	}
	return nil
}

func (s *wordSink) finish() error {
	return s.file.Save(s.w, docx.Changes{Results: s.results, Appendix: s.glossary.paragraphs()}, s.target.wordOutput())
}

func (t Target) wordOutput() docx.Output {
	output := docx.Output{Name: t.Name}
	if t.TrackChanges {
		output.Tracked = time.Now()
	}
	return output
}

// finisher is a sink with a last step.
type finisher struct {
	sink
	last func() error
}

func (f finisher) finish() error { return cmp.Or(f.sink.finish(), f.last()) }
