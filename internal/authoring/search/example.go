package search

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// Example is a sentence with a few words marked, and the pattern that joins them.
type Example struct {
	// Sentence is without its marks.
	Sentence string
	Pattern  string
	// top is the variable of the pattern's highest word.
	top string
}

// mark is a stretch of an example. An exact one asks for its words' lemmas.
type mark struct {
	graph.Span
	exact bool
}

var marks = regexp.MustCompile(`\[\[([^\[\]]+)\]\]|\[([^\[\]]+)\]`)

func unmark(marked string) (sentence string, found []mark) {
	done := 0
	for _, at := range marks.FindAllStringIndex(marked, -1) {
		sentence += marked[done:at[0]]
		start := len(sentence)
		sentence += strings.Trim(marked[at[0]:at[1]], "[]")
		found = append(found, mark{Span: graph.Span{Start: start, End: len(sentence)}, exact: marked[at[0]+1] == '['})
		done = at[1]
	}
	return sentence + marked[done:], found
}

// ByExample writes the pattern for a sentence such as "Ana [compra] pan [y] [vende] leche", as it is parsed or as a stage gets it.
// A word in double brackets, or of a closed class, must have its lemma. Any other need only have its part of speech.
func ByExample(ctx context.Context, s *simplify.Simplifier, marked, before string) (Example, error) {
	text, found := unmark(strings.Join(strings.Fields(marked), " "))
	if len(found) == 0 {
		return Example{}, errors.New("mark some words of the example with brackets, as in: Ana [compra] pan [y] [vende] leche")
	}
	g, err := graphOf(ctx, s, text, before)
	if err != nil {
		return Example{}, err
	}
	w := patternWriter{graph: g, marks: map[int]mark{}, joined: map[int]bool{}, taken: map[string]int{}}
	for i := range g.Nodes {
		if g.Nodes[i].Birth != graph.Input {
			continue
		}
		span := g.Original().Spans[g.Nodes[i].Origin]
		if at := slices.IndexFunc(found, func(m mark) bool { return m.Start < span.End && span.Start < m.End }); at >= 0 {
			w.marks[i] = found[at]
		}
	}
	top, err := w.join()
	if err != nil {
		return Example{}, err
	}
	pattern := w.node(top)
	return Example{Sentence: text, Pattern: pattern, top: strings.Fields(pattern)[0]}, nil
}

func graphOf(ctx context.Context, s *simplify.Simplifier, text, before string) (*graph.Graph, error) {
	for sentence, err := range simplify.Sentences(s.Analyse(ctx, parallel.Items([]prose.Block{{Text: text, OneSentence: true}}))) {
		if err != nil {
			return nil, err
		}
		if before == "" {
			return sentence.Input, nil
		}
		stage, err := StageIndex(s.Pipeline(), before)
		if err != nil {
			return nil, err
		}
		if steps := StepsOf(s.Run(s.NewRunner(rewrite.Options{Trace: true}), sentence), stage); len(steps) > 0 {
			return steps[0].Before, nil
		}
	}
	return nil, errors.New("the example does not reach that stage; llano explain says why")
}

// patternWriter writes the smallest part of a tree that has all the marked words.
type patternWriter struct {
	graph  *graph.Graph
	marks  map[int]mark
	joined map[int]bool
	// taken counts the variables of each name.
	taken map[string]int
}

// join finds the words on the ways between the marked ones, and returns the highest.
func (w *patternWriter) join() (top int, err error) {
	below := map[int]int{} // how many marked words each word has in its phrase
	for word := range w.marks {
		for i := word; i != graph.None; i = w.graph.Nodes[i].Head {
			below[i]++
		}
	}
	top = graph.None
	for word := range w.marks {
		for top = word; top != graph.None && below[top] < len(w.marks); top = w.graph.Nodes[top].Head {
			w.joined[top] = true
		}
	}
	if top == graph.None {
		return top, errors.New("the marked words are not in one tree, or a stage has deleted them")
	}
	return top, nil
}

var closedClasses = []string{"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"}

func (w *patternWriter) node(i int) string {
	node := &w.graph.Nodes[i]
	variable := w.variable(node.UPOS)
	var items []string
	if m, isMarked := w.marks[i]; isMarked && node.Lemma != "" && (m.exact || slices.Contains(closedClasses, node.UPOS)) {
		items = append(items, "lemma = "+strconv.Quote(node.Lemma))
	} else if isMarked {
		items = append(items, "upos = "+node.UPOS)
	}
	for dependent := node.FirstDependent(); dependent != graph.None; dependent = w.graph.Nodes[dependent].NextSibling() {
		if w.joined[dependent] {
			items = append(items, w.graph.Nodes[dependent].Label+"-> "+w.node(dependent))
		}
	}
	return fmt.Sprintf("%s { %s }", variable, strings.Join(items, "  "))
}

// variable names a word after its part of speech: ?Verb, ?Verb2.
func (w *patternWriter) variable(upos string) string {
	name := "?Word"
	if upos != "" {
		name = "?" + upos[:1] + strings.ToLower(upos[1:])
	}
	w.taken[name]++
	if w.taken[name] > 1 {
		return name + strconv.Itoa(w.taken[name])
	}
	return name
}

// Rule returns the start of a rule with the example's pattern. It only flags what it matches.
func (e Example) Rule(name string, conditions []string) string {
	var rule strings.Builder
	fmt.Fprintf(&rule, "/// %q\nSynt<=>Synt %s\n[\n  leftside = [ %s ]\n", e.Sentence, name, e.Pattern)
	if text := (Query{Where: conditions}).conditions(); text != "" {
		fmt.Fprintf(&rule, "  conditions = [ %s; ]\n", text)
	}
	fmt.Fprintf(&rule, "  // Put what the rule should do in place of this flag.\n  rightside = [ flag word %s as %s ]\n]\n", e.top, name)
	return rule.String()
}
