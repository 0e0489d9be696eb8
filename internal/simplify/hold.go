package simplify

import (
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/report"
)

// sentenceDecisions are the decisions on one sentence. Their lists are shared, so they are replaced and never changed.
type sentenceDecisions struct {
	rejected, accepted, chosen []report.ID
	// leftOut are the changes that the document cannot take. Others may take their places.
	leftOut []report.ID
	// kinds and lemmas are the whole document's.
	kinds  map[string]bool
	lemmas map[string]string
}

// asksFor reports whether the editor wants that very change.
func (d sentenceDecisions) asksFor(id report.ID) bool {
	return slices.Contains(d.accepted, id) || slices.Contains(d.chosen, id)
}

func (d sentenceDecisions) accepting(ids ...report.ID) sentenceDecisions {
	d.accepted = slices.Concat(d.accepted, ids)
	return d
}

// forEngine gives the engine all but the rejections, and has it withhold some changes.
func (d sentenceDecisions) forEngine(source report.Source, withheld []report.ID) (answers rewrite.Decisions) {
	withheld = slices.Concat(withheld, d.leftOut)
	if len(withheld) > 0 {
		answers.Rejected = func(change record.Identity) bool { return slices.Contains(withheld, source.ID(change)) }
	}
	if len(d.accepted)+len(d.chosen) > 0 {
		answers.Accepted = func(change record.Identity) bool { return d.asksFor(source.ID(change)) }
	}
	if len(d.kinds) > 0 {
		answers.Trusted = func(change record.Identity) bool {
			id := source.ID(change)
			isRejectedPlace := slices.ContainsFunc(d.rejected, func(other report.ID) bool { return other.Offset == id.Offset && other != id })
			return (d.kinds[All] || d.kinds[change.Kind]) && !isRejectedPlace
		}
	}
	if len(d.chosen) > 0 {
		answers.Choice = func(word int) string {
			id := source.ID(lexsis.ChangeOf(word))
			if word == graph.None || source.ContinuesToken(word) || !slices.Contains(d.chosen, id) {
				return ""
			}
			return d.lemmas[id.String()]
		}
	}
	return answers
}

// holder makes the rejections of one sentence hold. To veto a rejected change is not enough, since another
// rule would often take its place. So the change is first made, to see what it touches, and that place
// is then guarded.
type holder struct {
	sentenceDecisions
	source report.Source
	runner *rewrite.Runner

	guards   []guard
	withheld []report.ID
	// met are the rejections whose change, or a stand-in for it, has come up.
	met []report.ID
}

// guard keeps the place of a rejected change as it was typed.
type guard struct {
	*footprint
	// companions were made beside it. The editor saw them as changes of their own, so they may share
	// an article or a comma with it, though not the words that it set out to change.
	companions []report.ID
}

// hold takes a sentence through the stages with its decisions. It also returns the rejections that it met.
func hold(runner *rewrite.Runner, source report.Source, decisions sentenceDecisions) (*rewrite.Outcome, []report.ID) {
	h := holder{sentenceDecisions: decisions, source: source, runner: runner}
	if len(decisions.kinds) > 0 && len(decisions.rejected) > 0 {
		// A suggestion may push a rejected change aside, so the places are found without them first.
		h.kinds = nil
		h.settle()
		h.kinds = decisions.kinds
	}
	outcome := h.settle()
	for h.withholdStandIns(outcome) {
		outcome = h.settle()
	}
	return outcome, h.met
}

// settle runs the sentence until it has no change that is rejected, or that takes a rejected place.
func (h *holder) settle() *rewrite.Outcome {
	for {
		outcome := h.runner.Probe(h.source.Input, h.forEngine(h.source, h.withheld))
		if len(h.rejected) == 0 {
			return outcome
		}
		h.noteMet(outcome)
		made := footprints(h.source, outcome)
		if !h.guardRejected(made) && !h.withholdIntruders(made) {
			return outcome
		}
	}
}

func (h *holder) noteMet(outcome *rewrite.Outcome) {
	for _, firing := range outcome.Firings {
		if firing.Change == nil {
			continue
		}
		if id := h.source.ID(firing.Change.Identity); slices.Contains(h.rejected, id) && !slices.Contains(h.met, id) {
			h.met = append(h.met, id)
		}
	}
}

// guardRejected withholds the rejected changes among some, and reports whether there were any.
func (h *holder) guardRejected(made []*footprint) (found bool) {
	companions := make([]report.ID, len(made))
	for i, change := range made {
		companions[i] = change.id
	}
	for _, change := range made {
		if slices.Contains(h.rejected, change.id) {
			h.guards = append(h.guards, guard{footprint: change, companions: companions})
			h.withheld = append(h.withheld, change.id)
			found = true
		}
	}
	return found
}

// withholdIntruders withholds the changes that take a rejected place unasked, and reports whether there were any.
func (h *holder) withholdIntruders(made []*footprint) (found bool) {
	for _, change := range made {
		intrudes := func(g guard) bool {
			return overlap(change.all, g.own) || overlap(change.all, g.all) && !slices.Contains(g.companions, change.id)
		}
		if !h.asksFor(change.id) && slices.ContainsFunc(h.guards, intrudes) {
			h.withheld = append(h.withheld, change.id)
			found = true
		}
	}
	return found
}

// withholdStandIns serves the rejections whose change never came up, as when its kind is switched off or has
// another name now. Whatever starts at the same word stands in for it. It reports whether there was any.
func (h *holder) withholdStandIns(outcome *rewrite.Outcome) (found bool) {
	for _, id := range h.rejected {
		if slices.Contains(h.met, id) {
			continue
		}
		for _, change := range footprints(h.source, outcome) {
			if change.id.Offset == id.Offset && !h.asksFor(change.id) {
				h.rejected = append(slices.Clip(h.rejected), change.id)
				h.met = append(h.met, id)
				found = true
			}
		}
	}
	return found
}
