package syntax

import (
	"slices"
	"strings"

	"example.org/llano/dsl/layout"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// branchingWidth is the width up to which a node with several edges stays on one line.
const branchingWidth = 56

// Format gives a rule file its one layout. It changes only white space, and refuses a file with errors.
func Format(path, text string) (string, diag.List) {
	starts := map[int]bool{}
	if _, errs := parseFile(path, text, starts); len(errs) > 0 {
		return "", errs
	}
	before := markedWithComments(path, text)
	formatted := layout.Print(arrange(before, starts))
	_, errs := Parse(path, formatted)
	same := slices.EqualFunc(before, markedWithComments(path, formatted), func(a, b markedToken) bool {
		return a.Type == b.Type && a.first == b.first && strings.TrimSpace(a.Value) == strings.TrimSpace(b.Value)
	})
	if len(errs) > 0 || !same {
		return "", diag.List{diag.Errorf(diag.Pos{File: path}, "formatting would change this file's meaning, which is a fault in llano; the file is left as it is")}
	}
	return formatted, nil
}

type markedToken struct {
	token
	first bool // of its declaration
}

func markedWithComments(path, text string) []markedToken {
	all := scan(path, textfile.Normal(text))
	tokens := make([]markedToken, 0, len(all))
	for _, d := range split(slices.Clone(all)) {
		for i, t := range mark(d.tokens) {
			tokens = append(tokens, markedToken{t, i == 0})
		}
	}
	for _, t := range all {
		if t.Type == commentToken {
			tokens = append(tokens, markedToken{token: t})
		}
	}
	slices.SortStableFunc(tokens, func(a, b markedToken) int { return a.Pos.Offset - b.Pos.Offset })
	return tokens
}

// bracket is a pair of brackets that the arranger is inside.
type bracket struct {
	index   int // of the opening one, in the output
	text    string
	isBody  bool // it holds fields
	entries int
	edges   int
	ownLine bool // in braces, the last item has a line to itself
	entry
}

// entry is what is known of the entry that the arranger is in, outside its inner brackets.
type entry struct {
	joints []int // the indices in the output of each `and` and `or`
	mixed  bool  // it has both
	inElse bool
}

// arranger decides the gap and the break before each token.
type arranger struct {
	out         []layout.Token
	open        []bracket
	starts      map[int]bool // the offsets at which an entry of a field, or an item of a node, starts
	declaration string       // its first word
	before      token
	lastClosed  int // the index in the output of the bracket that was closed last
}

func arrange(tokens []markedToken, starts map[int]bool) []layout.Token {
	a := arranger{starts: starts}
	for i, t := range tokens {
		switch t.Type {
		case commentToken:
			a.out = append(a.out, layout.Token{Text: t.Value, Line: t.Pos.Line, Comment: true})
		case edgeToken, matchesToken:
		default:
			a.add(t, startsEdge(tokens, i))
		}
	}
	return a.out
}

func startsEdge(tokens []markedToken, i int) bool {
	if tokens[i].Value == "rc:" {
		return tokens[i+1].Type == edgeToken
	}
	return i > 0 && tokens[i-1].Type == edgeToken
}

func (a *arranger) add(t markedToken, edge bool) {
	out := layout.Token{Text: t.Value, Line: t.Pos.Line, Gap: a.gap(t.token), Opens: opens(t.token), Closes: closes(t.token), Flat: layout.Width}
	switch {
	case t.first && oneOf(t.Value, "import", "const") && a.declaration == t.Value:
		out.Break = layout.Always
	case t.first:
		out.Break = layout.Paragraph
		a.declaration = t.Value
	case len(a.open) == 0:
		a.placeInHeader(&out, t.token)
	case out.Closes:
		a.lastClosed = a.open[len(a.open)-1].index
		a.open = a.open[:len(a.open)-1]
		if t.Value != ")" {
			out.Break = layout.Always
		}
	default:
		a.placeInBrackets(&out, t.token, edge)
	}
	if out.Opens {
		isBody := t.Value == "[" && (a.before.Value == "each" || len(a.open) == 0 && !oneOf(a.declaration, "pattern", "action"))
		a.open = append(a.open, bracket{index: len(a.out), text: t.Value, isBody: isBody})
	}
	a.out = append(a.out, out)
	if len(a.open) > 0 && isJoint(t.token, a.before) && !a.starts[t.Pos.Offset] {
		a.placeJoint(&a.open[len(a.open)-1])
	}
	a.before = t.token
}

// placeElse gives each branch of an if that has several its own lines.
func (a *arranger) placeElse(out *layout.Token, t token, in *bracket) {
	if t.Value == "else" && t.Type == wordToken && a.before.Value == "]" {
		a.out[a.lastClosed].Flat = 0
		in.entry = entry{inElse: true}
	}
	if t.Value == "[" && in.inElse {
		out.Flat = 0
	}
}

// placeJoint lets a line break before the `and` or `or` that was added last. A condition that has both, and is too
// long for a line, breaks before each `or` and indents its `and`s deeper, so that the lines show what binds to what.
func (a *arranger) placeJoint(in *bracket) {
	joint := &a.out[len(a.out)-1]
	joint.Break = layout.Wrap
	if in.text == "(" {
		joint.Indent = -1
	}
	first := len(in.joints)
	in.joints = append(in.joints, len(a.out)-1)
	if !in.mixed && joint.Text != a.out[in.joints[0]].Text {
		in.mixed = true
		first = 0
	}
	if !in.mixed {
		return
	}
	for _, i := range in.joints[first:] {
		if a.out[i].Text == "or" {
			a.out[i].Break = layout.Together
		} else {
			a.out[i].Indent++
		}
	}
}

func (a *arranger) gap(t token) int {
	if oneOf(t.Value, ",", ";", ")", ".", "::", "|", "->", "+", "*") ||
		oneOf(a.before.Value, "(", ".", "::", "|", "rc:", "!", EnhancedPrefix) || a.before.Type == callToken {
		return 0
	}
	return 1
}

func (a *arranger) placeInHeader(out *layout.Token, t token) {
	switch {
	case t.Value == "<=>" || a.before.Value == "<=>":
		out.Gap = 0
	case a.before.Value == "]":
		out.Break = layout.Hang
	case a.before.Value == "|":
		out.Break = layout.Last
	case t.Value == "[" && !oneOf(a.declaration, "pattern", "action"):
		out.Break = layout.Always
		out.Flat = 0
	}
}

func (a *arranger) placeInBrackets(out *layout.Token, t token, edge bool) {
	in := &a.open[len(a.open)-1]
	starts := a.starts[t.Pos.Offset] || in.isBody && t.Type == keyToken
	switch {
	case starts && in.text == "{":
		a.placeItem(out, t, in, edge)
	case starts:
		out.Break = layout.Always
		in.entry = entry{}
		in.entries++
		if in.entries > 1 {
			out.Gap = 2
			if !in.isBody {
				a.out[in.index].Flat = 0
			}
		}
	case in.text == "(" && a.before.Value == ",":
		out.Break = layout.Fill
	case t.Value == "??":
		out.Break = layout.Wrap
	case oneOf(t.Value, "~", "~~", "<<") || edge && a.before.Value != "rc:" && a.before.Value != "(":
		out.Break = layout.Step
		if in.mixed {
			out.Indent = 1
		}
	case a.before.Value == "|":
		out.Break = layout.Last
	default:
		a.placeElse(out, t, in)
	}
}

func isJoint(t, before token) bool {
	return (t.Value == "and" || t.Value == "or") && !oneOf(before.Value, "=", "!=", "|", ".", "::")
}

// placeItem fills lines with a node's attributes, and gives each edge and member a line.
func (a *arranger) placeItem(out *layout.Token, t token, in *bracket, edge bool) {
	ownLine := edge || t.Type == varToken || t.Type == callToken || oneOf(t.Value, "~", "~~", "<<")
	out.Break = layout.Fill
	if ownLine || in.ownLine {
		out.Break = layout.Always
	}
	in.entries++
	if in.entries > 1 {
		out.Gap = 2
	}
	if edge {
		in.edges++
		if in.edges > 1 {
			a.out[in.index].Flat = branchingWidth
		}
	}
	in.ownLine = ownLine
}
