package rewrite

import (
	"fmt"
	"strings"
	"testing"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/matcher"
)

const (
	twoTrees = `Llueve/VERB/0/root ./PUNCT/1/punct Ana/PROPN/4/nsubj lee/VERB/0/root ./PUNCT/4/punct`
	surface  = `Fue/AUX/0/root visto/VERB/1/comp:aux@pass Luis/PROPN/1/subj@pass se/PRON/2/comp:obj/Case=Acc,Dat hoy/ADV/2/mod`
	may      = `En/ADP/2/case mayo/NOUN/3/obl abrió/VERB/0/root el/DET/5/det plazo/NOUN/3/nsubj ./PUNCT/3/punct`
)

const declarations = `
const $nominal = NOUN|PROPN
const $content = $nominal|/^V/
const $core = nsubj|obj
const $two = 2
pattern tagged(?X, ?tag) = [ ?X { upos = ?tag } ]
pattern object(?V, ?O) = [ ?V obj-> ?O ]
`

// listed runs a match, and lists the forms of the words that it binds to ?X.
func listed(t *testing.T, input, match string) string {
	t.Helper()
	outcome := run(t, sentence(t, input), copying+declarations+rule("r", match+" => ?X { mark = yes }"))
	var forms []string
	for _, node := range outcome.Graph.Nodes {
		if node.Get("mark") != "" {
			forms = append(forms, node.Form)
		}
	}
	if outcome.Err != nil {
		t.Error(outcome.Err)
	}
	return strings.Join(forms, " ")
}

func TestWhatTheConstructsMatch(t *testing.T) {
	for _, c := range []struct{ input, match, want string }{
		{shop, `?X { upos = $nominal|ADJ }`, "Ana pan blanco leche"},
		{shop, `?X { upos != $content }`, "blanco y ."},
		{shop, `?V $core-> ?X`, "Ana pan leche"},
		{shop, `tagged(?X, $nominal)`, "Ana pan leche"},
		{shop, `?X IF words(?X) = $two;`, "pan"},
		{shop, `?X IF count(?X _-> ?Y) >= 2;`, "compra vende"},
		{shop, `?X { upos = VERB } IF count(?X nsubj-> ?Y) = 0;`, "vende"},
		{shop, `?X IF count(?X _+-> ?V and object(?V, ?O)) = 1;`, "compra"},
		{shop, `?X IF count(object(?X, ?O)) = 1; count(?X obj-> ?Y or ?X cc-> ?Y) = 2;`, "vende"},
		{shop, `?X IF count(?X _-> ?Y and count(?Y _-> ?Z) > 0) = 2;`, "compra"},
		{shop, `?X  ?n <- count(?Y << ?X) IF ?n = 2;`, "pan"},
		{shop, `?V { form = compra }  ?X = leftmost(?V _+-> ?N { upos = NOUN })`, "pan"},
		{shop, `?X = rightmost(?N { upos = NOUN })`, "leche"},
		{shop, `?X IF rightmost(?X _-> ?D).upos = NOUN|ADJ;`, "pan vende"},
		{shop, `?X { upos = VERB } IF not leftmost(?X nsubj-> ?S);`, "vende"},
		{shop, `?V { form = compra  _-> ?X } IF ?X = rightmost(?V _-> ?D and ?D _-> ?Own);`, "vende"},
		{shop, `?X IF first(rightmost(?X conj-> ?V)).form = y;`, "compra"},
		{twoTrees, `?Y { form = Ana }  ?X = root_of(?Y)`, "lee"},
		{twoTrees, `?X IF first(next_tree(?X)).form = Ana;`, "Llueve ."},
		{twoTrees, `?X IF previous_tree(?X) { form = Llueve };`, "Ana lee ."},
		{twoTrees, `?X { upos = VERB } IF not next_tree(?X);`, "lee"},
		{twoTrees, `?X { upos = VERB } IF ?X << ?Y { form = Ana };`, "Llueve"},
		{twoTrees, `?X { upos = VERB } IF ?X ~~ ?Y { form = Ana };`, ""},
		{twoTrees, `?X IF ?X ~~ ?Y { form = "." } and ?X.upos != VERB;`, "Ana"},
		{twoTrees, `?X { upos = VERB } IF next_tree(?X).upos != VERB; not words(next_tree(?X)); not label(next_tree(?X)); not root(next_tree(?X));`, "lee"},
		{twoTrees, `?X { upos = VERB } IF next_tree(?X) = next_tree(last(?X));`, "Llueve"},
		{shop, `?V { form = compra  !$core|punct-> ?X }`, "vende"},
		{shop, `?V { form = compra  !obj|punct+-> ?X }`, "Ana y vende"},
		{surface, `?V comp:_-> ?X`, "visto se"},
		{surface, `?V _@pass-> ?X`, "visto Luis"},
		{surface, `?V _:obj|mod:_-> ?X`, "se hoy"},
		{surface, `?X IF label(?X) = subj@_;`, "Luis"},
		{surface, `?V ?r-> ?X IF relation(?r) = comp; subtype(?r) = aux; deep(?r) = pass;`, "visto"},
		{surface, `?X { Case = Dat,Acc }`, "se"},
		{surface, `?X { upos = PRON  Case != Dat,Acc }`, ""},
		{surface, `?X { Case = Dat,Gen }`, ""},
		{shop, `?V conj-> ?Y << ?X`, "leche ."},
		{shop, `?X obj-> ?Y << ?Z { form = y }`, "compra"},
	} {
		if got := listed(t, c.input, c.match); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.match, got, c.want)
		}
	}
}

func TestAPatternHidesAFunctionOfItsName(t *testing.T) {
	for _, name := range []string{"count", "root_of", "leftmost", "empty", "scope", "if", "shift"} {
		source := fmt.Sprintf("pattern %s(?X) = [ ?X { upos = VERB } ] ", name) + rule("r", "?Y { form = compra } "+name+"(?X) => delete word ?X")
		if got := run(t, sentence(t, shop), copying+source).Graph.String(); got != "Ana compra pan blanco y leche." {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestPhrases(t *testing.T) {
	input := parseOne(t, tabbed(`
		1   Llevó llevar VERB _ _ 0 root _ _
		2   a     a      ADP  _ _ 3 case _ _
		3   cabo  cabo   NOUN _ _ 1 obl  _ _
		4-5 al    _      _    _ _ _ _    _ _
		4   a     a      ADP  _ _ 6 case _ _
		5   el    el     DET  _ _ 6 det  _ _
		6   fin   fin    NOUN _ _ 1 obl  _ _
		7   Sigue seguir VERB _ _ 0 root _ _`))
	env := testEnv()
	env.Dictionaries, _ = dict.Parse("test.dic", `set { "llevar a cabo" "A cabo" cabo "al fin" "a el" "fin sigue" sigue "sigue así" } two { one { "a el fin" } }`)
	for pattern, want := range map[string]string{
		`?A .. ?B in set as ?k`:                           "a cabo A cabo; a fin al fin; Sigue Sigue sigue",
		`?A .. ?B in set by lemma as ?k`:                  "Llevó cabo llevar a cabo; a el a el",
		`?A .. ?B in set by form|lemma`:                   "Llevó cabo; a fin; Sigue Sigue",
		`?B { form = fin }  ?A .. ?B in set`:              "fin a",
		`?B { form = el }  ?A .. ?B in set`:               "",
		`?k <- "al fin" ?A .. ?B in set as ?k`:            "al fin a fin",
		`?X { upos = NOUN }  first(?X) .. ?X in two::one`: "fin",
	} {
		body, faults := syntax.ParseQuery("pattern", pattern, "")
		if len(faults) > 0 {
			t.Fatal(faults)
		}
		query, faults := matcher.CompileQuery(body, nil, nil, env)
		if len(faults) > 0 {
			t.Fatal(faults)
		}
		hits, err := query.NewFinder().Find(input)
		var got []string
		for _, hit := range hits {
			var texts []string
			for _, binding := range hit.Bindings {
				texts = append(texts, binding.Text())
			}
			got = append(got, strings.Join(texts, " "))
		}
		if strings.Join(got, "; ") != want || err != nil {
			t.Errorf("%s\n got %s (%v)\nwant %s", pattern, strings.Join(got, "; "), err, want)
		}
	}
}

func BenchmarkPhrases(b *testing.B) {
	for _, size := range []int{10, 10000} {
		var keys strings.Builder
		for i := range size {
			fmt.Fprintf(&keys, `"pan blanco y %d" "w%[1]d de" `, i)
		}
		env := testEnv()
		env.Dictionaries, _ = dict.Parse("test.dic", "set { "+keys.String()+"}")
		body, _ := syntax.ParseQuery("pattern", "?A .. ?B in set by form|lemma", "")
		query, _ := matcher.CompileQuery(body, nil, nil, env)
		finder, input := query.NewFinder(), sentence(b, shop)
		_, _ = finder.Find(input) // the first search indexes the phrases
		b.Run(fmt.Sprint(2*size, " phrases"), func(b *testing.B) {
			for b.Loop() {
				_, _ = finder.Find(input)
			}
		})
	}
}

func TestWhatTheStatementsMake(t *testing.T) {
	const flip = `shift governor from ?V to ?N  shift !obj from ?V to ?N  attach ?V to ?N as x`
	for _, c := range []struct{ input, body, want string }{
		{shop, `?V { upos = VERB } => if ?V nsubj-> ?S [ ?S { a = 1 } ] else if ?V.Mood = Sub [ refuse ] else [ ?V { a = 2 } ]`,
			"compra(nsubj:Ana{a=1} obj:pan(amod:blanco) conj:vende{a=2}(cc:y obj:leche) punct:.)"},
		{may, `?V { upos = VERB } => if ?V _-> ?First [ delete ?First ]  ?V { n = count(?V _-> ?Any) }`, "abrió{n=3}(nsubj:plazo(det:el) punct:.)"},
		{may, `?V { upos = VERB } => ?N { form = ya }  if ?V obj-> ?O [ ?O ~ ?N ] else [ ?V ~ ?N ]`, "abrió(obl:mayo(case:En) dep:ya nsubj:plazo(det:el) punct:.)"},
		{may, `?V obl-> ?N => ` + flip, "mayo(case:En x:abrió nsubj:plazo(det:el) punct:.)"},
		{may, `?V case-> ?N => ` + flip, "abrió(obl:En(x:mayo) nsubj:plazo(det:el) punct:.)"},
		{may, `?V { upos = VERB } => ?N { form = se }  ?N ~ ?V  ` + flip, "se(obl:mayo(case:En) x:abrió nsubj:plazo(det:el) punct:.)"},
		{twoTrees, `?X => only one choice per root_of(?X)  ?X { a = 1 }`, "Llueve{a=1}(punct:.) | lee(nsubj:Ana{a=1} punct:.)"},
		{may, `?V obl-> ?B => ?N { form = Fue }  detach ?N  attach ?B to ?N as obl  ?N ~ first(?B)`, "abrió(nsubj:plazo(det:el) punct:.) | Fue(obl:mayo(case:En))"},
		{twoTrees, `?V { form = Llueve } => ?N { form = Dicen }  detach ?N  attach ?V to ?N as ccomp  ?N ~ ?V`, "Dicen(ccomp:Llueve(punct:.)) | lee(nsubj:Ana punct:.)"},
	} {
		outcome := run(t, sentence(t, c.input), copying+rule("r", c.body))
		if got := shape(outcome.Graph); got != c.want || outcome.Err != nil {
			t.Errorf("%s\n got %s (%v)\nwant %s", c.body, got, outcome.Err, c.want)
		}
	}
}

func TestOnlyOneGoesByPriorityAndName(t *testing.T) {
	outcome := run(t, sentence(t, shop), copying+
		rule("low", `?X { form = Ana } => only one choice per root_of(?X)  ?X { form = A }`)+
		rule("high priority 1", `?X { form = leche } => only one choice per root_of(?X)  ?X { form = L }`)+
		rule("other", `?X { form = pan } => only one more per root_of(?X)  ?X { form = P }`))
	lost := outcome.Firings[1]
	if got := outcome.Graph.String(); got != "Ana compra P blanco y vende L." || !strings.Contains(lost.Reason, `only one choice may be made for "compra"`) {
		t.Errorf("%s; %s", got, lost.Reason)
	}
}

func TestContradictoryMovesClash(t *testing.T) {
	move := func(header, a, side, b string) string {
		return rule(header, fmt.Sprintf(`?A { form = %s }  ?B { form = %s } => move ?A %s ?B`, a, b, side))
	}
	for source, ties := range map[string]int{
		move("a", "pan", "before", "Ana") + move("b", "Ana", "before", "pan"):                                         1,
		move("a", "pan", "after", "vende") + move("b", "vende", "after", "pan"):                                       1,
		move("a", "pan", "before", "Ana") + move("b", "Ana", "after", "pan"):                                          0,
		move("a", "pan", "before", "Ana") + move("b", "Ana", "before", "vende") + move("c", "vende", "before", "pan"): 2,
	} {
		if outcome := run(t, sentence(t, shop), copying+source); len(outcome.Ties) != ties {
			t.Errorf("%s\n%v", source, outcome.Ties)
		}
	}
}

func TestAScopeHoldsThroughLaterStages(t *testing.T) {
	keep := copying + rule("keep", `?V { form = vende } => keep ?V together as basis`)
	for body, want := range map[string]string{
		`?V { form = vende  obj-> ?O } => detach ?O`:                                              "Ana compra pan blanco y vende leche.",
		`?V { obj-> ?O } => detach ?O`:                                                            "Ana compra y vende leche. pan blanco",
		`?V conj-> ?W => detach ?W`:                                                               "Ana compra pan blanco. y vende leche",
		`?V { form = vende  obj-> ?O } => delete ?O`:                                              "Ana compra pan blanco y vende.",
		`?V { form = vende  obj-> ?O } => clone ?O as ?C  detach ?C`:                              "Ana compra pan blanco y vende leche. leche",
		`?V { form = vende  obj-> ?O } => detach ?O  ?O { Starts = item }`:                        "Ana compra pan blanco y vende. leche",
		`?V { form = vende  obj-> ?O } => clone word ?V as ?C  detach ?C  attach ?O to ?C as obj`: "Ana compra pan blanco y vende leche.",
		`?V { obj-> ?O } IF scope(?O) = basis; => ?O { form = sal }`:                              "Ana compra pan blanco y vende sal.",
	} {
		outcome := run(t, sentence(t, shop), keep, copying+rule("later", body))
		if got := outcome.Graph.Realise(outcome.Graph.Trees()...).Text; got != want || strings.Contains(written(t, outcome.Graph), "basis") {
			t.Errorf("%s\n got %s\nwant %s", body, got, want)
		}
	}
}

func TestALastingMarkOutlivesItsPass(t *testing.T) {
	for _, lasts := range []bool{false, true} {
		chain := chainOf(t, copying+rule("r", `?X { form = /^Ana/  mark != yes } => ?X { mark = yes  form = concat(?X.form, "!") }`))
		chain.Stages[0].Group, chain.Stages[0].Repeat = 1, 3
		chain.Lasting = map[string]bool{"mark": lasts}
		want := map[bool]string{false: "Ana!!!", true: "Ana!"}[lasts]
		if got := chain.NewRunner(Options{}).Run(sentence(t, shop), Decisions{}).Graph.Nodes[0].Form; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNearMissesOfTheConstructs(t *testing.T) {
	for match, want := range map[string]string{
		`?X { form = pan } IF words(?X) > $two;`:          "words(?X) is 2, and $two is 2",
		`?X { form = y } IF ?X.upos = $nominal;`:          "upos is CCONJ, and $nominal is NOUN|PROPN",
		`?X { form = pan } IF count(?X _-> ?Y) > 1;`:      "count(?X { _-> ?Y }) is 1",
		`?X { form = pan } IF next_tree(?X).upos = VERB;`: "there is no next_tree(?X)",
		`?X { form = pan }  ?Y = next_tree(?X)`:           "there is no next_tree(?X)",
		`?X { form = y }  ?X .. ?Y in words`:              "no phrase of the dictionary starts there",
		`?X { form = pan  E:det-> ?Y }`:                   "no such enhanced edge, only amod to blanco",
	} {
		input, stage := sentence(t, shop), chainOf(t, copying+declarations+rule("r", match+" => refuse")).Stages[0]
		miss := stage.Closest(stage.Rules()[0], input, input)
		if miss == nil || !strings.Contains(miss.Failures[0].Found, want) {
			t.Errorf("%s\n got %+v\nwant %s", match, miss, want)
		}
	}
}
