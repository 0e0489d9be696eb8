package facts

import "slices"

// goneShare is the share of a clause's own terms that the other text may have by chance.
const goneShare = 0.25

// trace is what the other text has of the words around a marker, whatever markers it has.
type trace struct {
	// headLeft says that it has the first term of the scope, and gone that it has next to nothing of the clause.
	headLeft, gone bool
	// hasTwin says that it has the marker's own word.
	hasTwin bool
	// scopeLeft says that it has most of the scope.
	scopeLeft bool
}

func (s *side) traceOf(sentence int, m marker) (t trace) {
	has := func(sentences []int, term string) bool {
		return slices.ContainsFunc(sentences, func(j int) bool { return slices.Contains(s.other.text[j].terms, term) })
	}
	links := s.links[sentence]
	t.headLeft = len(m.scope) > 0 && has(links, m.scope[0])
	missing := slices.DeleteFunc(slices.Clone(m.scope), func(term string) bool { return has(links, term) })
	t.scopeLeft = 2*len(missing) < len(m.scope)
	isTwin := func(other marker) bool { return other.word == m.word }
	t.hasTwin = has(links, m.word) || slices.ContainsFunc(links, func(j int) bool { return slices.ContainsFunc(s.other.text[j].markers, isTwin) })
	if !m.brings && !m.restricts {
		return t
	}
	own := ownTerms(m.clause, s.text[sentence].terms)
	left := 0
	for _, term := range own {
		if has(links, term) {
			left++
		}
	}
	t.gone = len(own) >= fewestTerms(m, own) && float64(left) < goneShare*float64(len(own))
	return t
}

// fewestTerms is how many terms of its own a clause must have for their loss to count. One alone may well be reworded.
func fewestTerms(m marker, own []string) int {
	switch {
	case m.restricts && m.optional:
		return 3
	case m.restricts && len(own) == len(m.clause):
		return 1
	}
	return 2
}

// ownTerms returns those of a clause that the rest of its sentence lacks. Only they can show that the clause is there.
func ownTerms(clause, sentence []string) []string {
	return slices.DeleteFunc(slices.Clone(clause), func(term string) bool {
		return shared(sentence, []string{term}) > shared(clause, []string{term})
	})
}

// around returns a sentence's counterparts, and the sentences next to those.
func (s *side) around(sentence int) []int {
	all := slices.Clone(s.links[sentence])
	for _, j := range s.links[sentence] {
		for _, next := range []int{j - 1, j + 1} {
			if next >= 0 && next < len(s.other.text) && !slices.Contains(all, next) {
				all = append(all, next)
			}
		}
	}
	return all
}
