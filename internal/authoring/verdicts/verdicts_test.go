package verdicts

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/simplify/pipeline"
)

func TestTheFrozenFormatOpens(t *testing.T) {
	ledger, err := Load(&pipeline.Pipeline{Folder: &folder.Folder{Dir: "testdata/format1"}})
	if err != nil {
		t.Fatal(err)
	}
	id := IDOf("Ana compra pan\ny vende leche.", "Ana compra pan. Ana vende leche.")
	v := ledger.On(id)
	if v.Answer != Wrong || v.Judge != "eva" || v.Reason != "=repeats the name" || !cmp.Equal(v.Criteria, map[string]bool{"faithful": true, "plain": false}) {
		t.Errorf("got %+v", v)
	}
	if report := ledger.Report([]Case{{ID: id}}); report.Disputed != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestWhatAMergeLeaves(t *testing.T) {
	const older = "000000000000-00000000\tright\tana\t2026-01-01T00:00:00Z\r\n"
	const newer = "000000000000-00000000\twrong\tana\t2026-01-02T00:00:00Z\t\t\r\n"
	all, err := parse("v", "verdicts 1\n<<<<<<< ours\n"+newer+"=======\nverdicts 1\n"+older+newer+">>>>>>> theirs\n")
	if text := NewLedger(all).format(); err != nil || !strings.HasSuffix(text, "reason\n"+strings.TrimSpace(newer)+"\n") {
		t.Errorf("%v in\n%s", err, text)
	}
	for _, bad := range []string{"verdicts 2", "000000000000-00000000 right", strings.Replace(older, "right", "good", 1)} {
		if _, err := parse("v", "\n"+bad); err == nil || !strings.HasPrefix(err.Error(), "v:2") {
			t.Errorf("%q gives %v", bad, err)
		}
	}
}

func TestJudgesAtOnceLoseNothing(t *testing.T) {
	p := &pipeline.Pipeline{Folder: &folder.Folder{Dir: t.TempDir()}}
	var judges sync.WaitGroup
	for i := range 8 {
		judges.Go(func() {
			if err := Add(p, Verdict{ID: IDOf("a", fmt.Sprint(i)), Answer: Right, Judge: "a\tb", Reason: "=1\n+1"}); err != nil {
				t.Error(err)
			}
		})
	}
	judges.Wait()
	if text, _ := os.ReadFile(Path(p)); strings.Count(string(text), "\t =1 +1\n") != 8 {
		t.Errorf("got\n%s", text)
	}
}

func TestWilsonInterval(t *testing.T) {
	for answers, want := range map[[2]int][2]float64{{9, 1}: {0.5958, 0.9821}, {0, 10}: {0, 0.2775}, {400, 0}: {0.9905, 1}} {
		if got := shareOf(answers[0], answers[1]).Interval; got != want {
			t.Errorf("%v: got %v, want %v", answers, got, want)
		}
	}
}

func casesOfKinds(result string, counts map[string]int) (cases []Case) {
	for kind, count := range counts {
		for i := range count {
			original := fmt.Sprint(kind, i)
			cases = append(cases, Case{ID: IDOf(original, result), Original: original, Kinds: []string{kind}})
		}
	}
	return cases
}

func TestSamplesAreEvenAndKeepTheirSentences(t *testing.T) {
	counts := map[string]int{"common": 100, "some": 20, "rare": 2}
	draw := func(result string, seed int) (originals []string, kinds map[string]int) {
		kinds = map[string]int{}
		for _, c := range Sample(Shuffle(casesOfKinds(result, counts), seed), 12, ByKind) {
			originals = append(originals, c.Original)
			kinds[c.Kinds[0]]++
		}
		return originals, kinds
	}
	first, kinds := draw("old", 0)
	if !cmp.Equal(kinds, map[string]int{"common": 5, "some": 5, "rare": 2}) {
		t.Error(kinds)
	}
	if again, _ := draw("new", 0); !cmp.Equal(first, again) {
		t.Error("new results drew other sentences")
	}
	if other, _ := draw("old", 1); cmp.Equal(first, other) {
		t.Error("another seed drew the same")
	}
}

func TestSuggestionsCountApart(t *testing.T) {
	made := Case{ID: IDOf("a", "b"), Kinds: []string{"split"}}
	offered := Case{ID: IDOf("b", "c"), Kinds: []string{"split"}, Suggested: true}
	ledger := NewLedger([]Verdict{{ID: made.ID, Answer: Right}, {ID: offered.ID, Answer: Wrong}})
	report := ledger.Report([]Case{made, offered})
	if report.Count != (Count{Right: 1}) || report.Suggestions.Kinds[0].Count != (Count{Wrong: 1}) {
		t.Error(report.Show(ByKind))
	}
}
