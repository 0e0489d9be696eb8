package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"
)

// token holds its text as written, quotes and all.
type token = lexer.Token

// The types of token. Those from keyToken on are told from their neighbours, by mark.
const (
	wordToken lexer.TokenType = iota + 1
	varToken
	constantToken
	stringToken
	regexpToken
	comparisonToken // = != < <= > >= and the <- of a binding
	linkToken       // ~ ~~ << <=>
	punctToken      // any other sign
	commentToken
	badToken
	keyToken     // a word before =, != or in
	callToken    // a word before (
	dictToken    // a word before ::
	edgeToken    // empty; it stands before the labels of an edge
	matchesToken // empty; it stands before the condition that count is given
	spanInToken  // the in after a span
	keywordToken // the const or stage that starts a declaration
)

var longPunctuation = []string{"<=>", "->", "<-", "<<", "~~", "<=", ">=", "!=", "??", "::", ".."}

// scan cuts normalised text into tokens, comments included. It never fails: what it cannot read is a badToken.
func scan(path, text string) []token { return new(buffers).scan(path, text) }

// scan returns tokens that last until its next call.
func (b *buffers) scan(path, text string) []token {
	tokens := slices.Grow(b.scanned[:0], len(text)/6)
	pos := lexer.Position{Filename: path, Line: 1, Column: 1}
	inPath := false
	for pos.Offset < len(text) {
		rest := text[pos.Offset:]
		size := len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsSpace))
		if size == 0 {
			var kind lexer.TokenType
			kind, size = nextToken(rest, inPath)
			tokens = append(tokens, token{Type: kind, Value: rest[:size], Pos: pos})
			inPath = rest[:size] == "." || rest[:size] == "::"
		}
		pos.Advance(rest[:size])
	}
	b.scanned = tokens
	return tokens
}

// nextToken measures the token that text starts with. In a look-up's path, `1.2` is two keys.
func nextToken(text string, inPath bool) (lexer.TokenType, int) {
	switch {
	case strings.HasPrefix(text, "//"):
		return commentToken, lineLength(text)
	case strings.HasPrefix(text, "/*"):
		if end := strings.Index(text[2:], "*/"); end >= 0 {
			return commentToken, end + 4
		}
		return badToken, len(text)
	case text[0] == '"':
		return delimited(stringToken, text)
	case text[0] == '/':
		return delimited(regexpToken, text)
	case text[0] == '?' && nameLength(text[1:]) > 0:
		return varToken, 1 + nameLength(text[1:])
	case text[0] == '$' && nameLength(text[1:]) > 0:
		return constantToken, 1 + nameLength(text[1:])
	case text[0] == '!' && startsLabel(text[1:]):
		return punctToken, 1
	case text[0] == '<' && startsNegative(text[1:]):
		return comparisonToken, 1
	}
	if size := wordLength(text, inPath); size > 0 {
		return wordToken, size
	}
	for _, long := range longPunctuation {
		if strings.HasPrefix(text, long) {
			return signType(long), len(long)
		}
	}
	if strings.IndexByte("[]{}()=<>|~;,.:+*", text[0]) >= 0 {
		return signType(text[:1]), 1
	}
	_, size := utf8.DecodeRuneInString(text)
	return badToken, size
}

func startsLabel(text string) bool {
	return nameLength(text) > 0 || strings.IndexAny(text, `/$"`) == 0
}

func signType(sign string) lexer.TokenType {
	switch sign {
	case "=", "!=", "<", "<=", ">", ">=", "<-":
		return comparisonToken
	case "~", "~~", "<<", "<=>":
		return linkToken
	}
	return punctToken
}

func isSign(t token) bool {
	return t.Type == punctToken || t.Type == comparisonToken || t.Type == linkToken
}

func lineLength(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

// delimited measures a string or regexp, which must close on its line.
func delimited(kind lexer.TokenType, text string) (lexer.TokenType, int) {
	inClass := false
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		c := text[i]
		switch {
		case c == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		case c == text[0] && !inClass:
			return kind, i + 1
		case kind == regexpToken && (c == '[' || c == ']'):
			inClass = c == '[' && strings.Contains(text[i:i+lineLength(text[i:min(len(text), i+maxClass)])], "]")
		}
	}
	return badToken, lineLength(text)
}

// maxClass bounds the search for the end of a regexp's [class], inside which a slash needs no backslash.
const maxClass = 256

func isNameRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func nameLength(text string) int {
	for i, r := range text {
		if r == '-' && i > 0 {
			r, _ = utf8.DecodeRuneInString(text[i+1:])
		}
		if !isNameRune(r) {
			return i
		}
	}
	return len(text)
}

func digits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

func startsNegative(text string) bool { return strings.HasPrefix(text, "-") && digits(text[1:]) > 0 }

// wordLength measures a name, a number such as -1 or 3.5, a layered feature such as Number[psor], or a label such as subj@pass.
func wordLength(text string, inPath bool) int {
	sign := 0
	if startsNegative(text) {
		sign = 1
	}
	size := sign + nameLength(text[sign:])
	rest := text[size:]
	switch {
	case size == 0:
	case !inPath && size == sign+digits(text[sign:]) && strings.HasPrefix(rest, ".") && digits(rest[1:]) > 0:
		size += 1 + digits(rest[1:])
	case strings.HasPrefix(rest, "@") && nameLength(rest[1:]) > 0:
		size += 1 + nameLength(rest[1:])
	case strings.HasPrefix(rest, "["):
		if layer := nameLength(rest[1:]); layer > 0 && strings.HasPrefix(rest[1+layer:], "]") {
			size += layer + 2
		}
	}
	return size
}

var (
	unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
	escaper   = strings.NewReplacer(`"`, `\"`, `\`, `\\`)
)

// unquoted returns the text that a word or string stands for.
func unquoted(t token) string {
	if t.Type != stringToken {
		return t.Value
	}
	return unescaper.Replace(t.Value[1 : len(t.Value)-1])
}
