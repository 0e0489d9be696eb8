package readability

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"example.org/llano/internal/analysis"
	"example.org/llano/lexicon/vectors"
)

func TestSyllables(t *testing.T) {
	for word, want := range map[string]int{
		"y": 1, "2024": 1, "buey": 1, "ciudad": 2, "país": 2, "aéreo": 4, "Guerra": 2, "quien": 1, "leía": 3,
		"prohibir": 2, "búho": 2, "ahora": 3, "pingüino": 3, "chiita": 3, "mayoría": 4, "pai\u0301s": 2, "averiguáis": 4,
		"ONG": 4, "DNI": 4, "IRPF": 6, "ONU": 2, "SEPE": 2, "PLAZO": 2, "whisky": 2, "pyme": 2, "ayuda": 3, "cónyuge": 3,
	} {
		if got := Syllables(word); got != want {
			t.Errorf("Syllables(%s) = %d, want %d", word, got, want)
		}
	}
}

// add counts a sentence written as form/UPOS/head.
func add(t *testing.T, c *Counts, tagged string) {
	t.Helper()
	frequencies, err := vectors.Spanish()
	if err != nil {
		t.Fatal(err)
	}
	var s analysis.Sentence
	text := ""
	for word := range strings.FieldsSeq(tagged) {
		parts := strings.Split(word, "/")
		head, _ := strconv.Atoi(parts[2])
		s.Tokens = append(s.Tokens, analysis.Token{Start: len(text), End: len(text) + len(parts[0]), Words: 1})
		s.Words = append(s.Words, analysis.Word{Form: parts[0], Lemma: parts[0], UPOS: parts[1], Head: head})
		text += parts[0] + " "
	}
	c.Add(text, s, frequencies)
}

func TestMeasuresByHand(t *testing.T) {
	var c Counts
	add(t, &c, "La/DET/2 casa/NOUN/4 ha/AUX/4 cambiado/VERB/0 ,/PUNCT/6 dice/VERB/4 ./PUNCT/4")
	add(t, &c, "¿/PUNCT/2 Hay/VERB/0 zaguán/NOUN/2 ?/PUNCT/2")
	add(t, &c, "*/PUNCT/0")
	// 2 sentences, 7 words, 12 syllables; 5 content words, of which zaguán is rare.
	want := map[string]float64{
		"LC": (2.5 + 20) / 2, "SSR": 1.609*3.5 + 331.8/7 + 22, "ASL": 3.5, "CS": 50, "SCI": 26.75, "DEPTH": 1.5,
		"PUNCT": 1, "FH": 206.84 - 60.0*12/7 - 1.02*3.5, "INFLESZ": 206.835 - 62.3*12/7 - 3.5,
	}
	for _, m := range c.Measures() {
		if math.Abs(m.Value-want[m.Name]) > 1e-9 {
			t.Errorf("%s = %v, want %v", m.Name, m.Value, want[m.Name])
		}
	}
}

func TestSARIByHand(t *testing.T) {
	for _, c := range []struct {
		system string
		want   Scores
	}{
		{"A\u00a0b c d x", Scores{100, 100, 100, 100}},
		// Of 5, 4, 3 and 2 n-grams kept, people kept 4, 3, 2 and 1.
		{"a b c d e", Scores{Keep: 25 * (8.0/9 + 6.0/7 + 4.0/5 + 2.0/3), SARI: 25 * (8.0/9 + 6.0/7 + 4.0/5 + 2.0/3) / 3}},
		{"a b c d y", Scores{200.0 / 3, 0, 100, 100}},
	} {
		var s SARI
		s.Add("a b c d e", c.system, []string{"a b c d x"})
		got := s.Scores()
		if math.Abs(got.SARI-c.want.SARI)+math.Abs(got.Add-c.want.Add)+math.Abs(got.Keep-c.want.Keep)+math.Abs(got.Delete-c.want.Delete) > 1e-9 {
			t.Errorf("%s: %+v, want %+v", c.system, got, c.want)
		}
	}
}
