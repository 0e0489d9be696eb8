package conllu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
)

// chunkComments describes chunks in comments: all in the first sentence, and in another those that hold its words.
func (e *encoder) chunkComments(all bool, words []int) {
	for i := range e.g.Nodes {
		chunk := &e.g.Nodes[i]
		if !chunk.Chunk || !all && !e.holdsAny(i, words) {
			continue
		}
		var attributes []string
		for name, value := range chunk.All() {
			attributes = append(attributes, name+"="+escape(value))
		}
		attributes = e.withChunks(attributes, i)
		e.out = fmt.Appendf(e.out, "# chunk %s = %s\n", e.chunkName(i), orBlank(strings.Join(attributes, "|")))
	}
}

func (e *encoder) holdsAny(chunk int, words []int) bool {
	return slices.ContainsFunc(e.g.Edges, func(edge graph.Edge) bool {
		return edge.Kind == graph.Member && edge.From == chunk && slices.Contains(words, edge.To)
	})
}

// chunkName numbers a chunk after those that the input's comments have.
func (e *encoder) chunkName(chunk int) string {
	number := e.lastChunkOfInput()
	for i := range chunk + 1 {
		if e.g.Nodes[i].Chunk {
			number++
		}
	}
	return strconv.Itoa(number)
}

func (e *encoder) lastChunkOfInput() int {
	last := 0
	for line := range strings.Lines(e.g.Comments) {
		key, _ := graph.SplitComment(line)
		if name, ok := strings.CutPrefix(key, "chunk "); ok {
			number, _ := strconv.Atoi(name) // what is no number is in nobody's way
			last = max(last, number)
		}
	}
	return last
}

// withChunks adds the chunks that hold a node to those that its items name.
func (e *encoder) withChunks(items []string, i int) []string {
	var chunks []string
	for _, edge := range e.g.Edges {
		if edge.Kind == graph.Member && edge.To == i {
			chunks = append(chunks, e.chunkName(edge.From))
		}
	}
	if chunks == nil {
		return items
	}
	if old := e.g.Nodes[i].Get("Chunk"); old != "" {
		chunks = slices.Insert(chunks, 0, old)
	}
	return put(items, "Chunk", strings.Join(chunks, ","))
}
