package syntax

import (
	"slices"
	"strings"
)

// mark prepares the tokens of one declaration, so that the grammar needs no lookahead.
// It joins the parts of `rc:`, `acl:relcl` and `Int,Rel`, tells keys, calls and dictionaries
// from other words, and announces each edge and each condition that a function takes.
func mark(tokens []token) []token { return new(buffers).mark(tokens) }

// mark returns tokens that last until its next call.
func (b *buffers) mark(tokens []token) []token {
	b.joined = appendJoined(b.joined[:0], tokens)
	tokens = b.joined
	if oneOf(at(tokens, 0).Value, "const", "stage") && at(tokens, 1).Value != "<=>" {
		tokens[0].Type = keywordToken
	}
	for i := range tokens {
		if tokens[i].Type == wordToken {
			classify(tokens, i)
		}
	}
	marked := slices.Grow(b.marked[:0], len(tokens)+len(tokens)/8)
	done := 0
	for i, t := range tokens {
		if t.Value == "->" {
			start := done + labelStart(tokens[done:i])
			marked = append(marked, tokens[done:start]...)
			marked = append(marked, token{Type: edgeToken, Pos: tokens[start].Pos})
			marked = append(marked, tokens[start:i+1]...)
			done = i + 1
		} else if t.Value == "(" && oneOf(at(tokens, i-1).Value, SearchFunctions...) && holdsCondition(tokens, i) {
			marked = append(marked, tokens[done:i+1]...)
			marked = append(marked, token{Type: matchesToken, Pos: tokens[i+1].Pos})
			done = i + 1
		}
	}
	marked = append(marked, tokens[done:]...)
	b.marked = marked
	return marked
}

// holdsCondition reports whether the parentheses that open at i hold more than values.
func holdsCondition(tokens []token, i int) bool {
	return slices.ContainsFunc(tokens[i:closingOf(tokens, i)], func(t token) bool {
		return t.Type == comparisonToken || t.Type == linkToken || oneOf(t.Value, "->", "{", "not", "and", "or", "in")
	})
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

func appendJoined(joined, tokens []token) []token {
	joined = slices.Grow(joined, len(tokens))
	inBody := at(tokens, 1).Type == constantToken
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
		case t.Value == "E" && next.Value == ":" && touches(t, next) && leadsToArrow(tokens, i+2):
			t.Type = punctToken
			t.Value = EnhancedPrefix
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

// leadsToArrow reports whether all from token i up to an arrow is labels.
func leadsToArrow(tokens []token, i int) bool {
	for {
		if at(tokens, i).Type == wordToken && at(tokens, i+1).Value == "(" {
			i++
		}
		if at(tokens, i).Value == "(" {
			i = closingOf(tokens, i)
		}
		next := at(tokens, i+1).Value
		if !oneOf(next, ":", "|", ".", "::") {
			return oneOf(next, "->", "+", "*")
		}
		i += 2
	}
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
	case t.Value == "in" && followsSpan(tokens, i):
		t.Type = spanInToken
	case next == "(" && t.Value == "if" && startsBranch(tokens, i):
	case next == "(" && !oneOf(t.Value, "not", "and", "or"):
		t.Type = callToken
	case oneOf(before, "=", "!=", "|", "??", "<-"):
	case next == "=" || next == "!=" || next == "in" && !oneOf(at(tokens, i+2).Value, "=", "!=", "->"):
		t.Type = keyToken
	}
}

// startsBranch tells `if (…) … [` from a pattern, an action or a function that is named if.
func startsBranch(tokens []token, i int) bool {
	i = closingOf(tokens, i+1) + 1
	if next := at(tokens, i); next.Type != comparisonToken && !oneOf(next.Value, "[", "and", "or", "in") {
		return false
	}
	for ; i < len(tokens) && !oneOf(tokens[i].Value, ";", "[") && !closes(tokens[i]); i++ {
		if opens(tokens[i]) {
			i = closingOf(tokens, i)
		}
	}
	return at(tokens, i).Value == "[" && tokens[i-1].Value != "="
}

// followsSpan reports whether the tokens before i are the end of `?A .. ?B`.
func followsSpan(tokens []token, i int) bool {
	end := i - 1
	if at(tokens, end).Value == ")" {
		end = openingOf(tokens, end) - 1
	}
	return at(tokens, end-1).Value == ".." && !oneOf(at(tokens, i+1).Value, "=", "!=", "->")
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
		if at(tokens, i-1).Value == EnhancedPrefix {
			i--
		}
		if at(tokens, i-1).Value == "!" {
			return i - 1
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

// closingOf returns the index of the bracket that closes the one at i, or the number of tokens.
func closingOf(tokens []token, i int) int {
	for depth := 0; i < len(tokens); i++ {
		if opens(tokens[i]) {
			depth++
		} else if closes(tokens[i]) {
			depth--
			if depth == 0 {
				break
			}
		}
	}
	return i
}
