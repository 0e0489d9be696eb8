// Package review sets a text beside its simplification, sentence by sentence, for the editor's desk and the report.
package review

import (
	"io"
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/readability"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
)

// Decision is what an editor has settled about one sentence.
type Decision struct {
	Original string   `json:"original"`
	Accepted []string `json:"accepted"`
	// Rejected holds whole changes, since the pipeline no longer reports them.
	Rejected []prose.Change    `json:"rejected"`
	Choices  map[string]string `json:"choices"`
	Edit     *string           `json:"edit"`
}

// IsAbout says whether the decision was made on this sentence. A new analyser may number them in another way.
func (d Decision) IsAbout(sentence string) bool { return oneLine(d.Original) == oneLine(sentence) }

// OriginalOf returns a sentence as a decision names it.
func OriginalOf(sentence string) string { return oneLine(sentence) }

// View is some blocks of a document with their results.
type View struct {
	Grammar *pipeline.Pipeline
	Profile folder.Profile
	Words   pages.Words
	Blocks  []prose.Block
	Results []prose.Result
	// First is the index in the document of the first sentence. Decisions go by that index.
	First     int
	Decisions map[int]Decision
	// Meter, if set, saves work from one chart to the next.
	Meter *readability.Meter
	// Live adds the editor's controls, and NoChoices leaves out those that replace a word.
	Live, NoChoices bool
}

// row is one sentence.
type row struct {
	*View
	Index         int
	Kind          prose.BlockKind
	StartsBlock   bool
	Edited        bool
	Sentence      prose.Sentence
	Before, After []run
	Notes         []*note
}

// Unchanged says that the two sides are the same.
func (r row) Unchanged() bool { return r.Sentence.Original == r.Sentence.Simplified }

// Original is the sentence as a decision names it.
func (r row) Original() string { return oneLine(r.Sentence.Original) }

// Draft is the result as an editor starts to rewrite it.
func (r row) Draft() string {
	if r.Sentence.LaidOut {
		return strings.TrimSpace(r.Sentence.Simplified)
	}
	return oneLine(r.Sentence.Simplified)
}

// IsForeign says that the sentence was left alone for being in another language.
func (r row) IsForeign() bool {
	return slices.ContainsFunc(r.Sentence.Warnings, func(w string) bool { return strings.HasSuffix(w, simplify.ErrForeign.Error()) })
}

// IsAboutCapitals picks out the warning that the page words for editors.
func (row) IsAboutCapitals(warning string) bool { return warning == simplify.CapitalsWarning }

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

// WriteRows writes the sentences as HTML.
func (s *View) WriteRows(w io.Writer) error { return pages.Render(w, "rows", s.rows()) }

func (s *View) rows() (rows []row) {
	for b, result := range s.Results {
		for i, sentence := range result.Sentences {
			r := row{View: s, Index: s.First + len(rows), Kind: s.Blocks[b].Kind, StartsBlock: i == 0, Sentence: sentence}
			decision := s.Decisions[r.Index]
			r.Edited = decision.Edit != nil
			r.Notes = s.notes(sentence, decision)
			r.Before, r.After = mark(sentence, r.Notes)
			rows = append(rows, r)
		}
	}
	return rows
}

// oneLine undoes the wrapping of lines, and keeps the spaces that do not break.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
}
