package dict

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
)

const lexicon = `// Verbs, and a word list.
léxico {
  soñar:transitivo { gp { 2 { prep = con } }  forma = sueña  forma = "soñó" }
  transitivo:_verbo_ { gp { 2 { rel = obj } } }
  _verbo_ { upos = VERB  forma = ninguna  gp { 1 { rel = nsubj:pass } } }
  "a causa de" {
    glosa = "una \"locución\" que introduce la razón por la que ocurre algo, y que admite porque"
    3.5 = -1 // numbers
  }
  vacío { }
}

lista {
  uno dos "y medio" // small
  mil millón

  /* and others */
  EE.UU. km/h
}
`

// paths lists every key and value, so that whole dictionaries can be compared.
func paths(prefix string, e *Entry) (lines []string) {
	if e.Keys == nil || e.Values != nil {
		lines = []string{prefix + "=" + strings.Join(e.Values, "|")}
	}
	for _, key := range e.Keys {
		lines = append(lines, paths(prefix+"/"+key, e.Get(key))...)
	}
	return lines
}

func TestParse(t *testing.T) {
	for _, text := range []string{lexicon, "\uFEFF" + norm.NFD.String(lexicon), strings.ReplaceAll(lexicon, "\n", "\r")} {
		set, errs := Parse("a.dic", text)
		if len(errs) > 0 {
			t.Fatal(errs)
		}
		for key, want := range map[string]string{
			"soñar":      "/gp/2/prep=con /gp/2/rel=obj /gp/1/rel=nsubj:pass /forma=sueña|soñó /upos=VERB",
			"transitivo": "/gp/2/rel=obj /gp/1/rel=nsubj:pass /upos=VERB /forma=ninguna",
			"_verbo_":    "/upos=VERB /forma=ninguna /gp/1/rel=nsubj:pass",
			"vacío":      "=",
		} {
			if got := strings.Join(paths("", set["léxico"].Get(key)), " "); got != want {
				t.Errorf("%s: got %s, want %s", key, got, want)
			}
		}
		if got, _ := set["léxico"].Get("a causa de").Get("glosa").Value(); !strings.HasPrefix(got, `una "locución" que`) {
			t.Error(got)
		}
		if diff := cmp.Diff([]string{"uno", "dos", "y medio", "mil", "millón", "EE.UU.", "km/h"}, set["lista"].Keys); diff != "" {
			t.Error(diff)
		}
		if pos := set["lista"].Get("millón").Pos.String(); pos != "a.dic:15:7" {
			t.Error(pos)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"d { a:b { }\n b:c { } c:a { } }":  "a:1:7: these parents go round in a cycle: a : b : c : a",
		"d { a:a }":                        "a:1:7: these parents go round in a cycle: a : a",
		"d { a { b:a } }":                  "a:1:11: these parents go round in a cycle: b : a",
		"d { verbo\n a:vervo\n b = }":      "a:2:4: warning: unknown parent \"vervo\", so its entries inherit nothing; did you mean \"verbo\"?\na:3:6: expected a value after =, but found \"}\"",
		"d { b c a:b a:c }":                `a:1:15: "a" already has the parent "b", on line 1`,
		"d { a { }":                        "a:1:3: this { is never closed; add its }",
		"d { } }":                          "a:1:7: this } closes nothing",
		"uno dos":                          "a:1:1: a dictionary is written name { key { feature = value } }",
		"d { uno, dos }":                   "a:1:5: keys and values are set apart by spaces, not commas; if the comma is meant, use quotes",
		"d { “a b” }":                      `a:1:5: keys and values go in straight double quotes, as in "a causa de"`,
		"d { /* a }":                       "a:1:5: this comment is never closed; end it with */",
		"d" + strings.Repeat("{a", 100000): "a:1:202: this is nested more than 100 deep",
	} {
		if _, errs := Parse("a", text); errs.Error() != want {
			t.Errorf("%.40s: got %.300s, want %s", text, errs.Error(), want)
		}
	}
}

func TestFormat(t *testing.T) {
	untidy := strings.NewReplacer(" = ", "=", "\n  ", "\n\t\t", " {", "{", ":t", " : t", "}\n\n", "}").Replace(lexicon)
	for _, text := range []string{lexicon, untidy} {
		got, errs := Format("a.dic", text)
		if diff := cmp.Diff(lexicon, got); diff != "" {
			t.Errorf("%v\n%s", errs, diff)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(lexicon)
	f.Add("d { a = { b; c: // x\n a = 1 { } } }")
	f.Fuzz(func(t *testing.T, text string) {
		if _, errs := Parse("a", text); len(errs) > 0 {
			return
		}
		once, errs := Format("a", text)
		if twice, _ := Format("a", once); len(errs) > 0 || once != twice {
			t.Errorf("%v\n%s\nbecame\n%s", errs, once, twice)
		}
	})
}

// megabyte returns a dictionary in MATE's style, and the number of its entries with quoted keys.
func megabyte() (string, int) {
	var text strings.Builder
	text.WriteString("lexicon {\r\t_verb_ { dpos = V gp { I { rel = subj } } }\r\t\"_transitive_\":_verb_ { gp = { II = { rel = dobj } } }\r")
	n := 0
	for ; text.Len() < 1<<20; n++ {
		fmt.Fprintf(&text, "\t\"año %d\" : \"_transitive_\" { // entry\r\t\tlemma=\"soñar\" gp { II { prep { con { case { 1 { n = %[1]d } } } } } }\r\t}\r", n)
	}
	return text.String() + "}", n
}

func TestMegabyte(t *testing.T) {
	text, n := megabyte()
	set, errs := Parse("a", text)
	if len(errs) > 0 || len(set["lexicon"].Keys) != n+2 {
		t.Fatalf("%.300v", errs)
	}
	for i := range n {
		want := fmt.Sprintf("/lemma=soñar /gp/II/prep/con/case/1/n=%d /gp/II/rel=dobj /gp/I/rel=subj /dpos=V", i)
		if got := strings.Join(paths("", set["lexicon"].Get(fmt.Sprint("año ", i))), " "); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkParseMegabyte(b *testing.B) {
	text, _ := megabyte()
	for b.Loop() {
		if _, errs := Parse("a", text); len(errs) > 0 {
			b.Fatal(errs)
		}
	}
}

func TestWordLists(t *testing.T) {
	set, errs := Parse("lists/people.list", "\uFEFF// Who speaks.\r\nactriz\r\n\r\n jefe  de estudios \tjefa\t\tjefe\r\n")
	people := set["people"]
	if len(errs) > 0 || strings.Join(people.Keys, ";") != "actriz;jefe de estudios" || people.Get("actriz").Pos.Line != 2 ||
		strings.Join(people.Get("jefe de estudios").Values, ";") != "jefa;jefe" {
		t.Errorf("%v %+v", errs, people)
	}
	if _, errs := Parse("my people.list", "actriz"); len(errs) != 1 {
		t.Errorf("no rule can name this list, but got %v", errs)
	}
}
