package record

import (
	"strconv"

	"example.org/llano/dsl/resolve"
)

// Change is a simplification that may span stages. One firing opens it, and those that read what it wrote join it.
type Change struct {
	// Key tells it from the other changes of its sentence, in every run. Vetoes go by it.
	Key   string
	Stage string
	// Identity is what an editor's decisions go by.
	Identity
	// Rule opened it. It is nil for Earlier.
	Rule *resolve.Rule
}

// Identity names a change without naming a rule. To an editor, all changes of one identity are one.
type Identity struct {
	Kind string
	// Place is the index of the input word at which the change starts, or graph.None.
	Place int
}

// IsLike reports whether one rule opened two changes at one place. Their keys may differ in the words further off.
func (c *Change) IsLike(other *Change) bool {
	return other != nil && c.Rule == other.Rule && c.Identity == other.Identity
}

// Earlier is the change that wrote whatever a frozen input marks as changed. If it is taken back,
// there is no parse to run again from, and the outcome is the input with that veto.
var Earlier = &Change{Key: "earlier", Identity: Identity{Kind: "earlier"}}

// ChangeKey returns the key of the change that a rule opens on the input words with these indices.
func ChangeKey(rule string, origins ...int) string {
	key := []byte(rule)
	for _, origin := range origins {
		key = append(key, '-')
		key = strconv.AppendInt(key, int64(origin+1), 10)
	}
	return string(key)
}

// Decisions are what the editor has said about the changes of one sentence. Any may be nil.
type Decisions struct {
	// Rejected tells the changes not to make.
	Rejected func(Identity) bool
	// Trusted tells those whose doubts never count, and Accepted the suggestions that the editor has picked.
	// To accept one changes no other: what was doubted beside it stays a suggestion.
	Trusted, Accepted func(Identity) bool
	// Choice gives the lemma that the editor chose for an input word, or "".
	Choice func(word int) string
}

// Veto is a change that was taken back, and the firing that brought that about.
type Veto struct {
	Change *Change
	Firing *Firing
	Reason string
}
