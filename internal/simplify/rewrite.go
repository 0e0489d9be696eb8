package simplify

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/incremental"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/treediff"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/annotate"
	"example.org/llano/internal/simplify/report"
)

// ErrForeign is why a sentence in another language is left as it is.
var ErrForeign = errors.New("it seems to be in another language")

// Blocks simplifies a stream of blocks, and yields one result for each, in order.
func (s *Simplifier) Blocks(ctx context.Context, blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
	return Results(s.Rewrite(ctx, s.Analyse(ctx, blocks)))
}

// Results yields the result of each rewritten passage.
func Results(passages iter.Seq2[*Passage, error]) iter.Seq2[prose.Result, error] {
	return parallel.Convert(passages, func(p *Passage) prose.Result { return p.Result })
}

// Rewrite takes analysed passages through the stages. It yields new passages, and leaves the old ones as they are.
func (s *Simplifier) Rewrite(ctx context.Context, passages iter.Seq2[*Passage, error]) iter.Seq2[*Passage, error] {
	return parallel.Map(ctx, s.options.Jobs, passages, func() func(*Passage) (*Passage, error) {
		runner := s.NewRunner(rewrite.Options{})
		return func(analysed *Passage) (*Passage, error) { return s.rewrite(ctx, runner, analysed) }
	})
}

func (s *Simplifier) rewrite(ctx context.Context, runner *rewrite.Runner, analysed *Passage) (*Passage, error) {
	done := &Passage{Block: analysed.Block}
	for _, sentence := range analysed.Sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		decisions := s.decided.about(sentence)
		rewritten := s.rewriteWithin(runner, analysed.Block, sentence, decisions)
		s.dropUnfitSuggestions(analysed.Block, rewritten)
		rewritten.Report.Blocked = blocked(runner, rewritten, decisions)
		s.decided.noteUse(rewritten)
		done.Sentences = append(done.Sentences, rewritten)
	}
	done.assemble()
	return done, nil
}

// NewRunner returns a runner for the simplifier's stages. It adds what the simplifier skips and protects to the options.
// A trace is for a linguist, who must see the suggestions too.
func (s *Simplifier) NewRunner(o rewrite.Options) *rewrite.Runner {
	return s.chain.NewRunner(s.RunnerOptions(o))
}

// RunnerOptions returns the options that NewRunner uses.
func (s *Simplifier) RunnerOptions(o rewrite.Options) rewrite.Options {
	o.SkipKinds = s.skip
	o.SkipStages = s.skip
	o.SuggestKinds = s.suggested
	o.Forbid = protect
	o.Record = true
	o.Trace = o.Trace || s.options.Trace
	o.Suggest = o.Suggest || o.Trace || s.suggest
	return o
}

// Run takes one sentence through the stages of a runner from NewRunner.
// Whatever simplifies a sentence calls it, so that goldens, watch and the command cannot disagree.
func (s *Simplifier) Run(runner *rewrite.Runner, sentence *Sentence) *rewrite.Outcome {
	outcome, _ := run(runner, sentence, s.decided.about(sentence))
	return outcome
}

// run also returns the rejections that had an effect.
func run(runner *rewrite.Runner, sentence *Sentence, d sentenceDecisions) (*rewrite.Outcome, []report.ID) {
	if sentence.Foreign {
		return &rewrite.Outcome{Graph: sentence.Input, Err: ErrForeign}, nil
	}
	if len(d.rejected) == 0 {
		return runner.Run(sentence.Input, d.forEngine(sentence.Source, nil)), nil
	}
	outcome, met := hold(runner, sentence.Source, d)
	if runner.Options().Suggest && outcome.Err == nil {
		outcome.Trials = trialsHeld(runner, sentence.Source, d, outcome)
	}
	return outcome, met
}

// Rerun is Run for a sentence that has a traced outcome from an older pipeline. It runs only what the revision may alter, or all if that is nil.
func (s *Simplifier) Rerun(runner *incremental.Runner, sentence *Sentence, revision *incremental.Revision, old *rewrite.Outcome) *rewrite.Outcome {
	if revision == nil || sentence.Foreign || s.decided != nil {
		return s.Run(runner.Runner, sentence)
	}
	return runner.Redo(revision, old, sentence.Input)
}

// Conclude returns a copy of a sentence with an outcome, and the report of that.
func (s *Simplifier) Conclude(analysed *Sentence, outcome *rewrite.Outcome) *Sentence {
	done := *analysed
	outcome = s.withLines(outcome)
	if s.profile.Width > 0 {
		done.InLine = done.InParagraph // a line end that only wrapped the input is lost in another format, so the sentence gets its own
	}
	done.Outcome = outcome
	done.offered = nil
	done.Report, done.pieces = report.Sentence(done.Source, outcome, s.skip)
	done.treeChanges = nil
	if input, result := done.Input, outcome.Graph; result != input && done.Report.Simplified == done.Report.Original {
		hidden := s.hidden
		done.treeChanges = sync.OnceValue(func() []treediff.Change { return treediff.Compare(input, result, hidden) })
	}
	if s.advise && s.synonyms != nil && outcome.Err == nil {
		s.synonyms.Advise(&done.Report, done.Source, outcome.Graph, s.ownTerms)
	}
	if s.ownTerms != nil && outcome.Err == nil {
		done.Report.Warnings = append(done.Report.Warnings, s.vocabulary.UnfitTerms(done.Input, s.ownTerms)...)
	}
	if outcome.Err == nil && done.Input.Raw == "" && inCapitals(done.Input.Text) {
		done.Report.Warnings = append(done.Report.Warnings, CapitalsWarning)
	}
	s.offer(&done)
	return &done
}

// protect forbids the edits that would spoil a kept term, drop or repeat what is not prose, or break up a block that must stay whole.
func protect(input *graph.Graph, edit record.Edit) (reason string) {
	if edit.Op == record.Set && graph.IsLayout(edit.Name) && edit.Value != "" {
		return forbidLayout(annotate.BlockOf(&input.Nodes[0]), edit.Name)
	}
	rewords := edit.Op == record.Set && edit.Name == "form" && !strings.EqualFold(edit.Old, edit.Value)
	if !rewords && edit.Op != record.Delete && edit.Op != record.Clone {
		return ""
	}
	for _, word := range edit.Words {
		if word.Birth == graph.Created {
			continue
		}
		if strings.ContainsRune(word.Form, prose.Object) {
			return "it would drop or repeat something that is not prose"
		}
		// A kept term may be copied, and the copy deleted again.
		spoils := rewords || edit.Op == record.Delete && word.Birth == graph.Input
		if spoils && input.Nodes[word.Origin].Get(annotate.Kept) != "" {
			return fmt.Sprintf("%q is to be kept", word.Form)
		}
	}
	return ""
}

func forbidLayout(block prose.Block, attribute string) (reason string) {
	switch {
	case !block.Allows(prose.NewLine):
		return "the sentence must stay on one line"
	case attribute == graph.Starts && !block.Allows(prose.NewItem):
		return "no list or new paragraph can stand here"
	}
	return ""
}
