package transducer

import (
	"fmt"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/clash"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
)

// round takes the matches of one search to their result. It returns base itself if nothing was applied.
// history has the claims of earlier rounds, and may be nil.
func (t *Transducer) round(base *graph.Graph, rules *ruleSet, matches []matcher.Match, history *clash.History) (*graph.Graph, error) {
	if size := len(t.task.Source.Nodes); size > budget.MaxWords && len(matches) > 0 {
		message := fmt.Sprintf("cannot edit a sentence of %d words, since the limit is %d", size, budget.MaxWords)
		return nil, &record.Fault{Rule: rules.rules[matches[0].Rank].Rule, OverBudget: true, Message: message}
	}
	t.draft.nextNew = len(base.Nodes)
	t.candidates = slices.Grow(t.candidates[:0], len(matches))[:len(matches)]
	for i := range matches {
		c, rule := &t.candidates[i], rules.rules[matches[i].Rank]
		effects := c.Effects[:0]
		*c = candidate{}
		c.match = matches[i]
		c.Rule = rule.Rule
		c.Effects = effects
		t.draft.read(c, rule.actions())
		if t.searcher.Budget.Exhausted() {
			return nil, t.overBudget(c.Rule)
		}
	}
	return t.settle(base, history)
}

// settle decides which of the round's candidates stand, and applies them.
func (t *Transducer) settle(base *graph.Graph, history *clash.History) (*graph.Graph, error) {
	t.arbiter.StartRound(base, t.draft.nextNew, &t.searcher.Budget)
	if history != nil {
		t.arbiter.Inherit(history)
	}
	if err := t.judgeAll(base); err != nil {
		return nil, err
	}
	if err := t.concludeAll(); err != nil {
		return nil, err
	}
	if only := t.task.Only; only != nil {
		t.accepted = slices.DeleteFunc(t.accepted, func(script *edit.Script) bool { return script.Rule != only })
	} else if t.Log.MustRedo() {
		return base, nil
	}
	if len(t.accepted) == 0 {
		return base, nil
	}
	return t.applyAccepted(base)
}

func (t *Transducer) judgeAll(base *graph.Graph) error {
	clear(t.bySignature)
	for i := range t.candidates {
		c := &t.candidates[i]
		if t.needsJudging(c, base) && t.arbiter.Judge(&c.Candidate) {
			return record.Faultf(c.Rule, "makes a cycle: a word would depend on itself (%s)", record.JoinBindings(t.bindings(c)))
		}
		if t.searcher.Budget.Exhausted() {
			return t.overBudget(c.Rule)
		}
	}
	return nil
}

// needsJudging gives a candidate its change. If it is out before any clash, it also gives it its status.
func (t *Transducer) needsJudging(c *candidate, base *graph.Graph) bool {
	if c.editsDeleted {
		c.Status = record.Lost
		c.Rival.Candidate = clash.EarlierRound
		return false
	}
	if t.options.Record {
		c.change = t.changeOf(c, base)
	}
	// A suggestion claims nothing, so it stands in the way of no other match, not even of its twin.
	if t.isSuggestion(c) {
		c.Status = record.Doubted
		return false
	}
	if twin := t.twinOf(c); twin != nil {
		c.Status = record.Same
		c.Rival.Candidate = &twin.Candidate
		return false
	}
	if c.change != nil && t.Log.Bar(c.change) == record.Vetoed {
		c.Status = record.Vetoed
		return false
	}
	return true
}

// twinOf returns the earlier candidate that has the same effects, or nil.
func (t *Transducer) twinOf(c *candidate) *candidate {
	// To set an attribute twice is harmless, so only the record would tell such twins apart.
	harmless := !t.options.Record && len(c.Effects) == 1 && c.Effects[0].Op == record.Set
	if harmless || len(t.candidates) == 1 || c.Missing != "" || c.Refuses || t.doubtStands(c) {
		return nil
	}
	t.signature = c.appendSignature(t.signature[:0])
	if twin := t.bySignature[string(t.signature)]; twin != nil {
		return twin
	}
	t.bySignature[string(t.signature)] = c
	return nil
}

// concludeAll records what became of each candidate, and lists the accepted ones.
func (t *Transducer) concludeAll() error {
	t.accepted = t.accepted[:0]
	for i := range t.candidates {
		c := &t.candidates[i]
		t.conclude(c)
		if c.Status == record.Applied {
			t.accept(c)
		}
		if t.newWords > budget.MaxNewWords || t.searcher.Budget.Exhausted() {
			return t.overBudget(c.Rule)
		}
	}
	t.recordDoubts()
	return nil
}

func (t *Transducer) accept(c *candidate) {
	t.accepted = append(t.accepted, &c.Script)
	if c.firstNew == c.endNew {
		return
	}
	c.Origin = t.firstOrigin(c)
	for i := range c.Effects {
		if effect := &c.Effects[i]; effect.Op == record.Create || effect.Op == record.Clone {
			t.newWords += max(1, len(effect.Words))
		}
	}
}

// firstOrigin returns the origin of the first source word that a match bound, or None.
func (t *Transducer) firstOrigin(c *candidate) int {
	for i, v := range c.Rule.Variables {
		if v.Kind == resolve.NodeKind && v.Side == resolve.Source {
			return t.task.Source.Nodes[c.match.Nodes[i]].Origin
		}
	}
	return graph.None
}

func (t *Transducer) applyAccepted(base *graph.Graph) (*graph.Graph, error) {
	spent := &t.searcher.Budget
	spent.SpendMemory(base.Size())
	g := t.Pool.Copy(base)
	round := edit.Round{Source: t.task.Source, Base: base, Scripts: t.accepted, Nodes: t.draft.nextNew, Scratch: t.options.Scratch, Budget: spent}
	changed, err := edit.Apply(round, g)
	if err == nil {
		t.vetoForbiddenEdits()
		t.vetoBreaches(round, g)
	}
	// Work that the budget cut short leaves words with no place, which is not the rule's fault.
	if spent.Exhausted() {
		return nil, t.overBudget(t.accepted[0].Rule)
	}
	if err != nil {
		return nil, err
	}
	t.changed = t.changed || changed
	return g, nil
}
