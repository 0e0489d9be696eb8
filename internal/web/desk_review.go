package web

import (
	"context"
	"strings"
	"sync"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	checks "example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/review"
	"example.org/llano/internal/web/work"
)

// reviews keeps what one review of a document can pass to the next: the facts of its original, and the paragraphs that were seen.
type reviews struct {
	lock     sync.Mutex
	grammar  *pipeline.Pipeline
	language string
	draft    *checks.Draft
}

func (r *reviews) draftFor(ctx context.Context, q deskRequest) (*checks.Draft, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.grammar == q.grammar && r.language == q.Language {
		return r.draft, nil
	}
	simplifier, err := simplify.New(q.grammar, simplify.Options{Terms: q.document.terms, Jobs: 1}) // one core stays free for decisions
	if err != nil {
		return nil, err
	}
	reviewer, err := checks.New(simplifier, checks.Options{Language: q.Language})
	if err != nil {
		reviewer, err = checks.New(simplifier, checks.Options{}) // it has no advice in the page's language
	}
	if err != nil {
		return nil, err
	}
	var original *checks.Facts
	if _, err := q.grammar.Facts(); err == nil {
		original, err = reviewer.ReadFacts(ctx, parallel.Items(q.document.original.Passages))
		if err != nil {
			return nil, err
		}
	}
	r.grammar = q.grammar
	r.language = q.Language
	r.draft = reviewer.NewDraft(original)
	return r.draft, nil
}

// longestMended is the most bytes of a sentence that gets proposals, each of which repeats its row.
const longestMended = 2000

// deskFinding is a finding in a row.
type deskFinding struct {
	Row  string `json:"row"`
	Kind string `json:"kind"`
	// Key is what the editor dismisses it by.
	Key    string `json:"key"`
	IsFact bool   `json:"isFact"`
	// From and To count letters of the row, as work.CountLetters does.
	From       int    `json:"from"`
	To         int    `json:"to"`
	Name       string `json:"name"`
	Excerpt    string `json:"excerpt"`
	Message    string `json:"message"`
	Example    string `json:"example,omitempty"`
	Definition string `json:"definition,omitempty"`
	// Source is the sentence that a fact is compared with, if the original is another document.
	Source string `json:"source,omitempty"`
	// Proposal mends a finding in typed text, which has no changes of its own. Mended is the row with it, and Check what to check.
	Proposal string      `json:"proposal,omitempty"`
	Check    string      `json:"check,omitempty"`
	Mended   []prose.Run `json:"mended,omitempty"`
}

// reviewWork lists what the text of a work, as it stands, breaks of the guidelines, and the facts that it has lost or added.
func reviewWork(ctx context.Context, q deskRequest) (response, error) {
	text, err := q.document.Draft(q.Segments)
	if err != nil {
		return response{}, err
	}
	if err := checkParagraphs(text.Blocks...); err != nil {
		return response{}, err
	}
	draft, err := q.document.reviews.draftFor(ctx, q)
	if err != nil {
		return response{}, err
	}
	result, err := draft.Review(ctx, text.Blocks)
	if err != nil {
		return response{}, err
	}
	findings := []deskFinding{}
	for _, f := range result.Findings {
		if on, decided := q.Settings.Kinds[findingSwitch(q.grammar, f.Kind)]; decided && !on {
			continue
		}
		shown, segment := q.inRow(f, text)
		// The comparison aligns the two texts by their words, and may err. The desk knows which sentences have not changed.
		isFalse := shown.IsFact && q.document.isItsOwnOriginal() && q.document.IsIntact(segment)
		if !isFalse && !segment.HasDismissed(shown.Key) {
			findings = append(findings, shown)
		}
	}
	return asJSON(findings)
}

// inRow gives a finding its row. That of a lost fact is the one whose original has it.
func (q deskRequest) inRow(f checks.Finding, text work.Draft) (deskFinding, work.Segment) {
	index, from, to := text.Locate(f.Block, f.Range)
	shown := deskFinding{
		Kind: f.Kind, Key: f.Kind + ":" + f.Text, IsFact: isFact(f.Kind), From: from, To: to,
		Name: f.Name, Excerpt: review.Excerpt(f.Text), Message: f.Message, Example: f.Example, Definition: f.Definition,
	}
	isLost := f.Source != nil && strings.HasPrefix(f.Kind, "lost_")
	if isLost {
		shown.Key = f.Kind + ":" + f.Source.Text
		shown.Excerpt = review.Excerpt(f.Source.Text)
	}
	if isLost && f.Range != f.Sentence {
		shown.Key += ":" + f.Text // so that another wrong value in its place is found again
	} else if isLost {
		shown.To = shown.From // no words stand in its place
	}
	if isLost && q.document.isItsOwnOriginal() {
		if own := q.document.SegmentAt(q.Segments, f.SourceBlock, f.SourceRange.Start); own != index {
			index = own
			shown.To = shown.From
		}
	} else if isLost || f.Source != nil && !q.document.isItsOwnOriginal() && f.Source.Text != f.Source.Sentence {
		shown.Source = f.Source.Sentence
	}
	segment := q.Segments[index]
	shown.Row = review.Key(segment)
	if f.Suggestion != nil && segment.Typed != nil && f.Sentence.End-f.Sentence.Start <= longestMended {
		shown.propose(f, text, index, segment)
	}
	return shown, segment
}

// propose adds what mends a finding: some words if that is all, and else its whole sentence. That must lie in its row.
func (shown *deskFinding) propose(f checks.Finding, text work.Draft, index int, segment work.Segment) {
	mend := f.Suggestion
	paragraph := text.Blocks[f.Block].Text
	at, found := around(paragraph, f.Range, mend.Before)
	words := mend.After
	if !found || !f.HasShortMend() || strings.ContainsAny(words, ".\n") {
		at = f.Sentence
		words = mend.Simplified
	}
	there, from, to := text.Locate(f.Block, at)
	if there == index && to-from == work.CountLetters(paragraph[at.Start:at.End]) {
		shown.Proposal = words
		shown.Check = mend.Advice
		shown.Mended = work.Reworded(segment.Typed, from, to, words)
	}
}

// around finds some words where they hold a range of a text.
func around(text string, r prose.Range, words string) (prose.Range, bool) {
	earliest := max(0, r.End-len(words))
	i := strings.Index(text[earliest:], words)
	start := earliest + i
	return prose.Range{Start: start, End: start + len(words)}, i >= 0 && start <= r.Start
}
