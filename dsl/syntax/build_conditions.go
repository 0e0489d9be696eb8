package syntax

import "slices"

func (b *builder) leftside(block *rawBlock) []Condition {
	var pieces []Condition
	for _, entry := range b.entries(block) {
		switch piece := asAttribute(b.condition(entry)).(type) {
		case nil:
		case *Node, *Sequence, *Call, *Bind:
			pieces = append(pieces, piece)
		default:
			if test, ok := piece.(*Compare); ok && test.Op == Equal && len(test.Right) == 1 && isNode(test.Left) && isNode(test.Right[0]) {
				pieces = append(pieces, piece)
			} else {
				b.errorf(piece.Position(), "a leftside holds nodes and named patterns; this test belongs in conditions = [ … ]")
			}
		}
	}
	return pieces
}

func (b *builder) conditions(block *rawBlock) []Condition {
	var conditions []Condition
	for _, entry := range b.entries(block) {
		conditions = append(conditions, b.condition(entry))
		if !entry.Ended {
			b.errorf(place(endOf(entry.Tokens[len(entry.Tokens)-1])), "a condition ends in ;")
		}
	}
	return conditions
}

// asAttribute reads `?X.a = v`, on either side of a rule, as `?X { a = v }`.
func asAttribute(c Condition) Condition {
	if test, ok := c.(*Compare); ok && slices.Contains([]Op{Equal, NotEqual, In}, test.Op) {
		if of, ok := test.Left.(*AttrOf); ok {
			attribute := &Attribute{At: At{of.NamePos}, Name: of.Name, Op: test.Op, Values: test.Right}
			return &Node{At: test.At, Ref: of.Node, Items: []Item{attribute}}
		}
	}
	return c
}

func (b *builder) condition(entry *rawEntry) Condition {
	if entry.Command != nil {
		b.errorf(place(entry.Pos), "%s belongs on the rightside", entry.Tokens[0].Value)
		return nil
	}
	return b.terms(entry.Test.Terms)
}

// terms groups operands, with `and` binding tighter than `or`.
func (b *builder) terms(terms []*rawTerm) Condition {
	if terms[0].Joint != "" {
		b.errorf(place(terms[0].Pos), "%s needs a condition before it, with no ; in between", terms[0].Joint)
	}
	var either, all []Condition
	for i, term := range terms {
		all = append(all, b.negated(term))
		if i+1 < len(terms) && terms[i+1].Joint == "and" {
			continue
		}
		if len(all) > 1 {
			all = []Condition{&And{At{all[0].Position()}, all}}
		}
		either, all = append(either, all[0]), nil
	}
	if len(either) == 1 {
		return either[0]
	}
	return &Or{At{either[0].Position()}, either}
}

func (b *builder) negated(term *rawTerm) Condition {
	defer b.returnTo(b.depth)
	at := start(term.Pos)
	if !b.descend(at.Pos, len(term.Nots)) {
		return &Exists{at, &Literal{At: at}}
	}
	c := b.term(term)
	for _, not := range slices.Backward(term.Nots) {
		c = &Not{start(not), c}
	}
	return c
}

func (b *builder) term(term *rawTerm) Condition {
	if term.Test != nil {
		return b.test(b.value(term.Value), term.Test, term.Context)
	}
	bare := term.Braces == nil && len(term.Steps) == 0 && !term.Context
	if first := term.Value.Options[0]; bare && first.Terms != nil && term.Value.single() && first.Path == nil {
		defer b.returnTo(b.depth)
		b.descend(place(first.Head.Pos), 1)
		return b.terms(first.Terms)
	}
	value := b.value(term.Value)
	if bare {
		switch value := value.(type) {
		case *Call:
			if !isNode(value) {
				return value
			}
		case *AttrOf, *Lookup, *Fallback:
			return &Exists{At{value.Position()}, value}
		}
	}
	node := &Node{At: At{value.Position()}, Ref: b.nodeRef(value), Context: term.Context}
	b.fill(node, term.Braces)
	return b.chain(node, term.Steps)
}

func (b *builder) test(left Value, test *rawTest, context bool) Condition {
	at := At{left.Position()}
	if context {
		b.errorf(at.Pos, "rc: goes inside the braces here, as in ?X { rc:a = v }")
	}
	if test.Op.Value != "<-" {
		if literal, ok := left.(*Literal); ok && test.Values[0].Options[0].Head.Type == wordToken && test.Op.Value != "in" {
			b.errorf(at.Pos, "whose %s is this? Name the node, as in ?X.%[1]s", quoted(literal.Text))
		}
		return &Compare{at, left, Op(test.Op.Value), b.alternatives(test)}
	}
	if len(test.Values) > 1 {
		b.errorf(place(test.Op.Pos), "<- takes one value; a ?? b gives the first that exists")
	}
	return &Bind{at, b.variable(left), b.value(test.Values[0])}
}

func (b *builder) alternatives(test *rawTest) []Value {
	values := b.values(test.Values)
	if Op(test.Op.Value) != In {
		return values
	}
	if name, ok := values[0].(*Literal); ok {
		values[0] = &Lookup{At: name.At, Dictionary: name.Text}
	}
	if _, ok := values[0].(*Lookup); !ok || len(values) > 1 {
		b.errorf(values[0].Position(), "in takes one dictionary, or one look-up such as dictionary::key; for a list of values write = a|b")
	}
	return values
}
