package syntax

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Want says what may be written at the cursor. Its values are flags.
type Want int

// What may be written.
const (
	WantVariable   Want = 1 << iota
	WantAttribute       // its name
	WantValue           // of Cursor.Attribute
	WantLabel           // alone
	WantEdge            // a label and its arrow
	WantDictionary      // its name
	WantKey             // under Cursor.Path
	WantDoubt           // its name
	WantConstant
	WantFunction
	WantPattern
	WantAction
)

// Cursor describes a place in a rule file that is being typed, and so may not parse.
type Cursor struct {
	Want      Want
	Typed     string   // the start of the word, up to the place
	Attribute string   // for WantValue
	Path      []string // for WantKey: the dictionary and the keys so far, with "" for one that is computed
	Variables []string // of the declaration, with their question marks
	Keywords  []string
}

var typedWord = regexp.MustCompile(`[?$]?([\pL\pN\pM_]+([-:][\pL\pN\pM_]+)*:?)?$`)

// CursorAt describes the place between two normalised texts.
func CursorAt(before, after string) Cursor {
	cursor := Cursor{Typed: strings.TrimPrefix(typedWord.FindString(before[strings.LastIndexByte(before, '\n')+1:]), "rc:")}
	cursor.Typed = strings.TrimPrefix(cursor.Typed, EnhancedPrefix)
	before = before[:len(before)-len(cursor.Typed)]
	// A stand-in for the word shows whether the place is inside a comment, a string or a regexp.
	for _, d := range split(scan("", before+"?_ "+after)) {
		i := indexAt(d.tokens, len(before))
		if here := at(d.tokens, i); here.Pos.Offset != len(before) || here.Type != varToken {
			continue
		}
		for k, t := range d.tokens {
			if t.Type == varToken && k != i && !slices.Contains(cursor.Variables, t.Value) {
				cursor.Variables = append(cursor.Variables, t.Value)
			}
		}
		cursor.Want = WantVariable
		if strings.HasPrefix(cursor.Typed, "$") {
			cursor.Want = WantConstant
		} else if !strings.HasPrefix(cursor.Typed, "?") {
			cursor.Want = cursor.after(mark(d.tokens[:i]))
		}
	}
	return cursor
}

const anyValue = WantVariable | WantFunction | WantDictionary | WantConstant

func (c *Cursor) after(tokens []token) Want {
	n := len(tokens)
	last := at(tokens, n-1).Value
	switch {
	case enclosing(tokens, n) < 0:
		c.Keywords = []string{"grammar", "copy", "import", "const", "pattern", "action", "stage", "repeat", "conditions", "or", "disabled", "priority", "kind"}
		return 0
	case last == "." || last == "::":
		c.Path = pathBefore(tokens)
		if c.Path != nil {
			return WantKey
		}
		return WantAttribute
	case oneOf(last, "=", "!=", "|"):
		return c.alternative(tokens)
	case last == "doubt":
		return WantDoubt
	case last == "shift":
		c.Keywords = []string{"governor"}
		return WantLabel | WantConstant
	case last == "only", last == "add":
		c.Keywords = []string{strings.Fields(commandForms[last])[1]}
		return 0
	case last == "by":
		return WantAttribute
	case last == ":" && at(tokens, n-2).Value == "E":
		return WantEdge | WantVariable
	case last == "in":
		return WantDictionary
	case last == "without" || last == "as" && commandBefore(tokens, n) == commandForms["attach"]:
		return WantLabel | WantVariable
	case oneOf(last, "->", "~", "~~", "<<", "<=>", "..", "to", "before", "after", "word", "from", "per", "empty") || commandForms[last] != "" && !oneOf(last, "refuse", "if"):
		return WantVariable
	case oneOf(last, "??", "<-", "<", "<=", ">", ">=", ",", "as") || last == "(" && at(tokens, n-2).Type != wordToken:
		return anyValue
	}
	return c.inside(tokens)
}

func (c *Cursor) alternative(tokens []token) Want {
	i := len(tokens) - 1
	for at(tokens, i).Value == "|" {
		i -= 2
	}
	if subject := at(tokens, i-1); oneOf(at(tokens, i).Value, "=", "!=") {
		c.Attribute = subject.Value
		return WantValue | anyValue
	}
	return WantLabel
}

func (c *Cursor) inside(tokens []token) Want {
	open := enclosing(tokens, len(tokens))
	edge := Want(0)
	if tokens[len(tokens)-1].Type == varToken {
		edge = WantEdge
	}
	switch {
	case tokens[open].Value == "{":
		return WantAttribute | WantEdge
	case isBody(tokens, tokens[open]) && at(tokens, open-1).Value != "or":
		c.Keywords = fieldNames
		return 0
	case at(tokens, open-2).Value == "conditions" || tokens[open].Value == "(" || followsIf(tokens, len(tokens)):
		c.Keywords = []string{"not", "and", "or", "in", "root", "empty"}
		return WantPattern | anyValue | edge
	case at(tokens, open-2).Value == "rightside" || tokens[0].Value == "action" && enclosing(tokens, open) < 0 || followsIf(tokens, open):
		c.Keywords = append(slices.Sorted(maps.Keys(commandForms)), "to", "as", "before", "after", "without", "word", "else", "from", "per", "together")
		return WantVariable | WantAction | edge
	case at(tokens, len(tokens)-2).Type == spanInToken:
		c.Keywords = []string{"by", "as"}
	}
	return WantPattern | WantVariable | edge
}

// pathBefore reads a look-up backwards from its last . or ::. It is nil if the tokens end in no look-up.
func pathBefore(tokens []token) []string {
	var path []string
	for i := len(tokens) - 1; i > 0 && oneOf(tokens[i].Value, ".", "::"); i -= 2 {
		link := tokens[i].Value
		key := ""
		if t := tokens[i-1]; t.Value == ")" {
			i = openingOf(tokens, i-1) + 1
		} else if t.Type != varToken {
			key = unquoted(t)
		}
		path = slices.Insert(path, 0, key)
		if link == "::" {
			return path
		}
	}
	return nil
}
