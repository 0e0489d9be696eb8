package document

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// glossary gathers the hard words that have a definition, each once, in the sense in which they are first met.
type glossary struct {
	entries  []definition
	seen     map[string]bool
	language string
}

type definition struct {
	Word       string `json:"word"`
	Definition string `json:"definition"`
}

func (g *glossary) add(u unit, target Target) {
	if !target.Glossary {
		return
	}
	g.language = target.Language
	if g.seen == nil {
		g.seen = map[string]bool{}
	}
	for _, result := range u.results {
		for _, sentence := range result.Sentences {
			for _, hard := range sentence.HardWords {
				if word := cmp.Or(hard.Lemma, hard.Word); hard.Definition != "" && !g.seen[word] {
					g.seen[word] = true
					g.entries = append(g.entries, definition{word, hard.Definition})
				}
			}
		}
	}
}

var bold = []*passage.Style{{Look: passage.Look{Bold: true}}}

// headings names a glossary in each language that has definitions.
var headings = map[string]string{"es": "Glosario", "en": "Glossary"}

// sorted returns the entries in the alphabetical order of their language.
func (g *glossary) sorted() []definition {
	if len(g.entries) > 1 {
		alphabet := collate.New(language.Make(g.language))
		slices.SortFunc(g.entries, func(a, b definition) int { return alphabet.CompareString(a.Word, b.Word) })
	}
	return g.entries
}

// paragraphs returns the heading and the entries, or nothing if there are none.
func (g *glossary) paragraphs() []passage.Paragraph {
	if len(g.entries) == 0 {
		return nil
	}
	heading := passage.Span{Text: cmp.Or(headings[g.language], headings["en"])}
	paragraphs := []passage.Paragraph{{Shape: passage.Shape{Kind: prose.Heading, Level: 2}, Steps: []passage.Step{{Op: passage.Insert, Span: heading}}}}
	for _, entry := range g.sorted() {
		paragraphs = append(paragraphs, passage.Paragraph{Shape: passage.Shape{Kind: prose.Paragraph}, Steps: []passage.Step{
			{Op: passage.Insert, Span: passage.Span{Text: entry.Word, Styles: bold}},
			{Op: passage.Insert, Span: passage.Span{Text: ": " + entry.Definition}},
		}})
	}
	return paragraphs
}
