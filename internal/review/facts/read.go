// Package facts finds what an adaptation has lost of its original, and what it has added. A grammar's
// rules say what a fact is, by setting attributes on words. This package aligns the two texts and
// compares those attributes, and knows no language.
package facts

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/document/prose"
)

// scopeTerms is how many content words stand for what a marker applies to.
const scopeTerms = 5

// clauseTerms is how many of them stand for all that its clause says.
const clauseTerms = 12

// Sentence is what the comparison needs of one sentence. A comparison never changes it, so a caller may keep it.
type Sentence struct {
	// Block is the caller's index of its block, and Range its place in that block.
	Block int
	Range prose.Range

	terms   []string // its content words, in order
	values  []value
	markers []marker
	// parts holds all that it vouches for: its words, its values, and what they imply.
	parts map[string]bool
	// leadIn says that it opens a list, and item that it is in one.
	leadIn, item bool
}

// value is a fact that is the same wherever it stands, such as a date. The other text must have all its parts.
type value struct {
	kind  string
	at    prose.Range
	parts []string
	// implies has the parts that it also vouches for, such as its bare number.
	implies []string
	// directions has the limit that it sets, and its offset from an event.
	directions [2]direction
	anchor     anchor
	// anywhere says that one mention serves the whole text, as with a name.
	anywhere bool
	// optional says that an adaptation may add it, unless it takes the place of another.
	optional bool
}

// marker is a word such as "not" or "must", which is told from others of its kind by what it applies to.
type marker struct {
	kind     string
	at       prose.Range
	strength strength
	anchor   anchor
	// class is the same for words of which the rules say the same, such as "except" and "unless".
	class string
	// word is the term, or else the lemma, of its last word.
	word string
	// optional says that a writer may add it freely, and drop it along with its words.
	optional bool
	// restricts says that it needs no answer, but that the words of its clause must not be lost.
	restricts bool
	// stating says that its word states a marker, of this kind or another.
	stating bool
	// opposite is the kind that its word excludes.
	opposite string
	// brings says that its scope is part of the fact, so that it is added only if those words are.
	brings bool
	// scope has the terms that follow it in its clause, and before those that lead up to it.
	scope, before []string
	// clause is the scope, less closely cut, and rest runs to the end of the sentence.
	clause, rest []string
	// sentence has all the terms of its sentence.
	sentence []string
	// open says that its clause runs to the end of a lead-in, and so into the items.
	open bool
}

// strength says what a marker can answer for in the other text.
type strength int

const (
	excluded strength = iota // none, and it shows that one on the same words is wrong
	implied                  // a marker on the same words
	hinted                   // any marker of the sentence
	stated                   // the same, and it needs an answer itself
)

// Read takes the facts of a sentence that the rules have run on. The sentence starts at a byte of a block.
func Read(marked *graph.Graph, kind prose.BlockKind, start int) *Sentence {
	input := marked.Original()
	s := &Sentence{
		Range: prose.Range{Start: start, End: start + len(input.Text)},
		parts: map[string]bool{},
		item:  kind == prose.ListItem,
	}
	termsBefore := make([]int, len(marked.Nodes)+1)
	for i := range marked.Nodes {
		word := &marked.Nodes[i]
		s.parts[fold(word.Form)] = true
		s.parts[fold(word.Lemma)] = true
		if term := word.Get("term"); term != "" {
			s.terms = append(s.terms, fold(term))
		}
		termsBefore[i+1] = len(s.terms)
		s.leadIn = word.Get("ends") == "lead_in"
	}
	for i := range marked.Nodes {
		s.readWord(marked, i, termsBefore)
	}
	return s
}

func (s *Sentence) readWord(g *graph.Graph, i int, termsBefore []int) {
	word := &g.Nodes[i]
	kind := word.Get("fact")
	implies := strings.Fields(fold(word.Get("implies")))
	hints := strings.Fields(word.Get("hints"))
	excludes := strings.Fields(word.Get("excludes"))
	restricts := strings.Fields(word.Get("restricts"))
	if kind == "" && len(implies)+len(hints)+len(excludes)+len(restricts) == 0 {
		return
	}
	m := s.markerAt(g, i, termsBefore)
	mark := func(how strength, kinds ...string) {
		for _, kind := range kinds {
			m.kind = kind
			m.strength = how
			s.markers = append(s.markers, m)
		}
	}
	parts := strings.Fields(fold(word.Get("value")))
	if kind != "" && len(parts) > 0 {
		s.values = append(s.values, value{
			kind: kind, at: m.at, parts: parts, implies: implies, directions: s.directionsAt(g, i),
			anchor: anchor{termsBefore[i], termsBefore[i+1]}, anywhere: word.Get("anywhere") != "", optional: m.optional,
		})
	} else if kind != "" {
		mark(stated, kind)
	}
	mark(implied, implies...)
	mark(hinted, hints...)
	mark(excluded, excludes...)
	if kind == "" {
		m.restricts = true
		mark(hinted, restricts...)
	}
	for _, part := range append(parts, implies...) {
		s.parts[part] = true
	}
}

// markerAt returns all but the kind and the strength of a word's markers.
func (s *Sentence) markerAt(g *graph.Graph, i int, termsBefore []int) marker {
	word := &g.Nodes[i]
	kind := word.Get("fact")
	m := marker{
		at:       s.place(g, i, "from", "to"),
		class:    kind + " " + word.Get("hints"),
		word:     cmp.Or(fold(word.Get("term")), word.Lemma),
		brings:   word.Get("brings") != "",
		optional: word.Get("optional") != "",
		stating:  kind != "",
		opposite: word.Get("excludes"),
	}
	first := termsBefore[i]
	end := i + 1
	for ; end < len(g.Nodes); end++ {
		next := &g.Nodes[end]
		hasTerms := termsBefore[end] > first
		opensWithComma := end == i+1 && next.Form == "," && (m.brings || word.Get("restricts") != "")
		takesOver := kind != "" && next.Get("fact") == kind && hasTerms
		if next.Get("ends") != "" && !opensWithComma || takesOver {
			break
		}
	}
	m.clause = s.terms[first:min(termsBefore[end], first+clauseTerms)]
	m.anchor = anchor{first, first}
	if m.brings || word.Get("restricts") != "" {
		m.anchor.end = termsBefore[end]
	}
	m.sentence = s.terms
	m.rest = s.terms[first:]
	m.scope = m.clause[:min(len(m.clause), scopeTerms)]
	m.before = s.terms[max(0, first-scopeTerms):first]
	m.open = s.leadIn && end >= len(g.Nodes)-1 && len(m.clause) <= scopeTerms
	return m
}

// directionsAt returns the limit and the offset of a word's value.
func (s *Sentence) directionsAt(g *graph.Graph, i int) [2]direction {
	word := &g.Nodes[i]
	limit := direction{
		side:    word.Get("limit"),
		at:      s.place(g, i, "from", "to", "limit_edge"),
		implied: word.Get("limit_implied") != "",
		negated: word.Get("negated") != "",
		turned:  word.Get("negated") == "yes",
	}
	offset := direction{side: word.Get("offset"), at: s.place(g, i, "from", "to", "offset_edge"), implied: true}
	return [2]direction{limit, offset}
}

// place returns the range that covers the words at the positions that some attributes of a word give. One that it lacks gives its own.
func (s *Sentence) place(g *graph.Graph, i int, attributes ...string) prose.Range {
	span := func(attribute string) graph.Span {
		position, err := strconv.Atoi(g.Nodes[i].Get(attribute))
		if err != nil || position < 1 || position > len(g.Nodes) {
			position = i + 1
		}
		spans := g.Original().Spans
		if origin := g.Nodes[position-1].Origin; origin != graph.None && origin < len(spans) {
			return spans[origin]
		}
		return graph.Span{}
	}
	all := span(attributes[0])
	for _, attribute := range attributes[1:] {
		if next := span(attribute); next.End > 0 {
			all.Start = min(all.Start, next.Start)
			all.End = max(all.End, next.End)
		}
	}
	return prose.Range{Start: s.Range.Start + all.Start, End: s.Range.Start + all.End}
}

// fold drops case and accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
