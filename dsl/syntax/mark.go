package syntax

import (
	"slices"
	"strings"
)

// mark prepares the tokens of one declaration, so that the grammar needs no lookahead.
// It joins the parts of `rc:`, `acl:relcl` and `Int,Rel`, tells keys, calls and dictionaries
// from other words, and announces each edge.
func mark(tokens []token) []token {
	tokens = join(tokens)
	for i := range tokens {
		if tokens[i].Type == wordToken {
			classify(tokens, i)
		}
	}
	marked := make([]token, 0, len(tokens)+len(tokens)/4)
	done := 0
	for i, t := range tokens {
		if t.Value == "->" {
			start := done + labelStart(tokens[done:i])
			marked = append(marked, tokens[done:start]...)
			marked = append(marked, token{Type: edgeToken, Pos: tokens[start].Pos})
			marked = append(marked, tokens[start:i+1]...)
			done = i + 1
		}
	}
	return append(marked, tokens[done:]...)
}

// at returns a token, or an empty one beyond either end.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

func (d declaration) text(i int) string { return at(d.tokens, i).Value }

func oneOf(text string, options ...string) bool { return slices.Contains(options, text) }

func touches(a, b token) bool { return b.Value != "" && a.Pos.Offset+len(a.Value) == b.Pos.Offset }

func opens(t token) bool  { return t.Value == "[" || t.Value == "{" || t.Value == "(" }
func closes(t token) bool { return t.Value == "]" || t.Value == "}" || t.Value == ")" }

func join(tokens []token) []token {
	joined := make([]token, 0, len(tokens))
	inBody := false
	inWithout := false
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		inBody = inBody || t.Value == "["
		before := at(tokens, i-1).Value
		inWithout = before == "without" || inWithout && before != "=" && before != "!="
		inValue := before == "=" || before == "!=" || before == "|" && !inWithout
		next := at(tokens, i+1)
		switch {
		case t.Type != wordToken || !inBody:
		case next.Value == ":" && touches(t, next) && !inValue && t.Value == "rc":
			t.Type = punctToken
			t.Value = t.Value + ":"
			i++
		case continues(tokens, i, inValue):
			parts := []string{t.Value}
			for ; continues(tokens, i, inValue); i += 2 {
				parts = append(parts, tokens[i+1].Value, tokens[i+2].Value)
			}
			t.Value = strings.Join(parts, "")
		}
		joined = append(joined, t)
	}
	return joined
}

// continues reports whether the word at i goes on after a colon or, in a value, a comma.
func continues(tokens []token, i int, inValue bool) bool {
	link := at(tokens, i+1)
	next := at(tokens, i+2)
	comma := link.Value == "," && inValue && !oneOf(at(tokens, i+3).Value, "=", "!=", "->")
	return (link.Value == ":" || comma) && next.Type == wordToken && touches(tokens[i], link) && touches(link, next)
}

func classify(tokens []token, i int) {
	t := &tokens[i]
	before := at(tokens, i-1).Value
	next := at(tokens, i+1).Value
	switch {
	case before == "." || before == "::":
	case next == "::":
		t.Type = dictToken
	case next == "(" && !oneOf(t.Value, "not", "and", "or"):
		t.Type = callToken
	case oneOf(before, "=", "!=", "|", "??", "<-"):
	case next == "=" || next == "!=" || next == "in" && !oneOf(at(tokens, i+2).Value, "=", "!=", "->"):
		t.Type = keyToken
	}
}

// labelStart finds where the labels start, given the tokens before an arrow.
func labelStart(tokens []token) int {
	i := len(tokens)
	if oneOf(at(tokens, i-1).Value, "+", "*") {
		i--
	}
	for {
		last := at(tokens, i-1)
		switch {
		case last.Value == ")":
			i = openingOf(tokens, i-1)
			if at(tokens, i-1).Type == callToken {
				i--
			}
		case last.Value == "" || isSign(last):
			return i
		default:
			i--
		}
		if !oneOf(at(tokens, i-1).Value, ".", "::", "|") {
			return i
		}
		i--
	}
}

// openingOf returns the index of the bracket that the one at i closes, or 0.
func openingOf(tokens []token, i int) int {
	for depth := 0; i > 0; i-- {
		if closes(tokens[i]) {
			depth++
		} else if opens(tokens[i]) {
			depth--
			if depth == 0 {
				break
			}
		}
	}
	return i
}
