package thesaurus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func open(t *testing.T, text string) (Thesaurus, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "th.dat")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return OpenMyThes(path)
}

func TestMyThesAsPeopleSaveIt(t *testing.T) {
	clean := "UTF-8\nrápido|2\n(adj.)|veloz|ágil (fig.)|lento (Antónimo)|rápido\n-|tren expreso\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":      clean,
		"BOM, CRLF":  "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":     wide,
		"decomposed": strings.ReplaceAll(clean, "á", "a\u0301"),
		"Latin-1":    strings.NewReplacer("UTF-8", "ISO8859-1", "á", "\xe1", "ó", "\xf3").Replace(clean),
	} {
		th, err := open(t, text)
		if diff := cmp.Diff([][]string{{"veloz", "ágil"}, {"tren expreso"}}, th.Senses("rápido")); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestBadMyThes(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "no entries",
		"casa|1\n-|hogar\n":          "th.dat:1: a MyThes file starts with",
		"UTF-8\ncasa\n":              "th.dat:2: want a word",
		"UTF-8\ncasa|2\n-|hogar\n":   "th.dat:2: the file ends before",
		"UTF-8\na|1\n-|b\n-|hogar\n": "th.dat:4: want a word",
	} {
		if _, err := open(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestWordnetCountsSharedSynsets(t *testing.T) {
	th, err := Thesaurus{}.WithWordnet("wn", strings.NewReader("1-n urbe ciudad gran_ciudad Roma\n2-n urbe ciudad villa\n3-v urbe ir\n"))
	if err == nil {
		th, err = Read(string(th.Model()))
	}
	if diff := cmp.Diff(map[string]int{"ciudad": 2, "villa": 1}, th.Synsets("urbe", "NOUN")); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

// The list is searched in place, so a line out of order would hide others.
func TestEveryPlainSynonymIsFound(t *testing.T) {
	spanish, err := Spanish()
	if err != nil {
		t.Fatal(err)
	}
	for key, words := range spanish.plain.All() {
		word, upos, _ := strings.Cut(key, " ")
		if got := strings.Join(spanish.Plain(word, upos), " "); got != words || got == "" {
			t.Fatalf("%s has %q, want %q; sort plain-synonyms.tsv with LC_ALL=C", key, got, words)
		}
	}
}

// The sample is frozen: a change that cannot read it needs a new version number.
func TestReadsFormat1(t *testing.T) {
	file, err := os.ReadFile("testdata/format1.model")
	if err != nil {
		t.Fatal(err)
	}
	th, err := Read(string(file))
	if err != nil {
		t.Fatal(err)
	}
	if senses := th.Senses("banco"); len(senses) != 2 || senses[0][1] != "escaño" || th.Synsets("banco", "NOUN")["asiento"] != 1 {
		t.Errorf("senses %v, synsets %v", senses, th.Synsets("banco", "NOUN"))
	}
}
