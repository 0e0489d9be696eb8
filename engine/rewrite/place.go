package rewrite

import (
	"slices"

	"example.org/llano/engine/graph"
)

// placer works out the word order after a round.
type placer struct {
	*applier
	// order holds the words that have a place. Deleted ones stay in it until the end, as anchors.
	order  []int
	placed []bool
	// treeMoves are the moves between two roots.
	treeMoves []placement
}

type placement struct {
	by *match
	*effect
}

// arrange places new and moved words, makes each tree contiguous, and drops what was deleted.
func (a *applier) arrange() error {
	p := &placer{applier: a, placed: make([]bool, len(a.g.Nodes))}
	for i := range a.g.Nodes {
		if p.placed[i] = i < len(a.base.Nodes) || a.g.Free || a.g.Nodes[i].Chunk; p.placed[i] && !a.g.Nodes[i].Chunk {
			p.order = append(p.order, i)
		}
	}
	var waiting []placement
	_ = a.each(func(x *match, e *effect) error {
		waiting = p.tryAll(append(waiting, placement{x, e}))
		return nil
	}, Beside, Move)
	for i := len(a.base.Nodes); i < len(a.g.Nodes); i++ {
		if original, ok := a.originals[i]; ok && !p.placed[i] && a.detached[i] {
			p.insert(p.group(i), p.find(original))
			waiting = p.tryAll(waiting)
		}
	}
	for i := len(a.base.Nodes); i < len(a.g.Nodes); i++ {
		if x := a.makers[i]; x != nil && !a.dead[i] && !p.placed[i] {
			return faultf(x, "leaves the new word %q with no place", a.g.Nodes[i].Form)
		} else if x != nil && !a.dead[i] && a.g.Nodes[i].Form == "" && !a.g.Free && !a.g.Nodes[i].Chunk {
			return faultf(x, "makes a new word with no form")
		}
	}
	return p.finish()
}

// tryAll makes the placements whose anchors have a place, and returns the others.
func (p *placer) tryAll(waiting []placement) []placement {
	for i := 0; i < len(waiting) && *p.steps <= MaxSteps; i++ {
		*p.steps += len(p.order)/4 + 1
		if w := waiting[i]; w.op == Beside && p.beside(w) || w.op == Move && p.move(w) {
			waiting, i = slices.Delete(waiting, i, i+1), -1
		}
	}
	return waiting
}

func (p *placer) find(word int) int { return slices.Index(p.order, word) }

// group returns the words that are placed as one: a clone's, or a new word alone.
func (p *placer) group(head int) []int {
	if words := p.clones[head]; words != nil {
		return words
	}
	return []int{head}
}

func (p *placer) insert(words []int, at int) {
	p.order = slices.Insert(p.order, at, words...)
	for _, i := range words {
		p.placed[i] = true
	}
}

// settle completes a new word or clone that has been put beside its anchor, on which it depends if on nothing else.
// A clone that is moved to the edge of a whole sentence stays a sentence of its own.
func (p *placer) settle(word, anchor int, atWord bool) {
	n := &p.g.Nodes[word]
	loose := n.Head == graph.None && !p.detached[word]
	if p.clones[word] != nil {
		loose = loose && (atWord || p.g.Nodes[anchor].Head != graph.None) && p.g.Root(anchor) != word
	} else {
		n.Origin, loose = p.g.Nodes[anchor].Origin, loose && n.FirstDependent() == graph.None
	}
	for anchor != graph.None && p.dead[anchor] {
		anchor = p.g.Nodes[anchor].Head
	}
	if loose && anchor != graph.None {
		n.Head, n.Label = anchor, "dep"
		p.g.Index()
	}
}

func (p *placer) beside(w placement) bool {
	left, right := w.node, w.other
	switch {
	case p.g.Free:
		p.g.Connect(graph.Edge{Kind: graph.Next, From: left, To: right, By: w.by.author})
		p.record(w.by, Edit{Op: Beside}, right, left)
	case p.g.Nodes[left].Chunk || p.g.Nodes[right].Chunk:
	case !p.placed[left] && !p.placed[right]:
		return false
	case !p.placed[left]:
		p.insert(p.group(left), p.find(right))
		p.settle(left, right, true)
	case !p.placed[right]:
		p.insert(p.group(right), p.find(left)+1)
		p.settle(right, left, true)
	case max(left, right) < len(p.base.Nodes):
		return p.move(placement{w.by, &effect{op: Move, node: right, words: []int{right}, other: left, after: true, atWord: true}})
	}
	return true
}

func (p *placer) move(w placement) bool {
	g := p.g
	if !p.placed[w.other] {
		return false
	}
	var moved []int
	isNew := !p.placed[w.node]
	if isNew {
		moved = slices.Clone(p.group(w.node))
		p.settle(w.node, w.other, w.atWord)
	}
	moves := make([]bool, len(g.Nodes))
	for _, i := range p.wordsOf(w.effect) {
		moves[i] = true
	}
	var rest []int
	for _, i := range p.order {
		if moves[i] {
			moved = append(moved, i)
		} else {
			rest = append(rest, i)
		}
	}
	betweenRoots := w.words == nil && !w.atWord && w.node != w.other && g.Nodes[w.node].Head == graph.None && g.Nodes[w.other].Head == graph.None
	if betweenRoots {
		p.treeMoves = append(p.treeMoves, w)
	}
	at := p.edge(rest, w)
	if at == graph.None && isNew {
		at = len(rest)
	}
	if at == graph.None {
		return true // the anchor is inside what moves
	}
	before := p.order
	p.order = rest
	if p.insert(moved, at); isNew {
		g.Nodes[w.node].Origin = p.styleOf(w.node, rest, at, w.after)
	} else if betweenRoots && !g.Free {
		p.order = before
	} else if !slices.Equal(before, p.order) {
		p.noteMove(w, moved)
	}
	return true
}

// styleOf returns the origin for a word that has been put at an edge: its own if it is a clone, else its neighbour's.
func (p *placer) styleOf(word int, rest []int, at int, after bool) int {
	if p.clones[word] != nil || len(rest) == 0 {
		return p.g.Nodes[word].Origin
	}
	if after {
		return p.g.Nodes[p.order[max(at-1, 0)]].Origin
	}
	return p.g.Nodes[p.order[min(at+1, len(p.order)-1)]].Origin
}

func (p *placer) noteMove(w placement, words []int) {
	words = slices.DeleteFunc(slices.Clone(words), func(i int) bool { return p.dead[i] })
	for _, i := range words {
		p.cause[i] = w.by.author
	}
	if len(words) > 0 {
		p.record(w.by, Edit{Op: Move, Name: map[bool]string{false: "before", true: "after"}[w.after]}, w.other, words...)
	}
}

// edge returns the index in rest at which a move puts its words, or None if its anchor is not there.
func (p *placer) edge(rest []int, w placement) int {
	positions := p.positions(rest, w.other, w.atWord)
	switch {
	case len(positions) == 0:
		return graph.None
	case !w.after:
		return positions[0]
	case w.atWord:
		return positions[0] + 1
	}
	return min(positions[len(positions)-1]+1, p.finalPunctuation(rest, w.other))
}

// positions returns where in rest a word stands, or the words of its phrase. Deleted words count only if no other is left.
func (p *placer) positions(rest []int, head int, alone bool) []int {
	inside := make([]bool, len(p.g.Nodes))
	for _, i := range p.g.Phrase(head, func(int) bool { return alone }) {
		inside[i] = true
	}
	var live, dead []int
	for at, i := range rest {
		if inside[i] && p.dead[i] {
			dead = append(dead, at)
		} else if inside[i] {
			live = append(live, at)
		}
	}
	if live == nil {
		return dead
	}
	return live
}

// finalPunctuation returns where in rest the marks that end a word's sentence begin, or the end of rest.
func (p *placer) finalPunctuation(rest []int, word int) int {
	start := len(rest)
	for _, at := range slices.Backward(p.positions(rest, p.g.Root(word), false)) {
		if form := p.g.Nodes[rest[at]].Form; graph.EndsSentence(form) {
			start = at
		} else if start < len(rest) || !graph.IsCloser(form) {
			break
		}
	}
	return start
}
