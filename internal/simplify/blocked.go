package simplify

import (
	"slices"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// mostInquiries bounds the runs that are spent on the blocked changes of one sentence.
const mostInquiries = 200

// inquiry finds out why accepted changes are not made, by running their sentence with other decisions.
type inquiry struct {
	runner *rewrite.Runner
	source report.Source
	runs   int
}

// blocked returns the accepted changes that a rewritten sentence lacks, each with the decisions that are the cause.
func blocked(runner *rewrite.Runner, done *Sentence, d sentenceDecisions) (all []prose.Blocked) {
	q := inquiry{runner: runner, source: done.Source}
	for _, id := range d.accepted {
		if hasChange(done.Report, id) || slices.Contains(d.rejected, id) || done.Outcome.Err != nil {
			continue
		}
		b, found := q.blameRejections(id, d)
		if !found {
			b, found = q.blameSuggestions(id, d, done.Outcome)
		}
		if !found {
			b, found = q.blameAcceptances(id, d)
		}
		if found {
			b.AfterStart, b.AfterEnd = 0, 0
			all = append(all, b)
		}
	}
	return all
}

func (q *inquiry) report(d sentenceDecisions) prose.Sentence {
	if q.runs >= mostInquiries {
		return prose.Sentence{}
	}
	q.runs++
	outcome, _ := hold(q.runner, q.source, d)
	sentence, _ := report.Sentence(q.source, outcome, nil)
	return sentence
}

// likelyParts returns the parts of some decisions that are worth a run: all, the later ones, and each alone.
// All may fail where a part does not, since one decision can undo another's effect.
func likelyParts(ids []report.ID) (parts [][]report.ID) {
	for i := range len(ids) - 1 {
		parts = append(parts, ids[i:])
	}
	return slices.AppendSeq(parts, slices.Chunk(ids, 1))
}

// fewest returns the fewest of some IDs with which a change is made, given the decisions for any part of them.
// found is false if it is made with no likely part, or if it needs none.
func (q *inquiry) fewest(id report.ID, ids []report.ID, with func([]report.ID) sentenceDecisions) (change prose.Change, needed []string, found bool) {
	for _, part := range likelyParts(ids) {
		if change, found = changeWith(q.report(with(part)), id); found {
			ids = part
			break
		}
	}
	if !found {
		return change, nil, false
	}
	for _, one := range ids {
		if rest := without(ids, one); hasChange(q.report(with(rest)), id) {
			ids = rest
		} else {
			needed = append(needed, one.String())
		}
	}
	return change, needed, needed != nil
}

// blameRejections finds the rejected changes that one depends on.
func (q *inquiry) blameRejections(id report.ID, d sentenceDecisions) (prose.Blocked, bool) {
	change, needs, found := q.fewest(id, d.rejected, func(restored []report.ID) sentenceDecisions {
		other := d.accepting(restored...)
		other.rejected = without(d.rejected, restored...)
		return other
	})
	return prose.Blocked{Change: change, Needs: needs}, found
}

// blameSuggestions finds the suggestions that open the way to a change: one of those on offer, or else several steps.
func (q *inquiry) blameSuggestions(id report.ID, d sentenceDecisions, outcome *rewrite.Outcome) (prose.Blocked, bool) {
	var ways [][]report.ID
	for _, doubt := range outcome.Doubts {
		ways = append(ways, []report.ID{q.source.ID(doubt.Change.Identity)})
	}
	d.rejected = nil
	everything := d
	everything.kinds = map[string]bool{All: true}
	var steps []report.ID
	for _, change := range q.report(everything).Changes {
		if step, _ := report.ParseID(change.ID); change.Doubt != "" && step != id {
			steps = append(steps, step)
		}
	}
	for _, way := range append(ways, steps) {
		if change, needs, found := q.fewest(id, way, func(ids []report.ID) sentenceDecisions { return d.accepting(ids...) }); found {
			return prose.Blocked{Change: change, Needs: needs}, true
		}
	}
	return prose.Blocked{}, false
}

// blameAcceptances finds the suggestions that were accepted in the place of a change, by their IDs or with their kinds.
func (q *inquiry) blameAcceptances(id report.ID, d sentenceDecisions) (prose.Blocked, bool) {
	var rivals []report.ID
	for _, change := range q.report(d).Changes {
		if rival, _ := report.ParseID(change.ID); change.Doubt != "" || slices.Contains(d.chosen, rival) {
			rivals = append(rivals, rival)
		}
	}
	change, excludedBy, found := q.fewest(id, rivals, func(dropped []report.ID) sentenceDecisions {
		other := d.accepting(rivals...)
		other.accepted = without(other.accepted, dropped...)
		other.chosen = without(d.chosen, dropped...)
		other.kinds = nil
		return other
	})
	return prose.Blocked{Change: change, ExcludedBy: excludedBy}, found
}

func without(ids []report.ID, unwanted ...report.ID) []report.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id report.ID) bool { return slices.Contains(unwanted, id) })
}
