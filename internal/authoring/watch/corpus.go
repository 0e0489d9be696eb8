package watch

import (
	"context"
	"errors"
	"iter"
	"slices"

	"example.org/llano/engine/incremental"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/simplify"
)

// batchSize is how many sentences a core takes at a time.
const batchSize = 64

// Simplify takes sentences through the stages, and returns copies with their results. With a revision,
// they hold the traced outcomes of the pipeline that it revises.
func Simplify(ctx context.Context, s *simplify.Simplifier, jobs int, sentences []*simplify.Sentence, revision *incremental.Revision) ([]*simplify.Sentence, error) {
	done := make([]*simplify.Sentence, 0, len(sentences))
	batches := parallel.Items(slices.Collect(slices.Chunk(sentences, batchSize)))
	for batch, err := range parallel.Map(ctx, jobs, batches, func() func([]*simplify.Sentence) ([]*simplify.Sentence, error) {
		runner := incremental.NewRunner(s.NewRunner(rewrite.Options{}))
		return func(batch []*simplify.Sentence) ([]*simplify.Sentence, error) {
			batch = slices.Clone(batch)
			for i, old := range batch {
				batch[i] = conclude(s, old, s.Rerun(runner, old, revision, old.Outcome))
			}
			return batch, ctx.Err()
		}
	}) {
		if err != nil {
			return nil, err
		}
		done = append(done, batch...)
	}
	return done, ctx.Err()
}

// conclude keeps a sentence's report if that would come out the same, since most saves reach few sentences.
func conclude(s *simplify.Simplifier, old *simplify.Sentence, outcome *rewrite.Outcome) *simplify.Sentence {
	if !sameWay(old.Outcome, outcome) {
		return s.Conclude(old, outcome)
	}
	kept := *old
	kept.Outcome = outcome
	return &kept
}

// sameWay reports whether an outcome has taken over all of an older one, whose rules still stand on the same lines.
func sameWay(old, now *rewrite.Outcome) bool {
	if old == nil || old.Graph != now.Graph || old.Err != nil || now.Err != nil || len(old.Ties)+len(now.Ties) > 0 {
		return false
	}
	return slices.EqualFunc(old.Firings, now.Firings, isCopy) &&
		slices.EqualFunc(old.Vetoes, now.Vetoes, func(a, b record.Veto) bool { return isCopy(a.Firing, b.Firing) }) &&
		slices.EqualFunc(old.Trials, now.Trials, func(a, b rewrite.Trial) bool { return sameWay(a.Outcome, b.Outcome) })
}

// isCopy tells a firing's copy by the bindings that the two share.
func isCopy(a, b *record.Firing) bool {
	return a == b || len(a.Bindings) > 0 && len(b.Bindings) > 0 && &a.Bindings[0] == &b.Bindings[0] && a.Rule.Pos == b.Rule.Pos
}

// MaxCorpusWords bounds a corpus, which is held in memory with each stage's result. Punctuation counts.
const MaxCorpusWords = 2_000_000

// Sentences gathers a corpus.
func Sentences(passages iter.Seq2[*simplify.Passage, error]) (all []*simplify.Sentence, err error) {
	words := 0
	for sentence, err := range simplify.Sentences(passages) {
		if err != nil {
			return nil, err
		}
		all = append(all, sentence)
		words += len(sentence.Input.Nodes)
		if words > MaxCorpusWords {
			return nil, errors.New("a corpus is held in memory, so it may have at most two million words; take a part of it")
		}
	}
	if all == nil {
		return nil, errors.New("the corpus has no sentences")
	}
	return all, nil
}

// Cases holds the cases of each sentence of a corpus.
type Cases [][]verdicts.Case

// CasesOf returns the cases of rewritten sentences.
func CasesOf(sentences []*simplify.Sentence) Cases { return Cases(nil).after(nil, sentences) }

// after returns the cases of a corpus that has run again. It keeps those of each sentence that has gone the same way as before.
func (c Cases) after(old, now []*simplify.Sentence) Cases {
	next := make(Cases, len(now))
	for i, sentence := range now {
		if i < len(old) && sameWay(old[i].Outcome, sentence.Outcome) && old[i].Address == sentence.Address {
			next[i] = c[i]
		} else {
			next[i] = verdicts.CasesOf(sentence)
		}
	}
	return next
}

// Distinct lists each case once.
func (c Cases) Distinct() []verdicts.Case { return verdicts.Distinct(slices.Concat(c...)) }

func (c Cases) ids() map[verdicts.ID]bool {
	ids := make(map[verdicts.ID]bool, len(c))
	for _, cases := range c {
		for i := range cases {
			ids[cases[i].ID] = true
		}
	}
	return ids
}
