package syntax

import (
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The raw types are the participle grammar of the whole language: declarations here, and the rest in
// grammar_commands.go and grammar_expressions.go. The builder (build*.go) turns each into its part of the tree.
//
// The grammar takes more than the language does: every field holds the same kind of entry, and a node is
// any atom. So the builder can say in plain words what is out of place, where a parser could only list tokens.
//
// Two rules keep it fast and safe. It never backtracks: the next token picks the alternative, which is why
// mark tells the kinds of word apart beforehand. And only brackets recurse, so counting them bounds the stack.
//
// To add a command, add its struct to rawCommand, its spelling to commandForms, and its case to builder.command.
// A new kind of step, or of what follows a value, also goes in its look-ahead in grammar_shortcuts.go,
// and grammar_plain.go must leave it to the grammar.
// A new declaration also goes in startsDeclaration. A new part of the tree needs a case in Walk and in Text.

type rawDeclaration struct {
	Grammar  *rawGrammar  `parser:"  'grammar' @@"`
	Import   *token       `parser:"| 'import' @String ';'?"`
	Pattern  *rawPattern  `parser:"| 'pattern' @@"`
	Action   *rawAction   `parser:"| 'action' @@"`
	Constant *rawConstant `parser:"| 'const':Keyword @@"`
	Stage    *rawStage    `parser:"| 'stage':Keyword @@"`
	Rule     *rawRule     `parser:"| @@"`
}

type rawGrammar struct {
	Name token  `parser:"@(Word | String)"`
	Mode *token `parser:"(':' @Word)? ';'?"`
}

type rawConstant struct {
	Name   token      `parser:"@Constant '='"`
	Values []*rawAtom `parser:"@@ ('|' @@)* ';'?"`
}

type rawStage struct {
	Name   token  `parser:"@Word"`
	Repeat *token `parser:"('repeat' @Word)? ';'?"`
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
	Open   token        `parser:"@'['"`
	Plain  plainEntries `parser:"@@?"`
	GoesOn beforeEntry  `parser:"( @@"`
	Rest   []rawRun     `parser:"  @@ )*"`
	Close  token        `parser:"@']'"`
}

// rawRun is an entry that is not plain, and the plain ones after it.
type rawRun struct {
	Entry *rawEntry    `parser:"@@"`
	Plain plainEntries `parser:"@@?"`
}

// rawEntry is a piece of a leftside, a condition or a statement.
type rawEntry struct {
	Pos       lexer.Position
	IsWord    beforeCommand `parser:"( @@"`
	Command   *rawCommand   `parser:"  @@"`
	Condition *rawCondition `parser:"| @@ )"`
	Ended     bool          `parser:"@';'?"`
	Tokens    []token
}

var declarationParser = sync.OnceValue(func() *participle.Parser[rawDeclaration] {
	return participle.MustBuild[rawDeclaration](participle.Lexer(symbols{}), participle.UseLookahead(0))
})

// parseRaw reads the marked tokens of one declaration. The result lasts until the next call.
func (b *buffers) parseRaw(tokens []token) (*rawDeclaration, error) {
	stream, err := b.streamOf(tokens)
	if err != nil {
		return nil, err
	}
	return declarationParser().ParseFromLexer(stream)
}
