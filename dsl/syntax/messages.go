package syntax

import (
	"fmt"
	"slices"
	"sort"

	"example.org/llano/internal/base/diag"
)

// commandForms shows each command of a rightside in full.
var commandForms = map[string]string{
	"attach": "attach ?Dependent to ?Governor as label",
	"clone":  "clone ?X as ?Copy, perhaps followed by: without ?A, label|label",
	"delete": "delete ?X, delete word ?X, delete ?A .. ?B or delete ?X E:label-> ?Y",
	"detach": "detach ?X",
	"doubt":  "doubt name",
	"each":   "each [ leftside = [ … ] rightside = [ … ] ]",
	"flag":   "flag ?X as kind",
	"fuse":   `fuse ?A ?B as "form"`,
	"add":    "add empty ?New after ?X",
	"if":     "if condition [ … ], perhaps followed by: else [ … ]",
	"keep":   "keep ?X together as name",
	"only":   "only one name per ?X",
	"shift":  "shift governor from ?Old to ?New, or shift label|label from ?Old to ?New",
	"move":   "move ?X before ?Y or move ?X after ?Y",
	"refuse": "refuse",
	"unset":  "unset ?X.attribute",
}

// CommandForm shows how the command that starts with a word is written, or is "".
func CommandForm(word string) string { return commandForms[word] }

// isReserved reports whether a word is a command that no action may be named as. The call of an action
// is told from the other commands by its bracket.
func isReserved(word string) bool {
	return commandForms[word] != "" && !oneOf(word, "add", "doubt", "if", "keep", "only", "shift")
}

// indexAt returns the index of the first token at or after an offset.
func indexAt(tokens []token, offset int) int {
	return sort.Search(len(tokens), func(i int) bool { return tokens[i].Pos.Offset >= offset })
}

// describeFailure says what is wrong at token i. participle's own message would speak of the grammar.
func describeFailure(tokens []token, i int) diag.Diagnostic {
	if oneOf(at(tokens, i).Value, "=", "!=") && at(tokens, i-2).Value == "=" && tokens[i-1].Type == wordToken {
		i-- // the value is missing, and the next attribute's name was taken for it
	}
	pos := at(tokens, i).Pos
	found := "the end"
	t := at(tokens, i)
	switch {
	case t.Type == edgeToken:
		found = "an edge"
	case t.Type == stringToken || t.Type == varToken:
		found = t.Value
	case t.Value != "":
		found = fmt.Sprintf("%q", t.Value)
	}
	wanted := wantedAfter(tokens, i)
	if i == len(tokens) || i > 0 && tokens[i-1].Pos.Line < pos.Line && (wanted != "" || commandBefore(tokens, i) != "") {
		pos = endOf(tokens[i-1]) // what is missing belongs on the line before
	}
	if wanted != "" {
		return diag.Errorf(place(pos), "expected %s, but found %s", wanted, found)
	}
	return diag.Errorf(place(pos), "did not expect %s here; %s", found, advice(tokens, i))
}

// commandBefore returns the form of the command on the line of the token before i, or "".
func commandBefore(tokens []token, i int) string {
	open := enclosing(tokens, i)
	if at(tokens, open).Value != "[" {
		return ""
	}
	for _, earlier := range slices.Backward(tokens[open:i]) {
		if form := commandForms[earlier.Value]; form != "" && earlier.Pos.Line == tokens[i-1].Pos.Line && earlier.Value != "each" && earlier.Type == wordToken {
			return form
		}
	}
	return ""
}

// wantedAfter says what must follow the token before i, if that token leaves no doubt.
func wantedAfter(tokens []token, i int) string {
	before := at(tokens, i-1)
	switch {
	case before.Value == "=" && (oneOf(at(tokens, i-2).Value, fieldNames...) || enclosing(tokens, i) < 0 && tokens[0].Type != keywordToken):
		return "[ after ="
	case oneOf(before.Value, "=", "!=", "<", "<=", ">", ">=", "|", "??", "<-") && at(tokens, i).Value != "=":
		return "a value after " + before.Value + when(oneOf(at(tokens, i).Value, ",", ".", ":", "(", "*", "+"), " (punctuation needs quotes)")
	case oneOf(before.Value, "->", "~", "~~", "<<", ".."), before.Value == "<=>" && i > 2:
		return "a node such as ?Y after " + before.Value
	case before.Value == "." && at(tokens, i-2).Type == wordToken && oneOf(at(tokens, i-3).Value, "=", "!=", "|"):
		return "quotes around the value with a full stop"
	case before.Value == "." || before.Value == "::":
		return "the name of an attribute or key after " + before.Value
	case before.Type == wordToken && before.Value == "in", before.Type == spanInToken:
		return "the name of a dictionary after in"
	case before.Type == wordToken && oneOf(before.Value, "not", "and", "or") && enclosing(tokens, i) >= 0 &&
		!oneOf(at(tokens, i-2).Value, "=", "!=", "|"):
		return "a condition after " + before.Value
	}
	return ""
}

// enclosing returns the index of the innermost bracket that is open at i, or -1.
func enclosing(tokens []token, i int) int {
	for i--; i >= 0 && !opens(tokens[i]); i-- {
		if closes(tokens[i]) {
			i = openingOf(tokens, i)
		}
	}
	return i
}

func advice(tokens []token, i int) string {
	t := at(tokens, i)
	open := enclosing(tokens, i)
	bracket := at(tokens, open)
	switch {
	case open < 0:
		return declarationForm(tokens)
	case t.Value == "=" && at(tokens, i-1).Value == "=":
		return "one = is enough"
	case t.Value == "!":
		return "conditions combine with not, and, or; ! negates only the labels of an edge, as in !punct-> ?Y"
	case t.Value == "->" || t.Type == edgeToken:
		return "an edge has a governor, a label and a dependent, as in ?X nsubj-> ?Y; _-> takes any label"
	case bracket.Value == "{":
		return adviceInBraces(tokens, i)
	case bracket.Value == "(" && at(tokens, open-1).Type == callToken:
		return "arguments are values with commas between them"
	case bracket.Value == "(":
		return "conditions in parentheses are joined by and or or"
	case isBody(tokens, bracket) && !oneOf(at(tokens, open-1).Value, "or"):
		return "a rule holds the fields leftside = [ … ], conditions = [ … ] and rightside = [ … ]"
	}
	if form := commandBefore(tokens, i); form != "" {
		return "write " + form
	}
	if t.Value == "," {
		return "the parts of a field have no commas between them, and each condition ends in ;"
	}
	return "a node is written ?X { attribute = value  label-> ?Y }, and a condition ?X.attribute = value;"
}

func adviceInBraces(tokens []token, i int) string {
	t := at(tokens, i)
	next := at(tokens, i+1)
	switch {
	case t.Value == ",":
		return "attributes are set apart by spaces, and alternatives by |"
	case oneOf(t.Value, "not", "or", "and") || next.Value == "not" || oneOf(next.Value, "<", "<=", ">", ">="):
		return "inside braces the tests are =, != and in; anything else goes in conditions = [ … ]"
	case t.Value == ".":
		return "a value with a full stop needs quotes"
	}
	return "braces hold attributes (Number = Sing) and edges (nsubj-> ?Y); a value of several words needs quotes"
}

func declarationForm(tokens []token) string {
	first := tokens[0].Value
	switch {
	case first == "grammar":
		return "write grammar NAME : copy"
	case first == "import":
		return `write import "file.rl"`
	case tokens[0].Type == keywordToken && first == "const":
		return "write const $name = value, or const $name = value|value"
	case tokens[0].Type == keywordToken:
		return "write stage name, perhaps followed by: repeat 10"
	case first == "pattern":
		return "write pattern name(?A, ?B) = [ … ], then perhaps conditions = [ … ], then perhaps or [ … ]"
	case first == "action":
		return "write action name(?A, ?v) = [ … ]"
	case at(tokens, 1).Value == "<=>":
		return "a rule starts Level<=>Level name : group priority N kind NAME [, where all after the name is optional"
	}
	return "a file holds a grammar line, imports, constants, patterns, actions, stage lines, and rules that start like Synt<=>Synt name ["
}
