package notation

import (
	"strconv"
	"strings"
)

// Roman spells a number in lower-case Roman numerals, or in digits if they cannot.
func Roman(n int) string {
	if n < 1 || n > 3999 {
		return strconv.Itoa(n)
	}
	values := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	var numeral strings.Builder
	for i, letters := range strings.Fields("m cm d cd c xc l xl x ix v iv i") {
		numeral.WriteString(strings.Repeat(letters, n/values[i]))
		n %= values[i]
	}
	return numeral.String()
}

const alphabet = 26

// Letters counts as browsers do: a to z, and then aa, ab, ac.
func Letters(n int) string {
	if n < 1 {
		return strconv.Itoa(n)
	}
	letters := ""
	for ; n > 0; n = (n - 1) / alphabet {
		letters = string(rune('a'+(n-1)%alphabet)) + letters
	}
	return letters
}

// RepeatedLetters counts as Word does: a to z, and then aa, bb, cc.
func RepeatedLetters(n int) string {
	const mostRepeats = 30
	if n < 1 || n > mostRepeats*alphabet {
		return strconv.Itoa(n)
	}
	return strings.Repeat(string(rune('a'+(n-1)%alphabet)), (n-1)/alphabet+1)
}
