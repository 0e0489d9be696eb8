package document

import (
	"encoding/json"
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
)

func TestUnchangedDocumentsKeepEveryByte(t *testing.T) {
	for _, name := range []string{"leaflet.md", "leaflet.html"} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			input := strings.ReplaceAll(string(sample(t, name)), "\n", lineEnd)
			equal(t, run(t, name, input, unchanged, Target{}), input)
			equal(t, run(t, "as.txt", input, unchanged, Target{}), input)
			equal(t, texts(t, name, input), texts(t, name, string(sample(t, name))))
		}
	}
	word := string(sample(t, "leaflet.docx"))
	equal(t, unzip(t, run(t, "a.docx", word, unchanged, Target{TrackChanges: true})), unzip(t, word))
}

func TestOnlyProseChanges(t *testing.T) {
	for _, c := range []struct {
		input, output string
		to            Format
	}{
		{"leaflet.md", "simplified.md", ""},
		{"leaflet.html", "simplified.html", ""},
		{"leaflet.docx", "from-docx.md", Markdown},
		{"leaflet.docx", "from-docx.html", HTML},
		{"leaflet.html", "from-html.txt", Text},
		{"leaflet.md", "from-markdown.html", HTML},
	} {
		golden(t, c.output, run(t, c.input, string(sample(t, c.input)), toy, Target{Format: c.to, Glossary: true, Language: "es"}))
	}
}

func TestEmptyInputGivesEmptyOutput(t *testing.T) {
	for _, name := range []string{"a.txt", "a.jsonl", "a.md", "a.html", "a.docx"} {
		equal(t, run(t, name, "", toy, Target{Glossary: true}), "")
	}
	equal(t, run(t, "a.txt", "", toy, Target{Format: JSON}), `{"text":"","sentences":[]}`+"\n")
}

func TestOffsetsCountCodePointsOfTheInput(t *testing.T) {
	for name, input := range map[string]string{
		"a.txt":  "  Añó 😀\r\n\r\n• El niño, que leía.\r\n",
		"a.md":   "# Añó 😀\n\n> - El niño, que leía.\n",
		"a.html": "<h1 title='ñ'>Añó 😀</h1>\n<p><b>El niño, que leía.</b></p>",
	} {
		var got result
		check(t, json.Unmarshal([]byte(run(t, name, input, toy, Target{Format: JSON})), &got))
		var found []string
		for _, sentence := range got.Sentences {
			found = append(found, string([]rune(input)[sentence.Start:sentence.End]))
		}
		equal(t, found, []string{"Añó 😀", "El niño, que leía."})
		equal(t, got.Text, strings.Replace(input, ", que", ". Esto", 1))
	}
}

func TestBlocksKnowTheirKind(t *testing.T) {
	for name, want := range map[string]string{
		"leaflet.md":   "heading paragraph paragraph list_item list_item list_item list_item heading heading paragraph paragraph paragraph",
		"leaflet.html": "heading paragraph paragraph paragraph list_item heading heading paragraph",
		"leaflet.docx": "heading paragraph paragraph paragraph list_item paragraph paragraph paragraph",
	} {
		d, err := Open(sample(t, name), Source{Name: name})
		check(t, err)
		var kinds []string
		for i, block := range d.Blocks() {
			kinds = append(kinds, string(block.Kind))
			equal(t, block.StartsDocument, i == 0)
		}
		equal(t, strings.Join(kinds, " "), want)
	}
}

func TestFilesThatAreNotTextSayWhatTheyAre(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"a.txt", "%PDF-1.7\n", "a.txt: this is a PDF file"},
		{"a.jsonl", "%PDF-1.7\n", "PDF"},
		{"a.html", "\x89PNG\r\n", "PNG image"},
		{"a.docx", "%PDF-1.7\n", "PDF"},
		{"a.docx", "\xD0\xCF\x11\xE0\xA1", "old Word file"},
		{"a.docx", "Hola.", "not a DOCX file"},
		{"a.docx", string(sample(t, "leaflet.docx")[:3000]), "damaged or incomplete"},
		{"a.docx", rezip(t, map[string]string{"mimetype": "application/vnd.oasis.opendocument.text"}), "OpenDocument"},
		{"a.docx", rezip(t, map[string]string{"word/document.xml": "<w:document><w:p></w:document>"}), "<p> is closed by </document>"},
		{"a.docx", rezip(t, map[string]string{"word/document.xml": strings.Repeat("<a>", 1000)}), "nest more than"},
		{"a.docx", rezip(t, map[string]string{"word/document.xml": strings.Repeat(" ", 65<<20)}), "limit of 64 MB"},
		{"-", string(sample(t, "leaflet.docx")), "--from docx"},
		{"a.md", "Uno.\nCami\xf3n.", "a.md:2: byte 0xF3 is not valid UTF-8; save the file as UTF-8, or use --encoding windows-1252"},
	} {
		if _, err := Open([]byte(c.data), Source{Name: c.name}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestPagesDeclareTheEncodingThatTheyHave(t *testing.T) {
	accented := func(block prose.Block) prose.Result {
		return prose.Result{Pieces: []prose.Piece{{Text: block.Text + " Sí."}}}
	}
	for input, want := range map[string]string{
		"<meta charset=ISO-8859-1><p>Cami\xf3n.": "<meta charset=utf-8><p>Camión. Sí.",
		"<meta charset=ISO-8859-1><p>Carro.":     "<meta charset=ISO-8859-1><p>Carro. S&#237;.",
		"\uFEFF<p>Camión.":                       "\uFEFF<p>Camión. Sí.",
		"\xff\xfe<\x00p\x00>\x00N\x00o\x00.\x00": "\uFEFF<p>No. Sí.",
	} {
		equal(t, run(t, "a.html", input, accented, Target{}), want)
	}
}

func TestEditsKeepTheStylesOfOtherWords(t *testing.T) {
	for _, c := range []struct{ name, input, edit, want string }{
		{"a.md", "La **sala grande**, que abre hoy.", "La habitación grande. Abre hoy *ya*.", `La **habitación grande**. Abre hoy \*ya\*.`},
		{"a.md", "Pulse `F1` y [salga](u).", "Pulse y salga.\nAdiós.", "Pulse `F1`y [salga](u).  \nAdiós."},
		{"a.md", "# Sol y mar", "Hay\n- sol", "# Hay<br>- sol"},
		{"a.md", "Pulse `F1` ahora mismo.", "Ahora mismo pulse \uFFFC.", "Ahora mismo pulse `F1`."},
		{"a.md", "Veinte.", "20. Bien", `20\. Bien`},
		{"a.html", "<p>Hay que <b>sufragar</b> esto.</p>", "Hay que abonar <esto>.", "<p>Hay que <b>abonar</b> &lt;esto&gt;.</p>"},
		{"a.txt", "- Hay que sufragar esto.\r\n", "", ""},
	} {
		d, err := Open([]byte(c.input), Source{Name: c.name})
		check(t, err)
		result := Edit(toy(d.Blocks()[0]), map[int]string{0: c.edit})
		equal(t, result.Text(), c.edit)
		var out strings.Builder
		check(t, d.Save(&out, []prose.Result{result}, Target{}))
		equal(t, out.String(), c.want)
	}
}

func TestARepeatedSubjectKeepsItsEmphasisButNotItsLink(t *testing.T) {
	repeat := func(block prose.Block) prose.Result {
		and, subject := strings.Index(block.Text, " y "), strings.Index(block.Text, " abre")
		return prose.Result{Pieces: []prose.Piece{
			copied(block, 0, and), {Text: ". "}, copied(block, 0, subject), copied(block, and+len(" y"), len(block.Text)),
		}}
	}
	equal(t, run(t, "a.md", "[Ana](u) de **Soria** abre y cierra.", repeat, Target{}), "[Ana](u) de **Soria** abre. Ana de **Soria** cierra.")
}

func TestARepeatedLinkKeepsItsEmphasisButIsNoLink(t *testing.T) {
	repeat := func(block prose.Block) prose.Result {
		return prose.Result{Pieces: []prose.Piece{copied(block, 0, len(block.Text)), {Text: " "}, copied(block, 0, len(block.Text))}}
	}
	equal(t, run(t, "a.md", "La **sala [azul](x)** abre.", repeat, Target{}), "La **sala [azul](x)** abre. La **sala azul** abre.")
	equal(t, run(t, "a.html", "La <a href=x><u>sala</u></a> abre.", repeat, Target{}), "La <a href=x><u>sala</u></a> abre. La sala abre.")
}
