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
// so that counting them bounds the stack. Conditions, nodes and values are in expressions.go.

type rawDeclaration struct {
	Grammar *rawGrammar `parser:"  'grammar' @@"`
	Import  *token      `parser:"| 'import' @String ';'?"`
	Pattern *rawPattern `parser:"| 'pattern' @@"`
	Action  *rawAction  `parser:"| 'action' @@"`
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

type rawAction struct {
	Name   token      `parser:"@Call '('"`
	Params []*rawAtom `parser:"(@@ (',' @@)*)? ')' '='"`
	Block  *rawBlock  `parser:"@@"`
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
	Test    *rawTerms   `parser:"( @@"`
	Command *rawCommand `parser:"| @@ )"`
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
