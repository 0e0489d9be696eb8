package syntax

import (
	"errors"
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// The limits of a rule file.
const (
	MaxSize    = 8 << 20 // bytes
	MaxNesting = 100     // brackets, `not` and edges without braces, together
	MaxRepeat  = 100     // of a stage
)

// maxFieldErrors bounds how often one declaration is read again.
const maxFieldErrors = 8

// Parse reads a rule file. The tree is never nil: it holds the declarations that have no error.
func Parse(path, text string) (*File, diag.List) { return parseFile(path, text, nil) }

// parseFile also notes, in starts if that is not nil, the offsets at which entries and items start.
func parseFile(path, text string, starts map[int]bool) (*File, diag.List) {
	file := &File{Path: path}
	var errs diag.List
	if len(text) > MaxSize {
		errs.Errorf(diag.Pos{File: path}, "a rule file may have at most %d MB; split it and use import", MaxSize>>20)
		return file, errs
	}
	memory := bufferPool.Get().(*buffers)
	defer bufferPool.Put(memory)
	for _, d := range split(memory.scan(path, textfile.Normal(text))) {
		b := builder{starts: starts, buffers: memory}
		if raw := b.parse(d.tokens); raw != nil {
			b.declare(file, d, raw)
		}
		if len(b.errs) > 0 && oneOf(d.text(0), "pattern", "action", "const") {
			file.Broken = append(file.Broken, d.text(1))
		}
		errs = append(errs, b.errs...)
	}
	return file, errs.Sorted()
}

// ParseQuery reads a leftside and its conditions, given apart, as for grep. The last `;` is optional.
// Places in the conditions have the file name `name conditions`.
func ParseQuery(name, leftside, conditions string) (*Body, diag.List) {
	b := builder{buffers: new(buffers)}
	body := &Body{At: At{diag.Pos{File: name, Line: 1, Col: 1}}}
	if block := b.parseBlock(name, leftside); block != nil {
		body.Leftside = b.leftside(block)
		if len(block.entries()) == 0 {
			b.errorf(body.Pos, "the pattern is empty; write one such as ?X { upos = VERB }")
		}
	}
	if block := b.parseBlock(name+" conditions", conditions); block != nil && len(block.entries()) > 0 {
		entries := block.entries()
		entries[len(entries)-1].Ended = true
		body.Conditions = b.conditions(block)
	}
	return body, b.errs.Sorted()
}

// parseBlock reads text as what stands between a field's brackets.
func (b *builder) parseBlock(name, text string) *rawBlock {
	text = textfile.Normal(text)
	tokens, _ := withoutComments(scan(name, text))
	if !b.readable(tokens) {
		return nil
	}
	end := lexer.Position{Filename: name, Line: 1, Column: 1}
	end.Advance(text)
	frame := scan(name, "pattern query() = [")
	for i := range frame {
		frame[i].Pos = lexer.Position{Filename: name, Line: 1, Column: 1, Offset: -2}
	}
	before := len(b.errs)
	raw := b.parse(slices.Concat(frame, tokens, []token{{Type: punctToken, Value: "]", Pos: end}}))
	if len(b.errs) > before {
		return nil
	}
	return raw.Pattern.Alternatives[0].Leftside
}

// parse reads one declaration. After a syntax error it reads it again without the field that had the error.
func (b *builder) parse(tokens []token) *rawDeclaration {
	if !b.readable(tokens) {
		return nil
	}
	tokens = b.buffers.mark(tokens)
	for range maxFieldErrors {
		raw, err := b.buffers.parseRaw(tokens)
		var failure participle.Error
		if !errors.As(err, &failure) {
			b.errs.Add(place(tokens[0].Pos), err)
			return raw
		}
		i := indexAt(tokens, failure.Position().Offset)
		b.errs = append(b.errs, describeFailure(tokens, i))
		tokens = withoutField(tokens, i)
		if tokens == nil {
			break
		}
	}
	return nil
}

// withoutField empties the field that holds token i, so that the other fields can be read. It is nil if none does.
func withoutField(tokens []token, i int) []token {
	open := enclosing(tokens, i)
	for open >= 0 && (tokens[open].Value != "[" || !oneOf(at(tokens, open-1).Value, "=", "or")) {
		open = enclosing(tokens, open)
	}
	if open < 0 {
		return nil
	}
	return slices.Delete(tokens, open+1, closingOf(tokens, open))
}

func place(p lexer.Position) diag.Pos { return diag.Pos{File: p.Filename, Line: p.Line, Col: p.Column} }

func start(p lexer.Position) At { return At{place(p)} }
