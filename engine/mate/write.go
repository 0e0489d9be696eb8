package mate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
)

const noForm = "_"

// Append writes a graph as one structure, with a block for each node, numbered in order.
// It leaves out the attributes for which hidden, if it is given, is true.
func Append(out []byte, g *graph.Graph, hidden func(attribute string) bool) []byte {
	title := cmp.Or(g.Name, conllu.Comment(g, "sent_id"), "S")
	level := cmp.Or(g.Level, "Synt")
	out = fmt.Appendf(out, "structure %s %s {\n", dict.Quote(title), dict.Quote(level))
	edges := edgesByNode(g)
	for i := range g.Nodes {
		var lines []string
		for name, value := range g.Nodes[i].All() {
			if name != "form" && (hidden == nil || !hidden(name)) {
				lines = append(lines, label(name)+" = "+dict.Quote(value))
			}
		}
		for _, e := range edges[i] {
			switch e.Kind {
			case graph.Next:
				lines = append(lines, "~ "+reference(g, e.To))
			case graph.Member:
				lines = append(lines, reference(g, e.To))
			default:
				lines = append(lines, label(e.Label)+"-> "+reference(g, e.To))
			}
		}
		if lines == nil {
			out = fmt.Appendf(out, "  %s\n", reference(g, i))
		} else {
			out = fmt.Appendf(out, "  %s {\n    %s\n  }\n", reference(g, i), strings.Join(lines, "\n    "))
		}
	}
	return append(out, "}\n\n"...)
}

// rank puts ~ before the members, since after one it would be that member's.
var rank = map[graph.EdgeKind]int{graph.Next: 1, graph.Member: 2}

func edgesByNode(g *graph.Graph) [][]graph.Edge {
	all := slices.Clone(g.Edges)
	for i, n := range g.Nodes {
		if n.Head != graph.None {
			all = append(all, graph.Edge{From: n.Head, To: i, Label: n.Label})
		}
	}
	if !g.Free {
		for _, words := range g.Trees() {
			for k, word := range words[1:] {
				all = append(all, graph.Edge{Kind: graph.Next, From: words[k], To: word})
			}
		}
	}
	slices.SortFunc(all, func(a, b graph.Edge) int {
		return cmp.Or(rank[a.Kind]-rank[b.Kind], a.To-b.To, cmp.Compare(a.Label, b.Label))
	})
	edges := make([][]graph.Edge, len(g.Nodes))
	for _, e := range all {
		edges[e.From] = append(edges[e.From], e)
	}
	return edges
}

func reference(g *graph.Graph, i int) string {
	key := dict.Quote(g.Nodes[i].Form)
	switch g.Nodes[i].Form {
	case "":
		key = noForm
	case noForm:
		key = `"_"`
	}
	return key + ":" + strconv.Itoa(i+1)
}

// label leaves the colon of acl:relcl outside quotes.
func label(text string) string {
	parts := strings.Split(text, ":")
	for i, part := range parts {
		parts[i] = dict.Quote(part)
	}
	return strings.Join(parts, ":")
}
