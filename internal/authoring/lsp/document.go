package lsp

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// document converts between places: the editor counts UTF-16 units of the text as typed,
// and the parser counts the code points of its NFC form.
type document struct {
	text   string
	starts []int // of the lines
}

func newDocument(text string) document {
	d := document{text, []int{0}}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			d.starts = append(d.starts, i+1)
		}
	}
	return d
}

// line returns a line, counted from 0, and its offset. Past the end it is empty.
func (d document) line(n int) (string, int) {
	if n >= len(d.starts) {
		return "", len(d.text)
	}
	text := d.text[d.starts[n]:]
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		text = text[:end]
	}
	return text, d.starts[n]
}

func (d document) offset(p protocol.Position) int {
	text, start := d.line(int(p.Line))
	units := 0
	for i, r := range text {
		if units >= int(p.Character) {
			return start + i
		}
		units += utf16.RuneLen(r)
	}
	return start + len(text)
}

func (d document) position(offset int) protocol.Position {
	line, atStart := slices.BinarySearch(d.starts, offset)
	if !atStart {
		line--
	}
	return protocol.Position{Line: uint32(line), Character: uint32(len(utf16.Encode([]rune(d.text[d.starts[line]:offset]))))}
}

// place gives the parser's name for a position.
func (d document) place(path string, p protocol.Position) diag.Pos {
	_, start := d.line(int(p.Line))
	return diag.Pos{File: path, Line: int(p.Line) + 1, Col: utf8.RuneCountInString(textfile.Normal(d.text[start:d.offset(p)])) + 1}
}

func (d document) offsetOf(pos diag.Pos) int {
	text, start := d.line(max(pos.Line-1, 0))
	rest := strings.TrimPrefix(text, "\uFEFF")
	for col := 1; col < pos.Col && rest != ""; {
		size := norm.NFC.NextBoundaryInString(rest, true)
		col = col + utf8.RuneCountInString(norm.NFC.String(rest[:size]))
		rest = rest[size:]
	}
	return start + len(text) - len(rest)
}

var firstToken = regexp.MustCompile(`^("(\\.|[^"\\\n])*"|[?$]?[\pL\pN\pM_]+([-:@][\pL\pN\pM_]+)*|[^\r\n]?)`)

// token returns the range of the word or sign at a place, or of the line if the place has no column.
func (d document) token(pos diag.Pos) protocol.Range {
	start := d.offsetOf(pos)
	size := len(firstToken.FindString(d.text[start:]))
	if text, lineStart := d.line(max(pos.Line-1, 0)); pos.Col == 0 {
		size = lineStart + len(text) - start
	}
	return protocol.Range{Start: d.position(start), End: d.position(start + size)}
}
