// Package tsar scores ranked substitutes against those that people gave.
//
// This package may change between releases.
package tsar

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Scores computes the measures of the TSAR-2022 shared task. The zero value is ready.
type Scores struct {
	Words int
	sums  [len(measures)]float64
}

// judgedList is a system's substitutes for one word: whether people gave each, and gave it most often.
type judgedList struct{ gold, top []bool }

var measures = [...]struct {
	name  string
	k     int
	score func(judgedList, int) float64
}{
	{"ACC@%d", 1, potential},
	{"ACC@%d@Top1", 1, topHit}, {"ACC@%d@Top1", 2, topHit}, {"ACC@%d@Top1", 3, topHit},
	{"MAP@%d", 3, averagePrecision}, {"MAP@%d", 5, averagePrecision}, {"MAP@%d", 10, averagePrecision},
	{"Potential@%d", 3, potential}, {"Potential@%d", 5, potential}, {"Potential@%d", 10, potential},
}

func anyOfFirst(hits []bool, k int) float64 {
	if slices.Contains(hits[:min(k, len(hits))], true) {
		return 1
	}
	return 0
}

func potential(l judgedList, k int) float64 { return anyOfFirst(l.gold, k) }

func topHit(l judgedList, k int) float64 { return anyOfFirst(l.top, k) }

// averagePrecision divides by k, as the task does, however few substitutes people gave.
func averagePrecision(l judgedList, k int) float64 {
	hits := 0.0
	sum := 0.0
	for i, hit := range l.gold[:min(k, len(l.gold))] {
		if hit {
			hits++
			sum += hits / float64(i+1)
		}
	}
	return sum / float64(k)
}

// Add scores the substitutes for one word against people's, in which a repeat is a vote.
// The word itself counts in neither list.
func (t *Scores) Add(word string, substitutes, gold []string) {
	clean := func(s string) string { return norm.NFC.String(strings.ToLower(strings.TrimSpace(s))) }
	votes := map[string]int{}
	most := 1
	for _, g := range gold {
		g = clean(g)
		if g != clean(word) && g != "" {
			votes[g]++
			most = max(most, votes[g])
		}
	}
	var l judgedList
	seen := map[string]bool{clean(word): true}
	for _, s := range substitutes {
		s = clean(s)
		if !seen[s] {
			seen[s] = true
			l.gold = append(l.gold, votes[s] > 0)
			l.top = append(l.top, votes[s] == most)
		}
	}
	t.Words++
	for i, m := range measures {
		t.sums[i] += m.score(l, m.k)
	}
}

// Measure is a named figure.
type Measure struct {
	Name  string
	Value float64
}

// Measures returns the means over the words added.
func (t *Scores) Measures() []Measure {
	var means []Measure
	for i, m := range measures {
		means = append(means, Measure{fmt.Sprintf(m.name, m.k), t.sums[i] / float64(max(1, t.Words))})
	}
	return means
}
