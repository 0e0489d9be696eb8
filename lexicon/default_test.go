package lexicon

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/pairs"
	"example.org/llano/internal/morphology"
)

// parsed reads words written as form/lemma/UPOS/head/deprel/features, so that no test depends on the
// analyser's model. The word under test has a star before it.
func parsed(tagged string) (s Sentence, target int) {
	for i, word := range strings.Fields(tagged) {
		word, starred := strings.CutPrefix(word, "*")
		if starred {
			target = i
		}
		parts := strings.Split(word+"/", "/")
		head, _ := strconv.Atoi(parts[3])
		s = append(s, Word{Form: parts[0], Lemma: parts[1], UPOS: parts[2], Governor: head - 1, Deprel: parts[4], Features: morphology.ParseFeatures(parts[5])})
	}
	return s, target
}

func builtIn(t *testing.T, change func(dict.Set) dict.Set) *Lexicon {
	t.Helper()
	dictionaries, err := builtinDictionaries()
	if err != nil {
		t.Fatal(err)
	}
	if change != nil {
		dictionaries = change(dictionaries)
	}
	c, err := Open(Options{Dictionaries: dictionaries})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// outcome is the substitute's form, or else the reason why there is none.
func outcome(c *Lexicon, tagged string) string {
	verdict := c.Choose(parsed(tagged))
	if verdict.Substitute == nil {
		return string(verdict.Reason)
	}
	return verdict.Substitute.Form
}

const (
	past = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
	part = "Gender=Masc|Number=Sing|VerbForm=Part"
)

func TestThePapersCasesWithoutSafePairs(t *testing.T) {
	c := builtIn(t, pairs.Without)
	for tagged, want := range map[string]string{
		"Las/el/DET/2/det *urbes/urbe/NOUN/3/nsubj crecen/crecer/VERB/0/root":                                    "ciudades",
		"Arde/arder/VERB/0/root leña/leña/NOUN/1/nsubj en/en/ADP/5/case el/el/DET/5/det *hogar/hogar/NOUN/1/obl": string(Unsure),
		"los/el/DET/2/det *órganos/órgano/NOUN/0/root competentes/competente/ADJ/2/amod":                         string(Unsure),
		"los/el/DET/2/det órganos/órgano/NOUN/0/root *competentes/competente/ADJ/2/amod":                         string(Unsure),
	} {
		if got := outcome(c, tagged); got != want {
			t.Errorf("%s: %q, want %q", tagged, got, want)
		}
	}
}

func TestDefaultVerdicts(t *testing.T) {
	c := builtIn(t, nil)
	for tagged, want := range map[string]Reason{
		"*Falleció/fallecer/VERB/0/root/" + past + " ayer/ayer/ADV/1/advmod":                                     "Murió",
		"la/el/DET/2/det/Gender=Fem *monarca/monarca/NOUN/0/root":                                                Uninflected,
		"el/el/DET/2/det/Gender=Masc *monarca/monarca/NOUN/0/root":                                               "rey",
		"dos/dos/NUM/2/nummod *filmes/filme/NOUN/0/root":                                                         "películas",
		"la/el/DET/2/det *Urbe/urbe/NOUN/0/root":                                                                 Name,
		"entra/entrar/VERB/0/root en/en/ADP/3/case *vigor/vigor/NOUN/1/obl":                                      guardFails + "not_after",
		"el/el/DET/2/det *buque/buque/NOUN/0/root o/o/CCONJ/4/cc barco/barco/NOUN/2/conj":                        Repetition,
		"una/uno/DET/2/det *compañía/compañía/NOUN/0/root aérea/aéreo/ADJ/2/amod":                                Expression,
		"*abonó/abonar/VERB/0/root/" + past + " facturas/factura/NOUN/1/obj":                                     "pagó",
		"*abonó/abonar/VERB/0/root/" + past + " huertos/huerto/NOUN/1/obj":                                       guardFails + "unless",
		"*sucedió/suceder/VERB/0/root/" + past:                                                                   "pasó",
		"fue/ser/AUX/2/aux *sucedido/suceder/VERB/0/root/" + part:                                                guardFails + "object",
		"se/él/PRON/2/obj *colocó/colocar/VERB/0/root/" + past + " gorros/gorro/NOUN/2/obj":                      guardFails + "reflexive",
		"robo/robo/NOUN/0/root *realizado/realizado/ADJ/1/amod/" + part:                                          guardFails + "participle",
		"plan/plan/NOUN/0/root *realizado/realizado/ADJ/1/amod/" + part + " por/por/ADP/4/case mí/yo/PRON/2/obj": "hecho",
		"*recientemente/recientemente/ADV/2/advmod pintado/pintado/ADJ/0/root/" + part:                           WordOrder,
		"su/su/DET/2/det *labor/labor/NOUN/4/obj/Number=Sing la/él/PRON/4/obj/Gender=Fem vi/ver/VERB/0/root":     Anaphora,
		"es/ser/AUX/3/cop más/más/ADV/3/advmod *beneficioso/beneficioso/ADJ/0/root":                              substituteGuardFails + "not_after",
		"es/ser/AUX/3/cop muy/muy/ADV/3/advmod *beneficioso/beneficioso/ADJ/0/root":                              "bueno",
		"fue/ser/AUX/2/aux *conferido/conferir/VERB/0/root/" + part:                                              substituteGuardFails + "passive",
		"valora/valorar/VERB/0/root *altamente/altamente/ADV/1/advmod":                                           substituteGuardFails + "before_tag",
		"la/el/DET/2/det palabra/palabra/NOUN/0/root *urbe/urbe/NOUN/2/appos":                                    substituteGuardFails + "not_after",
		"*Pacto/pacto/NOUN/0/root por/por/ADP/4/case el/el/DET/4/det Agua/Agua/PROPN/1/nmod":                     Name,
		"*realizamos/realizar/VERB/0/root/VerbForm=Fin|Tense=Pres obras/obra/NOUN/1/obj":                         Ambiguous,
		"*realiza/realizar/VERB/0/root/VerbForm=Fin|Mood=Ind obras/obra/NOUN/1/obj":                              Ambiguous,
		"él/él/PRON/2/nsubj *realiza/realizar/VERB/0/root/VerbForm=Fin|Mood=Ind obras/obra/NOUN/2/obj":           "hace",
		"*utilizamos/utilizar/VERB/0/root/VerbForm=Fin|Tense=Pres gafas/gafa/NOUN/1/obj":                         "usamos",
		"*cefaleas/cefalea/NOUN/0/root leves/leve/ADJ/1/amod":                                                    "dolores de cabeza",
		"lee/leer/VERB/0/root *sinopsis/sinopsis/NOUN/1/obj/Number=Sing":                                         Ambiguous,
		"la/el/DET/2/det *sinopsis/sinopsis/NOUN/0/root/Number=Sing":                                             "resumen",
		"un/uno/DET/3/det *elevadísimo/elevado/ADJ/3/amod precio/precio/NOUN/0/root":                             Uninflected,
	} {
		if got := outcome(c, tagged); got != string(want) {
			t.Errorf("%s: %q, want %q", tagged, got, want)
		}
	}
}

func TestAProtectedWordStaysUnderEveryMethod(t *testing.T) {
	s, i := parsed("*urbes/urbe/NOUN/0/root")
	s[i].Protected = true
	for _, method := range []Method{Default, LexSiS, Frequency, Random} {
		c, err := Open(Options{Method: method})
		if err != nil {
			t.Fatal(err)
		}
		if got := c.Choose(s, i); got.Reason != Protected {
			t.Errorf("%s: %+v", method, got)
		}
	}
}

func TestHelp(t *testing.T) {
	c := builtIn(t, nil)
	if help, ok := c.Help(parsed("*sanciones/sanción/NOUN/0/root")); !ok || help.Definition == "" || !slices.Contains(help.Candidates, "multa") {
		t.Errorf("sanción: %+v", help)
	}
	if help, ok := c.Help(parsed("*casa/casa/NOUN/0/root")); ok {
		t.Errorf("casa is not hard: %+v", help)
	}
	if help, _ := c.Help(parsed("*incontinencia/incontinencia/NOUN/0/root verbal/verbal/ADJ/1/amod")); help.Definition != "" {
		t.Errorf("another sense got the definition %q", help.Definition)
	}
	if help, _ := c.Help(parsed("*sanción/sanción/NOUN/0/root administrativa/administrativo/ADJ/1/amod")); help.Definition == "" || help.Candidates != nil {
		t.Errorf("a fixed expression should be explained and not changed: %+v", help)
	}
	for _, candidate := range c.rank(parsed("*porquería/porquería/NOUN/0/root")) {
		if c.entries.offensive.Has(candidate.Lemma) {
			t.Errorf("%s is offered", candidate.Lemma)
		}
	}
	if n := len(c.entries.definitions); n < 500 {
		t.Errorf("%d definitions, want 500", n)
	}
}

func TestBadPairsNameTheirPlace(t *testing.T) {
	for entry, want := range map[string]string{
		"urbe { to = ciudaz }":                  `cannot inflect "ciudaz"`,
		"urbe { to = ciudad  unles = campo }":   `no feature "unles"; did you mean`,
		"urbe { to = ciudad  number = Plural }": "number must be one of Sing, Plur",
	} {
		set, _ := dict.Parse("my.dic", "safe_nouns {\n"+entry+"\n}")
		if _, err := Open(Options{Dictionaries: set}); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "my.dic:2:") {
			t.Errorf("%s: %v, want %q", entry, err, want)
		}
	}
}

// A participle may be tagged as a verb in one sentence and as an adjective in the next.
func TestAParticipleHasOneSubstituteUnderBothTags(t *testing.T) {
	c, both := builtIn(t, nil), 0
	for l, adjective := range c.entries.pairs {
		verb, _ := c.verbOf(l)
		if p := c.entries.pairs[lexeme{verb, "VERB"}]; p != nil && p.participle != "" {
			if both++; adjective.to != first(c.participle(p.to)) {
				t.Errorf("%s becomes %s, but %s becomes %s", l.lemma, adjective.to, verb, p.to)
			}
		}
	}
	if both == 0 {
		t.Error("no participle has both pairs")
	}
}

func first(text string, _ bool) string { return text }

func TestEveryGuardThatPassesTheCheckHasATest(t *testing.T) {
	if tested := slices.Sorted(maps.Keys(guardTests)); !slices.Equal(tested, pairs.Guards) {
		t.Errorf("tests for %q, want %q", tested, pairs.Guards)
	}
}
