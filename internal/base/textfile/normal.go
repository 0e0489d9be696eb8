package textfile

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Normal returns source text in NFC, with no byte-order mark and with every line ending in LF.
func Normal(text string) string {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
	return norm.NFC.String(strings.ReplaceAll(text, "\r", "\n"))
}
