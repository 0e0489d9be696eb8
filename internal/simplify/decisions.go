package simplify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/report"
)

// All, among what is accepted, stands for every suggestion.
const All = "all"

// Decisions are what an editor has settled about the changes of one document.
type Decisions struct {
	// Reject lists the IDs of changes not to make, and not to suggest.
	Reject []string
	// Choices gives the lemma to use, by the ID of a synonym or a hard word.
	Choices map[string]string
	// Accept lists IDs, kinds, or All. A rejection outweighs it.
	Accept []string
}

// decided holds a document's decisions, and notes which of them have been of use.
type decided struct {
	Decisions
	// rejected, accepted and chosen are sorted by their offsets.
	rejected, accepted, chosen []report.ID
	// kinds holds those that are accepted as a whole, or All.
	kinds map[string]bool

	// The first three hold IDs as they are spelt. blocked gives each its prose.Blocked.
	usedRejections, usedAcceptances, usedChoices, blocked sync.Map
}

// WithDecisions returns a simplifier for the document that some decisions are about. The error is an OptionError.
func (s *Simplifier) WithDecisions(decisions Decisions) (*Simplifier, error) {
	other := *s
	other.decided = nil
	if len(decisions.Reject)+len(decisions.Choices)+len(decisions.Accept) == 0 {
		return &other, nil
	}
	d := &decided{Decisions: decisions, kinds: map[string]bool{}}
	d.Accept = nil
	for _, name := range decisions.Accept {
		_, isID := report.ParseID(name)
		switch {
		case name == All || s.pipeline.CanSkip(name):
			d.kinds[name] = true
		case isID:
			d.Accept = append(d.Accept, name)
		default:
			kinds, _ := s.pipeline.Kinds()
			return nil, Unknown("kind of change", name, append(kinds, All))
		}
	}
	d.rejected = s.readIDs(d.Reject)
	d.accepted = s.readIDs(d.Accept)
	d.chosen = s.readIDs(slices.DeleteFunc(slices.Collect(maps.Keys(d.Choices)), func(id string) bool { return d.Choices[id] == "" }))
	other.decided = d
	return &other, nil
}

// NamesChanges reports whether any decision is on a single change, and so about one document.
func (d Decisions) NamesChanges() bool {
	isID := func(name string) bool {
		_, ok := report.ParseID(name)
		return ok
	}
	return len(d.Reject)+len(d.Choices) > 0 || slices.ContainsFunc(d.Accept, isID)
}

// ParseID reads an ID. Its kind may be one that the grammar no longer has, but not something with hyphens that only ends like an ID.
func (s *Simplifier) ParseID(text string) (report.ID, bool) {
	id, ok := report.ParseID(text)
	return id, ok && (!strings.Contains(id.Kind, "-") || s.pipeline.CanSkip(id.Kind))
}

func (s *Simplifier) readIDs(texts []string) (ids []report.ID) {
	for _, text := range texts {
		if id, ok := s.ParseID(text); ok {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b report.ID) int { return cmp.Or(a.Offset-b.Offset, strings.Compare(a.Kind, b.Kind)) })
	return slices.Compact(ids)
}

// about returns the decisions on one sentence.
func (d *decided) about(sentence *Sentence) sentenceDecisions {
	if d == nil {
		return sentenceDecisions{}
	}
	end := sentence.Offset + utf8.RuneCountInString(sentence.Input.Text)
	within := func(ids []report.ID) []report.ID {
		byOffset := func(id report.ID, offset int) int { return id.Offset - offset }
		first, _ := slices.BinarySearchFunc(ids, sentence.Offset, byOffset)
		last, _ := slices.BinarySearchFunc(ids, end, byOffset)
		return slices.Clip(ids[first:last])
	}
	return sentenceDecisions{rejected: within(d.rejected), accepted: within(d.accepted), chosen: within(d.chosen), kinds: d.kinds, lemmas: d.Choices}
}

// noteUse notes the decisions that a rewritten sentence follows.
func (d *decided) noteUse(sentence *Sentence) {
	own := d.about(sentence)
	if len(own.rejected)+len(own.accepted)+len(own.chosen) == 0 {
		return
	}
	for _, id := range sentence.met {
		d.usedRejections.Store(id.String(), true)
	}
	for _, id := range own.accepted {
		if hasChange(sentence.Report, id) || slices.Contains(own.rejected, id) {
			d.usedAcceptances.Store(id.String(), true)
		}
	}
	for _, blocked := range sentence.Report.Blocked {
		d.blocked.Store(blocked.ID, blocked)
	}
	// A choice is followed by a change, or because the editor chose the word that was there.
	for i := range sentence.Input.Nodes {
		id := sentence.ID(lexsis.ChangeOf(i))
		lemma, isChosen := d.Choices[id.String()]
		if isChosen && (hasChange(sentence.Report, id) || slices.Contains(own.rejected, id) || strings.EqualFold(lemma, sentence.Input.Nodes[i].Lemma)) {
			d.usedChoices.Store(id.String(), true)
		}
	}
}

// changeWith returns the change with an ID that shows in a sentence.
func changeWith(sentence prose.Sentence, id report.ID) (prose.Change, bool) {
	spelt := id.String()
	for _, change := range sentence.Changes {
		if change.ID == spelt {
			return change, true
		}
	}
	return prose.Change{}, false
}

func hasChange(sentence prose.Sentence, id report.ID) bool {
	_, has := changeWith(sentence, id)
	return has
}

// ProfileWarning returns what the profile in use warns of, or "".
func (s *Simplifier) ProfileWarning() string {
	warning, _ := s.profile.WarningIn("en")
	if warning == "" {
		return ""
	}
	return fmt.Sprintf("the profile %s: %s", cmp.Or(s.options.Profile, folder.DefaultProfile), warning)
}

// Warnings returns those about a whole result: the profile's, and then those of UnusedDecisions.
func (s *Simplifier) Warnings() []string {
	if warning := s.ProfileWarning(); warning != "" {
		return append([]string{warning}, s.UnusedDecisions()...)
	}
	return s.UnusedDecisions()
}

// UnusedDecisions returns a warning for each decision that has had no effect so far.
func (s *Simplifier) UnusedDecisions() (warnings []string) {
	d := s.decided
	if d == nil {
		return nil
	}
	for _, id := range unused(d.Reject, &d.usedRejections) {
		warnings = append(warnings, "cannot reject: there is no change with the ID "+id+s.hintOnID(id))
	}
	for _, id := range unused(d.Accept, &d.usedAcceptances) {
		if blocked, ok := d.blocked.Load(id); ok {
			warnings = append(warnings, "cannot accept "+id+": "+whyBlocked(blocked.(prose.Blocked)))
		} else {
			warnings = append(warnings, "cannot accept: there is no change with the ID "+id+s.hintOnID(id))
		}
	}
	for _, id := range unused(slices.Collect(maps.Keys(d.Choices)), &d.usedChoices) {
		warnings = append(warnings, fmt.Sprintf("cannot choose %q: it replaces no word with the ID %s%s", d.Choices[id], id, s.hintOnID(id)))
	}
	return warnings
}

func unused(ids []string, used *sync.Map) []string {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	return slices.DeleteFunc(ids, func(id string) bool {
		_, isUsed := used.Load(id)
		return isUsed
	})
}

func (s *Simplifier) hintOnID(text string) string {
	if _, ok := s.ParseID(text); ok {
		return ""
	}
	return "; an ID is a kind and a place, such as synonym-10, and the JSON of this text lists them"
}

func whyBlocked(blocked prose.Blocked) string {
	if blocked.Needs != nil {
		return "it depends on " + strings.Join(blocked.Needs, " and ") + ", which is not made"
	}
	return "it cannot be made together with " + strings.Join(blocked.ExcludedBy, " and ")
}
