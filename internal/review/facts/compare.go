package facts

import (
	"slices"

	"example.org/llano/internal/document/prose"
)

// nearby is how many sentences away from its expected place a value may stand, if no other has taken that place.
const nearby = 2

// Difference is a fact that one text has and the other lacks.
type Difference struct {
	// Kind is the rules' kind of fact, after "lost_" or "added_".
	Kind              string
	Adapted, Original Place
}

// Place is a stretch of a sentence: the fact, what stands in its stead, or else all of it.
// The zero value is in a text that has no sentences.
type Place struct {
	Sentence *Sentence
	Range    prose.Range
}

// side is one of the two texts.
type side struct {
	text  []*Sentence
	other *side
	// links gives each sentence its counterparts in the other text, the best first.
	links [][]int
	// isSource says of each sentence that one of the other text was aligned with it.
	isSource []bool
	// parts holds all that the text vouches for.
	parts map[string]bool
	// unanswered has, for each sentence, the facts that its counterparts lack.
	unanswered [][]candidate
}

// candidate is a fact that its counterparts lack. If there is an excuse, it is reported only beside a rival:
// a fact of the other text that is unanswered too, and so may have taken its place.
type candidate struct {
	kind              string
	at                prose.Range
	isMarker, excused bool
	opposite          string   // the kind of marker that would contradict it
	scope             []string // the terms that a marker applies to
	anchor            anchor
}

// Compare returns what the adaptation has lost, and then what it has added. Its cost is linear in the texts.
func Compare(original, adapted []*Sentence) []Difference {
	before, after := newSide(original), newSide(adapted)
	before.other = after
	after.other = before
	link(before, after)
	before.checkValues(false)
	after.checkValues(true)
	checkMarkers(before, after)

	var differences []Difference
	lost := func(kind string, own, other Place) {
		differences = append(differences, Difference{Kind: "lost_" + kind, Original: own, Adapted: other})
	}
	added := func(kind string, own, other Place) {
		differences = append(differences, Difference{Kind: "added_" + kind, Original: other, Adapted: own})
	}
	before.report(lost)
	before.limitDifferences(lost)
	after.report(added)
	after.limitDifferences(added)
	return differences
}

func newSide(text []*Sentence) *side {
	s := &side{text: text, links: make([][]int, len(text)), parts: map[string]bool{}, unanswered: make([][]candidate, len(text))}
	for _, sentence := range text {
		for part := range sentence.parts {
			s.parts[part] = true
		}
	}
	return s
}

// link aligns each text with the other, and keeps the links of both ways.
func link(a, b *side) {
	if len(a.text) == 0 || len(b.text) == 0 {
		return
	}
	indexA, indexB := newIndex(a.text), newIndex(b.text)
	fromA, fromB := sources(indexA, indexB), sources(indexB, indexA)
	a.links = withReverse(fromA, fromB)
	b.links = withReverse(fromB, fromA)
	a.noteSources(fromB)
	b.noteSources(fromA)
}

func (s *side) noteSources(sources [][]int) {
	s.isSource = make([]bool, len(s.text))
	for _, i := range slices.Concat(sources...) {
		s.isSource[i] = true
	}
}

func withReverse(own, other [][]int) [][]int {
	links := make([][]int, len(own))
	for i := range own {
		links[i] = slices.Clone(own[i])
	}
	for j, sources := range other {
		for _, i := range sources {
			if !slices.Contains(own[i], j) {
				links[i] = append(links[i], j)
			}
		}
	}
	return links
}

func (s *side) checkValues(isAdaptation bool) {
	for i, sentence := range s.text {
		for _, v := range sentence.values {
			lacksWithin := func(distance int) bool {
				return slices.ContainsFunc(v.parts, func(part string) bool { return !s.other.hasNear(part, s.links[i], distance) })
			}
			if !lacksWithin(0) {
				continue
			}
			isAbsent := slices.ContainsFunc(v.parts, func(part string) bool { return !s.other.parts[part] })
			excused := !isAbsent && (v.anywhere || !lacksWithin(nearby)) || isAdaptation && v.optional
			s.unanswered[i] = append(s.unanswered[i], candidate{kind: v.kind, at: v.at, anchor: v.anchor, excused: excused})
		}
	}
}

// hasNear reports whether a sentence within some distance of those given vouches for a part.
func (s *side) hasNear(part string, sentences []int, distance int) bool {
	for _, i := range sentences {
		for _, sentence := range s.text[max(0, i-distance):min(len(s.text), i+distance+1)] {
			if sentence.parts[part] {
				return true
			}
		}
	}
	return false
}

func (s *side) report(yield func(kind string, own, other Place)) {
	for i, sentence := range s.text {
		for _, c := range joinNeighbours(s.unanswered[i]) {
			other, hasRival := s.rival(i, c)
			if hasRival || !c.excused {
				yield(c.kind, Place{sentence, c.at}, other)
			}
		}
	}
}

// joinNeighbours makes one candidate of those of a kind that only a space parts, as the words of a name.
func joinNeighbours(candidates []candidate) (joined []candidate) {
	for _, c := range candidates {
		last := len(joined) - 1
		if last >= 0 && joined[last].kind == c.kind && c.at.Start == joined[last].at.End+1 {
			joined[last].at.End = c.at.End
			joined[last].excused = joined[last].excused && c.excused
		} else {
			joined = append(joined, c)
		}
	}
	return joined
}

// givesWayTo reports whether another fact may have taken this one's place: a value of its kind, or a marker's opposite, as "may" for "must".
func (c candidate) givesWayTo(other candidate) bool {
	if !c.isMarker {
		return other.kind == c.kind
	}
	return other.kind == c.opposite && (!c.excused || !other.excused || shared(c.scope, other.scope) > 0)
}

// rival returns what may have taken a fact's place in the other text, or else the sentence that should have it.
func (s *side) rival(i int, c candidate) (Place, bool) {
	for _, j := range s.links[i] {
		for _, other := range joinNeighbours(s.other.unanswered[j]) {
			if c.givesWayTo(other) {
				return Place{s.other.text[j], other.at}, true
			}
		}
	}
	if len(s.links[i]) == 0 {
		return Place{}, false
	}
	counterpart := s.home(i, c)
	return Place{counterpart, counterpart.Range}, false
}
