package rewrite

import (
	"fmt"
	"strings"
	"testing"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/function"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/transducer"
	"example.org/llano/internal/base/diag"
)

// sentence reads words written form/UPOS/head/label or form/UPOS/head/label/FEATS. A lemma is its form in lower case.
func sentence(t testing.TB, words string) *graph.Graph {
	t.Helper()
	var text strings.Builder
	all := strings.Fields(words)
	for i, word := range all {
		c, misc := append(strings.Split(word, "/"), "_"), "_"
		if i+1 < len(all) && strings.ContainsAny(all[i+1][:1], ".,") {
			misc = "SpaceAfter=No"
		}
		fmt.Fprintf(&text, "%d\t%s\t%s\t%s\t_\t%s\t%s\t%s\t_\t%s\n", i+1, c[0], strings.ToLower(c[0]), c[1], c[4], c[2], c[3], misc)
	}
	return parseOne(t, text.String())
}

func parseOne(t testing.TB, text string) *graph.Graph {
	t.Helper()
	graphs, err := conllu.Parse("test.conllu", text)
	if err != nil || len(graphs) != 1 {
		t.Fatalf("%d sentences, %v", len(graphs), err)
	}
	return graphs[0]
}

const testDictionary = `words { food { plain = comida }  pan:food { Gender = Masc  kin = bollo  kin = barra }  leche:food { Gender = Fem } }`

func testEnv() matcher.Env {
	dictionaries, _ := dict.Parse("test.dic", testDictionary)
	inflect := func(attribute func(string) string) (string, bool) {
		ending, known := map[string]string{"Sing": "", "Plur": "s"}[attribute("Number")]
		return attribute("lemma") + ending, known
	}
	return matcher.Env{Dictionaries: dictionaries, Links: map[string]bool{"ante": true}, Functions: map[string]function.Function{"inflect": {OfWord: inflect}}}
}

// rule spells out a rule whose body is written "leftside => rightside" or "leftside IF conditions => rightside".
func rule(header, body string) string {
	match, right, _ := strings.Cut(body, "=> ")
	if strings.HasSuffix(match, "<") {
		panic("write a correspondence after the arrow")
	}
	left, conditions, _ := strings.Cut(match, " IF ")
	return fmt.Sprintf("A<=>B %s [ leftside = [ %s ] conditions = [ %s ] rightside = [ %s ] ]\n", header, left, conditions, right)
}

const copying = "grammar g : copy\n"

func compile(source string) (*transducer.Grammar, diag.List) {
	file, faults := syntax.Parse("test.rl", source)
	if faults.Err() != nil {
		return nil, faults
	}
	return Compile([]*syntax.File{file}, testEnv())
}

func chainOf(t testing.TB, sources ...string) *Chain {
	t.Helper()
	chain := &Chain{Scratch: map[string]bool{"mark": true}}
	for i, source := range sources {
		g, faults := compile(source)
		if err := faults.Err(); err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		chain.Stages = append(chain.Stages, Stage{Name: fmt.Sprint("stage", i+1), Grammar: g})
	}
	return chain
}

func run(t testing.TB, input *graph.Graph, sources ...string) *Outcome {
	t.Helper()
	return chainOf(t, sources...).NewRunner(Options{Trace: true}).Run(input, Decisions{})
}

// shape writes each tree as its root with its dependents in brackets, and with the attributes that rules set.
func shape(g *graph.Graph) string {
	var phrase func(i int) string
	phrase = func(i int) string {
		n := &g.Nodes[i]
		text := n.Form
		for _, a := range n.Attrs {
			if a.Name != "form" {
				text += fmt.Sprintf("{%s=%s}", a.Name, a.Value)
			}
		}
		var dependents []string
		for d := n.FirstDependent(); d != graph.None; d = g.Nodes[d].NextSibling() {
			dependents = append(dependents, g.Nodes[d].Label+":"+phrase(d))
		}
		if dependents != nil {
			text += "(" + strings.Join(dependents, " ") + ")"
		}
		return text
	}
	var trees []string
	for i := range g.Nodes {
		if g.Nodes[i].Head == graph.None {
			trees = append(trees, phrase(i))
		}
	}
	return strings.Join(trees, " | ")
}

func written(t testing.TB, g *graph.Graph) string {
	t.Helper()
	text, err := conllu.Writer{}.Append(nil, g)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The sentences that most tests use.
const (
	shop = `Ana/PROPN/2/nsubj compra/VERB/0/root/Mood=Ind|Number=Sing pan/NOUN/2/obj/Number=Sing blanco/ADJ/3/amod y/CCONJ/6/cc
		vende/VERB/2/conj/Mood=Ind|Number=Sing leche/NOUN/6/obj/Number=Sing ./PUNCT/2/punct`
	relative = `El/DET/2/det tren/NOUN/7/nsubj ,/PUNCT/5/punct que/PRON/5/nsubj/PronType=Int,Rel sale/VERB/2/acl:relcl ,/PUNCT/5/punct
		lleva/VERB/0/root 12/NUM/9/nummod cajas/NOUN/7/obj ./PUNCT/7/punct`
)
