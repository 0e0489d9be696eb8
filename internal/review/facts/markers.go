package facts

import (
	"cmp"
	"slices"
)

// use is a marker during one comparison.
type use struct {
	marker
	// heads has the first term of its scope, or that of each item if it opens a list.
	heads []string
	trace
	// paired says that it has a mate of its own, and repeats that it shares another's.
	paired, repeats bool
	// statement is the marker that its word states, if it only hints at this one.
	statement *use
	// matched says that it is stated, and that so is its mate.
	matched bool
}

// checkMarkers pairs the markers of linked sentences, the most alike first, and notes those that are left and need an answer.
func checkMarkers(before, after *side) {
	originals, adapteds := before.uses(), after.uses()
	var pairs []pair
	for i, links := range before.links {
		for _, j := range before.around(i) {
			linked := slices.Contains(links, j)
			closely := linked && (j == links[0] || after.links[j][0] == i)
			pairs = appendPairs(pairs, originals[i], adapteds[j], linked, closely)
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, p := range pairs {
		p.settle()
	}
	before.noteUnpaired(originals, func(_ int, u *use) (matters, excused bool) {
		return u.strength == stated || u.restricts && u.gone, u.optional && !u.restricts && !u.headLeft
	})
	after.noteUnpaired(adapteds, func(i int, u *use) (matters, excused bool) {
		return u.strength == stated, !after.alters(i, u)
	})
}

// alters reports whether a marker that only the adaptation has changes what the original says. A writer who explains adds many that do not.
func (s *side) alters(sentence int, u *use) bool {
	sources := s.links[sentence]
	if u.brings {
		isKnown := func(j int) bool { return shared(u.scope, s.other.text[j].terms) > 0 }
		return len(u.scope) >= 2 && !slices.ContainsFunc(sources, isKnown)
	}
	if u.opposite == "" {
		return u.headLeft && !u.optional
	}
	return len(sources) > 0 && s.other.rulesOut(sources[0], u)
}

// rulesOut reports whether a sentence has the opposite of a marker, such as "must" or an order for "may", on its words.
func (s *side) rulesOut(sentence int, u *use) bool {
	markers := s.text[sentence].markers
	allowsIt := slices.ContainsFunc(markers, func(m marker) bool { return m.kind == u.kind && m.strength >= hinted })
	return slices.ContainsFunc(markers, func(m marker) bool {
		if m.strength != excluded || m.kind != u.kind {
			return false
		}
		hasHead := shared(u.heads, m.scope[:min(2, len(m.scope))]) > 0
		isReworded := shared(u.scope, m.scope) > 0 && !s.traceOf(sentence, m).headLeft
		isGoverned := m.stating && (!allowsIt || shared(u.scope, m.rest) > 0)
		return hasHead || isReworded || isGoverned
	})
}

// uses returns each sentence's markers. A list's items share those that their lead-in leaves open.
func (s *side) uses() [][]*use {
	const maxItems = 50 // keeps a scope short
	all := make([][]*use, len(s.text))
	for i, sentence := range s.text {
		var statement *use
		for _, m := range sentence.markers {
			u := &use{marker: m, heads: slices.Clone(m.scope[:min(1, len(m.scope))]), trace: s.traceOf(i, m)}
			if m.strength == stated {
				statement = u
			} else if m.stating {
				u.statement = statement
			}
			all[i] = append(all[i], u)
			for k := i + 1; m.open && k < min(len(s.text), i+maxItems) && (k == i+1 || s.text[k].item); k++ {
				terms := s.text[k].terms
				u.scope = slices.Concat(u.scope, terms[:min(scopeTerms, len(terms))])
				if len(m.scope) == 0 {
					u.heads = append(u.heads, terms[:min(1, len(terms))]...)
				}
				all[k] = append(all[k], u)
			}
		}
	}
	return all
}

// shared counts the terms of a that b has.
func shared(a, b []string) (count int) {
	for _, term := range a {
		if slices.Contains(b, term) {
			count++
		}
	}
	return count
}

func (s *side) noteUnpaired(uses [][]*use, weigh func(sentence int, u *use) (matters, excused bool)) {
	for i, sentence := range s.text {
		own := uses[i][len(uses[i])-len(sentence.markers):] // those of a lead-in come first
		for _, u := range own {
			if u.paired || u.repeats {
				continue
			}
			if matters, excused := weigh(i, u); matters {
				s.unanswered[i] = append(s.unanswered[i], candidate{kind: u.kind, at: u.at, scope: u.scope, anchor: u.anchor, isMarker: true, opposite: u.opposite, excused: excused})
			}
		}
	}
}
