package dict

import (
	"io"
	"testing"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"example.org/llano/dictionaries"
)

// grammarFeature is the dictionaries' syntax as a participle grammar, to measure what one would cost.
type grammarFeature struct {
	Key      lexer.Token       `parser:"@Text"`
	Parent   string            `parser:"(':' @Text)?"`
	Value    string            `parser:"('=' @Text?)?"`
	Features []*grammarFeature `parser:"('{' @@* '}')? ';'?"`
}

type grammarFile struct {
	Dictionaries []*grammarFeature `parser:"@@*"`
}

// grammarLexer gives participle the tokens of the reader's own Scanner.
type grammarLexer struct{ scanner *Scanner }

func (grammarLexer) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Text": lexer.TokenType(Word)}
}

func (grammarLexer) Lex(path string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return grammarLexer{NewScanner(path, string(text))}, err
}

func (l grammarLexer) Next() (lexer.Token, error) {
	t := l.scanner.Next()
	token := lexer.Token{Type: lexer.TokenType(t.Kind), Value: t.Source, Pos: lexer.Position{Line: t.Pos.Line, Column: t.Pos.Col}}
	if t.IsText() {
		token.Type = lexer.TokenType(Word)
	} else if t.Kind == End {
		token.Type = lexer.EOF
	}
	return token, nil
}

// BenchmarkBesideParticiple reads the built-in dictionaries. The participle side builds no entries and inherits nothing.
func BenchmarkBesideParticiple(b *testing.B) {
	files, err := dictionaries.Files.ReadDir("es")
	if err != nil {
		b.Fatal(err)
	}
	var text string
	for _, file := range files {
		data, err := dictionaries.Files.ReadFile("es/" + file.Name())
		if err != nil {
			b.Fatal(err)
		}
		text += string(data)
	}
	b.Run("reader", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, faults := Parse("es.dic", text); len(faults) > 0 {
				b.Fatal(faults)
			}
		}
	})
	parser := participle.MustBuild[grammarFile](participle.Lexer(grammarLexer{}), participle.UseLookahead(0))
	b.Run("participle", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := parser.ParseString("es.dic", text); err != nil {
				b.Fatal(err)
			}
		}
	})
}
