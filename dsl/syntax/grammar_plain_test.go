package syntax

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// From any token of a sound or a damaged rule, the shortcut takes nothing, or just what the grammar does.
func TestPlainEntriesAreReadAsTheGrammarReadsThem(t *testing.T) {
	grammar := participle.MustBuild[rawEntry](participle.Lexer(symbols{}), participle.UseLookahead(0))
	taken := 0
	compare := func(tokens []token) {
		stream, err := lexer.Upgrade(&tokenStream{tokens, endOf(tokens[len(tokens)-1])})
		if err != nil {
			t.Fatal(err)
		}
		for ; !stream.Peek().EOF(); stream.Next() {
			short, long := *stream, *stream
			got := takeEntry(&short)
			if got == nil {
				continue
			}
			taken++
			want, err := grammar.ParseFromLexer(&long, participle.AllowTrailing(true))
			if err != nil || short.Cursor() != long.Cursor() || !reflect.DeepEqual(got, want) {
				t.Fatalf("they differ on %v (%v)", stream.Range(stream.RawCursor(), short.RawCursor()), err)
			}
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	for _, d := range split(scan("", sample(t))) {
		compare(mark(d.tokens))
		for range 10 {
			damaged := slices.Clone(d.tokens)
			damaged[random.IntN(len(damaged))] = damaged[random.IntN(len(damaged))]
			compare(mark(damaged))
		}
	}
	if taken < 1000 {
		t.Errorf("the shortcut took only %d entries", taken)
	}
}
