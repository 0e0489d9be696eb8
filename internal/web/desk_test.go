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
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/work"
	"example.org/llano/lexicon"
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

// desk is a work that is open on a server.
type desk struct {
	t        *testing.T
	s        *Server
	ID       string
	Problems []string
	rowsAnswer
}

func openAt(t *testing.T, s *Server, name, content, encoding string) *desk {
	t.Helper()
	d := &desk{t: t, s: s}
	must(0, json.Unmarshal([]byte(expect(t, s, upload(name, content, encoding), 200)), d))
	d.place(object{})
	return d
}

func (d *desk) ask(route string, details object, parts ...string) string {
	d.t.Helper()
	body := object{"id": d.ID, "segments": d.Segments}
	maps.Copy(body, details)
	return expect(d.t, d.s, request("/desk/"+route, body), 200, parts...)
}

// place takes the whole work from the server, and returns its rows.
func (d *desk) place(details object, parts ...string) (rows string) {
	d.t.Helper()
	answer := d.ask("place", details)
	d.rowsAnswer = rowsAnswer{}
	must(0, json.Unmarshal([]byte(answer), &d.rowsAnswer))
	for _, row := range d.Rows {
		rows += row.HTML
	}
	for _, part := range parts {
		if !strings.Contains(rows, part) {
			d.t.Errorf("no %q in\n%s", part, rows)
		}
	}
	return rows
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
	unchanged := openAt(t, s, "a.txt", sample, "")
	unchanged.place(object{"segments": nil, "settings": object{"suggestOnly": true}})
	word := unchanged.ask("save", object{"format": "docx"})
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
		d.place(object{}, "dormitorio")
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

func TestDecisionsTouchOnlyTheirSentence(t *testing.T) {
	line := `{"text":"` + sample + "\"}\n"
	d := openAt(t, newServer(Options{}), "a.jsonl", line+"not JSON\n"+line+line+line, "")
	if len(d.Problems) != 1 || !strings.HasPrefix(d.Problems[0], "a.jsonl:2") {
		t.Errorf("problems: %q", d.Problems)
	}
	d.Segments[1].Runs = nil
	d.Segments[1].Rejected = []prose.Change{{ID: "synonym-13", Kind: "synonym"}}
	d.Segments[2].Typed = []prose.Run{{Text: "Ana pinta."}}
	d.place(object{})
	got := d.ask("save", object{"format": "text"})
	if want := simplified + "\nnot JSON\nAna pinta la alcoba. Ana vende leche.\nAna pinta.\n" + simplified + "\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	d.ask("save", object{"format": "report", "language": "es"}, "Rechazado", "Editada a mano", "Cambios: 5")
}

func TestAnEmptiedSentenceTakesItsSpaceAlong(t *testing.T) {
	for sentence, want := range []string{"Buenos días. Adiós.\n", "Hola. Adiós.\n", "Hola. Buenos días.\n"} {
		d := openAt(t, newServer(Options{}), "a.md", "Hola. Buenos días. Adiós.\n", "")
		d.Segments[sentence].Typed = []prose.Run{}
		d.place(object{}, "Edited by hand")
		if got := d.ask("save", object{"format": "markdown"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		d.ask("chart", object{}, "Words in a sentence")
	}
}

func TestSavedWorkOutlivesNamesAndTheCache(t *testing.T) {
	s := newServer(Options{})
	used, left := openAt(t, s, "a.txt", sample, ""), openAt(t, s, "b.txt", "Hola.", "")
	for _, c := range []struct {
		settings object
		want     string
	}{
		{object{"profile": "gone", "kinds": object{"gone": false}}, simplified},
		{object{"profile": "words"}, "dormitorio y vende"},
		{object{"profile": "words", "kinds": object{"verb_coordination": true}}, simplified},
	} {
		used.place(object{"settings": c.settings, "segments": nil})
		used.ask("save", object{}, c.want)
	}
	for range cachedDocuments - 1 {
		openAt(t, s, "c.txt", "Hola.", "")
	}
	used.ask("chart", object{"language": "es"}, "<span>7,0</span>", "<span>3,5</span>")
	expect(t, s, request("/desk/rows", object{"id": left.ID}), 410, `"gone"`)
}

func TestSegmentsOfAnotherTextAreRefused(t *testing.T) {
	s := newServer(Options{})
	d := openAt(t, s, "a.txt", sample+" Hola.", "")
	for _, segment := range []work.Segment{{Block: 7, Original: sample}, {Start: -1, Original: sample}, {Original: "Ana pinta"}, {Start: 900, Original: "a"}, {}} {
		for _, route := range []string{"rows", "save", "preview", "chart"} {
			expect(t, s, request("/desk/"+route, object{"id": d.ID, "segments": []work.Segment{segment}}), 409, `"misplaced"`)
		}
	}
	expect(t, s, request("/desk/save", object{"id": d.ID, "segments": d.Segments[:1]}), 409)
	expect(t, s, request("/desk/join", object{"id": d.ID, "segments": []work.Segment{d.Segments[1], d.Segments[0]}}), 409)
}

func TestTheReportHasTheWholeResultAndItsGlossary(t *testing.T) {
	d := openAt(t, newServer(Options{}), "a.md", "# Aviso\n\n4. El **aforo** es 9.\n\n| Sala | Plazas |\n|---|---|\n| Norte | 9 |\n", "")
	d.ask("save", object{"format": "report", "language": "es", "glossary": true},
		`<span class="label">4.</span>`, "<strong>aforo</strong>", "fila 2, columna 1", "<h1>Aviso</h1>", `<ol start="4">`, "<td>Norte</td>", "<h2>Glosario</h2>")
	d.ask("save", object{"format": "markdown"}, "| Norte | 9 |")
	word := d.ask("save", object{"format": "docx"})
	d = openAt(t, d.s, "a.docx", word, "")
	d.ask("save", object{"format": "markdown"}, "| Norte | 9 |")
	openAt(t, d.s, "a.docx", d.ask("save", object{"format": "docx", "glossary": true}), "").place(object{}, "heading depth-0 level-2", "Glosario")
}

func TestTheGlossaryHasTheWordsThatWereTyped(t *testing.T) {
	d := openAt(t, newServer(Options{}), "a.txt", "Hoy llueve.", "")
	d.Segments[0].Typed = []prose.Run{{Text: "El aforo es 9."}}
	d.place(object{})
	d.ask("preview", object{"glossary": true}, "que caben en un lugar")
}

func TestProfilesThatWarnAreOnlyForResearch(t *testing.T) {
	grammar := must(pipeline.Load("testdata/doubts"))
	if page := expect(t, New(Options{Grammar: grammar}), request("/", nil), 200); strings.Contains(page, "rough") {
		t.Error("the desk offers a profile that warns")
	}
	expect(t, New(Options{Grammar: grammar, Research: true}), request("/", nil), 200, `<option value="rough">`)
}

func TestAListOfTermsGoesToASpreadsheetAndBack(t *testing.T) {
	s := newServer(Options{})
	read := func(file string, status int, parts ...string) {
		t.Helper()
		r := upload("lista.csv", file, "")
		r.URL.Path = "/desk/terms/read"
		expect(t, s, r, status, parts...)
	}
	terms := []lexicon.Term{{Text: "=1+1", Replacement: "dos; o así"}, {Text: "año", Definition: `Dura "mucho".`}}
	file := expect(t, s, request("/desk/terms/write", object{"language": "es", "terms": terms}), 200, "\uFEFFtérmino;cambio;definición\r\n", `" =1+1"`)
	read(file, 200, string(must(json.Marshal(terms))))
	read("t\xe9rmino;cambio\r\nni\xf1o;menor\r\n", 200, `{"term":"niño","replacement":"menor"}`)
	read("término,cambio\na,b\n,c\n", 200, `"badLines":[3]`)
	read("término,cambio\na,b\nA,c\n", 200, `"disagrees":true`)
	read("palabra\n", 422, `"terms"`)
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
	rows := d.place(object{"language": "en"}, "Easier word", `<strong lang="es">Frase pasiva`, "que caben en un lugar", "another language", `value="habitación"`)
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
	d.Segments[1].Typed = []prose.Run{{Text: "</p><img src=x>", Emphasis: prose.Emphasis{Link: `https://a.test/"><img src=x>`}}}
	for _, page := range []string{
		d.place(object{}, "&lt;"),
		d.ask("preview", object{}, "&lt;"),
		d.ask("save", object{"format": "report"}, "&lt;img src=x&gt;.txt"),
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
