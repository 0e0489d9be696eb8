package function

import (
	"math"
	"strconv"
	"strings"
)

// ofNumbers folds two or more numbers from the left.
func ofNumbers(combine func(a, b float64) float64) OfValues {
	return func(arguments []string) (string, bool) {
		result, ok := ParseNumber(arguments[0])
		if !ok {
			return "", false
		}
		for _, argument := range arguments[1:] {
			number, ok := ParseNumber(argument)
			if !ok {
				return "", false
			}
			result = combine(result, number)
		}
		return formatNumber(result), math.Abs(result) < 1e15
	}
}

// formatNumber keeps fifteen digits, which are exact and hide the binary noise of 0.1 + 0.2.
func formatNumber(number float64) string {
	if number == math.Trunc(number) && math.Abs(number) < 1e15 {
		return strconv.FormatInt(int64(number), 10)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	if rounded == 0 {
		return "0" // and not -0
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// ParseNumber takes digits with a sign and a decimal point, and not the words that Go also takes, such as "inf".
func ParseNumber(text string) (float64, bool) {
	if count, ok := parseCount(text); ok {
		return float64(count), true
	}
	if strings.Trim(text, "+-.0123456789") != "" {
		return 0, false
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil
}

// parseCount takes a few digits, which most numbers in rules are.
func parseCount(text string) (count int, ok bool) {
	const mostDigits = 9
	if text == "" || len(text) > mostDigits {
		return 0, false
	}
	for _, digit := range []byte(text) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		count = 10*count + int(digit-'0')
	}
	return count, true
}
