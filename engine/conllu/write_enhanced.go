package conllu

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// nodeID is the ID of a word, or with empty that of the empty node word.empty.
type nodeID struct{ word, empty int }

func (id nodeID) appendTo(out []byte) []byte {
	out = strconv.AppendInt(out, int64(id.word), 10)
	if id.empty != 0 {
		out = append(out, '.')
		out = strconv.AppendInt(out, int64(id.empty), 10)
	}
	return out
}

// idOf returns the ID of a node of the enhanced graph. An unreadable one sorts last.
func (e *encoder) idOf(node int) nodeID {
	switch {
	case node == enhanced.Unreadable:
		return nodeID{word: math.MaxInt}
	case node >= len(e.g.Nodes):
		return e.emptyIDs[node-len(e.g.Nodes)]
	}
	return nodeID{word: e.number(node)}
}

// numberEmptyNodes gives the empty nodes of a sentence their IDs, and returns their indices in order.
func (e *encoder) numberEmptyNodes(sentence int) []int {
	if len(e.g.Empty) == 0 {
		return nil
	}
	e.emptyIDs = make([]nodeID, len(e.g.Empty))
	var empties []int
	countAfter := map[int]int{}
	for k, empty := range e.g.Empty {
		after := empty.After
		if e.enhanced != nil {
			place := e.enhanced.Places[k]
			if place.Sentence != sentence {
				continue
			}
			after = e.number(place.After)
		}
		countAfter[after]++
		e.emptyIDs[k] = nodeID{word: after, empty: countAfter[after]}
		empties = append(empties, k)
	}
	slices.SortStableFunc(empties, func(a, b int) int { return e.emptyIDs[a].word - e.emptyIDs[b].word })
	return empties
}

// emptyNodesAfter writes those of some empty nodes that follow the word with a number, and returns the rest.
func (e *encoder) emptyNodesAfter(number int, empties []int) []int {
	for len(empties) > 0 && e.emptyIDs[empties[0]].word == number {
		e.emptyNode(empties[0])
		empties = empties[1:]
	}
	return empties
}

func (e *encoder) emptyNode(k int) {
	empty := &e.g.Empty[k]
	if e.enhanced == nil {
		e.out = appendLine(e.out, empty.Line)
		return
	}
	var c columns
	c.read(empty.Line)
	c[idColumn] = string(e.emptyIDs[k].appendTo(nil))
	c[depsColumn] = e.depsOf(len(e.g.Nodes)+k, empty.Deps)
	c[miscColumn] = e.withCopyOf(c[miscColumn], e.enhanced.Places[k].Sentence)
	e.out = c.appendTo(e.out)
}

// withCopyOf renumbers the word that an empty node's MISC says it is a copy of, or drops the item if that word has left the sentence.
func (e *encoder) withCopyOf(misc string, sentence int) string {
	const key = "CopyOf"
	old, ok := number(graph.Find(misc, key))
	if !ok || old < 1 || old > len(e.g.Original().Nodes) {
		return misc
	}
	now := ""
	if word := e.enhanced.Survivor(old-1, sentence); word != graph.None {
		now = strconv.Itoa(e.number(word))
	}
	return strings.Join(put(items(misc), key, now), "|")
}

// depsOf returns the DEPS of a node of the enhanced graph. That is the old text itself if it is still true.
func (e *encoder) depsOf(node int, old string) string {
	if e.enhanced == nil || e.enhanced.AsRead(node) {
		return old
	}
	edges := e.enhanced.Incoming(node)
	e.spellDeps(edges)
	if string(e.deps) == old {
		return old
	}
	if len(edges) > 1 {
		slices.SortStableFunc(edges, e.compareEdges)
		e.spellDeps(edges)
	}
	return oneLine(string(e.deps))
}

// compareEdges is UD's order of DEPS.
func (e *encoder) compareEdges(a, b enhanced.Edge) int {
	x, y := e.idOf(a.Governor), e.idOf(b.Governor)
	return cmp.Or(cmp.Compare(x.word, y.word), cmp.Compare(x.empty, y.empty), cmp.Compare(a.Label, b.Label))
}

func (e *encoder) spellDeps(edges []enhanced.Edge) {
	deps := e.deps[:0]
	for k, edge := range edges {
		if k > 0 {
			deps = append(deps, '|')
		}
		if edge.Governor != enhanced.Unreadable {
			deps = e.idOf(edge.Governor).appendTo(deps)
			deps = append(deps, ':')
		}
		deps = append(deps, edge.Label...)
	}
	e.deps = deps
}
