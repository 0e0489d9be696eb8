package syntax

import "slices"

func (b *builder) leftside(block *rawBlock) []Condition {
	var pieces []Condition
	for _, entry := range b.entries(block) {
		piece := asAttribute(b.entryCondition(entry))
		if isLeftsidePiece(piece) {
			pieces = append(pieces, piece)
		} else if piece != nil {
			b.errorf(piece.Position(), "a leftside holds nodes and named patterns; this test belongs in conditions = [ … ]")
		}
	}
	return pieces
}

func isLeftsidePiece(c Condition) bool {
	switch c := c.(type) {
	case *Node, *Sequence, *Phrase, *Call, *Bind:
		return true
	case *Compare: // `?X = ?Y` makes two nodes one
		return c.Op == Equal && len(c.Right) == 1 && isNode(c.Left) && isNode(c.Right[0])
	}
	return false
}

func (b *builder) conditions(block *rawBlock) []Condition {
	var conditions []Condition
	for _, entry := range b.entries(block) {
		conditions = append(conditions, b.entryCondition(entry))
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

// entryCondition reads an entry of a leftside or of conditions. It is nil for a command.
func (b *builder) entryCondition(entry *rawEntry) Condition {
	if entry.Command != nil {
		b.errorf(place(entry.Pos), "%s belongs on the rightside", entry.Tokens[0].Value)
		return nil
	}
	return b.condition(entry.Condition)
}

// condition groups the terms, with `and` binding tighter than `or`.
func (b *builder) condition(raw *rawCondition) Condition {
	if raw.Dangling != nil {
		b.errorf(place(raw.Dangling.Pos), "%s needs a condition before it, with no ; in between", raw.Dangling.Value)
	}
	var alternatives []Condition
	conjuncts := []Condition{b.negated(&raw.rawTerm)}
	for i, term := range raw.Rest {
		if raw.Operators[i] == "or" {
			alternatives = append(alternatives, allOf(conjuncts))
			conjuncts = nil
		}
		conjuncts = append(conjuncts, b.negated(term))
	}
	if alternatives == nil {
		return allOf(conjuncts)
	}
	alternatives = append(alternatives, allOf(conjuncts))
	return &Or{At{alternatives[0].Position()}, alternatives}
}

func allOf(conjuncts []Condition) Condition {
	if len(conjuncts) == 1 {
		return conjuncts[0]
	}
	return &And{At{conjuncts[0].Position()}, conjuncts}
}

// negated reads a term with each `not` that stands before it.
func (b *builder) negated(term *rawTerm) Condition {
	defer b.returnTo(b.depth)
	at := start(term.Pos)
	if !b.descend(at.Pos, len(term.Nots)) {
		return &Exists{at, &Literal{At: at}}
	}
	c := b.term(term)
	for _, not := range slices.Backward(term.Nots) {
		c = &Not{start(not.Pos), c}
	}
	return c
}

func (b *builder) term(term *rawTerm) Condition {
	if term.Phrase != nil {
		return b.phrase(b.valueOrSpan(term.value()), term.Phrase)
	}
	if term.Test != nil {
		return b.test(b.value(term.value()), term.Test, term.Context)
	}
	if group := term.value().group(); group != nil && term.isValueAlone() {
		defer b.returnTo(b.depth)
		b.descend(place(group.Open.Pos), 1)
		return b.condition(group.Inner)
	}
	value := b.value(term.value())
	if term.isValueAlone() {
		switch value := value.(type) {
		case *Call:
			// Alone, root_of(?X) and its like may be the calls of patterns or actions.
			if !isNode(value) || !oneOf(value.Name, "first", "last") {
				return value
			}
		case *AttrOf, *Lookup, *Fallback:
			return &Exists{At{value.Position()}, value}
		}
	}
	node := &Node{At: At{value.Position()}, Ref: b.nodeRef(value), Context: term.Context}
	b.addItems(node, term.Braces)
	return b.chain(node, term.Steps)
}

// isValueAlone reports whether the term is only its value, perhaps negated.
func (term *rawTerm) isValueAlone() bool {
	// Empty braces after a call say nothing.
	hasBraces := term.Braces != nil && (len(term.Braces.Items) > 0 || term.value().Call == nil)
	return !term.Context && term.Test == nil && term.Phrase == nil && !hasBraces && len(term.Steps) == 0
}

func (b *builder) test(left Value, test *rawTest, context bool) Condition {
	at := At{left.Position()}
	if context {
		b.errorf(at.Pos, "rc: goes inside the braces here, as in ?X { rc:a = v }")
	}
	if test.Op.Value != "<-" {
		literal, isLiteral := left.(*Literal)
		right := test.values()[0].Leaf
		if isLiteral && right != nil && right.Type == wordToken && test.Op.Value != "in" {
			b.errorf(at.Pos, "whose %s is this? Name the node, as in ?X.%[1]s", quoted(literal.Text))
		}
		return &Compare{at, left, Op(test.Op.Value), b.alternatives(test)}
	}
	if len(test.values()) > 1 {
		b.errorf(place(test.Op.Pos), "<- takes one value; a ?? b gives the first that exists")
	}
	return &Bind{at, b.variable(left), b.value(test.values()[0])}
}

func (b *builder) alternatives(test *rawTest) []Value {
	values := b.values(test.values())
	if Op(test.Op.Value) != In {
		return values
	}
	values[0] = asDictionary(values[0])
	if _, ok := values[0].(*Lookup); !ok || len(values) > 1 {
		b.errorf(values[0].Position(), "in takes one dictionary, or one look-up such as dictionary::key; for a list of values write = a|b")
	}
	return values
}

// asDictionary reads a bare word after `in` as the name of a dictionary.
func asDictionary(value Value) Value {
	if name, ok := value.(*Literal); ok {
		return &Lookup{At: name.At, Dictionary: name.Text}
	}
	return value
}

func (b *builder) phrase(subject Value, raw *rawPhrase) Condition {
	at := At{subject.Position()}
	span, isSpan := subject.(*Span)
	dictionary, isLookup := asDictionary(b.atom(raw.Dictionary)).(*Lookup)
	if !isSpan || !isLookup {
		b.errorf(at.Pos, "write ?First .. ?Last in dictionary, perhaps followed by: by form|lemma as ?key")
		return &Exists{at, subject}
	}
	phrase := &Phrase{At: at, Dictionary: dictionary}
	phrase.First = &Node{At: At{span.From.Position()}, Ref: span.From}
	phrase.Last = &Node{At: At{span.To.Position()}, Ref: span.To}
	for _, name := range raw.By {
		phrase.By = append(phrase.By, &Literal{start(name.Word.Pos), name.Word.Value})
	}
	if raw.Key != nil {
		phrase.Key = b.variable(b.atom(raw.Key))
	}
	return phrase
}
