package document

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// locator gives the blocks of a document's units their Locate and InSource. It must see each unit in turn.
type locator struct {
	format Format
	at     prose.Position // of the next passage
	offset int            // the same place in code points, of the file or of a record's text
}

func newLocator(format Format) *locator {
	return &locator{format: format, at: prose.Position{Line: 1, Column: 1}}
}

func (l *locator) locate(u unit) unit {
	decoded := 0 // bytes of a record's text before the passage's source
	if l.format == JSONL {
		l.offset = 0
	}
	for _, p := range u.passages {
		if l.format != DOCX {
			l.count(p)
		}
		decoded += len(p.Lead)
		start, before := l.at, decoded
		var position func(block, offset int, isEnd bool) prose.Position
		switch l.format {
		case DOCX:
			position = func(block, offset int, _ bool) prose.Position {
				return prose.Position{Line: start.Line, Column: 1 + utf8.RuneCountInString(p.ProseBefore(block, offset))}
			}
			if strings.TrimSpace(passage.Plain(p.Spans)) != "" {
				l.at.Line++
			}
		case JSONL:
			position = func(block, offset int, isEnd bool) prose.Position {
				return u.record.position(before + p.Place(block, offset, isEnd))
			}
		default:
			start = after(start, p.Lead)
			position = func(block, offset int, isEnd bool) prose.Position {
				return after(start, p.Source[:p.Place(block, offset, isEnd)])
			}
			l.at = after(start, p.Source)
		}
		for i := range p.Blocks {
			p.Blocks[i].Locate = func(r prose.Range) (start, end prose.Position) {
				return position(i, r.Start, false), position(i, r.End, r.End > r.Start)
			}
		}
		decoded += len(p.Source)
	}
	return u
}

// count gives a passage's blocks their InSource.
func (l *locator) count(p *passage.Passage) {
	first := l.offset + utf8.RuneCountInString(p.Lead)
	l.offset = first + utf8.RuneCountInString(p.Source)
	for i := range p.Blocks {
		offsetOf := func(at int, isEnd bool) int { return first + utf8.RuneCountInString(p.Source[:p.Place(i, at, isEnd)]) }
		p.Blocks[i].InSource = func(r prose.Range) (start, end int) {
			return offsetOf(r.Start, false), offsetOf(r.End, r.End > r.Start)
		}
	}
}

// after returns the position at the end of a text that starts at another.
func after(position prose.Position, text string) prose.Position {
	if last := strings.LastIndexAny(text, "\r\n"); last >= 0 {
		position.Line += strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
		position.Column = 1
		text = text[last+1:]
	}
	position.Column += utf8.RuneCountInString(text)
	return position
}

// position finds in the line a byte of the text that its JSON spells.
func (r *record) position(offset int) prose.Position {
	const escapeLength = len(`\u0000`)
	at := r.values["text"].Start + len(`"`)
	for offset > 0 {
		switch {
		case strings.HasPrefix(r.line[at:], `\u`):
			code, _ := strconv.ParseUint(r.line[at+len(`\u`):at+escapeLength], 16, 16) // the line is valid JSON
			size := utf8.RuneLen(rune(code))
			if utf16.IsSurrogate(rune(code)) {
				size = utf8.UTFMax / 2
			}
			at += escapeLength
			offset -= size
		case r.line[at] == '\\':
			at += len(`\n`)
			offset--
		default:
			at++
			offset--
		}
	}
	return prose.Position{Line: r.number, Column: 1 + utf8.RuneCountInString(r.line[:at])}
}
