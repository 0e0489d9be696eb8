package simplify_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

const lexsisWords = `
safe_nouns { urbe { to = ciudad }  buque { to = barco }  labor { to = trabajo } }
definitions { sanción { NOUN = "Castigo." }  arancel { NOUN = "Impuesto." } }
`

// lexsisFolder makes a grammar with the lexsis stage, and one rule that rewords arancel.
func lexsisFolder(t *testing.T, language, words string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"pipeline.toml": "language = \"" + language + "\"\ndictionaries = [\"words.dic\"]\nstages = [\"lexsis\", \"reword.rl\"]\n",
		"words.dic":     words,
		"reword.rl":     "grammar reword : copy\nSynt<=>Synt reword : words kind wording\n[ leftside = [ ?N { lemma = arancel } ] rightside = [ ?N { form = impuesto  lemma = impuesto } ] ]\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func withSynonyms(t *testing.T, text string, o simplify.Options, decisions ...simplify.Decisions) prose.Result {
	t.Helper()
	p, err := pipeline.Load(lexsisFolder(t, "es", lexsisWords))
	if err != nil {
		t.Fatal(err)
	}
	s, err := simplify.New(p, o)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range decisions {
		s = deciding(t, s, d)
	}
	return simplified(t, s.WithAdvice(), text)
}

func TestLexsisReplacesAlikeAndSparesNamesQuotationsAndKeptTerms(t *testing.T) {
	text := "La urbe crece. Ana dijo: «Todo cambia. La urbe crece». Lee la revista Urbe. Vio un buque y dos urbes."
	want := "La ciudad crece. Ana dijo: «Todo cambia. La urbe crece». Lee la revista Urbe. Vio un buque y dos ciudades."
	if got := withSynonyms(t, text, simplify.Options{Keep: []string{"buque"}}).Text(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLexsisKeepsTheGenderThatTheNextSentenceRefersTo(t *testing.T) {
	for text, want := range map[string]string{
		"Ana terminó su labor. Ayer la hizo muy bien.":      "su labor.",
		"Ana terminó su labor. Compró una mesa y la pintó.": "su trabajo.",
	} {
		if got := withSynonyms(t, text, simplify.Options{}).Text(); !strings.Contains(got, want) {
			t.Errorf("%s, want %s", got, want)
		}
	}
}

func TestLexsisAdvice(t *testing.T) {
	const text = "La urbe paga la sanción y el arancel."
	report := withSynonyms(t, text, simplify.Options{}).Sentences[0]
	if c := report.Changes[0]; c.Before != "urbe" || slices.Index(c.Candidates, "ciudad") != 0 {
		t.Errorf("the substitute should head its candidates: %+v", c)
	}
	if len(report.HardWords) != 1 {
		t.Fatalf("only sanción is still there to be hard: %+v", report.HardWords)
	}
	hard := report.HardWords[0]
	if string([]rune(text)[hard.Start:hard.End]) != "sanción" || hard.Definition != "Castigo." || !slices.Contains(hard.Candidates, "multa") {
		t.Errorf("%+v", hard)
	}
	if kept := withSynonyms(t, text, simplify.Options{Keep: []string{"sanción"}}).Sentences[0].HardWords[0]; kept.Definition == "" || kept.Candidates != nil {
		t.Errorf("a kept term should be explained and not changed: %+v", kept)
	}
	synonym := report.Changes[0].ID
	for want, d := range map[string]simplify.Decisions{
		"La villa paga la multa y el impuesto.":  {Choices: map[string]string{synonym: "villa", hard.ID: "multa"}},
		"La urbe paga la sanción y el impuesto.": {Choices: map[string]string{synonym: "urbe", hard.ID: "multaza"}},
		"La urbe paga la multa y el impuesto.":   {Reject: []string{synonym}, Choices: map[string]string{hard.ID: "multa"}},
	} {
		if got := withSynonyms(t, text, simplify.Options{}, d).Text(); got != want {
			t.Errorf("%+v: %s, want %s", d, got, want)
		}
	}
}

func TestLexsisFaultsAreFoundOnLoading(t *testing.T) {
	for want, dir := range map[string]string{
		`words.dic:1:21: the morphology cannot inflect "ciudaz"`: lexsisFolder(t, "es", "safe_nouns { urbe { to = ciudaz } }"),
		"a definition names its part of speech":                  lexsisFolder(t, "es", `definitions { urbe = "Ciudad." }`),
		"the built-in word data is Spanish":                      lexsisFolder(t, "en", lexsisWords),
	} {
		if _, err := pipeline.Load(dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}
