// Package treediff says how two annotations of one sentence differ: in words, attributes, edges and comments.
//
// This package may change between releases.
package treediff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// Change is one difference.
type Change struct {
	// Word is the index of the word in the newer graph. It is None for a comment, an empty node, and a word that is gone.
	Word int
	// Subject names what has changed: a node by its form, with its number if that is needed, or a comment.
	Subject string
	// Name is that of an attribute or of a comment, or else "label", "governor", or "edge from" and a node.
	// It is "" if the node itself has come or gone.
	Name string
	// Before or After is "" if there is no value.
	Before, After string
}

// String gives a change as in `"Ana": label iobj → obl` or `"Ana": + E:nsubj from "vende"`.
// Goldens store these lines, and a verdict's ID is made of them.
func (c Change) String() string {
	governor, isEdge := strings.CutPrefix(c.Name, edgeFrom)
	switch {
	case c.Name == "" && c.Before == "":
		return fmt.Sprintf("+ %s %s", c.After, c.Subject)
	case c.Name == "":
		return fmt.Sprintf("- %s %s", c.Before, c.Subject)
	case isEdge && c.Before == "":
		return fmt.Sprintf("%s: + %s from %s", c.Subject, c.After, governor)
	case isEdge && c.After == "":
		return fmt.Sprintf("%s: - %s from %s", c.Subject, c.Before, governor)
	case isEdge:
		return fmt.Sprintf("%s: %s → %s from %s", c.Subject, c.Before, c.After, governor)
	}
	return fmt.Sprintf("%s: %s %s → %s", c.Subject, c.Name, cmp.Or(c.Before, "_"), cmp.Or(c.After, "_"))
}

// Lines spells some changes.
func Lines(changes []Change) (lines []string) {
	for _, change := range changes {
		lines = append(lines, change.String())
	}
	return lines
}

// Compare lists the changes from one graph to another, but for the hidden attributes and links.
// The enhanced graph of a sentence that has none is its tree. One that has only followed the tree is not compared.
func Compare(old, now *graph.Graph, hidden map[string]bool) []Change {
	if old == now {
		return nil
	}
	mayDiffer := old.Original() != now.Original() && (enhanced.In(old) || enhanced.In(now))
	if mayDiffer || old.DepsTree != nil || now.DepsTree != nil {
		old = enhanced.Unfold(old).Graph
		now = enhanced.Unfold(now).Graph
	}
	c := comparison{old: side{Graph: old, hidden: hidden}, now: side{Graph: now, hidden: hidden}}
	c.align()
	c.compareComments()
	c.compareNodes()
	return c.changes
}

type comparison struct {
	old, now side
	// partners gives each node of now its index in old, or None.
	partners []int
	changes  []Change
}

// align pairs the nodes by their forms. An old node that has a partner goes by the partner's name.
func (c *comparison) align() {
	c.partners = slices.Repeat([]int{graph.None}, len(c.now.Nodes))
	c.old.other = &c.now
	c.old.partners = slices.Repeat([]int{graph.None}, len(c.old.Nodes))
	i, j := 0, 0
	pairUpTo := func(end int) {
		for ; i < end; i, j = i+1, j+1 {
			c.old.partners[i] = j
			c.partners[j] = i
		}
	}
	for _, d := range lcs.DiffLines(c.old.forms(), c.now.forms()) {
		pairUpTo(d.Start)
		if d.End-d.Start == d.ReplEnd-d.ReplStart {
			pairUpTo(d.End) // they have only new forms
		}
		i, j = d.End, d.ReplEnd
	}
	pairUpTo(len(c.old.Nodes))
}

func (c *comparison) compareComments() {
	if c.old.Comments != c.now.Comments {
		c.compareFacts(Change{Word: graph.None, Subject: "comment"}, c.old.comments(), c.now.comments())
	}
}

func (c *comparison) compareNodes() {
	for i, partner := range c.old.partners {
		if partner == graph.None {
			c.changes = append(c.changes, Change{Word: graph.None, Subject: c.old.name(i), Before: c.old.kind(i)})
		}
	}
	for j, i := range c.partners {
		if i != graph.None && c.surelySame(i, j) {
			continue
		}
		about := Change{Word: j, Subject: c.now.name(j)}
		if c.now.Nodes[j].Empty {
			about.Word = graph.None
		}
		after := c.now.facts(j)
		if i != graph.None {
			c.compareFacts(about, c.old.facts(i), after)
			continue
		}
		about.After = c.now.kind(j)
		c.changes = append(c.changes, about)
		delete(after, "form")
		c.compareFacts(about, nil, after)
	}
}

func (c *comparison) compareFacts(about Change, before, after map[string]string) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if before[name] != after[name] {
			about.Name = name
			about.Before = before[name]
			about.After = after[name]
			c.changes = append(c.changes, about)
		}
	}
}

// surelySame is a quick test that most pairs of nodes pass.
func (c *comparison) surelySame(i, j int) bool {
	a, b := &c.old.Nodes[i], &c.now.Nodes[j]
	sameNode := func(old, now int) bool {
		return old == graph.None && now == graph.None || now != graph.None && old != graph.None && c.partners[now] == old
	}
	sameEdge := func(old, now *graph.Edge) bool {
		return sameNode(old.From, now.From) && old.Kind == now.Kind && old.Label == now.Label
	}
	differs := func(attr graph.Attr) bool { return !c.now.hidden[attr.Name] && a.Get(attr.Name) != b.Get(attr.Name) }
	switch {
	case !sameNode(a.Head, b.Head), a.Label != b.Label, a.Feats != b.Feats, a.Misc != b.Misc:
		return false
	case a.Form != b.Form, a.Lemma != b.Lemma, a.UPOS != b.UPOS, a.XPOS != b.XPOS:
		return false
	case slices.ContainsFunc(a.Attrs, differs), slices.ContainsFunc(b.Attrs, differs):
		return false
	}
	return slices.EqualFunc(c.old.incoming(i), c.now.incoming(j), sameEdge)
}
