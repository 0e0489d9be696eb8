package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/notation"
)

// formula spells the MathML element that token i starts on one line. It reports false if that cannot be done.
func (r *reader) formula(i int) (text string, ok bool) {
	t := r.tokens[i]
	switch t.Data {
	case "mi", "mn", "mo", "mtext":
		return strings.TrimSpace(r.textOf(i, max(i, t.closer))), true
	case "mspace":
		return " ", true
	case "annotation", "annotation-xml", "mphantom":
		return "", true
	}
	var parts []string
	for k := i + 1; k < t.closer; k = max(k, r.tokens[k].closer) + 1 {
		switch child := r.tokens[k]; {
		case child.Type == html.TextToken && strings.TrimSpace(child.Data) != "":
			parts = append(parts, child.Data)
		case child.isTag() && !child.isEnd():
			part, ok := r.formula(k)
			if !ok {
				return "", false
			}
			parts = append(parts, part)
		}
	}
	switch name, n := t.Data, len(parts); {
	case slices.Contains([]string{"math", "mrow", "mstyle", "mpadded", "semantics"}, name):
		return strings.Join(parts, ""), true
	case name == "mfrac" && n == 2 && !t.has("linethickness"):
		return notation.Fraction(parts[0], parts[1]), true
	case name == "msup" && n == 2:
		return notation.Scripted(parts[0], "", parts[1]), true
	case name == "msub" && n == 2:
		return notation.Scripted(parts[0], parts[1], ""), true
	case name == "msubsup" && n == 3:
		return notation.Scripted(parts[0], parts[1], parts[2]), true
	case name == "msqrt":
		return notation.Root("", strings.Join(parts, "")), true
	case name == "mroot" && n == 2:
		return notation.Root(parts[1], parts[0]), true
	}
	return "", false
}
