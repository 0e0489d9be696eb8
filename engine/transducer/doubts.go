package transducer

import (
	"strings"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/record"
)

// doubtStands reports whether a match raises a doubt that the editor has not overruled.
func (t *Transducer) doubtStands(c *candidate) bool {
	return c.doubts != nil && (c.change == nil || !t.Log.Accepts(c.change))
}

// isSuggestion reports whether a match would open a change that is doubted, by itself or in an earlier attempt.
// One that joins a change is judged like any other first, since its doubt does not count if it loses.
func (t *Transducer) isSuggestion(c *candidate) bool {
	if c.change != nil {
		if bar := t.Log.Bar(c.change); bar != "" {
			return bar == record.Doubted
		}
	}
	joined := c.change != nil && c.change.Rule != c.Rule
	return !joined && c.Missing == "" && !c.Refuses && t.doubtStands(c)
}

// recordDoubts comes after the round's vetoes, since a change that is vetoed is not worth offering.
func (t *Transducer) recordDoubts() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.Status != record.Doubted || c.change == nil || c.doubts == nil {
			continue
		}
		t.searcher.Budget.Spend(len(t.Log.Firings))
		wasSettled := !t.Log.MustRedo()
		t.Log.Doubt(c.Firing)
		if wasSettled && t.Log.MustRedo() {
			t.searcher.Budget.Spend(budget.StepsPerVeto)
		}
	}
}

func (t *Transducer) whyDoubted(c *candidate) string {
	switch {
	case c.doubts == nil:
		return t.Log.WhyBarred(c.change)
	case c.change == nil:
		return "it says doubt, and has no change to offer"
	case c.doubts[0] == c.change.Kind && t.options.SuggestKinds[c.change.Kind]:
		return "the profile only suggests changes of this kind"
	}
	return "it says doubt " + strings.Join(c.doubts, ", ")
}
