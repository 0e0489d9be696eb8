package rewrite

import (
	"strconv"
	"strings"
)

// rival is a match that stands in another's way.
type rival struct {
	*match
	over dispute
}

// dispute is what two matches clash over.
type dispute struct {
	kind claimKind
	name string
	node int
}

// describe words a dispute of the current round for the author of the rules.
func (a *arbiter) describe(d dispute) string {
	word := "a new word"
	if d.node < len(a.base.Nodes) {
		word = strconv.Quote(wordOf(a.base, d.node).name())
	}
	switch d.kind {
	case attributeClaim:
		return "both set the " + d.name + " of " + word
	case governorClaim:
		return "both set the governor of " + word
	case placeClaim:
		return "both move " + word
	case tokenClaim:
		return "both fuse " + word
	case sideClaim:
		return "both put a word " + strings.TrimSuffix(d.name, " word") + " " + word
	case cycleClaim:
		return "together they make a cycle through " + word
	}
	return "one deletes " + word + ", which the other edits or attaches to"
}
