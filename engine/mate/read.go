// Package mate reads and writes MATE's structure files (.str):
//
//	structure NAME LEVEL { key:N { a = v  rel-> ref  ~ ref  member } }
//
// A node's key is its form, and a bare _ is no form. This package may change between releases.
package mate

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// The limits of a structure file.
const (
	MaxSize       = 256 << 20 // bytes
	MaxParts      = 20000     // the nodes and edges of one structure
	MaxAttributes = 500       // of one node
	MaxNesting    = 1000
)

// Read yields each structure of decoded text as a free graph. It ends at the first error.
func Read(r io.Reader, name string) iter.Seq2[*graph.Graph, error] {
	return func(yield func(*graph.Graph, error) bool) {
		text, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
		if err == nil && len(text) > MaxSize {
			err = diag.Errorf(diag.Pos{File: name}, "a structure file may have at most %d MB; split it", MaxSize>>20)
		}
		if err != nil {
			yield(nil, err)
			return
		}
		p := parser{scanner: dict.NewScanner(name, textfile.Normal(string(text)))}
		p.next()
		for p.token.Kind != dict.End {
			g, err := p.structure()
			if !yield(g, err) || err != nil {
				return
			}
		}
	}
}

// name tells the nodes of a structure apart.
type name struct {
	key    string
	number int // or noNumber
}

const noNumber = -1

type parser struct {
	scanner *dict.Scanner
	token   dict.Token
	graph   *graph.Graph
	nodes   map[name]int
	numbers []int
	parts   int
}

// next returns the current token and moves on.
func (p *parser) next() dict.Token {
	current := p.token
	p.token = p.scanner.Next()
	return current
}

func (p *parser) structure() (*graph.Graph, error) {
	const form = "structure NAME LEVEL { … }"
	if p.token.Source != "structure" {
		return nil, p.token.Unexpected(form)
	}
	g := &graph.Graph{Free: true, Pos: p.next().Pos}
	p.graph = g
	p.nodes = map[name]int{}
	p.numbers = p.numbers[:0]
	p.parts = 0
	for _, field := range []*string{&g.Name, &g.Level} {
		if !p.token.IsText() {
			return nil, p.token.Unexpected("a name and a level, as in " + form)
		}
		*field = p.next().Text()
	}
	if p.token.Kind != '{' {
		return nil, p.token.Unexpected("{ after the structure's name and level")
	}
	if err := p.block(graph.None, 0); err != nil {
		return nil, err
	}
	putInOrder(g, p.numbers)
	return g, nil
}

// block reads the braces of a node or, if that is None, of the structure.
func (p *parser) block(node, depth int) error {
	open := p.next()
	if depth > MaxNesting {
		return diag.Errorf(open.Pos, "this is nested more than %d deep; name the node here and describe it further down", MaxNesting)
	}
	for last := graph.None; p.token.Kind != '}'; {
		var err error
		switch {
		case p.token.Kind == dict.End:
			err = diag.Errorf(open.Pos, "this { is never closed; add its }")
		case p.parts > MaxParts:
			err = diag.Errorf(p.graph.Pos, "a structure may have at most %d nodes and edges", MaxParts)
		case p.token.Kind == ';':
			p.next()
		case p.token.Kind == '~':
			last, err = p.follower(node, last, depth)
		default:
			last, err = p.item(node, depth)
		}
		if err != nil {
			return err
		}
	}
	p.next()
	return nil
}

// follower reads `~ ref`. As in rules, right after a member it orders two members.
func (p *parser) follower(node, member, depth int) (int, error) {
	sign := p.next()
	if node == graph.None && member == graph.None {
		return graph.None, diag.Errorf(sign.Pos, "~ needs a node before it")
	}
	if member == graph.None {
		_, err := p.target(graph.Edge{Kind: graph.Next, From: node}, depth)
		return graph.None, err
	}
	to, err := p.target(graph.Edge{Kind: graph.Next, From: member}, depth)
	if err == nil {
		p.connect(graph.Edge{Kind: graph.Member, From: node, To: to})
	}
	return to, err
}

// item reads an attribute, an edge or a member, and returns the member.
func (p *parser) item(node, depth int) (int, error) {
	parts, err := p.joined("an attribute, an edge or a node")
	switch {
	case err != nil:
	case p.token.Kind != '=' && p.token.Kind != dict.Arrow:
		return p.node(parts, graph.Edge{Kind: graph.Member, From: node}, depth)
	case node == graph.None:
		err = diag.Errorf(parts[0].Pos, "attributes and edges stand inside a node's braces")
	case p.next().Kind == '=':
		err = p.attribute(&p.graph.Nodes[node], text(parts))
	default:
		_, err = p.target(graph.Edge{Kind: graph.Dependency, From: node, Label: text(parts)}, depth)
	}
	return graph.None, err
}

func (p *parser) attribute(node *graph.Node, name string) error {
	value := p.next()
	if !value.IsText() {
		return value.Unexpected("a value after =")
	}
	if old := node.Get(name); old != "" && old != value.Text() && name != "form" {
		return diag.Errorf(value.Pos, "this node already has %q = %q, and an attribute has one value", name, old)
	}
	node.Set(name, value.Text(), 0)
	if len(node.Attrs) > MaxAttributes {
		return diag.Errorf(value.Pos, "a node may have at most %d attributes", MaxAttributes)
	}
	return nil
}

// joined reads texts with colons between them: a node's key and number, or the parts of a label.
func (p *parser) joined(wanted string) ([]dict.Token, error) {
	var parts []dict.Token
	for p.token.IsText() {
		parts = append(parts, p.next())
		if p.token.Kind != ':' {
			return parts, nil
		}
		p.next()
		wanted = "a number after :"
	}
	return nil, p.token.Unexpected(wanted)
}

func text(parts []dict.Token) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.Text()
	}
	return strings.Join(texts, ":")
}

func (p *parser) target(edge graph.Edge, depth int) (int, error) {
	parts, err := p.joined("a node such as casa:2")
	if err != nil {
		return graph.None, err
	}
	return p.node(parts, edge, depth)
}

// node finds or makes the node of that name, leads the edge to it, and reads its braces.
func (p *parser) node(parts []dict.Token, edge graph.Edge, depth int) (int, error) {
	id := name{number: noNumber}
	if last := len(parts) - 1; last > 0 {
		if number, err := strconv.Atoi(parts[last].Source); err == nil {
			id.number = number
			parts = parts[:last]
		}
	}
	if len(parts) > 1 || parts[0].Source != noForm {
		id.key = text(parts)
	}
	index, known := p.nodes[id]
	if !known {
		index = p.graph.Add(graph.Node{Form: id.key})
		p.nodes[id] = index
		p.numbers = append(p.numbers, id.number)
		p.parts++
	}
	edge.To = index
	p.connect(edge)
	if p.token.Kind == '{' {
		return index, p.block(index, depth+1)
	}
	return index, nil
}

func (p *parser) connect(edge graph.Edge) {
	if edge.From != graph.None {
		p.graph.Connect(edge)
		p.parts++
	}
}
