package document

import (
	"cmp"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// glossary gathers the hard words that have a definition, each once, in the order in which they are met.
type glossary struct {
	entries []definition
	seen    map[string]bool
}

type definition struct {
	Word       string `json:"word"`
	Definition string `json:"definition"`
}

func (g *glossary) add(u unit, target Target) {
	if !target.Glossary {
		return
	}
	if g.seen == nil {
		g.seen = map[string]bool{}
	}
	for _, result := range u.results {
		for _, sentence := range result.Sentences {
			for _, hard := range sentence.HardWords {
				if word := cmp.Or(hard.Lemma, hard.Word); hard.Definition != "" && !g.seen[word] {
					g.seen[word], g.entries = true, append(g.entries, definition{word, hard.Definition})
				}
			}
		}
	}
}

var bold = []*passage.Style{{Look: passage.Look{Bold: true}}}

func (g *glossary) paragraphs() (paragraphs []passage.Paragraph) {
	for _, entry := range g.entries {
		paragraphs = append(paragraphs, passage.Paragraph{Shape: passage.Shape{Kind: prose.Paragraph}, Steps: []passage.Step{
			{Op: passage.Insert, Span: passage.Span{Text: entry.Word, Styles: bold}},
			{Op: passage.Insert, Span: passage.Span{Text: ": " + entry.Definition}},
		}})
	}
	return paragraphs
}
