package matcher

import (
	"slices"

	"example.org/llano/engine/graph"
)

// view is a graph with the extents and texts of its phrases, which are worked out once and only if a search needs them.
type view struct {
	*graph.Graph
	// facts is nil until a search has filled in the filter.
	facts   *filter
	phrases []extent
	texts   []wordsText
}

// wordsText is the text of a span or, if to is None, of a phrase.
type wordsText struct {
	from, to int
	text     string
}

// maxTexts is the number of texts that a view keeps, which it searches one by one.
const maxTexts = 32

// extent describes a node's phrase: its first and last word, its size, and the root of its tree.
type extent struct{ first, last, words, root int }

func (v *view) reset(g *graph.Graph) {
	v.Graph = g
	v.facts = nil
	v.phrases = v.phrases[:0]
	v.texts = v.texts[:0]
}

func (v *view) phrase(head int) extent {
	if len(v.phrases) == 0 {
		v.measureAll()
	}
	return v.phrases[head]
}

func (v *view) measureAll() {
	v.phrases = slices.Grow(v.phrases, len(v.Nodes))[:len(v.Nodes)]
	for i := range v.Nodes {
		if v.Nodes[i].Head == graph.None {
			v.measure(i, i)
		}
	}
}

func (v *view) measure(head, root int) extent {
	phrase := extent{first: head, last: head, words: 1, root: root}
	for i := v.Nodes[head].FirstDependent(); i != graph.None; i = v.Nodes[i].NextSibling() {
		dependent := v.measure(i, root)
		phrase.first = min(phrase.first, dependent.first)
		phrase.last = max(phrase.last, dependent.last)
		phrase.words += dependent.words
	}
	v.phrases[head] = phrase
	return phrase
}

func (v *view) asPlaced(word int) (int, graph.Author) { return word, v.Nodes[word].Placed }

func (v *view) asRoot(root int) (int, graph.Author) {
	if root == graph.None {
		return root, 0
	}
	return root, v.Nodes[root].Attached
}

// neighbouringTree returns the root of the tree that starts next after, or before, that of node i. It is None if there is none.
func (v *view) neighbouringTree(i int, way direction) int {
	start := v.phrase(v.phrase(i).root).first
	for word := start + int(way); 0 <= word && word < len(v.Nodes) && !v.Nodes[word].Chunk; word += int(way) {
		if root := v.phrase(word).root; v.phrase(root).first == word {
			return root
		}
	}
	return graph.None
}
