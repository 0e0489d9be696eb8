package plain

import (
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

// blocks shows each block as the first letter of its kind and its words.
func blocks(t *testing.T, text string, eachLine bool) (found []string) {
	t.Helper()
	var whole strings.Builder
	for p, err := range Read(iotest.HalfReader(strings.NewReader(text)), eachLine) {
		if err != nil {
			t.Fatal(err)
		}
		whole.WriteString(p.Lead + p.Source)
		for _, block := range p.Blocks {
			found = append(found, string(block.Kind[0])+" "+strings.Join(strings.Fields(block.Text), " "))
		}
	}
	if whole.String() != text {
		t.Errorf("the passages add up to %.200q", whole.String())
	}
	return found
}

func TestParagraphs(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"one on each line": {"Abre hoy.\nCierra mañana.", []string{"p Abre hoy.", "p Cierra mañana."}},
		"no stop":          {"Abre hoy\n", []string{"p Abre hoy"}},
		"title":            {"Horario nuevo\nAna abre la sala grande todos los lunes.", []string{"h Horario nuevo", "p Ana abre la sala grande todos los lunes."}},
		"long title": {
			"La biblioteca del barrio cambia su horario en verano\nEl centro abrirá por las mañanas y cerrará por la tarde\ndurante agosto.",
			[]string{"h La biblioteca del barrio cambia su horario en verano", "p El centro abrirá por las mañanas y cerrará por la tarde durante agosto."},
		},
		"wrapped before a name": {
			"La sala nueva la inauguró ayer la alcaldesa\nMarta Ruiz, que llegó con el concejal Sr.\nLópez y con los vecinos desde el año\n98. Todos aplaudieron.",
			[]string{"p La sala nueva la inauguró ayer la alcaldesa Marta Ruiz, que llegó con el concejal Sr. López y con los vecinos desde el año 98. Todos aplaudieron."},
		},
		"wrapped in a name": {
			"El nuevo Registro Municipal de Asociaciones\nVecinales recoge los grupos vecinales de la\nvilla.",
			[]string{"p El nuevo Registro Municipal de Asociaciones Vecinales recoge los grupos vecinales de la villa."},
		},
		"wrapped before a dash": {
			"La sala nueva del barrio abre los lunes y\nlos martes, pero todavía no tiene\n- creemos - ni mesas ni sillas.",
			[]string{"p La sala nueva del barrio abre los lunes y los martes, pero todavía no tiene - creemos - ni mesas ni sillas."},
		},
		"wrapped before a figure": {
			"La sala nueva del barrio cierra por obras\ndesde el lunes, y abrirá dentro de doce\n(12) días.",
			[]string{"p La sala nueva del barrio cierra por obras desde el lunes, y abrirá dentro de doce (12) días."},
		},
		"wrapped raggedly": {"Los vecinos llegaron ayer de\nSoria, que queda lejos, y se quedaron a dormir aquí.", []string{"p Los vecinos llegaron ayer de Soria, que queda lejos, y se quedaron a dormir aquí."}},
		"bullets": {
			"Traiga:\n- el carné\n•una foto que sea\n  reciente\n2. Dos copias\nb) un sobre\nGracias por venir a la oficina del barrio.",
			[]string{"p Traiga:", "l el carné", "l una foto que sea reciente", "l Dos copias", "l un sobre", "p Gracias por venir a la oficina del barrio."},
		},
		"names":      {"Ana Ruiz\nLuis Gil\nEva Sanz", []string{"h Ana Ruiz", "h Luis Gil", "p Eva Sanz"}},
		"underlined": {"Aviso\n=====\n\u00a0\nabre hoy.", []string{"h Aviso", "p abre hoy."}},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r", " \n"} {
			if diff := cmp.Diff(c.want, blocks(t, strings.ReplaceAll(c.text, "\n", lineEnd), false)); diff != "" {
				t.Errorf("%s, with %q (-want +got)\n%s", name, lineEnd, diff)
			}
		}
	}
}

func TestEachLine(t *testing.T) {
	if diff := cmp.Diff([]string{"p Abre", "p hoy. Sí."}, blocks(t, "Abre\nhoy. Sí.\n", true)); diff != "" {
		t.Error(diff)
	}
}

func TestEndlessTextIsCutBetweenSentences(t *testing.T) {
	for _, sentence := range []string{"La biblioteca abre temprano. ", "La biblioteca del barrio abre\nmuy temprano por la mañana.\n"} {
		for _, block := range blocks(t, strings.Repeat(sentence, 10000), false) {
			if len(block) > longest+len(sentence) || !strings.HasPrefix(block, "p La") || !strings.HasSuffix(block, ".") {
				t.Fatalf("a block of %d bytes: %.40q", len(block), block)
			}
		}
	}
	blocks(t, strings.Repeat("ñ", 3*longest)+strings.Repeat("\n", 3*longest), false)
}

func TestWordsAndSentencesThatLinesBreak(t *testing.T) {
	for text, want := range map[string][]string{
		"El ayunta-\nmiento abre.":                                                  {"p El ayuntamiento abre."},
		"El ayunta\u00AD\nmiento abre.":                                             {"p El ayuntamiento abre."},
		"EL AYUNTA-\nMIENTO ABRE.":                                                  {"p EL AYUNTAMIENTO ABRE."},
		"Es un curso teórico-\npráctico.":                                           {"p Es un curso teórico-práctico."},
		"Es un curso teórico-\n-práctico.":                                          {"p Es un curso teórico-práctico."},
		"Mide el coste-\nbeneficio.":                                                {"p Mide el coste-beneficio."},
		"Abre su porta-\nfolio rápida-\nmente.":                                     {"p Abre su portafolio rápidamente."},
		"La sala abre los lunes y los\n\n12\n\nmartes.":                             {"p La sala abre los lunes y los martes."},
		"La sala abre los lunes en el\nPágina 3\nTeatro de la Villa y los\nmartes.": {"h La sala abre los lunes en el", "p Página 3", "p Teatro de la Villa y los martes."},
		"Vive en Castilla-\nLa Mancha.":                                             {"p Vive en Castilla-La Mancha."},
		"Es del curso 2023-\n2024 y vale.":                                          {"p Es del curso 2023-2024 y vale."},
		"Escriba a ana@sala-\nazul.org.":                                            {"p Escriba a ana@sala-azul.org."},
		"La sala abre -\ncreo- hoy.":                                                {"p La sala abre - creo- hoy."},
		"La sala abre los lunes y los\n12\nmartes.":                                 {"h La sala abre los lunes y los", "p 12", "p martes."},
		"La sala abre los lunes y los\nBOLETÍN DE SORIA\nmartes.":                   {"h La sala abre los lunes y los", "p BOLETÍN DE SORIA", "p martes."},
		"La sala abre los lunes y los\n\nBoletín, pág. 3\nmartes.":                  {"h La sala abre los lunes y los", "p Boletín, pág. 3", "p martes."},
		"1\n00:00:01,000 --> 00:00:04,000\nabre hoy\ny cierra tarde.":               {"p 1", "p abre hoy y cierra tarde."},
	} {
		if diff := cmp.Diff(want, blocks(t, text, false)); diff != "" {
			t.Errorf("%q (-want +got)\n%s", text, diff)
		}
	}
}
