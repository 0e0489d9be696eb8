package diag

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// shownRunes is how much of a long line is shown on each side of the caret.
const shownRunes = 100

// Show writes each diagnostic with its line and a caret. The source function gives a file's text,
// normalised as its parser saw it; it is called once for each file.
func (l List) Show(source func(path string) string) string {
	var out strings.Builder
	files := map[string][]string{}
	for _, d := range l {
		fmt.Fprintln(&out, Printable(d.Error()))
		if d.Pos.Line == 0 {
			continue
		}
		if files[d.Pos.File] == nil {
			files[d.Pos.File] = strings.Split(source(d.Pos.File), "\n")
		}
		if lines := files[d.Pos.File]; d.Pos.Line <= len(lines) && lines[d.Pos.Line-1] != "" {
			out.WriteString(excerpt(lines[d.Pos.Line-1], d.Pos.Col))
		}
	}
	return out.String()
}

func excerpt(line string, col int) string {
	runes := []rune(line)
	at := min(max(col-1, 0), len(runes))
	before := string(runes[max(0, at-shownRunes):at])
	after := string(runes[at:min(len(runes), at+shownRunes)])
	if at > shownRunes {
		before = "…" + before
	}
	if at+shownRunes < len(runes) {
		after += "…"
	}
	before = Printable(before)
	shown := "  " + before + Printable(after) + "\n"
	if col == 0 {
		return shown
	}
	return shown + "  " + strings.Repeat(" ", uniseg.StringWidth(before)) + "^\n"
}

// Printable keeps a file's text from steering the terminal, and tabs from shifting the caret.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}
