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
	Hang     // always, indented, unless it can follow a closing bracket that starts a line
	Keep     // if it did in the source, or as Fill
	Fill     // if what follows it, up to the next break as eager, does not fit
	Together // indented, if all between the breaks around it that are as eager as Fill does not fit on one line
	Wrap     // as Fill, indented
	Step     // as Wrap, but less eager
	Last     // as Step, but less eager
)

// Token is a word, a sign or a comment.
type Token struct {
	Text    string
	Line    int // in the source
	Comment bool
	Gap     int // the spaces before it, when it does not start a line
	Break   Break
	Indent  int // further levels of indentation, when it starts a line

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
	// firstLine is the line on which it opened, and itemLine that on which its latest item started.
	firstLine, itemLine int
}

type printer struct {
	tokens         []Token
	out            strings.Builder
	groups         []group
	line           int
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
		indent := g.indent + t.Indent*step
		if t.Closes {
			indent -= step
		} else if t.Break == Never || t.Break == Hang || t.Break >= Together {
			indent += step
		}
		p.newLine(i, indent, t.Break == Paragraph && !p.paragraphOpen)
		p.write(0, t.Text)
	}
	p.aloneOnLine = starts
	p.paragraphOpen = false
	if t.Break != Never && t.Break <= Fill {
		p.groups[len(p.groups)-1].itemLine = p.line
	}
	if t.Opens {
		p.groups = append(p.groups, group{flat: g.flat || p.fitsFlat(i), indent: p.indent + step, firstLine: p.line, itemLine: p.line})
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
		return p.emptyLineBefore(i) || !p.fitsUntilBreak(i) || p.strandsCloser(i)
	case Together:
		return p.line > p.inner().itemLine || !p.fitsUntil(i, Fill)
	}
	return !p.fitsUntilBreak(i)
}

// strandsCloser reports whether a token starts the last item of brackets that would otherwise have only their closer on a line of its own.
func (p *printer) strandsCloser(start int) bool {
	if p.line > p.inner().firstLine {
		return false
	}
	depth := 0
	for _, t := range p.tokens[start+1:] {
		if depth == 0 && (t.Comment || t.Closes || t.Break != Never && t.Break <= Fill) {
			return t.Closes && t.Break == Always
		}
		depth += t.depth()
	}
	return false
}

func (p *printer) fitsUntilBreak(start int) bool {
	return p.fitsUntil(start, max(Fill, p.tokens[start].Break))
}

// fitsUntil reports whether the line has room for the tokens from start up to a break that is at least so eager.
func (p *printer) fitsUntil(start int, eager Break) bool {
	column := p.column
	depth := 0
	for i, t := range p.tokens[start:] {
		ends := t.Break != Never && t.Break <= eager
		if t.Comment || i > 0 && depth <= 0 && ends {
			break
		}
		column += t.Gap + width(t.Text)
		if column > Width {
			return false
		}
		if t.Opens && t.Text == "[" {
			break // a block is no part of what stands before it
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
	p.line++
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
