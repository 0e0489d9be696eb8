package mate

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/engine/conllu"
)

const nested = `// A chunk, a shared dependent, and an order that is not that of the numbers.
structure "frase 1" Sem {
  S:0 { text="Ana quiere soñar"
    querer:1 { tense=pres  1-> Ana:2 { ~ querer:1 }  2-> "soñar":3 { 1-> Ana:2  rel = acl:relcl }  ~ soñar:3 }
  }
  _:7 "_":8 { acl:relcl-> _:7 }
}`

const flat = `structure "frase 1" Sem {
  Ana:1 {
    ~ querer:2
  }
  querer:2 {
    tense = pres
    1-> Ana:1
    2-> soñar:3
    ~ soñar:3
  }
  soñar:3 {
    rel = "acl:relcl"
    1-> Ana:1
  }
  _:4
  "_":5 {
    acl:relcl-> _:4
  }
  S:6 {
    text = "Ana quiere soñar"
    querer:2
  }
}

`

func rewrite(text string) (string, error) {
	var out []byte
	for g, err := range Read(strings.NewReader(text), "a.str") {
		if err != nil {
			return "", err
		}
		out = Append(out, g, nil)
	}
	return string(out), nil
}

func TestReadAndWrite(t *testing.T) {
	for _, text := range []string{nested, flat, strings.ReplaceAll(nested, "\n", "\r"), strings.Replace(nested, "ñ", "n\u0303", 2)} {
		got, err := rewrite(text + "\n" + text)
		if diff := cmp.Diff(flat+flat, got); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}

func TestMembersInOrder(t *testing.T) {
	got, err := rewrite("structure a b { C { y  x ~ y } }")
	want := "structure a b {\n  x:1 {\n    ~ y:2\n  }\n  y:2\n  C:3 {\n    x:1\n    y:2\n  }\n}\n\n"
	if got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTreeKeepsItsWordOrder(t *testing.T) {
	graphs, err := conllu.Parse("a", "# sent_id = uno\n1\tYa\t_\t_\t_\t_\t2\tadvmod\t_\tmark=x\n2\tvoy\tir\t_\t_\tPerson=1\t0\troot\t_\t_\n\n")
	if err != nil {
		t.Fatal(err)
	}
	got := string(Append(nil, graphs[0], func(name string) bool { return name == "mark" }))
	want := "structure uno Synt {\n  Ya:1 {\n    ~ voy:2\n  }\n  voy:2 {\n    lemma = ir\n    Person = 1\n    advmod-> Ya:1\n  }\n}\n\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"1\tAna":                                        "a.str:1:1: expected structure NAME LEVEL",
		"structure a {":                                 "1:13: expected a name and a level",
		"structure a b {\n x { n = 1 }":                 "1:15: this { is never closed",
		"structure a b { n = 1 }":                       "1:17: attributes and edges stand inside",
		"structure a b { x { n = 1 n = 2 } }":           `1:31: this node already has "n" = "1"`,
		"structure a b { x { r-> } }":                   "1:25: expected a node",
		"structure a b { x { n = \"é } }":               "1:25: this quoted text is not closed",
		"structure a b {" + strings.Repeat("x{", 2000):  "nested more than 1000",
		"structure a b {" + strings.Repeat("x~y ", 3e4): "at most 20000 nodes and edges",
	} {
		if _, err := rewrite(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

// Numbers follow the order of the nodes, so only what is left without them must stay the same.
func FuzzRead(f *testing.F) {
	f.Add(nested)
	f.Add("structure a b { x { ~ y { ~ x  r-> x }  r-> y  x } }")
	contents := func(text string) []rune {
		runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return '0' <= r && r <= '9' })
		slices.Sort(runes)
		return runes
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := rewrite(text)
		if err != nil {
			return
		}
		if second, err := rewrite(first); err != nil || !slices.Equal(contents(first), contents(second)) {
			t.Errorf("%v\n%s\nbecame\n%s", err, first, second)
		}
	})
}
