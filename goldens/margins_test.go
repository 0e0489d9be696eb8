package goldens_test

import (
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano"
	"example.org/llano/goldens"
)

// changedSentences returns the sentences of the Spanish goldens of a stage in which a rule fires.
func changedSentences(t *testing.T, pattern string) (sentences []string) {
	t.Helper()
	paths, err := fs.Glob(goldens.Files, pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no goldens match %s: %v", pattern, err)
	}
	positive := regexp.MustCompile(`(?m)^(?:fires|simplifies): (\p{Lu}\p{Ll}+ [^.\n]*\.)$`)
	for _, path := range paths {
		text, err := fs.ReadFile(goldens.Files, path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range positive.FindAllStringSubmatch(string(text), -1) {
			sentences = append(sentences, match[1])
		}
	}
	return sentences
}

func simplifyFunc(t *testing.T) func(text string) string {
	t.Helper()
	simplifier, err := llano.New(llano.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) string {
		result, err := simplifier.Text(t.Context(), text)
		if err != nil {
			t.Fatal(err)
		}
		return result.Text
	}
}

func TestInertTokensAroundASentenceDoNotChangeItsResult(t *testing.T) {
	before := []string{"✅ ", "→ ", "2.1 ", "1.º ", "(1) ", "b) ", "¹ ", "👉🏽 ", "• ", "[4] ", "§ ", "✔️ 3.2 "}
	after := []string{"", "[1]", " 🙂", "²"}
	simplify, random := simplifyFunc(t), rand.New(rand.NewPCG(1, 1))
	indentation := regexp.MustCompile(`\n +`)
	for _, sentence := range changedSentences(t, "es/*/*.golden") {
		prefix, suffix := before[random.IntN(len(before))], after[random.IntN(len(after))]
		// A list that a sentence becomes is indented under the sentence's own bullet or number.
		got := indentation.ReplaceAllString(simplify(prefix+sentence+suffix), "\n")
		if want := prefix + simplify(sentence) + suffix; got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

// A link such as "Por eso" or "Pero" holds only while the clauses keep their order.
func TestAnUnexpectedWordNeverSwapsLinkedClauses(t *testing.T) {
	simplify, longWord := simplifyFunc(t), regexp.MustCompile(` \p{Ll}{5,}`)
	for _, sentence := range slices.Concat(changedSentences(t, "es/mark/opening_cause.golden"), changedSentences(t, "es/mark/concession.golden")) {
		first, second, _ := strings.Cut(sentence, ", ")
		for _, prefix := range []string{"Nota: ", "OJO ", "Zxq ", "x2 ", "Aviso, ", "@ana "} {
			result := simplify(prefix + sentence)
			for _, early := range longWord.FindAllString(first, -1) {
				for _, late := range longWord.FindAllString(second, -1) {
					if at := strings.LastIndex(result, late); at >= 0 && strings.Index(result, early) > at {
						t.Errorf("%s%s became %s", prefix, sentence, result)
					}
				}
			}
		}
	}
}
