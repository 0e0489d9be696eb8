package matcher

import (
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
)

// labelKey stands for the label of a node's incoming edge, where an attribute's key is expected.
var labelKey = graph.Key{}

// hint says that a node can only match if an attribute, or its label, has one of a few values.
type hint struct {
	node   *resolve.Variable
	key    graph.Key
	values []string
	weight reading
}

// replacesTest reports whether a node that the index found by the hint needs no test of it. A
// column is never a set, and one value leaves no alternative to cover.
func (h *hint) replacesTest() bool { return h != nil && h.key.IsColumn() && len(h.values) == 1 }

// maxRarity is the greatest that rarity returns.
const maxRarity = 5

// rarity guesses how few nodes have any one value of a key.
func rarity(key graph.Key) int {
	switch key.Name {
	case "upos", "xpos":
		return 1
	case labelKey.Name:
		return 3
	case "form", "lemma":
		return 4
	}
	if key.Name[0] >= 'a' {
		return maxRarity // not a feature, so most likely a mark that an earlier stage set
	}
	return 2
}

// Index finds the rules that can start at a node, so that the others cost nothing. Its zero value is empty.
type Index struct {
	rules    []*Rule
	buckets  []*bucket
	unhinted unhintedRules
	// unanchored rules are tried once for each graph.
	unanchored []ranked
	// tests counts the constraints of the rules that a form or a lemma does not single out.
	tests int
}

// ranked is a rule with its place in an index.
type ranked struct {
	*Rule
	rank int
}

// bucket holds the rules whose anchor is tested for one key.
type bucket struct {
	key graph.Key
	all []ranked
	// rules has a list for each of values, and positions gives the index of a value in both.
	values    []string
	rules     [][]ranked
	positions map[string]int
	// shapes has the shapeOf each value, so that most others need not be looked up.
	shapes uint64
}

// shapeOf gives a text one of 64 bits, by its length and its first byte.
func shapeOf(value string) uint64 {
	if value == "" {
		return 1
	}
	return 1 << ((5*uint(len(value)) + uint(value[0])) % 64)
}

// Empty reports whether the index has no rule.
func (x *Index) Empty() bool { return len(x.rules) == 0 }

// Add adds a rule. Its rank is the number of rules that were added before it.
func (x *Index) Add(rule *Rule) {
	entry := ranked{Rule: rule, rank: len(x.rules)}
	x.rules = append(x.rules, rule)
	if rule.hint == nil || rule.hint.key.Name != "form" && rule.hint.key.Name != "lemma" {
		x.tests += rule.source.Size
	}
	switch {
	case rule.anchor == nil:
		x.unanchored = append(x.unanchored, entry)
	case rule.hint == nil:
		x.unhinted.add(entry)
	default:
		x.bucket(rule.hint.key).add(entry)
	}
}

func (x *Index) bucket(key graph.Key) *bucket {
	for _, b := range x.buckets {
		if b.key == key {
			return b
		}
	}
	b := &bucket{key: key, positions: map[string]int{}}
	x.buckets = append(x.buckets, b)
	return b
}

func (b *bucket) add(entry ranked) {
	b.all = append(b.all, entry)
	for _, value := range entry.hint.values {
		i, ok := b.positions[value]
		if !ok {
			value = strings.Clone(value) // so that it lies beside the other values, and not somewhere in its file
			i = len(b.values)
			b.positions[value] = i
			b.shapes |= shapeOf(value)
			b.values = append(b.values, value)
			b.rules = append(b.rules, nil)
		}
		if !slices.Contains(b.rules[i], entry) {
			b.rules[i] = append(b.rules[i], entry)
		}
	}
}

// fewValues is the number up to which comparing values one by one beats hashing.
const fewValues = 8

func (b *bucket) find(value string) []ranked {
	if b.shapes&shapeOf(value) == 0 {
		return nil
	}
	return b.lookUp(value)
}

func (b *bucket) lookUp(value string) []ranked {
	if len(b.values) > fewValues {
		if i, ok := b.positions[value]; ok {
			return b.rules[i]
		}
	} else if i := slices.Index(b.values, value); i >= 0 {
		return b.rules[i]
	}
	return nil
}
