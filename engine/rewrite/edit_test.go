package rewrite

import (
	"errors"
	"strings"
	"testing"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/transducer"
)

func TestRightsides(t *testing.T) {
	const pan, both = `?V { obj-> ?O { form = pan } } => `, `?V { nsubj-> ?S  conj-> ?W { cc-> ?Y } } => `
	for _, c := range []struct{ input, body, text, shape string }{
		{shop, pan + `?O { form = arroz  a = b } unset ?O.Number`, "Ana compra arroz blanco y vende leche.", "obj:arroz{a=b}{Number=}("},
		{shop, pan + `?O { Number = Plur  form = inflect(?O) }`, "Ana compra pans blanco y vende leche.", ""},
		{shop, pan + `?N { form = inflect(?N)  lemma = do  Number = Plur } ?N ~ ?O  ?O { det-> ?N }`, "Ana compra dos pan blanco y vende leche.", "pan(det:dos"},
		{shop, pan + `?A { form = a } ?B { form = b } ?B ~ ?A  ?O ~ ?B`, "Ana compra pan b a blanco y vende leche.", "pan(dep:b(dep:a)"},
		{shop, pan + `delete ?O`, "Ana compra y vende leche.", ""},
		{shop, pan + `delete word ?O`, "Ana compra blanco y vende leche.", "compra(nsubj:Ana amod:blanco"},
		{shop, pan + `delete ?O  ?N { form = eso } ?N ~ ?O  attach ?N to ?V as obj`, "Ana compra eso y vende leche.", "obj:eso"},
		{shop, `?O { amod-> ?A }  ?V { obj-> ?O } => delete ?O  attach ?A to ?V as obj`, "Ana compra blanco y vende leche.", "obj:blanco"},
		{shop, pan + `move ?O before ?V`, "pan blanco Ana compra y vende leche.", ""},
		{shop, pan + `move ?O after ?V`, "Ana compra y vende leche pan blanco.", ""},
		{shop, pan + `move word ?O before word ?V`, "Ana pan compra blanco y vende leche.", ""},
		{shop, pan + `clone word ?O as ?C  ?C { form = sal }  ?V ~ ?C  attach ?C to ?V as iobj`, "Ana compra sal pan blanco y vende leche.", "iobj:sal obj:pan"},
		{shop, both + `clone ?S as ?C  ?C ~ ?W`, "Ana compra pan blanco y Ana vende leche.", "dep:Ana"},
		{shop, both + `clone ?S as ?C  move ?C before ?W`, "Ana compra pan blanco Ana y vende leche.", "vende(dep:Ana"},
		{shop, both + `clone ?S as ?C  move ?C after ?V`, "Ana compra pan blanco y vende leche. Ana", " | Ana"},
		{shop, both + `delete ?S .. ?V  delete ?Y`, "pan blanco vende leche.", ""},
		{shop, both + `move ?Y .. ?W before word ?S`, "y vende Ana compra pan blanco leche.", ""},
		{shop, both + `detach ?W  delete ?Y  clone ?S as ?C  attach ?C to ?W as nsubj  move ?C before ?W`, "Ana compra pan blanco. Ana vende leche", " | vende(nsubj:Ana obj:leche)"},
		{shop, both + `detach ?W  delete ?Y  move ?W before ?V`, "vende leche Ana compra pan blanco.", ""},
		{shop, both + `each [ leftside = [ ?X { upos = NOUN } ] rightside = [ ?X { form = upper(?X.form) } ] ]`, "Ana compra PAN blanco y vende LECHE.", ""},
		{shop, both + `delete ?Y  each [ leftside = [ ?X { upos = NOUN } ] rightside = [ ?X { form = ?X.Mood } ] ]`, "Ana compra pan blanco y vende leche.", ""},
		{shop, both + `fuse ?Y ?W as "y'vende"`, "Ana compra pan blanco y'vende leche.", "cc:y"},
		{shop, both + `?W { ante-> ?S }`, "Ana compra pan blanco y vende leche.", "compra(nsubj:Ana"},
		{relative, `?N { acl:relcl-> ?V { nsubj-> ?Q } } => detach ?V  delete ?Q  clone ?N as ?C without acl:relcl  attach ?C to ?V as nsubj  move ?C before ?V
			each [ leftside = [ ?V { punct-> ?P } ] rightside = [ delete ?P ] ]`, "El tren lleva 12 cajas. El tren sale", ""},
		{relative, `?N { det-> ?D  acl:relcl-> ?V } => clone ?N as ?C without ?D, ?V  detach ?C`, "El tren, que sale, lleva 12 cajas. tren", ""},
	} {
		outcome := run(t, sentence(t, c.input), copying+rule("r", c.body))
		if got := outcome.Graph.String(); got != c.text || !strings.Contains(shape(outcome.Graph), c.shape) || outcome.Err != nil {
			t.Errorf("%s\n got %s  %s (%v)\nwant %s  %s", c.body, got, shape(outcome.Graph), outcome.Err, c.text, c.shape)
		}
	}
}

func TestClashes(t *testing.T) {
	const pan, edge = `?X { form = pan } => `, `?X { amod-> ?Y }  ?V { obj-> ?X } => `
	const unchanged = "Ana compra pan blanco y vende leche."
	for name, c := range map[string]struct {
		rules []string
		want  string
		ties  int
	}{
		"the same effect counts once": {[]string{rule("a", pan+`?N { form = el } ?N ~ ?X`), rule("b", pan+`?M { form = el } ?M ~ ?X`)}, "Ana compra el pan blanco y vende leche.", 0},
		"no rule sees another's work": {[]string{rule("a", pan+`?X { form = sal }`), rule("b", `?X { form = sal } => delete ?X`)}, "Ana compra sal blanco y vende leche.", 0},
		"the loser loses whole":       {[]string{rule("a priority 1", pan+`?X { form = sal }`), rule("b", edge+`?X { form = té } delete ?Y`)}, "Ana compra sal blanco y vende leche.", 0},
		"a tie blocks lower rules":    {[]string{rule("a", pan+`?X { form = sal }`), rule("b", pan+`?X { form = té }`), rule("c priority -1", pan+`?X { form = ajo }`)}, unchanged, 1},
		"new words on one side":       {[]string{rule("a", pan+`?N { form = el } ?N ~ ?X`), rule("b", pan+`?N { form = un } ?N ~ ?X`)}, unchanged, 1},
		"new words on two sides":      {[]string{rule("a", pan+`?N { form = el } ?N ~ ?X`), rule("b", pan+`?N { form = más } ?X ~ ?N`)}, "Ana compra el pan más blanco y vende leche.", 0},
		"an edit inside a deletion":   {[]string{rule("a", pan+`delete ?X`), rule("b", edge+`?Y { form = negro }`)}, unchanged, 1},
		"two governors":               {[]string{rule("a", edge+`attach ?Y to ?V as x`), rule("b", edge+`attach ?Y to ?V as y  delete word ?X`)}, unchanged, 1},
		"two places":                  {[]string{rule("a", edge+`move ?Y before ?V`), rule("b", edge+`move ?Y after ?V`)}, unchanged, 1},
		"a cycle made together": {[]string{
			rule("a", `?A { form = pan } ?B { form = leche } => attach ?A to ?B as x  ?A { form = sal }`),
			rule("b", `?A { form = pan } ?B { form = leche } => attach ?B to ?A as x`),
		}, unchanged, 1},
		"the leftmost match of a rule": {[]string{rule("a", `?N { upos = NOUN } ?S { form = Ana } => ?S { form = ?N.form }`)}, "pan compra pan blanco y vende leche.", 0},
	} {
		outcome := run(t, sentence(t, shop), copying+strings.Join(c.rules, ""))
		if got := outcome.Graph.String(); got != c.want || len(outcome.Ties) != c.ties || outcome.Err != nil {
			t.Errorf("%s: got %q, ties %q, %v", name, got, outcome.Ties, outcome.Err)
		}
	}
}

func TestATieSaysWhatItIsOver(t *testing.T) {
	const left = `?V { obj-> ?X { amod-> ?Y }  nsubj-> ?S } => `
	for _, c := range []struct{ a, b, want string }{
		{`?X { form = sal }`, `?X { form = té }`, `both set the form of "pan"`},
		{`detach ?Y`, `attach ?Y to ?V as x`, `both set the governor of "blanco"`},
		{`move ?Y before ?V`, `move ?Y after ?V`, `both move "blanco"`},
		{`?N { form = el } ?N ~ ?X`, `?N { form = un } ?N ~ ?X`, `both put a word before "pan"`},
		{`fuse ?X ?Y as a`, `fuse ?X ?Y as b`, `both fuse "pan"`},
		{`attach ?X to ?S as x`, `attach ?S to ?X as x`, `together they make a cycle through`},
		{`delete ?X`, `?Y { form = negro }`, `one deletes "blanco"`},
		{`?Y { form = negro }`, `delete ?X`, `one deletes "blanco"`},
	} {
		ties := run(t, sentence(t, shop), copying+rule("a", left+c.a)+rule("b", left+c.b)).Ties
		if len(ties) != 1 || !strings.Contains(ties[0], c.want) {
			t.Errorf("%s against %s: got %q, want %s", c.a, c.b, ties, c.want)
		}
	}
}

func TestFaultsNameTheRule(t *testing.T) {
	const edge = `?V { obj-> ?O { amod-> ?A } } => `
	for body, want := range map[string]string{
		edge + `attach ?O to ?A as x`: "makes a cycle",
		edge + `?V { x-> ?A }`:        "two governors",
		edge + `?N { form = x }  each [ leftside = [ ?Z { form = nada } ] rightside = [ ?N ~ ?Z ] ]`: "no place",
		edge + `?N { a = b } ?N ~ ?A`: "no form",
		edge + `fuse ?V ?A as x`:      "side by side",
	} {
		input := sentence(t, shop)
		outcome := run(t, input, copying+rule("culprit", body))
		if outcome.Graph != input || outcome.Err == nil {
			t.Errorf("%s: no fault", body)
			continue
		}
		for _, part := range []string{want, "culprit (test.rl:2)", "the rule is at fault"} {
			if !strings.Contains(outcome.Err.Error(), part) {
				t.Errorf("%s: %q lacks %q", body, outcome.Err, part)
			}
		}
	}
}

func TestBudget(t *testing.T) {
	input := sentence(t, "a/X/0/root "+strings.Repeat("a/X/1/dep ", 200))
	outcome := run(t, input, copying+rule("greedy", `?A ?B ?C ?D => ?A { n = 1 }`))
	if fault := new(record.Fault); outcome.Graph != input || !errors.As(outcome.Err, &fault) || !fault.OverBudget || fault.Rule.Name != "greedy" {
		t.Errorf("got %v", outcome.Err)
	}
}

// Each of these stays within the steps and the new words, and yet would take gigabytes.
func TestTheBudgetBoundsMemory(t *testing.T) {
	short, long := sentence(t, shop), sentence(t, "a/X/0/root "+strings.Repeat("b/X/1/dep ", 5000))
	const double = `?X { form != q } => ?X { form = concat(?X.form, ?X.form) }`
	for _, c := range []struct {
		input        *graph.Graph
		body, before string
		want         string
	}{
		{input: sentence(t, relative+" "+strings.Repeat("b/X/1/dep ", 30)), body: double, want: "16 MB of text"},
		{input: short, before: `?X { form = pan } => ?X { form = "` + strings.Repeat("a", 1<<19) + `" }`,
			body: `?X { lemma = pan } => clone word ?X as ?C  ?X ~ ?C`, want: "16 MB of text"},
		{input: long, body: `?X { form = a } => ?X { n = add(?X.n ?? 0, 1) }`, want: "256 MB of memory"},
		{input: long, body: `?X { dep-> ?Y } => flag ?X as ?Y.form  ?Y { seen = yes }`, want: "256 MB of memory"},
	} {
		stages := []string{copying + rule("r kind k", c.body)}
		if c.before != "" {
			stages = []string{copying + rule("first", c.before), stages[0]}
		}
		chain := chainOf(t, stages...)
		last := &chain.Stages[len(stages)-1]
		last.Group, last.Repeat = 1, 1000
		outcome := chain.NewRunner(Options{}).Run(c.input, Decisions{})
		fault, ok := errors.AsType[*record.Fault](outcome.Err)
		if !ok || !fault.OverBudget || !strings.HasSuffix(fault.Message, c.want) || outcome.Graph != c.input || outcome.Firings != nil {
			t.Errorf("%s: got %v", c.body, outcome.Err)
		}
	}
}

func TestAnOverlongSentenceIsLeftAlone(t *testing.T) {
	input := sentence(t, "a/X/0/root "+strings.Repeat("b/X/1/dep ", budget.MaxWords))
	outcome := run(t, input, copying+rule("r", `?A { form = a } => delete word ?A`))
	if outcome.Graph != input || outcome.Err == nil || !strings.Contains(outcome.Err.Error(), "10001 words") {
		t.Errorf("got %v", outcome.Err)
	}
}

func TestAPanicCostsOneSentence(t *testing.T) {
	stage := NewBuiltin("host", "k", func(g *graph.Graph, _ func(int) string) []transducer.Proposal {
		return []transducer.Proposal{{Word: 0, Set: []graph.Attr{{Name: "form", Value: g.Nodes[8].Form}}}}
	})
	runner := (&Chain{Stages: []Stage{{Name: "host", Builtin: stage}}}).NewRunner(Options{})
	if short := sentence(t, shop); runner.Run(short, Decisions{}).Graph != short || runner.Run(short, Decisions{}).Err == nil {
		t.Error("the sentence did not pass unchanged with an error")
	}
	if got := runner.Run(sentence(t, relative), Decisions{}).Graph.Nodes[0].Form; got != "cajas" {
		t.Errorf("the next sentence starts with %q", got)
	}
}

const contraction = "# sent_id = s\n# text = Voy al cine\n" +
	"1\tVoy\tir\tVERB\t_\t_\t0\troot\t0:root\t_\n" +
	"2-3\tal\t_\t_\t_\t_\t_\t_\t_\t_\n" +
	"2\ta\ta\tADP\t_\t_\t4\tcase\t4:case\t_\n" +
	"3\tel\tel\tDET\t_\tNumber=Sing\t4\tdet\t4:det\t_\n" +
	"4\tcine\tcine\tNOUN\t_\t_\t1\tobl\t1:obl:a\tNote=x\n" +
	"4.1\tes\tser\tAUX\t_\t_\t_\t_\t1:conj\t_\n\n"

func TestChunksAreNamedInEachPartAndOnlyOnce(t *testing.T) {
	input := parseOne(t, "# chunk 1 = _\n"+strings.Replace(contraction, "Note=x", "Chunk=1", 1))
	got := written(t, run(t, input, copying+rule("r", `?V obl-> ?X => ?C { ?V ?X }  detach ?X`)).Graph)
	if strings.Count(got, "# chunk 2 =") != 2 || !strings.Contains(got, "\tChunk=1,2\n") || strings.Count(got, "# chunk 1 =") != 1 {
		t.Errorf("got:\n%s", got)
	}
}

func TestCoNLLUStaysTrue(t *testing.T) {
	for body, want := range map[string]string{
		`?X { form = nada } => delete ?X`:                                     contraction,
		`?X { form = el } => ?X { Gender = Masc  own = 1 }`:                   strings.Replace(contraction, "Number=Sing\t4\tdet\t4:det\t_", "Gender=Masc|Number=Sing\t4\tdet\t4:det\town=1", 1),
		`?X { form = el } => ?X { form = la }`:                                strings.NewReplacer("Voy al", "Voy a la", "2-3\tal\t_\t_\t_\t_\t_\t_\t_\t_\n", "", "3\tel", "3\tla").Replace(contraction),
		`?X { form = cine } => ?C { ?X }`:                                     strings.NewReplacer("cine\n", "cine\n# chunk 1 = _\n", "Note=x", "Note=x|Chunk=1").Replace(contraction),
		`?V obl-> ?X => attach ?X to ?V as obj`:                               strings.Replace(contraction, "obl\t1:obl:a", "obj\t1:obj", 1),
		`?V obl-> ?X { det-> ?D } => detach ?X  delete ?D  ?X { Note = "|" }`: "# sent_id = s-1\n# text = Voy\n1\tVoy\tir\tVERB\t_\t_\t0\troot\t0:root\t_\n1.1\tes\tser\tAUX\t_\t_\t_\t_\t1:conj\t_\n\n" + "# sent_id = s-2\n# text = a cine\n1\ta\ta\tADP\t_\t_\t2\tcase\t2:case\t_\n2\tcine\tcine\tNOUN\t_\t_\t0\troot\t0:root\tNote=\\p\n\n",
	} {
		if got := written(t, run(t, parseOne(t, contraction), copying+rule("r", body)).Graph); got != want {
			t.Errorf("%s\n got:\n%swant:\n%s", body, got, want)
		}
	}
}
