package edit

import (
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// arranger works out the word order after a round.
type arranger struct {
	editor
	// order holds the words that have a place. Deleted ones stay in it until the end, as anchors.
	order  []int
	placed []bool
	// waiting holds the placements whose anchors have no place yet.
	waiting []scripted
	// treeMoves are the moves between two roots.
	treeMoves []scripted
}

// arrange places new and moved words, makes each tree contiguous, and drops what was deleted.
func (e *editor) arrange() error {
	a := &arranger{editor: *e, placed: make([]bool, len(e.g.Nodes))}
	for i := range a.g.Nodes {
		isChunk := a.g.Nodes[i].Chunk
		a.placed[i] = i < len(a.Base.Nodes) || a.g.Free || isChunk
		if a.placed[i] && !isChunk {
			a.order = append(a.order, i)
		}
	}
	a.each(setOf(record.Beside, record.Move), func(effect scripted) {
		a.waiting = append(a.waiting, effect)
		a.placeWaiting()
	})
	a.placeDetachedClones()
	if err := a.checkNewWords(); err != nil {
		return err
	}
	err := a.reorder()
	e.changed = a.changed
	return err
}

// placeWaiting makes the placements whose anchors have a place. Each may give another its anchor.
func (a *arranger) placeWaiting() {
	for i := 0; i < len(a.waiting) && !a.Budget.Exhausted(); {
		a.Budget.Spend(len(a.order)/4 + 1)
		if a.place(a.waiting[i]) {
			a.waiting = slices.Delete(a.waiting, i, i+1)
			i = 0
		} else {
			i++
		}
	}
}

// place makes a placement, and reports whether it could.
func (a *arranger) place(effect scripted) bool {
	if effect.Op == record.Beside {
		return a.beside(effect)
	}
	return a.move(effect)
}

// placeDetachedClones puts each clone that is a tree of its own, and has no other place, where its original is.
func (a *arranger) placeDetachedClones() {
	for i := len(a.Base.Nodes); i < len(a.g.Nodes); i++ {
		if original, ok := a.originals[i]; ok && a.detached[i] && !a.placed[i] {
			a.insert(a.group(i), a.position(original))
			a.placeWaiting()
		}
	}
}

func (a *arranger) checkNewWords() error {
	for i := len(a.Base.Nodes); i < len(a.g.Nodes); i++ {
		maker, node := a.makers[i], &a.g.Nodes[i]
		switch {
		case maker == nil || a.deleted[i]:
		case !a.placed[i]:
			return record.Faultf(maker.Rule, "leaves the new word %q with no place", node.Form)
		case node.Form == "" && !a.g.Free && !node.Chunk:
			return record.Faultf(maker.Rule, "makes a new word with no form")
		}
	}
	return nil
}

func (a *arranger) position(word int) int { return slices.Index(a.order, word) }

// group returns the words that are placed as one: a clone's, or a new word alone.
func (a *arranger) group(head int) []int {
	if words := a.clones[head]; words != nil {
		return words
	}
	return []int{head}
}

func (a *arranger) insert(words []int, at int) {
	a.order = slices.Insert(a.order, at, words...)
	for _, i := range words {
		a.placed[i] = true
	}
}

// attachToAnchor completes a new word or clone that is put beside its anchor, on which it depends if on nothing else.
// A clone that is moved to the edge of a whole sentence stays a sentence of its own.
func (a *arranger) attachToAnchor(word, anchor int, atWord bool) {
	g := a.g
	node := &g.Nodes[word]
	needsGovernor := node.Head == graph.None && !a.detached[word]
	if a.clones[word] != nil {
		besideSentence := !atWord && g.Nodes[anchor].Head == graph.None
		needsGovernor = needsGovernor && !besideSentence && g.Root(anchor) != word
	} else {
		node.Origin = g.Nodes[anchor].Origin
		needsGovernor = needsGovernor && node.FirstDependent() == graph.None
	}
	governor := anchor
	for governor != graph.None && a.deleted[governor] {
		governor = g.Nodes[governor].Head
	}
	if needsGovernor && governor != graph.None {
		node.Head = governor
		node.Label = "dep"
		g.Index()
	}
}

func (a *arranger) beside(effect scripted) bool {
	left, right := effect.Node, effect.Other
	switch {
	case a.g.Free:
		a.g.Connect(graph.Edge{Kind: graph.Next, From: left, To: right, By: effect.by.Author})
		a.log(effect, record.Edit{Op: record.Beside}, right, left)
	case a.g.Nodes[left].Chunk || a.g.Nodes[right].Chunk:
		// A chunk has no place among the words.
	case !a.placed[left] && !a.placed[right]:
		return false
	case !a.placed[left]:
		a.insert(a.group(left), a.position(right))
		a.attachToAnchor(left, right, true)
	case !a.placed[right]:
		a.insert(a.group(right), a.position(left)+1)
		a.attachToAnchor(right, left, true)
	case max(left, right) < len(a.Base.Nodes):
		move := Effect{Op: record.Move, Node: right, Words: []int{right}, Other: left, After: true, AtWord: true}
		return a.move(scripted{Effect: &move, by: effect.by})
	}
	return true
}
