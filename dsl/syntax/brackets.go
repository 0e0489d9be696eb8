package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const buddy = `this is MATE's later "buddy" spelling, which llano does not read: `

var closerOf = map[string]string{"[": "]", "{": "}", "(": ")"}

// readable reports the faults that need no grammar: stray characters, and brackets that do not pair up.
func (b *builder) readable(tokens []token) bool {
	before := len(b.errs)
	for i, t := range tokens {
		switch {
		case t.Type == badToken:
			b.errorf(place(t.Pos), "%s", describeBad(t.Value))
		case t.Value == "mixed" && at(tokens, i+1).Value == "=" && at(tokens, i+2).Value == "[":
			b.errorf(place(t.Pos), buddy+"write conditions = [ … ] for mixed = [ … ]")
		case t.Value == "c" && isPrefix(tokens, i):
			b.errorf(place(t.Pos), buddy+"leave out c:, since a leftside consumes nothing")
		}
	}
	return len(b.errs) == before && b.balanced(tokens)
}

// isPrefix reports whether the word at i is written like rc:, and is no part of a value or of a rule's header.
func isPrefix(tokens []token, i int) bool {
	next := at(tokens, i+1)
	inValue := oneOf(at(tokens, i-1).Value, "=", "!=", "|", ":")
	return next.Value == ":" && touches(tokens[i], next) && !inValue && !isRuleName(tokens, i)
}

func describeBad(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	switch {
	case strings.HasPrefix(text, "/*"):
		return "this comment is never closed; end it with */"
	case r == '"':
		return `this quoted text is not closed on its line; end it with ", and write \" for a quote inside it`
	case r == '/':
		return "this regexp is not closed on its line; end it with /, or put a value that has a slash in quotes"
	case r == '¬':
		return buddy + "write not for ¬"
	case r == '?':
		return "a variable needs a name right after its question mark, as in ?X"
	case r == '$':
		return "a constant needs a name right after its dollar sign, as in $sure, and a value with this sign needs quotes"
	case r == '#' || r == '%':
		return fmt.Sprintf("unexpected %q; a comment starts with //, and a value with this sign needs quotes", text)
	case r == '!' || r == '&':
		return fmt.Sprintf("unexpected %q; conditions combine with not, and, or", text)
	case r == '-' || r == '→':
		return fmt.Sprintf("unexpected %q; an edge is written nsubj-> ?Y, and a value with this sign needs quotes", text)
	case strings.ContainsRune("“”‘’'«»`", r):
		return fmt.Sprintf(`unexpected %s; values go in straight double quotes, as in form = "…"`, text)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("unexpected invisible character %U; delete it", r)
	}
	return fmt.Sprintf("unexpected %q; a value with this sign needs quotes", text)
}

func (b *builder) balanced(tokens []token) bool {
	var open []token
	for i, t := range tokens {
		switch {
		case opens(t):
			open = append(open, t)
			if len(open) > MaxNesting {
				b.tooDeep(place(t.Pos))
				return false
			}
		case closes(t) && len(open) == 0:
			b.errorf(place(t.Pos), "this %s closes nothing", t.Value)
			return false
		case closes(t):
			inner := open[len(open)-1]
			if inner.Value == "[" && t.Value != "]" {
				b.errorf(place(t.Pos), "this %s closes nothing", t.Value)
				return false
			}
			if closerOf[inner.Value] != t.Value {
				return b.unclosed(inner)
			}
			open = open[:len(open)-1]
		case len(open) > 1 && isField(tokens, i) && !isBody(tokens, open[len(open)-1]):
			return b.unclosed(open[len(open)-1])
		}
	}
	return len(open) == 0 || b.unclosed(open[len(open)-1])
}

func (b *builder) unclosed(t token) bool {
	b.errorf(place(t.Pos), "this %s is never closed; add its %s", t.Value, closerOf[t.Value])
	return false
}

func isField(tokens []token, i int) bool {
	return oneOf(tokens[i].Value, fieldNames...) && at(tokens, i+1).Value == "=" && at(tokens, i+2).Value == "["
}

// isBody reports whether a bracket is one that holds fields, not a field's own.
func isBody(tokens []token, bracket token) bool {
	i := indexAt(tokens, bracket.Pos.Offset)
	return bracket.Value == "[" && at(tokens, i-1).Value != "=" && !followsIf(tokens, i)
}

// followsIf reports whether token i is in the condition of an if, or is the bracket that opens one of its branches.
func followsIf(tokens []token, i int) bool {
	for i--; i >= 0 && !oneOf(tokens[i].Value, "[", "]", ";", "each"); i-- {
		if tokens[i].Type == wordToken && oneOf(tokens[i].Value, "if", "else") && !oneOf(at(tokens, i-1).Value, "=", "!=", "|", ".") {
			return enclosing(tokens, i) >= 0
		}
	}
	return false
}

func isRuleName(tokens []token, i int) bool { return i == 3 && tokens[1].Value == "<=>" }
