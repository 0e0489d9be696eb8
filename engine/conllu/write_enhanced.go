package conllu

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// idOf returns the ID of a node of the enhanced graph.
func (e *encoder) idOf(node int) enhanced.Number {
	if node >= len(e.g.Nodes) {
		return e.emptyIDs[node-len(e.g.Nodes)]
	}
	return enhanced.Number{Word: e.number(node)}
}

// numberEmptyNodes gives the empty nodes of a sentence their IDs, and returns their indices in order.
func (e *encoder) numberEmptyNodes(sentence int) []int {
	if len(e.g.Empty) == 0 {
		return nil
	}
	e.emptyIDs = make([]enhanced.Number, len(e.g.Empty))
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
		e.emptyIDs[k] = enhanced.Number{Word: after, Empty: countAfter[after]}
		empties = append(empties, k)
	}
	slices.SortStableFunc(empties, func(a, b int) int { return e.emptyIDs[a].Word - e.emptyIDs[b].Word })
	return empties
}

// emptyNodesAfter writes those of some empty nodes that follow the word with a number, and returns the rest.
func (e *encoder) emptyNodesAfter(number int, empties []int) []int {
	for len(empties) > 0 && e.emptyIDs[empties[0]].Word == number {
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
	c := e.columnsOfEmpty(empty)
	c[IDColumn] = e.emptyIDs[k].String()
	c[DepsColumn] = e.depsOf(len(e.g.Nodes)+k, empty.Deps)
	c[MiscColumn] = e.withCopyOf(c[MiscColumn], e.enhanced.Places[k].Sentence)
	e.out = c.AppendTo(e.out)
}

// columnsOfEmpty returns all but the ID and DEPS of an empty node, which is no token and so has no spacing.
func (e *encoder) columnsOfEmpty(empty *graph.EmptyNode) (c Columns) {
	if empty.Line != "" {
		c.Read(empty.Line)
		return c
	}
	node := empty.Node
	c = Columns{FormColumn: oneLine(node.Form), LemmaColumn: oneLine(node.Lemma), UPOSColumn: oneLine(node.UPOS), XPOSColumn: oneLine(node.XPOS)}
	feats, miscItems := e.ownAttributes(node, nil)
	c[FeatsColumn] = feats
	c[MiscColumn] = strings.Join(withoutSpacing(miscItems), "|")
	return c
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
	e.deps = enhanced.AppendDeps(e.deps[:0], edges, e.idOf)
	if string(e.deps) == old {
		return old
	}
	if len(edges) > 1 {
		enhanced.Sort(edges, e.idOf)
		e.deps = enhanced.AppendDeps(e.deps[:0], edges, e.idOf)
	}
	return oneLine(string(e.deps))
}

// DropEnhanced makes an input what it would be if its file had no DEPS and no empty nodes.
func DropEnhanced(input *graph.Graph) {
	var raw []byte
	for line := range strings.Lines(input.Raw) {
		var c Columns
		if line[0] == '#' || !c.Read(strings.TrimSuffix(line, "\n")) {
			raw = append(raw, line...)
		} else if !strings.Contains(c[IDColumn], ".") {
			c[DepsColumn] = ""
			raw = c.AppendTo(raw)
		}
	}
	input.Raw = string(raw)
	input.Empty = nil
	for i := range input.Nodes {
		input.Nodes[i].Deps = ""
		input.Nodes[i].Line = ""
	}
}
