package dict

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/base/diag"
)

// Kind is the sort of a token.
type Kind byte

// The kinds of token. Any other sign is its own kind: { } = : ; and ~.
const (
	End     Kind = 0
	Word    Kind = 'w'
	Quoted  Kind = '"'
	Comment Kind = '/'
	Arrow   Kind = '>'
	Broken  Kind = '!' // a quoted text or a comment that is not closed
)

// Token is a piece of a dictionary or of a structure file, which share their spelling.
type Token struct {
	Kind   Kind
	Source string // as written
	Pos    diag.Pos
}

var (
	unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
	escaper   = strings.NewReplacer(`"`, `\"`, `\`, `\\`)
)

// IsText reports whether the token is a key or a value.
func (t Token) IsText() bool { return t.Kind == Word || t.Kind == Quoted }

// Text returns a key or value without its quotes.
func (t Token) Text() string {
	if t.Kind != Quoted {
		return t.Source
	}
	text := t.Source[1 : len(t.Source)-1]
	if !strings.Contains(text, `\`) {
		return text
	}
	return unescaper.Replace(text)
}

// Unexpected makes the error for a token that stands where something else is wanted.
func (t Token) Unexpected(wanted string) diag.Diagnostic {
	switch {
	case t.Kind == End:
		return diag.Errorf(t.Pos, "expected %s, but the file ends", wanted)
	case t.Kind == Broken && t.Source[0] == '"':
		return diag.Errorf(t.Pos, `this quoted text is not closed on its line; end it with ", and write \" for a quote inside it`)
	case t.Kind == Broken:
		return diag.Errorf(t.Pos, "this comment is never closed; end it with */")
	}
	return diag.Errorf(t.Pos, "expected %s, but found %q", wanted, t.Text())
}

// Quote writes a key or value, in quotes if it needs them.
func Quote(text string) string {
	if text != "" && wordLength(text, false) == len(text) {
		return text
	}
	return `"` + escaper.Replace(text) + `"`
}

// Scanner cuts normalised text into tokens.
type Scanner struct {
	text    string
	offset  int
	pos     diag.Pos
	inValue bool // after =, where a colon is part of a word such as acl:relcl
}

// NewScanner starts at the top of a text.
func NewScanner(path, text string) *Scanner {
	return &Scanner{text: text, pos: diag.Pos{File: path, Line: 1, Col: 1}}
}

// Next returns the next token that is not a comment.
func (s *Scanner) Next() Token {
	for {
		if t := s.NextOrComment(); t.Kind != Comment {
			return t
		}
	}
}

// NextOrComment returns the next token.
func (s *Scanner) NextOrComment() Token {
	rest := s.text[s.offset:]
	s.advance(len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsSpace)))
	kind, size := measure(s.text[s.offset:], s.inValue)
	s.inValue = kind == '=' || s.inValue && kind == Comment
	t := Token{kind, s.text[s.offset : s.offset+size], s.pos}
	s.advance(size)
	return t
}

func (s *Scanner) advance(size int) {
	for _, c := range []byte(s.text[s.offset : s.offset+size]) {
		if c == '\n' {
			s.pos.Line++
			s.pos.Col = 1
		} else if utf8.RuneStart(c) {
			s.pos.Col++
		}
	}
	s.offset += size
}

func measure(text string, inValue bool) (Kind, int) {
	if size := wordLength(text, inValue); size > 0 {
		return Word, size
	}
	switch {
	case text == "":
		return End, 0
	case text[0] == '"':
		return quotedLength(text)
	case text[0] == '-':
		return Arrow, 2
	case strings.HasPrefix(text, "//"):
		line, _, _ := strings.Cut(text, "\n")
		return Comment, len(line)
	case text[0] == '/':
		if end := strings.Index(text[2:], "*/"); end >= 0 {
			return Comment, end + 4
		}
		return Broken, len(text)
	}
	return Kind(text[0]), 1
}

func wordLength(text string, inValue bool) int {
	for i, r := range text {
		switch r {
		case '{', '}', '=', ';', '~', '"':
			return i
		case ':':
			if !inValue {
				return i
			}
		case '/', '-':
			if rest := text[i:]; strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*") || strings.HasPrefix(rest, "->") {
				return i
			}
		default:
			if unicode.IsSpace(r) {
				return i
			}
		}
	}
	return len(text)
}

func quotedLength(text string) (Kind, int) {
	i := 1
	for ; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '"' {
			return Quoted, i + 1
		}
		if text[i] == '\\' && i+1 < len(text) && text[i+1] != '\n' {
			i++
		}
	}
	return Broken, i
}
