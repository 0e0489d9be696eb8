package conllu

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

var columnNames = [...]string{"ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"}

type columns [len(columnNames)]string

// Next parses the batch's next sentence into g, and reports whether there was one.
func (b *Batch) Next(g *graph.Graph) (bool, error) {
	raw, pos := b.nextBlock()
	if raw == "" {
		return false, nil
	}
	g.Reset()
	g.Pos, g.Raw = pos, raw
	g.Nodes = slices.Grow(g.Nodes, min(b.Pos.Line-pos.Line, 1<<10))
	p := parser{g: g, pos: pos}
	if err := p.sentence(composed(raw)); err != nil {
		return false, err
	}
	return true, nil
}

// nextBlock cuts off the next run of lines that are not blank, and ends each of them in a bare "\n".
func (b *Batch) nextBlock() (string, diag.Pos) {
	pos, end := b.Pos, 0
	for end < len(b.Text) {
		line := b.Text[end:]
		if n := strings.IndexByte(line, '\n'); n >= 0 {
			line = line[:n+1]
		}
		if line[0] > ' ' || strings.TrimSpace(line) != "" {
			end += len(line)
		} else if end > 0 {
			break
		} else {
			b.Text = b.Text[len(line):]
			pos.Line++
		}
		b.Pos.Line++
	}
	block := b.Text[:end]
	b.Text = b.Text[end:]
	if block != "" && !strings.HasSuffix(block, "\n") {
		block += "\n"
	}
	if strings.IndexByte(block, '\r') >= 0 {
		block = strings.ReplaceAll(block, "\r\n", "\n")
	}
	return block, pos
}

// composed puts a sentence with combining accents into NFC, as rules are. Their lead bytes are quicker to seek than a full check.
func composed(text string) string {
	if strings.IndexByte(text, 0xCC) < 0 && strings.IndexByte(text, 0xCD) < 0 {
		return text
	}
	return norm.NFC.String(text)
}

type parser struct {
	g        *graph.Graph
	pos      diag.Pos
	tokenEnd int // the last word of the latest multiword token
}

func (p *parser) errorf(format string, args ...any) error { return diag.Errorf(p.pos, format, args...) }

func (p *parser) sentence(text string) error {
	rest := text
	for rest != "" && rest[0] == '#' {
		rest = rest[strings.IndexByte(rest, '\n')+1:]
		p.pos.Line++
	}
	p.g.Comments = text[:len(text)-len(rest)]
	for ; rest != ""; p.pos.Line++ {
		end := strings.IndexByte(rest, '\n')
		if err := p.line(rest[:end]); err != nil {
			return err
		}
		rest = rest[end+1:]
	}
	return p.finish(text)
}

func (p *parser) line(line string) error {
	var c columns
	if !c.split(line) && !c.split(strings.TrimRight(line, " \t")) {
		return p.errorf("%s", describeShape(line))
	}
	if strings.HasSuffix(c[9], " ") {
		c[9] = strings.TrimRight(c[9], " ")
	}
	if id, ok := number(c[0]); ok {
		return p.word(id, &c, line)
	}
	words := len(p.g.Nodes)
	if from, to, ok := pair(c[0], "-"); ok {
		if from != words+1 || to <= from || p.tokenEnd > words {
			return p.errorf("the multiword token %s must stand right before its first word, cover two or more, and overlap no other", c[0])
		}
		p.tokenEnd = to
		p.g.Tokens = append(p.g.Tokens, graph.Token{Form: c[1], Misc: value(c[9]), Words: to - from + 1, Line: line})
		return nil
	}
	if after, _, ok := pair(c[0], "."); ok {
		if after != words {
			return p.errorf("the empty node %s must follow word %d", c[0], after)
		}
		p.g.Empty = append(p.g.Empty, graph.EmptyNode{After: after, Line: line})
		return nil
	}
	return p.errorf("the ID %q is not a number, a range such as 3-4 or an empty node such as 3.1", c[0])
}

func (p *parser) word(id int, c *columns, line string) error {
	g := p.g
	if id != len(g.Nodes)+1 {
		return p.errorf("word %d stands where word %d should; is a line, or the blank line between two sentences, missing?", id, len(g.Nodes)+1)
	}
	head, ok := number(c[6])
	if !ok && c[6] != "_" {
		return p.errorf("the HEAD %q is not a word's number", c[6])
	}
	g.Nodes = append(g.Nodes, graph.Node{})
	n := &g.Nodes[id-1]
	n.Form, n.Lemma, n.UPOS, n.XPOS, n.Feats = c[1], value(c[2]), value(c[3]), value(c[4]), value(c[5])
	n.Head, n.Label, n.Deps, n.Misc = head-1, value(c[7]), value(c[8]), value(c[9])
	n.ID, n.Origin, n.Line, n.Unparsed = id-1, id-1, line, !ok
	g.NextID = id
	if n.Form == "_" {
		n.Lemma = c[2]
	}
	if id <= p.tokenEnd {
		n.Token = len(g.Tokens)
	}
	return nil
}

func (p *parser) finish(text string) error {
	g := p.g
	at := func(line string) diag.Pos {
		before, _, _ := strings.Cut("\n"+text, "\n"+line+"\n")
		return diag.Pos{File: g.Pos.File, Line: g.Pos.Line + strings.Count(before, "\n")}
	}
	if p.tokenEnd > len(g.Nodes) {
		return diag.Errorf(at(g.Tokens[len(g.Tokens)-1].Line), "this multiword token ends after the sentence's last word")
	}
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.Head >= len(g.Nodes) {
			return diag.Errorf(at(n.Line), "the HEAD is %d, but the sentence has %d words", n.Head+1, len(g.Nodes))
		}
	}
	if i := g.Cycle(); i != graph.None {
		return diag.Errorf(at(g.Nodes[i].Line), "the input has a cycle: word %d (%s) depends on itself", i+1, g.Nodes[i].Form)
	}
	return nil
}

// split reports whether a line has ten columns, none of them empty. It looks at eight bytes at a
// time, since columns are too short for IndexByte to pay and this is most of the work of reading.
func (c *columns) split(line string) bool {
	const ones, lows = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	n, start := 0, 0
	for at := 0; at < len(line); at += 8 {
		others := eightBytes(line, at) ^ ones*'\t'
		for tabs := ^(others&lows + lows | others | lows); tabs != 0; tabs &= tabs - 1 {
			i := at + bits.TrailingZeros64(tabs)/8
			if i == start || n >= len(c)-1 {
				return false
			}
			c[n] = line[start:i]
			n, start = n+1, i+1
		}
	}
	c[len(c)-1] = line[start:]
	return n == len(c)-1 && start < len(line)
}

// eightBytes returns the bytes of a text from at on, the first lowest, with zeros past its end.
func eightBytes(text string, at int) (eight uint64) {
	if len(text) >= 8 {
		from := min(at, len(text)-8)
		return binary.LittleEndian.Uint64([]byte(text[from:from+8])) >> (8 * uint(at-from))
	}
	for i := range len(text) {
		eight |= uint64(text[i]) << (8 * i)
	}
	return eight
}

// describeShape says why a line is not ten columns.
func describeShape(line string) string {
	fields := strings.Split(line, "\t")
	switch {
	case line[0] == '#':
		return "a comment must come before the words of its sentence; is a blank line missing?"
	case strings.Contains(line, "\r"):
		return "lines end in a bare carriage return; save the file with LF or CRLF line ends"
	case len(fields) == 1 && len(strings.Fields(line)) >= len(columnNames) && line[0] >= '0' && line[0] <= '9':
		return "CoNLL-U has 10 columns separated by tabs, and this line has spaces in their place"
	case len(fields) == 1:
		return "this line is not CoNLL-U, which has 10 columns separated by tabs"
	case len(fields) != len(columnNames):
		return fmt.Sprintf("CoNLL-U has 10 columns separated by tabs, and this line has %d", len(fields))
	}
	empty := 0
	for fields[empty] != "" {
		empty++
	}
	return fmt.Sprintf("the column %s is empty; write _ for no value", columnNames[empty])
}

func value(column string) string {
	if column == "_" {
		return ""
	}
	return column
}

func number(text string) (int, bool) {
	n := 0
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' || i > 8 {
			return 0, false
		}
		n = n*10 + int(text[i]-'0')
	}
	return n, text != ""
}

func pair(text, separator string) (first, second int, ok bool) {
	a, b, _ := strings.Cut(text, separator)
	first, okA := number(a)
	second, okB := number(b)
	return first, second, okA && okB
}
