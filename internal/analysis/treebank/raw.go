package treebank

import (
	"iter"
	"strings"

	"example.org/llano/engine/graph"
)

// RawText is Paragraphs for a stream of sentences, which need no tags.
func RawText(graphs iter.Seq2[*graph.Graph, error]) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		var texts []string
		for g, err := range graphs {
			if err != nil {
				yield("", err)
				return
			}
			if startsParagraph(g) && texts != nil {
				if !yield(strings.Join(texts, " "), nil) {
					return
				}
				texts = nil
			}
			texts = append(texts, g.InputText())
		}
		if texts != nil {
			yield(strings.Join(texts, " "), nil)
		}
	}
}

func startsParagraph(g *graph.Graph) bool {
	return strings.Contains(g.Comments, "# newdoc") || strings.Contains(g.Comments, "# newpar")
}
