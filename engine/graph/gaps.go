package graph

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The attributes that say what stands beside a token. SpaceBefore is for rules alone, and the others are UD's.
const (
	SpaceAfter   = "SpaceAfter"
	SpaceBefore  = "SpaceBefore"
	SpacesAfter  = "SpacesAfter"
	SpacesBefore = "SpacesBefore"
)

// IsSpacing reports whether an attribute says what stands between a word and its neighbour.
func IsSpacing(name string) bool {
	return name == SpaceAfter || name == SpaceBefore || name == SpacesAfter
}

// In SpacesAfter, each of escapedCharacters is a backslash and the letter at the same place in escapeLetters.
const (
	escapedCharacters = " \t\r\n|\\"
	escapeLetters     = `strnp\`
)

var escapeSequence = regexp.MustCompile(`\\([strnp\\]|u[0-9A-Fa-f]{4})`)

// GapOf returns the gap that a value of SpacesAfter describes, on one line. With no value it is one space.
func GapOf(spacesAfter string) string {
	if spacesAfter == "" {
		return " "
	}
	return WithoutLineBreaks(escapeSequence.ReplaceAllStringFunc(spacesAfter, unescape))
}

func unescape(sequence string) string {
	if k := strings.IndexByte(escapeLetters, sequence[1]); k >= 0 {
		return escapedCharacters[k : k+1]
	}
	code, _ := strconv.ParseUint(sequence[2:], 16, 16) // the regexp has checked it
	return string(rune(code))
}

// SpacesAfterOf returns the value of SpacesAfter for a gap. It is "" for the two that need none: one space, and nothing.
func SpacesAfterOf(gap string) string {
	if gap == " " {
		return ""
	}
	var text strings.Builder
	for _, r := range gap {
		k := strings.IndexRune(escapedCharacters, r)
		switch {
		case k >= 0:
			text.WriteString(`\` + escapeLetters[k:k+1])
		case !strconv.IsPrint(r) && r <= 0xFFFF:
			fmt.Fprintf(&text, `\u%04X`, r)
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\v", " ", "\f", " ", "\u0085", " ", "\u2028", " ", "\u2029", " ")

// WithoutLineBreaks puts a space for each line break of a gap.
func WithoutLineBreaks(gap string) string {
	if gap == "" || gap == " " {
		return gap
	}
	return lineBreaks.Replace(gap)
}

// gapAfter returns the gap that a token's MISC describes.
func gapAfter(misc string) string {
	if !strings.Contains(misc, "Space") {
		return " "
	}
	if Find(misc, SpaceAfter) == "No" {
		return ""
	}
	return GapOf(Find(misc, SpacesAfter))
}

// NoteFinalGap records, in the MISC of the last token of an input that is being built, an unusual gap between it and the next sentence.
func (g *Graph) NoteFinalGap(gap string) {
	value := SpacesAfterOf(gap)
	if value == "" {
		return
	}
	last := &g.Nodes[len(g.Nodes)-1]
	misc := &last.Misc
	if last.Token != 0 {
		misc = &g.Tokens[last.Token-1].Misc
	}
	*misc = strings.TrimSuffix(SpacesAfter+"="+value+"|"+*misc, "|")
}
