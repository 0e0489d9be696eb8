// Package annotate makes the one ordered pass over a document. It sets on each word what its sentence alone
// cannot tell: its kind of block, whether it is quoted or protected, what an acronym stands for.
// After it, sentences are independent.
package annotate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/document/prose"
)

// The attributes that Go code also reads. Their value is "yes".
const (
	Quoted   = "quoted"
	Kept     = "kept"
	Referred = "referred"
)

// Defines is on an acronym in brackets after its name, and Expansion on each later use. Their value is the name.
const (
	Defines   = "defines"
	Expansion = "expansion"
)

// IsHeading reports whether a sentence is in a heading.
func IsHeading(g *graph.Graph) bool { return BlockOf(&g.Nodes[0]).Kind == prose.Heading }

// BlockOf returns the kind and the limit of the block that a word is in.
func BlockOf(word *graph.Node) prose.Block {
	return prose.Block{Kind: prose.BlockKind(word.Get(blockKind)), Limit: prose.Limit(word.Get(layoutLimit))}
}

const (
	yes         = "yes"
	bracketed   = "bracketed"
	blockKind   = "block"
	layoutLimit = "layout_limit"

	paragraphWords = "paragraph_words"
)

// Sentence is a parsed sentence, whose text starts at a byte of its block's.
type Sentence struct {
	*graph.Graph
	Start int
}

// Pass remembers what one block of a document means for the next.
type Pass struct {
	terms    Terms
	open     []openMark
	acronyms map[string]acronym
}

// NewPass starts a pass that protects some terms.
func NewPass(terms Terms) *Pass { return &Pass{terms: terms} }

// Block annotates the sentences of the next block. A block that is one sentence stands alone, unless it
// continues the one before, as in a treebank: then a quotation may run on into it.
func (p *Pass) Block(block prose.Block, sentences []Sentence, continues bool) {
	if block.StartsDocument {
		*p = Pass{terms: p.terms}
	}
	if block.OneSentence && !continues {
		p.open = nil
	}
	for _, sentence := range sentences {
		markBlock(sentence, block)
		p.terms.mark(sentence.Graph)
	}
	markParagraph(sentences, block)
	p.pairMarks(sentences)
	for i := 1; i < len(sentences); i++ {
		markReferred(sentences[i-1].Graph, sentences[i].Graph)
	}
	for _, sentence := range sentences {
		p.markAcronyms(sentence.Graph)
	}
}

// markBlock gives each word its kind of block, and keeps those that the document protects.
func markBlock(sentence Sentence, block prose.Block) {
	kind := string(cmp.Or(block.Kind, prose.Paragraph))
	shared := []graph.Attr{{Name: blockKind, Value: kind}} // most words have no other, so one list serves them all
	for i := range sentence.Nodes {
		word := &sentence.Nodes[i]
		if len(word.Attrs) == 0 {
			word.Attrs = shared
		} else if word.Get(blockKind) == "" {
			word.Set(blockKind, kind, 0)
		}
		if block.Limit != "" {
			word.Set(layoutLimit, string(block.Limit), 0)
		}
		start := sentence.Start + sentence.Spans[i].Start
		end := sentence.Start + sentence.Spans[i].End
		if slices.ContainsFunc(block.Kept, func(r prose.Range) bool { return r.Start < end && start < r.End }) {
			word.Set(Kept, yes, 0)
		}
	}
}

// markParagraph gives the last word of a block of several sentences the number of its words, counted by white space.
func markParagraph(sentences []Sentence, block prose.Block) {
	if len(sentences) < 2 {
		return
	}
	words := 0
	for range strings.FieldsSeq(block.Text) {
		words++
	}
	last := sentences[len(sentences)-1].Nodes
	last[len(last)-1].Set(paragraphWords, strconv.Itoa(words), 0)
}

type agreement struct{ gender, number string }

func agreementOf(word *graph.Node) agreement {
	return agreement{word.Get("Gender"), word.Get("Number")}
}

// markReferred marks the nouns that a pronoun of the next sentence may stand for: one of their gender
// and number, with no such noun before it. A synonym must keep the gender of those nouns.
func markReferred(sentence, next *graph.Graph) {
	var nouns, unresolved []agreement
	for i := range next.Nodes {
		word := &next.Nodes[i]
		if word.UPOS == "NOUN" {
			nouns = append(nouns, agreementOf(word))
		} else if word.UPOS == "PRON" && word.Get("Gender") != "" && !slices.Contains(nouns, agreementOf(word)) {
			unresolved = append(unresolved, agreementOf(word))
		}
	}
	if unresolved == nil {
		return
	}
	for i := range sentence.Nodes {
		word := &sentence.Nodes[i]
		if word.UPOS == "NOUN" && slices.Contains(unresolved, agreementOf(word)) {
			word.Set(Referred, yes, 0)
		}
	}
}
