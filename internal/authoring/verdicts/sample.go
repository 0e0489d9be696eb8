package verdicts

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// Shuffle returns the cases in an order that depends only on the seed and on their sentences.
// So a sentence keeps its turn when the grammar changes its result, or when the corpus grows.
func Shuffle(cases []Case, seed int) []Case {
	turns := make(map[ID]string, len(cases))
	for _, c := range cases {
		turns[c.ID] = hash(strconv.Itoa(seed)+" "+c.ID.sentence(), sentenceDigits)
	}
	byTurn := func(a, b Case) int { return cmp.Or(cmp.Compare(turns[a.ID], turns[b.ID]), cmp.Compare(a.ID, b.ID)) }
	return slices.SortedFunc(slices.Values(cases), byTurn)
}

// Sample takes up to size of some shuffled cases, one from each group in turn, and keeps their order.
//
// It draws judged cases as it does the others. Wrong results get mended and right ones stay, so the
// verdicts that survive from older grammars would flatter any sample that favoured them.
func Sample(shuffled []Case, size int, by Grouping) []Case {
	queues := map[string][]ID{}
	for _, c := range shuffled {
		for _, group := range c.groups(by) {
			queues[group] = append(queues[group], c.ID)
		}
	}
	drawn := map[ID]bool{}
	for len(queues) > 0 && len(drawn) < size {
		for _, group := range slices.Sorted(maps.Keys(queues)) {
			next := slices.IndexFunc(queues[group], func(id ID) bool { return !drawn[id] })
			if next < 0 {
				delete(queues, group)
			} else if len(drawn) < size {
				drawn[queues[group][next]] = true
				queues[group] = queues[group][next+1:]
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(shuffled), func(c Case) bool { return !drawn[c.ID] })
}
