package llano_test

import (
	"strings"
	"testing"

	"example.org/llano"
)

func withOptions(t *testing.T, options llano.Options, text string, c llano.Conversion) string {
	t.Helper()
	s, err := llano.New(options)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := s.Convert(t.Context(), &out, strings.NewReader(text), c); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(out.String())
}

func TestOwnTermsAreReplacedOrKept(t *testing.T) {
	terms, err := llano.ParseTerms("terms.csv", `término;cambio;definición
ayuda económica;subsidio mensual;
hoja del padrón;certificado;
llevar a cabo;preparar;
cutáneo;de la piel;
solicitante;persona que pide;
buque;;
urbe;capital;
alumnado;alumnos;
`)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"Las ayudas económicas son pequeñas.":    "Los subsidios mensuales son pequeños.",
		"Traiga la hoja del padrón.":             "Traiga el certificado.",
		"Ana llevó a cabo un estudio.":           "Ana preparó un estudio.",
		"Tiene una lesión cutánea.":              "Tiene una lesión de la piel.",
		"Mañana firma el solicitante.":           "Mañana firma la persona que pide.",
		"Los buques llegan a la urbe.":           "Los buques llegan a la capital.",
		"El alumnado vota hoy.":                  "El alumnado vota hoy.",
		"Ana dijo: «Quiero la ayuda económica».": "Ana dijo: «Quiero la ayuda económica».",
	} {
		if got := withOptions(t, llano.Options{Terms: terms}, text, llano.Conversion{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRowsThatContradictEachOtherAreNamed(t *testing.T) {
	terms, err := llano.ParseTerms("terms.csv", "term,replacement\nurbe,ciudad\nUrbe,capital\n")
	if err != nil {
		t.Fatal(err)
	}
	_, err = llano.New(llano.Options{Terms: terms})
	if err == nil || !strings.Contains(err.Error(), "terms.csv:3") || !strings.Contains(err.Error(), "terms.csv:2") {
		t.Errorf("got %v", err)
	}
}

func TestDefinitionsFollowTheFirstUse(t *testing.T) {
	options := llano.Options{Define: true, Terms: []llano.Term{{Text: "CAD", Definition: "Centro de día"}, {Text: "zona azul", Definition: "Calle de pago."}}}
	got := withOptions(t, options, "El CAD está en la zona azul.\n\nEl CAD abre hoy.\n", llano.Conversion{})
	want := "El CAD está en la zona azul. CAD: Centro de día. Zona azul: Calle de pago.\n\nEl CAD abre hoy."
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheGlossaryIsSortedUnderAHeading(t *testing.T) {
	options := llano.Options{Terms: []llano.Term{{Text: "zona azul", Definition: "Z."}, {Text: "área verde", Definition: "A."}, {Text: "CAD", Definition: "C."}}}
	got := withOptions(t, options, "Hay zonas azules entre el CAD y el área verde.\n", llano.Conversion{From: "markdown", Glossary: true})
	want := "## Glosario\n\n**área verde**: A.\n\n**CAD**: C.\n\n**zona azul**: Z."
	if !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end in %q", got, want)
	}
}

func TestANounIsReplacedEverywhereOrNowhere(t *testing.T) {
	for text, want := range map[string]string{
		"El buque llega hoy.\n\nLos buques salen mañana.": "El barco llega hoy.\n\nLos barcos salen mañana.",
		// A guard keeps the second.
		"El buque llega hoy.\n\nEs un buque escuela.": "El buque llega hoy.\n\nEs un buque escuela.",
		// A rule takes the second back, for its shared article.
		"La equivocación fue grave.\n\nRevise las equivocaciones y faltas.": "La equivocación fue grave.\n\nRevise las equivocaciones y faltas.",
	} {
		if got := withOptions(t, llano.Options{}, text, llano.Conversion{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
