package edit

import (
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// move gathers words at the edge of their anchor. It reports false if that has no place yet.
func (a *arranger) move(effect scripted) bool {
	if !a.placed[effect.Other] {
		return false
	}
	var moved []int
	isNew := !a.placed[effect.Node]
	if isNew {
		moved = slices.Clone(a.group(effect.Node))
		a.attachToAnchor(effect.Node, effect.Other, effect.AtWord)
	}
	named, rest := a.partition(a.wordsOf(effect.Effect))
	moved = append(moved, named...)
	movesTree := a.isBetweenRoots(effect.Effect)
	if movesTree {
		a.treeMoves = append(a.treeMoves, effect)
	}
	at := a.destination(rest, effect.Effect)
	if at == graph.None {
		if !isNew {
			return true // the anchor is inside what moves
		}
		at = len(rest)
	}
	before := a.order
	a.order = rest
	a.insert(moved, at)
	switch {
	case isNew:
		if a.clones[effect.Node] == nil && len(rest) > 0 {
			a.takeNeighboursStyle(effect.Effect, at)
		}
	case movesTree && !a.g.Free:
		a.order = before // the trees are put in order at the end
	case !slices.Equal(before, a.order):
		a.logMove(effect, moved)
	}
	return true
}

// partition parts the order into some words and the rest.
func (a *arranger) partition(words []int) (named, rest []int) {
	isNamed := a.asSet(words)
	for _, i := range a.order {
		if isNamed[i] {
			named = append(named, i)
		} else {
			rest = append(rest, i)
		}
	}
	return named, rest
}

func (a *arranger) asSet(words []int) []bool {
	set := make([]bool, len(a.g.Nodes))
	for _, i := range words {
		set[i] = true
	}
	return set
}

func (a *arranger) isBetweenRoots(move *Effect) bool {
	if move.Words != nil || move.AtWord || move.Node == move.Other {
		return false
	}
	return a.g.Nodes[move.Node].Head == graph.None && a.g.Nodes[move.Other].Head == graph.None
}

// takeNeighboursStyle gives a new word, which a move has put at a position, the origin of the word on its anchor's side.
func (a *arranger) takeNeighboursStyle(move *Effect, at int) {
	position := min(at+1, len(a.order)-1)
	if move.After {
		position = max(at-1, 0)
	}
	neighbour := a.order[position]
	a.g.Nodes[move.Node].Origin = a.g.Nodes[neighbour].Origin
}

func (a *arranger) logMove(effect scripted, words []int) {
	words = a.notDeleted(words)
	for _, i := range words {
		a.shiftedBy[i] = effect.by.Author
	}
	if len(words) > 0 {
		a.log(effect, record.Edit{Op: record.Move, Name: effect.Direction()}, effect.Other, words...)
	}
}

// destination returns the index in rest at which a move puts its words, or None if its anchor is not there.
func (a *arranger) destination(rest []int, move *Effect) int {
	positions := a.positionsIn(rest, move.Other, move.AtWord)
	switch {
	case len(positions) == 0:
		return graph.None
	case !move.After:
		return positions[0]
	case move.AtWord:
		return positions[0] + 1
	}
	afterPhrase := positions[len(positions)-1] + 1
	return min(afterPhrase, a.finalPunctuation(rest, move.Other))
}

// positionsIn returns where in rest a word stands, or the words of its phrase. Deleted words count only if no other is left.
func (a *arranger) positionsIn(rest []int, head int, alone bool) []int {
	words := []int{head}
	if !alone {
		words = a.g.Phrase(head, nil)
	}
	inside := a.asSet(words)
	var kept, deleted []int
	for at, i := range rest {
		switch {
		case !inside[i]:
		case a.deleted[i]:
			deleted = append(deleted, at)
		default:
			kept = append(kept, at)
		}
	}
	if kept == nil {
		return deleted
	}
	return kept
}

// finalPunctuation returns where in rest the marks that end a word's sentence begin, or the end of rest.
func (a *arranger) finalPunctuation(rest []int, word int) int {
	start := len(rest)
	for _, at := range slices.Backward(a.positionsIn(rest, a.g.Root(word), false)) {
		form := a.g.Nodes[rest[at]].Form
		if graph.EndsSentence(form) {
			start = at
		} else if start < len(rest) || !graph.IsCloser(form) {
			break
		}
	}
	return start
}
