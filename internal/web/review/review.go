// Package review sets a text beside its simplification, sentence by sentence, for the editor's desk and the report.
package review

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/readability"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/work"
)

// View is some rows of a document.
type View struct {
	Grammar  *pipeline.Pipeline
	Profile  folder.Profile
	Words    pages.Words
	Document *work.Document
	// Source, if set, is what the document is an adaptation of.
	Source *work.Document
	Rows   []work.Row
	// Whole says that the rows are all, so that the text which cannot be changed is shown among them.
	Whole bool
	// Meter, if set, saves work from one chart to the next.
	Meter *readability.Meter
	// Live adds the editor's controls, and NoChoices leaves out those that replace a word.
	Live, NoChoices bool
}

// row is a segment, or a paragraph that cannot be changed.
type row struct {
	*View
	work.Row
	// Key tells it from the document's other rows.
	Key                           string
	Shape                         passage.Shape
	Fixed, StartsBlock, EndsBlock bool
	Left, Right                   []paragraph
	Notes                         []*note
}

// Key returns that of a segment's row.
func Key(s work.Segment) string { return "s" + strconv.Itoa(s.Block) + "-" + strconv.Itoa(s.Start) }

// Unchanged says that the two sides are the same.
func (r row) Unchanged() bool { return slices.Equal(r.Before, r.Runs) }

// StrongestBreak is the number of the strongest break that the editor may type.
func (r row) StrongestBreak() int { return int(r.Document.StrongestBreak(r.Block)) }

// Indent counts the lists around the row, as far as there is room to show them.
func (r row) Indent() int { return min(r.Shape.Depth, 3) }

// DismissedFindings counts those that the editor has left as they are.
func (r row) DismissedFindings() int {
	return len(slices.DeleteFunc(slices.Clone(r.Dismissed), func(key string) bool { return key == newVersion }))
}

// warning is one about a sentence: what editors are told, and perhaps the pipeline's own words.
type warning struct{ Text, Detail string }

// Warnings words those of the row's sentences.
func (r row) Warnings() (all []warning) {
	for _, sentence := range r.Sentences {
		for _, text := range sentence.Warnings {
			switch {
			case strings.HasSuffix(text, simplify.ErrForeign.Error()):
				all = append(all, warning{Text: r.Words["foreign"]})
			case text == simplify.CapitalsWarning:
				all = append(all, warning{Text: r.Words["capitals"]})
			default:
				all = append(all, warning{Text: r.Words["warning"], Detail: text})
			}
		}
	}
	return slices.Compact(all)
}

// Label is what editors are told of a kind of change or flag.
type Label struct{ Name, Explanation, Language string }

// LabelOf explains a kind in a language, or else in one that the grammar has.
func LabelOf(grammar *pipeline.Pipeline, kind, language string) Label {
	for _, l := range []string{language, grammar.Config.Language, "en"} {
		if told, ok := grammar.Config.Kinds[kind][l]; ok {
			return Label{told.Name, told.Explanation, l}
		}
	}
	return Label{Name: strings.ReplaceAll(kind, "_", " "), Language: language}
}

// Markup is a row as HTML.
type Markup struct {
	Key  string `json:"key"`
	HTML string `json:"html"`
}

// Markup writes each row.
func (v *View) Markup() ([]Markup, error) {
	all := []Markup{}
	for _, r := range v.rows() {
		var html strings.Builder
		if err := pages.Render(&html, "row", r); err != nil {
			return nil, err
		}
		all = append(all, Markup{Key: r.Key, HTML: html.String()})
	}
	return all, nil
}

// Unplaced writes, as HTML, the work on sentences that the document no longer has.
func (v *View) Unplaced(segments []work.Segment) (string, error) {
	type entry struct {
		work.Segment
		Text string
	}
	var entries []entry
	for _, s := range segments {
		text := s.Runs
		if s.Typed != nil {
			text = s.Typed
		}
		entries = append(entries, entry{Segment: s, Text: work.Plain(text)})
	}
	var html strings.Builder
	err := pages.Render(&html, "unplaced", map[string]any{"Words": v.Words, "Entries": entries})
	return html.String(), err
}

func (v *View) rows() (rows []row) {
	if !v.Whole {
		for _, r := range v.Rows {
			rows = append(rows, v.row(r))
		}
		return rows
	}
	rest := v.Rows
	for i, entry := range v.Document.Entries {
		if entry.Block < 0 {
			rows = append(rows, v.fixedRow(i, entry))
		}
		for len(rest) > 0 && rest[0].Block == entry.Block {
			rows = append(rows, v.row(rest[0]))
			rest = rest[1:]
		}
	}
	return rows
}

func (v *View) row(made work.Row) row {
	r := row{View: v, Row: made, Key: Key(made.Segment), Shape: v.Document.Entry(made.Block).Shape}
	r.StartsBlock = v.Document.StartsBlock(made.Segment)
	r.EndsBlock = v.Document.EndsBlock(made.Segment)
	r.Notes = v.notes(made)
	r.Left, r.Right = mark(made.Before, made.Runs, r.Notes)
	return r
}

func (v *View) fixedRow(index int, entry document.Entry) row {
	r := row{View: v, Key: "f" + strconv.Itoa(index), Shape: entry.Shape, Fixed: true, StartsBlock: true, EndsBlock: true}
	r.Left = paragraphsOf(entry.Runs, nil)
	r.Right = r.Left
	if r.Shape.Kind == "" {
		r.Shape.Kind = prose.Paragraph
	}
	return r
}

// oneLine undoes the wrapping of lines, and keeps the spaces that do not break.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
}
