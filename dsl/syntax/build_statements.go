package syntax

import (
	"slices"
	"strings"
)

func (b *builder) rightside(block *rawBlock) []Statement {
	var statements []Statement
	for _, entry := range b.entries(block) {
		at := start(entry.Pos)
		switch {
		case entry.Command == nil:
			if statement, ok := asStatement(b.condition(entry.Condition)); ok {
				statements = append(statements, statement)
			} else {
				b.errorf(at.Pos, "a rightside holds nodes, commands and actions; tests and bindings belong on the leftside or in conditions")
			}
		case entry.Command.Unset != nil:
			for _, raw := range entry.Command.Unset {
				statements = append(statements, b.unset(at, b.atom(raw)))
			}
		default:
			statements = append(statements, b.command(at, entry.Command))
		}
	}
	if len(b.errs) == 0 {
		for _, statement := range statements {
			Walk(statement, b.rejectTests)
		}
	}
	return statements
}

// asStatement reads an entry that is no command, and reports whether it can stand on a rightside.
func asStatement(entry Condition) (Statement, bool) {
	if test, ok := entry.(*Compare); ok && test.Op == Equal && len(test.Right) == 1 && commentKey(test.Left) != nil {
		return &SetComment{test.At, commentKey(test.Left), test.Right[0]}, true
	}
	statement, ok := asAttribute(entry).(Statement)
	return statement, ok
}

// commentKey returns the key of `comment(key)`, or nil for any other value.
func commentKey(value Value) Value {
	if call, ok := value.(*Call); ok && call.Name == "comment" && len(call.Args) == 1 {
		return call.Args[0]
	}
	return nil
}

func (b *builder) unset(at At, value Value) Statement {
	if key := commentKey(value); key != nil {
		return &SetComment{At: at, Key: key}
	}
	attribute, ok := value.(*AttrOf)
	if !ok {
		b.errorf(at.Pos, "write %s", commandForms["unset"])
	}
	return &Unset{at, attribute}
}

const onlyTestsOrder = "<< and ~~ only test the order; to place words, use ~ or move"

// rejectTests reports what can only be tested, when it stands on a rightside.
func (b *builder) rejectTests(part Part) bool {
	switch part := part.(type) {
	case *Each, *If, *Matches:
		return false
	case *Sequence:
		if slices.ContainsFunc(part.Orders, Order.onlyTests) {
			b.errorf(part.Pos, onlyTestsOrder)
		}
	case *Next:
		if part.Order.onlyTests() {
			b.errorf(part.Pos, onlyTestsOrder)
		}
	case *Attach:
		if label, ok := part.Label.(*Literal); ok && strings.HasPrefix(label.Text, EnhancedPrefix) {
			b.errorf(label.Pos, "attach replaces the basic edge; to add an enhanced one, write %s %s-> %s", Text(part.Governor), label.Text, Text(part.Dependent))
		}
	case *Attribute:
		isTest := part.Op != Equal || len(part.Values) > 1 || is[*Regexp](part.Values[0])
		if isTest && !part.Context {
			b.errorf(part.Pos, "a rightside gives an attribute one value, as in %s = value; tests belong on the leftside", part.Name)
		}
	case *Edge:
		if !part.Context && (len(part.Labels) != 1 || part.Negated || part.Repeat != Once) {
			b.errorf(part.Pos, "a rightside adds one edge with one label, as in nsubj-> ?Y")
		}
	}
	return true
}

func (b *builder) command(at At, raw *rawCommand) Statement {
	node := func(raw *rawAtom) Value { return b.nodeRef(b.atom(raw)) }
	switch {
	case raw.Attach != nil:
		return &Attach{at, node(raw.Attach.Dependent), node(raw.Attach.Governor), b.value(raw.Attach.Label)}
	case raw.Detach != nil:
		return &Detach{at, node(raw.Detach)}
	case raw.Delete != nil && raw.Delete.Edge != nil:
		return b.deleteEdge(at, raw.Delete)
	case raw.Delete != nil:
		return &Delete{at, b.target(raw.Delete.Target, true)}
	case raw.If != nil:
		return b.conditional(at, raw.If.Branches, raw.If.Else)
	case raw.Shift != nil:
		return b.shift(at, raw.Shift)
	case raw.OnlyOne != nil:
		return &OnlyOne{at, raw.OnlyOne.Name.Value, node(raw.OnlyOne.Per)}
	case raw.Keep != nil:
		return &Keep{at, b.target(raw.Keep.Target, true), b.value(raw.Keep.Name)}
	case raw.Empty != nil:
		return &AddEmpty{at, b.variable(b.atom(raw.Empty.Node)), raw.Empty.Side == "after", node(raw.Empty.Anchor)}
	case raw.Clone != nil:
		return b.clone(at, raw.Clone)
	case raw.Move != nil:
		return &Move{at, b.target(raw.Move.Target, true), raw.Move.Side == "after", b.target(raw.Move.Anchor, false)}
	case raw.Fuse != nil:
		fuse := &Fuse{At: at}
		for _, word := range raw.Fuse.Words {
			fuse.Words = append(fuse.Words, node(word))
		}
		fuse.Form = b.value(raw.Fuse.Form)
		if len(fuse.Words) < 2 {
			b.errorf(at.Pos, "fuse joins two words or more: %s", commandForms["fuse"])
		}
		return fuse
	case raw.Flag != nil:
		return &Flag{at, b.target(raw.Flag.Target, true), b.value(raw.Flag.Kind)}
	case raw.Doubt != nil:
		return &Doubt{at, b.value(raw.Doubt)}
	case raw.Each != nil:
		return &Each{at, b.body(raw.Each, true)}
	}
	return &Refuse{at}
}

func (b *builder) target(raw *rawTarget, spanAllowed bool) *Target {
	target := &Target{start(raw.Pos), raw.Word, b.valueOrSpan(raw.Value)}
	if raw.Value.To == nil {
		b.nodeRef(target.Value)
	} else if raw.Word || !spanAllowed {
		b.errorf(target.Pos, "one node is wanted here, not a span")
	}
	return target
}

func (b *builder) clone(at At, raw *rawClone) *Clone {
	clone := &Clone{At: at, Source: b.target(raw.Source, false), As: b.variable(b.atom(raw.As))}
	for _, part := range raw.Without {
		switch value := b.atom(part).(type) {
		case *Literal, *Regexp:
			clone.WithoutLabels = append(clone.WithoutLabels, value)
		default:
			clone.WithoutNodes = append(clone.WithoutNodes, b.nodeRef(value))
		}
	}
	return clone
}

func (b *builder) deleteEdge(at At, raw *rawDelete) *DeleteEdge {
	from, edge := b.target(raw.Target, false), b.edge(at, false, raw.Edge)
	if !edge.Enhanced {
		b.errorf(at.Pos, "only an enhanced edge can be deleted, as in delete ?X E:nsubj-> ?Y; a word loses its basic edge by attach or detach")
	} else if from.Word || edge.Repeat != Once || edge.To.Context || len(edge.To.Items) > 0 {
		b.errorf(at.Pos, "write delete ?X E:label-> ?Y, and describe the two nodes on the leftside")
	}
	return &DeleteEdge{at, from.Value, edge.To.Ref, edge.LabelSet}
}

// conditional nests each `else if` in the branch before it. The last block may be nil.
func (b *builder) conditional(at At, branches []*rawBranch, last *rawBlock) *If {
	defer b.returnTo(b.depth)
	conditional := &If{At: at, Then: b.branch(branches[0].Block)}
	conditional.Then.Conditions = []Condition{b.condition(branches[0].Condition)}
	switch {
	case len(branches) > 1:
		if next := start(branches[1].Condition.Pos); b.descend(next.Pos, 1) {
			inner := b.conditional(next, branches[1:], last)
			blocks := Blocks(inner)
			conditional.Else = &Body{At: next, End: blocks[len(blocks)-1].End, Rightside: []Statement{inner}}
		}
	case last != nil:
		conditional.Else = b.branch(last)
	}
	return conditional
}

func (b *builder) branch(block *rawBlock) *Body {
	return &Body{At: start(block.Open.Pos), End: place(block.Close.Pos), Rightside: b.rightside(block)}
}

func (b *builder) shift(at At, raw *rawShift) *Shift {
	shift := &Shift{At: at, Governor: raw.Governor, From: b.nodeRef(b.atom(raw.From)), To: b.nodeRef(b.atom(raw.To))}
	if !raw.Governor {
		shift.LabelSet = b.labels(at, raw.Labels)
	}
	for _, label := range shift.Labels {
		if literal, ok := label.(*Literal); ok && strings.HasPrefix(literal.Text, EnhancedPrefix) {
			b.errorf(literal.Pos, "shift moves basic edges, and the enhanced ones that mirror them follow; add and delete the others one by one")
		}
	}
	return shift
}
