package lexicon

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const judgementsPath = "../dictionaries/es/sources/judgements.tsv"

func judgements(t *testing.T) (*Lexicon, string) {
	t.Helper()
	text, err := os.ReadFile(judgementsPath)
	if err != nil {
		t.Fatal(err)
	}
	c, err := Open(Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c, string(text)
}

// Each half of the judgements is ranked with weights from the other half.
func TestRankerBeatsFrequencyOnHeldOutWords(t *testing.T) {
	c, text := judgements(t)
	var halves [2][]choice
	for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
		if ch, err := c.judged(line); err == nil && ch.isUseful() {
			halves[i%2] = append(halves[i%2], ch)
		}
	}
	right := func(w Weights, choices []choice) (n int) {
		for _, ch := range choices {
			var scores []float64
			for _, e := range ch.evidence {
				scores = append(scores, w.score(&e))
			}
			if ch.credit[slices.Index(scores, slices.Max(scores))] > 0 {
				n++
			}
		}
		return n
	}
	all := slices.Concat(halves[0], halves[1])
	learned, frequency := right(fit(halves[0]), halves[1])+right(fit(halves[1]), halves[0]), right(Weights{written: 1}, all)
	t.Logf("of %d words, the ranker gets %d and frequency %d", len(all), learned, frequency)
	if learned < frequency+len(all)/10 {
		t.Errorf("of %d words, the ranker gets %d and frequency %d", len(all), learned, frequency)
	}
}

func TestBadJudgements(t *testing.T) {
	c, _ := judgements(t)
	for text, want := range map[string]string{
		"# a note\nNOUN\tuna [urbe]": "j:2: want a part of speech",
		"NOUN\tuna urbe\tciudad":     "j:1: the phrase has no [word]",
		"NOUN\tuna [urbe]\tpatata":   "no judgement names a synonym",
	} {
		if _, err := c.TrainRanker("j", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

// The sample is frozen: a change that cannot read it, such as a new signal, needs a new version number.
func TestReadsFormat1(t *testing.T) {
	file, err := os.ReadFile("testdata/format1.model")
	if err != nil {
		t.Fatal(err)
	}
	if w, err := ReadWeights(string(file)); err != nil || w[plainRank] != 5.081 || w[breadth] != -0.272 {
		t.Errorf("%v, %v", w, err)
	}
}

func TestAnotherRankerChangesTheOrder(t *testing.T) {
	best := func(weights Weights) string {
		path := filepath.Join(t.TempDir(), "ranker.model")
		if err := os.WriteFile(path, weights.Model(), 0o600); err != nil {
			t.Fatal(err)
		}
		lex, err := Open(Options{Ranker: path})
		if err != nil {
			t.Fatal(err)
		}
		return lex.rank(parsed("*ardid/ardid/NOUN/0/root/Gender=Masc|Number=Sing"))[0].Lemma
	}
	if shortest, longest := best(Weights{length: -1}), best(Weights{length: 1}); len(shortest) >= len(longest) {
		t.Errorf("a ranker for short words chose %s, and one for long words %s", shortest, longest)
	}
}
