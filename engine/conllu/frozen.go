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

// Freeze writes the state of a graph between two stages as one CoNLL-U sentence with no comments,
// with its scratch attributes and links, and with a root for each tree.
func Freeze(g *graph.Graph) (string, error) {
	var frozen graph.Graph
	frozen.Derive(g)
	frozen.Comments, frozen.Changed = "", g.Changed|graph.Order
	for i := range frozen.Nodes {
		n := &frozen.Nodes[i]
		var links, changed []string
		for _, e := range g.Edges {
			if e.Kind == graph.Link && e.From == i {
				links = append(links, fmt.Sprintf("%s:%d", e.Label, e.To+1))
			}
		}
		for _, a := range append(slices.Clip(n.Attrs), graph.Attr{Name: made, By: n.Made}, graph.Attr{Name: attached, By: n.Attached}, graph.Attr{Name: placed, By: n.Placed}) {
			if a.By != 0 {
				changed = append(changed, a.Name)
			}
		}
		if typed := g.Typed(i); typed != g.TokenForm(i) {
			n.Set(typedKey, orBlank(typed), 0)
		}
		n.Deps = ""
		n.Set(linksKey, strings.Join(links, ","), 0)
		n.Set(changedKey, strings.Join(changed, ","), 0)
	}
	text, err := Writer{joined: true}.Append(nil, &frozen)
	return strings.TrimSuffix(string(text), "\n"), err
}

// Thaw reads what Freeze wrote, or any one CoNLL-U sentence, which starts at pos.
func Thaw(pos diag.Pos, text string) (*graph.Graph, error) {
	batch, g := Batch{Pos: pos, Text: text}, new(graph.Graph)
	if found, err := batch.Next(g); err != nil {
		return nil, err
	} else if !found || strings.TrimSpace(batch.Text) != "" {
		return nil, diag.Errorf(pos, "a frozen input must be one CoNLL-U sentence")
	}
	g.Retyped = map[int]string{}
	for i := range g.Nodes {
		n := &g.Nodes[i]
		links, changed := graph.Find(n.Misc, linksKey), graph.Find(n.Misc, changedKey)
		if typed := graph.Find(n.Misc, typedKey); typed != "" {
			g.Retyped[i] = value(typed)
		}
		n.Misc = strings.Join(put(put(put(items(n.Misc), linksKey, ""), changedKey, ""), typedKey, ""), "|")
		for _, link := range strings.FieldsFunc(links, isComma) {
			colon := strings.LastIndexByte(link, ':')
			to, err := strconv.Atoi(link[colon+1:])
			if colon < 1 || err != nil || to < 1 || to > len(g.Nodes) {
				return nil, diag.Errorf(pos, "word %d has the link %q, which is not a label, a colon and a word's number", i+1, link)
			}
			g.Connect(graph.Edge{Kind: graph.Link, From: i, To: to - 1, Label: link[:colon]})
		}
		for _, name := range strings.FieldsFunc(changed, isComma) {
			thawAuthor(n, name)
		}
	}
	g.Raw = ""
	g.Spell()
	return g, nil
}

func thawAuthor(n *graph.Node, name string) {
	switch name {
	case made:
		n.Made = graph.BeforeFreezing
	case attached:
		n.Attached = graph.BeforeFreezing
	case placed:
		n.Placed = graph.BeforeFreezing
	default:
		n.Set(name, n.Get(name), graph.BeforeFreezing)
	}
}

func isComma(r rune) bool { return r == ',' }
