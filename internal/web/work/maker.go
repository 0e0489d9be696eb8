package work

import (
	"context"
	"maps"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/lexicon"
)

// Settings are an editor's choices for a whole document.
type Settings struct {
	Profile string `json:"profile"`
	// Kinds turns kinds of change and of finding on or off, whatever the profile says.
	Kinds map[string]bool `json:"kinds"`
	// SuggestOnly makes no change until it is accepted.
	SuggestOnly bool `json:"suggestOnly"`
}

// Row is a segment with all that is shown beside it.
type Row struct {
	Segment
	// Before is the original, as runs.
	Before []prose.Run
	// Sentences are what the rules report. There are none if the text is typed.
	Sentences []prose.Sentence
	// Lemmas has that of each word of the original, by its offset.
	Lemmas map[int]string
	// Offer is what today's rules make of an outdated text.
	Offer []prose.Run
	// Restored says that the typed text lacked an object, which is now at its end.
	Restored bool
}

// Maker makes the text of a document's segments, by one grammar and some settings. It is safe for concurrent use.
type Maker struct {
	*Document
	Simplifier *simplify.Simplifier
	// liner changes no word, and only breaks lines.
	liner       *simplify.Simplifier
	kindsOn     []string
	suggestOnly bool
}

// NewMaker passes over the names that the grammar does not have, since a work may be older than the grammar.
// The terms are those with which the document was analysed.
func NewMaker(d *Document, grammar *pipeline.Pipeline, settings Settings, terms []lexicon.Term) (*Maker, error) {
	o := simplify.Options{Profile: settings.Profile, NoProfile: true, Terms: terms, Jobs: 1}
	if _, ok := grammar.Config.Profiles[o.Profile]; !ok {
		o.Profile = folder.DefaultProfile
	}
	skipped := grammar.Config.Profiles[o.Profile].Skip
	for _, name := range grammar.Skippable() {
		if on, decided := settings.Kinds[name]; !on && (decided || slices.Contains(skipped, name)) {
			o.Skip = append(o.Skip, name)
		}
	}
	simplifier, err := simplify.New(grammar, o)
	if err != nil {
		return nil, err
	}
	changes, _ := grammar.Kinds()
	liner, err := simplify.New(grammar, simplify.Options{Profile: o.Profile, Skip: changes, Jobs: 1})
	if err != nil {
		return nil, err
	}
	kindsOn := slices.DeleteFunc(slices.Clone(changes), simplifier.Skips)
	return &Maker{Document: d, Simplifier: simplifier.WithAdvice(), liner: liner, kindsOn: kindsOn, suggestOnly: settings.SuggestOnly}, nil
}

// Rows returns a row for each segment, or one for each of its sentences if its text is to be made anew.
// A segment that has a text keeps it.
func (m *Maker) Rows(ctx context.Context, segments []Segment) (rows []Row, _ error) {
	var divided []Segment
	for _, s := range segments {
		first, end, err := m.sentencesOf(s)
		if err != nil {
			return nil, err
		}
		if s.Runs != nil || s.Typed != nil {
			divided = append(divided, s)
			continue
		}
		for _, sentence := range m.sentences[s.Block][first:end] {
			divided = append(divided, s.part(sentence))
		}
	}
	row := func(s Segment) (Row, error) { return m.row(ctx, s) }
	for r, err := range parallel.Map(ctx, 0, parallel.Items(divided), func() func(Segment) (Row, error) { return row }) {
		if err != nil {
			return nil, err
		}
		rows = append(rows, r)
	}
	return rows, ctx.Err()
}

func (m *Maker) row(ctx context.Context, s Segment) (Row, error) {
	if s.IsByHand() {
		return m.typedRow(ctx, s)
	}
	stored := s.Runs
	if s.Outdated {
		stored = s.Typed
	}
	today, err := m.rewrite(ctx, s)
	if err != nil || stored == nil || same(today.Runs, stored) {
		return today, err
	}
	// The rules have changed. They may still make the same text, if they make only the changes that it has.
	if !s.Frozen {
		frozen := s
		frozen.Frozen = true
		again, err := m.rewrite(ctx, frozen)
		if err != nil || same(again.Runs, stored) {
			return again, err
		}
	}
	s.Typed = stored
	s.Outdated = true
	outdated, err := m.typedRow(ctx, s)
	if !same(today.Runs, outdated.Runs) {
		outdated.Offer = today.Runs
	}
	return outdated, err
}

// rewrite takes a segment's sentences through the rules, with its decisions.
func (m *Maker) rewrite(ctx context.Context, s Segment) (Row, error) {
	first, end, err := m.sentencesOf(s)
	if err != nil {
		return Row{}, err
	}
	analysed := m.Passages[s.Block]
	sentences := analysed.Sentences[min(first, len(analysed.Sentences)):min(end, len(analysed.Sentences))]
	done, err := m.decide(ctx, &simplify.Passage{Block: analysed.Block, Sentences: sentences}, s, m.Simplifier.WithSuggestions())
	if err != nil {
		return Row{}, err
	}
	row := Row{Segment: s, Before: m.originalRuns(s), Sentences: done.Sentences, Lemmas: lemmasOf(sentences)}
	row.Runs = m.runsIn(s, done)
	row.Typed = nil
	row.Outdated = false
	row.Made = map[string]string{}
	for i := range row.Sentences {
		sentence := &row.Sentences[i]
		sentence.Suggestions = slices.DeleteFunc(sentence.Suggestions, func(offer prose.Suggestion) bool { return m.Simplifier.Skips(offer.Kind) })
		for _, change := range sentence.Changes {
			row.Made[change.ID] = LemmaOf(change)
		}
	}
	return row, nil
}

// LemmaOf returns the lemma that a synonym has put in, or "" for any other change.
func LemmaOf(change prose.Change) string {
	if change.Stage != lexsis.Name || len(change.Candidates) == 0 {
		return ""
	}
	return change.Candidates[0]
}

func lemmasOf(sentences []*simplify.Sentence) map[int]string {
	lemmas := map[int]string{}
	for _, sentence := range sentences {
		for i := range slices.Backward(sentence.Input.Nodes) { // so that the first word of a token stands for it
			start, _ := sentence.Place(sentence.Input.Spans[i])
			lemmas[start] = sentence.Input.Nodes[i].Lemma
		}
	}
	return lemmas
}

// decide rewrites a passage with a segment's decisions. An accepted change keeps its word, and is made even if its kind is off.
func (m *Maker) decide(ctx context.Context, p *simplify.Passage, s Segment, simplifier *simplify.Simplifier) (result prose.Result, _ error) {
	decisions := simplify.Decisions{Choices: map[string]string{}}
	for _, change := range s.Rejected {
		decisions.Reject = append(decisions.Reject, change.ID)
	}
	var suggested []string
	if s.Frozen || m.suggestOnly {
		suggested = slices.Clone(m.kindsOn)
	}
	wanted := slices.Clone(s.Accepted)
	if s.Frozen {
		wanted = slices.AppendSeq(wanted, maps.Keys(s.Made))
	}
	for _, text := range wanted {
		// What is no ID is a decision that could not be placed, and is only shown.
		id, isID := simplifier.ParseID(text)
		isOff := simplifier.Skips(id.Kind)
		if !isID || slices.Contains(decisions.Reject, text) || isOff && !slices.Contains(s.Accepted, text) {
			continue
		}
		if isOff {
			suggested = append(suggested, id.Kind)
		}
		decisions.Accept = append(decisions.Accept, text)
		decisions.Choices[text] = s.Made[text]
	}
	maps.Copy(decisions.Choices, s.Choices)
	simplifier, err := simplifier.Suggesting(suggested).WithDecisions(decisions)
	if err != nil {
		return result, err
	}
	for done, err := range simplifier.Rewrite(ctx, parallel.Items([]*simplify.Passage{p})) {
		if err != nil {
			return result, err
		}
		result = done.Result
	}
	return result, ctx.Err()
}

// RowsOf returns a row for each sentence of a block that has been rewritten as a whole.
func (d *Document) RowsOf(block int, result prose.Result) (rows []Row) {
	runs := d.File.Runs(block, result)
	at := 0
	for i, sentence := range result.Sentences {
		s := d.sentences[block][i]
		letters := CountLetters(s.Original) - CountLetters(sentence.Original) + CountSimplified(sentence.Simplified, sentence.LaidOut)
		s.Runs = cut(runs, at, at+letters)
		at += letters
		rows = append(rows, Row{Segment: s, Before: d.originalRuns(s), Sentences: []prose.Sentence{sentence}})
	}
	return rows
}
