package syntax

import "slices"

func (b *builder) rightside(block *rawBlock) []Statement {
	var statements []Statement
	for _, entry := range b.entries(block) {
		at := start(entry.Pos)
		switch {
		case entry.Command == nil:
			if statement, ok := asAttribute(b.condition(entry.Condition)).(Statement); ok {
				statements = append(statements, statement)
			} else {
				b.errorf(at.Pos, "a rightside holds nodes, commands and actions; tests and bindings belong on the leftside or in conditions")
			}
		case entry.Command.Unset != nil:
			for _, raw := range entry.Command.Unset {
				attribute, ok := b.atom(raw).(*AttrOf)
				if !ok {
					b.errorf(at.Pos, "write %s", commandForms["unset"])
				}
				statements = append(statements, &Unset{at, attribute})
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

// rejectTests reports what can only be tested, when it stands on a rightside.
func (b *builder) rejectTests(part Part) bool {
	switch part := part.(type) {
	case *Each:
		return false
	case *Sequence:
		if slices.Contains(part.Anywhere, true) {
			b.errorf(part.Pos, "<< only tests the order; to place words, use ~ or move")
		}
	case *Attribute:
		isTest := part.Op != Equal || len(part.Values) > 1 || is[*Regexp](part.Values[0])
		if isTest && !part.Context {
			b.errorf(part.Pos, "a rightside gives an attribute one value, as in %s = value; tests belong on the leftside", part.Name)
		}
	case *Edge:
		if !part.Context && (len(part.Labels) != 1 || part.Repeat != Once) {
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
	case raw.Delete != nil:
		return &Delete{at, b.target(raw.Delete, true)}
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
