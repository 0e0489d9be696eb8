package simplify

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify/lexsis"
)

// Decisions are what an editor has settled about the changes of one document.
type Decisions struct {
	// Reject lists the IDs of changes not to make.
	Reject []string
	// Choices gives the lemma to use, by the ID of a synonym or a hard word.
	Choices map[string]string
}

// decided holds decisions, and notes which of them have been of use.
type decided struct {
	rejected map[string]bool
	choices  map[string]string
	// Both hold IDs.
	usedRejections, usedChoices sync.Map
}

// WithDecisions returns a simplifier for the document that some decisions are about.
func (s *Simplifier) WithDecisions(decisions Decisions) *Simplifier {
	other := *s
	other.decided = nil
	if len(decisions.Reject)+len(decisions.Choices) == 0 {
		return &other
	}
	other.decided = &decided{rejected: map[string]bool{}, choices: decisions.Choices}
	for _, id := range decisions.Reject {
		other.decided.rejected[id] = true
	}
	return &other
}

// about gives the engine the decisions on one sentence, and rejects some more IDs.
func (d *decided) about(sentence *Sentence, leftOut []string) (answers rewrite.Decisions) {
	if d != nil || len(leftOut) > 0 {
		answers.Rejected = func(key string) bool {
			id := sentence.ChangeID(key)
			return d.rejects(id) || slices.Contains(leftOut, id)
		}
	}
	if d != nil {
		answers.Choice = func(key string) string { return d.choices[sentence.ChangeID(key)] }
	}
	return answers
}

func (d *decided) rejects(id string) bool {
	if d == nil || !d.rejected[id] {
		return false
	}
	d.usedRejections.Store(id, true)
	return true
}

// noteChoices notes those that a rewritten sentence follows: by a change, or because the editor chose the word that was there.
func (d *decided) noteChoices(sentence *Sentence) {
	if d == nil || len(d.choices) == 0 {
		return
	}
	changed := map[string]bool{}
	for _, change := range sentence.Report.Changes {
		changed[change.ID] = true
	}
	for i := range sentence.Input.Nodes {
		id := sentence.ChangeID(lexsis.Key(i))
		lemma, isChosen := d.choices[id]
		if isChosen && (changed[id] || d.rejected[id] || strings.EqualFold(lemma, sentence.Input.Nodes[i].Lemma)) {
			d.usedChoices.Store(id, true)
		}
	}
}

// UnusedDecisions returns a warning for each decision that has had no effect so far.
func (s *Simplifier) UnusedDecisions() (warnings []string) {
	d := s.decided
	if d == nil {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(d.rejected)) {
		if _, used := d.usedRejections.Load(id); !used {
			warnings = append(warnings, fmt.Sprintf("cannot reject: there is no change with the ID %s", id))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(d.choices)) {
		if _, used := d.usedChoices.Load(id); !used {
			warnings = append(warnings, fmt.Sprintf("cannot choose %q: it replaces no word with the ID %s", d.choices[id], id))
		}
	}
	return warnings
}
