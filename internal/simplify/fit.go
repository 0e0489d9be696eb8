package simplify

import (
	"fmt"
	"slices"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/report"
)

// rewriteWithin takes a sentence through the stages. While its document cannot take the result,
// it leaves out the widest change and tries again, so that a synonym outlives a split that does not fit.
func (s *Simplifier) rewriteWithin(runner *rewrite.Runner, block prose.Block, sentence *Sentence, d sentenceDecisions) *Sentence {
	done := s.rewriteAs(runner, sentence, d)
	objection := s.objection(block, done)
	if objection == nil {
		return done
	}
	const mostTries = 8
	for len(done.Report.Changes) > 1 && len(d.leftOut) < mostTries {
		d.leftOut = append(d.leftOut, leastMissed(done.Report.Changes, d))
		done = s.rewriteAs(runner, sentence, d)
		if len(done.Report.Changes) > 0 && s.objection(block, done) == nil {
			done.Report.Warnings = append(done.Report.Warnings, "a change is left out, because "+objection.Error())
			return done
		}
	}
	unchanged := s.Conclude(sentence, &rewrite.Outcome{Graph: sentence.Input, Err: objection})
	unchanged.Report.Flags = done.Report.Flags
	unchanged.met = done.met
	return unchanged
}

// leastMissed returns the widest change, and one that the editor has asked for only if there is no other.
func leastMissed(changes []prose.Change, d sentenceDecisions) report.ID {
	idOf := func(c prose.Change) report.ID {
		id, _ := report.ParseID(c.ID)
		return id
	}
	unasked := slices.DeleteFunc(slices.Clone(changes), func(c prose.Change) bool { return d.asksFor(idOf(c)) })
	if len(unasked) > 0 {
		changes = unasked
	}
	return idOf(slices.MaxFunc(changes, func(a, b prose.Change) int { return width(a) - width(b) }))
}

// width measures a change. Any that moves words is wider than a synonym.
func width(c prose.Change) int {
	if c.Stage == lexsis.Name {
		return 0
	}
	return max(len(c.Before), len(c.After))
}

// rewriteAs runs the stages with some decisions.
func (s *Simplifier) rewriteAs(runner *rewrite.Runner, sentence *Sentence, d sentenceDecisions) *Sentence {
	outcome, met := run(runner, sentence, d)
	done := s.Conclude(sentence, outcome)
	done.met = met
	if !s.options.Trace && !sentence.Foreign {
		done.Outcome.Trials = nil
		runner.RecycleDrafts()
	}
	return done
}

// objection says why a block cannot take a rewritten sentence, or is nil.
func (s *Simplifier) objection(block prose.Block, done *Sentence) error {
	switch {
	case done.Report.Simplified == done.Report.Original:
		return nil
	case block.Language != "" && block.Language != s.pipeline.Config.Language:
		return fmt.Errorf("the document marks it as being in another language (%s)", block.Language)
	case block.Check == nil:
		return nil
	}
	return block.Check(prose.Range{Start: done.Start, End: done.Start + len(done.Input.Text)}, done.blockPieces())
}

// blockPieces returns the pieces of a changed sentence, with their sources counted from the start of its block.
func (s *Sentence) blockPieces() []prose.Piece {
	pieces := make([]prose.Piece, len(s.pieces))
	for i, piece := range s.pieces {
		source := prose.Range{Start: s.Start + piece.Source.Start, End: s.Start + piece.Source.End}
		pieces[i] = prose.Piece{Text: piece.Text, Source: source, Copied: piece.Copied, Break: piece.Break}
	}
	return pieces
}
