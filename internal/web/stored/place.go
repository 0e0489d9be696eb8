// Package stored converts the works of store 1, which the first release kept in browsers. They held decisions by the
// number of a sentence, with IDs of another form, and no text but that of edits.
package stored

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/work"
)

// Work is what store 1 held about sentences, by their index in the document.
type Work struct {
	Decisions map[int]Decision `json:"decisions"`
	Drafts    map[int]string   `json:"drafts"`
}

// Decision is what an editor had settled about one sentence.
type Decision struct {
	Original string            `json:"original"`
	Accepted []string          `json:"accepted"`
	Rejected []prose.Change    `json:"rejected"`
	Choices  map[string]string `json:"choices"`
	Edit     *string           `json:"edit"`
}

// WithoutNewKinds returns settings that turn off each kind of change that the first release's grammars lacked.
func WithoutNewKinds(settings work.Settings, kinds []string) work.Settings {
	own := settings.Kinds
	settings.Kinds = map[string]bool{}
	maps.Copy(settings.Kinds, own)
	for _, kind := range kinds {
		if store1Rules[kind] == nil {
			settings.Kinds[kind] = false
		}
	}
	return settings
}

// conversion has a segment for each of the document's sentences as it is analysed today.
type conversion struct {
	*work.Maker
	segments []work.Segment
	// strays are edits of text that is no longer one sentence, and unplaced the decisions that have no place.
	strays, unplaced []work.Segment
}

// Segments returns those of a work, each with its text. The unplaced are about sentences that are now divided in another way.
func Segments(ctx context.Context, maker *work.Maker, old Work) (placed, unplaced []work.Segment, err error) {
	c := conversion{Maker: maker, segments: maker.Sentences()}
	drafts := maps.Clone(old.Drafts)
	for _, number := range slices.Sorted(maps.Keys(old.Decisions)) {
		if err := c.place(ctx, number, old.Decisions[number], drafts[number]); err != nil {
			return nil, nil, err
		}
		delete(drafts, number)
	}
	for _, number := range slices.Sorted(maps.Keys(drafts)) {
		s := &c.segments[max(0, min(number, len(c.segments)-1))]
		s.Draft = strings.TrimSpace(s.Draft + " " + drafts[number])
	}
	placed, unplaced, err = maker.Place(ctx, append(c.strays, c.segments...))
	if err != nil {
		return nil, nil, err
	}
	rows, err := maker.Rows(ctx, placed)
	placed = nil
	for _, row := range rows {
		placed = append(placed, row.Segment)
	}
	return placed, append(c.unplaced, unplaced...), err
}

func (c *conversion) place(ctx context.Context, number int, old Decision, draft string) error {
	isFree := func(s work.Segment) bool { return s.Choices == nil }
	index, found := c.nearest(number, func(s work.Segment) bool { return isFree(s) && oneLine(s.Original) == oneLine(old.Original) })
	if found {
		c.segments[index].Draft = draft
		return c.decide(ctx, index, old)
	}
	near := c.segments[max(0, min(number, len(c.segments)-1))]
	stray := work.Segment{Block: near.Block, Original: old.Original, Draft: draft}
	if old.Edit != nil {
		if there, ok := c.Find(stray); ok {
			there.Typed = c.Retyped(there, *old.Edit)
			c.strays = append(c.strays, there)
			return nil
		}
		stray.Typed = work.RunsOf(*old.Edit)
	}
	// The rejections whose words are still there hold.
	for _, change := range old.Rejected {
		if index, found := c.nearest(number, func(s work.Segment) bool { return startsWithin(s, change) }); found {
			if err := c.decide(ctx, index, Decision{Rejected: []prose.Change{change}}); err != nil {
				return err
			}
		}
	}
	stray.Decisions = work.Decisions{Accepted: old.Accepted, Rejected: old.Rejected, Choices: old.Choices}
	c.unplaced = append(c.unplaced, stray)
	return nil
}

// decide adds a decision to a segment, with today's IDs.
func (c *conversion) decide(ctx context.Context, index int, old Decision) error {
	s := &c.segments[index]
	today, err := c.today(ctx, *s)
	if err != nil {
		return err
	}
	decision := fromStore1(old, today)
	s.Accepted = append(s.Accepted, decision.Accepted...)
	for _, change := range decision.Rejected {
		if !hasID(s.Rejected, change.ID) {
			s.Rejected = append(s.Rejected, change)
		}
	}
	maps.Copy(decision.Choices, s.Choices)
	s.Choices = decision.Choices
	if old.Edit != nil {
		s.Typed = c.Retyped(*s, *old.Edit)
	}
	return nil
}

// today returns what the rules make of a sentence with no decisions.
func (c *conversion) today(ctx context.Context, s work.Segment) (sentence prose.Sentence, _ error) {
	p := c.Passages[s.Block]
	i := slices.IndexFunc(p.Sentences, func(sentence *simplify.Sentence) bool { return sentence.Offset >= s.Start })
	if i < 0 {
		return sentence, nil
	}
	alone := &simplify.Passage{Block: p.Block, Sentences: p.Sentences[i : i+1]}
	for done, err := range c.Simplifier.WithSuggestions().Rewrite(ctx, parallel.Items([]*simplify.Passage{alone})) {
		if err != nil {
			return sentence, err
		}
		sentence = done.Result.Sentences[0]
	}
	return sentence, ctx.Err()
}

// nearest returns the index of the segment that passes a test and is nearest to an index.
func (c *conversion) nearest(to int, passes func(work.Segment) bool) (index int, found bool) {
	to = max(0, min(to, len(c.segments)))
	for distance := range len(c.segments) + 1 {
		for _, i := range []int{to - distance, to + distance} {
			if i >= 0 && i < len(c.segments) && passes(c.segments[i]) {
				return i, true
			}
		}
	}
	return 0, false
}

// startsWithin reports whether a change starts in a segment, with the words that it had. It may run past the end.
func startsWithin(s work.Segment, change prose.Change) bool {
	at := change.Start - s.Start
	if at < 0 || at >= utf8.RuneCountInString(s.Original) {
		return false
	}
	rest, before := []rune(s.Original)[at:], []rune(change.Before)
	shared := min(len(rest), len(before))
	return slices.Equal(rest[:shared], before[:shared])
}

// oneLine undoes the wrapping of lines, as store 1 did.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
}
