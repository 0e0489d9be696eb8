package conllu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// The items of MISC in which a frozen graph keeps what plain CoNLL-U has no place for.
const (
	linksKey   = "Links"   // label:number, for each link that leaves the word
	changedKey = "Changed" // the attributes that a change wrote, and the three names below
	typedKey   = "Typed"   // the word's token in the input if it has changed since, or _ for a new word
	made       = "@word"
	attached   = "@governor"
	placed     = "@place"
)

// Freeze writes the state of a graph between two stages as one CoNLL-U sentence, with its scratch attributes
// and links, and with a root for each tree. It has no comments.
func Freeze(g *graph.Graph) (string, error) {
	var frozen graph.Graph
	frozen.Derive(g)
	frozen.Comments = ""
	frozen.Changed |= graph.Order
	for i := range frozen.Nodes {
		node := &frozen.Nodes[i]
		changed := changedParts(node)
		if typed := g.Typed(i); typed != g.TokenForm(i) {
			node.Set(typedKey, orBlank(typed), 0)
		}
		node.Set(linksKey, strings.Join(linksFrom(g, i), ","), 0)
		node.Set(changedKey, strings.Join(changed, ","), 0)
	}
	text, err := Writer{OneSentence: true, freezes: true}.appendWithLineFeeds(nil, &frozen)
	return strings.TrimSuffix(string(text), "\n"), err
}

func linksFrom(g *graph.Graph, i int) []string {
	var links []string
	for _, edge := range g.Edges {
		if edge.Kind == graph.Link && edge.From == i {
			links = append(links, fmt.Sprintf("%s:%d", edge.Label, edge.To+1))
		}
	}
	return links
}

// changedParts names all of a node that has an author.
func changedParts(node *graph.Node) []string {
	parts := []graph.Attr{{Name: made, By: node.Made}, {Name: attached, By: node.Attached}, {Name: placed, By: node.Placed}}
	var names []string
	for _, part := range slices.Concat(node.Attrs, parts) {
		if part.By != 0 {
			names = append(names, part.Name)
		}
	}
	return names
}

// Thaw reads what Freeze wrote, or any one CoNLL-U sentence, which starts at pos.
func Thaw(pos diag.Pos, text string) (*graph.Graph, error) {
	batch, g := Batch{Pos: pos, Text: text}, new(graph.Graph)
	found, err := batch.Next(g)
	if err != nil {
		return nil, err
	}
	if !found || strings.TrimSpace(batch.Text) != "" {
		return nil, diag.Errorf(pos, "a frozen input must be one CoNLL-U sentence")
	}
	if g.Fault != nil {
		return nil, diag.Errorf(pos, "%v", g.Fault)
	}
	g.Retyped = map[int]string{}
	for i := range g.Nodes {
		node := &g.Nodes[i]
		links, changed, typed := takeItem(node, linksKey), takeItem(node, changedKey), takeItem(node, typedKey)
		if typed != "" {
			g.Retyped[i] = value(typed)
		}
		for link := range strings.FieldsFuncSeq(links, isComma) {
			if !thawLink(g, i, link) {
				return nil, diag.Errorf(pos, "word %d has the link %q, which is not a label, a colon and a word's number", i+1, link)
			}
		}
		thawScopes(node)
		for name := range strings.FieldsFuncSeq(changed, isComma) {
			thawAuthor(node, name)
		}
	}
	g.Raw = ""
	g.Spell()
	return g, nil
}

// takeItem removes an item from a word's MISC, and returns its value.
func takeItem(node *graph.Node, name string) string {
	taken := graph.Find(node.Misc, name)
	if taken != "" {
		node.Misc = strings.Join(put(items(node.Misc), name, ""), "|")
	}
	return taken
}

// thawScopes makes attributes again of the items that put a word in a scope.
func thawScopes(node *graph.Node) {
	for _, item := range items(node.Misc) {
		name := itemName(item)
		if _, isScope := graph.ScopeName(name); isScope {
			node.Set(name, takeItem(node, name), 0)
		}
	}
}

// thawLink adds a link that leaves a word, and reports whether it could be read.
func thawLink(g *graph.Graph, from int, link string) bool {
	colon := strings.LastIndexByte(link, ':')
	to, err := strconv.Atoi(link[colon+1:])
	if colon < 1 || err != nil || to < 1 || to > len(g.Nodes) {
		return false
	}
	g.Connect(graph.Edge{Kind: graph.Link, From: from, To: to - 1, Label: link[:colon]})
	return true
}

func thawAuthor(node *graph.Node, name string) {
	switch name {
	case made:
		node.Made = graph.BeforeFreezing
	case attached:
		node.Attached = graph.BeforeFreezing
	case placed:
		node.Placed = graph.BeforeFreezing
	default:
		node.Set(name, node.Get(name), graph.BeforeFreezing)
	}
}

func isComma(r rune) bool { return r == ',' }
