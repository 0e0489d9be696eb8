package record

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
)

// firstAuthor is the author of what an attempt's first firing writes.
const firstAuthor = graph.BeforeFreezing + 1

// Log is the record of one sentence while it runs. An attempt is one way from the parse. A veto or a
// doubt ends it, and the next attempt does without that change. The zero value is ready.
type Log struct {
	Entries
	Decisions Decisions

	changes map[string]*Change
	// unsettled are the changes that this attempt has treated otherwise than the next one will.
	unsettled []*Change
}

// Entries are the lists of a log. No entry is ever overwritten, so a copy keeps the log as it was.
type Entries struct {
	// Firings are those of the current attempt.
	Firings []*Firing
	// The rest are those of all attempts. A doubt keeps its change for the editor to accept,
	// and a tie is a clash between rules of equal priority.
	Vetoes, Doubts []Veto
	Ties           []string
}

// StartSentence empties the log, and leaves the old lists to whoever holds them.
func (l *Log) StartSentence(decisions Decisions) {
	clear(l.changes)
	*l = Log{Decisions: decisions, changes: l.changes}
}

// Restore starts an attempt from some earlier entries of the same sentence.
func (l *Log) Restore(e Entries) {
	l.Entries = Entries{Firings: slices.Clip(e.Firings), Vetoes: slices.Clip(e.Vetoes), Doubts: slices.Clip(e.Doubts), Ties: slices.Clip(e.Ties)}
	l.unsettled = l.unsettled[:0]
}

// MustRedo reports whether this attempt has ended.
func (l *Log) MustRedo() bool { return len(l.unsettled) > 0 }

// FirstUnsettled returns the index of the first firing that the next attempt will not repeat as it is.
func (l *Log) FirstUnsettled() int {
	return slices.IndexFunc(l.Firings, func(f *Firing) bool { return f.Change != nil && slices.ContainsFunc(l.unsettled, f.Change.IsLike) })
}

// Add records a firing, and returns the author for what it writes. That is 0 if it belongs to no change.
func (l *Log) Add(firing *Firing) graph.Author {
	l.Firings = append(l.Firings, firing)
	if firing.Change == nil {
		return 0
	}
	return firstAuthor + graph.Author(len(l.Firings)-1)
}

// Replay records a firing of an older run, with its change.
func (l *Log) Replay(firing *Firing) {
	l.Add(firing)
	if firing.Change != nil {
		l.Keep(firing.Change)
	}
}

// Find returns the sentence's change with a key, or nil.
func (l *Log) Find(key string) *Change { return l.changes[key] }

// Keep adds a change for Find.
func (l *Log) Keep(change *Change) {
	if l.changes == nil {
		l.changes = map[string]*Change{}
	}
	l.changes[change.Key] = change
}

// ChangeOf returns the change that an author belongs to, or nil for the input.
func (l *Log) ChangeOf(author graph.Author) *Change {
	switch author {
	case 0:
		return nil
	case graph.BeforeFreezing:
		return Earlier
	}
	return l.Firings[author-firstAuthor].Change
}

// Veto takes back a firing's change, so that the sentence runs again without it.
func (l *Log) Veto(firing *Firing, reason string) {
	l.unsettled = append(l.unsettled, firing.Change)
	if find(l.Vetoes, firing.Change) == nil {
		l.Vetoes = append(l.Vetoes, Veto{Change: firing.Change, Firing: firing, Reason: reason})
	}
}

// Doubt keeps a firing's change for the editor, unless it is vetoed. If any of it has been made, the sentence
// must run again without it. The vetoes are then lifted, since that change may be what they were for.
func (l *Log) Doubt(firing *Firing) {
	change := firing.Change
	if find(l.Vetoes, change) != nil || l.doubtOn(change) != nil {
		return
	}
	l.Doubts = append(l.Doubts, Veto{Change: change, Firing: firing, Reason: firing.Reason})
	isMade := func(f *Firing) bool { return change.IsLike(f.Change) && f.Status == Applied }
	if change != Earlier && !slices.ContainsFunc(l.Firings, isMade) {
		return
	}
	l.unsettled = append(l.unsettled, change)
	for _, veto := range l.Vetoes {
		l.unsettled = append(l.unsettled, veto.Change)
	}
	l.Vetoes = nil
}

func (l *Log) doubtOn(change *Change) *Veto {
	for i := range l.Doubts {
		if change.IsLike(l.Doubts[i].Change) {
			return &l.Doubts[i]
		}
	}
	return nil
}

func find(vetoes []Veto, change *Change) *Veto {
	for i := range vetoes {
		if vetoes[i].Change.Key == change.Key {
			return &vetoes[i]
		}
	}
	return nil
}

// Accepts reports whether the editor wants a change in spite of any doubt.
func (l *Log) Accepts(change *Change) bool {
	d := &l.Decisions
	return d.Trusted != nil && d.Trusted(change.Identity) || d.Accepted != nil && d.Accepted(change.Identity)
}

// Overrule takes on other decisions, and lifts the doubts about the changes that they accept.
func (l *Log) Overrule(decisions Decisions) {
	l.Decisions = decisions
	var standing []Veto
	for _, doubt := range l.Doubts {
		if l.Accepts(doubt.Change) {
			l.unsettled = append(l.unsettled, doubt.Change)
		} else {
			standing = append(standing, doubt)
		}
	}
	l.Doubts = standing
}

// Bar returns Vetoed or Doubted for a change that may not be made, and else "".
func (l *Log) Bar(change *Change) Status {
	switch {
	case l.Decisions.Rejected != nil && l.Decisions.Rejected(change.Identity), find(l.Vetoes, change) != nil:
		return Vetoed
	case l.doubtOn(change) != nil:
		return Doubted
	}
	return ""
}

// WhyBarred says why a change that has a Bar may not be made.
func (l *Log) WhyBarred(change *Change) string {
	if veto := find(l.Vetoes, change); veto != nil {
		return fmt.Sprintf("its change was taken back by %s: %s", Cite(veto.Firing.Rule), veto.Reason)
	}
	if doubt := l.doubtOn(change); doubt != nil {
		return fmt.Sprintf("its change is only a suggestion, since %s doubts: %s", Cite(doubt.Firing.Rule), strings.Join(doubt.Firing.Doubts, ", "))
	}
	return "its change was rejected"
}

// AddTie records a tie, unless an earlier attempt had it too.
func (l *Log) AddTie(tie string) {
	if !slices.Contains(l.Ties, tie) {
		l.Ties = append(l.Ties, tie)
	}
}
