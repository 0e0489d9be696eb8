package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// Text writes a part as source, on one line. Reading that source gives the same part.
func Text(part Part) string {
	switch p := part.(type) {
	case *Import:
		return `import "` + escaper.Replace(p.Path) + `"`
	case *Constant:
		return "const " + p.Name + " = " + texts(p.Values, "|")
	case *Stage:
		return "stage " + p.Name + when(p.Repeat > 0, " repeat "+strconv.Itoa(p.Repeat))
	case *Pattern:
		alternatives := make([]string, len(p.Alternatives))
		for i, body := range p.Alternatives {
			alternatives[i] = enclose("[", texts(p.Alternatives[i].Leftside, "  "), "]") + conditionsText(body, " ")
		}
		return "pattern " + p.Name + "(" + texts(p.Params, ", ") + ") = " + strings.Join(alternatives, " or ")
	case *Action:
		return "action " + p.Name + "(" + texts(p.Params, ", ") + ") = " + enclose("[", texts(p.Body.Rightside, "  "), "]")
	case *Rule:
		return Header(p) + " " + Text(p.Body)
	case *Body:
		return "[ leftside = " + enclose("[", texts(p.Leftside, "  "), "]") + conditionsText(p, "  ") +
			"  rightside = " + enclose("[", texts(p.Rightside, "  "), "]") + " ]"
	case *Target:
		return when(p.Word, "word ") + Text(p.Value)
	case Value:
		return valueText(p)
	case Condition:
		return conditionText(p)
	case Item:
		return itemText(p)
	case Statement:
		return statementText(p)
	}
	return ""
}

// Header writes the line that starts a rule.
func Header(r *Rule) string {
	return r.SourceLevel + "<=>" + r.TargetLevel + when(r.Disabled, " disabled") + when(r.Abstract, " abstract") +
		" " + quoted(r.Name) + when(r.Group != "", " : "+quoted(r.Group)) +
		when(r.Priority != 0, " priority "+strconv.Itoa(r.Priority)) + when(r.Kind != "", " kind "+quoted(r.Kind))
}

func conditionsText(body *Body, gap string) string {
	return when(len(body.Conditions) > 0, gap+"conditions = [ "+texts(body.Conditions, "; ")+"; ]")
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

func enclose(open, inside, shut string) string {
	return open + " " + inside + when(inside != "", " ") + shut
}

func texts[P Part](parts []P, separator string) string {
	all := make([]string, len(parts))
	for i, part := range parts {
		all[i] = Text(part)
	}
	return strings.Join(all, separator)
}

// quoted puts a text in quotes unless it reads the same without them wherever it stands.
func quoted(text string) string {
	bare := !oneOf(text, "_", "not", "and", "or", "in", "disabled", "abstract", "governor") && !isReserved(text) &&
		!strings.HasPrefix(text, "rc:") && !strings.HasPrefix(text, "c:") && !strings.HasPrefix(text, EnhancedPrefix)
	for part := range strings.SplitSeq(text, ":") {
		bare = bare && part != "" && wordLength(part, false) == len(part)
	}
	if bare {
		return text
	}
	return `"` + escaper.Replace(text) + `"`
}

func valueText(value Value) string {
	switch p := value.(type) {
	case *Literal:
		return quoted(p.Text)
	case *Regexp:
		return "/" + p.Source + "/"
	case *ConstantName:
		return p.Name
	case *Matches:
		return Text(p.Condition)
	case *Var:
		return "?" + p.Name
	case *AttrOf:
		return Text(p.Node) + "." + KeyText(&Literal{Text: p.Name})
	case *Lookup:
		keys := make([]string, len(p.Path))
		for i, key := range p.Path {
			keys[i] = KeyText(key)
		}
		return p.Dictionary + when(len(keys) > 0, "::") + strings.Join(keys, ".")
	case *Fallback:
		return operands(p.Options, " ?? ", is[*Fallback])
	case *Call:
		return p.Name + "(" + texts(p.Args, ", ") + ")"
	case *Span:
		return Text(p.From) + " .. " + Text(p.To)
	}
	return ""
}

// KeyText writes one key of a look-up.
func KeyText(key Value) string {
	literal, ok := key.(*Literal)
	switch {
	case !ok:
		return "(" + Text(key) + ")"
	case strings.Contains(literal.Text, "."):
		return `"` + escaper.Replace(literal.Text) + `"`
	}
	return quoted(literal.Text)
}

func is[P Part](part Part) bool {
	_, ok := part.(P)
	return ok
}

// operands joins parts, with parentheses around those that would otherwise group differently.
func operands[P Part](parts []P, separator string, loose ...func(Part) bool) string {
	all := make([]string, len(parts))
	for i, part := range parts {
		all[i] = Text(part)
		if slices.ContainsFunc(loose, func(is func(Part) bool) bool { return is(part) }) {
			all[i] = "(" + all[i] + ")"
		}
	}
	return strings.Join(all, separator)
}

func conditionText(condition Condition) string {
	switch p := condition.(type) {
	case *Node:
		return when(p.Context, "rc:") + Text(p.Ref) + when(len(p.Items) > 0, " { "+texts(p.Items, "  ")+" }")
	case *Sequence:
		text := Text(p.Nodes[0])
		for i, order := range p.Orders {
			text += " " + string(order) + " " + Text(p.Nodes[i+1])
		}
		return text
	case *Phrase:
		text := Text(p.First) + " .. " + Text(p.Last) + " in " + Text(p.Dictionary) + when(len(p.By) > 0, " by "+texts(p.By, "|"))
		if p.Key != nil {
			text += " as " + Text(p.Key)
		}
		return text
	case *Bind:
		return Text(p.Var) + " <- " + Text(p.Value)
	case *Not:
		return "not " + operands([]Condition{p.Operand}, "", is[*And], is[*Or])
	case *And:
		return operands(p.Operands, " and ", is[*And], is[*Or])
	case *Or:
		return operands(p.Operands, " or ", is[*Or])
	case *Compare:
		return Text(p.Left) + " " + string(p.Op) + " " + texts(p.Right, "|")
	case *Exists:
		return Text(p.Value)
	}
	return ""
}

func itemText(item Item) string {
	switch p := item.(type) {
	case *Attribute:
		return when(p.Context, "rc:") + p.Name + " " + string(p.Op) + " " + texts(p.Values, "|")
	case *Edge:
		return when(p.Context, "rc:") + p.text() +
			when(p.Repeat == OneOrMore, "+") + when(p.Repeat == ZeroOrMore, "*") + "-> " + Text(p.To)
	case *Member:
		return Text(p.Node)
	case *Next:
		return string(p.Order) + " " + Text(p.Node)
	case *Correspondence:
		return when(p.Context, "rc:") + "<=> " + Text(p.Source)
	}
	return ""
}

func statementText(statement Statement) string {
	switch p := statement.(type) {
	case *Unset:
		return "unset " + Text(p.Attribute)
	case *Attach:
		return "attach " + Text(p.Dependent) + " to " + Text(p.Governor) + " as " + Text(p.Label)
	case *Detach:
		return "detach " + Text(p.Node)
	case *Delete:
		return "delete " + Text(p.Target)
	case *Clone:
		without := slices.DeleteFunc([]string{texts(p.WithoutNodes, ", "), texts(p.WithoutLabels, "|")},
			func(text string) bool { return text == "" })
		return "clone " + Text(p.Source) + " as " + Text(p.As) + when(len(without) > 0, " without "+strings.Join(without, ", "))
	case *Move:
		return "move " + Text(p.Target) + sideText(p.After) + Text(p.Anchor)
	case *Fuse:
		return "fuse " + texts(p.Words, " ") + " as " + Text(p.Form)
	case *Flag:
		return "flag " + Text(p.Target) + " as " + Text(p.Kind)
	case *Doubt:
		return "doubt " + Text(p.Name)
	case *If:
		return ifText(p)
	case *Shift:
		return "shift " + when(p.Governor, "governor") + when(!p.Governor, p.text()) + " from " + Text(p.From) + " to " + Text(p.To)
	case *OnlyOne:
		return "only one " + p.Name + " per " + Text(p.Per)
	case *Keep:
		return "keep " + Text(p.Target) + " together as " + Text(p.Name)
	case *DeleteEdge:
		return "delete " + Text(p.From) + " " + p.text() + "-> " + Text(p.To)
	case *AddEmpty:
		return "add empty " + Text(p.Node) + sideText(p.After) + Text(p.Anchor)
	case *SetComment:
		if p.Value == nil {
			return "unset comment(" + Text(p.Key) + ")"
		}
		return "comment(" + Text(p.Key) + ") = " + Text(p.Value)
	case *Each:
		return "each " + Text(p.Body)
	}
	return "refuse"
}

func sideText(after bool) string { return when(after, " after ") + when(!after, " before ") }

func (s *LabelSet) text() string {
	prefix := when(s.Enhanced, EnhancedPrefix)
	if len(s.Labels) == 0 {
		return prefix + "_"
	}
	return when(s.Negated, "!") + prefix + operands(s.Labels, "|"+prefix, is[*Fallback])
}

func ifText(p *If) string {
	text := "if " + texts(p.Then.Conditions, "") + " " + enclose("[", texts(p.Then.Rightside, "  "), "]")
	switch {
	case p.Else == nil:
		return text
	case len(p.Else.Rightside) == 1 && is[*If](p.Else.Rightside[0]):
		return text + " else " + Text(p.Else.Rightside[0])
	}
	return text + " else " + enclose("[", texts(p.Else.Rightside, "  "), "]")
}
