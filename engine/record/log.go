package record

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
)

// Change is a simplification that may span stages. One firing opens it, and those that read what it wrote join it.
type Change struct {
	// Key tells it from the other changes of its sentence, in every run.
	Key, Kind, Stage string
	// Rule opened it. It is nil for Earlier.
	Rule *resolve.Rule
}

// Earlier is the change that wrote whatever a frozen input marks as changed. If it is taken back,
// there is no parse to run again from, and the outcome is the input with that veto.
var Earlier = &Change{Key: "earlier", Kind: "earlier"}

// ChangeKey returns the key of the change that a rule opens on the input words with these indices.
func ChangeKey(rule string, origins ...int) string {
	key := []byte(rule)
	for _, origin := range origins {
		key = append(key, '-')
		key = strconv.AppendInt(key, int64(origin+1), 10)
	}
	return string(key)
}

// Veto is a change that was taken back, and the firing that brought that about.
type Veto struct {
	Change *Change
	Firing *Firing
	Reason string
}

// firstAuthor is the author of what an attempt's first firing writes.
const firstAuthor = graph.BeforeFreezing + 1

// Log is the record of one sentence while it runs. An attempt is one run from the parse. A veto ends
// it, and the next attempt does without the vetoed change. The zero value is ready.
type Log struct {
	// Firings are those of the current attempt.
	Firings []*Firing
	// Vetoes and Ties are those of all attempts. A tie is a clash between rules of equal priority.
	Vetoes []Veto
	Ties   []string

	rejected func(key string) bool
	changes  map[string]*Change
	mustRedo bool
}

// StartSentence empties the log, and leaves the old lists to whoever holds them.
// rejected, which may be nil, tells the changes that the editor does not want.
func (l *Log) StartSentence(rejected func(key string) bool) {
	clear(l.changes)
	*l = Log{rejected: rejected, changes: l.changes}
}

// StartAttempt forgets the firings, and keeps the vetoes.
func (l *Log) StartAttempt() {
	l.Firings = nil
	l.mustRedo = false
}

// MustRedo reports whether a change has been vetoed in this attempt.
func (l *Log) MustRedo() bool { return l.mustRedo }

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
		l.keep(firing.Change)
	}
}

// Open returns the sentence's change with the key of this one, which is new if there is none yet.
func (l *Log) Open(change Change) *Change {
	if l.changes[change.Key] == nil {
		l.keep(new(change))
	}
	return l.changes[change.Key]
}

func (l *Log) keep(change *Change) {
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
	l.mustRedo = true
	if l.WhyVetoed(firing.Change) == "" {
		l.Vetoes = append(l.Vetoes, Veto{Change: firing.Change, Firing: firing, Reason: reason})
	}
}

// WhyVetoed returns why a change may not be made, or "".
func (l *Log) WhyVetoed(change *Change) string {
	for _, veto := range l.Vetoes {
		if veto.Change.Key == change.Key {
			return fmt.Sprintf("its change was taken back by %s: %s", Cite(veto.Firing.Rule), veto.Reason)
		}
	}
	if l.rejected != nil && l.rejected(change.Key) {
		return "its change was rejected"
	}
	return ""
}

// AddTie records a tie, unless an earlier attempt had it too.
func (l *Log) AddTie(tie string) {
	if !slices.Contains(l.Ties, tie) {
		l.Ties = append(l.Ties, tie)
	}
}
