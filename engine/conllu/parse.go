package conllu

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// Next parses the batch's next sentence into g, and reports whether there was one. A cycle is no error, but the graph's Fault.
func (b *Batch) Next(g *graph.Graph) (bool, error) {
	b.skipBlankLines()
	if b.Text == "" {
		return false, nil
	}
	g.Reset()
	g.Pos = b.Pos
	g.Raw = b.cutSentence()
	g.LineEnd = b.lineEnd
	const mostReserved = 1 << 10 // the lines may not be words at all
	g.Nodes = slices.Grow(g.Nodes, min(b.Pos.Line-g.Pos.Line, mostReserved))
	p := parser{g: g, pos: g.Pos, text: composed(g.Raw)}
	if err := p.sentence(); err != nil {
		return false, err
	}
	return true, nil
}

// firstLine returns the first line of a text, with its line end, and reports whether it is blank.
func firstLine(text string) (line string, isBlank bool) {
	line = text
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		line = text[:end+1]
	}
	return line, line[0] <= ' ' && strings.TrimSpace(line) == ""
}

func (b *Batch) skipBlankLines() {
	for b.Text != "" {
		line, isBlank := firstLine(b.Text)
		if !isBlank {
			return
		}
		b.Text = b.Text[len(line):]
		b.Pos.Line++
	}
}

// cutSentence cuts off the lines up to the next blank one. It notes how they end, and ends each in a bare "\n".
func (b *Batch) cutSentence() string {
	end := 0
	for end < len(b.Text) {
		line, isBlank := firstLine(b.Text[end:])
		if isBlank {
			break
		}
		end += len(line)
		b.Pos.Line++
	}
	lines := b.Text[:end]
	b.Text = b.Text[end:]
	if strings.IndexByte(lines, '\r') >= 0 && strings.Contains(lines, crlf) {
		b.lineEnd = crlf
		lines = strings.ReplaceAll(lines, crlf, "\n")
	} else if b.lineEnd == crlf && strings.Contains(lines, "\n") {
		b.lineEnd = ""
	}
	if !strings.HasSuffix(lines, "\n") {
		lines += "\n"
	}
	return lines
}

// composed puts a sentence with combining accents into NFC, as rules are. Their lead bytes are quicker to seek than a full check.
func composed(text string) string {
	if strings.IndexByte(text, 0xCC) < 0 && strings.IndexByte(text, 0xCD) < 0 {
		return text
	}
	return norm.NFC.String(text)
}

// parser parses one sentence.
type parser struct {
	g    *graph.Graph
	text string
	pos  diag.Pos
	// tokenEnd is the number of the last word of the latest multiword token.
	tokenEnd int
}

func (p *parser) errorf(format string, args ...any) error { return diag.Errorf(p.pos, format, args...) }

func (p *parser) sentence() error {
	rest := p.text
	for rest != "" && rest[0] == '#' {
		rest = rest[strings.IndexByte(rest, '\n')+1:]
		p.pos.Line++
	}
	p.g.Comments = p.text[:len(p.text)-len(rest)]
	for rest != "" {
		end := strings.IndexByte(rest, '\n')
		if err := p.line(rest[:end]); err != nil {
			return err
		}
		rest = rest[end+1:]
		p.pos.Line++
	}
	return p.checkWhole()
}

func (p *parser) line(line string) error {
	var c Columns
	if !c.Read(line) {
		return p.errorf("%s", describeShape(line))
	}
	if id, ok := number(c[IDColumn]); ok {
		return p.word(id, &c, line)
	}
	if first, last, ok := numberPair(c[IDColumn], "-"); ok {
		return p.token(first, last, &c, line)
	}
	if after, _, ok := numberPair(c[IDColumn], "."); ok {
		return p.emptyNode(after, &c, line)
	}
	return p.errorf("the ID %q is not a number, a range such as 3-4 or an empty node such as 3.1", c[IDColumn])
}

func (p *parser) word(id int, c *Columns, line string) error {
	g := p.g
	index := len(g.Nodes)
	if id != index+1 {
		return p.errorf("word %d stands where word %d should; is a line, or the blank line between two sentences, missing?", id, index+1)
	}
	head, hasHead := number(c[HeadColumn])
	if !hasHead && c[HeadColumn] != blank {
		return p.errorf("the HEAD %q is not a word's number", c[HeadColumn])
	}
	// The node is filled in place, which is faster than to copy one in.
	g.Nodes = append(g.Nodes, graph.Node{})
	g.NextID = id
	node := &g.Nodes[index]
	node.ID = index
	node.Origin = index
	node.Line = line
	node.Form = c[FormColumn]
	node.Lemma = value(c[LemmaColumn])
	node.UPOS = value(c[UPOSColumn])
	node.XPOS = value(c[XPOSColumn])
	node.Feats = value(c[FeatsColumn])
	node.Head = head - 1
	node.Unparsed = !hasHead
	node.Label = value(c[DeprelColumn])
	node.Deps = value(c[DepsColumn])
	node.Misc = value(c[MiscColumn])
	if node.Form == blank {
		node.Lemma = c[LemmaColumn] // the word is an underscore, and so may its lemma be
	}
	if id <= p.tokenEnd {
		node.Token = len(g.Tokens)
	}
	return nil
}

func (p *parser) token(first, last int, c *Columns, line string) error {
	words := len(p.g.Nodes)
	if first != words+1 || last <= first || p.tokenEnd > words {
		return p.errorf("the multiword token %s must stand right before its first word, cover two or more, and overlap no other", c[IDColumn])
	}
	p.tokenEnd = last
	p.g.Tokens = append(p.g.Tokens, graph.Token{Form: c[FormColumn], Misc: value(c[MiscColumn]), Words: last - first + 1, Line: line})
	return nil
}

func (p *parser) emptyNode(after int, c *Columns, line string) error {
	if after != len(p.g.Nodes) {
		return p.errorf("the empty node %s must follow word %d", c[IDColumn], after)
	}
	p.g.Empty = append(p.g.Empty, graph.EmptyNode{ID: c[IDColumn], After: after, Deps: value(c[DepsColumn]), Line: line})
	return nil
}

// checkWhole finds the errors that no line shows alone.
func (p *parser) checkWhole() error {
	g := p.g
	if p.tokenEnd > len(g.Nodes) {
		last := g.Tokens[len(g.Tokens)-1]
		return diag.Errorf(p.placeOf(last.Line), "this multiword token ends after the sentence's last word")
	}
	for i := range g.Nodes {
		if node := &g.Nodes[i]; node.Head >= len(g.Nodes) {
			return diag.Errorf(p.placeOf(node.Line), "the HEAD is %d, but the sentence has %d words", node.Head+1, len(g.Nodes))
		}
	}
	for i := g.Cycle(); i != graph.None; i = g.Cycle() {
		node := &g.Nodes[i]
		node.Head = graph.None
		if g.Fault == nil {
			g.Fault = fmt.Errorf("the input has a cycle: word %d (%s) depends on itself", i+1, node.Form)
		}
	}
	return nil
}

// placeOf returns the place of one of the sentence's lines.
func (p *parser) placeOf(line string) diag.Pos {
	before, _, _ := strings.Cut("\n"+p.text, "\n"+line+"\n")
	return diag.Pos{File: p.g.Pos.File, Line: p.g.Pos.Line + strings.Count(before, "\n")}
}

// number reads up to nine digits.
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

func numberPair(text, separator string) (first, second int, ok bool) {
	left, right, _ := strings.Cut(text, separator)
	first, hasFirst := number(left)
	second, hasSecond := number(right)
	return first, second, hasFirst && hasSecond
}
