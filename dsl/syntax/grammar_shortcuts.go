package syntax

import (
	"cmp"
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Participle copies its state for every alternative that it tries, and that is most of what parsing costs.
// The types here spare it the tries that a look at the tokens can settle. They add nothing to the language:
// a look-ahead takes no token, and a flat value is only what the next alternative of the grammar would take too.

// beforeEntry holds before anything but the end of a block.
type beforeEntry struct{}

func (*beforeEntry) Parse(tokens *lexer.PeekingLexer) error {
	return matchIf(tokens.Peek().Value != "]")
}

// beforeStep holds before a token that can start a rawStep.
type beforeStep struct{}

func (*beforeStep) Parse(tokens *lexer.PeekingLexer) error {
	return matchIf(startsStep(tokens.Peek()))
}

// beforeTail holds before a token with which a rawTerm can go on after its value.
type beforeTail struct{}

func (*beforeTail) Parse(tokens *lexer.PeekingLexer) error {
	next := tokens.Peek()
	return matchIf(startsStep(next) || next.Type == comparisonToken || oneOf(next.Value, "{", "in"))
}

// beforeOperator holds before `and` and `or`.
type beforeOperator struct{}

func (*beforeOperator) Parse(tokens *lexer.PeekingLexer) error {
	return matchIf(isOperator(tokens.Peek()))
}

// beforeCommand holds before a word that may start a rawCommand.
type beforeCommand struct{}

func (*beforeCommand) Parse(tokens *lexer.PeekingLexer) error {
	return matchIf(mayStartCommand(tokens.Peek()))
}

func mayStartCommand(t *token) bool { return t.Type == wordToken && t.Value != "not" }

func isOperator(t *token) bool { return t.Type == wordToken && oneOf(t.Value, "and", "or") }

func continuesValue(t *token) bool { return oneOf(t.Value, ".", "??", "..") }

func startsStep(t *token) bool {
	return t.Type == keyToken || t.Type == edgeToken || t.Type == linkToken || t.Value == "rc:"
}

func matchIf(holds bool) error {
	if holds {
		return nil
	}
	return participle.NextMatch
}

// flatValue is a value with no other inside it: one token, `?X.name`, or a call whose arguments are such values.
type flatValue struct{ value *rawValue }

func (f *flatValue) Parse(tokens *lexer.PeekingLexer) error {
	start := tokens.MakeCheckpoint()
	f.value = takeFlat(tokens, true)
	if f.value == nil {
		tokens.LoadCheckpoint(start)
	}
	return matchIf(f.value != nil)
}

// flatAlternatives are all the values of a test, or all the labels of an edge, if each is flat.
type flatAlternatives struct{ values []*rawValue }

func (f *flatAlternatives) Parse(tokens *lexer.PeekingLexer) error {
	start := tokens.MakeCheckpoint()
	f.values = takeFlatList(tokens, "|", true)
	if f.values == nil {
		tokens.LoadCheckpoint(start)
	}
	return matchIf(f.values != nil)
}

// takeFlatList returns nil unless every value of the list is flat.
func takeFlatList(tokens *lexer.PeekingLexer, separator string, mayCall bool) []*rawValue {
	var values []*rawValue
	for {
		value := takeFlat(tokens, mayCall)
		if value == nil {
			return nil
		}
		values = append(values, value)
		if tokens.Peek().Value != separator {
			return values
		}
		tokens.Next()
	}
}

// takeFlat returns nil if the next value is not flat.
func takeFlat(tokens *lexer.PeekingLexer, mayCall bool) *rawValue {
	var atom rawAtom
	first := tokens.Next()
	switch {
	case first.Type == callToken && mayCall:
		tokens.Next() // a word is marked as a call only before (
		atom.Call = &rawCall{Name: *first, Args: takeFlatList(tokens, ",", false)}
		if atom.Call.Args == nil || tokens.Next().Value != ")" {
			return nil
		}
	case first.Type == varToken && tokens.Peek().Value == ".":
		tokens.Next()
		name := tokens.Next()
		if name.Type != wordToken {
			return nil
		}
		atom.Leaf = first
		atom.Path = []*rawKey{{Name: name}}
	case isLeaf(first):
		atom.Leaf = first
	default:
		return nil
	}
	if continuesValue(tokens.Peek()) {
		return nil
	}
	return &rawValue{rawAtom: atom}
}

func isLeaf(t *token) bool {
	switch t.Type {
	case varToken, wordToken, stringToken, regexpToken, keyToken, constantToken:
		return true
	default:
		return false
	}
}

// These give the builder a part, whichever way it was taken.

func (raw *rawBlock) entries() []*rawEntry {
	entries := slices.Clip(raw.Plain.entries)
	for _, run := range raw.Rest {
		entries = append(entries, run.Entry)
		entries = append(entries, run.Plain.entries...)
	}
	return entries
}

func (raw *rawTerm) value() *rawValue { return cmp.Or(raw.Flat.value, raw.Value) }

func (raw *rawNode) ref() *rawAtom {
	if raw.Flat.value != nil {
		return &raw.Flat.value.rawAtom
	}
	return raw.Ref
}

func (raw *rawTest) values() []*rawValue {
	if raw.Flat.values != nil {
		return raw.Flat.values
	}
	return raw.Values
}

func (raw *rawLabels) labels() []*rawLabel {
	labels := raw.Labels
	for _, value := range raw.Flat.values {
		labels = append(labels, &rawLabel{rawAtom: value.rawAtom})
	}
	return labels
}
