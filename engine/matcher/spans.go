package matcher

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
)

// lexicon is a trie of the words of a dictionary's keys, in lower case. Its states are numbered from 0, the start.
type lexicon struct {
	next map[transition]int
	// keys has, by state, the key that ends there, or "".
	keys []string
	// mostWords is the length of the longest key.
	mostWords int
}

type transition struct {
	state int
	word  string
}

func newLexicon(dictionary *dict.Entry) *lexicon {
	l := &lexicon{next: map[transition]int{}, keys: []string{""}}
	for key := range dictionary.All() {
		words := strings.Fields(strings.ToLower(key))
		state := 0
		for _, word := range words {
			step := transition{state, word}
			if l.next[step] == 0 {
				l.next[step] = len(l.keys)
				l.keys = append(l.keys, "")
			}
			state = l.next[step]
		}
		if state != 0 && l.keys[state] == "" {
			l.keys[state] = key
		}
		l.mostWords = max(l.mostWords, len(words))
	}
	return l
}

// span finds the phrases of a lexicon among the words.
type span struct {
	atomInfo
	first, last *resolve.Variable
	// lexicon is built when a search first needs it.
	lexicon func() *lexicon
	by      []graph.Key
	weight  reading
}

// found is a phrase from some word on. If there is none, it has no key.
type found struct {
	last int
	key  string
	// by is the latest author of what it read.
	by graph.Author
}

func (c Compiler) span(source *resolve.Phrase) atom {
	phrases, _ := c.lexicons.LoadOrStore(source.Dictionary, sync.OnceValue(func() *lexicon { return newLexicon(source.Dictionary) }))
	s := &span{atomInfo: infoOf(source), first: source.First, last: source.Last, lexicon: phrases.(func() *lexicon), weight: c.weight}
	for _, name := range source.By {
		s.by = append(s.by, graph.KeyOf(name))
	}
	if slices.Equal(source.By, []string{"form"}) {
		s.screen = &screen{node: s.first, passes: s.startsPhrase}
	}
	return s
}

func (s *span) startsPhrase(form string) bool {
	return s.lexicon().next[transition{0, strings.ToLower(form)}] != 0
}

func (s *span) cost(bound boundSet) cost {
	switch {
	case bound.has(s.first):
		return oneWay
	case bound.has(s.last):
		return fewWays
	}
	return notYet
}

func (s *span) build(p *planner) link {
	hasFirst, hasLast := p.bound.has(s.first), p.bound.has(s.last)
	hasKey := s.Gives != nil && p.bound.has(s.Gives)
	return func(next step) step {
		from := func(m *Matcher) bool {
			phrase := s.phraseFrom(m, m.Node(s.first))
			if phrase.key == "" || hasLast && phrase.last != m.Node(s.last) || hasKey && phrase.key != m.values[s.Gives.Slot] {
				return m.Budget.Exhausted()
			}
			if s.Gives != nil {
				m.values[s.Gives.Slot] = phrase.key
			}
			before := m.trail
			m.noteRead(phrase.by, s.weight)
			done := m.try(s.last, phrase.last, 0, next)
			m.trail = before
			return done
		}
		if hasFirst {
			return from
		}
		return func(m *Matcher) bool {
			last := m.Node(s.last)
			for first := s.earliestStart(m, last); first <= last; first++ {
				if m.try(s.first, first, 0, from) {
					return true
				}
			}
			return false
		}
	}
}

// earliestStart returns the first word from which a phrase could reach another. A multiword token may be one word of a key.
func (s *span) earliestStart(m *Matcher, word int) int {
	nodes := m.Graph(s.first.Side).Nodes
	for left := s.lexicon().mostWords; word > 0 && left > 0; word-- {
		if token := nodes[word].Token; token == 0 || token != nodes[word-1].Token {
			left--
		}
	}
	return word
}

// phraseFrom returns the longest phrase that starts at a word, unless it lies within one that starts earlier.
func (s *span) phraseFrom(m *Matcher, first int) found {
	phrase := s.longest(m, 0, first)
	if phrase.key == "" {
		return phrase
	}
	for earlier := s.earliestStart(m, phrase.last); earlier < first; earlier++ {
		if outer := s.longest(m, 0, earlier); outer.key != "" && outer.last >= phrase.last {
			return found{}
		}
	}
	return phrase
}

// longest goes on from a state of the lexicon with word i, and returns the longest phrase that it reaches.
func (s *span) longest(m *Matcher, state, i int) (best found) {
	g, lexicon := &m.graphs[s.first.Side], s.lexicon()
	m.Budget.Spend(1)
	if i == len(g.Nodes) || g.Nodes[i].Chunk || m.Budget.Exhausted() || state != 0 && g.phrase(i-1).root != g.phrase(i).root {
		return best
	}
	take := func(word string, last int, by graph.Author) {
		after := lexicon.next[transition{state, word}]
		if after == 0 {
			return
		}
		phrase := s.longest(m, after, last+1)
		if phrase.key == "" {
			phrase = found{last: last, key: lexicon.keys[after]}
		}
		if phrase.key != "" && (best.key == "" || phrase.last > best.last) {
			best = phrase
			best.by = max(phrase.by, by, g.Nodes[i].Made)
		}
	}
	previous := ""
	for _, key := range s.by {
		text, by := g.Nodes[i].Read(key)
		if word := strings.ToLower(text); word != previous {
			take(word, i, by)
			previous = word
		}
		if number := g.Nodes[i].Token; key.Name == "form" && number != 0 && (i == 0 || g.Nodes[i-1].Token != number) {
			token := &g.Tokens[number-1]
			take(strings.ToLower(token.Form), min(i+token.Words, len(g.Nodes))-1, 0)
		}
	}
	return best
}

func (s *span) failure(m *Matcher, bound boundSet) string {
	if !bound.has(s.first) {
		return m.describe(s.last) + ": no phrase of the dictionary ends there"
	}
	first := m.Node(s.first)
	longest := s.longest(m, 0, first)
	switch {
	case longest.key == "":
		return m.describe(s.first) + ": no phrase of the dictionary starts there"
	case s.phraseFrom(m, first).key == "":
		return fmt.Sprintf("%s: the phrase %q lies within a longer one", m.describe(s.first), longest.key)
	}
	return fmt.Sprintf("%s: the longest phrase from there is %q", m.describe(s.first), longest.key)
}
