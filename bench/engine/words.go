//go:build linux

package main

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
)

// word is what the six rules can change of a word.
type word struct {
	head         int
	label, marks string
}

var marks = []string{"RuleB", "RuleC", "RuleD", "RuleE"}

func wordsOf(graphs []*graph.Graph) (words []word) {
	for _, g := range graphs {
		for _, n := range g.Nodes {
			w := word{head: n.Head + 1, label: n.Label}
			for _, mark := range marks {
				if n.Get(mark) != "" {
					w.marks += mark
				}
			}
			words = append(words, w)
		}
	}
	return words
}

// toCG writes sentences as CG-3 reads them. Each member of a set of values is a tag of its own.
func toCG(graphs []*graph.Graph) string {
	var out strings.Builder
	for _, g := range graphs {
		for i, n := range g.Nodes {
			fmt.Fprintf(&out, "\"<%s>\"\n\t\"%s\" %s", n.Form, n.Lemma, n.UPOS)
			for feature := range strings.SplitSeq(n.Feats, "|") {
				if name, values, ok := strings.Cut(feature, "="); ok {
					out.WriteString(" " + name + "=" + strings.ReplaceAll(values, ",", " "+name+"="))
				}
			}
			if i == len(g.Nodes)-1 {
				out.WriteString(" <eos>")
			}
			fmt.Fprintf(&out, " @%s #%d->%d\n", n.Label, i+1, n.Head+1)
		}
	}
	return out.String()
}

func fromCG(text string) (words []word) {
	for line := range strings.Lines(text) {
		if line[0] != '\t' {
			continue
		}
		var w word
		for tag := range strings.FieldsSeq(line) {
			if _, head, ok := strings.Cut(tag, "->"); ok && tag[0] == '#' {
				w.head = must(strconv.Atoi(head))
			} else if tag[0] == '@' {
				w.label = tag[1:]
			} else if mark, ok := strings.CutSuffix(tag, "=Yes"); ok && strings.HasPrefix(mark, "Rule") {
				w.marks += mark
			}
		}
		words = append(words, w)
	}
	return words
}

// changes counts the words that each rule changed.
func changes(before, after []word) string {
	counts := make([]int, 2+len(marks))
	for i, w := range after {
		changed := []bool{w.label != before[i].label}
		for _, mark := range marks {
			changed = append(changed, strings.Contains(w.marks, mark))
		}
		for rule, yes := range append(changed, w.head != before[i].head) {
			if yes {
				counts[rule]++
			}
		}
	}
	return fmt.Sprint(counts)
}
