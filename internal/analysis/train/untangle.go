package train

import "example.org/llano/internal/analysis/treebank"

// untangle reports whether crossing edges are so rare that a parser does better without them.
// If so, it removes them from the sentences, by attaching their dependents higher up.
func untangle(sentences []treebank.Sentence) bool {
	words, crossing := 0, 0
	for _, s := range sentences {
		for i := range s.Words {
			words++
			if crosses(s.Words, i) {
				crossing++
			}
		}
	}
	if 100*crossing > words {
		return false
	}
	for _, s := range sentences {
		lift(s.Words)
	}
	return true
}

// lift attaches the dependent of each crossing edge higher up, until none crosses.
func lift(words []treebank.Word) {
	for lifted := true; lifted; {
		lifted = false
		for i, w := range words {
			if crosses(words, i) {
				words[i].Head = words[w.Head-1].Head
				lifted = true
			}
		}
	}
}

// crosses reports whether the edge to word i passes over a word that is not under its governor.
func crosses(words []treebank.Word, i int) bool {
	head := words[i].Head
	for between := min(head, i+1) + 1; between < max(head, i+1); between++ {
		above := between
		for above != head && above != 0 {
			above = words[above-1].Head
		}
		if above != head {
			return true
		}
	}
	return false
}
