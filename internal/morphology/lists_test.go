package morphology

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

func eachLine(t *testing.T, name string, use func(line string)) {
	t.Helper()
	if err := textfile.Use(testenv.Data(t, name), func(r io.Reader) error {
		lines := bufio.NewScanner(r)
		for lines.Scan() {
			use(lines.Text())
		}
		return lines.Err()
	}); err != nil {
		t.Fatal(err)
	}
}

type score struct{ right, wrong, declined int }

func (s *score) add(answered, right bool) {
	switch {
	case !answered:
		s.declined++
	case right:
		s.right++
	default:
		s.wrong++
	}
}

// require fails unless so many of the answers are right and so many of the questions are answered.
func (s *score) require(t *testing.T, name string, right, answered float64) {
	t.Helper()
	answers := float64(s.right + s.wrong)
	t.Logf("%s: %+v", name, *s)
	if float64(s.right) < right*answers || answers <= answered*(answers+float64(s.declined)) {
		t.Errorf("%s: %+v", name, *s)
	}
}

// The lists are also the training data, so this shows that the model gives them back.
func TestAgainstTheWordLists(t *testing.T) {
	m, common := spanish(t), map[string]bool{}
	eachLine(t, "words/subtitle-frequencies.csv.gz", func(line string) {
		if len(common) < 20_000 {
			common[strings.Split(line, ",")[1]] = true
		}
	})
	type question struct {
		lemma, upos string
		Features
	}
	forms := map[question][]string{}
	for _, list := range []string{"nouns.txt.gz", "adjectives.txt.gz", "verbs.tsv.gz"} {
		eachLine(t, "words/"+list, func(line string) {
			fields := strings.Fields(line)
			if upos, f, ok := ParseTag(fields[2]); ok && common[fields[1]] {
				q := question{fields[1], upos, f}
				forms[q] = append(forms[q], fields[0])
			}
		})
	}
	var generation, gender score
	for q, listed := range forms {
		form, ok := m.Inflect(q.lemma, q.upos, q.Get)
		generation.add(ok, slices.Contains(listed, form))
		if q.upos == "NOUN" && q.Gender != "" && slices.Contains(listed, q.lemma) {
			got, ok := m.FormGender(q.lemma)
			gender.add(ok, got == q.Gender)
		}
	}
	generation.require(t, "generation", 0.99, 0.99)
	gender.require(t, "gender", 0.99, 0.98)
}

// The treebank is independent of the lists. Its own tags have errors, which count against the model.
func TestAgainstTheTreebank(t *testing.T) {
	m := spanish(t)
	var generation, gender score
	eachLine(t, "treebanks/es_ancora-dev.conllu.gz", func(line string) {
		columns := strings.Split(line, "\t")
		if len(columns) != 10 || !slices.Contains([]string{"NOUN", "ADJ", "VERB", "AUX"}, columns[3]) {
			return
		}
		form, lemma, upos, f := strings.ToLower(columns[1]), strings.ToLower(columns[2]), columns[3], ParseFeatures(columns[5])
		got, ok := m.Inflect(lemma, upos, f.Get)
		generation.add(ok, got == form)
		if upos == "NOUN" && f.Gender != "" {
			got, ok := m.Gender(lemma)
			gender.add(ok, got == f.Gender)
		}
	})
	generation.require(t, "generation", 0.98, 0.9)
	gender.require(t, "gender", 0.99, 0.8)
}
