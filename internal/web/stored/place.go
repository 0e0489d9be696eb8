// Package stored places the decisions that a browser has kept in their document as it is analysed today.
// Its sentences may be numbered or divided in another way, and the decisions may have the IDs of store 1.
package stored

import (
	"context"
	"slices"
	"unicode/utf8"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/review"
)

// Decision is a decision with the index of its sentence.
type Decision struct {
	Sentence int             `json:"sentence"`
	Decision review.Decision `json:"decision"`
}

// Placing says where one stored decision belongs.
type Placing struct {
	// Whole is the decision on its sentence, or nil if no sentence has that text any more.
	Whole *Decision `json:"whole"`
	// Rejections, if it is nil, are those of its rejections whose words are still there, each on the sentence that has them.
	Rejections []Decision `json:"rejections"`
}

// document is the sentences of all passages, with what the grammar makes of those that have been asked about.
type document struct {
	simplifier *simplify.Simplifier
	sentences  []located
	results    map[*simplify.Passage]prose.Result
}

// located is a sentence, and the index that it has in its passage.
type located struct {
	*simplify.Sentence
	passage *simplify.Passage
	index   int
}

// Place returns a placing for each decision.
func Place(ctx context.Context, s *simplify.Simplifier, passages []*simplify.Passage, decisions []Decision) ([]Placing, error) {
	d := document{simplifier: s.WithAdvice().WithSuggestions(), results: map[*simplify.Passage]prose.Result{}}
	for _, passage := range passages {
		for i, sentence := range passage.Sentences {
			d.sentences = append(d.sentences, located{Sentence: sentence, passage: passage, index: i})
		}
	}
	placings := make([]Placing, len(decisions))
	for i, decision := range decisions {
		var err error
		placings[i], err = d.place(ctx, decision)
		if err != nil {
			return nil, err
		}
	}
	return placings, nil
}

func (d *document) place(ctx context.Context, old Decision) (Placing, error) {
	placing := Placing{Rejections: []Decision{}}
	isAbout := func(s located) bool { return old.Decision.IsAbout(s.Input.Text) }
	if index, found := d.nearest(old.Sentence, isAbout); found {
		whole, err := d.upgrade(ctx, index, old.Decision)
		placing.Whole = &whole
		return placing, err
	}
	for _, change := range old.Decision.Rejected {
		index, found := d.nearest(old.Sentence, func(s located) bool { return s.startsWithin(change) })
		if !found {
			continue
		}
		part := review.Decision{Original: review.OriginalOf(d.sentences[index].Input.Text), Accepted: []string{}, Rejected: []prose.Change{change}, Choices: map[string]string{}}
		placed, err := d.upgrade(ctx, index, part)
		if err != nil {
			return placing, err
		}
		placing.Rejections = append(placing.Rejections, placed)
	}
	return placing, ctx.Err()
}

// nearest returns the index of the sentence that passes a test and is nearest to an index.
func (d *document) nearest(to int, passes func(located) bool) (index int, found bool) {
	to = max(0, min(to, len(d.sentences)))
	for distance := range len(d.sentences) + 1 {
		for _, i := range []int{to - distance, to + distance} {
			if i >= 0 && i < len(d.sentences) && passes(d.sentences[i]) {
				return i, true
			}
		}
	}
	return 0, false
}

// startsWithin reports whether a change starts in the sentence, with the words that it had. It may run past the end.
func (s located) startsWithin(change prose.Change) bool {
	at := change.Start - s.Offset
	if at < 0 || at >= utf8.RuneCountInString(s.Input.Text) {
		return false
	}
	rest, before := []rune(s.Input.Text)[at:], []rune(change.Before)
	shared := min(len(rest), len(before))
	return slices.Equal(rest[:shared], before[:shared])
}

// upgrade puts a decision on a sentence, with today's IDs.
func (d *document) upgrade(ctx context.Context, index int, decision review.Decision) (Decision, error) {
	if !hasOldIDs(decision) {
		return Decision{Sentence: index, Decision: decision}, ctx.Err()
	}
	sentence := d.sentences[index]
	if _, known := d.results[sentence.passage]; !known {
		for done, err := range d.simplifier.Rewrite(ctx, parallel.Items([]*simplify.Passage{sentence.passage})) {
			if err != nil {
				return Decision{}, err
			}
			d.results[sentence.passage] = done.Result
		}
	}
	if err := ctx.Err(); err != nil {
		return Decision{}, err
	}
	today := d.results[sentence.passage].Sentences[sentence.index]
	return Decision{Sentence: index, Decision: fromStore1(decision, today)}, nil
}
