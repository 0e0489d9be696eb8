package rewrite

import (
	"fmt"
	"slices"

	"example.org/llano/engine/graph"
)

// round takes the bindings of one search to their result. It returns base itself if nothing was applied.
// past holds the claims of earlier rounds, by node ID.
func (r *Runner) round(base *graph.Graph, found []binding, past []claim) (*graph.Graph, error) {
	if size := len(r.sides[sourceSide].Nodes); size > MaxNodes && len(found) > 0 {
		return nil, &Fault{Rule: found[0].rule, OverBudget: true, Message: fmt.Sprintf("cannot edit a sentence of %d words, since the limit is %d", size, MaxNodes)}
	}
	r.draft.base, r.draft.nextNew = base, len(base.Nodes)
	r.matches = slices.Grow(r.matches[:0], len(found))[:len(found)]
	for i, b := range found {
		x := &r.matches[i]
		*x = match{binding: b, effects: x.effects[:0]}
		if r.read(x); r.exhausted() {
			return nil, r.overBudget(x.rule)
		}
	}
	return r.settle(base, past)
}

func (r *Runner) overBudget(rule *Rule) error {
	return &Fault{Rule: rule, OverBudget: true, Message: fmt.Sprintf("ran out of the sentence's budget of %d steps and %d new words", MaxSteps, MaxNewNodes)}
}

// settle decides which of the round's matches stand, and applies them.
func (r *Runner) settle(base *graph.Graph, past []claim) (*graph.Graph, error) {
	r.arbiter.begin(base, r.draft.nextNew, &r.steps)
	if past != nil {
		r.arbiter.inherit(past)
	}
	clear(r.signatures)
	for i := range r.matches {
		x := &r.matches[i]
		if r.admit(x) && r.arbiter.judge(x) {
			return nil, faultf(x, "makes a cycle: a word would depend on itself (%s)", joinBindings(r.bindings(x.rule.named, x.binding)))
		}
		if r.exhausted() {
			return nil, r.overBudget(x.rule)
		}
	}
	r.accepted = r.accepted[:0]
	for i := range r.matches {
		x := &r.matches[i]
		if r.conclude(x); x.status != Applied {
			continue
		}
		r.accepted = append(r.accepted, x)
		for k := range x.effects {
			if e := &x.effects[k]; e.op == Create || e.op == Clone {
				r.newNodes += max(1, len(e.words))
			}
		}
		if r.newNodes > MaxNewNodes {
			return nil, r.overBudget(x.rule)
		}
	}
	if len(r.accepted) == 0 || r.takenBack {
		return base, nil
	}
	return r.applyAccepted(base)
}

func (r *Runner) applyAccepted(base *graph.Graph) (*graph.Graph, error) {
	a := applier{base: base, g: r.derive(base), sides: &r.sides, matches: r.accepted, scratch: r.chain.Scratch, steps: &r.steps}
	// Work that the budget cut short leaves words with no place, which is not the rule's fault.
	if err := a.apply(r.draft.nextNew); r.exhausted() {
		return nil, r.overBudget(r.accepted[0].rule)
	} else if err != nil {
		return nil, err
	}
	r.changed = r.changed || a.changed
	for _, x := range r.accepted {
		if x.firing != nil {
			x.firing.tidy(a.g, base.NextID)
			r.enforce(x.firing)
		}
	}
	return a.g, nil
}

// admit gives a match its change, and reports whether it has to be judged.
func (r *Runner) admit(x *match) bool {
	if x.gone {
		x.status, x.rival = Lost, rival{match: earlierRound}
		return false
	}
	if r.recording {
		x.change = r.changeOf(x)
	}
	// To set an attribute twice is harmless, so only the record would tell such twins apart.
	harmless := !r.recording && len(x.effects) == 1 && x.effects[0].op == Set
	if len(r.matches) > 1 && x.missing == "" && !x.refuses && !harmless {
		r.signature = x.signature(r.signature[:0])
		if twin := r.signatures[string(r.signature)]; twin != nil {
			x.status, x.rival = Same, rival{match: twin}
			return false
		}
		r.signatures[string(r.signature)] = x
	}
	if x.change != nil && r.whyVetoed(x.change.Key) != "" {
		x.status = Vetoed
		return false
	}
	return true
}

// changeOf returns the change that a match opens or joins. One that does neither, and yet
// shows in the text, opens a change named after its stage, so that no edit is hidden from the editor.
func (r *Runner) changeOf(x *match) *Change {
	kind := x.rule.Kind
	if kind == "" {
		if joined := r.changeBy(x.path.read.author()); joined != nil {
			return joined
		}
		if !slices.ContainsFunc(x.effects, func(e effect) bool { return visible(e.op, e.name) }) {
			return nil
		}
		kind = r.stage.Name
	}
	var origins []int
	for i, v := range x.rule.named {
		if slices.Contains(x.rule.targets, v) {
			origins = append(origins, r.sides[sourceSide].Nodes[x.nodes[i]].Origin)
		}
	}
	key := ChangeKey(x.rule.Name, origins...)
	if r.changes[key] == nil {
		r.changes[key] = &Change{Key: key, Kind: kind, Stage: r.stage.Name, Rule: x.rule}
	}
	return r.changes[key]
}

// conclude records what became of a match, and takes its change back if it failed.
func (r *Runner) conclude(x *match) {
	if r.cover != nil {
		r.covered(x.path.trail, nil)
	}
	if x.status == Tied && x.rule.rank < x.rival.rule.rank {
		r.outcome.noteTie(fmt.Sprintf("the rules %s (%s) and %s (%s) clash with equal priority, so neither applies: %s (%s)",
			x.rule.Name, x.rule.Pos.Short(), x.rival.rule.Name, x.rival.rule.Pos.Short(), r.arbiter.describe(x.rival.over), joinBindings(r.bindings(x.rule.named, x.binding))))
	}
	if !r.recording {
		return
	}
	x.firing = &Firing{Stage: r.stage.Name, Rule: x.rule, Status: x.status, Reason: r.reason(x), Change: x.change, Bindings: r.bindings(x.rule.named, x.binding)}
	r.outcome.Firings = append(r.outcome.Firings, x.firing)
	if x.change == nil {
		return
	}
	x.author = graph.Author(len(r.outcome.Firings)) + firstAuthor - 1
	// A match that fails to open its change leaves nothing to take back.
	if joined := x.change.Rule != x.rule; joined && (x.status == Missing || x.status == Tied || x.status == Refused) {
		r.veto(x.firing, x.firing.Reason)
	}
}

func (r *Runner) reason(x *match) string {
	switch x.status {
	case Missing:
		return "a value is missing: " + x.missing
	case Refused:
		return "it says refuse"
	case Vetoed:
		return r.whyVetoed(x.change.Key)
	case Applied:
		return ""
	}
	if x.rival.match == earlierRound {
		if x.gone {
			return "it edits a word that an earlier round deleted"
		}
		return "it clashes with an earlier round: " + r.arbiter.describe(x.rival.over)
	}
	rival := fmt.Sprintf("%s (%s)", x.rival.rule.Name, x.rival.rule.Pos.Short())
	if x.status == Same {
		return "a match of " + rival + " has the same effect"
	}
	over := r.arbiter.describe(x.rival.over)
	switch {
	case x.status == Tied:
		return "it clashes with " + rival + ", which has the same priority: " + over
	case x.rival.rule == x.rule:
		return "it clashes with a match of the same rule that is further left: " + over
	}
	return "it clashes with " + rival + ", which has a higher priority: " + over
}

func joinBindings(bindings []Binding) string {
	text := ""
	for i, b := range bindings {
		if i > 0 {
			text += ", "
		}
		text += b.String()
	}
	return text
}
