package golden

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

const correctKey = "correct"

// Correct mends a parse as the settings say.
func (all Settings) Correct(g *graph.Graph) error {
	for _, s := range all {
		if s.key != correctKey {
			continue
		}
		if err := s.correct(g); err != nil {
			return err
		}
	}
	if i := g.Cycle(); i != graph.None {
		return fmt.Errorf("after the corrections, %q depends on itself", g.Nodes[i].Form)
	}
	return nil
}

// WithCorrections returns the settings with other corrections: those that make one parse of another.
func (all Settings) WithCorrections(parsed, mended *graph.Graph) Settings {
	settings := slices.DeleteFunc(slices.Clone(all), func(s setting) bool { return s.key == correctKey })
	for i := range parsed.Nodes {
		before, after := correctable(parsed, i), correctable(mended, i)
		for name := range before {
			after[name] += "" // an attribute that is gone gets no value
		}
		var items []string
		for _, name := range slices.Sorted(maps.Keys(after)) {
			if after[name] != before[name] {
				items = append(items, quote(name+"="+after[name]))
			}
		}
		if items != nil {
			settings = append(settings, setting{key: correctKey, value: nameOf(parsed, i) + " " + strings.Join(items, " ")})
		}
	}
	return settings
}

// correctable returns all that a correction can say of a word, by its name there.
func correctable(g *graph.Graph, i int) map[string]string {
	n := &g.Nodes[i]
	values := map[string]string{}
	for item := range strings.SplitSeq(n.Feats+"|"+n.Misc, "|") {
		if name, value, ok := strings.Cut(item, "="); ok {
			values[name] = value
		}
	}
	values["head"] = nameOf(g, n.Head)
	values["label"] = n.Label
	values["lemma"] = n.Lemma
	values["upos"] = n.UPOS
	return values
}

// nameOf names a word by its form, which outlasts a new analyser, unless that could mean another.
func nameOf(g *graph.Graph, i int) string {
	if i == graph.None {
		return "0"
	}
	form := g.Nodes[i].Form
	found, _ := setting{}.word(g, form)
	if found != i || form == "0" || strings.ContainsAny(form, `" `) {
		return strconv.Itoa(i + 1)
	}
	return form
}

// correct mends a parse as a setting says: a word, then its attributes, as in "vende upos=VERB head=compra label=conj".
func (s setting) correct(g *graph.Graph) error {
	items, err := cells(s.value)
	if err != nil || len(items) < 2 {
		return diag.Errorf(s.pos, `a correction names a word and what it should have, as in "correct: vende upos=VERB head=compra label=conj"`)
	}
	i, err := s.word(g, items[0])
	if err != nil {
		return err
	}
	n := &g.Nodes[i]
	n.Line = ""
	for _, item := range items[1:] {
		name, value, ok := strings.Cut(item, "=")
		switch {
		case !ok || name == "":
			return diag.Errorf(s.pos, "%q is not of the form name=value", item)
		case name == "label":
			n.Label = value
		case name == "head" && value == "0":
			n.Head = graph.None
		case name == "head":
			n.Head, err = s.word(g, value)
			if err != nil {
				return err
			}
		case name == "lemma":
			n.Lemma = value
		case name == "upos":
			n.UPOS = value
		case graph.KeyOf(name).IsColumn():
			return diag.Errorf(s.pos, "a correction cannot change %s", name)
		case isFeature(name):
			n.Feats = withItem(n.Feats, name, value)
		default:
			n.Misc = withItem(n.Misc, name, value)
		}
	}
	return nil
}

// withItem sets a name in a list such as "A=b|C=d", or removes it if the value is "".
func withItem(list, name, value string) string {
	items := slices.DeleteFunc(strings.Split(list, "|"), func(item string) bool { return item == "" || strings.HasPrefix(item, name+"=") })
	if value != "" {
		items = append(items, name+"="+value)
	}
	slices.Sort(items)
	return strings.Join(items, "|")
}

// word finds a word by its number or its form.
func (s setting) word(g *graph.Graph, name string) (int, error) {
	if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= len(g.Nodes) {
		return number - 1, nil
	}
	var found []int
	for i := range g.Nodes {
		if g.Nodes[i].Form == name {
			found = append(found, i+1)
		}
	}
	switch len(found) {
	case 0:
		return graph.None, diag.Errorf(s.pos, "the sentence has no word %q", name)
	case 1:
		return found[0] - 1, nil
	}
	return graph.None, diag.Errorf(s.pos, "%q stands more than once in the sentence; write one of the numbers %v", name, found)
}
