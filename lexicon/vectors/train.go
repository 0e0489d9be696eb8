package vectors

import (
	"cmp"
	"errors"
	"slices"

	"example.org/llano/internal/morphology"
)

// Options say how to train.
type Options struct {
	Morphology *morphology.Model
	Everyday   Everyday
	// MinCount is how often a lemma must occur to be in the model.
	MinCount int
	// MaxPairs bounds memory: past this many different pairs of lemmas, the rarest are forgotten.
	MaxPairs int
	// MaxContexts is how many of its commonest contexts each lemma keeps.
	MaxContexts int
	// Progress is told of each step as it starts.
	Progress func(step string)
}

// Train reads text files, with a paragraph on each line, twice, and returns a model's file.
func Train(paths []string, o Options) ([]byte, error) {
	o.Progress("counting words")
	forms, err := countForms(paths)
	if err != nil {
		return nil, err
	}
	v := o.vocabulary(forms)
	if len(v.entries) == 0 {
		return nil, errors.New("no word of the corpus is frequent enough to be counted")
	}
	o.Progress("counting contexts")
	c := counter{v, newTally[uint32](o.MaxPairs), newTally[uint32](o.MaxPairs)}
	for _, path := range paths {
		if err := readSentences(path, c.count); err != nil {
			return nil, err
		}
	}
	windows := rowsOf(c.windows, len(v.entries), true)
	pairs := rowsOf(c.pairs, len(v.entries), false)
	o.Progress("finding dense vectors")
	meanings := denseVectors(windows, v.entries)
	for id, e := range v.entries {
		windows[id] = commonest(windows[id], o.MaxContexts)
		if !e.common {
			windows[id] = nil
		}
		// A pair seen once is mostly chance, and such pairs are two thirds of all.
		pairs[id] = slices.DeleteFunc(pairs[id], func(c cell) bool { return c.count < 2 })
	}
	return format.Join(append(v.sections(o.Everyday), writeMatrix(windows), writeMatrix(pairs), meanings)...), nil
}

type counter struct {
	vocabulary
	windows, pairs *tally[uint32]
}

func pairKey(a, b int) uint32 { return uint32(a)<<16 | uint32(b) }

func (c counter) count(sentence []token) {
	ids := make([]int, len(sentence))
	for i, t := range sentence {
		id, known := c.ids[fold(t.form)]
		ids[i] = id
		if !known {
			ids[i] = -1
			continue
		}
		linked := true // only function words stand between the two
		for j := i - 1; j >= max(0, i-Window); j-- {
			other := ids[j]
			linked = linked && other >= 0 && !sentence[j+1].afterPause
			if other < 0 {
				continue
			}
			c.windows.add(pairKey(min(id, other), max(id, other)))
			content := !c.entries[other].function
			if linked && (j == i-1 || content && !c.entries[id].function) {
				c.pairs.add(pairKey(other, id))
			}
			linked = linked && !content
		}
	}
}

// rowsOf empties a tally into rows. A symmetric tally holds each pair once, for both its lemmas.
func rowsOf(t *tally[uint32], size int, symmetric bool) [][]cell {
	rows := make([][]cell, size)
	for key, n := range t.counts {
		a := uint16(key >> 16)
		b := uint16(key)
		if symmetric && a == b {
			n *= 2
		} else if symmetric {
			rows[b] = append(rows[b], cell{a, n})
		}
		rows[a] = append(rows[a], cell{b, n})
	}
	t.counts = nil
	for _, row := range rows {
		slices.SortFunc(row, byLemma)
	}
	return rows
}

func byLemma(a, b cell) int { return cmp.Compare(a.lemma, b.lemma) }

func commonest(row []cell, n int) []cell {
	if len(row) > n {
		slices.SortFunc(row, func(a, b cell) int { return cmp.Or(cmp.Compare(b.count, a.count), byLemma(a, b)) })
		row = row[:n]
		slices.SortFunc(row, byLemma)
	}
	return row
}
