package rewrite

import (
	"slices"
	"strings"

	"example.org/llano/engine/graph"
)

// A rule cannot match a graph that lacks a value, an attribute or a label that it tests for. A sieve
// is a Bloom filter of what a graph has, so that most rules are passed over for most sentences.
const (
	sieveBits = 4096
	// maxChoices is the number of alternatives past which a need lets too much through to be worth testing.
	maxChoices = 24
	// siftFrom is the number of tests in a grammar from which filling the sieve costs less than it saves.
	siftFrom = 40
)

type sieve [sieveBits / 64]uint64

// fact is the FNV-1a hash of a name, or of a name and a value. Labels have no name.
type fact uint32

func factOf(name string) fact { return fact(2166136261).with(name).with("=") }

func (f fact) with(text string) fact {
	for i := range len(text) {
		f = (f ^ fact(text[i])) * 16777619
	}
	return f
}

func (f fact) bit() uint32 { return uint32(f^f>>16) % sieveBits }

func (s *sieve) add(f fact) { s[f.bit()/64] |= 1 << (f.bit() % 64) }

// addAttribute adds a value both whole and as a set.
func (s *sieve) addAttribute(name, value string) {
	if value == "" {
		return
	}
	named := factOf(name)
	s.add(named)
	s.add(named.with(value))
	if strings.IndexByte(value, ',') >= 0 {
		for member := range strings.SplitSeq(value, ",") {
			s.add(named.with(member))
		}
	}
}

// addColumns adds what an input was read with, which covers all that its later states keep.
func (s *sieve) addColumns(input *graph.Graph) {
	for i := range input.Nodes {
		n := &input.Nodes[i]
		for k, value := range [...]string{n.Form, n.Lemma, n.UPOS, n.XPOS} {
			s.addAttribute(graph.Columns[k], value)
		}
		for _, items := range [...]string{n.Feats, n.Misc} {
			for item := range strings.SplitSeq(items, "|") {
				name, value, _ := strings.Cut(item, "=")
				s.addAttribute(name, value)
			}
		}
	}
}

// addState adds what rules can change.
func (s *sieve) addState(g *graph.Graph) {
	label := factOf("")
	for i := range g.Nodes {
		s.add(label.with(g.Nodes[i].Label))
		for _, a := range g.Nodes[i].Attrs {
			s.addAttribute(a.Name, a.Value)
		}
	}
	for i := range g.Edges {
		s.add(label.with(g.Edges[i].Label))
	}
}

// need is some facts, of which a graph must have at least one.
type need struct {
	facts []fact
	// odds guesses how likely a sentence is to meet it. Only their order counts.
	odds int
}

// needOf is the need for one of some values of a source node's attribute, or with no values for the attribute itself.
func needOf(s side, key graph.Key, values []string) *need {
	if s != sourceSide || len(values) > maxChoices {
		return nil
	}
	common := 1 << (2 * (5 - (&hint{key: key}).rarity()))
	if values == nil {
		return &need{[]fact{factOf(key.Name)}, common * 4}
	}
	n := &need{odds: common * len(values)}
	for _, value := range values {
		n.facts = append(n.facts, factOf(key.Name).with(value))
	}
	return n
}

// needsOf lists what some atoms that must all hold need, the least likely first.
func needsOf(atoms []atom) (needs []need) {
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

func (c *choice) needs() []need {
	if len(c.branches) == 1 {
		return needsOf(c.branches[0])
	}
	var either need
	for _, branch := range c.branches {
		needs := needsOf(branch)
		if len(needs) == 0 || len(either.facts)+len(needs[0].facts) > maxChoices {
			return nil
		}
		either.facts, either.odds = append(either.facts, needs[0].facts...), either.odds+needs[0].odds
	}
	return []need{either}
}

func (s *sieve) passes(needs []need) bool {
	for i := range needs {
		if !slices.ContainsFunc(needs[i].facts, func(f fact) bool { return s[f.bit()/64]&(1<<(f.bit()%64)) != 0 }) {
			return false
		}
	}
	return true
}

// sifter keeps the sieve of the graph being searched.
type sifter struct {
	input, state    *graph.Graph
	columns, filled sieve
}

func (s *sifter) of(g *graph.Graph) *sieve {
	if input := g.Original(); input != s.input {
		s.input, s.state, s.columns = input, nil, sieve{}
		s.columns.addColumns(input)
	}
	if g != s.state {
		s.state, s.filled = g, s.columns
		s.filled.addState(g)
	}
	return &s.filled
}
