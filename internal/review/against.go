package review

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/review/facts"
	"example.org/llano/internal/simplify"
)

// Source is the place in the original that a lost or added fact is compared with.
type Source struct {
	// Text is the fact, or what an added one stands in place of, or else the whole Sentence.
	Text     string `json:"text"`
	Sentence string `json:"sentence"`
	Start    int    `json:"start"`
	End      int    `json:"end"`
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"`
}

// Facts are those that a text states. A caller may keep an original's, and compare many drafts with them.
type Facts struct {
	blocks    []prose.Block
	sentences []*facts.Sentence
	warnings  []string
}

// InputAgainst reviews an adaptation, and adds the facts in which it differs from its original.
func (r *Reviewer) InputAgainst(ctx context.Context, adapted, original *simplify.Input) (Result, error) {
	before, err := r.ReadFacts(ctx, original.Analyse(ctx, r.simplifier))
	if err != nil {
		return Result{}, err
	}
	var passages []*simplify.Passage
	for passage, err := range adapted.Analyse(ctx, r.simplifier) {
		if err != nil {
			return Result{}, err
		}
		passages = append(passages, passage)
	}
	after, err := r.ReadFacts(ctx, parallel.Items(passages))
	if err != nil {
		return Result{}, err
	}
	if len(after.sentences) == 0 && len(before.sentences) > 0 {
		return Result{}, simplify.OptionErrorf("%s has no text to compare with %s", adapted.Name, original.Name)
	}
	result, err := r.Review(ctx, parallel.Items(passages))
	if err != nil {
		return Result{}, err
	}
	result.Add(r.Compare(after, before)...)
	result.Warnings = slices.Concat(result.Warnings, before.warnings, after.warnings)
	return result, nil
}

// ReadFacts runs the rules of facts on analysed passages, and leaves those as they are.
func (r *Reviewer) ReadFacts(ctx context.Context, passages iter.Seq2[*simplify.Passage, error]) (*Facts, error) {
	rules, err := r.simplifier.Pipeline().Facts()
	if err != nil {
		return nil, err
	}
	newWorker := func() func(*simplify.Passage) (Facts, error) {
		runner := rules.Chain.NewRunner(rewrite.Options{})
		return func(p *simplify.Passage) (Facts, error) { return readFacts(runner, p), ctx.Err() }
	}
	all := &Facts{}
	for read, err := range parallel.Map(ctx, r.simplifier.Jobs(), passages, newWorker) {
		if err != nil {
			return nil, err
		}
		for _, sentence := range read.sentences {
			sentence.Block = len(all.blocks)
		}
		all.blocks = append(all.blocks, read.blocks...)
		all.sentences = append(all.sentences, read.sentences...)
		all.warnings = append(all.warnings, read.warnings...)
	}
	return all, nil
}

func readFacts(runner *rewrite.Runner, p *simplify.Passage) Facts {
	read := Facts{blocks: []prose.Block{p.Block}}
	for _, sentence := range p.Sentences {
		outcome := runner.Run(sentence.Input, rewrite.Decisions{})
		if outcome.Err != nil {
			read.warnings = append(read.warnings, fmt.Sprintf("the facts of %.60q are not read, because %v", sentence.Input.Text, outcome.Err))
		}
		read.sentences = append(read.sentences, facts.Read(outcome.Graph, p.Block.Kind, sentence.Start))
		runner.Recycle()
	}
	return read
}

// Compare returns a finding in the adaptation for each fact that it has lost or added. An empty one has no place for any.
func (r *Reviewer) Compare(adapted, original *Facts) (findings []Finding) {
	for _, d := range facts.Compare(original.sentences, adapted.sentences) {
		sentence := d.Adapted.Sentence
		if sentence == nil || !r.Reports(d.Kind) {
			continue
		}
		f := r.Finding(d.Kind, sentence.Block, adapted.blocks[sentence.Block], d.Adapted.Range)
		f.Sentence = sentence.Range
		f.Source = original.source(d.Original)
		if f.Source != nil {
			f.SourceBlock = d.Original.Sentence.Block
			f.SourceRange = d.Original.Range
		}
		findings = append(findings, f)
	}
	return findings
}

func (f *Facts) source(at facts.Place) *Source {
	if at.Sentence == nil {
		return nil
	}
	block := f.blocks[at.Sentence.Block]
	s := &Source{Text: block.Text[at.Range.Start:at.Range.End], Sentence: block.Text[at.Sentence.Range.Start:at.Sentence.Range.End]}
	s.Start, s.End = block.Offsets(at.Range)
	if block.Locate != nil {
		start, _ := block.Locate(at.Range)
		s.Line = start.Line
		s.Column = start.Column
	}
	return s
}
