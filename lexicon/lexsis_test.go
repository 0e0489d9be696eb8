package lexicon

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/vectors"
)

// byHand opens LexSiS on a corpus in which the vectors are
//
//	hogar     leña 1, arder 1          count 1
//	chimenea  leña 4, arder 3          count 4
//	casa      comprar 20, leña 1       count 21
//	morada    comprar 1                count 1
//	domicilio comprar 30               count 30
//
// Lines differ in their padding, since a repeated line counts once. The rest is 2,600 words on
// lines of their own, so that casa is under 1% of the corpus and domicilio is over it.
func byHand(t *testing.T, method Method) *Lexicon {
	t.Helper()
	var corpus strings.Builder
	for line, n := range map[string]int{
		"hogar leña arde": 1, "chimeneas leña arden": 3, "chimenea leña": 1, "compro casas": 20,
		"casa leña": 1, "comprar morada": 1, "comprar domicilio": 30, "sol. sol. sol. sol. sol. sol. sol. sol. sol. sol": 260,
	} {
		for i := range n {
			corpus.WriteString(line + strings.Repeat(" ", i) + "\n")
		}
	}
	write := func(name, text string) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	var lists morphology.Trainer
	if err := lists.Add("list", strings.NewReader("arde arder VMIP3S0\narden arder VMIP3P0\ncompro comprar VMIP1S0\n"+
		"casas casa NCFP000\nchimeneas chimenea NCFP000\n")); err != nil {
		t.Fatal(err)
	}
	m, err := morphology.Read(string(lists.Model()))
	if err != nil {
		t.Fatal(err)
	}
	model, err := vectors.Train([]string{write("corpus.txt", corpus.String())},
		vectors.Options{Morphology: m, MinCount: 1, MaxPairs: 100, MaxContexts: 100, Progress: func(string) {}})
	if err != nil {
		t.Fatal(err)
	}
	c, err := Open(Options{Method: method, Vectors: write("vectors.model", string(model)), Thesaurus: write("th.dat",
		"UTF-8\nhogar|2\n-|casa|morada\n-|chimenea\nmorada|1\n-|casa\ncasa|1\n-|morada\ndomicilio|1\n-|casa\n")})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func nouns(text string) Sentence {
	var s Sentence
	for form := range strings.FieldsSeq(text) {
		s = append(s, Word{Form: form, Lemma: form, UPOS: "NOUN", Governor: -1})
	}
	return s
}

func TestLexSiSArithmetic(t *testing.T) {
	// The context is leña 1, arder 1: comprar is the fifth word, and outside the window.
	senses := byHand(t, LexSiS).senses(nouns("hogar arde x x leña comprar"), 0)
	if len(senses) != 2 || senses[0].Chosen || !senses[1].Chosen {
		t.Fatalf("senses = %+v; want the second of two chosen", senses)
	}
	for _, c := range []struct {
		name      string
		got, want float64
	}{
		{"hogar+casa+morada", senses[0].Cosine, 3 / math.Sqrt(2*(2*2+1+21*21))},
		{"hogar+chimenea", senses[1].Cosine, 9 / math.Sqrt(2*(5*5+4*4))},
		{"cosine of chimenea", senses[1].Members[1].Cosine, 7 / (5 * math.Sqrt2)},
		{"cosine of morada", senses[0].Members[2].Cosine, 0},
		{"simplicity of hogar", senses[1].Members[0].Simplicity, -0.39},
		{"simplicity of chimenea", senses[1].Members[1].Simplicity, -0.39*2 + 1.11*math.Log10(4)},
		{"simplicity of casa", senses[0].Members[1].Simplicity, 1.11 * math.Log10(21)},
	} {
		if math.Abs(c.got-c.want) > 1e-9 {
			t.Errorf("%s = %v, want %v", c.name, c.got, c.want)
		}
	}
}

func TestLexSiSReasons(t *testing.T) {
	c := byHand(t, LexSiS)
	for text, want := range map[string]Reason{
		"hogar comprar": Simplest, "leña arde": NoEntry, "domicilio comprar": TooFrequent,
		"morada arde": NoneFits, "casa comprar": AlreadyBest, "hogar leña arde": SmallGain,
	} {
		if got := c.Choose(nouns(text), 0); got.Reason != want || (got.Substitute != nil) != (want == Simplest) {
			t.Errorf("%s: %+v, want %q", text, got, want)
		}
	}
}

func TestBaselinesIgnoreTheSense(t *testing.T) {
	if got := byHand(t, Frequency).Choose(nouns("hogar leña arde"), 0).Substitute; got == nil || got.Form != "casa" {
		t.Errorf("the most frequent synonym is %+v, want casa", got)
	}
	random, drawn := byHand(t, Random), map[string]bool{}
	for letter := 'a'; letter <= 'z'; letter++ {
		drawn[random.Choose(nouns("hogar "+string(letter)), 0).Substitute.Lemma] = true
	}
	if len(drawn) != 3 {
		t.Errorf("drew %v, want each of the three synonyms", drawn)
	}
}
