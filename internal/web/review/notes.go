package review

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/report"
	"example.org/llano/internal/web/work"
)

// note is a change, a suggestion, a flag, a hard word, or a decision that has no effect.
type note struct {
	Type   string
	Number int
	// Change has the note's place and text, whatever its type.
	prose.Change
	Label
	State, Chosen, Definition string
	// Word is what the changes that can be decided together have in common, or "".
	Word string
	// Offer is the sentence with a suggestion, and Checks are the doubts about a change.
	Offer  []paragraph
	Checks []Label
	// Needs and ExcludedBy name the notes that keep an accepted change from being made.
	Needs, ExcludedBy []string

	before, after span
}

// The types of note, and the states of a change. The styles and the wording know them by these names.
const (
	change, flag, hardWord      = "change", "flag", "hard"
	suggestion, blocked, lapsed = "suggestion", "blocked", "lapsed"
	pending, accepted, rejected = "pending", "accepted", "rejected"
	suggested                   = "suggested"
)

// newVersion is the ID and the kind of the one suggestion that an outdated text gets.
const newVersion = "new_version"

// maxCandidates is as many other words as an editor takes in at a glance.
const maxCandidates = 6

// longestRepeated is the most bytes of a sentence that a suggestion repeats to show a change of a few words.
const longestRepeated = 160

// noteList gathers the notes of a row.
type noteList struct {
	*View
	work.Row
	notes []*note
}

// notes lists what there is to say of a row: first what is to be decided, from left to right.
func (v *View) notes(row work.Row) []*note {
	l := noteList{View: v, Row: row}
	if row.Typed != nil {
		l.addNewVersion()
		return l.numbered()
	}
	written := 0 // letters of the result before the sentence
	for _, sentence := range row.Sentences {
		l.addChanges(sentence, written)
		written += work.CountSimplified(sentence.Simplified, sentence.LaidOut)
	}
	for _, c := range row.Rejected {
		l.add(change, c, rejected)
	}
	l.addLapsed()
	for _, sentence := range row.Sentences {
		l.addHints(sentence)
	}
	return l.numbered()
}

func (l *noteList) add(typ string, c prose.Change, state string) *note {
	n := &note{Type: typ, Change: c, Label: LabelOf(l.Grammar, c.Kind, l.Words.Language()), State: state, Chosen: l.Choices[c.ID]}
	n.before = span{l.lettersTo(c.Start), l.lettersTo(c.End)}
	n.Checks = l.checks(c)
	if typ == change && state != rejected && work.LemmaOf(c) != "" {
		n.Candidates = n.Candidates[1:] // the first is there already
	}
	n.Candidates = n.Candidates[:min(len(n.Candidates), maxCandidates)]
	if l.NoChoices {
		n.Candidates = nil
	}
	if id, ok := report.ParseID(c.ID); ok && (id.Kind == folder.SynonymKind || id.Kind == lexsis.TermKind) {
		n.Word = l.Lemmas[id.Offset]
	} else if n.IsShort() && work.CountLetters(c.Before) > 1 && !strings.ContainsAny(c.After, "\n") {
		n.Word = strings.ToLower(oneLine(c.Before))
	}
	l.notes = append(l.notes, n)
	return n
}

// lettersTo counts those of the row's original before an offset of the input.
func (l *noteList) lettersTo(offset int) int {
	return work.CountLetters(l.Original[:l.bytesTo(offset)])
}

func (l *noteList) bytesTo(offset int) int { return prose.ByteOffset(l.Original, offset-l.Start) }

func (l *noteList) addChanges(sentence prose.Sentence, written int) {
	lettersTo := func(offset int) int {
		return written + work.CountSimplified(sentence.Simplified[:prose.ByteOffset(sentence.Simplified, offset)], sentence.LaidOut)
	}
	for _, c := range sentence.Changes {
		n := l.add(change, c, pending)
		n.after = span{lettersTo(c.AfterStart), lettersTo(c.AfterEnd)}
		if slices.Contains(l.Accepted, c.ID) {
			n.State = accepted
		}
	}
	for _, offer := range sentence.Suggestions {
		n := l.add(suggestion, offer.Change, suggested)
		if !n.IsShort() || offer.Before == "" || len(offer.Simplified) <= longestRepeated && !offer.LaidOut {
			_, n.Offer = mark(runsOf(sentence.Simplified, sentence.LaidOut), runsOf(offer.Simplified, offer.LaidOut), nil)
		}
	}
	for _, b := range sentence.Blocked {
		n := l.add(blocked, b.Change, accepted)
		n.Needs = b.Needs
		n.ExcludedBy = b.ExcludedBy
	}
}

func runsOf(simplified string, laidOut bool) []prose.Run {
	if laidOut {
		return work.RunsOf(simplified)
	}
	return []prose.Run{{Text: oneLine(simplified)}}
}

// addNewVersion offers what today's rules make of an outdated text, unless the editor has turned that down.
func (l *noteList) addNewVersion() {
	if l.Offer == nil || slices.Contains(l.Dismissed, newVersion) {
		return
	}
	n := l.add(suggestion, prose.Change{ID: newVersion, Kind: newVersion}, suggested)
	n.Label = Label{Name: l.Words["new_version"], Explanation: l.Words["new_version_hint"], Language: l.Words.Language()}
	_, n.Offer = mark(l.Runs, l.Offer, nil)
}

// addHints adds the flags, and each hard word once. The desk leaves out those that its review tells of.
func (l *noteList) addHints(sentence prose.Sentence) {
	for _, f := range sentence.Flags {
		if !l.Live || !IsReviewed(&l.Grammar.Config, f.Kind) {
			l.add(flag, prose.Change{Kind: f.Kind, Rule: f.Rule, Source: f.Source, Before: f.Text, Start: f.Start, End: f.End}, "")
		}
	}
	for _, h := range sentence.HardWords {
		if i := slices.IndexFunc(l.notes, func(n *note) bool { return n.ID == h.ID }); i >= 0 {
			l.notes[i].Definition = h.Definition
			continue
		}
		hasChoices := len(h.Candidates) > 0 && !l.NoChoices
		// The review names a word as it was typed, with the pronouns that are joined to it.
		typed := l.Original[l.bytesTo(h.Start):l.bytesTo(h.End)]
		if slices.ContainsFunc(l.notes, func(n *note) bool { return n.Type == hardWord && strings.EqualFold(n.Before, typed) }) {
			continue
		}
		isDismissed := l.HasDismissed(folder.HardWordSource + ":" + typed)
		if l.Live && (isDismissed || !hasChoices && IsReviewed(&l.Grammar.Config, folder.HardWordSource)) {
			continue
		}
		n := l.add(hardWord, prose.Change{ID: h.ID, Kind: folder.HardWordSource, Before: typed, Start: h.Start, End: h.End, Candidates: h.Candidates}, "")
		n.Label = Label{Name: l.Words["hard_word"], Language: l.Words.Language()}
		n.Definition = h.Definition
	}
}

// IsReviewed reports whether a kind of flag is a finding of the grammar's review too.
func IsReviewed(config *folder.Config, kind string) bool {
	for name, guideline := range config.Guidelines {
		if name == kind || slices.Contains(guideline.From, kind) {
			return true
		}
	}
	return false
}

func (l *noteList) numbered() []*note {
	rank := map[string]int{lapsed: 1, flag: 2, hardWord: 2}
	slices.SortStableFunc(l.notes, func(a, b *note) int {
		return cmp.Or(rank[a.Type]-rank[b.Type], a.Start-b.Start, strings.Compare(b.ID, a.ID))
	})
	for i, n := range l.notes {
		n.Number = i + 1
	}
	for _, n := range l.notes {
		n.Needs = l.cite(n.Needs)
		n.ExcludedBy = l.cite(n.ExcludedBy)
	}
	return l.notes
}

// checks words the doubts about a change. That of a profile, unless it is declared, would only repeat the kind's explanation.
func (l *noteList) checks(c prose.Change) (labels []Label) {
	for _, name := range c.Doubts() {
		if _, declared := l.Grammar.Config.Doubts[name]; declared {
			told, language, _ := l.Grammar.Config.TellDoubt(name, l.Words.Language())
			labels = append(labels, Label{Name: cmp.Or(told.Name, name), Explanation: told.Explanation, Language: language})
		}
	}
	return labels
}

// cite names some changes as the page does, by the numbers of their notes and their kinds.
func (l *noteList) cite(ids []string) (names []string) {
	for _, text := range ids {
		if i := slices.IndexFunc(l.notes, func(n *note) bool { return n.ID == text }); i >= 0 {
			names = append(names, strconv.Itoa(l.notes[i].Number)+" ("+l.notes[i].Name+")")
		} else {
			id, _ := report.ParseID(text)
			names = append(names, LabelOf(l.Grammar, id.Kind, l.Words.Language()).Name)
		}
	}
	return names
}

// addLapsed shows the acceptances and choices that no other note is about, as when the rules have changed.
func (l *noteList) addLapsed() {
	ids := slices.AppendSeq(slices.Clone(l.Accepted), maps.Keys(l.Choices))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		lemma := l.Choices[id]
		isShown := slices.ContainsFunc(l.notes, func(n *note) bool { return n.ID == id })
		if isShown || lemma == "" && !slices.Contains(l.Accepted, id) {
			continue
		}
		n := &note{Type: lapsed, Label: Label{Name: l.Words["lapsed_choice"], Language: l.Words.Language()}}
		n.Before = lemma
		if lemma == "" {
			n.Name = l.Words["lapsed_change"]
			n.Before = l.wordsAt(id)
		}
		l.notes = append(l.notes, n)
	}
}

// wordsAt returns the first words at the place of an ID, or "" if the row has no such place.
func (l *noteList) wordsAt(text string) string {
	const shown = 4
	id, ok := report.ParseID(text)
	if !ok || strings.Contains(id.Kind, "-") || id.Offset < l.Start {
		return ""
	}
	words := strings.Fields(l.Original[prose.ByteOffset(l.Original, id.Offset-l.Start):])
	return strings.Join(words[:min(shown, len(words))], " ")
}

// Record is the change as the page must send it back in order to reject it.
func (n *note) Record() (string, error) {
	c := n.Change
	c.Candidates = nil
	data, err := json.Marshal(c)
	return string(data), err
}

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
	words := n.Before
	if len(strings.Fields(words)) < 3 && len(n.After) > len(words) {
		words = n.After
	}
	return Excerpt(strings.TrimLeft(oneLine(words), ".,;: "))
}

// Excerpt returns as much of the start of a text as a note repeats.
func Excerpt(whole string) string {
	const longest = 48
	text := []rune(strings.ReplaceAll(oneLine(whole), string(prose.Object), "▣"))
	if len(text) <= longest {
		return string(text)
	}
	start := string(text[:longest])
	if space := strings.LastIndexByte(start, ' '); space > 0 {
		start = start[:space]
	}
	return start + "…"
}
