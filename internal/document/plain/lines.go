package plain

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
)

// longest is about the most bytes in a line or a paragraph. Longer ones are cut, so that
// memory stays bounded and all cores have work.
const longest = 64 << 10

// line is a line of the input: indent, marker, text and trail add up to it.
type line struct {
	indent, marker, text, trail string
	number                      int
	width                       int // in characters, up to the end of text
	// standsAlone is true of a page's number, a running head and the like, which are no part of any sentence.
	standsAlone bool
	// pageEnd holds the lines before it that part two pages in the middle of a sentence.
	pageEnd []line
}

func newLine(raw string, number int) line {
	body := strings.TrimLeftFunc(raw, isBlank)
	l := line{indent: raw[:len(raw)-len(body)], text: strings.TrimRightFunc(body, isBlank), number: number}
	l.trail = body[len(l.text):]
	l.width = utf8.RuneCountInString(l.indent) + utf8.RuneCountInString(l.text)
	l.standsAlone = passage.IsPageNumber(l.text) || isTiming(l.text)
	if l.standsAlone {
		return l
	}
	l.marker = passage.TypedLabel(l.text)
	l.text = l.text[len(l.marker):]
	return l
}

func (l line) raw() string { return l.indent + l.marker + l.text + l.trail }

// margin returns the white space that brings another line under this one's text.
func (l line) margin() string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, strings.TrimLeft(l.indent, "\uFEFF\f")+l.marker)
}

// isBlank takes in the byte-order marks that joining files leaves, and DOS's end-of-file mark.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' || r == '\x1A' }

// isProse is false of empty lines, and of rules such as "-----".
func (l line) isProse() bool { return passage.HasWord(l.text) }

// isSeparator is true of empty lines and of rules. Other symbols, such as "€ €", say something.
func (l line) isSeparator() bool {
	return strings.Trim(l.marker+l.text, "-=_*~#.+|─━═—– \t") == ""
}

// scanner reads lines, with some in hand.
type scanner struct {
	input *bufio.Scanner
	ahead []line
	taken line // the latest
	ended int  // lines
}

func newScanner(r io.Reader) *scanner {
	input := bufio.NewScanner(r)
	input.Buffer(make([]byte, 0, 512), 2*longest)
	input.Split(splitLines)
	return &scanner{input: input}
}

// peek returns the next n lines, or fewer if the input or the paragraph ends before.
func (s *scanner) peek(n int) []line {
	for i := range n {
		if i == len(s.ahead) && !s.scan() {
			return s.ahead
		}
		if !s.ahead[i].isProse() {
			return s.ahead[:i+1]
		}
	}
	return s.ahead[:n]
}

// hasMore reports whether prose follows within a few lines.
func (s *scanner) hasMore() bool {
	for i := 0; i < 2*lookahead && (i < len(s.ahead) || s.scan()); i++ {
		if s.ahead[i].isProse() {
			return true
		}
	}
	return false
}

func (s *scanner) scan() bool {
	if !s.input.Scan() {
		return false
	}
	raw := s.input.Text()
	s.ahead = append(s.ahead, newLine(raw, s.ended+1))
	if strings.ContainsAny(raw[len(raw)-1:], "\r\n") {
		s.ended++
	}
	return true
}

func (s *scanner) take() line {
	l := s.ahead[0]
	s.ahead = s.ahead[1:]
	s.taken = l
	return l
}

// splitLines yields lines with their ends: LF, CRLF or CR.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	n := bytes.IndexAny(data[:min(len(data), longest)], "\r\n") + 1
	switch {
	case n > 0 && data[n-1] == '\r' && n == len(data) && !atEOF:
		return 0, nil, nil
	case n > 0 && bytes.HasPrefix(data[n-1:], []byte("\r\n")):
		n++
	case n > 0:
	case len(data) > longest:
		n = cutPoint(data)
	case atEOF && len(data) > 0:
		n = len(data)
	default:
		return 0, nil, nil
	}
	return n, data[:n], nil
}

var sentenceGap = regexp.MustCompile(`\p{Ll}{5}[.!?] +`)

// cutPoint finds where to cut an endless line: between sentences, or else between words or characters.
func cutPoint(data []byte) int {
	if gap := sentenceGap.FindIndex(data[longest/2 : longest]); gap != nil {
		return longest/2 + gap[1]
	}
	if space := bytes.LastIndexByte(data[:longest], ' '); space >= 0 {
		return space + 1
	}
	n := longest
	for n > 1 && !utf8.RuneStart(data[n]) {
		n--
	}
	return n
}
