package dict

import (
	"slices"
	"strings"

	"example.org/llano/dsl/layout"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// Format gives a dictionary file its one layout. It changes only white space, and refuses a file
// with syntax errors. The lines of a word list stay as their author grouped them, and a .list file stays as it is.
func Format(path, text string) (string, diag.List) {
	if isList(path) {
		return text, nil
	}
	if _, p := parse(path, text); len(p.errs) > 0 {
		return "", p.errs.Sorted()
	}
	before := pieces(text)
	formatted := layout.Print(arrange(before))
	same := slices.EqualFunc(before, pieces(formatted), func(a, b Token) bool {
		return strings.TrimSpace(a.Source) == strings.TrimSpace(b.Source)
	})
	if _, p := parse(path, formatted); len(p.errs) > 0 || !same {
		return "", diag.List{diag.Errorf(diag.Pos{File: path}, "formatting would change this file's meaning, which is a fault in llano; the file is left as it is")}
	}
	return formatted, nil
}

func pieces(text string) []Token {
	var tokens []Token
	scanner := NewScanner("", textfile.Normal(text))
	for t := scanner.NextOrComment(); t.Kind != End; t = scanner.NextOrComment() {
		tokens = append(tokens, t)
	}
	return tokens
}

func arrange(tokens []Token) []layout.Token {
	out := make([]layout.Token, len(tokens))
	depth := 0
	before := End
	beforeBare := false
	for i, t := range tokens {
		o := &out[i]
		*o = layout.Token{Text: t.Source, Line: t.Pos.Line, Gap: 1, Comment: t.Kind == Comment, Opens: t.Kind == '{', Closes: t.Kind == '}'}
		switch {
		case o.Comment:
			continue
		case o.Opens:
			depth++
			if depth > 1 {
				o.Flat = layout.Width
			}
		case o.Closes:
			o.Break = layout.Always
			beforeBare = false
			depth--
		case t.Kind == ':' || t.Kind == ';' || before == ':':
			o.Gap = 0
		case t.Kind == '=' || before == '=':
		case depth == 0:
			o.Break = layout.Paragraph
		default:
			bare := isBare(tokens[i+1:])
			o.Break = layout.Always
			if bare && beforeBare {
				o.Break = layout.Keep
			} else if before != '{' {
				o.Gap = 2
			}
			beforeBare = bare
		}
		before = t.Kind
	}
	return out
}

// isBare reports whether a key stands alone, given the tokens after it.
func isBare(after []Token) bool {
	next := slices.IndexFunc(after, func(t Token) bool { return t.Kind != Comment })
	return after[next].IsText() || after[next].Kind == '}' || after[next].Kind == ';'
}
