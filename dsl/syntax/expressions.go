package syntax

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Conditions, nodes and values are nine tenths of a file's tokens. They implement participle.Parseable,
// because reading them through struct tags takes four times as long.

// rawTerms = term (("and" | "or") term)*
type rawTerms struct{ Terms []*rawTerm }

// rawTerm = "not"* "rc:"? value (test | braces? step*), where a step is an item other than a member.
type rawTerm struct {
	Pos     lexer.Position
	Joint   string // the `and` or `or` before it
	Nots    []lexer.Position
	Context bool
	Value   *rawValue
	Test    *rawTest
	Braces  *rawBraces
	Steps   []*rawItem
}

// rawTest = ("=" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "<-") value ("|" value)*
type rawTest struct {
	Op     *token
	Values []*rawValue
}

// rawBraces = "{" (item ";"?)* "}"
type rawBraces struct{ Items []*rawItem }

// rawItem = "rc:"? (Key test | Edge edge | ("~" | "<<" | "<=>") node | node ("<-" value)?)
type rawItem struct {
	Pos        lexer.Position
	Context    bool
	Key, Link  *token
	Test       *rawTest
	Edge       *rawEdge
	To, Member *rawNode
	Bound      *rawValue
}

// rawEdge = atom ("|" atom)* ("+" | "*")? "->" node
type rawEdge struct {
	Labels []*rawAtom
	Repeat Repeat
	To     *rawNode
}

// rawNode = "rc:"? atom braces?
type rawNode struct {
	Pos     lexer.Position
	Context bool
	Ref     *rawAtom
	Braces  *rawBraces
}

// rawValue = atom ("??" atom)* (".." atom)?
type rawValue struct {
	Options []*rawAtom
	To      *rawAtom
}

// rawAtom = (Var | Word | String | Regexp | Call "(" values ")" | Dict "::" key | "(" terms ")") ("." key)*
type rawAtom struct {
	Head  token
	Args  []*rawValue
	Terms []*rawTerm
	Path  []*rawKey
}

// rawKey = Word | String | Var | "(" value ")"
type rawKey struct {
	Name  token
	Value *rawValue
}

// Parse leaves a command to the grammar.
func (raw *rawTerms) Parse(lex *lexer.PeekingLexer) error {
	r := reader{lex: lex}
	if t := lex.Peek(); t.Type == wordToken && commandForms[t.Value] != "" || !startsAtom(t) && t.Value != "rc:" {
		return participle.NextMatch
	}
	raw.Terms = r.terms()
	return r.err
}

func (raw *rawValue) Parse(lex *lexer.PeekingLexer) error {
	return parseWith(lex, raw, (*reader).value)
}

func (raw *rawAtom) Parse(lex *lexer.PeekingLexer) error { return parseWith(lex, raw, (*reader).atom) }

func parseWith[T any](lex *lexer.PeekingLexer, raw *T, read func(*reader) *T) error {
	if !startsAtom(lex.Peek()) {
		return participle.NextMatch
	}
	r := reader{lex: lex}
	*raw = *read(&r)
	return r.err
}

func startsAtom(t *token) bool {
	return t.Value == "(" || t.Type != punctToken && t.Type != edgeToken && !t.EOF()
}

// reader keeps its first error, and from then on sees only the end of the input.
type reader struct {
	lex *lexer.PeekingLexer
	err error
}

var endOfInput = lexer.EOFToken(lexer.Position{})

func (r *reader) peek() *token {
	if r.err != nil {
		return &endOfInput
	}
	return r.lex.Peek()
}

func (r *reader) take(text string) bool {
	found := r.peek().Value == text
	if found {
		r.lex.Next()
	}
	return found
}

func (r *reader) need(holds bool) bool {
	if !holds && r.err == nil {
		r.err = &participle.UnexpectedTokenError{Unexpected: *r.lex.Peek()}
	}
	return r.err == nil
}

func separated[T any](r *reader, separator string, read func() T) []T {
	all := []T{read()}
	for r.take(separator) {
		all = append(all, read())
	}
	return all
}

func (r *reader) atJoint() bool {
	t := r.peek()
	return t.Type == wordToken && (t.Value == "and" || t.Value == "or")
}

func (r *reader) terms() []*rawTerm {
	terms := []*rawTerm{r.term()}
	for r.atJoint() {
		terms = append(terms, r.term())
	}
	return terms
}

func (r *reader) term() *rawTerm {
	term := &rawTerm{Pos: r.peek().Pos}
	if r.atJoint() {
		term.Joint = r.lex.Next().Value
	}
	for r.peek().Value == "not" {
		term.Nots = append(term.Nots, r.lex.Next().Pos)
	}
	term.Context = r.take("rc:")
	term.Value = r.value()
	if t := r.peek(); t.Type != keyToken && oneOf(t.Value, "=", "!=", "<", "<=", ">", ">=", "in", "<-") {
		term.Test = r.test()
		return term
	}
	for term.Braces = r.braces(); r.atStep(); {
		term.Steps = append(term.Steps, r.item())
	}
	return term
}

func (r *reader) atStep() bool {
	defer r.lex.LoadCheckpoint(r.lex.MakeCheckpoint())
	r.take("rc:")
	t := r.peek()
	return t.Type == edgeToken || t.Type == keyToken || oneOf(t.Value, "~", "<<", "<=>")
}

func (r *reader) test() *rawTest {
	return &rawTest{r.lex.Next(), separated(r, "|", r.value)}
}

func (r *reader) braces() *rawBraces {
	if !r.take("{") {
		return nil
	}
	braces := &rawBraces{}
	for r.err == nil && !r.take("}") {
		braces.Items = append(braces.Items, r.item())
		r.take(";")
	}
	return braces
}

func (r *reader) item() *rawItem {
	item := &rawItem{Pos: r.peek().Pos}
	item.Context = r.take("rc:")
	switch t := r.peek(); {
	case t.Type == keyToken:
		item.Key = r.lex.Next()
		item.Test = r.test()
	case t.Type == edgeToken:
		r.lex.Next()
		item.Edge = r.edge()
	case oneOf(t.Value, "~", "<<", "<=>"):
		item.Link = r.lex.Next()
		item.To = r.node()
	case r.need(t.Type == varToken || t.Type == callToken):
		if item.Member = r.node(); item.Member.Braces == nil && r.take("<-") {
			item.Bound = r.value()
		}
	}
	return item
}

func (r *reader) edge() *rawEdge {
	edge := &rawEdge{Labels: separated(r, "|", r.atom)}
	if r.take("+") {
		edge.Repeat = OneOrMore
	} else if r.take("*") {
		edge.Repeat = ZeroOrMore
	}
	r.need(r.take("->"))
	edge.To = r.node()
	return edge
}

func (r *reader) node() *rawNode {
	pos := r.peek().Pos
	return &rawNode{pos, r.take("rc:"), r.atom(), r.braces()}
}

func (r *reader) value() *rawValue {
	value := &rawValue{Options: separated(r, "??", r.atom)}
	if r.take("..") {
		value.To = r.atom()
	}
	return value
}

func (r *reader) atom() *rawAtom {
	atom := &rawAtom{}
	if !r.need(startsAtom(r.peek())) {
		return atom
	}
	switch atom.Head = *r.lex.Next(); {
	case atom.Head.Type == dictToken:
		r.need(r.take("::"))
		atom.Path = []*rawKey{r.key()}
	case atom.Head.Type == callToken:
		if r.need(r.take("(")); !r.take(")") {
			atom.Args = separated(r, ",", r.value)
			r.need(r.take(")"))
		}
	case atom.Head.Value == "(":
		atom.Terms = r.terms()
		r.need(r.take(")"))
	}
	for r.take(".") {
		atom.Path = append(atom.Path, r.key())
	}
	return atom
}

func (r *reader) key() *rawKey {
	key := &rawKey{}
	if r.take("(") {
		key.Value = r.value()
		r.need(r.take(")"))
	} else if kind := r.peek().Type; r.need(kind == wordToken || kind == stringToken || kind == varToken) {
		key.Name = *r.lex.Next()
	}
	return key
}
