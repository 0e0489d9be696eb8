package document_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.org/llano"
)

// layOut runs a grammar that makes a list of a verb's objects, a line at "porque" and "Luego", and a paragraph at "Además".
func layOut(t *testing.T, c llano.Conversion, input string) string {
	t.Helper()
	simplifier, err := llano.New(llano.Options{Grammar: "testdata/layout"})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := simplifier.Convert(t.Context(), &out, strings.NewReader(input), c); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const enumeration = "Traiga el carné, una foto y el recibo."

func TestLayoutInPlace(t *testing.T) {
	for _, c := range []struct{ format, input, want string }{
		{"text", "Lea esto. @ Es gratis porque sí. Luego espere. Además abre hoy.\n",
			"Lea esto. Traiga:\n- el carné\n- una foto\n- y el recibo.\n\nEs gratis\nporque sí.\nLuego espere.\n\nAdemás abre hoy.\n"},
		{"text", "b) Traiga el carné, una\r\n   foto y el recibo. Luego espere.\r\nc) Firme.\r\n",
			"b) Traiga:\r\n   - el carné\r\n   - una foto\r\n   - y el recibo.\r\n\r\n   Luego espere.\r\nc) Firme.\r\n"},
		{"text", "@\nGracias.", "Traiga:\n- el carné\n- una foto\n- y el recibo.\n\nGracias."},
		{"text", "Luego espere.\n\nAdemás abre hoy.", "Luego espere.\n\nAdemás abre hoy."},
		{"markdown", "> 1. Traiga **el carné, una foto** y el [recibo](u).[^1] Es gratis\n>    porque sí.\n",
			"> 1. Traiga:\n>    - **el carné**\n>    - **una foto**\n>    - y el [recibo](u).[^1]\n>\n>    Es gratis  \n>    porque sí.\n"},
		{"markdown", "@\n\n    code\n", "Traiga:\n\n- el carné\n- una foto\n- y el recibo.\n\n<!-- -->\n\n    code\n"},
		{"markdown", "## @ {#a}\n\n| a | b |\n|-|-|\n| @ | Es gratis porque sí. |\n", "## @ {#a}\n\n| a | b |\n|-|-|\n| @ | Es gratis<br>porque sí. |\n"},
		{"html", "<p id=a class=b>Traiga <i id=c>el carné, una foto</i> y el recibo. Es gratis porque sí.</p>",
			"<p id=a class=b>Traiga:</p>\n<ul>\n<li><i id=c>el carné</i></li>\n<li><i>una foto</i></li>\n<li>y el recibo.</li>\n</ul>\n<p class=\"b\">Es gratis<br/>porque sí.</p>"},
		{"html", "<ol><li>@</li></ol><h1>@</h1>", "<ol><li>Traiga:\n<ul>\n<li>el carné</li>\n<li>una foto</li>\n<li>y el recibo.</li>\n</ul></li></ol><h1>@</h1>"},
		{"html", "<p>@<br>Gracias.</p><p>@</P>", "<p>Traiga:</p>\n<ul>\n<li>el carné</li>\n<li>una foto</li>\n<li>y el recibo.</li>\n</ul>\n<p>Gracias.</p>" +
			"<p>Traiga:</p>\n<ul>\n<li>el carné</li>\n<li>una foto</li>\n<li>y el recibo.</li>\n</ul>"},
	} {
		input, want := strings.ReplaceAll(c.input, "@", enumeration), strings.ReplaceAll(c.want, "@", enumeration)
		for _, run := range []string{"first", "second"} {
			if input = layOut(t, llano.Conversion{From: c.format}, input); input != want {
				t.Errorf("the %s run\n got %q\nwant %q", run, input, want)
			}
		}
	}
}

func TestLayoutInEveryPairOfFormats(t *testing.T) {
	const text = enumeration + " Es gratis porque sí. Además abre hoy."
	const want = "Traiga:\n\n- el carné\n- una foto\n- y el recibo.\n\nEs gratis\nporque sí.\n\nAdemás abre hoy."
	tight := func(text string) string { return strings.TrimSpace(strings.Replace(text, ":\n\n", ":\n", 1)) }
	for _, from := range formats {
		input := file(from, paragraph(from, words(from, text)))
		for _, to := range append(formats, "tracked", "json") {
			c := llano.Conversion{From: from, To: to}
			if to == "tracked" {
				c.To, c.TrackChanges = "docx", true
			}
			output := layOut(t, c, input)
			var record struct {
				Simplified string
				Sentences  []struct{ Simplified string }
			}
			_ = json.Unmarshal([]byte(output), &record) // the comparison fails if this does
			for _, sentence := range record.Sentences {
				record.Simplified += sentence.Simplified
			}
			got := strings.Replace(record.Simplified, ".Es", ".\n\nEs", 1)
			if to != "json" && to != "jsonl" {
				if again := layOut(t, llano.Conversion{From: c.To}, output); shown(to, again) != shown(to, output) {
					t.Errorf("%s to %s: a second run gives\n%s", from, to, shown(to, again))
				}
				got = layOut(t, llano.Conversion{From: c.To, To: "text"}, output)
			}
			if to == "text" {
				got = output
			}
			if tight(got) != tight(want) {
				t.Errorf("%s to %s: %q", from, to, got)
			}
		}
	}
}

func TestLinesStayLines(t *testing.T) {
	const input = enumeration + "\nEs gratis porque sí.\nAdemás abre hoy.\n"
	if got := layOut(t, llano.Conversion{Lines: true}, input); got != input {
		t.Error(got)
	}
}

func TestMarksStayInTheirItems(t *testing.T) {
	input := wordFile(paragraph("docx", run("", "Traiga el carné")+`<w:r><w:footnoteReference w:id="1"/></w:r>`+run("", ", ")+
		`<w:commentRangeStart w:id="1"/>`+run("<w:b/>", "una foto")+`<w:commentRangeEnd w:id="1"/>`+run("", " y el recibo.")))
	for _, tracked := range []bool{false, true} {
		items := strings.Split(shown("docx", layOut(t, llano.Conversion{From: "docx", TrackChanges: tracked}, input)), "</w:p>")
		if len(items) != 5 || !strings.Contains(items[1], "footnoteReference") || strings.Count(items[2], "commentRange") != 2 || !strings.Contains(items[2], "<w:b/>") {
			t.Errorf("%q", items)
		}
	}
}

func TestATreebankGetsListsUnlessItMustKeepItsLines(t *testing.T) {
	parsed := layOut(t, llano.Conversion{To: "conllu", Lines: true}, enumeration+"\nEs gratis.\n")
	for lines, want := range map[bool]string{true: enumeration + "\nEs gratis.\n", false: "Traiga:\n- el carné\n- una foto\n- y el recibo.\n\nEs gratis.\n"} {
		if got := layOut(t, llano.Conversion{From: "conllu", To: "text", Lines: lines}, parsed); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
