package syntax

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func mustFormat(t *testing.T, text string) string {
	formatted, errs := Format("a.rl", text)
	if len(errs) > 0 {
		t.Fatalf("%v\n%s", errs, text)
	}
	return formatted
}

func comments(text string) (found []string) {
	for _, t := range markedWithComments("", text) {
		if t.Type == commentToken {
			found = append(found, strings.TrimSpace(t.Value))
		}
	}
	return found
}

func checkFormat(t *testing.T, text string) {
	formatted := mustFormat(t, text)
	if diff := cmp.Diff(mustParse(t, text), mustParse(t, formatted), anyPlace); diff != "" {
		t.Fatalf("the tree changed:\n%s", diff)
	}
	if diff := cmp.Diff(comments(text), comments(formatted)); diff != "" {
		t.Fatalf("the comments changed:\n%s", diff)
	}
	if diff := cmp.Diff(formatted, mustFormat(t, formatted)); diff != "" {
		t.Fatalf("a second run changed it:\n%s", diff)
	}
}

func checkText(t *testing.T, file *File) {
	again := func(part Part, read func(*File) Part) {
		if diff := cmp.Diff(part, read(mustParse(t, Text(part))), anyPlace); diff != "" {
			t.Fatalf("%s\n%s", Text(part), diff)
		}
	}
	for _, rule := range file.Rules {
		rule.Doc = ""
		again(rule, func(f *File) Part { return f.Rules[0] })
	}
	for _, action := range file.Actions {
		action.Doc = ""
		again(action, func(f *File) Part { return f.Actions[0] })
	}
	for _, pattern := range file.Patterns {
		pattern.Doc = ""
		again(pattern, func(f *File) Part { return f.Patterns[0] })
	}
}

func TestOneLayout(t *testing.T) {
	want := sample(t)
	squeezed := regexp.MustCompile(`(?m)^( *[^/\n]*[^/\n\]]|  +[^/\n]*)\n +`).ReplaceAllString(want, "$1 ")
	for _, text := range []string{want, squeezed, strings.ReplaceAll(want, " = ", "\n=")} {
		if diff := cmp.Diff(want, mustFormat(t, text)); diff != "" {
			t.Error(diff)
		}
	}
	checkText(t, mustParse(t, want))
}

func TestLongLinesAndComments(t *testing.T) {
	want := `// About the file.

/// About the pattern.
pattern largo(?V) = [
  // About the node.
  ?V {
    lemma = abandonar|abarcar|abastecer|abatir|abdicar|ablandar|abolir|abonar|abordar|aborrecer|
      abrazar|abreviar
    obj-> ?O /* inline */
    // About nothing.
  }

  ?O ~ ?P
] conditions = [
  ?V.Mood = Ind and ?V.Tense = Pres|Past|Imp|Fut and ?V.Person = 3 and ?V.Number = ?O.Number
    or not ?V.VerbForm = Fin; // why
] or [ ?V { cop-> ?C } ]
// The end.
`
	if diff := cmp.Diff(want, mustFormat(t, regexp.MustCompile(`\n +`).ReplaceAllString(want, "\n"))); diff != "" {
		t.Error(diff)
	}
}

func TestLinesShowWhatBindsToWhat(t *testing.T) {
	want := `const $placed = first|last|middle
const $sure = 70

stage cut repeat 3

pattern long(?Root) = [
  ?Empty { lemma = proceder  Mood = Ind  Person = 3 } ~ ?To { form = a }
    ~ ?Verb { VerbForm = Inf  Voice = Act }
] conditions = [
  ?Root.block = heading
    or ?Root.form = /^\p{Lu}{3,}$/ and ?Root.upos = VERB and ?Root.Tense = Past and ?Root.Mood = Ind
      and ?Root.Person = 3
    or ?Root _+-> ?Mark { form = "?"|"!"  quoted != yes };
  first(?Root).form = /^\p{Ll}+$/ and last(?Root).form != "." and ?Root.Mood = Ind|Sub|Imp
    and ?Root _+-> ?Mark;
  ?Root.a or ?Root.b and ?Root.c;
]

action branch(?X) = [
  if count(?X !punct|cc-> ?Y) > $sure [ refuse ]
  if ?X E:nsubj-> ?Y [
    delete ?X E:nsubj-> ?Y
  ] else if (?X.a or ?X.b) and ?X.c [
    refuse
  ] else [
    ?Extraordinariamente { form = concat(?X.form, ?X.form, ?X.form, ?X.form, ?X.form, ?X.lemma, xyz)
      a = b
    }
    ?Extraordinariamente {
      form = concat(?X.form, ?X.form, ?X.form, ?X.form, ?X.form, ?X.lemma, xyz)
    }
  ]
]
`
	if diff := cmp.Diff(want, mustFormat(t, regexp.MustCompile(`\n +`).ReplaceAllString(want, " "))); diff != "" {
		t.Error(diff)
	}
}

// productions derive random rule files. The first choice of each leads to an end.
var productions = map[string][]string{
	"FILE":    {"RULE", "PATTERN FILE", "RULE FILE", `import "a.rl" FILE`, "const $c = a:b | /x/ | Int,Rel | $d FILE"},
	"RULE":    {"A <=> B r BODY", "A <=> B disabled ñ : g priority -1 kind k BODY"},
	"BODY":    {"[ leftside = [ LEFT ] rightside = [ DO ] ]", "[ rightside = [ DO DO ] conditions = [ IF ; IF ; ] leftside = [ LEFT LEFT ] ]"},
	"PATTERN": {"pattern p ( ) = [ LEFT ]", "pattern p ( VAR , VAR ) = [ LEFT ] conditions = [ IF ; ] or [ LEFT LEFT ]"},
	"LEFT":    {"NODE", "NODE ~ NODE", "NODE EDGE NODE EDGE NODE", "p ( VAR , VALUE )", "VAR <- VALUE", "REF .. REF in d", "VAR .. VAR in d :: k by form | lemma as VAR", "NODE EDGE VAR << NODE"},
	"NODE":    {"VAR", "REF { }", "REF { ITEM }", "rc: VAR { ITEM ITEM ITEM }"},
	"ITEM":    {"a = VALUE", "Number[psor] != VALUE | /a|b/ | Int,Rel", "EDGE NODE", "a in d", "a in d :: k", "NODE", "~ NODE", "rc: <=> VAR"},
	"EDGE":    {"a ->", "acl:relcl | /^n/ + ->", "_ * ->", "VAR ->", "d :: ( VALUE ) . 1 ->", "!a | $c ->", "E:a:_ | E:b ->", "E: f ( VALUE ) ->", "!E:a * ->", "_@pass ->"},
	"IF":      {"REF . a", "LEFT", "not IF", "( IF )", "IF and IF", "IF or IF", "REF . a = VALUE | and", "f ( VAR .. REF ) <= 3.5", "VAR << REF", "count ( NODE EDGE NODE and IF ) > $c"},
	"VALUE":   {"v", `"a\"//b"`, "-1", "REF . a", "VAR", "d :: k . ( VALUE )", "VALUE ?? VALUE", "f ( VALUE , VALUE )", "extraordinariamente-larguísimo"},
	"REF":     {"VAR", "VAR", "first ( REF )", "next_tree ( REF )"},
	"VAR":     {"?X", "?Niño"},
	"DO": {
		"refuse", "doubt VALUE", "VAR { a = VALUE b -> VAR }", "VAR ~ REF", "unset VAR . a ;", "attach REF to REF as VALUE", "delete REF .. REF", "detach REF",
		"clone word REF as VAR without VAR , a | b:c", "move REF after word REF", "fuse REF REF as VALUE", "flag REF as VALUE", "each BODY",
		"if IF [ DO ]", "if IF [ DO DO ] else if IF [ ] else [ DO ]", "shift governor from REF to REF", "shift !a | b from REF to REF", "only one a per REF",
		"keep REF together as VALUE", "delete REF E:a -> REF", "add empty VAR after REF", "comment ( k ) = VALUE", "unset comment ( VALUE )",
	},
}

func derive(random *rand.Rand, out *strings.Builder, symbol string, depth int) {
	choices := productions[symbol]
	if choices == nil {
		gaps := []string{"\n", "\n\n", " // uno \n", " /* dos */ ", "\n/// tres\n", "\n/* cua\n tro */ "}
		if out.WriteString(symbol + " "); random.IntN(12) == 0 {
			out.WriteString(gaps[random.IntN(len(gaps))])
		}
		return
	}
	if depth > 8 {
		choices = choices[:1]
	}
	for part := range strings.FieldsSeq(choices[random.IntN(len(choices))]) {
		derive(random, out, part, depth+1)
	}
}

func TestRandomFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		var text strings.Builder
		derive(random, &text, "FILE", 0)
		checkFormat(t, text.String())
		checkText(t, mustParse(t, text.String()))
	}
}

func FuzzParse(f *testing.F) {
	for declaration := range strings.SplitSeq(sample(f), "\n\n") {
		f.Add(declaration)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, errs := Parse("a.rl", text); len(errs) == 0 {
			checkFormat(t, text)
		}
		if body, errs := ParseQuery("q", text, text); len(errs) == 0 && len(body.Leftside) == 0 {
			t.Error("a query without a leftside has no error")
		}
	})
}

// A slip of one token gives either an error with a place, or a file that can be formatted.
func TestSlips(t *testing.T) {
	random, declarations := rand.New(rand.NewPCG(3, 4)), split(scan("", sample(t)))
	for range 1000 {
		var words []string
		for _, token := range declarations[random.IntN(len(declarations))].tokens {
			words = append(words, token.Value)
		}
		words[random.IntN(len(words))] = []string{"", words[random.IntN(len(words))]}[random.IntN(2)]
		text := strings.NewReplacer("rc :", "rc:", "acl : ", "acl:", "Int , ", "Int,").Replace(strings.Join(words, " "))
		if _, errs := Parse("a.rl", text); len(errs) == 0 {
			mustFormat(t, text)
		} else if errs[0].Pos.Col == 0 {
			t.Errorf("%v has no place in %s", errs, text)
		}
	}
}
