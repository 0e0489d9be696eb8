package syntax

import (
	"slices"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"
)

// buffers hold the tokens of a file, and of one of its declarations at each step. A token takes ten times the
// bytes of its text and no tree keeps it, so parsing uses this memory again. The zero value is ready.
type buffers struct {
	scanned, joined, marked []token
	// stream has room for streamSize tokens before its end.
	stream     *lexer.PeekingLexer
	streamSize int
}

var bufferPool = sync.Pool{New: func() any { return new(buffers) }}

// streamOf gives participle some tokens. The stream lasts until the next call.
func (b *buffers) streamOf(tokens []token) (*lexer.PeekingLexer, error) {
	end := endOf(tokens[len(tokens)-1])
	if len(tokens) > b.streamSize {
		stream, err := lexer.Upgrade(&tokenStream{slices.Concat(tokens, tokens), end})
		if err != nil {
			return nil, err
		}
		b.stream = stream
		b.streamSize = 2 * len(tokens)
	}
	room := b.stream.Range(0, lexer.RawCursor(len(tokens)+1)) // the stream's own tokens, not a copy
	copy(room, tokens)
	room[len(tokens)] = lexer.EOFToken(end)
	return new(*b.stream), nil
}
