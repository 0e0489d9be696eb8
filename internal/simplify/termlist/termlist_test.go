package termlist

import (
	"strings"
	"testing"
)

func TestListsAsSpreadsheetsSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"commas":        "term,replacement,definition\nurbe,ciudad,\"Grande, con gente\"\n",
		"semicolons":    "\uFEFFTérmino;Cambio;Definición\r\nurbe;ciudad;Grande, con gente\r\n;;\r\n",
		"tabs":          "término\tcambio\tdefinición\n urbe \tciudad\tGrande, con gente",
		"title":         "sep=;\nNuestra \"lista\"\n\ntermino;cambio;definicion;\nurbe;ciudad;Grande, con gente;\n",
		"other columns": "definición;notas;término;cambio\n\"Grande,\ncon gente\";revisar;urbe;ciudad\n",
	} {
		terms, err := Parse("t.csv", text)
		if err != nil || len(terms) != 1 || terms[0].Text != "urbe" || terms[0].Replacement != "ciudad" || terms[0].Definition != "Grande, con gente" {
			t.Errorf("%s: got %+v, %v", name, terms, err)
		}
	}
}

func TestBadRowsAreNamedByTheirLines(t *testing.T) {
	for text, wants := range map[string][]string{
		"urbe;ciudad\n":                      {"t.csv:1", "no header"},
		"término;sustituto\nurbe;ciudad\n":   {"t.csv:1", "no column named cambio"},
		"term,replacement\n,ciudad\na,b,c\n": {"t.csv:2", "no term", "t.csv:3", "more cells"},
		"term,replacement\na,b\n\"c,d\n":     {"t.csv:3", "quotation mark"},
	} {
		_, err := Parse("t.csv", text)
		for _, want := range wants {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", text, err, want)
			}
		}
	}
}
