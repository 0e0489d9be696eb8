package watch

import (
	"iter"
	"strings"
	"testing"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/simplify"
)

// Both sentences have one text. Only the first shares its subject.
var twoReadings = strings.ReplaceAll(`1 Ann Ann PROPN _ _ 2 nsubj 2:nsubj|3:nsubj _
2 syö syödä VERB _ _ 0 root 0:root _
3 juo juoda VERB _ _ 2 conj 2:conj _

1 Ann Ann PROPN _ _ 2 nsubj 2:nsubj _
2 syö syödä VERB _ _ 0 root 0:root _
3 juo juoda VERB _ Mood=Imp 2 conj 2:conj _
`, " ", "\t")

func TestEachSaveIsScoredAgainstTheGold(t *testing.T) {
	d := &desk{T: t, Options: Options{Dir: t.TempDir()}}
	d.save("pipeline.toml", "language = \"fi\"\nstages = [\"share.rl\"]\n")
	d.save("share.rl", "grammar share : copy\nS<=>S share [ leftside = [ ?A { nsubj-> ?S  conj-> ?B } ]  rightside = [ ?B E:nsubj-> ?S ] ]\n")
	d.save("gold.conllu", twoReadings)
	d.Gold = d.path("gold.conllu")
	d.Corpus = d.Gold
	d.ReadCorpus = func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
		return s.Prepare(conllu.Read(strings.NewReader(d.read("gold.conllu")), "gold.conllu"))
	}
	session := New(d.Options)
	expect := func(wants ...string) {
		t.Helper()
		run := d.refresh(session)
		shown := run.Difference.Show(1)
		for _, want := range wants {
			if !strings.Contains(shown, want) || run.Faults.Err() != nil {
				t.Errorf("want %q in:\n%s%v", want, shown, run.Faults.Err())
			}
		}
	}
	// Of the two sentences that change, the one that is shown has got worse.
	expect("gold: LAS 100.00, ELAS 93.33, EULAS 93.33; 1 error; 1 better, 1 worse", `the gold wants "Ann": - E:nsubj from "juo"`)
	d.edit("share.rl", "?B }", "?B { Mood != Imp } }")
	expect("ELAS 100.00 (+6.67)", "0 errors (-1); 1 better, 0 worse", "corpus: 1 changed, 1 reannotated")
	// A save of the treebank shows only the sentence that was edited.
	d.edit("gold.conllu", "2:nsubj\t_", "2:nsubj|3:nsubj\t_")
	expect("ELAS 93.33", "1 error; 0 better, 0 worse", "corpus: 0 changed")
}
