package syntax

import "strings"

// declaration is the tokens of one rule, pattern, action, constant, import, stage line or grammar line, without comments.
type declaration struct {
	doc    string
	tokens []token
}

// split finds the declarations even when brackets do not match, so that one error hides no other.
// It overwrites its argument.
func split(all []token) []declaration {
	tokens, docs := withoutComments(all)
	var found []declaration
	start := 0
	depth := 0
	for i := 1; i <= len(tokens); i++ {
		before := tokens[i-1]
		switch before.Value {
		case "[":
			depth++
		case "]":
			depth--
		}
		inRule := at(tokens, start+1).Value == "<=>"
		ruleEnded := inRule && before.Value == "]" && depth == 0 && !continuesRule(tokens, i)
		if i == len(tokens) || ruleEnded || startsDeclaration(tokens, i, depth) {
			found = append(found, declaration{docs[start], tokens[start:i]})
			start = i
			depth = 0
		}
	}
	return found
}

// continuesRule spots what a surplus ] leaves outside its rule.
func continuesRule(tokens []token, i int) bool {
	return at(tokens, i).Value == "]" || at(tokens, i+1).Value == "="
}

func startsDeclaration(tokens []token, i, depth int) bool {
	t := tokens[i]
	next := at(tokens, i+1)
	if t.Type != wordToken {
		return false
	}
	if next.Value == "<=>" {
		return at(tokens, i+2).Type == wordToken
	}
	startsLine := tokens[i-1].Pos.Line < t.Pos.Line
	switch t.Value {
	case "pattern", "action":
		return (depth <= 0 || startsLine) && next.Type == wordToken && at(tokens, i+2).Value == "("
	case "import":
		return (depth <= 0 || startsLine) && next.Type == stringToken
	case "const":
		return (depth <= 0 || startsLine) && next.Type == constantToken && at(tokens, i+2).Value == "="
	case "stage":
		return depth <= 0 && startsLine && next.Type == wordToken
	case "grammar":
		return depth <= 0 && startsLine
	}
	return false
}

// withoutComments also returns the text of the /// lines before each token, by the token's index.
// It overwrites its argument.
func withoutComments(all []token) ([]token, map[int]string) {
	tokens := all[:0]
	docs := map[int]string{}
	var lines []string
	for _, t := range all {
		if t.Type != commentToken {
			if lines != nil {
				docs[len(tokens)] = strings.Join(lines, "\n")
				lines = nil
			}
			tokens = append(tokens, t)
		} else if line, ok := strings.CutPrefix(t.Value, "///"); ok && !strings.HasPrefix(line, "/") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return tokens, docs
}
