package conllu

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

const sample = "# newdoc\n# text = Voy al cine\n" +
	"1\tVoy\tir\tVERB\t_\tNumber[psor]=Sing\t0\troot\t0:root\t_\n" +
	"2-3\tal\t_\t_\t_\t_\t_\t_\t_\t_\n" +
	"2\ta\ta\tADP\t_\t_\t4\tcase\t4:case\t_\n" +
	"3\tel\tel\tDET\t_\t_\t4\tdet\t4:det\tbare|a=b=c\n" +
	"4\tcine\tcine\tNOUN\t_\t_\t1\tobl\t1:obl:a\tSpaceAfter=No\n" +
	"4.1\tes\tser\tAUX\t_\t_\t_\t_\t1:conj\t_\n\n"

// rewritten reads a text and writes it from its parts, not from the lines that were read.
func rewritten(text string) (string, error) {
	graphs, err := Parse("in.conllu", text)
	var out []byte
	for _, g := range graphs {
		g.Changed = graph.Attributes
		for i := range g.Nodes {
			g.Nodes[i].Line = ""
		}
		out, err = Writer{}.Append(out, g)
	}
	return string(out), err
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	two := sample + sample
	for name, text := range map[string]string{
		"clean":              two,
		"no last line end":   strings.TrimSpace(two),
		"spare blank lines":  "\n" + sample + "\n\n" + sample + "\n",
		"trailing blanks":    strings.NewReplacer("=No\n", "=No  \n", "b=c\n", "b=c\t\t\n").Replace(two),
		"spaces in the gaps": strings.ReplaceAll(two, "\n\n", "\n \t\n"),
	} {
		if got, err := rewritten(text); got != two || err != nil {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestLineEndsStay(t *testing.T) {
	windows, oldMac := strings.ReplaceAll(sample, "\n", "\r\n"), strings.ReplaceAll(sample, "\n", "\r")
	const word = "1\tya\t_\t_\t_\t_\t0\troot\t_\t_"
	for text, want := range map[string]string{
		windows + windows:          windows + windows,
		oldMac + oldMac:            oldMac + oldMac,
		windows + sample + windows: windows + sample + windows,
		windows + word:             windows + word + "\r\n\r\n",
	} {
		for _, write := range []func(string) (string, error){copied, rewritten} {
			if got, err := write(text); got != want || err != nil {
				t.Errorf(" got %q (%v)\nwant %q", got, err, want)
			}
		}
	}
}

func TestErrorsGiveTheLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"\tADP\t", "\t", "14: CoNLL-U has 10 columns separated by tabs, and this line has 9"},
		{"\tADP\t", "\tADP\tx\t", "14: CoNLL-U has 10 columns separated by tabs, and this line has 11"},
		{"\tADP\t", "\t\t", "14: the column UPOS is empty"},
		{"2\ta\ta\tADP\t_\t_\t4\tcase\t4:case\t_", "2 a a ADP _ _ 4 case _ _", "14: CoNLL-U has 10 columns separated by tabs, and this line has spaces"},
		{"\t4\tcase", "\t9\tcase", "14: the HEAD is 9"},
		{"\t4\tcase", "\tx\tcase", `14: the HEAD "x"`},
		{"\t1\tobl", "\t2\tobl", "the input has a cycle"},
		{"3\tel", "5\tel", "15: word 5 stands where word 3 should"},
		{"2-3", "2-7", "13: this multiword token ends after"},
	} {
		if _, err := Parse("in.conllu", sample+strings.Replace(sample, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.new, err, c.want)
		}
	}
	if _, err := Parse("in.conllu", strings.Repeat("texto\n", MaxSentenceBytes/5)); err == nil || !strings.Contains(err.Error(), "8 MB") {
		t.Errorf("a sentence without end: %v", err)
	}
}

// The text is several batches long, and its columns are of every length around the eight bytes that split takes.
func TestRandomFilesComeBackWhole(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	column := func() string {
		return strings.Repeat([]string{"a", "ñ", "\x08", "é b", "_", "\u0089"}[r.IntN(6)], 1+r.IntN(9))
	}
	var text strings.Builder
	for text.Len() < 3*batchBytes {
		text.WriteString(strings.Repeat("# "+column()+"\n", r.IntN(3)))
		for i := range 1 + r.IntN(12) {
			fmt.Fprintf(&text, "%d\t%s\t%s\t%s\t%s\t%s\t%d\t%s\t%s\t%s\n", i+1, column(), column(), column(), column(), column(), r.IntN(i+1), column(), column(), column())
		}
		text.WriteString("\n")
	}
	if got, err := rewritten(strings.ReplaceAll(text.String(), "\x08", "!")); err != nil || got != strings.ReplaceAll(text.String(), "\x08", "!") {
		t.Errorf("the text differs (%v)", err)
	}
	if got, err := copied(text.String()); err != nil || got != text.String() {
		t.Errorf("the copy differs (%v)", err)
	}
}

func copied(text string) (string, error) {
	graphs, err := Parse("in.conllu", text)
	var out []byte
	for _, g := range graphs {
		out, err = Writer{}.Append(out, g)
	}
	return string(out), err
}

func TestTheCasesOfUniversalDependencies(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testenv.Data(t, "conllu-cases"), "*", "*.conllu"))
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text, err := textfile.Decode(path, data)
		var got string
		if err == nil {
			got, err = copied(text)
		}
		var placed diag.Diagnostic
		switch valid := filepath.Base(filepath.Dir(path)) == "valid"; {
		case valid && (err != nil || got != text):
			t.Errorf("%s does not come back whole (%v)", path, err)
		case err != nil && (!errors.As(err, &placed) || placed.Pos.Line == 0):
			t.Errorf("%s: the error has no line: %v", path, err)
		case err == nil && strings.Join(strings.Fields(got), "") != strings.Join(strings.Fields(text), ""):
			t.Errorf("%s lost text without an error", path)
		}
	}
}

func TestATreebankIsWrittenFromItsParts(t *testing.T) {
	err := textfile.Use(testenv.Data(t, "treebanks/en_ewt-dev.conllu.gz"), func(r io.Reader) error {
		text, err := io.ReadAll(r)
		if got, bad := rewritten(string(text)); bad != nil || got != string(text) {
			t.Errorf("the text differs (%v)", bad)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestFreezingKeepsLinksAuthorsAndTrees(t *testing.T) {
	graphs, _ := Parse("in.conllu", sample)
	var g graph.Graph
	g.Derive(graphs[0])
	g.Nodes[3].Set("mark", "x", 7)
	g.Nodes[0].Set("form", "Iba", 7)
	g.Nodes[3].Head, g.Nodes[3].Label, g.Nodes[3].Attached = graph.None, "root", 7
	g.Connect(graph.Edge{Kind: graph.Link, From: 3, To: 0, Label: "ante:x"})
	g.Index()
	frozen, err := Freeze(&g)
	if err != nil {
		t.Fatal(err)
	}
	thawed, err := Thaw(diag.Pos{}, frozen)
	if err != nil {
		t.Fatal(err)
	}
	value, by := thawed.Nodes[3].Read(graph.KeyOf("mark"))
	link := graph.Edge{Kind: graph.Link, From: 3, To: 0, Label: "ante:x"}
	if value != "x" || thawed.Typed(0) != "Voy" || by != graph.BeforeFreezing || thawed.Nodes[3].Attached != graph.BeforeFreezing || len(thawed.Trees()) != 2 || len(thawed.Edges) != 1 || thawed.Edges[0] != link {
		t.Errorf("thawed wrongly:\n%s", frozen)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("1\t_\t_\t_\t_\t_\t_\t_\t_\t_\r\n\r\n# only a comment")
	f.Fuzz(func(t *testing.T, text string) {
		graphs, _ := Parse("in.conllu", text)
		for _, g := range graphs {
			g.Spell()
			g.Changed = graph.Order
			out, err := Writer{}.Append(nil, g)
			if _, unreadable := Parse("out.conllu", string(out)); err != nil || unreadable != nil {
				t.Fatalf("%v, %v in %q", err, unreadable, out)
			}
		}
	})
}
