package transducer

import (
	"slices"
	"strings"

	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// placeOf returns the input word at which the change that a match opens starts. That is the first word
// that it detaches, or else that it rewords or deletes, or else that of the first phrase that it marks.
//
//	Abre el lunes y cierra el martes.    "y", whether a rule detaches "cierra" or only marks it
//
// A phrase counts as the input has it, so no other change can move the place. And its first word, unlike
// its head or its end, is the same in most parses.
func (t *Transducer) placeOf(c *candidate, base *graph.Graph) int {
	input := t.task.Source.Original()
	p := placer{effects: c.Effects, base: base, input: input}
	place := p.leftmost(p.detaches)
	if place == graph.None {
		place = p.leftmost(p.rewords)
	}
	if place == graph.None {
		place = p.firstMarked()
	}
	if place == graph.None {
		place = t.firstOrigin(c)
	}
	// The words of a multiword token have one place in the text.
	for place > 0 && input.Nodes[place].Token != 0 && input.Nodes[place].Token == input.Nodes[place-1].Token {
		place--
	}
	return place
}

// placer finds the place of one match's effects.
type placer struct {
	effects     []edit.Effect
	base, input *graph.Graph
}

func (placer) detaches(e *edit.Effect) bool { return e.Op == record.Detach }

// rewords passes over a mere change of case, which falls on whichever word starts the sentence.
func (p placer) rewords(e *edit.Effect) bool {
	if e.Op == record.Set && e.Name == "form" {
		return !strings.EqualFold(e.Value, p.base.Nodes[e.Node].Form)
	}
	return e.Op == record.Delete || e.Op == record.Fuse || e.Op == record.Set && e.Name == graph.LineBefore
}

// origin returns the input word that a node of the base stands for. A new node has none.
func (p placer) origin(node int) int {
	if node == graph.None || node >= len(p.base.Nodes) || p.base.Nodes[node].Origin >= len(p.input.Nodes) {
		return graph.None
	}
	return p.base.Nodes[node].Origin
}

// leftmost returns the first input word of the effects that count.
func (p placer) leftmost(counts func(*edit.Effect) bool) int {
	var words []int
	for i := range p.effects {
		e := &p.effects[i]
		origin := p.origin(e.Node)
		switch {
		case origin == graph.None || !counts(e):
		case e.Words != nil:
			for _, word := range e.Words {
				words = append(words, p.origin(word))
			}
		case e.Op == record.Set:
			words = append(words, origin)
		default:
			words = append(words, p.input.Phrase(origin, nil)...)
		}
	}
	return p.firstWord(words)
}

// firstMarked returns the start of the phrase of the first word that is given an attribute or, if there is none, that is named at all.
func (p placer) firstMarked() int {
	for i := range p.effects {
		if e := &p.effects[i]; e.Op == record.Set && p.origin(e.Node) != graph.None {
			return p.firstWord(p.input.Phrase(p.origin(e.Node), nil))
		}
	}
	for i := range p.effects {
		e := &p.effects[i]
		if origin := p.origin(e.Node); origin != graph.None {
			return p.firstWord(p.input.Phrase(origin, nil))
		}
		if e.Op == record.Beside || e.Op == record.Move {
			if origin := p.origin(e.Other); origin != graph.None {
				return origin
			}
		}
	}
	return graph.None
}

// firstWord returns the first of some input words. Parsers disagree on where punctuation hangs, so that counts only if it is all.
func (p placer) firstWord(words []int) int {
	words = slices.DeleteFunc(words, func(word int) bool { return word == graph.None })
	slices.Sort(words)
	for _, word := range words {
		if p.input.Nodes[word].UPOS != "PUNCT" {
			return word
		}
	}
	if len(words) > 0 {
		return words[0]
	}
	return graph.None
}
