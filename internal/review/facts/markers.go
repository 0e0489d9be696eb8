package facts

import (
	"cmp"
	"slices"
)

// repeatShare is how much of a marker's scope another must cover for it to be a repeat, as when a sentence is split under its condition.
const repeatShare = 0.5

// twinLikeness is added for markers that say the same, so that a word which both texts have answers for nothing else.
const twinLikeness = 0.6

// use is a marker during one comparison.
type use struct {
	marker
	// heads has the first term of its scope, or that of each item if it opens a list.
	heads []string
	// paired says that it has a mate of its own, and repeats that it shares another's.
	paired, repeats bool
}

// pair is two markers of one kind, in sentences that are linked.
type pair struct {
	original, adapted *use
	likeness          float64
}

// checkMarkers pairs the markers of linked sentences, the most alike first, and notes the stated ones that are left.
func checkMarkers(before, after *side) {
	originals, adapteds := before.uses(), after.uses()
	var pairs []pair
	for i, links := range before.links {
		for _, j := range links {
			isFirstSource := after.links[j][0] == i
			pairs = appendPairs(pairs, originals[i], adapteds[j], isFirstSource || j == links[0])
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, p := range pairs {
		switch {
		case !p.original.paired && !p.adapted.paired:
			p.original.paired = true
			p.adapted.paired = true
		case min(p.original.strength, p.adapted.strength) == stated || p.original.open || p.adapted.open:
			p.original.repeats = p.original.repeats || p.original.within(p.adapted)
			p.adapted.repeats = p.adapted.repeats || p.adapted.within(p.original)
		}
	}
	before.noteUnpaired(originals, func(int, *use) bool { return false })
	// A writer who explains adds markers freely. One is a fault if it falls on words that the original has without it.
	after.noteUnpaired(adapteds, func(i int, u *use) bool {
		if u.brings {
			isKnown := func(j int) bool { return shared(u.scope, before.text[j].terms) > 0 }
			return len(u.scope) < 2 || slices.ContainsFunc(after.links[i], isKnown)
		}
		return !slices.ContainsFunc(after.links[i], func(j int) bool { return u.alters(before.text[j]) })
	})
}

// alters reports whether a marker that a sentence lacks would fall on its words.
func (u *use) alters(s *Sentence) bool {
	excludes := func(m marker) bool { return m.strength == excluded && m.kind == u.kind && shared(u.scope, m.scope) > 0 }
	return shared(u.heads, s.terms) > 0 || slices.ContainsFunc(s.markers, excludes)
}

// uses returns each sentence's markers. A list's items share those that their lead-in leaves open.
func (s *side) uses() [][]*use {
	const maxItems = 50 // keeps a scope short
	all := make([][]*use, len(s.text))
	for i, sentence := range s.text {
		for _, m := range sentence.markers {
			u := &use{marker: m, heads: slices.Clone(m.scope[:min(1, len(m.scope))])}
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

// appendPairs adds the pairs of two sentences. Only if those are closely linked may markers that share no words pair.
func appendPairs(pairs []pair, originals, adapteds []*use, closely bool) []pair {
	for _, a := range originals {
		for _, b := range adapteds {
			if a.kind != b.kind || a.strength == excluded || b.strength == excluded {
				continue
			}
			weaker, stronger := min(a.strength, b.strength), max(a.strength, b.strength)
			alike := likeness(a, b)
			if alike == 0 && (!closely || weaker == implied || stronger != stated && a.class != b.class) {
				continue
			}
			// The words that lead up to them, and their strength, settle what their scopes leave open.
			alike += 0.1*float64(shared(a.before, b.before)) + 0.15*float64(weaker-implied)
			if a.strength == b.strength && (weaker == stated || a.class == b.class) {
				alike += twinLikeness
			}
			pairs = append(pairs, pair{a, b, alike})
		}
	}
	return pairs
}

// likeness is from 0, for markers whose scopes share nothing, to 2.
func likeness(a, b *use) float64 {
	common := shared(a.scope, b.scope)
	if common == 0 {
		return 0
	}
	return float64(min(1, shared(a.heads, b.heads))) + min(1, float64(common)/float64(min(len(a.scope), len(b.scope))))
}

// within reports whether another marker covers the words that this one applies to.
func (u *use) within(other *use) bool {
	return shared(u.heads, other.scope) > 0 || len(u.scope) > 0 && float64(shared(u.scope, other.scope)) > repeatShare*float64(len(u.scope))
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

func (s *side) noteUnpaired(uses [][]*use, excused func(sentence int, u *use) bool) {
	for i, sentence := range s.text {
		own := uses[i][len(uses[i])-len(sentence.markers):] // those of a lead-in come first
		for _, u := range own {
			if u.strength == stated && !u.paired && !u.repeats {
				s.unanswered[i] = append(s.unanswered[i], candidate{kind: u.kind, at: u.at, scope: u.scope, isMarker: true, excused: excused(i, u)})
			}
		}
	}
}
