package syntax

import (
	"errors"
	"io"

	"github.com/alecthomas/participle/v2/lexer"
)

// symbols gives the grammar its names for the types of token. The tokens themselves come from scan and mark.
type symbols struct{}

func (symbols) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF":        lexer.EOF,
		"Word":       wordToken,
		"Var":        varToken,
		"String":     stringToken,
		"Regexp":     regexpToken,
		"Comparison": comparisonToken,
		"Link":       linkToken,
		"Key":        keyToken,
		"Call":       callToken,
		"Dict":       dictToken,
		"Edge":       edgeToken,
		"Constant":   constantToken,
		"Matches":    matchesToken,
		"SpanIn":     spanInToken,
		"Keyword":    keywordToken,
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

func endOf(t token) lexer.Position {
	t.Pos.Advance(t.Value)
	return t.Pos
}
