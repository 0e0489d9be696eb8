// Package table looks words up in sorted lines of text, where they lie in a model's file, and caches
// what is worked out from them. Nothing is decoded on loading, so a command starts at once.
package table

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// Table is lines of key, tab and value, sorted by key.
type Table string

// Make lays out rows as a Table. No key may hold a tab, and nothing may hold a line break.
func Make(rows map[string]string) Table {
	var b strings.Builder
	for _, key := range slices.Sorted(maps.Keys(rows)) {
		b.WriteString(key + "\t" + rows[key] + "\n")
	}
	return Table(b.String())
}

// Get finds the value of a key by binary search.
func (t Table) Get(key string) (value string, ok bool) {
	for rest := string(t); rest != ""; {
		start := strings.LastIndexByte(rest[:len(rest)/2], '\n') + 1
		line, after, _ := strings.Cut(rest[start:], "\n")
		found, value, _ := strings.Cut(line, "\t")
		switch {
		case found == key:
			return value, true
		case found < key:
			rest = after
		default:
			rest = rest[:start]
		}
	}
	return "", false
}

// WithPrefix returns the lines whose keys start with prefix, in which a search is quicker.
func (t Table) WithPrefix(prefix string) Table {
	t = t[t.firstLine(func(key string) bool { return key >= prefix }):]
	return t[:t.firstLine(func(key string) bool { return !strings.HasPrefix(key, prefix) })]
}

// firstLine finds where the lines start for which a test holds. They must be the last ones.
func (t Table) firstLine(holds func(key string) bool) int {
	low := 0
	high := len(t)
	for low < high {
		start := low + strings.LastIndexByte(string(t[low:(low+high)/2]), '\n') + 1
		line, _, _ := strings.Cut(string(t[start:high]), "\n")
		if key, _, _ := strings.Cut(line, "\t"); holds(key) {
			high = start
		} else {
			low = min(high, start+len(line)+1)
		}
	}
	return low
}

// All yields every key and value in order.
func (t Table) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(string(t)) {
			key, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			if !yield(key, value) {
				return
			}
		}
	}
}
