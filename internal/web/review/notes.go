package review

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// note is a change, a suggestion, a flag, a hard word, or a decision that has no effect.
type note struct {
	Type   string
	Number int
	// Change has the note's place and text, whatever its type.
	prose.Change
	Label
	State, Chosen, Definition string
	// Offer is the sentence with a suggestion, and Checks are the doubts about a change.
	Offer  string
	Checks []Label
	// Needs and ExcludedBy name the notes that keep an accepted change from being made.
	Needs, ExcludedBy []string
}

// The types of note, and the states of a change. The styles and the wording know them by these names.
const (
	change, flag, hardWord      = "change", "flag", "hard"
	suggestion, blocked, lapsed = "suggestion", "blocked", "lapsed"
	pending, accepted, rejected = "pending", "accepted", "rejected"
	suggested                   = "suggested"
)

// maxCandidates is as many other words as an editor takes in at a glance.
const maxCandidates = 6

// notes lists what there is to say of a sentence, numbered from left to right.
func (s *View) notes(sentence prose.Sentence, d Decision) (notes []*note) {
	language := s.Words.Language()
	add := func(typ string, c prose.Change, state string) *note {
		n := &note{Type: typ, Change: c, Label: LabelOf(s.Grammar, c.Kind, language), State: state, Chosen: d.Choices[c.ID]}
		n.Checks = s.checks(c)
		n.Candidates = n.Candidates[:min(len(n.Candidates), maxCandidates)]
		if s.NoChoices || d.Edit != nil {
			n.Candidates = nil
		}
		notes = append(notes, n)
		return n
	}
	for _, c := range sentence.Changes {
		if n := add(change, c, pending); slices.Contains(d.Accepted, c.ID) {
			n.State = accepted
		}
	}
	for _, offer := range sentence.Suggestions {
		n := add(suggestion, offer.Change, suggested)
		n.Offer = offer.Simplified
		if !offer.LaidOut {
			n.Offer = oneLine(offer.Simplified)
		}
	}
	for _, b := range sentence.Blocked {
		n := add(blocked, b.Change, accepted)
		n.Needs = b.Needs
		n.ExcludedBy = b.ExcludedBy
	}
	for _, c := range d.Rejected {
		if d.Edit == nil {
			add(change, c, rejected)
		}
	}
	notes = append(notes, s.lapsedNotes(sentence, d, notes)...)
	for _, f := range sentence.Flags {
		if d.Edit == nil || strings.Contains(oneLine(*d.Edit), oneLine(f.Text)) {
			add(flag, prose.Change{Kind: f.Kind, Rule: f.Rule, Source: f.Source, Before: f.Text, Start: f.Start, End: f.End}, "")
		}
	}
	for _, h := range sentence.HardWords {
		if i := slices.IndexFunc(notes, func(n *note) bool { return n.ID == h.ID }); i >= 0 {
			notes[i].Definition = h.Definition
			continue
		}
		n := add(hardWord, prose.Change{ID: h.ID, Before: h.Word, Start: h.Start, End: h.End, Candidates: h.Candidates}, "")
		n.Label = Label{Name: s.Words["hard_word"], Language: language}
		n.Definition = h.Definition
	}
	slices.SortStableFunc(notes, func(a, b *note) int { return cmp.Or(a.Start-b.Start, strings.Compare(b.ID, a.ID)) })
	for i, n := range notes {
		n.Number = i + 1
	}
	for _, n := range notes {
		n.Needs = s.cite(n.Needs, notes)
		n.ExcludedBy = s.cite(n.ExcludedBy, notes)
	}
	return notes
}

// checks words the doubts about a change. That of a profile, unless it is declared, would only repeat the kind's explanation.
func (s *View) checks(c prose.Change) (labels []Label) {
	for _, name := range c.Doubts() {
		if _, declared := s.Grammar.Config.Doubts[name]; declared {
			told, language, _ := s.Grammar.Config.TellDoubt(name, s.Words.Language())
			labels = append(labels, Label{Name: cmp.Or(told.Name, name), Explanation: told.Explanation, Language: language})
		}
	}
	return labels
}

// cite names some changes as the page does, by the numbers of their notes and their kinds.
func (s *View) cite(ids []string, notes []*note) (names []string) {
	for _, text := range ids {
		if i := slices.IndexFunc(notes, func(n *note) bool { return n.ID == text }); i >= 0 {
			names = append(names, strconv.Itoa(notes[i].Number)+" ("+notes[i].Name+")")
		} else {
			id, _ := report.ParseID(text)
			names = append(names, LabelOf(s.Grammar, id.Kind, s.Words.Language()).Name)
		}
	}
	return names
}

// lapsedNotes shows the acceptances and choices that none of a sentence's other notes is about, as when the rules have changed.
func (s *View) lapsedNotes(sentence prose.Sentence, d Decision, others []*note) (notes []*note) {
	if d.Edit != nil {
		return nil
	}
	ids := slices.AppendSeq(slices.Clone(d.Accepted), maps.Keys(d.Choices))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		lemma := d.Choices[id]
		isShown := slices.ContainsFunc(others, func(n *note) bool { return n.ID == id })
		if isShown || lemma == "" && !slices.Contains(d.Accepted, id) {
			continue
		}
		n := &note{Type: lapsed, Label: Label{Name: s.Words["lapsed_choice"], Language: s.Words.Language()}}
		n.Before = lemma
		n.Start = sentence.End
		n.End = sentence.End
		if lemma == "" {
			n.Name = s.Words["lapsed_change"]
			n.Before = wordsAt(sentence, id)
		}
		notes = append(notes, n)
	}
	return notes
}

// wordsAt returns the first words at the place of an ID or, if the sentence has no such place, the ID.
func wordsAt(sentence prose.Sentence, text string) string {
	const shown = 4
	id, ok := report.ParseID(text)
	if !ok || strings.Contains(id.Kind, "-") || id.Offset < sentence.Start || id.Offset >= sentence.End {
		return text
	}
	words := strings.Fields(string([]rune(sentence.Original)[id.Offset-sentence.Start:]))
	return strings.Join(words[:min(shown, len(words))], " ")
}

// Record is the change as the page must send it back in order to reject it.
func (n *note) Record() (string, error) {
	data, err := json.Marshal(n.Change)
	return string(data), err
}

// longestExcerpt is the most characters of a sentence that a note repeats.
const longestExcerpt = 48

// IsShort says that a change is of a few words, which its note can repeat. The marks show a longer one better.
func (n *note) IsShort() bool {
	short := func(text string) bool { return len(strings.Fields(text)) <= 5 && strings.IndexAny(text, ".,;:") != 0 }
	return short(n.Before) && short(n.After)
}

// Written is After with a sign for a line that the change starts.
func (n *note) Written() string {
	if words, startsLine := strings.CutPrefix(n.After, "\n"); startsLine {
		return graph.LineSign + " " + strings.TrimSpace(words)
	}
	return n.After
}

// Excerpt is the start of the words that a note is about.
func (n *note) Excerpt() string {
	text := []rune(strings.TrimLeft(oneLine(n.Before), ".,;: "))
	if len(text) <= longestExcerpt {
		return string(text)
	}
	start := string(text[:longestExcerpt])
	if space := strings.LastIndexByte(start, ' '); space > 0 {
		start = start[:space]
	}
	return start + "…"
}
