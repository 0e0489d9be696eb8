package lexicon

import "testing"

func TestDefinedFindsTheHeadword(t *testing.T) {
	lex := builtIn(t, nil)
	for tagged, want := range map[string]string{
		// A participle has its verb's definition.
		"norma/norma/NOUN/0/root *derogada/derogado/ADJ/1/amod/Gender=Fem|Number=Sing|VerbForm=Part": "derogar",
		// So has the noun that opens a name, but not a surname.
		"la/el/DET/2/det *Consejería/Consejería/PROPN/0/root de/de/ADP/4/case Salud/Salud/PROPN/2/flat": "consejería",
		"Ana/Ana/PROPN/0/root *Pleno/Pleno/PROPN/1/flat":                                                "",
		// A lemma that no list has is only the tagger's guess, and a known one is not second-guessed.
		"dos/dos/NUM/2/nummod *abscesos/abscesos/NOUN/0/root": "absceso",
		"*pleno/pleno/ADJ/2/amod verano/verano/NOUN/0/root":   "",
		// The first sense whose guards hold, or none.
		"*erupción/erupción/NOUN/0/root volcánica/volcánico/ADJ/1/amod": "",
		"*erupción/erupción/NOUN/0/root leve/leve/ADJ/1/amod":           "erupción",
	} {
		if got, text := lex.Defined(parsed(tagged)); got != want || (text == "") != (want == "") {
			t.Errorf("%s: %q, %q; want the definition of %q", tagged, got, text, want)
		}
	}
}
