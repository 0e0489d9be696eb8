package watch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// compareTrees says how two graphs of the same text differ, as in `"Ana": label iobj → obl`. It is nil if they do not.
func compareTrees(old, now *graph.Graph, hidden map[string]bool) (lines []string) {
	if old.DepsTree != nil || now.DepsTree != nil {
		old, now = enhanced.Unfold(old).Graph, enhanced.Unfold(now).Graph
	}
	if old == now {
		return nil
	}
	if len(old.Nodes) != len(now.Nodes) {
		return []string{fmt.Sprintf("%d nodes → %d", len(old.Nodes), len(now.Nodes))}
	}
	sameEdges := slices.Equal(shownEdges(old, hidden), shownEdges(now, hidden))
	for i := range now.Nodes {
		if sameEdges && surelySame(&old.Nodes[i], &now.Nodes[i], hidden) {
			continue
		}
		before := factsOf(old, i, hidden)
		after := factsOf(now, i, hidden)
		names := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			if before[name] != after[name] {
				lines = append(lines, fmt.Sprintf("%q: %s %s → %s", record.WordOf(now, i).Name(), name, cmp.Or(before[name], "_"), cmp.Or(after[name], "_")))
			}
		}
	}
	return lines
}

// surelySame is a quick test that most words pass.
func surelySame(a, b *graph.Node, hidden map[string]bool) bool {
	if a.Head != b.Head || a.Label != b.Label || a.Feats != b.Feats || a.Misc != b.Misc {
		return false
	}
	if a.Form != b.Form || a.Lemma != b.Lemma || a.UPOS != b.UPOS || a.XPOS != b.XPOS {
		return false
	}
	differs := func(attr graph.Attr) bool { return !hidden[attr.Name] && a.Get(attr.Name) != b.Get(attr.Name) }
	return !slices.ContainsFunc(a.Attrs, differs) && !slices.ContainsFunc(b.Attrs, differs)
}

// shownEdges returns the edges outside the tree, without who made them.
func shownEdges(g *graph.Graph, hidden map[string]bool) (edges []graph.Edge) {
	for _, edge := range g.Edges {
		if edge.Kind == graph.Enhanced {
			edge.Label = syntax.EnhancedPrefix + edge.Label
		}
		if !hidden[edge.Label] {
			edges = append(edges, graph.Edge{Kind: edge.Kind, From: edge.From, To: edge.To, Label: edge.Label})
		}
	}
	return edges
}

// factsOf gives a word's attributes, its label, its governor, and each of its edges outside the tree.
func factsOf(g *graph.Graph, i int, hidden map[string]bool) map[string]string {
	name := func(i int) string { return fmt.Sprintf("%s[%d]", record.WordOf(g, i).Name(), i+1) }
	node := &g.Nodes[i]
	facts := maps.Collect(node.All())
	maps.DeleteFunc(facts, func(name, _ string) bool { return hidden[name] })
	facts["label"] = node.Label
	if node.Head != graph.None {
		facts["governor"] = name(node.Head)
	}
	for _, edge := range shownEdges(g, hidden) {
		if edge.From == i {
			facts[edge.Label+"-> "+name(edge.To)] = "yes"
		}
	}
	return facts
}
