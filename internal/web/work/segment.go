// Package work is the model of an editor's work on a document.
//
// A work is a list of segments that covers the document's prose. A segment starts as one sentence, and holds its own
// text, as runs with their emphasis and layout. The screen, the review, the clipboard and every file are made from
// those runs alone. Decisions and typing are the two ways to change them, and a change of the rules is not.
//
// The browser keeps the work. This package only computes: it places stored segments in their document (place.go),
// makes their text (maker.go, typed.go), and turns them into results to save (results.go) or to review (draft.go).
package work

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// Segment is some whole sentences of one block, and what has become of them. Its JSON is stored in browsers and in files.
type Segment struct {
	Block int `json:"block"`
	// Start is the place of Original in the input, as in the ID of a change.
	Start    int    `json:"start"`
	Original string `json:"original"`
	// Runs are the text as it stands. Nil asks for it to be made anew.
	Runs []prose.Run `json:"runs,omitzero"`
	// Typed, unless it is nil, is the text in place of the rules' own. Runs add only a profile's lines to it.
	Typed []prose.Run `json:"typed,omitzero"`
	// Outdated says that nobody typed it: older rules made it, and today's cannot.
	Outdated bool `json:"outdated,omitempty"`
	// Made has the ID of each change in Runs, with its lemma if it is a synonym.
	Made map[string]string `json:"made,omitempty"`
	// Frozen says that the rules have changed since, so that any change but those is only suggested.
	Frozen bool `json:"frozen,omitempty"`
	Decisions
	// Draft is an edit that the first release held open and unsaved.
	Draft string `json:"draft,omitempty"`
}

// Decisions are what an editor has settled.
type Decisions struct {
	Accepted []string `json:"accepted,omitempty"`
	// Rejected holds whole changes, since the pipeline no longer reports them.
	Rejected []prose.Change `json:"rejected,omitempty"`
	// Choices gives a lemma by the ID of a synonym or a hard word.
	Choices map[string]string `json:"choices,omitempty"`
	// Dismissed names the findings and the offers that are to be shown no more.
	Dismissed []string `json:"dismissed,omitempty"`
}

func (s Segment) end() int { return s.Start + utf8.RuneCountInString(s.Original) }

// holdsWork reports whether anything would be lost with the segment.
func (s Segment) holdsWork() bool {
	return s.Typed != nil || s.Draft != "" || len(s.Made)+len(s.Accepted)+len(s.Rejected)+len(s.Choices) > 0
}

// HasDismissed takes no account of case, since a change may give a word a capital.
func (d Decisions) HasDismissed(key string) bool {
	return slices.ContainsFunc(d.Dismissed, func(dismissed string) bool { return strings.EqualFold(dismissed, key) })
}

func (d Decisions) plus(other Decisions) Decisions {
	return Decisions{
		Accepted:  slices.Concat(d.Accepted, other.Accepted),
		Rejected:  slices.Concat(d.Rejected, other.Rejected),
		Choices:   union(d.Choices, other.Choices),
		Dismissed: slices.Concat(d.Dismissed, other.Dismissed),
	}
}

func union(a, b map[string]string) map[string]string {
	both := map[string]string{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	return both
}

// withIDs returns the segment with each ID replaced. What has the new ID "" is dropped.
func (s Segment) withIDs(replace func(id string) string) Segment {
	renamed := func(lemmas map[string]string) map[string]string {
		all := map[string]string{}
		for id, lemma := range lemmas {
			all[replace(id)] = lemma
		}
		delete(all, "")
		return all
	}
	old := s.Decisions
	s.Decisions = Decisions{Choices: renamed(old.Choices), Dismissed: old.Dismissed}
	s.Made = renamed(s.Made)
	for _, id := range old.Accepted {
		if id = replace(id); id != "" {
			s.Accepted = append(s.Accepted, id)
		}
	}
	for _, change := range old.Rejected {
		change.ID = replace(change.ID)
		if change.ID != "" {
			s.Rejected = append(s.Rejected, change)
		}
	}
	return s
}

// movedTo returns the segment at another place, with all that names a place in it.
func (s Segment) movedTo(block, start int) Segment {
	shift := start - s.Start
	moved := s.withIDs(func(text string) string {
		id, ok := report.ParseID(text)
		if !ok || id.Offset < s.Start || id.Offset >= s.end() {
			return text
		}
		id.Offset += shift
		return id.String()
	})
	for i := range moved.Rejected {
		moved.Rejected[i].Start += shift
		moved.Rejected[i].End += shift
	}
	moved.Block = block
	moved.Start = start
	return moved
}

// part returns one sentence of the segment with its own decisions. Those that name no place in the segment go with the first.
func (s Segment) part(sentence Segment) Segment {
	part := s.withIDs(func(text string) string {
		id, ok := report.ParseID(text)
		if !ok || id.Offset < s.Start || id.Offset >= s.end() {
			id.Offset = s.Start
		}
		if id.Offset < sentence.Start || id.Offset >= sentence.end() {
			return ""
		}
		return text
	})
	if sentence.Start != s.Start {
		part.Draft = ""
	}
	part.Start = sentence.Start
	part.Original = sentence.Original
	return part
}
