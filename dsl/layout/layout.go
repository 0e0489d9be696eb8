// Package layout prints tokens in lines. It serves the formatters of rules and of dictionaries,
// which say only where a line may break.
//
// This package may change between releases.
package layout

import (
	"strings"
	"unicode/utf8"
)

// Width is the number of columns that a line should not pass.
const Width = 100

const step = 2

// Break says whether a token starts a line, when the brackets around it do not fit on one.
type Break int

// The breaks, from the most eager to the least.
const (
	Never     Break = iota
	Paragraph       // always, after an empty line
	Always
	Hang // always, indented, unless it can follow a closing bracket that starts a line
	Keep // if it did in the source, or as Fill
	Fill // if what follows it, up to the next break as eager, does not fit
	Wrap // as Fill, indented
	Last // as Wrap, but less eager
)

// Token is a word, a sign or a comment.
type Token struct {
	Text    string
	Line    int // in the source
	Comment bool
	Gap     int // the spaces before it, when it does not start a line
	Break   Break

	Opens, Closes bool
	// Flat is the greatest width at which an opening bracket's contents stay on one line.
	Flat int
}

func (t Token) endLine() int { return t.Line + strings.Count(t.Text, "\n") }

func width(text string) int { return utf8.RuneCountInString(text) }

// group is a pair of brackets that is being printed.
type group struct {
	flat   bool
	indent int // of its contents
}

type printer struct {
	tokens         []Token
	out            strings.Builder
	groups         []group
	column, indent int  // of the current line
	lineEnded      bool // by a comment
	aloneOnLine    bool // the last token is all that the line has
	paragraphOpen  bool // the empty line of the next Paragraph is already written, above its comments
}

// Print lays out tokens whose brackets pair up. Comments stay beside the same tokens,
// and single empty lines stay where a line starts anyway.
func Print(tokens []Token) string {
	p := printer{tokens: tokens, groups: []group{{}}}
	for i, t := range tokens {
		if t.Comment {
			p.comment(i)
		} else {
			p.token(i)
		}
	}
	if len(tokens) > 0 {
		p.out.WriteByte('\n')
	}
	return p.out.String()
}

func (p *printer) inner() group { return p.groups[len(p.groups)-1] }

func (p *printer) comment(i int) {
	t := p.tokens[i]
	text := strings.TrimRight(t.Text, " \t")
	if i > 0 && p.tokens[i-1].endLine() == t.Line {
		p.write(1, text)
	} else {
		next := i
		for !p.paragraphOpen && next < len(p.tokens)-1 && p.tokens[next].Comment {
			next++
		}
		paragraph := !p.paragraphOpen && p.tokens[next].Break == Paragraph
		p.newLine(i, p.inner().indent, paragraph)
		p.write(0, text)
		p.lineEnded = true
		p.paragraphOpen = true
	}
	p.lineEnded = p.lineEnded || strings.HasPrefix(text, "//")
}

func (p *printer) token(i int) {
	t := p.tokens[i]
	g := p.inner()
	starts := p.lineEnded || !g.flat && p.breaks(i)
	switch {
	case !starts && i > 0 && p.tokens[i-1].Comment:
		p.write(1, t.Text)
	case !starts:
		p.write(t.Gap, t.Text)
	default:
		indent := g.indent
		if t.Closes {
			indent -= step
		} else if t.Break == Never || t.Break == Hang || t.Break >= Wrap {
			indent += step
		}
		p.newLine(i, indent, t.Break == Paragraph && !p.paragraphOpen)
		p.write(0, t.Text)
	}
	p.aloneOnLine = starts
	p.paragraphOpen = false
	if t.Opens {
		p.groups = append(p.groups, group{g.flat || p.fitsFlat(i), p.indent + step})
	} else if t.Closes {
		p.groups = p.groups[:len(p.groups)-1]
	}
}

func (p *printer) breaks(i int) bool {
	switch t := p.tokens[i]; t.Break {
	case Never:
		return false
	case Paragraph, Always:
		return true
	case Hang:
		return !p.aloneOnLine
	case Keep:
		return t.Line > p.tokens[i-1].endLine() || !p.fitsUntilBreak(i)
	case Fill:
		return p.emptyLineBefore(i) || !p.fitsUntilBreak(i)
	}
	return !p.fitsUntilBreak(i)
}

func (p *printer) fitsUntilBreak(start int) bool {
	column := p.column
	depth := 0
	for i, t := range p.tokens[start:] {
		ends := t.Break != Never && t.Break <= max(Fill, p.tokens[start].Break)
		if t.Comment || i > 0 && depth <= 0 && ends {
			break
		}
		column += t.Gap + width(t.Text)
		if column > Width {
			return false
		}
		depth += t.depth()
	}
	return true
}

func (t Token) depth() int {
	switch {
	case t.Opens:
		return 1
	case t.Closes:
		return -1
	}
	return 0
}

// fitsFlat reports whether the brackets that open at a token, just printed, can close on the same line.
func (p *printer) fitsFlat(open int) bool {
	used := 0
	limits := []int{min(p.tokens[open].Flat, Width-p.column)}
	for _, t := range p.tokens[open+1:] {
		used += t.Gap + width(t.Text)
		if t.Comment || used > limits[len(limits)-1] {
			return false
		}
		if t.Opens {
			limits = append(limits, min(limits[len(limits)-1], used+t.Flat))
		} else if t.Closes {
			limits = limits[:len(limits)-1]
			if len(limits) == 0 {
				break
			}
		}
	}
	return true
}

func (p *printer) emptyLineBefore(i int) bool {
	before := p.tokens[i-1]
	return p.tokens[i].Line > before.endLine()+1 && !before.Opens && !p.tokens[i].Closes
}

func (p *printer) newLine(i, indent int, paragraph bool) {
	if i > 0 {
		p.out.WriteByte('\n')
		if paragraph || p.emptyLineBefore(i) {
			p.out.WriteByte('\n')
		}
	}
	p.column = 0
	p.indent = indent
	p.lineEnded = false
	p.write(indent, "")
}

func (p *printer) write(gap int, text string) {
	for range gap {
		p.out.WriteByte(' ')
	}
	p.out.WriteString(text)
	p.column += gap + width(text)
}
