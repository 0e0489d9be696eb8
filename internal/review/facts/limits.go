package facts

import (
	"slices"

	"example.org/llano/internal/document/prose"
)

// limitKind is the kind of difference for a value that both texts have, but not as the same limit.
const limitKind = "limit"

// direction says on which side of a value something lies, as in "at most 3" or "3 days before".
type direction struct {
	// side is one of two names that the rules choose, or empty if there is no direction.
	side string
	// at covers the value and the wording of its direction.
	at prose.Range
	// implied says that it may be dropped or added, though not reversed.
	implied bool
	// negated says that a negation comes before it, and turned that this surely reverses it, as in "no more than".
	negated, turned bool
}

// agrees reports whether two directions may be the same.
func (d direction) agrees(other direction) bool {
	switch {
	case d.side == "" || other.side == "":
		return false
	case d.negated == other.negated:
		return d.side == other.side
	case d.turned || other.turned:
		return d.side != other.side
	}
	return true
}

// limitDifferences yields each direction that the other text has reversed or dropped, though it has the value.
func (s *side) limitDifferences(yield func(kind string, own, other Place)) {
	for i, sentence := range s.text {
		for _, v := range sentence.values {
			for axis, own := range v.directions {
				if own.side == "" {
					continue
				}
				if other, differs := s.counterDirection(i, v, axis); differs {
					yield(limitKind, Place{sentence, own.at}, other)
				}
			}
		}
	}
}

// counterDirection returns where the counterparts of a sentence give a value otherwise, if none gives it alike.
func (s *side) counterDirection(sentence int, v value, axis int) (at Place, differs bool) {
	isReversed := false
	for _, j := range s.around(sentence) {
		counterpart := s.other.text[j]
		for _, w := range counterpart.values {
			if !v.equals(w) {
				continue
			}
			other := w.directions[axis]
			switch {
			case other.agrees(v.directions[axis]):
				return Place{}, false
			case isReversed:
			case other.side != "" && slices.Contains(s.links[sentence], j):
				at = Place{counterpart, other.at}
				isReversed = true
			case other.side == "" && !v.directions[axis].implied && at.Sentence == nil:
				at = Place{counterpart, w.at}
			}
		}
	}
	return at, at.Sentence != nil
}

// equals reports whether two values are the same, though one may lack its unit.
func (v value) equals(other value) bool {
	return v.parts[0] == other.parts[0] || slices.Contains(v.implies, other.parts[0]) || slices.Contains(other.implies, v.parts[0])
}
