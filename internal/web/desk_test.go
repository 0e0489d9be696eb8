package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"html"
	"maps"
	"mime/multipart"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/document"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/review"
)

func upload(name, content, encoding string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(must(form.CreateFormFile("file", name)).Write([]byte(content)))
	must(0, form.WriteField("encoding", encoding))
	must(0, form.Close())
	r := request("/desk/open", body.String())
	r.Header.Set("Content-Type", form.FormDataContentType())
	return r
}

// desk is a document that is open on a server.
type desk struct {
	t        *testing.T
	s        *Server
	ID       string
	Problems []string
}

func openAt(t *testing.T, s *Server, name, content, encoding string) *desk {
	t.Helper()
	d := &desk{t: t, s: s}
	must(0, json.Unmarshal([]byte(expect(t, s, upload(name, content, encoding), 200)), d))
	return d
}

func (d *desk) ask(route string, work object, parts ...string) string {
	d.t.Helper()
	work["id"] = d.ID
	return expect(d.t, d.s, request("/desk/"+route, work), 200, parts...)
}

func packed(text string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return data.String()
}

func TestDeskOpensAndSavesEachFormat(t *testing.T) {
	s := newServer(Options{})
	var parsed struct{ CoNLLU string }
	must(0, json.Unmarshal([]byte(expect(t, s, request("/v1/parse", object{"text": sample}), 200)), &parsed))
	word := openAt(t, s, "a.txt", sample, "").ask("save", object{"format": "docx", "kinds": object{"synonym": false, "verb_coordination": false}})
	for _, c := range []struct{ name, content, encoding, format, want string }{
		{"a.txt", sample + "\r\n", "", "text", simplified + "\r\n"},
		{"a.txt.gz", packed(sample), "", "text", simplified},
		{"LEEME", "Jos\xe9 pinta la alcoba.", "windows-1252", "text", "José pinta el dormitorio."},
		{"a.MD", "- Ana pinta la *alcoba*.\n", "", "markdown", "- Ana pinta el *dormitorio*.\n"},
		{"a.html", "<p>Ana pinta la <b>alcoba</b>.</p>", "", "html", "<p>Ana pinta el <b>dormitorio</b>.</p>"},
		{"a.conllu", parsed.CoNLLU, "", "text", simplified + "\n"},
		{"a.docx", word, "", "text", simplified + "\n"},
		{"a.jsonl", `{"text":"` + sample + `"}`, "", "jsonl", `{"text":"` + sample + `","simplified":"` + simplified + "\"}\n"},
	} {
		d := openAt(t, s, c.name, c.content, c.encoding)
		d.ask("rows", object{}, "dormitorio")
		if got := d.ask("save", object{"format": c.format}); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	tracked := openAt(t, s, "a.docx", word, "").ask("save", object{"format": "docx", "track": true})
	if got := must(document.Open([]byte(tracked), document.Source{Name: "a.docx"})).Blocks(); len(got) != 1 || got[0].Text != simplified {
		t.Errorf("with its revisions accepted the file has %v", got)
	}
}

func TestDeskRefusesWhatItCannotOpen(t *testing.T) {
	s := newServer(Options{Limits: Limits{File: 2000, Prose: 100}})
	expect(t, s, upload("a.pdf", "%PDF-1.7", ""), 422, `"unreadable"`, "a PDF file")
	expect(t, s, upload("a.docx", "Hola", ""), 422, `"unreadable"`)
	expect(t, s, upload("a.txt", "Hola.\nni\xf1o", ""), 422, `"encoding"`, "a.txt:2")
	expect(t, s, upload("a.txt", " \n", ""), 422, `"empty"`)
	expect(t, s, upload("a.txt", strings.Repeat(sample, 4), ""), 413, "characters of prose")
	expect(t, s, upload("a.txt.gz", packed(strings.Repeat(" ", 3000)), ""), 413, "2000 bytes")
	expect(t, s, request("/desk/open", "Hola"), 400)
}

var changeRecord = regexp.MustCompile(`data-change="([^"]*)"`)

func changesIn(rows string) (changes []json.RawMessage) {
	for _, match := range changeRecord.FindAllStringSubmatch(rows, -1) {
		changes = append(changes, json.RawMessage(html.UnescapeString(match[1])))
	}
	return changes
}

func TestDecisionsTouchOnlyTheirSentence(t *testing.T) {
	line := `{"text":"` + sample + "\"}\n"
	d := openAt(t, newServer(Options{}), "a.jsonl", line+"not JSON\n"+line+line+line, "")
	if len(d.Problems) != 1 || !strings.HasPrefix(d.Problems[0], "a.jsonl:2") {
		t.Errorf("problems: %q", d.Problems)
	}
	rows := d.ask("rows", object{"only": 1}, `id="s1"`)
	if strings.Count(rows, `class="row`) != 1 {
		t.Errorf("more than one sentence in %s", rows)
	}
	decisions := object{
		"1": object{"original": sample, "rejected": changesIn(rows)[:1]},
		"2": object{"original": sample, "edit": "Ana pinta."},
		"3": object{"original": "Otra frase.", "edit": "No cuenta."},
	}
	got := d.ask("save", object{"format": "text", "decisions": decisions})
	if want := simplified + "\nnot JSON\nAna pinta la alcoba. Ana vende leche.\nAna pinta.\n" + simplified + "\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	d.ask("save", object{"format": "report", "language": "es", "decisions": decisions}, "Rechazado", "Editada a mano", "Cambios: 5")
}

func TestAnEmptyEditDropsItsSentence(t *testing.T) {
	d := openAt(t, newServer(Options{}), "a.md", "Hola. Buenos días. Adiós.\n", "")
	for sentence, want := range map[string][2]string{"0": {"Hola.", "Buenos días. Adiós.\n"}, "1": {"Buenos días.", "Hola. Adiós.\n"}, "2": {"Adiós.", "Hola. Buenos días.\n"}} {
		work := object{"format": "markdown", "decisions": object{sentence: object{"original": want[0], "edit": ""}}}
		if got := d.ask("save", work); got != want[1] {
			t.Errorf("got %q, want %q", got, want[1])
		}
		d.ask("rows", work, "Edited by hand")
		d.ask("chart", work, "Words in a sentence")
	}
}

func TestSavedWorkOutlivesNamesAndTheCache(t *testing.T) {
	s := newServer(Options{})
	used, left := openAt(t, s, "a.txt", sample, ""), openAt(t, s, "b.txt", "Hola.", "")
	used.ask("save", object{"profile": "gone", "kinds": object{"gone": false}}, simplified)
	used.ask("save", object{"profile": "words"}, "dormitorio y vende")
	used.ask("save", object{"profile": "words", "kinds": object{"verb_coordination": true}}, simplified)
	for range cachedDocuments - 1 {
		openAt(t, s, "c.txt", "Hola.", "")
	}
	used.ask("chart", object{"language": "es"}, "<span>7,0</span>", "<span>3,5</span>")
	expect(t, s, request("/desk/rows", object{"id": left.ID}), 410, `"gone"`)
}

var marks = strings.NewReplacer("<del>", "[-", "</del>", "-]", "<ins>", "[+", "</ins>", "+]", "</sup>", "°")

// sides returns each side of each row, with its marks and the numbers of its notes.
func sides(rows string) (texts []string) {
	for _, side := range regexp.MustCompile(`(?s)class="side .*?<p[^>]*>(.*?)</p>`).FindAllStringSubmatch(rows, -1) {
		texts = append(texts, html.UnescapeString(regexp.MustCompile(`<.*?>`).ReplaceAllString(marks.Replace(side[1]), "")))
	}
	return texts
}

func TestRowsMarkEachChange(t *testing.T) {
	d := openAt(t, newServer(Options{}), "a.txt", "¡Qué día 😀!\n\n"+sample+" El aforo fue reducido.\n\nThe council will help all the people who pay rent.", "")
	rows := d.ask("rows", object{"language": "en"}, "Easier word", `<strong lang="es">Frase pasiva`, "que caben en un lugar", "another language", `value="habitación"`)
	want := []string{
		"Ana pinta [-la alcoba-]1° [-y-]2° vende leche.", "Ana pinta [+el dormitorio+]1°[+. Ana+]2° vende leche.",
		"El aforo fue reducido.", "El aforo1° fue reducido2°.",
	}
	if got := sides(rows)[2:6]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if strings.Contains(rows, `value="dormitorio"`) {
		t.Error("the word that is there already is offered as another")
	}
}

func TestTextIsNeverMarkup(t *testing.T) {
	const text = `Ana pinta la alcoba <img src=x onerror="alert(1)"> y vende leche.`
	s := newServer(Options{})
	d := openAt(t, s, "<img src=x>.txt", text+"\n\n"+sample, "")
	decisions := object{"1": review.Decision{Original: sample, Edit: new("</p><img src=x>")}}
	for _, page := range []string{
		d.ask("rows", object{"decisions": decisions}, "&lt;"),
		d.ask("save", object{"decisions": decisions, "format": "report"}, "&lt;img src=x&gt;.txt"),
		expect(t, s, request("/workbench/trace", object{"text": text, "rule": "<img src=x>"}), 200, "&lt;img"),
		expect(t, s, request("/workbench/search", object{"pattern": "<img src=x>"}), 200, "&lt;img"),
	} {
		if strings.Contains(page, "<img") {
			t.Errorf("markup in %s", page)
		}
	}
}

func TestBothLanguagesHaveEveryWord(t *testing.T) {
	es, en := slices.Sorted(maps.Keys(pages.In("es"))), slices.Sorted(maps.Keys(pages.In("en")))
	if !slices.Equal(es, en) {
		t.Errorf("Spanish has %v, and English %v", es, en)
	}
	s := newServer(Options{})
	expect(t, s, request("/?lang=fr", nil), 200, `<html lang="es">`, ">Simplificar texto<", "Dos acciones")
	expect(t, s, request("/?lang=en", nil), 200, `<html lang="en">`, ">Simplify text<", "Two actions")
}
