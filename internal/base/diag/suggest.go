package diag

import (
	"fmt"
	"iter"
	"strings"
)

// Suggest returns `; did you mean "x"?` for the known name nearest to a mistyped one, or "" if none is near.
func Suggest(typed string, known iter.Seq[string]) string {
	word := []rune(strings.ToLower(typed))
	letters := len([]rune(strings.TrimPrefix(typed, "?")))
	best := ""
	least := min(len(word)/3+1, 3) + 1
	for name := range known {
		other := []rune(strings.ToLower(name))
		if max(len(word)-len(other), len(other)-len(word)) > least {
			continue
		}
		if d := distance(word, other); d < letters && (d < least || d == least && name < best) {
			best = name
			least = d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// OneEditApart reports whether two names differ by one letter, or by one swap of neighbours.
func OneEditApart(a, b string) bool { return distance([]rune(a), []rune(b)) == 1 }

// distance counts the insertions, deletions, replacements and swaps of neighbours between two words.
func distance(a, b []rune) int {
	older := make([]int, len(b)+1)
	previous := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			replace := previous[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
