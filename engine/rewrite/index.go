package rewrite

import (
	"slices"
	"strings"
	"time"

	"example.org/llano/engine/graph"
)

// fewValues is the number up to which comparing values one by one beats hashing.
const fewValues = 8

// index finds the rules that can start at a node, so that the others cost nothing.
type index struct {
	rules      []*Rule
	buckets    []*bucket
	everywhere []*Rule // rules with no hint
	once       []*Rule // rules with no anchor
	// tests counts those of the rules that a form or a lemma does not single out.
	tests int
}

// bucket holds the rules whose anchor is tested for one attribute, or for its label.
type bucket struct {
	key     graph.Key
	all     []*Rule
	values  []string
	rules   [][]*Rule // for each of values
	byValue map[string]int
}

func (x *index) empty() bool { return len(x.rules) == 0 }

func (x *index) add(r *Rule) {
	x.rules = append(x.rules, r)
	if r.hint == nil || r.hint.key.Name != "form" && r.hint.key.Name != "lemma" {
		x.tests += r.tests
	}
	switch {
	case r.anchor == nil:
		x.once = append(x.once, r)
	case r.hint == nil:
		x.everywhere = append(x.everywhere, r)
	default:
		i := slices.IndexFunc(x.buckets, func(b *bucket) bool { return b.key == r.hint.key })
		if i < 0 {
			i, x.buckets = len(x.buckets), append(x.buckets, &bucket{key: r.hint.key, byValue: map[string]int{}})
		}
		x.buckets[i].add(r)
	}
}

func (b *bucket) add(r *Rule) {
	b.all = append(b.all, r)
	for _, value := range r.hint.values {
		i, ok := b.byValue[value]
		if !ok {
			i = len(b.values)
			value = strings.Clone(value) // beside the other keys, not somewhere in its file
			b.byValue[value], b.values, b.rules = i, append(b.values, value), append(b.rules, nil)
		}
		if !slices.Contains(b.rules[i], r) {
			b.rules[i] = append(b.rules[i], r)
		}
	}
}

func (b *bucket) find(value string) []*Rule {
	if len(b.values) > fewValues {
		if i, ok := b.byValue[value]; ok {
			return b.rules[i]
		}
	} else if i := slices.Index(b.values, value); i >= 0 {
		return b.rules[i]
	}
	return nil
}

// searcher runs the rules of an index on the matcher's source.
type searcher struct {
	matcher
	skipKinds map[string]bool
	timer     func(*Rule, time.Duration)

	sifter sifter
	// sifted says, by rank, which rules cannot match in this search. It is empty if the sieve is not used.
	sifted []bool
	left   []*Rule
}

// search returns the bindings of all the rules, in order. They last until the next search.
// If the budget runs out, m.rule is the rule that spent the last of it.
func (s *searcher) search(x *index) []binding {
	s.found, s.nodeArena, s.valueArena = s.found[:0], s.nodeArena[:0], s.valueArena[:0]
	g := s.sides[sourceSide].Graph
	s.sift(x, g)
	s.start(x.once, graph.None, 0)
	for _, b := range x.buckets {
		if !slices.ContainsFunc(b.all, s.mayMatch) {
			continue
		}
		for i := range g.Nodes {
			s.startBucket(b, g, i)
		}
	}
	s.left = slices.DeleteFunc(append(s.left[:0], x.everywhere...), func(r *Rule) bool { return !s.mayMatch(r) })
	for i := 0; i < len(g.Nodes) && len(s.left) > 0; i++ {
		s.start(s.left, i, 0)
	}
	if s.exhausted() {
		return nil
	}
	return inOrder(s.found)
}

// sift finds the rules that need what the graph lacks. Coverage must see every rule try.
func (s *searcher) sift(x *index, g *graph.Graph) {
	if s.sifted = s.sifted[:0]; x.tests < siftFrom || s.cover != nil {
		return
	}
	has := s.sifter.of(g)
	for _, r := range x.rules {
		for len(s.sifted) <= r.rank {
			s.sifted = append(s.sifted, false)
		}
		s.sifted[r.rank] = !has.passes(r.needs)
	}
}

func (s *searcher) mayMatch(r *Rule) bool {
	return (r.rank >= len(s.sifted) || !s.sifted[r.rank]) && (len(s.skipKinds) == 0 || r.Kind == "" || !s.skipKinds[r.Kind])
}

func (s *searcher) startBucket(b *bucket, g *graph.Graph, i int) {
	value, by := g.Nodes[i].Label, graph.Author(0)
	if b.key.Name != "" {
		value, by = g.Nodes[i].Read(b.key)
	} else if g.Free {
		s.start(b.all, i, 0) // a node may have several labels
		return
	}
	if value == "" {
		return
	}
	if rules := b.find(value); rules != nil {
		s.start(rules, i, by)
	}
	if b.key.Name != "" && !b.key.IsColumn() && strings.IndexByte(value, ',') >= 0 {
		for member := range strings.SplitSeq(value, ",") {
			s.start(b.find(member), i, by)
		}
	}
}

// start runs rules from a node, which was found by a value that an author wrote.
func (s *searcher) start(rules []*Rule, anchor int, by graph.Author) {
	for _, r := range rules {
		if s.exhausted() || !s.mayMatch(r) {
			continue
		}
		var began time.Time
		if s.timer != nil {
			began = time.Now()
		}
		s.reserve(r.slots)
		s.rule, s.rank, s.named, s.path = r, r.rank, r.named, path{}
		if by != 0 {
			s.note(by, r.hint.weight)
		}
		if r.anchor == nil {
			r.search(&s.matcher)
		} else {
			s.try(r.anchor, anchor, 0, r.search)
		}
		if s.timer != nil {
			s.timer(r, time.Since(began))
		}
	}
}
