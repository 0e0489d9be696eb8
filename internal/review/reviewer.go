package review

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// Options adjust a review.
type Options struct {
	// Language is that of the advice. It defaults to the grammar's.
	Language string
	// Skip names the kinds of finding, and the groups of them, to leave out.
	Skip []string
}

// Reviewer is a grammar's guidelines with some options. It is safe for concurrent use.
type Reviewer struct {
	config  *folder.Config
	options Options
	// rules are the review's stages, which see the text as it was typed.
	rules rewrite.Chain
	// simplifier runs them once more after its own stages, which shows what its changes mend.
	simplifier *simplify.Simplifier
	// sources gives the guideline that each of the simplifier's kinds is a finding of.
	sources map[string]string
	// reportsChanges says that not all those guidelines are skipped.
	reportsChanges bool
}

// New makes a reviewer. It is cheap, so that each request may have its own.
func New(s *simplify.Simplifier, o Options) (*Reviewer, error) {
	config := &s.Pipeline().Config
	o.Language = cmp.Or(o.Language, config.Language)
	r := &Reviewer{config: config, options: o, sources: map[string]string{}}
	if err := r.checkOptions(); err != nil {
		return nil, err
	}
	for _, kind := range slices.Sorted(maps.Keys(config.Guidelines)) {
		for _, source := range config.Guidelines[kind].From {
			r.sources[source] = kind
			r.reportsChanges = r.reportsChanges || r.Reports(kind)
		}
	}
	chain := s.Chain()
	r.rules.Scratch = chain.Scratch
	for _, stage := range slices.Clone(chain.Stages) {
		if !slices.Contains(config.Review, stage.Name) {
			continue
		}
		r.rules.Stages = append(r.rules.Stages, rewrite.Stage{Name: stage.Name, Grammar: stage.Grammar})
		if s.Skips(stage.Name) {
			chain.Stages = append(chain.Stages, rewrite.Stage{Name: stage.Name + " again", Grammar: stage.Grammar})
		}
	}
	r.simplifier = s.WithChain(chain).WithSuggestions()
	return r, nil
}

func (r *Reviewer) checkOptions() error {
	var names, languages []string
	for kind, guideline := range r.config.Guidelines {
		names = append(names, kind, cmp.Or(guideline.Group, kind))
		languages = slices.AppendSeq(languages, maps.Keys(guideline.Advice))
	}
	if len(names) == 0 {
		return simplify.OptionErrorf("the grammar %s has no [guidelines] to review a text by", r.config.Language)
	}
	if r.options.Language != r.config.Language && !slices.Contains(languages, r.options.Language) {
		return simplify.Unknown("language of the advice", r.options.Language, languages)
	}
	for _, skipped := range r.options.Skip {
		if !slices.Contains(names, skipped) {
			return simplify.Unknown("kind or group of findings", skipped, names)
		}
	}
	return nil
}

// Language returns that of the advice.
func (r *Reviewer) Language() string { return r.options.Language }

// TextLanguage returns that of the texts which the grammar reviews.
func (r *Reviewer) TextLanguage() string { return r.config.Language }

// GroupName returns what editors call a group of findings.
func (r *Reviewer) GroupName(group string) string {
	return r.config.GroupName(group, r.options.Language, r.config.Language)
}

// Reports says whether a kind is a guideline, and is not skipped.
func (r *Reviewer) Reports(kind string) bool {
	guideline, declared := r.config.Guidelines[kind]
	return declared && !slices.Contains(r.options.Skip, kind) && !slices.Contains(r.options.Skip, guideline.Group)
}

// Finding words and places a finding of some kind, in a range of the block that has that index.
func (r *Reviewer) Finding(kind string, index int, block prose.Block, at prose.Range) Finding {
	guideline := r.config.Guidelines[kind]
	advice := guideline.AdviceIn(r.options.Language, r.config.Language)
	remark := Remark{
		Kind: kind, Group: guideline.Group, Text: block.Text[at.Start:at.End],
		Name: advice.Name, Message: advice.Text, Example: advice.Example,
	}
	f := Finding{Remark: remark, Block: index, Range: at, Sentence: at}
	f.Start, f.End = block.Offsets(at)
	if block.Locate != nil {
		start, _ := block.Locate(at)
		f.Line = start.Line
		f.Column = start.Column
	}
	return f
}

// Input reviews a whole file.
func (r *Reviewer) Input(ctx context.Context, input *simplify.Input) (Result, error) {
	return r.Review(ctx, input.Analyse(ctx, r.simplifier))
}

// Review reviews analysed passages, and leaves them as they are.
func (r *Reviewer) Review(ctx context.Context, passages iter.Seq2[*simplify.Passage, error]) (Result, error) {
	newWorker := func() func(*simplify.Passage) (markedBlock, error) {
		w := r.newWorker()
		return func(p *simplify.Passage) (markedBlock, error) { return w.passage(ctx, p) }
	}
	result := Result{Findings: []Finding{}}
	var findings []Finding
	var marks []mark // of the current document, since JSONL has many
	endDocument := func() {
		for _, m := range r.reported(marks) {
			findings = append(findings, r.findingOf(m, result.Blocks))
		}
		marks = marks[:0]
	}
	for marked, err := range parallel.Map(ctx, r.simplifier.Jobs(), passages, newWorker) {
		if err != nil {
			return Result{}, err
		}
		if marked.StartsDocument {
			endDocument()
		}
		for _, m := range marked.marks {
			m.block = len(result.Blocks)
			marks = append(marks, m)
		}
		result.Blocks = append(result.Blocks, marked.Block)
		result.Warnings = append(result.Warnings, marked.warnings...)
	}
	endDocument()
	result.Add(findings...)
	return result, nil
}

func (r *Reviewer) findingOf(m mark, blocks []prose.Block) Finding {
	block := blocks[m.block]
	if r.config.Guidelines[m.kind].Report == folder.ReportParagraph {
		m.at = prose.Range{End: len(block.Text)}
		m.sentence = m.at
	}
	f := r.Finding(m.kind, m.block, block, m.at)
	f.Sentence = m.sentence
	f.Rule = m.rule
	f.Definition = m.definition
	f.Suggestion = m.mend
	if m.usual != nil {
		f.Message = fmt.Sprintf("%s (%s → %s)", f.Message, m.variant, m.usual.variant)
		f.Elsewhere = blocks[m.usual.block].Text[m.usual.sentence.Start:m.usual.sentence.End]
	}
	return f
}
