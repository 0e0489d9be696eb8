package rewrite

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

var (
	someTags   = []string{"NOUN", "VERB", "ADJ"}
	someLabels = []string{"obj", "nmod", "conj"}
)

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

// randomTree may be non-projective.
func randomTree(t testing.TB, r *rand.Rand) *graph.Graph {
	order := r.Perm(2 + r.IntN(6))
	words := make([]string, len(order))
	for k, i := range order {
		head, label := 0, "root"
		if k > 0 {
			head, label = order[r.IntN(k)]+1, pick(r, someLabels)
		}
		words[i] = fmt.Sprintf("w%d/%s/%d/%s/%s", i+1, pick(r, someTags), head, label, pick(r, []string{"_", "Case=Acc", "Case=Dat", "Case=Acc,Dat"}))
	}
	return sentence(t, strings.Join(words, " "))
}

// formula is a condition's source, with what it means for the nodes that ?N0, ?N1… stand for.
type formula struct {
	source string
	holds  func(g *graph.Graph, nodes []int) bool
}

func randomTest(r *rand.Rand, x int) formula {
	tag, other, value := pick(r, someTags), pick(r, someTags), pick(r, []string{"Acc", "Dat"})
	hasCase := func(g *graph.Graph, n []int) bool { return strings.Contains(g.Nodes[n[x]].Feats, value) }
	return pick(r, []formula{
		{fmt.Sprintf("?N%d", x), func(*graph.Graph, []int) bool { return true }},
		{fmt.Sprintf("?N%d { upos = %s }", x, tag), func(g *graph.Graph, n []int) bool { return g.Nodes[n[x]].UPOS == tag }},
		{fmt.Sprintf("?N%d { upos = %s|%s }", x, tag, other), func(g *graph.Graph, n []int) bool { return slices.Contains([]string{tag, other}, g.Nodes[n[x]].UPOS) }},
		{fmt.Sprintf("?N%d { Case = %s }", x, value), hasCase},
		{fmt.Sprintf("?N%d { Case != %s }", x, value), func(g *graph.Graph, n []int) bool { return !hasCase(g, n) }},
	})
}

func randomEdge(r *rand.Rand, x, y int) formula {
	label, repeat := pick(r, append([]string{"_"}, someLabels...)), pick(r, []string{"", "", "+"})
	return formula{fmt.Sprintf("?N%d { %s%s-> ?N%d }", x, label, repeat, y), func(g *graph.Graph, n []int) bool {
		for i := n[y]; g.Nodes[i].Head != graph.None && (label == "_" || g.Nodes[i].Label == label); {
			i = g.Nodes[i].Head
			if i == n[x] || repeat == "" {
				return i == n[x]
			}
		}
		return false
	}}
}

func randomCondition(r *rand.Rand, bound, depth int) formula {
	x, y := r.IntN(bound), r.IntN(bound)
	switch choice := r.IntN(9); {
	case choice == 0:
		return formula{fmt.Sprintf("?N%d ~ ?N%d", x, y), func(_ *graph.Graph, n []int) bool { return n[x]+1 == n[y] }}
	case choice == 1:
		return formula{fmt.Sprintf("?N%d << ?N%d", x, y), func(_ *graph.Graph, n []int) bool { return n[x] < n[y] }}
	case choice == 2:
		return formula{fmt.Sprintf("?N%d.upos = ?N%d.upos", x, y), func(g *graph.Graph, n []int) bool { return g.Nodes[n[x]].UPOS == g.Nodes[n[y]].UPOS }}
	case choice == 3:
		return formula{fmt.Sprintf("root(?N%d)", x), func(g *graph.Graph, n []int) bool { return g.Nodes[n[x]].Head == graph.None }}
	case choice == 4 || depth == 0:
		return randomEdge(r, x, y)
	case choice == 5:
		// A new variable is local to its `not`, and may be a node that is bound already.
		edge, inner := randomEdge(r, x, bound), randomCondition(r, bound+1, depth-1)
		return formula{fmt.Sprintf("not (%s and %s)", edge.source, inner.source), func(g *graph.Graph, n []int) bool {
			for i := range g.Nodes {
				if more := append(slices.Clip(n), i); edge.holds(g, more) && inner.holds(g, more) {
					return false
				}
			}
			return true
		}}
	case choice == 6:
		a := randomCondition(r, bound, depth-1)
		return formula{"not (" + a.source + ")", func(g *graph.Graph, n []int) bool { return !a.holds(g, n) }}
	}
	a, b := randomCondition(r, bound, depth-1), randomCondition(r, bound, depth-1)
	return formula{fmt.Sprintf("(%s or %s)", a.source, b.source), func(g *graph.Graph, n []int) bool { return a.holds(g, n) || b.holds(g, n) }}
}

// randomPattern binds ?N0 up to size-1, in that order.
func randomPattern(r *rand.Rand, size int) formula {
	var parts []formula
	for x := range size {
		parts = append(parts, randomTest(r, x))
	}
	for x := 1; x < size; x++ {
		if r.IntN(4) > 0 {
			parts = append(parts, randomEdge(r, r.IntN(x), x))
		}
	}
	source := ""
	for _, part := range parts {
		source += part.source + "  "
	}
	source += " IF "
	for range r.IntN(3) {
		condition := randomCondition(r, size, 2)
		parts, source = append(parts, condition), source+condition.source+"; "
	}
	return formula{source, func(g *graph.Graph, n []int) bool {
		return !slices.ContainsFunc(parts, func(f formula) bool { return !f.holds(g, n) })
	}}
}

func bruteForce(g *graph.Graph, f formula, size int, nodes []int) (found [][]int) {
	if len(nodes) == size && f.holds(g, nodes) {
		return [][]int{nodes}
	}
	for i := 0; i < len(g.Nodes) && len(nodes) < size; i++ {
		if !slices.Contains(nodes, i) {
			found = append(found, bruteForce(g, f, size, append(slices.Clip(nodes), i))...)
		}
	}
	return found
}

// ballast never matches, and has enough tests for its grammar to be searched through the Bloom filter.
var ballast = rule("ballast", "?X { "+strings.Repeat("a = b  ", 40)+"} => ")

func TestMatcherAgreesWithBruteForce(t *testing.T) {
	r, matched := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		size := 1 + r.IntN(3)
		g, pattern := randomTree(t, r), randomPattern(r, size)
		var got [][]int
		for _, hit := range find(t, g, pattern.source) {
			got = append(got, hit.Nodes)
		}
		if want := bruteForce(g, pattern, size, nil); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%s\n%s got %v\nwant %v", pattern.source, g.Raw, got, want)
		}
		chain := chainOf(t, copying+rule("r", pattern.source+"=> ")+ballast)
		if firings := chain.NewRunner(Options{Record: true}).Run(g, Decisions{}).Firings; len(firings) != len(got) {
			t.Fatalf("%s\n%shas %d matches, and %d past the Bloom filter", pattern.source, g.Raw, len(got), len(firings))
		}
		grammar := chain.Stages[0].Grammar
		if miss := grammar.Closest(grammar.Rule("r"), g, g); (miss == nil) != (got != nil) {
			t.Fatalf("%s\n%shas %d matches, and the closest is %v", pattern.source, g.Raw, len(got), miss)
		}
		matched += min(len(got), 1)
	}
	if matched < 400 {
		t.Errorf("only %d patterns matched anything", matched)
	}
}

func randomRule(r *rand.Rand, name int) string {
	statements := []string{
		"?N0 { form = a }", "?N1 { form = b }", "unset ?N0.Case", "attach ?N1 to ?N0 as x", "attach ?N0 to ?N1 as x", "detach ?N1",
		"delete ?N1", "delete word ?N0", "delete ?N0 .. ?N1", "move ?N1 before ?N0", "move word ?N0 after ?N1", "move ?N0 .. ?N1 after word ?N0",
		"?A { form = c } ?A ~ ?N0", "?B { form = d } ?N1 ~ ?B  ?N1 { x-> ?B }", "clone ?N0 as ?C  attach ?C to ?N1 as x  move ?C after ?N1",
		"clone ?N1 as ?D without obj  detach ?D", "?N0 { lemma = ?N1.Case }", "refuse",
	}
	r.Shuffle(len(statements), func(i, j int) { statements[i], statements[j] = statements[j], statements[i] })
	header := fmt.Sprintf("r%d priority %d %s", name, r.IntN(3), pick(r, []string{"", "kind k"}))
	return rule(header, randomPattern(r, 2).source+"=> "+strings.Join(statements[:1+r.IntN(3)], "  "))
}

// Random rules must also give a valid structure or a fault that names one of them, and leave the input alone.
func TestTheOrderOfRulesNeverMatters(t *testing.T) {
	r, changed := rand.New(rand.NewPCG(3, 4)), 0
	for range 400 {
		rules := make([]string, 2+r.IntN(5))
		for i := range rules {
			rules[i] = randomRule(r, i)
		}
		second, source := copying+randomRule(r, 9), copying+strings.Join(rules, "")
		one := chainOf(t, source, second).NewRunner(Options{})
		r.Shuffle(len(rules), func(i, j int) { rules[i], rules[j] = rules[j], rules[i] })
		other := chainOf(t, copying+strings.Join(rules, ""), second).NewRunner(Options{Trace: true})
		for range 10 {
			g := randomTree(t, r)
			before := shape(g)
			outcome := one.Run(g, Decisions{})
			got, want := written(t, outcome.Graph), written(t, other.Run(g, Decisions{}).Graph)
			if named := errors.As(outcome.Err, new(*record.Fault)); got != want || shape(g) != before || outcome.Err != nil && !named {
				t.Fatalf("%s%s%s%v\n got:\n%swant:\n%s", source, second, g.Raw, outcome.Err, got, want)
			}
			for part := range strings.SplitSeq(strings.TrimSpace(got), "\n\n") {
				if part != "" && len(parseOne(t, part).Trees()) != 1 {
					t.Fatalf("%s%s%sis not one tree:\n%s", source, second, g.Raw, part)
				}
			}
			one.Recycle()
			if got != g.Raw+"\n" {
				changed++
			}
		}
	}
	if changed < 1000 {
		t.Errorf("only %d sentences changed", changed)
	}
}

func FuzzCompileAndRun(f *testing.F) {
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 10 {
		f.Add(copying + randomRule(r, i))
	}
	f.Add(rule("a", `?Xl => ?Xr { <=> ?Xl }`) + rule("b", `?Xl ?r-> ?Yl => rc:?Xr { rc:<=> ?Xl  ?r-> rc:?Yr { rc:<=> ?Yl } }`))
	f.Fuzz(func(t *testing.T, source string) {
		g, faults := compile(source)
		if faults.Err() != nil {
			return
		}
		err := (&Chain{Stages: []Stage{{Grammar: g}}}).NewRunner(Options{}).Run(sentence(t, shop), Decisions{}).Err
		if err != nil && !errors.As(err, new(*record.Fault)) {
			t.Fatal(err)
		}
	})
}
