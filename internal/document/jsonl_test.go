package document

import (
	"strings"
	"testing"

	"example.org/llano/internal/base/diag"
)

func TestRecordsKeepTheirBytesAndTheirOrder(t *testing.T) {
	lines := [][2]string{
		{"\uFEFF" + `{"id": 12345678901234567890, "text": "Hay que sufragar <esto>.\n\nY \u00f1." }` + "\r", `{"id": 12345678901234567890, "text": "Hay que sufragar <esto>.\n\nY \u00f1.","simplified":"Hay que pagar <esto>.\n\nY ñ." }` + "\r"},
		{`{"simplified": null, "text": "sufragar", "in": {"text": 1}}`, `{"simplified": "pagar", "text": "sufragar", "in": {"text": 1}}`},
		{`{"text":""}`, `{"text":"","simplified":""}`},
		{""}, {`{"text": "a"`}, {`["text"]`}, {`{"Text": "a"}`}, {`{"text": null}`}, {"{\"text\": \"cami\xf3n\"}"}, {`{"text":"a"} {"text":"b"}`},
		{`{"text":"fin"}`, `{"text":"fin","simplified":"fin"}`},
	}
	var input, want []string
	for _, line := range lines {
		if input = append(input, line[0]); line[1] == "" {
			line[1] = line[0]
		}
		want = append(want, line[1])
	}
	var bad []int
	got := run(t, "a.jsonl", strings.Join(input, "\n"), toy, Target{Report: func(d diag.Diagnostic) { bad = append(bad, d.Pos.Line) }})
	equal(t, got, strings.Join(want, "\n")+"\n")
	equal(t, bad, []int{5, 6, 7, 8, 9, 10})
}

func TestRecordsInOtherFormats(t *testing.T) {
	const input = `{"text":"sufragar el carné"}` + "\nmal\n"
	equal(t, run(t, "a.jsonl", input, toy, Target{Format: Text}), "pagar el carné\nmal\n")
	equal(t, run(t, "a.jsonl", input, toy, Target{Glossary: true}),
		`{"text":"sufragar el carné","simplified":"pagar el carné","glossary":[{"word":"carné","definition":"tarjeta <tuya> & *única*"}]}`+"\nmal\n")
	equal(t, strings.Count(run(t, "a.jsonl", input, toy, Target{Format: JSON}), `"sentences"`), 2)
	equal(t, run(t, "a.md", "# Hay que *sufragar*\n\nUn `x`.", toy, Target{Format: JSONL}),
		`{"text":"Hay que sufragar","simplified":"Hay que pagar"}`+"\n"+`{"text":"Un x.","simplified":"Un x."}`+"\n")
}
