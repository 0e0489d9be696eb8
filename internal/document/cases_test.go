package document_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"example.org/llano"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
)

func cell(properties, text string) string {
	return "<w:tc><w:tcPr>" + properties + "</w:tcPr><w:p>" + run("", text) + "</w:p></w:tc>"
}

func TestConversions(t *testing.T) {
	const prices = "<table><tr><th>Día<th>Niños<th>Mayores<tr><td>Lunes<td rowspan=2>3<td><tr><td>Martes<td>5<tr><td>Jueves<td colspan=2>Gratis</table>"
	for _, c := range []struct{ from, to, input, want string }{
		{"html", "text", prices, "Día\tNiños\tMayores\nLunes\t3\t\nMartes\t3\t5\nJueves\tGratis\tGratis\n"},
		{"html", "markdown", prices, "| Día | Niños | Mayores |\n|---|---|---|\n| Lunes | 3 |  |\n| Martes | 3 | 5 |\n| Jueves | Gratis | Gratis |\n"},
		{"markdown", "text", "| a | b |\n|-|-|\n|  | 2 |\n", "a\tb\n\t2\n"},
		{"docx", "text", "<w:tbl><w:tr>" + cell(`<w:vMerge w:val="restart"/>`, "Sol") + cell("", "1") + "</w:tr><w:tr>" + cell("<w:vMerge/>", "") + cell("", "2") + "</w:tr></w:tbl>", "Sol\t1\nSol\t2\n"},
		{"html", "markdown", "<ol><li>Uno<ul><li>a<li>b</ul><li value=7>Sol</ol>", "1. Uno\n   - a\n   - b\n\n<!-- -->\n\n7. Sol\n"},
		{"markdown", "text", "a. Traiga sol\nb. Traiga luz\n", "a. Traiga sol\nb. Traiga luz\n"},
		{"html", "text", "<ol reversed start=2><li>Sol<li>Mar</ol><ol type=I start=4><li>Luz</ol>", "2. Sol\n\n1. Mar\n\nIV. Luz\n"},
		{"markdown", "text", "1. Sol\n1. Mar[^a]\n\n[^a]: Luz.\n", "1. Sol\n2. Mar[a]\n\n[a] Luz.\n"},
		{"html", "text", "<p>Año 2020<sup><a href=#n>1</a></sup>, <q>sí</q>, <input value=40> <input type=checkbox checked> <select><option>a<option selected>b</select>", "Año 2020[1], “sí”, 40 ☑ b\n"},
		{"html", "markdown", "<p>Sol <img src=a.png alt=luz> y 5<s>%</s> de $3$", "Sol ![luz](a.png) y 5<del>%</del> de \\$3\\$\n"},
		{"html", "text", "<p>Sol <img src=a.png alt=luz>", "Sol [luz]\n"},
		{"markdown", "text", "Es `<b>` y $a*b*c$.\n\n<p>10<sup>2</sup></p>\n", "Es <b> y $a*b*c$.\n\n10²\n"},
		{"markdown", "text", "---\ntitle: Sol\ntags:\n- a\n---\nMar.\n", "Mar.\n"},
		{"markdown", "text", "---\n\nAviso: sol.\n\n---\n\nMar.\n", "Aviso: sol.\n\nMar.\n"},
		{"markdown", "text", "---\nAviso: sol.\n\nLuz y mar.\n\n---\n", "Aviso: sol.\n\nLuz y mar.\n"},
		{"text", "markdown", "Sol.\n\n€ €\n\n✓ Mar.\n", "Sol.\n\n€ €\n\n✓ Mar.\n"},
		{"docx", "text", "<w:p>" + run("", "Es ") + fraction("a+b", "2") + run("", " o 2") + fraction("11", "16") + "</w:p>", "Es ((a+b)/2) o 2¹¹⁄₁₆\n"},
		{"docx", "text", `<w:p>` + run("", "Sol") + `<w:r><w:pict><w:txbxContent><w:p>` + run("", "Caja") + `</w:p></w:txbxContent></w:pict></w:r>` + run("", " y mar.") + `</w:p>`, "Sol y mar.\n\nCaja\n"},
		{"docx", "text", `<w:p><w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>` + run("", " Sí, ") + run(`<w:rFonts w:ascii="Symbol"/>`, "\uF0A3") + run("", " 5") + "</w:p>", "☑ Sí, ≤ 5\n"},
		{"docx", "text", "<w:p>" + run("", "Las obras finalizaron en marzo") + "<w:r><w:tab/><w:tab/></w:r>" + run("", "y costaron el doble.") + "</w:p>", "Las obras terminaron en marzo.\t\tLas obras costaron el doble.\n"},
		{"markdown", "markdown", "## Obras finalizadas en el domicilio\n\n## Las obras finalizaron {#fin}\n", "## Obras finalizadas en el domicilio\n\n## Las obras terminaron {#fin}\n"},
	} {
		if got, _ := mustConvert(t, c.from, c.to, file(c.from, c.input)); got != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.input, got, c.want)
		}
	}
	word, _ := mustConvert(t, "html", "docx", prices)
	if page, _ := mustConvert(t, "docx", "html", word); !strings.Contains(page, `<td rowspan="2">3</td>`) || !strings.Contains(page, `<td colspan="2">Gratis</td>`) {
		t.Error(page)
	}
	if page, _ := mustConvert(t, "markdown", "html", "## El plazo: 3 días\n"); !strings.Contains(page, `id="el-plazo-3-días"`) {
		t.Error(page)
	}
}

func TestWhatAFormatCannotShowIsRefusedWithItsPlace(t *testing.T) {
	for _, c := range []struct{ from, to, input, want string }{
		{"html", "text", "\n<p>Es x<sup>q</sup> aquí.", `in:4: "Es xq aquí.": text cannot show a raised or lowered q`},
		{"html", "docx", "<p>Es <math><mtable></mtable></math> aquí.", `in:3: "Es … aquí.": docx cannot show a formula`},
		{"html", "markdown", "<ol reversed><li>Sol</ol>", "a reversed list"},
		{"markdown", "docx", "Tome ![](dosis.png) al día.", `in:1: "Tome al día.": docx cannot show a picture`},
		{"docx", "html", "<w:p>" + run("", "Marque ") + `<w:r><w:sym w:font="Webdings" w:char="F061"/></w:r></w:p>`, `"Marque …": html cannot show a symbol of the font Webdings`},
		{"docx", "markdown", "<w:p><m:oMath><m:m><m:mr/></m:m></m:oMath></w:p>", "a formula"},
		{"docx", "jsonl", `<w:altChunk r:id="a"/>`, "an embedded document"},
	} {
		input := file(c.from, c.input)
		if output, _, err := convert(t, c.from, c.to, input); err == nil || !strings.Contains(err.Error(), c.want) || output != "" {
			t.Errorf("%s: got %q and %v, want %s", c.input, output, err, c.want)
		}
		mustConvert(t, c.from, c.from, input)
		mustConvert(t, c.from, "json", input)
	}
}

func TestOffsetsCountAWordsHyphen(t *testing.T) {
	const input = "Él pa-\ngó. Las obras fina-\nlizaron ayer."
	output, _ := mustConvert(t, "text", "json", input)
	var result llano.Result
	if err := json.Unmarshal([]byte(output), &result); err != nil {
		t.Fatal(err)
	}
	if change := result.Sentences[1].Changes[0]; string([]rune(input)[change.Start:change.End]) != "fina-\nlizaron" {
		t.Errorf("%+v", change)
	}
}

func TestAnEncodingInACommentDoesNotCount(t *testing.T) {
	const comment = `<!-- <meta charset="koi8-r"> -->`
	if got, _ := mustConvert(t, "html", "html", comment+"<meta charset=windows-1252><p>Ni\xf1o."); got != comment+"<meta charset=utf-8><p>Niño." {
		t.Error(got)
	}
}

func TestAWordFileIsOfTheKindThatItsNameSays(t *testing.T) {
	// Some archivers give a folder's entry the bytes of an empty packed stream.
	template := wordFile(paragraph("docx", run("", "Sol.")))
	archive, _ := zip.NewReader(strings.NewReader(template), int64(len(template)))
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	folder, _ := w.Create("word_")
	_, _ = io.WriteString(folder, "")
	for _, part := range archive.File {
		_ = w.Copy(part)
	}
	_ = w.Close()
	d, err := document.Open(bytes.ReplaceAll(packed.Bytes(), []byte("word_"), []byte("word/")), document.Source{Name: "a.dotx"})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"b.docx": "document.main", "b.DOTX": "template.main", "": "template.main"} {
		var out strings.Builder
		if err := d.Save(&out, make([]prose.Result, 1), document.Target{Name: name}); err != nil || !strings.Contains(partOf(out.String(), "[Content_Types].xml"), want) {
			t.Errorf("%s: %v, %s", name, err, partOf(out.String(), "[Content_Types].xml"))
		}
	}
}

func TestFilesPastTheLimitsAreRefused(t *testing.T) {
	// Empty cells are not held, and so do not count.
	if _, err := document.Open([]byte(strings.Repeat("<td><b></b></td>", 200_002)), document.Source{Name: "a.html"}); err != nil {
		t.Error(err)
	}
	for name, input := range map[string]string{
		"cells.html":   strings.Repeat("<td>a", 200_002),
		"tags.html":    strings.Repeat("<br>", 125_002),
		"hyphens.html": strings.Repeat("a\u00AD", 300_000),
		"a.md":         strings.Repeat("*a* ", 250_001),
		"a.docx":       wordFile(strings.Repeat("<w:p/>", 1_000_000)),
	} {
		if _, err := document.Open([]byte(input), document.Source{Name: name}); err == nil || !strings.Contains(err.Error(), "more than the limit") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
