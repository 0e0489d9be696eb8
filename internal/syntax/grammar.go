package syntax

import (
	"errors"
	"io"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar takes more than the language does: every field holds the same kind of entry.
// Building the tree then says in plain words what is out of place. Only brackets recurse here,
// so that counting them bounds the stack.

type rawDeclaration struct {
	Grammar *rawGrammar `parser:"  'grammar' @@"`
	Import  *token      `parser:"| 'import' @String ';'?"`
	Pattern *rawPattern `parser:"| 'pattern' @@"`
	Rule    *rawRule    `parser:"| @@"`
}

type rawGrammar struct {
	Name token  `parser:"@(Word | String)"`
	Mode *token `parser:"(':' @Word)? ';'?"`
}

type rawPattern struct {
	Name         token             `parser:"@Call '('"`
	Params       []*rawAtom        `parser:"(@@ (',' @@)*)? ')' '='"`
	Alternatives []*rawAlternative `parser:"@@ ('or' @@)*"`
}

type rawAlternative struct {
	Leftside   *rawBlock `parser:"@@"`
	Conditions *rawBlock `parser:"('conditions' '=' @@)?"`
}

type rawRule struct {
	Source  token        `parser:"@Word '<=>'"`
	Target  token        `parser:"@Word"`
	State   string       `parser:"@('disabled' | 'abstract')?"`
	Name    token        `parser:"@(Word | String)"`
	Group   *token       `parser:"(':' @(Word | String))?"`
	Options []*rawOption `parser:"@@*"`
	Body    *rawBody     `parser:"@@"`
}

type rawOption struct {
	Name  token `parser:"@('priority' | 'kind')"`
	Value token `parser:"@(Word | String)"`
}

type rawBody struct {
	Open   token       `parser:"@'['"`
	Fields []*rawField `parser:"@@*"`
	Close  token       `parser:"@']'"`
}

type rawField struct {
	Name  token     `parser:"@Key '='"`
	Block *rawBlock `parser:"@@ ';'?"`
}

type rawBlock struct {
	Open    token       `parser:"@'['"`
	Entries []*rawEntry `parser:"@@*"`
	Close   token       `parser:"@']'"`
}

type rawEntry struct {
	Pos     lexer.Position
	Command *rawCommand `parser:"( (?= Word) @@"`
	Terms   []*rawTerm  `parser:"| @@ ((?= 'and' | 'or') @@)* )"`
	Ended   bool        `parser:"@';'?"`
	Tokens  []token
}

type rawCommand struct {
	Unset  []*rawAtom `parser:"  'unset' @@ (',' @@)*"`
	Attach *rawAttach `parser:"| 'attach' @@"`
	Detach *rawAtom   `parser:"| 'detach' @@"`
	Delete *rawTarget `parser:"| 'delete' @@"`
	Clone  *rawClone  `parser:"| 'clone' @@"`
	Move   *rawMove   `parser:"| 'move' @@"`
	Fuse   *rawFuse   `parser:"| 'fuse' @@"`
	Flag   *rawFlag   `parser:"| 'flag' @@"`
	Each   *rawBody   `parser:"| 'each' @@"`
	Refuse bool       `parser:"| @'refuse'"`
}

type rawTarget struct {
	Pos   lexer.Position
	Word  bool      `parser:"@'word'?"`
	Value *rawValue `parser:"@@"`
}

type rawAttach struct {
	Dependent *rawAtom  `parser:"@@"`
	Governor  *rawAtom  `parser:"'to' @@"`
	Label     *rawValue `parser:"'as' @@"`
}

type rawClone struct {
	Source  *rawTarget `parser:"@@"`
	As      *rawAtom   `parser:"'as' @@"`
	Without []*rawAtom `parser:"('without' @@ ((',' | '|') @@)*)?"`
}

type rawMove struct {
	Target *rawTarget `parser:"@@"`
	Side   string     `parser:"@('before' | 'after')"`
	Anchor *rawTarget `parser:"@@"`
}

type rawFuse struct {
	Words []*rawAtom `parser:"@@ ((?= Var | Call) @@)*"`
	Form  *rawValue  `parser:"'as' @@"`
}

type rawFlag struct {
	Target *rawTarget `parser:"@@"`
	Kind   *rawValue  `parser:"'as' @@"`
}

// rawTerm is an operand of `and` and `or`, with the one that comes before it.
type rawTerm struct {
	Pos     lexer.Position
	Joint   string     `parser:"@('and':Word | 'or':Word)?"`
	Nots    []rawNot   `parser:"@@*"`
	Context bool       `parser:"@'rc:'?"`
	Value   *rawValue  `parser:"@@"`
	Test    *rawTest   `parser:"@@?"`
	Braces  *rawBraces `parser:"@@?"`
	Steps   []*rawItem `parser:"((?= Edge | Key | '~' | '<<' | '<=>' | 'rc:' (Edge | Key | '<=>')) @@)*"`
}

type rawNot struct {
	Word token `parser:"@'not'"`
}

type rawTest struct {
	Op     token       `parser:"@('=' | '!=' | '<' | '<=' | '>' | '>=' | 'in':Word | '<-')"`
	Values []*rawValue `parser:"@@ ('|' @@)*"`
}

type rawBraces struct {
	Open  bool       `parser:"@'{'"`
	Items []*rawItem `parser:"(@@ ';'?)* '}'"`
}

type rawItem struct {
	Pos     lexer.Position
	Context bool      `parser:"@'rc:'?"`
	Key     *token    `parser:"( @Key"`
	Test    *rawTest  `parser:"  @@"`
	Edge    *rawEdge  `parser:"| Edge @@"`
	Link    *token    `parser:"| @('~' | '<<' | '<=>')"`
	To      *rawNode  `parser:"  @@"`
	Member  *rawNode  `parser:"| (?= Var | Call) @@"`
	Bound   *rawValue `parser:"  ('<-' @@)? )"`
}

type rawEdge struct {
	Labels []*rawAtom `parser:"@@ ('|' @@)*"`
	Repeat string     `parser:"@('+' | '*')? '->'"`
	To     *rawNode   `parser:"@@"`
}

type rawNode struct {
	Pos     lexer.Position
	Context bool       `parser:"@'rc:'?"`
	Ref     *rawAtom   `parser:"@@"`
	Braces  *rawBraces `parser:"@@?"`
}

type rawValue struct {
	Options []*rawAtom `parser:"@@ ('??' @@)*"`
	To      *rawAtom   `parser:"('..' @@)?"`
}

// rawAtom is a token, a call, a look-up or something in parentheses, and the keys that follow it.
type rawAtom struct {
	Head  token       `parser:"( @(Var | Word | String | Regexp | Key)"`
	Call  token       `parser:"| @Call '('"`
	Args  []*rawValue `parser:"  (@@ (',' @@)*)? ')'"`
	Dict  token       `parser:"| @Dict '::'"`
	Key   *rawKey     `parser:"  @@"`
	Open  token       `parser:"| @'('"`
	Terms []*rawTerm  `parser:"  @@ ((?= 'and' | 'or') @@)* ')' )"`
	Path  []*rawKey   `parser:"('.' @@)*"`
}

type rawKey struct {
	Name  token     `parser:"  @(Word | String | Var)"`
	Value *rawValue `parser:"| '(' @@ ')'"`
}

var declarationParser = sync.OnceValue(func() *participle.Parser[rawDeclaration] {
	return participle.MustBuild[rawDeclaration](participle.Lexer(symbols{}), participle.UseLookahead(0))
})

// symbols names the types of token for the grammar. The tokens themselves come from scan and mark.
type symbols struct{}

func (symbols) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Word": wordToken, "Var": varToken, "String": stringToken, "Regexp": regexpToken,
		"Key": keyToken, "Call": callToken, "Dict": dictToken, "Edge": edgeToken,
	}
}

func (symbols) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

// tokenStream feeds tokens to participle.
type tokenStream struct {
	tokens []token
	end    lexer.Position
}

func (s *tokenStream) Next() (token, error) {
	if len(s.tokens) == 0 {
		return lexer.EOFToken(s.end), nil
	}
	next := s.tokens[0]
	s.tokens = s.tokens[1:]
	return next, nil
}

func parseRaw(tokens []token) (*rawDeclaration, error) {
	stream, err := lexer.Upgrade(&tokenStream{tokens, endOf(tokens[len(tokens)-1])})
	if err != nil {
		return nil, err
	}
	return declarationParser().ParseFromLexer(stream)
}

func endOf(t token) lexer.Position {
	t.Pos.Advance(t.Value)
	return t.Pos
}
