package golden

import (
	"slices"

	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// offer is a suggestion, with the rules that open, join or doubt its change.
type offer struct {
	prose.Suggestion
	rules []ruleName
}

type ruleName struct{ stage, rule string }

// addOffers adds a sentence's suggestions, and what its trials have to say of those that are not offered.
func (t *caseRun) addOffers(done *simplify.Sentence) {
	for _, trial := range done.Outcome.Trials {
		if len(trial.Outcome.Ties) > 0 {
			t.tie = trial.Outcome.Ties[0]
		}
		for _, veto := range trial.Outcome.Vetoes {
			if veto.Change.Identity == trial.Change.Identity {
				t.firings = append(t.firings, veto.Firing)
			}
		}
	}
	for _, suggestion := range done.Report.Suggestions {
		isIt := func(trial rewrite.Trial) bool { return done.ID(trial.Change.Identity).String() == suggestion.ID }
		trial := done.Outcome.Trials[slices.IndexFunc(done.Outcome.Trials, isIt)]
		t.offers = append(t.offers, offer{Suggestion: suggestion, rules: namesOf(trial.Firings())})
	}
}

func namesOf(firings []*record.Firing) (names []ruleName) {
	for _, firing := range firings {
		names = append(names, ruleName{firing.Stage, firing.Rule.Name})
	}
	return names
}

// seenBy returns a run of the pipeline as a case takes it. Only one that expects suggestions looks at them,
// so that a new suggestion breaks no golden of what is made unasked.
func (t caseRun) seenBy(c *Case) caseRun {
	if c.Kind != Suggests {
		return t
	}
	t.fired = len(t.offers) > 0
	for _, offer := range t.offers {
		t.got.Suggestions = append(t.got.Suggestions, oneLine(offer.String()))
	}
	return t
}

// offersOf words the suggestions that follow a result: those in which a unit's rule takes part, or those that a case expects.
func (s *Suite) offersOf(u *Unit, t caseRun) (text string) {
	for _, offer := range t.offers {
		takesPart := u.Rule != nil && slices.Contains(offer.rules, ruleName{s.pipeline.Chain.Stages[u.stage].Name, u.Rule.Name})
		if takesPart || t.got.Suggestions != nil {
			text += " (suggested: " + oneLine(offer.OneLine()) + ")"
		}
	}
	return text
}
