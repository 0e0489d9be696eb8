// Package review sets a text beside its simplification, sentence by sentence, for the editor's desk and the report.
package review

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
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

// View is some blocks of a document with their results.
type View struct {
	Grammar *pipeline.Pipeline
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

// note is a change, a flag or a hard word.
type note struct {
	Type   string
	Number int
	// Change has the note's place and text, whatever its type.
	prose.Change
	Label
	State, Chosen, Definition string
}

// The types of note, and the states of a change. The styles and the wording know them by these names.
const (
	change, flag, hardWord      = "change", "flag", "hard"
	pending, accepted, rejected = "pending", "accepted", "rejected"
)

// maxCandidates is as many other words as an editor takes in at a glance.
const maxCandidates = 6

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

// notes lists what there is to say of a sentence, numbered from left to right.
func (s *View) notes(sentence prose.Sentence, d Decision) (notes []*note) {
	language := s.Words.Language()
	add := func(typ string, c prose.Change, state string) *note {
		n := &note{Type: typ, Change: c, Label: LabelOf(s.Grammar, c.Kind, language), State: state, Chosen: d.Choices[c.ID]}
		n.Candidates = n.Candidates[:min(len(n.Candidates), maxCandidates)]
		if s.NoChoices || d.Edit != nil {
			n.Candidates = nil
		}
		notes = append(notes, n)
		return n
	}
	for _, c := range sentence.Changes {
		if n := add(change, c, pending); slices.Contains(d.Accepted, c.ID) {
			n.State = accepted
		}
	}
	for _, c := range d.Rejected {
		if d.Edit == nil {
			add(change, c, rejected)
		}
	}
	for _, f := range sentence.Flags {
		if d.Edit == nil || strings.Contains(oneLine(*d.Edit), oneLine(f.Text)) {
			add(flag, prose.Change{Kind: f.Kind, Rule: f.Rule, Source: f.Source, Before: f.Text, Start: f.Start, End: f.End}, "")
		}
	}
	for _, h := range sentence.HardWords {
		if i := slices.IndexFunc(notes, func(n *note) bool { return n.ID == h.ID }); i >= 0 {
			notes[i].Definition = h.Definition
			continue
		}
		n := add(hardWord, prose.Change{ID: h.ID, Before: h.Word, Start: h.Start, End: h.End, Candidates: h.Candidates}, "")
		n.Label = Label{Name: s.Words["hard_word"], Language: language}
		n.Definition = h.Definition
	}
	slices.SortStableFunc(notes, func(a, b *note) int { return cmp.Or(a.Start-b.Start, strings.Compare(b.ID, a.ID)) })
	for i, n := range notes {
		n.Number = i + 1
	}
	return notes
}

// Record is the change as the page must send it back in order to reject it.
func (n *note) Record() (string, error) {
	data, err := json.Marshal(n.Change)
	return string(data), err
}

// longestExcerpt is the most characters of a sentence that a note repeats.
const longestExcerpt = 48

// IsShort says that a change is of a few words, which its note can repeat. The marks show a longer one better.
func (n *note) IsShort() bool {
	short := func(text string) bool { return len(strings.Fields(text)) <= 5 && strings.IndexAny(text, ".,;:") != 0 }
	return short(n.Before) && short(n.After)
}

// Written is After with a sign for a line that the change starts.
func (n *note) Written() string {
	if words, startsLine := strings.CutPrefix(n.After, "\n"); startsLine {
		return graph.LineSign + " " + strings.TrimSpace(words)
	}
	return n.After
}

// Excerpt is the start of the words that a note is about.
func (n *note) Excerpt() string {
	text := []rune(strings.TrimLeft(oneLine(n.Before), ".,;: "))
	if len(text) <= longestExcerpt {
		return string(text)
	}
	start := string(text[:longestExcerpt])
	if space := strings.LastIndexByte(start, ' '); space > 0 {
		start = start[:space]
	}
	return start + "…"
}

// oneLine undoes the wrapping of lines, and keeps the spaces that do not break.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
}
