package stored

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// migration gives today's IDs to the decisions on one sentence.
type migration struct {
	// changes are all that the editor can decide on today: those made, those suggested, and the hard words.
	changes []prose.Change
	hard    []prose.Change
	words   []oldWord
}

// fromStore1 returns a decision with today's IDs. An acceptance or a choice that fits no change keeps its
// old ID, and the desk shows that it has lapsed. A rejection always gets a new one, so that it guards its place.
func fromStore1(old Decision, today prose.Sentence) Decision {
	m := migration{changes: slices.Clone(today.Changes), words: oldWords(today.Original, today.Start)}
	for _, suggestion := range today.Suggestions {
		m.changes = append(m.changes, suggestion.Change)
	}
	for _, word := range today.HardWords {
		m.hard = append(m.hard, prose.Change{ID: word.ID, Kind: folder.SynonymKind, Candidates: word.Candidates})
	}
	decision := Decision{Original: old.Original, Edit: old.Edit, Accepted: []string{}, Rejected: []prose.Change{}, Choices: map[string]string{}}
	renamed := map[string]string{}
	for _, change := range old.Rejected {
		id := m.rejected(change, decision.Rejected)
		renamed[change.ID] = id
		change.ID = id
		// Two rejections of one kind at one place are now one.
		if !hasID(decision.Rejected, id) {
			decision.Rejected = append(decision.Rejected, change)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(old.Choices)) {
		lemma := old.Choices[id]
		if lemma == "" {
			continue // a choice that was taken back
		}
		if renamed[id] == "" {
			renamed[id] = m.chosen(id, lemma)
		}
		if decision.Choices[renamed[id]] != "" {
			renamed[id] = id
		}
		decision.Choices[renamed[id]] = lemma
	}
	for _, id := range old.Accepted {
		if renamed[id] == "" {
			renamed[id] = m.accepted(id, decision.Accepted)
		}
		decision.Accepted = append(decision.Accepted, renamed[id])
	}
	return decision
}

func hasID(changes []prose.Change, id string) bool {
	return slices.ContainsFunc(changes, func(change prose.Change) bool { return change.ID == id })
}

func offsetOf(change prose.Change) int {
	id, _ := report.ParseID(change.ID)
	return id.Offset
}

// rejected goes by the kind and the span that were stored with the change. The same span will do under another kind, which may have been renamed.
func (m migration) rejected(old prose.Change, taken []prose.Change) string {
	id, isOld := parseOldID(old.ID)
	if !isOld {
		return old.ID
	}
	best, least := "", 0
	for _, change := range m.changes {
		apart := max(change.Start-old.Start, old.Start-change.Start) + max(change.End-old.End, old.End-change.End)
		startsWithin := old.Start <= offsetOf(change) && offsetOf(change) < old.End
		_, isSameWord := id.distance(offsetOf(change), m.words)
		fits := change.Kind == old.Kind && (isSameWord || startsWithin && old.Kind != folder.SynonymKind)
		if (fits || apart == 0 && !hasID(taken, change.ID)) && (best == "" || apart < least) {
			best = change.ID
			least = apart
		}
	}
	if best != "" {
		return best
	}
	lead := max(0, strings.IndexFunc(old.Before, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }))
	offset := old.Start + utf8.RuneCountInString(old.Before[:lead])
	if old.Kind == folder.SynonymKind {
		// Its span also has the words that agree with it.
		for _, word := range m.words {
			if apart, ok := id.distance(word.offset, m.words); ok && apart == 0 && old.Start <= word.offset && word.offset < old.End {
				offset = word.offset
			}
		}
	}
	return report.ID{Kind: old.Kind, Offset: offset}.String()
}

// chosen finds the word that a lemma was chosen for. Unless its number is certain, the lemma must be one of its candidates.
func (m migration) chosen(text, lemma string) string {
	id, isOld := parseOldID(text)
	if !isOld {
		return text
	}
	for _, word := range m.words {
		if _, ok := id.distance(word.offset, m.words); ok && word.slack == 0 {
			return report.ID{Kind: folder.SynonymKind, Offset: word.offset}.String()
		}
	}
	return m.nearest(text, slices.Concat(m.changes, m.hard), func(change prose.Change) bool { return slices.Contains(change.Candidates, lemma) })
}

// accepted finds a change of the same kind at one of the ID's words, among those that are not taken.
func (m migration) accepted(text string, taken []string) string {
	id, _ := parseOldID(text)
	return m.nearest(text, m.changes, func(change prose.Change) bool {
		// A user's own rule may have any kind but that of the built-in stage.
		isSameKind := change.Kind == id.kind || id.kind == "" && change.Kind != folder.SynonymKind && change.Doubt == ""
		return isSameKind && !slices.Contains(taken, change.ID)
	})
}

// nearest returns the ID of the change that fits and is nearest to the words of an old ID, or else that old ID.
// A change that starts at one of those words goes before one that only spans it.
func (m migration) nearest(text string, changes []prose.Change, fits func(prose.Change) bool) string {
	id, isOld := parseOldID(text)
	if !isOld {
		return text
	}
	best, least := text, 0
	for _, change := range changes {
		apart, ok := id.distance(offsetOf(change), m.words)
		if !ok && change.Kind == id.kind && id.kind != folder.SynonymKind {
			apart, ok = len(m.words), m.spansAll(change, id)
		}
		if ok && fits(change) && (best == text || apart < least) {
			best = change.ID
			least = apart
		}
	}
	return best
}

// spansAll reports whether all the words of an old ID lie within a change.
func (m migration) spansAll(change prose.Change, id oldID) bool {
	isOutside := func(number int) bool {
		return number < 1 || number > len(m.words) || m.words[number-1].offset < change.Start || m.words[number-1].offset >= change.End
	}
	return len(id.words) > 0 && !slices.ContainsFunc(id.words, isOutside)
}
