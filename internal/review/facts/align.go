package facts

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
)

// These bound the work for each sentence, which keeps the alignment linear.
const (
	postingsTried = 16 // of the sentences that have a term, those nearest to the expected place
	beamWidth     = 6  // the alignments that are kept open
)

// An alignment scores the share of each sentence's weight that its source has, less these costs.
const (
	stepCost    = 0.06 // for each sentence that is skipped or gone back over
	maxJumpCost = 0.5
	// paragraphCost is for leaving a paragraph of the other text in the middle of one's own.
	paragraphCost = 0.15
	// copiedCost is for a source that another sentence copies whole, and so has used up.
	copiedCost = 0.3
	// secondSourceShare is the share of a sentence that another source must add, as when two were joined.
	secondSourceShare = 0.2
)

// index finds the sentences of a text that have a term.
type index struct {
	postings map[string][]int
	terms    [][]string // of each sentence, sorted and each once
	// paragraphs numbers the paragraph of each sentence. A list belongs to the one that leads to it.
	paragraphs []int
}

func newIndex(text []*Sentence) index {
	x := index{postings: map[string][]int{}, terms: make([][]string, len(text))}
	paragraph := 0
	for i, s := range text {
		if i > 0 && s.Block != text[i-1].Block && !s.item {
			paragraph++
		}
		x.paragraphs = append(x.paragraphs, paragraph)
		x.terms[i] = slices.Compact(slices.Sorted(slices.Values(s.terms)))
		for _, term := range x.terms[i] {
			x.postings[term] = append(x.postings[term], i)
		}
	}
	return x
}

// weight is higher for a rarer term.
func (x index) weight(term string) float64 {
	return 1 / math.Sqrt(float64(max(1, len(x.postings[term]))))
}

func (x index) has(sentence int, term string) bool {
	_, found := slices.BinarySearch(x.terms[sentence], term)
	return found
}

// shares gives the share of some terms' weight in each sentence that has any, among those near a place.
func (x index) shares(terms []string, near int, into map[int]float64) {
	clear(into)
	total := x.total(terms)
	for _, term := range terms {
		postings := x.postings[term]
		middle, _ := slices.BinarySearch(postings, near)
		first := max(0, min(middle-postingsTried/2, len(postings)-postingsTried))
		share := x.weight(term) / total
		for _, sentence := range postings[first:min(len(postings), first+postingsTried)] {
			into[sentence] += share
		}
	}
}

// total starts above zero, so that one word alone cannot pull a sentence far from its neighbours.
func (x index) total(terms []string) float64 {
	total := 1.0
	for _, term := range terms {
		if len(x.postings[term]) > 0 {
			total += x.weight(term)
		}
	}
	return total
}

// copiedIn tells, for each sentence, whether another text has one with just the same terms.
func (x index) copiedIn(other index) []bool {
	const fewestTerms = 2 // fewer may be the same by chance
	known := map[string]bool{}
	for _, terms := range other.terms {
		known[strings.Join(terms, " ")] = true
	}
	copied := make([]bool, len(x.terms))
	for i, terms := range x.terms {
		copied[i] = len(terms) >= fewestTerms && known[strings.Join(terms, " ")]
	}
	return copied
}

// step is the end of an alignment of the sentences so far.
type step struct {
	source   int
	score    float64
	previous *step
}

// sources gives each sentence of a text its sources in the other, the best first. It is a beam search,
// which prefers to go on in order but may jump anywhere.
func sources(own, other index) [][]int {
	beam := []*step{{source: 0}}
	shares := map[int]float64{}
	ownCopied, otherCopied := own.copiedIn(other), other.copiedIn(own)
	for i, terms := range own.terms {
		other.shares(terms, beam[0].source, shares)
		for _, s := range beam {
			shares[s.source] += 0
			shares[min(s.source+1, len(other.terms)-1)] += 0
		}
		for source := range shares {
			if otherCopied[source] && !ownCopied[i] {
				shares[source] -= copiedCost
			}
		}
		goesOn := i > 0 && own.paragraphs[i] == own.paragraphs[i-1]
		beam = extend(beam, shares, func(from, to int) float64 {
			if goesOn {
				return other.costWithinParagraph(from, to)
			}
			return jumpCost(from, to)
		})
	}
	all := make([][]int, len(own.terms))
	last := beam[0]
	for i := len(all) - 1; i >= 0; i-- {
		all[i] = withOtherSources(own.terms[i], last.source, other, otherCopied, shares)
		last = last.previous
	}
	return all
}

func extend(beam []*step, shares map[int]float64, cost func(from, to int) float64) []*step {
	steps := make([]step, 0, len(shares))
	for source, share := range shares {
		best := step{source: source, score: math.Inf(-1)}
		for _, from := range beam {
			if score := from.score + share - cost(from.source, source); score > best.score {
				best.score = score
				best.previous = from
			}
		}
		steps = append(steps, best)
	}
	slices.SortFunc(steps, func(a, b step) int { return cmp.Or(cmp.Compare(b.score, a.score), a.source-b.source) })
	var next []*step
	for _, s := range steps[:min(beamWidth, len(steps))] {
		next = append(next, &s)
	}
	return next
}

func jumpCost(from, to int) float64 {
	return min(maxJumpCost, stepCost*float64(max(0, to-from-1, from-to)))
}

// costWithinParagraph is the cost of a jump between the sources of one paragraph.
func (x index) costWithinParagraph(from, to int) float64 {
	if x.paragraphs[from] != x.paragraphs[to] {
		return jumpCost(from, to) + paragraphCost
	}
	return jumpCost(from, to)
}

// withOtherSources adds the sentences that have much of what the first source lacks.
func withOtherSources(terms []string, first int, other index, copied []bool, shares map[int]float64) []int {
	found := []int{first}
	whole := other.total(terms)
	// A number that has strayed must not draw its old sentence in, or it would not be missed.
	terms = slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return strings.IndexFunc(term, unicode.IsDigit) == 0 })
	for {
		latest := found[len(found)-1]
		terms = slices.DeleteFunc(terms, func(term string) bool { return other.has(latest, term) })
		other.shares(terms, first, shares)
		scale := other.total(terms) / whole
		best, bestShare := -1, secondSourceShare
		for source, share := range shares {
			share = share*scale - jumpCost(min(first, source), max(first, source))
			isChance := share >= bestShare && max(source-first, first-source) > 1 && shared(terms, other.terms[source]) < 2
			if isChance || copied[source] {
				continue // one word does not tie a sentence to a far one
			}
			if share > bestShare || share == bestShare && source < best {
				best = source
				bestShare = share
			}
		}
		if best < 0 {
			return found
		}
		found = append(found, best)
	}
}
