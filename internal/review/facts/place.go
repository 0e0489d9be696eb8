package facts

import "slices"

// These scale a sentence's score as the home of a fact.
const (
	ownedShare     = 0.6  // it has a marker of the lost kind, which answers for another
	neighbourShare = 0.35 // it is only beside a counterpart
)

// home returns the counterpart that should have a fact: the one with most of the words that stood nearest to it.
func (s *side) home(sentence int, c candidate) *Sentence {
	if gap, isLeftOut := s.gap(sentence); isLeftOut {
		return s.other.text[gap]
	}
	candidates := s.around(sentence)
	scores := make([]float64, len(candidates))
	terms := s.text[sentence].terms
	for position := max(0, c.anchor.start-clauseTerms); position < min(len(terms), c.anchor.end+clauseTerms); position++ {
		var holders []int
		for k, j := range candidates {
			if slices.Contains(s.other.text[j].terms, terms[position]) {
				holders = append(holders, k)
			}
		}
		for _, k := range holders {
			scores[k] += c.anchor.weight(position) / float64(len(holders))
		}
	}
	for k, j := range candidates {
		if !slices.Contains(s.links[sentence], j) {
			scores[k] *= neighbourShare
		}
		if slices.ContainsFunc(s.other.text[j].markers, func(m marker) bool { return m.kind == c.kind && m.strength == stated }) {
			scores[k] *= ownedShare
		}
	}
	return s.other.text[candidates[slices.Index(scores, slices.Max(scores))]]
}

// gap returns the counterpart after which a sentence would stand, if the other text has left it out and it is
// linked only by chance to one far from there.
func (s *side) gap(sentence int) (after int, isLeftOut bool) {
	const maxLeftOut = 20 // bounds the search
	for previous := sentence; previous >= max(0, sentence-maxLeftOut); previous-- {
		if s.isSource[previous] {
			after = s.links[previous][0]
			link := s.links[sentence][0]
			return after, previous != sentence && (link < after || link > slices.Max(s.links[previous])+nearby)
		}
	}
	return 0, false
}

// anchor is the stretch of a sentence's terms that goes if a fact goes. It is empty for a word such as "not".
type anchor struct{ start, end int }

// weight says how much a term tells of the fact's place. Those of a lost clause tell little, as they are there by chance.
func (a anchor) weight(position int) float64 {
	switch {
	case position < a.start && a.start == a.end:
		return 1 / float64(a.start-position+2)
	case position < a.start:
		return 1 / float64(a.start-position)
	case position >= a.end && (a.start == a.end || a.start == 0):
		return 1 / float64(position-a.end+1)
	case position >= a.end:
		return 1 / float64(position-a.end+3)
	}
	return 0.05
}
