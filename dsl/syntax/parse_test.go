package syntax

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/base/diag"
)

var anyPlace = cmpopts.IgnoreTypes(diag.Pos{})

func sample(t testing.TB) string {
	text, err := os.ReadFile("testdata/all.rl")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustParse(t interface{ Fatalf(string, ...any) }, text string) *File {
	file, errs := Parse("a.rl", text)
	if len(errs) > 0 {
		t.Fatalf("%v\n%s", errs, text)
	}
	return file
}

func TestDeclarations(t *testing.T) {
	file := mustParse(t, sample(t))
	rule := *file.Rules[0]
	rule.Body = nil
	want := Rule{
		At: At{diag.Pos{File: "a.rl", Line: 13, Col: 1}}, NamePos: diag.Pos{File: "a.rl", Line: 13, Col: 13},
		Doc:         "\"Ana compra pan y vende leche\" becomes two sentences.\nThe subject is repeated.",
		SourceLevel: "Synt", TargetLevel: "Synt", Name: "partición", Group: "coordinación", Kind: "verb_coordination", Priority: -2,
		KindPos: diag.Pos{File: "a.rl", Line: 13, Col: 55},
	}
	if diff := cmp.Diff(want, rule); diff != "" {
		t.Error(diff)
	}
	if !file.Copy || file.Imports[0].Path != "patterns.rl" || len(file.Patterns[0].Alternatives) != 2 || !file.Rules[1].Disabled || !file.Rules[2].Abstract {
		t.Errorf("%+v", file)
	}
	if right := file.Rules[2].Body.Rightside; Text(right[len(right)-1]) != "?Wr { <=> ?Yl }" {
		t.Errorf("the correspondence became %s", Text(right[len(right)-1]))
	}
}

func TestWaysOfSaving(t *testing.T) {
	text := sample(t)
	for _, saved := range []string{
		"\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), norm.NFD.String(text),
		strings.ReplaceAll(text, "  ", "\t\u00a0"), strings.TrimSpace(text),
	} {
		if diff := cmp.Diff(mustParse(t, text), mustParse(t, saved)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestSpellings(t *testing.T) {
	for written, meant := range map[string]string{
		`?X{a=v b!="v"}`:                  `?X { a = v  b != v }`,
		`?X{a=b-c d->?Y}`:                 `?X { a = b-c  d-> ?Y }`,
		`?X { a = Int,Rel|Dem }`:          `?X { a = "Int,Rel"|Dem }`,
		`f(a,b)`:                          `f(a, b)`,
		`?A a-> ?B b-> ?C c = d`:          `?A { a-> ?B { b-> ?C { c = d } } }`,
		`?A { a-> ?B b-> ?C }`:            `?A { a-> ?B  b-> ?C }`,
		`?A { a-> ?B ?r-> ?C ?M }`:        `?A { a-> ?B  ?r-> ?C  ?M }`,
		`?C { ?A ~ ?B }`:                  `?C { ?A { ~ ?B }  ?B }`,
		`?X.a = and and ?X.b = not`:       `?X.a = "and" and ?X.b = "not"`,
		`not(?X.a or ?X.b) and ?X.c`:      `not (?X.a or ?X.b) and ?X.c`,
		`?X.a or (?X.b and ?X.c)`:         `?X.a or ?X.b and ?X.c`,
		`?n<-1`:                           `?n < -1`,
		`?v<-d::(?X.a).1.2`:               `?v <- d::(?X.a).1.2`,
		`?X { a = "\\\"" b = "c:\d" }`:    `?X { a = "\\\""  b = "c:\\d" }`,
		`?X { not = x  word-> ?Y }`:       `?X { not = x  word-> ?Y }`,
		`?X { a = /*b*/ /c*/ //d` + "\n}": `?X { a = /c*/ }`,
	} {
		body, errs := ParseQuery("q", "?X", written)
		if len(errs) > 0 || Text(body.Conditions[0]) != meant {
			t.Errorf("%s: got %s %v, want %s", written, Text(body), errs, meant)
		}
	}
}

// Each case in the file is a line of source, and under it the place and the message of each error.
func TestErrors(t *testing.T) {
	cases, err := os.ReadFile("testdata/errors.txt")
	if err != nil {
		t.Fatal(err)
	}
	frames := map[string]string{
		"left": "leftside = [\n%s\n] rightside = []", "if": "conditions = [\n%s\n] leftside = [] rightside = []",
		"right": "rightside = [\n%s\n] leftside = []", "body": "\n%s\n",
	}
	for block := range strings.SplitSeq(strings.TrimSpace(string(cases)), "\n\n") {
		source, want, _ := strings.Cut(block, "\n")
		where, source, _ := strings.Cut(source, ": ")
		text := "\n" + source
		if frame := frames[where]; frame != "" {
			text = "A<=>B r [ " + fmt.Sprintf(frame, source) + " ]"
		}
		file, errs := Parse("", text+"\nA<=>B next [ leftside = [] rightside = [] ]")
		if got := strings.ReplaceAll("\n"+errs.Error(), "\n:", "\n")[1:]; got != want {
			t.Errorf("%s: %s\n%s\nwant %s", where, source, got, want)
		}
		if len(file.Rules) == 0 || file.Rules[len(file.Rules)-1].Name != "next" {
			t.Errorf("%s hid the next rule", source)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, deep := range []string{
		strings.Repeat("(", 1e5) + "?X" + strings.Repeat(")", 1e5), strings.Repeat("not ", 5000) + "?X",
		"?X" + strings.Repeat(" a-> ?X", 5000), strings.Repeat("?X { a-> ", 1e4) + "?X" + strings.Repeat("}", 1e4),
	} {
		if _, errs := ParseQuery("q", "?X", deep); len(errs) != 1 || !strings.Contains(errs.Error(), "nested more than 100") {
			t.Errorf("%.20s: %.200v", deep, errs)
		}
	}
	if _, errs := ParseQuery("q", strings.Repeat("?X a-> ?Y ", 500), ""); len(errs) > 0 {
		t.Errorf("pieces side by side are not nested: %v", errs)
	}
	if _, errs := Parse("a", strings.Repeat(" ", MaxSize+1)); !strings.Contains(errs.Error(), "at most 8 MB") {
		t.Error(errs)
	}
}

func TestLoad(t *testing.T) {
	texts := map[string]string{
		"g/a.rl":     "import \"lib/b.rl\"\nimport \"c.rl\"\nimport \"gone.rl\"",
		"g/lib/b.rl": "import \"../c.rl\"\npattern broken(?X) = [ ?X { ]",
		"g/c.rl":     `import "a.rl"`,
	}
	files, errs := Load(filepath.FromSlash("g/a.rl"), func(path string) (string, error) {
		if text, ok := texts[filepath.ToSlash(path)]; ok {
			return text, nil
		}
		return "", &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	})
	want := `g/a.rl:3:1: cannot read "gone.rl": file does not exist
g/c.rl:1:1: these imports go round in a cycle: a.rl imports b.rl imports c.rl imports a.rl
g/lib/b.rl:2:27: this { is never closed; add its }`
	if diff := cmp.Diff(want, filepath.ToSlash(errs.Error())); diff != "" {
		t.Error(diff)
	}
	if len(files) != 3 || filepath.Base(files[0].Path) != "a.rl" || !cmp.Equal(files[1].Broken, []string{"broken"}) {
		t.Errorf("%+v", files)
	}
}

func BenchmarkParse3000Rules(b *testing.B) {
	text := strings.Repeat(Text(mustParse(b, sample(b)).Rules[0])+"\n", 3000)
	for b.Loop() {
		mustParse(b, text)
	}
}
