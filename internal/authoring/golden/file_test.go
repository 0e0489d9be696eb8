package golden

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"example.org/llano/engine/graph"
)

func TestFaultsHaveTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"golden 3\nnew: thing":                        "f:1: this file has format 3",
		"golden one":                                  "f:1: the format is a number",
		"\nfire: Ana come.":                           `f:2: a line starts with a key such as "fires:" or "near miss:", with a word's number, or with #; did you mean "fires"?`,
		"text: Ana come.":                             "f:1: this line belongs under a case",
		"fires:":                                      "f:1: the sentence is missing",
		"fires: A\ntext: A\ntext: B":                  "f:3: this case has a text already",
		"fires: A\n1 A a X 0":                         "f:2: a word's row has",
		"fires: A\n1 A a X 0 root Sing":               "f:2: after a word's label come attributes",
		"fires: A\n1 \"A a X 0 root":                  "f:2: a quotation mark here is not closed",
		"fires: A\n1 A a X 0 root\n#\n3 B b X 1 dep":  "f:4: word 3 stands where word 2 should",
		"fires: A\n1 A a X 2 dep\n2 B b X 1 dep":      "the input has a cycle",
		"fires: A\n1 A a X 0 root Links=antecedent:9": "f:2: word 1 has the link",
	} {
		if _, faults := Parse("f", text); len(faults) != 1 || !strings.Contains(faults.Error(), want) {
			t.Errorf("%q: want %q, got %q", text, want, faults)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, save := range map[string]func(string) string{
		"mark":       func(s string) string { return "\uFEFF" + s },
		"CR":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"decomposed": norm.NFD.String,
		"tabs":       func(s string) string { return strings.ReplaceAll(strings.ReplaceAll(s, "  ", "\t"), "\n", " \n") },
		"no header":  func(s string) string { return strings.TrimSpace(strings.TrimPrefix(s, firstLine)) },
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			f.write(markGolden, save(f.read(markGolden)))
			if report := f.expect(marks); report.Passed != 4 {
				t.Error(report.Summary())
			}
		})
	}
}

func TestRowsKeepAnyWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("añ1 \u00a0\"\\#%=:-.")), 1, 4, -1)
		g := new(graph.Graph)
		for i := range rapid.IntRange(1, 4).Draw(t, "words") {
			g.Add(graph.Node{Form: text.Draw(t, "form"), Lemma: text.Draw(t, "lemma"), UPOS: "X", Feats: "PronType=Int,Rel", Misc: "confidence=7", Label: "dep"})
			g.Nodes[i].Head = i - 1
			g.Nodes[i].Set("note", text.Draw(t, "note"), 0)
			g.Nodes[i].Set("block", "paragraph", 0)
		}
		g.Index()
		c, err := (&Case{written: []string{"fires: A"}}).withInput(g)
		if err != nil {
			t.Fatal(err)
		}
		c.layOut()
		file, faults := Parse("f", strings.Join(c.lines, "\n"))
		if faults != nil {
			t.Fatal(faults)
		}
		for i, n := range file.Cases[0].input.Nodes {
			if diff := cmp.Diff(maps.Collect(g.Nodes[i].All()), maps.Collect(n.All())); diff != "" || n.Head != i-1 {
				t.Fatal(diff, c.lines)
			}
		}
	})
}

func TestNoEditMakesAPanic(t *testing.T) {
	f := newFolder(t)
	source, s := f.read(markGolden), f.suite()
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.IntRange(0, len(source)-8).Draw(t, "start")
		text := source[:start] + rapid.SampledFrom([]string{"", "\n", " ", "\"", "\"\"", "|", "=", "0", "-", "9-9", "1.1 "}).Draw(t, "new") + source[start+rapid.IntRange(0, 8).Draw(t, "cut"):]
		s.Units[0].File, _ = Parse("f", strings.ToValidUTF8(text, ""))
		if report, err := s.Run(marks); err != nil || report.Passed+report.Failed == 0 {
			t.Fatal(err, report)
		}
	})
}
