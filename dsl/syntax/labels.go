package syntax

import (
	"regexp"
	"slices"
	"strings"
)

// LabelPattern returns the regexp for a label that has _ for one of its parts, such as nsubj:_ or _@pass, or nil
// for any other. A label is relation:subtype@deep, and such a pattern leaves free the parts that it does not write.
func LabelPattern(label string) *regexp.Regexp {
	if !strings.Contains(label, "_") || label == "_" {
		return nil
	}
	shallow, deep, _ := strings.Cut(label, "@")
	parts := strings.Split(shallow, ":")
	if deep != "_" && !slices.Contains(parts, "_") {
		return nil
	}
	for len(parts) > 1 && parts[len(parts)-1] == "_" {
		parts = parts[:len(parts)-1]
	}
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(part)
		if part == "_" {
			parts[i] = "[^:@]+"
		}
	}
	end := "(@.*)?"
	if deep != "" && deep != "_" {
		end = "@" + regexp.QuoteMeta(deep)
	}
	return regexp.MustCompile("^" + strings.Join(parts, ":") + "(:[^@]*)?" + end + "$")
}
