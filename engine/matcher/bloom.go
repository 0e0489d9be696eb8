package matcher

import (
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/ud"
	"example.org/llano/engine/graph"
)

// A rule cannot match a graph that lacks a value, an attribute or a label that it tests for. A Bloom
// filter of what a graph has lets a search pass over most rules for most sentences.
const (
	filterBits = 4096
	// maxChoices is the number of alternatives past which a need lets too much through to be worth testing.
	maxChoices = 24
	// minTestsToFilter is the number of tests in a grammar from which filling the filter costs less than it saves.
	// A smaller grammar uses the filter once another has filled in the sentence's columns.
	minTestsToFilter = 40
)

// fact is the FNV-1a hash of a key, or of a key and a value.
type fact uint32

const (
	fnvOffset fact = 2166136261
	fnvPrime  fact = 16777619
)

func factOf(name string) fact { return fnvOffset.with(name).with("=") }

func (f fact) with(text string) fact {
	for i := range len(text) {
		f = (f ^ fact(text[i])) * fnvPrime
	}
	return f
}

func (f fact) bit() uint32 { return uint32(f^f>>16) % filterBits }

// filter is a Bloom filter of facts. It may say that a graph has one that it lacks, but never the opposite.
type filter [filterBits / 64]uint64

func (b *filter) add(f fact)      { b[f.bit()/64] |= 1 << (f.bit() % 64) }
func (b *filter) has(f fact) bool { return b[f.bit()/64]&(1<<(f.bit()%64)) != 0 }

// addAttribute adds a value both whole and as a set.
func (b *filter) addAttribute(name, value string) {
	if value == "" {
		return
	}
	named := factOf(name)
	b.add(named)
	b.add(named.with(value))
	if strings.IndexByte(value, ',') >= 0 {
		for member := range strings.SplitSeq(value, ",") {
			b.add(named.with(member))
		}
	}
}

// addColumns adds what an input was read with, which covers all that its later states keep.
func (b *filter) addColumns(input *graph.Graph) {
	for i := range input.Nodes {
		b.addNodeColumns(&input.Nodes[i])
	}
}

func (b *filter) addNodeColumns(node *graph.Node) {
	for k, value := range [...]string{node.Form, node.Lemma, node.UPOS, node.XPOS} {
		b.addAttribute(ud.Columns[k], value)
	}
	for _, items := range [...]string{node.Feats, node.Misc} {
		for item := range strings.SplitSeq(items, "|") {
			name, value, _ := strings.Cut(item, "=")
			b.addAttribute(name, value)
		}
	}
}

// addState adds what rules can change.
func (b *filter) addState(g *graph.Graph) {
	label := factOf(labelKey.Name)
	for i := range g.Nodes {
		b.add(label.with(g.Nodes[i].Label))
		if g.Nodes[i].Empty {
			b.addNodeColumns(&g.Nodes[i])
		}
		for _, attr := range g.Nodes[i].Attrs {
			b.addAttribute(attr.Name, attr.Value)
		}
	}
	for i := range g.Edges {
		b.add(label.with(g.Edges[i].Label))
	}
}

func (b *filter) meets(needs []need) bool {
	for i := range needs {
		if !slices.ContainsFunc(needs[i].facts, func(f fact) bool { return b.has(f) }) {
			return false
		}
	}
	return true
}

// filterCache keeps the filter of the graph being searched, and that of its input's columns.
type filterCache struct {
	input, state       *graph.Graph
	ofColumns, ofState filter
}

func (c *filterCache) of(g *graph.Graph) *filter {
	if input := g.Original(); input != c.input {
		c.input = input
		c.state = nil
		c.ofColumns = filter{}
		c.ofColumns.addColumns(input)
	}
	if g != c.state {
		c.state = g
		c.ofState = c.ofColumns
		c.ofState.addState(g)
	}
	return &c.ofState
}

// need is some facts, of which a graph must have at least one.
type need struct {
	facts []fact
	// odds guesses how likely a sentence is to meet it. Only their order counts.
	odds int
}

// needOf is the need for one of some values of a source node's key, or with no values for the attribute itself.
func needOf(side resolve.Side, key graph.Key, values []string) *need {
	if side != resolve.Source || len(values) > maxChoices {
		return nil
	}
	oddsOfOne := 1 << (2 * (maxRarity - rarity(key)))
	if values == nil {
		return &need{facts: []fact{factOf(key.Name)}, odds: 4 * oddsOfOne}
	}
	n := &need{odds: len(values) * oddsOfOne}
	for _, value := range values {
		n.facts = append(n.facts, factOf(key.Name).with(value))
	}
	return n
}

// needsOf lists what some atoms that must all hold need, the least likely first.
func needsOf(atoms []atom) []need {
	var needs []need
	for _, a := range atoms {
		if c, ok := a.(*choice); ok {
			needs = append(needs, c.needs()...)
		} else if n := a.about().need; n != nil {
			needs = append(needs, *n)
		}
	}
	slices.SortStableFunc(needs, func(a, b need) int { return a.odds - b.odds })
	return needs
}

// needs joins the least likely need of each branch into one.
func (c *choice) needs() []need {
	if len(c.branches) == 1 {
		return needsOf(c.branches[0].atoms)
	}
	var either need
	for _, b := range c.branches {
		needs := needsOf(b.atoms)
		if len(needs) == 0 || len(either.facts)+len(needs[0].facts) > maxChoices {
			return nil
		}
		either.facts = append(either.facts, needs[0].facts...)
		either.odds += needs[0].odds
	}
	return []need{either}
}

// maxInnerOdds is the odds past which a need of an inner search is met too often to be worth testing.
const maxInnerOdds = 128

// ifNeedsAreMet passes over the search of a branch or a `not` in a graph that lacks what its atoms need.
// That pays only if the search would go from word to word.
func (c Compiler) ifNeedsAreMet(atoms []atom, search link) link {
	if c.tracer != nil || !slices.ContainsFunc(atoms, findsWords) {
		return search
	}
	needs := slices.DeleteFunc(needsOf(atoms), func(n need) bool { return n.odds > maxInnerOdds })
	if len(needs) == 0 {
		return search
	}
	return func(next step) step {
		inner := search(next)
		return func(m *Matcher) bool {
			facts := m.graphs[resolve.Source].facts
			return (facts == nil || facts.meets(needs)) && inner(m)
		}
	}
}

func findsWords(a atom) bool {
	switch a.(type) {
	case *edge, *relation, *nodeAssignment, *span:
		return true
	}
	return false
}
