// Package worddiff compares two texts word by word.
package worddiff

import (
	"regexp"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/fatih/color"

	"example.org/llano/internal/base/diag"
)

// Op says which of the two texts has a piece.
type Op string

// The kinds of piece.
const (
	Same    Op = "same"
	Removed Op = "removed"
	Added   Op = "added"
)

// Piece is a stretch of one text or of both.
type Piece struct {
	Op   Op     `json:"op"`
	Text string `json:"text"`
}

// token is a word, a run of spaces or any other character.
var token = regexp.MustCompile(`(?s)[\pL\pM\pN]+|\s+|.`)

// Diff returns the pieces of both texts in order. Those not Added make the old text, and those not Removed the new.
func Diff(old, new string) []Piece {
	a := token.FindAllString(old, -1)
	b := token.FindAllString(new, -1)
	var edits []lcs.Diff
	for _, d := range lcs.DiffLines(a, b) {
		// A space alone between two edits would only chop them up.
		if n := len(edits) - 1; n >= 0 && strings.TrimSpace(strings.Join(a[edits[n].End:d.Start], "")) == "" {
			edits[n].End, edits[n].ReplEnd = d.End, d.ReplEnd
		} else {
			edits = append(edits, d)
		}
	}
	var pieces []Piece
	add := func(op Op, tokens []string) {
		if len(tokens) > 0 {
			pieces = append(pieces, Piece{op, strings.Join(tokens, "")})
		}
	}
	done := 0
	for _, d := range edits {
		add(Same, a[done:d.Start])
		add(Removed, a[d.Start:d.End])
		add(Added, b[d.ReplStart:d.ReplEnd])
		done = d.End
	}
	add(Same, a[done:])
	return pieces
}

// Show writes the difference on one line, as in "el [-galeno-]{+médico+} llega", in colour if standard output is a terminal.
func Show(old, new string) string {
	var line strings.Builder
	for _, p := range Diff(old, new) {
		text := diag.Printable(strings.NewReplacer("\r\n", " ", "\n", " ").Replace(p.Text))
		switch p.Op {
		case Removed:
			line.WriteString(color.RedString("[-%s-]", text))
		case Added:
			line.WriteString(color.GreenString("{+%s+}", text))
		default:
			line.WriteString(text)
		}
	}
	return line.String()
}
