package simplify_test

import (
	"bufio"
	"compress/gzip"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/simplify/report"
)

// spanish returns the Spanish simplifier with every kind switched on, and some of them only suggested.
func spanish(t *testing.T, suggested ...string) *simplify.Simplifier {
	t.Helper()
	p, err := pipeline.Load("es")
	if err != nil {
		t.Fatal(err)
	}
	p.Config.Profiles["test"] = folder.Profile{Suggest: suggested}
	s, err := simplify.New(p, simplify.Options{Profile: "test", Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	return s.WithSuggestions()
}

// analysed parses each text as a document of one sentence.
func analysed(t *testing.T, s *simplify.Simplifier, texts ...string) (passages []*simplify.Passage) {
	t.Helper()
	var blocks []prose.Block
	for _, text := range texts {
		blocks = append(blocks, prose.Block{Text: text, OneSentence: true, StartsDocument: true})
	}
	for passage, err := range s.Analyse(t.Context(), parallel.Items(blocks)) {
		if err != nil {
			t.Fatal(err)
		}
		passages = append(passages, passage)
	}
	return passages
}

func decide(t *testing.T, s *simplify.Simplifier, passage *simplify.Passage, d simplify.Decisions) (sentence *simplify.Sentence) {
	t.Helper()
	for done, err := range deciding(t, s, d).Rewrite(t.Context(), parallel.Items([]*simplify.Passage{passage})) {
		if err != nil {
			t.Fatal(err)
		}
		sentence = done.Sentences[0]
	}
	return sentence
}

func idsOf(changes []prose.Change) (ids []string) {
	for _, change := range changes {
		ids = append(ids, change.ID)
	}
	return ids
}

func TestNoOtherRuleTakesARejectedPlace(t *testing.T) {
	s := spanish(t)
	for _, passage := range analysed(t, s,
		"No haga más depósitos a pesar de que los estafadores insistan.",
		"El plazo finaliza en marzo; pero el Ayuntamiento estudia una prórroga.",
	) {
		all := idsOf(decide(t, s, passage, simplify.Decisions{}).Report.Changes)
		for _, accept := range [][]string{nil, {simplify.All}} {
			got := decide(t, s, passage, simplify.Decisions{Reject: all, Accept: accept}).Report
			if len(all) == 0 || got.Simplified != got.Original {
				t.Errorf("without %q, accepting %q: %s", all, accept, got.Simplified)
			}
		}
	}
}

func TestAnAcceptedChangeNamesTheOneThatItNeeds(t *testing.T) {
	s := spanish(t)
	passage := analysed(t, s, "La oficina abrirá el lunes, atenderá a los vecinos por la mañana y cerrará a las tres de la tarde.")[0]
	const first, second = "verb_coordination-28", "verb_coordination-65"
	got := decide(t, s, passage, simplify.Decisions{Reject: []string{first}, Accept: []string{second}}).Report
	namesFirst := len(got.Blocked) == 1 && got.Blocked[0].ID == second && slices.Equal(got.Blocked[0].Needs, []string{first})
	if !strings.Contains(got.Simplified, "lunes, atenderá") || !namesFirst && !slices.Contains(idsOf(got.Changes), second) {
		t.Errorf("got %+v", got)
	}
}

// corpusSentences returns some sentences that have several clauses, from each corpus.
func corpusSentences(t *testing.T, each int) (sentences []string) {
	for _, name := range []string{"wikipedia", "legal", "public", "parliament"} {
		file, err := os.Open(testenv.Data(t, "corpus/"+name+".txt.gz"))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = file.Close() })
		text, err := gzip.NewReader(file)
		if err != nil {
			t.Fatal(err)
		}
		wanted := len(sentences) + each
		for lines := bufio.NewScanner(text); len(sentences) < wanted && lines.Scan(); {
			first, _, _ := strings.Cut(lines.Text(), ". ")
			if words := len(strings.Fields(first)); words > 20 && words < 70 && strings.Contains(first, ",") {
				sentences = append(sentences, strings.TrimSuffix(first, ".")+".")
			}
		}
	}
	return sentences
}

// standing describes the word at a change's place in a result: its form, and which word of the input comes
// before it in its tree. It knows nothing of how the simplifier guards a place.
func standing(s *simplify.Sentence, g *graph.Graph, id string) (form string, previous int) {
	parsed, _ := report.ParseID(id)
	for _, tree := range g.Trees() {
		previous = graph.None
		for _, i := range tree {
			word := &g.Nodes[i]
			if word.Birth != graph.Input || word.UPOS == "PUNCT" {
				continue
			}
			if offset, _ := s.Place(s.Input.Spans[word.Origin]); offset == parsed.Offset {
				return strings.ToLower(word.Form), previous
			}
			previous = word.Origin
		}
	}
	return "", graph.None
}

// An editor goes through real sentences, and rejects and accepts at random what each new result shows.
func TestDecisionsHoldOnRealText(t *testing.T) {
	s := spanish(t, "relative_without_comma", "participle_without_comma", "gerund", "contrast", "wordy_phrase")
	random := rand.New(rand.NewPCG(1, 2))
	var rejections, acceptances, blocked, offers int
	for _, passage := range analysed(t, s, corpusSentences(t, 150)...) {
		var d simplify.Decisions
		var rejected []prose.Change
		seen := map[string]bool{}
		now := decide(t, s, passage, d)
		for range 4 {
			undecided := slices.Clone(now.Report.Changes)
			for _, suggestion := range now.Report.Suggestions {
				offers++
				accepted := decide(t, s, passage, simplify.Decisions{Reject: d.Reject, Accept: append(slices.Clip(d.Accept), suggestion.ID)}).Report
				if accepted.Simplified != suggestion.Simplified {
					t.Errorf("with %+v, %s offers\n%s\nand gives\n%s", d, suggestion.ID, suggestion.Simplified, accepted.Simplified)
				}
				undecided = append(undecided, suggestion.Change)
			}
			undecided = slices.DeleteFunc(undecided, func(c prose.Change) bool { return slices.Contains(d.Accept, c.ID) })
			if len(undecided) == 0 {
				break
			}
			change := undecided[random.IntN(len(undecided))]
			if random.IntN(2) == 0 {
				acceptances++
				d.Accept = append(d.Accept, change.ID)
			} else {
				rejections++
				d.Reject = append(d.Reject, change.ID)
				if made := idsOf(now.Report.Changes); slices.Contains(made, change.ID) {
					rejected = append(rejected, change)
					for _, id := range made {
						seen[id] = true
					}
				}
			}
			now = decide(t, s, passage, d)
			blocked += len(now.Report.Blocked)
			checkAcceptances(t, now, d)
			for _, change := range rejected {
				checkRejection(t, now, d, change, seen)
			}
		}
	}
	t.Logf("%d rejections, %d acceptances, %d blocked, %d suggestions", rejections, acceptances, blocked, offers)
	if rejections < 100 || acceptances < 100 || offers < 20 {
		t.Error("too few decisions to tell")
	}
}

func checkAcceptances(t *testing.T, now *simplify.Sentence, d simplify.Decisions) {
	t.Helper()
	for _, id := range d.Accept {
		namesCause := func(b prose.Blocked) bool { return b.ID == id && len(b.Needs)+len(b.ExcludedBy) > 0 }
		if !slices.Contains(idsOf(now.Report.Changes), id) && !slices.ContainsFunc(now.Report.Blocked, namesCause) {
			t.Errorf("with %+v, %s has vanished from\n%s\n%s", d, id, now.Report.Original, now.Report.Simplified)
		}
	}
}

// checkRejection wants the first word of a rejected change as it was typed and, for a split, after the word that it
// followed. Anything else must be due to a change that is there: one that was accepted, or that the editor saw beside the rejected one.
func checkRejection(t *testing.T, now *simplify.Sentence, d simplify.Decisions, rejected prose.Change, seen map[string]bool) {
	t.Helper()
	typed, typedPrevious := standing(now, now.Input, rejected.ID)
	form, previous := standing(now, now.Outcome.Graph, rejected.ID)
	id, _ := report.ParseID(rejected.ID)
	accounts := func(c prose.Change) bool {
		isBeside := c.Start <= id.Offset && id.Offset <= c.End+len(", ")
		isSynonymLost := rejected.Kind == folder.SynonymKind && form != typed
		return isBeside && (slices.Contains(d.Accept, c.ID) || seen[c.ID] && !isSynonymLost)
	}
	isSplit := strings.Count(rejected.After, ".") > strings.Count(rejected.Before, ".")
	isAsTyped := form == typed && (!isSplit || previous == typedPrevious)
	if slices.Contains(idsOf(now.Report.Changes), rejected.ID) || !isAsTyped && !slices.ContainsFunc(now.Report.Changes, accounts) {
		t.Errorf("with %+v, the place of %s is taken by one of %q in\n%s\n%s", d, rejected.ID, idsOf(now.Report.Changes), now.Report.Original, now.Report.Simplified)
	}
}
