package readability

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const longestGram = 4

// SARI scores the n-grams that a system adds, keeps and deletes against those that people did
// (Xu and others, 2016). Counts are summed over the corpus, and each operation is scored by F1.
// The zero value is ready.
type SARI struct {
	add, keep, del [longestGram]agreement
}

type agreement struct{ system, reference, both int }

func (a *agreement) count(system, reference int) {
	a.system = a.system + system
	a.reference = a.reference + reference
	a.both = a.both + min(system, reference)
}

var tokenPattern = regexp.MustCompile(`[\pL\pN]+(?:[.,]\pN+)*|[^\s\pZ]`)

func grams(text string, n int) map[string]int {
	tokens := tokenPattern.FindAllString(norm.NFC.String(strings.ToLower(text)), -1)
	counts := map[string]int{}
	for i := 0; i+n <= len(tokens); i++ {
		counts[strings.Join(tokens[i:i+n], " ")]++
	}
	return counts
}

// Add counts one text with the system's version of it and people's.
func (s *SARI) Add(original, system string, references []string) {
	for n := range longestGram {
		source := grams(original, n+1)
		output := grams(system, n+1)
		wanted := map[string]int{}
		for _, reference := range references {
			for gram, count := range grams(reference, n+1) {
				wanted[gram] += count
			}
		}
		for gram, count := range source {
			had := count * len(references)
			has := output[gram] * len(references)
			s.keep[n].count(min(had, has), min(had, wanted[gram]))
			s.del[n].count(max(0, had-has), max(0, had-wanted[gram]))
		}
		for gram := range output {
			if source[gram] == 0 {
				s.add[n].count(1, min(1, wanted[gram]))
			}
		}
		for gram := range wanted {
			if source[gram] == 0 && output[gram] == 0 {
				s.add[n].count(0, 1)
			}
		}
	}
}

// Scores are SARI and its three parts, from 0 to 100.
type Scores struct {
	SARI   float64 `json:"sari"`
	Add    float64 `json:"add"`
	Keep   float64 `json:"keep"`
	Delete float64 `json:"delete"`
}

// Scores returns the scores of all that was added.
func (s *SARI) Scores() Scores {
	add := meanF1(s.add)
	keep := meanF1(s.keep)
	del := meanF1(s.del)
	return Scores{(add + keep + del) / 3, add, keep, del}
}

func meanF1(orders [longestGram]agreement) float64 {
	sum := 0.0
	for _, a := range orders {
		sum += 2 * float64(a.both) / float64(max(1, a.system+a.reference))
	}
	return 100 * sum / longestGram
}
