package syntax

import "github.com/alecthomas/participle/v2/lexer"

// plainEntries is a shortcut for the commonest entries: tests and nodes whose values are all flat, as in
// `not ?Verb { upos = VERB  obj-> ?Noun } or root(?Verb)`. It fills the structs just as the grammar does, which a
// test checks. It takes an entry whole or not at all, so all other syntax and every error is left to the grammar.
type plainEntries struct{ entries []*rawEntry }

func (p *plainEntries) Parse(tokens *lexer.PeekingLexer) error {
	for {
		start := tokens.MakeCheckpoint()
		entry := takeEntry(tokens)
		if entry == nil {
			tokens.LoadCheckpoint(start)
			return matchIf(p.entries != nil)
		}
		p.entries = append(p.entries, entry)
	}
}

// Each of the take functions returns nil if what comes next is not plain.

func takeEntry(tokens *lexer.PeekingLexer) *rawEntry {
	first, start := tokens.Peek(), tokens.RawCursor()
	if mayStartCommand(first) {
		return nil
	}
	condition := takeCondition(tokens)
	if condition == nil {
		return nil
	}
	entry := &rawEntry{Pos: first.Pos, Condition: condition, Ended: skip(tokens, ";")}
	entry.Tokens = tokens.Range(start, tokens.RawCursor())
	return entry
}

func takeCondition(tokens *lexer.PeekingLexer) *rawCondition {
	if isOperator(tokens.Peek()) {
		return nil
	}
	first := takeTerm(tokens)
	if first == nil {
		return nil
	}
	condition := &rawCondition{rawTerm: *first}
	for isOperator(tokens.Peek()) {
		condition.Operators = append(condition.Operators, tokens.Next().Value)
		term := takeTerm(tokens)
		if term == nil {
			return nil
		}
		condition.Rest = append(condition.Rest, term)
	}
	return condition
}

func takeTerm(tokens *lexer.PeekingLexer) *rawTerm {
	term := &rawTerm{Pos: tokens.Peek().Pos}
	for tokens.Peek().Value == "not" {
		term.Nots = append(term.Nots, *tokens.Next())
	}
	if tokens.Peek().Value == "(" {
		term.Value = takeGroup(tokens)
	} else {
		term.Flat.value = takeFlat(tokens, true)
	}
	if term.value() == nil {
		return nil
	}
	if next := tokens.Peek(); next.Type == comparisonToken || next.Value == "in" && next.Type != keyToken {
		term.Test = takeTest(tokens)
		return nilUnless(term.Test != nil, term)
	}
	if tokens.Peek().Value == "{" {
		term.Braces = takeBraces(tokens)
		if term.Braces == nil {
			return nil
		}
	}
	for startsStep(tokens.Peek()) {
		step := takeStep(tokens)
		if step == nil {
			return nil
		}
		term.Steps = append(term.Steps, step)
	}
	return term
}

func takeGroup(tokens *lexer.PeekingLexer) *rawValue {
	group := &rawGroup{Open: *tokens.Next()}
	group.Inner = takeCondition(tokens)
	isWhole := group.Inner != nil && tokens.Next().Value == ")" && !continuesValue(tokens.Peek())
	return nilUnless(isWhole, &rawValue{rawAtom: rawAtom{Group: group}})
}

func takeTest(tokens *lexer.PeekingLexer) *rawTest {
	test := &rawTest{Op: *tokens.Next()}
	test.Flat.values = takeFlatList(tokens, "|", true)
	return nilUnless(test.Op.Type != spanInToken && test.Flat.values != nil, test)
}

func takeBraces(tokens *lexer.PeekingLexer) *rawBraces {
	braces := new(rawBraces)
	tokens.Next()
	for !skip(tokens, "}") {
		step := takeStep(tokens)
		if step == nil {
			return nil
		}
		braces.Items = append(braces.Items, &rawItem{Pos: step.Pos, Step: step})
		skip(tokens, ";")
	}
	return braces
}

func takeStep(tokens *lexer.PeekingLexer) *rawStep {
	first := tokens.Next()
	step := &rawStep{Pos: first.Pos}
	switch first.Type {
	case keyToken: // a word is marked as a key only before an operator
		step.Attribute = first.Value
		step.Test = takeTest(tokens)
	case edgeToken:
		step.Edge = takeEdge(tokens)
	case linkToken:
		step.Link = first.Value
		step.To = takeNode(tokens)
	}
	return nilUnless(step.Test != nil || step.Edge != nil || step.To != nil, step)
}

func takeEdge(tokens *lexer.PeekingLexer) *rawEdge {
	edge := new(rawEdge)
	edge.Negated = skip(tokens, "!")
	edge.Flat.values = takeFlatList(tokens, "|", true)
	if oneOf(tokens.Peek().Value, "+", "*") {
		edge.Repeat = tokens.Next().Value
	}
	if edge.Flat.values == nil || !skip(tokens, "->") {
		return nil
	}
	edge.To = takeNode(tokens)
	return nilUnless(edge.To != nil, edge)
}

func takeNode(tokens *lexer.PeekingLexer) *rawNode {
	node := &rawNode{Pos: tokens.Peek().Pos}
	node.Flat.value = takeFlat(tokens, true)
	if node.Flat.value == nil || tokens.Peek().Value != "{" {
		return nilUnless(node.Flat.value != nil, node)
	}
	node.Braces = takeBraces(tokens)
	return nilUnless(node.Braces != nil, node)
}

// skip takes a sign if it comes next, and reports whether it did.
func skip(tokens *lexer.PeekingLexer, sign string) bool {
	if tokens.Peek().Value != sign {
		return false
	}
	tokens.Next()
	return true
}

func nilUnless[T any](isPlain bool, part *T) *T {
	if isPlain {
		return part
	}
	return nil
}
