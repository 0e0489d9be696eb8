package document

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// recordSink writes each unit on its own.
type recordSink struct {
	w      io.Writer
	target Target
	write  func(io.Writer, unit, Target) error
}

func (s recordSink) add(u unit) error { return s.write(s.w, u, s.target) }
func (s recordSink) finish() error    { return nil }

func writeAll(s sink, u unit) error { return cmp.Or(s.add(u), s.finish()) }

// writeRecord writes a line of JSONL back with its result.
func (d *Document) writeRecord(w io.Writer, u unit, target Target) error {
	line := u.record.line
	if u.record.values != nil {
		var text strings.Builder
		var hard glossary
		hard.add(u, target)
		if err := writeAll(&rewriter{w: &text, d: d}, u); err != nil {
			return err
		}
		added := []member{{"simplified", text.String()}}
		if target.Glossary {
			added = append(added, member{"glossary", append([]definition{}, hard.sorted()...)})
		}
		var err error
		if line, err = u.record.with(added); err != nil {
			return err
		}
	}
	if !strings.HasSuffix(line, "\n") {
		line += "\n"
	}
	_, err := io.WriteString(w, line)
	return err
}

type member struct {
	key   string
	value any
}

// with returns the line with members added to its object, or put in place of those of their keys.
func (r *record) with(members []member) (string, error) {
	type edit struct {
		prose.Range
		text string
	}
	var edits []edit
	end := len(strings.TrimRight(r.line[:strings.LastIndexByte(r.line, '}')], " \t\r"))
	for _, m := range members {
		var value strings.Builder
		if err := writeJSON(&value, m.value); err != nil {
			return "", err
		}
		e := edit{r.values[m.key], strings.TrimSuffix(value.String(), "\n")}
		if e.End == 0 {
			e = edit{prose.Range{Start: end, End: end}, `,"` + m.key + `":` + e.text}
		}
		edits = append(edits, e)
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return a.Start - b.Start })
	line := r.line
	for _, e := range slices.Backward(edits) {
		line = line[:e.Start] + e.text + line[e.End:]
	}
	return line, nil
}

// writeRecordResult writes a line's result as JSON.
func (d *Document) writeRecordResult(w io.Writer, u unit, target Target) error {
	switch {
	case u.record.fault != nil:
		return writeJSON(w, result{Sentences: []prose.Sentence{}, Error: u.record.fault.Error()})
	case u.record.values == nil:
		return nil
	}
	return writeAll(d.newJSONSink(w, target), u)
}

// writeRecordText writes a line's simplified text.
func (d *Document) writeRecordText(w io.Writer, u unit, target Target) error {
	switch {
	case u.record.fault != nil:
		return d.writeRecord(w, u, target)
	case u.record.values == nil:
		return nil
	}
	target.Shared = true
	return writeAll(&rewriter{w: w, d: &Document{Source: Source{Format: Text}}, target: target}, u)
}

// writeParagraphRecord writes a paragraph of another format as a line of JSONL.
func (d *Document) writeParagraphRecord(w io.Writer, u unit, target Target) error {
	var hard glossary
	hard.add(u, target)
	for p, results := range u.each {
		original, err := display{name: d.Name, format: JSONL, report: target.Report}.show(p, passage.Kept(p.Spans))
		if err != nil {
			return err
		}
		if len(original.Steps) == 0 {
			continue
		}
		simplified, err := display{name: d.Name, format: JSONL}.show(p, passage.Kept(p.Result(results)))
		if err != nil {
			return err
		}
		line := struct {
			Text       string       `json:"text"`
			Simplified string       `json:"simplified"`
			Glossary   []definition `json:"glossary,omitempty"`
		}{original.Labelled().Plain(), simplified.Labelled().Plain(), hard.sorted()}
		if err := writeJSON(w, line); err != nil {
			return err
		}
	}
	return nil
}
