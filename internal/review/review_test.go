package review_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/document"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var loadSpanish = sync.OnceValues(func() (*pipeline.Pipeline, error) { return pipeline.Load("es") })

func spanish(t testing.TB) *pipeline.Pipeline {
	p, err := loadSpanish()
	check(t, err)
	return p
}

func newReviewer(t *testing.T, o review.Options) (*review.Reviewer, error) {
	s, err := simplify.New(spanish(t), simplify.Options{})
	check(t, err)
	return review.New(s, o)
}

// findingsOf returns those of one kind in a file.
func findingsOf(t *testing.T, kind, name, text string) []review.Finding {
	t.Helper()
	reviewer, err := newReviewer(t, review.Options{})
	check(t, err)
	input, err := simplify.Open([]byte(text), document.Source{Name: name})
	check(t, err)
	result, err := reviewer.Input(t.Context(), input)
	check(t, err)
	return slices.DeleteFunc(result.Findings, func(f review.Finding) bool { return f.Kind != kind })
}

func TestWhatIsReportedOfADocument(t *testing.T) {
	paragraph := strings.TrimSpace(strings.Repeat("La sala abre por la tarde. ", 14))
	for _, c := range []struct {
		kind, file, text string
		want             []string
	}{
		{"acronym", "a.txt", "Pague el IBI.\n\nEl IBI sube.", []string{"IBI"}},
		{"acronym", "a.txt", "Pague el impuesto de la casa (IBI).\n\nEl IBI sube.", nil},
		{"acronym", "a.txt", "El IBI sube.\n\nEs el impuesto de la casa (IBI).", []string{"IBI"}},
		{"acronym", "a.jsonl", `{"text": "Pague el IBI."}` + "\n" + `{"text": "El IBI sube."}`, []string{"IBI", "IBI"}},
		{"two_terms", "a.txt", "Guarde el fármaco.\n\nTome el medicamento. El medicamento es caro.", []string{"fármaco"}},
		{"two_terms", "a.txt", "Guarde el fármaco. El fármaco es caro.", nil},
		{"two_terms", "a.txt", "Pague el alquiler. El arrendamiento sube. El arrendamiento acaba.", []string{"arrendamiento", "arrendamiento"}},
		{"mixed_address", "a.txt", "Usted decide. Firme la hoja.\n\nTrae tu foto.", []string{"tu"}},
		{"mixed_address", "a.txt", "Trae tu foto. Tú decides.", nil},
		{"long_paragraph", "a.txt", "Hola.\n\n" + paragraph, []string{paragraph}},
		{"capitals", "a.txt", "Por favor, NO DEJE BASURA AQUÍ nunca.", []string{"NO DEJE BASURA AQUÍ"}},
		{"number_in_letters", "a.txt", "Cuesta dos mil treinta y cinco euros.", []string{"dos mil treinta y cinco"}},
		{"formula", "a.txt", "Llame con el fin de pedir cita.", []string{"con el fin de"}},
		{"hard_word", "a.txt", "El aforo es pequeño. El aforo sube.", []string{"aforo"}},
	} {
		var got []string
		for _, f := range findingsOf(t, c.kind, c.file, c.text) {
			got = append(got, f.Text)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s in %q:\n%s", c.kind, c.text, diff)
		}
	}
}

func TestAFindingIsPlacedInItsFile(t *testing.T) {
	for name, text := range map[string]string{
		"a.txt":  "Aviso 🙂\r\n\r\nEl niño y/o su madre firman.",
		"a.md":   "# Aviso 🙂\n\nEl **niño** y/o su madre firman.",
		"a.html": "<h1>Aviso 🙂</h1>\n\n<p>El ni&ntilde;o <b>y/o</b> su madre firman.</p>",
	} {
		found := findingsOf(t, "and_or", name, text)
		if len(found) != 1 {
			t.Fatalf("%s: %v", name, found)
		}
		f := found[0]
		line := []rune(strings.Split(text, "\n")[f.Line-1])
		if string([]rune(text)[f.Start:f.End]) != "y/o" || !strings.HasPrefix(string(line[f.Column-1:]), "y/o") {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestASuggestionIsOneThatMends(t *testing.T) {
	found := findingsOf(t, "mente_adverb", "a.txt", "Posteriormente, las obras finalizaron felizmente.")
	if len(found) != 2 || found[0].Suggestion == nil || found[0].Suggestion.After != "Después" || found[1].Suggestion != nil {
		t.Errorf("%+v", found)
	}
	found = findingsOf(t, "passive_with_se", "a.txt", "Se notificará la resolución por correo.")
	if len(found) != 1 || found[0].Suggestion != nil {
		t.Errorf("%+v", found)
	}
	// A synonym inside the brackets leaves them there.
	for _, f := range findingsOf(t, "brackets", "a.txt", "Traiga la hoja (si las obras finalizaron).") {
		if f.Suggestion != nil && strings.Contains(f.Suggestion.Simplified, "(") {
			t.Errorf("%+v", f.Suggestion)
		}
	}
}

func TestWrongOptionsAreRefused(t *testing.T) {
	for want, o := range map[string]review.Options{`"gerund"`: {Skip: []string{"gerundo"}}, "language": {Language: "fr"}} {
		_, err := newReviewer(t, o)
		if !errors.As(err, new(simplify.OptionError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", o, err)
		}
	}
}

func TestEachGuidelineIsWordedAndHasASource(t *testing.T) {
	p := spanish(t)
	_, flags := p.Kinds()
	for kind, guideline := range p.Config.Guidelines {
		if strings.HasPrefix(kind, "lost_") || strings.HasPrefix(kind, "added_") {
			continue // these come from comparing two texts
		}
		for _, language := range []string{"es", "en"} {
			advice := guideline.Advice[language]
			if advice.Name == "" || advice.Text == "" || !strings.Contains(advice.Example, "→") || p.Config.Groups[guideline.Group][language] == "" {
				t.Errorf("%s lacks some wording in %s", kind, language)
			}
		}
		if !slices.Contains(flags, kind) && len(guideline.From) == 0 {
			t.Errorf("no rule flags %s", kind)
		}
	}
}
