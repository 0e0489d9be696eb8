package enhanced

import (
	"slices"

	"example.org/llano/engine/graph"
)

// placeEmptyNodes finds the sentence and the place of each empty node. An elided word goes where its
// own dependents go, and is deleted with the last of them. One that has none goes where its governor does.
func (e *Graph) placeEmptyNodes() {
	if len(e.g.Empty) == 0 {
		return
	}
	sentences := e.sentenceOf[len(e.g.Nodes):]
	dependents := e.dependentsOfEmptyNodes()
	for k := range sentences {
		sentences[k] = e.sentenceOfHighest(dependents[k])
	}
	e.Places = make([]Place, len(sentences))
	for k, empty := range e.g.Empty {
		if len(dependents[k]) == 0 {
			sentences[k] = e.sentenceOfGovernor(empty)
		}
		e.Places[k] = Place{Sentence: sentences[k], After: e.wordBefore(empty, sentences[k])}
	}
}

// dependentsOfEmptyNodes lists, for each, the words of the input that are its own dependents. A word whose
// basic edge is mirrored belongs to that governor, and is only shared with the empty node.
func (e *Graph) dependentsOfEmptyNodes() [][]int {
	dependents := make([][]int, len(e.g.Empty))
	for i := range e.old {
		word := &e.old[i]
		edges := e.readEdges(word.Deps, nil)
		if hasMirror(edges, word) {
			continue
		}
		for _, edge := range edges {
			if k := edge.Governor - len(e.old); k >= 0 {
				dependents[k] = append(dependents[k], i)
			}
		}
	}
	return dependents
}

// sentenceOfHighest returns the sentence of the one of some input words that stood nearest the root
// and is still there, or None. In the basic tree, that word stands in for the elided one.
func (e *Graph) sentenceOfHighest(words []int) int {
	left := slices.DeleteFunc(slices.Clone(words), func(i int) bool { return e.survivors[i] == gone })
	if len(left) == 0 {
		return graph.None
	}
	highest := slices.MinFunc(left, func(x, y int) int { return depth(e.old, x) - depth(e.old, y) })
	return e.sentenceOf[e.survivors[highest]]
}

func depth(words []graph.Node, i int) int {
	steps := 0
	for ; words[i].Head != graph.None; i = words[i].Head {
		steps++
	}
	return steps
}

// sentenceOfGovernor returns the sentence of the first of an empty node's governors that is still there, or
// None. If it never had one, it is that of the word before it.
func (e *Graph) sentenceOfGovernor(empty graph.EmptyNode) int {
	hadGovernor := false
	for _, edge := range e.readEdges(empty.Deps, nil) {
		if edge.Governor < 0 {
			continue
		}
		hadGovernor = true
		if governor := e.now(edge.Governor); governor != gone && e.sentenceOf[governor] != graph.None {
			return e.sentenceOf[governor]
		}
	}
	if hadGovernor {
		return graph.None
	}
	for _, word := range slices.Backward(e.survivors[:empty.After]) {
		if word != gone {
			return e.sentenceOf[word]
		}
	}
	return 0
}

// wordBefore returns the last of the words before an empty node that is now in a sentence, or None.
func (e *Graph) wordBefore(empty graph.EmptyNode, sentence int) int {
	for i := empty.After - 1; i >= 0; i-- {
		if word := e.Survivor(i, sentence); word != graph.None {
			return word
		}
	}
	return graph.None
}
