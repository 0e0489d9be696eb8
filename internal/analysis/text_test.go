package analysis

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func builtIn(t testing.TB, lang string) *Model {
	t.Helper()
	m, err := Embedded(lang)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// cut writes the words with spaces between them, and bars between sentences.
func cut(sentences []Sentence) string {
	var all []string
	for _, s := range sentences {
		var forms []string
		for _, w := range s.Words {
			forms = append(forms, w.Form)
		}
		all = append(all, strings.Join(forms, " "))
	}
	return strings.Join(all, " | ")
}

var spanishTexts = []struct{ name, text, want string }{
	{"titles", "El Sr. Gómez y la Dra. Ruiz llegan. D. Juan no.", "El Sr. Gómez y la Dra. Ruiz llegan . | D. Juan no ."},
	{"doubled abbreviations", "Fue a EE. UU. en mayo. Vive en EE.UU. El resto no.", "Fue a EE. UU. en mayo . | Vive en EE.UU. | El resto no ."},
	{"spaced abbreviations", "Se alzó en el 80 a. C. y cayó en el s. XIX a las 5 p. m. en punto.", "Se alzó en el 80 a. C. y cayó en el s. XIX a las 5 p. m. en punto ."},
	{"a firm at the end", "Es de Lunar S. L. La otra no.", "Es de Lunar S. L. | La otra no ."},
	{"initials", "Lo firma J. M. Soto. Toma vitamina C. La dosis es baja.", "Lo firma J. M. Soto . | Toma vitamina C . | La dosis es baja ."},
	{"ordinals", "Lea el art. 5.º, el 1.er punto, la 2.ª nota y el N° 7.", "Lea el art. 5.º , el 1.er punto , la 2.ª nota y el N° 7 ."},
	{"decimals", "Sube un 3,5 % hasta 1.250,75 euros o $1,200.50 a las 17:30.", "Sube un 3,5 % hasta 1.250,75 euros o $ 1,200.50 a las 17:30 ."},
	{"degrees", "Hace 25 °C. Ayer hizo 30°C.", "Hace 25 °C . | Ayer hizo 30°C ."},
	{"questions and dashes", "¿Vienes? ¡Claro! —dijo Ana—. «No sé», contestó.", "¿ Vienes ? | ¡ Claro ! — dijo Ana — . | « No sé » , contestó ."},
	{"a quotation stays with its speaker", "«Llueve. No salgo», dijo. Y se quedó.", "« Llueve . No salgo » , dijo . | Y se quedó ."},
	{"a stop inside the quotes", `Dijo: "Ya voy." Nadie lo oyó.`, `Dijo : " Ya voy . " | Nadie lo oyó .`},
	{"an unclosed quotation", `"Llueve. No salgo. Dice "no" a todo.`, `" Llueve . | No salgo . | Dice " no " a todo .`},
	{"addresses", "Mira https://example.org/a_(b)?x=1. Escribe a ana.ruiz@example.org.", "Mira https://example.org/a_(b)?x=1 . | Escribe a ana.ruiz@example.org ."},
	{"emoji", "Qué bien😀 lo pasamos. 👍🏽 Adiós", "Qué bien 😀 lo pasamos . 👍🏽 | Adiós"},
	{"a headline", "EL TREN VUELVE A CIRCULAR Y LLEGA AL NORTE La obra duró un año.", "EL TREN VUELVE A CIRCULAR Y LLEGA A EL NORTE | La obra duró un año ."},
	{"a list without stops", "• Traer el carné • Pagar la tasa", "• Traer el carné | • Pagar la tasa"},
	{"labels", "1. Se abre el plazo. Artículo 2.- El pago es anual.", "1 . Se abre el plazo . | Artículo 2 . - El pago es anual ."},
	{"notes", "Fue un puerto.[1][2] Luego decayó.", "Fue un puerto . [ 1 ] [ 2 ] | Luego decayó ."},
	{"contractions", "Al salir del cine vio a Al Pacino.", "A el salir de el cine vio a Al Pacino ."},
	{"clitics", "Juntarse, decírselo, dámelo, sentaos, oírlo, verme, reempadronarse", "Juntar se , decir se lo , da me lo , sentad os , oír lo , ver me , reempadronar se"},
	{"no clitics", "abundoso, tómbola, pétalo, Carmelo, tomate, correos, consuelo", "abundoso , tómbola , pétalo , Carmelo , tomate , correos , consuelo"},
	{"clitics with vos", "Decime algo y sentate", "Decí me algo y sentá te"},
	{"hyphens as dashes", "-No -gritó Luis-. El tren -ya viejo- salió. Hay pre- y posventa.", "- No - gritó Luis - . | El tren - ya viejo - salió . | Hay pre- y posventa ."},
	{"joined words", "los/as teórico-práctico COVID-19 39/2015 km/h", "los/as teórico-práctico COVID-19 39/2015 km/h"},
}

func TestSpanishIsCut(t *testing.T) {
	for _, c := range spanishTexts {
		for _, text := range []string{c.text, norm.NFD.String(c.text), strings.ReplaceAll(c.text, " ", "\u00a0\r\n")} {
			if got := cut(builtIn(t, "es").Analyse(text)); got != c.want {
				t.Errorf("%s: %+q\n got %s\nwant %s", c.name, text, got, c.want)
			}
		}
	}
}

// checkWords checks facts written as form/lemma/UPOS/relation/governor, where any but the form may be empty.
func checkWords(t *testing.T, lang, text, facts string) {
	t.Helper()
	words := builtIn(t, lang).AnalyseSentence(text).Words
	found := map[string][]string{}
	for _, w := range words {
		governor := ""
		if w.Head > 0 {
			governor = words[w.Head-1].Form
		}
		found[w.Form] = []string{w.Form, w.Lemma, w.UPOS, w.Deprel, governor}
	}
	for fact := range strings.FieldsSeq(facts) {
		want := strings.Split(fact, "/")
		for i, part := range want {
			if got := found[want[0]]; got == nil || part != "" && got[i] != part {
				t.Errorf("%s: got %v, want %s", text, got, fact)
				break
			}
		}
	}
}

func TestSpanishIsParsed(t *testing.T) {
	for text, facts := range map[string]string{
		"La alcaldesa, que vive en Soria, abrió el museo.":                  "alcaldesa//NOUN/nsubj/abrió vive/vivir/VERB/acl/alcaldesa abrió/abrir/VERB/root",
		"EL AYUNTAMIENTO APRUEBA LAS NUEVAS AYUDAS":                         "APRUEBA/aprobar/VERB/root AYUDAS/ayuda/NOUN/obj/APRUEBA",
		"Los vecinos piden más autobuses":                                   "piden/pedir/VERB/root autobuses/autobús/NOUN/obj/piden",
		"«El puente es seguro», afirmó la ingeniera.":                       "afirmó///root ingeniera///nsubj/afirmó seguro///ccomp/afirmó",
		"Prefiere decírselo mañana.":                                        "decir/decir/VERB/xcomp/Prefiere se//PRON lo//PRON/obj/decir",
		"Juntarse con ellos fue un error.":                                  "Juntar/juntar/VERB se//PRON//Juntar",
		"El río es abundoso en truchas.":                                    "abundoso/abundoso/ADJ/root",
		"Vos tenés dos hermanos acá.":                                       "Vos//PRON/nsubj/tenés tenés/tener/VERB/root acá/acá/ADV",
		"Vos sos muy amable.":                                               "sos/ser/AUX/cop/amable",
		"Ustedes platicaron con el Lic. Mena.":                              "platicaron/platicar/VERB/root Ustedes//PRON/nsubj",
		"b) Presentar la solicitud en el registro;":                         "Presentar/presentar/VERB/root b///dep/Presentar solicitud///obj/Presentar",
		"Artículo 4.- Las personas interesadas deberán acreditar su renta.": "acreditar///root personas///nsubj/acreditar Artículo///dep/acreditar",
		"La nutria es un mamífero que habita en los ríos.[3]":               "mamífero///root habita///acl/mamífero 3///dep/mamífero",
		"Pulse \uFFFC para salir.":                                          "\uFFFC//PROPN",
	} {
		checkWords(t, "es", text, facts)
	}
}

func TestCommandsAreToldFromStatements(t *testing.T) {
	for text, mood := range map[string]string{
		"Revise el contrato con calma.":              "Mood=Imp",
		"Envíe el cupón por correo.":                 "Mood=Imp",
		"Apunta el teléfono en tu agenda.":           "Mood=Imp",
		"Tiene una población de dos mil habitantes.": "Mood=Ind",
		"Limita al norte con Francia.":               "Mood=Ind",
	} {
		if verb := builtIn(t, "es").AnalyseSentence(text).Words[0]; !strings.Contains(verb.Feats, mood) {
			t.Errorf("%s: got %s, want %s", text, verb.Feats, mood)
		}
	}
}

func TestWhatStandsBeforeASentenceDoesNotChangeItsParse(t *testing.T) {
	m := builtIn(t, "es")
	labels := []string{
		"✅", "👉🏽", "→", "➡️", "⇒", "1️⃣", "•", "*", "-", "–", "§", "2.1", "10.3.2", "1.º", "2ª", "3", "3.", "3.-", "4 -", "(1)", "(iv)", "[2]", "b)",
		"¹", "①", "\uFFFC", "\uFFFC:", "✅ 2.1", "• (a)", "Quinto.-",
	}
	for _, text := range []string{"La ley fue votada por el pleno.", "Cuando llueve, el río crece.", "¿Quién paga la tasa?"} {
		bare := m.AnalyseSentence(text)
		for _, label := range labels {
			sentences := m.Analyse(label + " " + text + "[7] 🎉")
			if len(sentences) != 1 {
				t.Errorf("%s %s: %s", label, text, cut(sentences))
				continue
			}
			skipped := countWords(sentences[0].Tokens[:sentences[0].Label])
			got := sentences[0].Words[skipped:][:len(bare.Words)]
			for i := range got {
				got[i].Head = max(0, got[i].Head-skipped)
			}
			if !reflect.DeepEqual(got, bare.Words) {
				t.Errorf("%s %s\n got %v\nwant %v", label, text, got, bare.Words)
			}
		}
	}
}

func TestAFirstWordIsNoLabel(t *testing.T) {
	for _, text := range []string{"25 Estados firmaron.", "2.500 personas votaron.", "3.5 millones lo vieron.", "\uFFFC abre el menú.", "$ 20 es el precio.", "«Sí» es la respuesta.", "1.000 vecinos votaron. - Bien."} {
		if s := builtIn(t, "es").Analyse(text)[0]; s.Label != 0 {
			t.Errorf("%s: a label of %d tokens", text, s.Label)
		}
	}
}
