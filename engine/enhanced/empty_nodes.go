package enhanced

import (
	"slices"

	"example.org/llano/engine/graph"
)

// placeEmptyNodes finds the sentence and the place of each empty node. An elided word goes where its
// own dependents go, and is deleted with the last of them. One that has none goes where its governor does.
func (b *builder) placeEmptyNodes() {
	if len(b.g.Empty) == 0 {
		return
	}
	sentences := b.sentenceOf[len(b.g.Nodes):]
	dependents := b.dependentsOfEmptyNodes()
	for k := range sentences {
		sentences[k] = b.sentenceOfHighest(dependents[k])
	}
	b.Places = make([]Place, len(sentences))
	for k, empty := range b.g.Empty {
		if len(dependents[k]) == 0 {
			sentences[k] = b.sentenceOfGovernor(empty)
		}
		b.Places[k] = Place{Sentence: sentences[k], After: b.wordBefore(empty, sentences[k])}
	}
}

// dependentsOfEmptyNodes lists, for each, the words of the input that are its own dependents. A word whose
// basic edge is mirrored belongs to that governor, and is only shared with the empty node.
func (b *builder) dependentsOfEmptyNodes() [][]int {
	dependents := make([][]int, len(b.g.Empty))
	for i := range b.input.Nodes {
		word := &b.input.Nodes[i]
		edges := b.readEdges(word.Deps, nil)
		if slices.ContainsFunc(edges, func(edge Edge) bool { return mirrors(edge, word) }) {
			continue
		}
		for _, edge := range edges {
			if k := edge.Governor - len(b.input.Nodes); k >= 0 {
				dependents[k] = append(dependents[k], i)
			}
		}
	}
	return dependents
}

// sentenceOfHighest returns the sentence of the one of some input words that stood nearest the root
// and is still there, or None. In the basic tree, that word stands in for the elided one.
func (b *builder) sentenceOfHighest(words []int) int {
	left := slices.DeleteFunc(slices.Clone(words), func(i int) bool { return b.survivors[i] == gone })
	if len(left) == 0 {
		return graph.None
	}
	highest := slices.MinFunc(left, func(x, y int) int { return depth(b.input, x) - depth(b.input, y) })
	return b.sentenceOf[b.survivors[highest]]
}

func depth(g *graph.Graph, i int) int {
	steps := 0
	for ; g.Nodes[i].Head != graph.None; i = g.Nodes[i].Head {
		steps++
	}
	return steps
}

// sentenceOfGovernor returns the sentence of the first of an empty node's governors that is still there, or
// None. If it never had one, it is that of the word before it.
func (b *builder) sentenceOfGovernor(empty graph.EmptyNode) int {
	hadGovernor := false
	for _, edge := range b.readEdges(empty.Deps, nil) {
		if edge.Governor < 0 {
			continue
		}
		hadGovernor = true
		if governor := b.now(edge.Governor); governor != gone && b.sentenceOf[governor] != graph.None {
			return b.sentenceOf[governor]
		}
	}
	if hadGovernor {
		return graph.None
	}
	for _, word := range slices.Backward(b.survivors[:empty.After]) {
		if word != gone {
			return b.sentenceOf[word]
		}
	}
	return 0
}

// wordBefore returns the last of the words before an empty node that is now in a sentence, or None.
func (b *builder) wordBefore(empty graph.EmptyNode, sentence int) int {
	for i := empty.After - 1; i >= 0; i-- {
		if word := b.Survivor(i, sentence); word != graph.None {
			return word
		}
	}
	return graph.None
}
