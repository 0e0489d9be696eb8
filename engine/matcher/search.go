package matcher

import (
	"slices"
	"strings"
	"time"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
)

// Searcher runs the rules of an index on its matcher's source. Its zero value is ready.
type Searcher struct {
	Matcher
	// SkipKinds switches off the rules of some kinds.
	SkipKinds map[string]bool
	// SkipRule, if it is set, switches off the rules for which it holds.
	SkipRule func(*resolve.Rule) bool
	// Timer, if it is set, is told how long each search from one node took.
	Timer func(*resolve.Rule, time.Duration)

	filters filterCache
	// excluded says, by rank, which rules cannot match in this search. It is empty if none is known not to.
	excluded []bool
	last     *Rule
}

// StartSentence gives the searcher a whole budget, and forgets the graphs that it has seen, whose memory may be in use again.
func (s *Searcher) StartSentence() {
	s.Budget = budget.Budget{}
	s.filters.input = nil
	s.SetGraph(resolve.Source, nil)
}

// LastRule returns the rule that was tried last. If the budget has run out, it spent the last of it.
func (s *Searcher) LastRule() *resolve.Rule { return s.last.source }

// Search returns the matches of all the rules, by rank and then from left to right. They last until
// the next search. There are none if the budget runs out.
func (s *Searcher) Search(index *Index) []Match {
	s.found = s.found[:0]
	s.nodeArena = s.nodeArena[:0]
	s.valueArena = s.valueArena[:0]
	g := s.Graph(resolve.Source)
	s.exclude(index, g)
	s.run(index.unanchored, graph.None, 0)
	for _, b := range index.buckets {
		if !slices.ContainsFunc(b.all, s.mayMatch) {
			continue
		}
		for i := range g.Nodes {
			s.runBucket(b, g, i)
		}
	}
	s.runUnhinted(&index.unhinted, g)
	if s.Budget.Exhausted() {
		return nil
	}
	return sortMatches(s.found)
}

// exclude finds the rules that need what the graph lacks, or are switched off. Coverage must see every rule try.
func (s *Searcher) exclude(index *Index, g *graph.Graph) {
	s.excluded = s.excluded[:0]
	isWorthIt := index.tests >= minTestsToFilter || s.filters.input == g.Original()
	if !isWorthIt || s.Cover != nil {
		return
	}
	filter := s.filters.of(g)
	s.graphs[resolve.Source].facts = filter
	for _, rule := range index.rules {
		s.excluded = append(s.excluded, !filter.meets(rule.needs) || s.skips(rule))
	}
}

func (s *Searcher) skips(rule *Rule) bool {
	if s.SkipRule != nil && s.SkipRule(rule.source) {
		return true
	}
	return len(s.SkipKinds) > 0 && rule.source.Kind != "" && s.SkipKinds[rule.source.Kind]
}

func (s *Searcher) mayMatch(rule ranked) bool {
	if rule.rank < len(s.excluded) {
		return !s.excluded[rule.rank]
	}
	return !s.skips(rule.Rule)
}

// runBucket runs the rules that node i's value of the bucket's key selects.
func (s *Searcher) runBucket(b *bucket, g *graph.Graph, i int) {
	if b.key.Name == labelKey.Name {
		if g.Free {
			s.run(b.all, i, 0) // a node may have several labels
		} else if rules := b.find(g.Nodes[i].Label); rules != nil && g.Nodes[i].Label != "" {
			s.run(rules, i, 0)
		}
		return
	}
	value, by := g.Nodes[i].Read(b.key)
	if value == "" {
		return
	}
	if rules := b.find(value); rules != nil {
		s.run(rules, i, by)
	}
	if !b.key.IsColumn() && strings.IndexByte(value, ',') >= 0 {
		for member := range strings.SplitSeq(value, ",") {
			s.run(b.find(member), i, by)
		}
	}
}

func (s *Searcher) runUnhinted(unhinted *unhintedRules, g *graph.Graph) {
	if !slices.ContainsFunc(unhinted.all, s.mayMatch) {
		return
	}
	for i := range g.Nodes {
		rules := unhinted.all
		if s.Cover == nil {
			rules = unhinted.at(&g.Nodes[i])
		}
		s.run(rules, i, 0)
	}
}

// run searches with each rule's anchor at a node, which was found by a value that an author wrote.
func (s *Searcher) run(rules []ranked, anchor int, by graph.Author) {
	for _, rule := range rules {
		if s.Budget.Exhausted() || !s.mayMatch(rule) {
			continue
		}
		if rule.startsAtRoot && s.Cover == nil && s.Graph(resolve.Source).Nodes[anchor].Head != graph.None {
			continue
		}
		var began time.Time
		if s.Timer != nil {
			began = time.Now()
		}
		s.reserve(rule.slots)
		s.last = rule.Rule
		s.body = &rule.body
		s.rank = rule.rank
		s.trail = Trail{}
		if by != 0 {
			s.noteRead(by, rule.hint.weight)
		}
		if rule.anchor == nil {
			rule.search(&s.Matcher)
		} else {
			s.try(rule.anchor, anchor, 0, rule.search)
		}
		if s.Timer != nil {
			s.Timer(rule.source, time.Since(began))
		}
	}
}
