package transducer

import (
	"fmt"
	"slices"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/clash"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// changeOf returns the change that a match opens or joins, or nil. One that does neither, and yet
// shows in the text, opens a change named after its stage, so that no edit is hidden from the editor.
func (t *Transducer) changeOf(c *candidate, base *graph.Graph) *record.Change {
	kind := c.Rule.Kind
	if kind == "" {
		if joined := t.Log.ChangeOf(c.match.Trail.Author()); joined != nil {
			return joined
		}
		if !slices.ContainsFunc(c.Effects, func(e edit.Effect) bool { return e.Op.Visible(e.Name) }) {
			return nil
		}
		kind = t.task.Stage
	}
	var origins []int
	for i, v := range c.Rule.Variables {
		if slices.Contains(c.Rule.Targets, v) {
			origins = append(origins, t.task.Source.Nodes[c.match.Nodes[i]].Origin)
		}
	}
	key := record.ChangeKey(c.Rule.Name, origins...)
	change := t.Log.Find(key)
	if change == nil {
		change = &record.Change{Key: key, Stage: t.task.Stage, Rule: c.Rule, Identity: record.Identity{Kind: kind, Place: t.placeOf(c, base)}}
		t.Log.Keep(change)
	}
	if t.options.SuggestKinds[kind] {
		c.doubts = appendNew(c.doubts, kind)
	}
	return change
}

func (t *Transducer) bindings(c *candidate) []record.Binding {
	return t.searcher.Bindings(c.Rule.Variables, &c.match)
}

// conclude records what became of a match, and takes its change back if it failed.
func (t *Transducer) conclude(c *candidate) {
	t.searcher.ReportCoverage(c.match.Trail)
	// Of the two sides of a tie, the one that was judged first reports it.
	if c.Status == record.Tied && c.Rule.Name < c.Rival.Rule.Name {
		t.reportTie(c)
	}
	if c.Status == record.Applied && t.doubtStands(c) {
		c.Status = record.Doubted
	}
	if !t.options.Record {
		return
	}
	c.Firing = &record.Firing{Stage: t.task.Stage, Rule: c.Rule, Status: c.Status, Reason: t.reason(c), Change: c.change, Bindings: t.bindings(c), Doubts: c.doubts}
	c.Author = t.Log.Add(c.Firing)
	t.searcher.Budget.SpendMemory(len(c.Firing.Reason))
	// A match that fails to open its change leaves nothing to take back.
	joined := c.change != nil && c.change.Rule != c.Rule
	failed := c.Status == record.Missing || c.Status == record.Tied || c.Status == record.Refused
	if joined && failed {
		t.veto(c.Firing, c.Firing.Reason)
	}
}

func (t *Transducer) reportTie(c *candidate) {
	tie := fmt.Sprintf("the rules %s and %s clash with equal priority, so neither applies: %s (%s)",
		record.Cite(c.Rule), record.Cite(c.Rival.Rule), t.arbiter.Describe(c.Rival), record.JoinBindings(t.bindings(c)))
	t.searcher.Budget.SpendMemory(len(tie))
	t.Log.AddTie(tie)
}

func (t *Transducer) veto(firing *record.Firing, reason string) {
	t.searcher.Budget.Spend(budget.StepsPerVeto)
	t.Log.Veto(firing, reason)
}

// vetoForbiddenEdits takes back each change that has just made an edit which the host forbids.
func (t *Transducer) vetoForbiddenEdits() {
	if t.options.Forbid == nil {
		return
	}
	input := t.task.Source.Original()
	for _, script := range t.accepted {
		if script.Firing == nil || script.Firing.Change == nil {
			continue
		}
		for _, made := range script.Firing.Edits {
			if reason := t.options.Forbid(input, made); reason != "" {
				t.veto(script.Firing, reason)
				break
			}
		}
	}
}

// vetoBreaches takes back each change that has just parted the words of a scope.
func (t *Transducer) vetoBreaches(round edit.Round, g *graph.Graph) {
	if !t.options.Record || g.Changed&graph.Order == 0 || t.searcher.Budget.Exhausted() {
		return
	}
	for _, breach := range edit.Breaches(round, g) {
		if firing := breach.By.Firing; firing.Change != nil {
			t.veto(firing, "it parts the words that are kept together as "+breach.Scope)
		}
	}
}

// reason says why a match was not applied.
func (t *Transducer) reason(c *candidate) string {
	switch c.Status {
	case record.Applied:
		return ""
	case record.Missing:
		return "a value is missing: " + c.Missing
	case record.Refused:
		return "it says refuse"
	case record.Vetoed:
		return t.Log.WhyBarred(c.change)
	case record.Doubted:
		return t.whyDoubted(c)
	case record.Same:
		return "a match of " + record.Cite(c.Rival.Rule) + " has the same effect"
	}
	if c.editsDeleted {
		return "it edits a word that an earlier round deleted"
	}
	var rival string
	switch {
	case c.Rival.Candidate == clash.EarlierRound:
		rival = "an earlier round"
	case c.Status == record.Tied:
		rival = record.Cite(c.Rival.Rule) + ", which has the same priority"
	case c.Rival.Rule == c.Rule:
		rival = "a match of the same rule that is further left"
	default:
		rival = record.Cite(c.Rival.Rule) + ", which has a higher priority"
	}
	return "it clashes with " + rival + ": " + t.arbiter.Describe(c.Rival)
}
