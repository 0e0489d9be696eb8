package work

import (
	"context"
	"slices"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// byBlock groups segments by their blocks. It is an error unless they are all the document's sentences, in order.
func (d *Document) byBlock(segments []Segment) ([][]Segment, error) {
	blocks := make([][]Segment, len(d.Passages))
	covered := make([]int, len(d.Passages)) // sentences of each block
	for _, s := range segments {
		first, end, err := d.sentencesOf(s)
		if err != nil || first != covered[s.Block] {
			return nil, ErrMisplaced
		}
		covered[s.Block] = end
		blocks[s.Block] = append(blocks[s.Block], s)
	}
	for block, n := range covered {
		if n != len(d.sentences[block]) {
			return nil, ErrMisplaced
		}
	}
	return blocks, nil
}

// blockText returns the text of all the segments of a block, and how many letters each has in it.
func (d *Document) blockText(segments []Segment) (runs []prose.Run, letters []int) {
	for i, s := range segments {
		gap := ""
		if i > 0 {
			gap = d.gap(segments[i-1], s)
		}
		fitted, _ := d.fit(s, d.textOf(s))
		runs = concat(runs, gap, fitted)
		letters = append(letters, CountLetters(Plain(fitted)))
	}
	return withoutOuterBreaks(tidy(runs), true, true), letters
}

// Results returns a result for each block, which says just what its segments do. For a glossary, the hard words of typed text are found too.
func (m *Maker) Results(ctx context.Context, segments []Segment, glossary bool) (results []prose.Result, _ error) {
	blocks, err := m.byBlock(segments)
	if err != nil {
		return nil, err
	}
	result := func(segments []Segment) (prose.Result, error) { return m.result(ctx, segments, glossary) }
	for r, err := range parallel.Map(ctx, 0, parallel.Items(blocks), func() func([]Segment) (prose.Result, error) { return result }) {
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, ctx.Err()
}

// result prefers the rules' own, if that reads the same. It knows where each word came from, so its tracked changes are the clearest.
func (m *Maker) result(ctx context.Context, segments []Segment, glossary bool) (prose.Result, error) {
	block := segments[0].Block
	var all Segment
	for _, s := range segments {
		all.Decisions = all.plus(s.Decisions)
		all.Made = union(all.Made, s.Made)
	}
	all.Frozen = slices.ContainsFunc(segments, func(s Segment) bool { return s.Frozen })
	byRules, err := m.decide(ctx, m.Passages[block], all, m.Simplifier)
	runs, _ := m.blockText(segments)
	if err != nil || same(m.File.Runs(block, byRules), runs) {
		return byRules, err
	}
	typed, err := m.File.WithRuns(block, byRules, runs)
	if err != nil || !glossary {
		return typed, err
	}
	var paragraphs []prose.Block
	for _, paragraph := range splitAt(runs, prose.NewParagraph) {
		paragraphs = append(paragraphs, blockOf(paragraph, m.Passages[block].Block))
	}
	whole := &typed.Sentences[0]
	for sentence, err := range simplify.Sentences(m.Simplifier.Analyse(ctx, parallel.Items(paragraphs))) {
		if err != nil {
			return typed, err
		}
		whole.HardWords = append(whole.HardWords, m.Simplifier.HardWords(sentence)...)
	}
	return typed, nil
}

// Unchanged returns the results that leave each block as it is.
func (d *Document) Unchanged() (results []prose.Result) {
	for _, p := range d.Passages {
		results = append(results, p.Block.Unchanged())
	}
	return results
}
