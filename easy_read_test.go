package llano_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"example.org/llano"
)

const notice = "Los vecinos que tengan más de 65 años pueden pedir la ayuda en la oficina del Ministerio de Trabajo " +
	"hasta el 3 de mayo de 2027. No cuesta nada. Hay que traer una foto reciente de cada persona de la casa."

func converted(t *testing.T, options llano.Options, text string, c llano.Conversion) string {
	t.Helper()
	s, err := llano.New(options)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := s.Convert(t.Context(), &out, strings.NewReader(text), c); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func partOf(t *testing.T, file, name string) string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	part, err := fs.ReadFile(archive, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(part)
}

func TestEasyReadBreaksLinesBySense(t *testing.T) {
	badEnd := regexp.MustCompile(`(?i)\b(el|la|los|una|de|del|en|que|pueden|hay|no|\d+|Ministerio|mayo)$`)
	for _, text := range []string{notice, "- " + notice} {
		laidOut := converted(t, llano.Options{Profile: "easy-read"}, text, llano.Conversion{})
		for line := range strings.Lines(laidOut) {
			line = strings.TrimSuffix(line, "\n")
			if utf8.RuneCountInString(line) > 60 || badEnd.MatchString(line) || strings.Contains(line, ". ") {
				t.Errorf("a bad line: %q", line)
			}
		}
		plain := converted(t, llano.Options{}, text, llano.Conversion{})
		if strings.Join(strings.Fields(laidOut), " ") != strings.Join(strings.Fields(plain), " ") {
			t.Errorf("the words differ:\n%s\n%s", laidOut, plain)
		}
	}
}

func TestEasyReadHasTheSameLinesInEachFormat(t *testing.T) {
	easyRead := llano.Options{Profile: "easy-read"}
	want := strings.Count(converted(t, easyRead, notice, llano.Conversion{}), "\n")
	// One line of the input ends with a sentence, which must not take the place of that sentence's break.
	wrapped := strings.NewReplacer(" pedir", "\npedir", " Trabajo", "\nTrabajo", " Hay", "\nHay", " cada", "\ncada").Replace(notice)
	for format, got := range map[string]int{
		"markdown": strings.Count(converted(t, easyRead, wrapped, llano.Conversion{From: "markdown"}), "  \n"),
		"html":     strings.Count(converted(t, easyRead, "<p>"+wrapped+"</p>", llano.Conversion{From: "html"}), "<br/>"),
		"docx":     strings.Count(partOf(t, converted(t, easyRead, wrapped, llano.Conversion{To: "docx"}), "word/document.xml"), "<w:br/>"),
		"lines":    want + strings.Count(converted(t, easyRead, notice, llano.Conversion{Lines: true}), "\n"),
	} {
		if got != want || got < 4 {
			t.Errorf("%s has %d breaks, and text %d", format, got, want)
		}
	}
}

func TestEasyReadHoldsBackWhatTheDefaultDoes(t *testing.T) {
	const text = "Vino el 3 de mayo de 2020 (un lunes)."
	if got := converted(t, llano.Options{Profile: "easy-read"}, text, llano.Conversion{}); !strings.Contains(got, "3 de mayo") || !strings.Contains(got, "lunes") {
		t.Errorf("got %q", got)
	}
}

func TestTrackedChangesHaveFlagsAndSuggestionsAsComments(t *testing.T) {
	tracked := llano.Conversion{To: "docx", TrackChanges: true}
	comments := partOf(t, converted(t, llano.Options{}, "El pan sube un 5 %.", tracked), "word/comments.xml")
	if !strings.Contains(comments, "Porcentaje. ") {
		t.Errorf("no flag in %s", comments)
	}
	comments = partOf(t, converted(t, llano.Options{Grammar: "internal/web/testdata/doubts"}, "Ana canta hoy aquí.", tracked), "word/comments.xml")
	if !strings.Contains(comments, "→ ") {
		t.Errorf("no suggestion in %s", comments)
	}
}

func TestReview(t *testing.T) {
	s, err := llano.New(llano.Options{})
	if err != nil {
		t.Fatal(err)
	}
	options := llano.ReviewOptions{From: "html", Language: "en", Skip: []string{"words"}}
	review, err := s.Review(t.Context(), strings.NewReader("<p>Tiene <b>tres</b> días.</p>"), options)
	if err != nil || len(review.Findings) != 1 {
		t.Fatal(review, err)
	}
	if f := review.Findings[0]; f.Kind != "number_in_letters" || f.Start != 12 || f.Name != "Number in letters" || f.Suggestion.After != "3" {
		t.Errorf("%+v", f)
	}
}
