package morphology

import (
	"bytes"
	"strings"
	"testing"
)

func spanish(t testing.TB) *Model {
	t.Helper()
	m, err := Spanish()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestInflect(t *testing.T) {
	for _, c := range []struct{ lemma, upos, feats, want string }{
		{"ciudad", "NOUN", "Number=Plur", "ciudades"},
		{"régimen", "NOUN", "Number=Plur", "regímenes"},
		{"crisis", "NOUN", "", "crisis"},
		{"casa", "NOUN", "Gender=Masc|Number=Plur", "casas"},
		{"casa", "NOUN", "", ""},
		{"niño", "NOUN", "Number=Plur", "niños"},
		{"niño", "NOUN", "Gender=Fem|Number=Plur", "niñas"},
		{"juez", "NOUN", "Gender=Fem|Number=Sing", "jueza"},
		{"juez", "NOUN", "Gender=Masc|Number=Plur", "jueces"},
		{"presidenta", "NOUN", "Number=Plur", "presidentas"},
		{"bueno", "ADJ", "Gender=Masc|Number=Sing", "bueno"},
		{"bueno", "ADJ", "Number=Sing", ""},
		{"feliz", "ADJ", "Number=Sing", "feliz"},
		{"feliz", "ADJ", "Gender=Fem|Number=Plur", "felices"},
		{"celebrado", "ADJ", "Gender=Fem|Number=Plur|VerbForm=Part", "celebradas"},
		{"decir", "VERB", "Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin", "dijeron"},
		{"hacer", "VERB", "Mood=Cnd|Number=Sing|Person=3", "haría"},
		{"ir", "VERB", "Mood=Sub|Number=Sing|Person=3|Tense=Imp", "fuera"},
		{"tener", "VERB", "Mood=Imp|Number=Sing|Person=2|VerbForm=Fin", "ten"},
		{"tener", "VERB", "Mood=Ind|Number=Sing|Person=3|VerbForm=Fin", ""},
		{"pedir", "VERB", "VerbForm=Ger", "pidiendo"},
		{"elegir", "VERB", "Gender=Fem|Number=Sing|Tense=Past|VerbForm=Part", "elegida"},
		{"ser", "AUX", "Mood=Ind|Number=Plur|Person=3|Tense=Imp", "eran"},
		{"haber", "AUX", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "ha"},
		{"haber", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "hay"},
		{"estar", "VERB", "Mood=Ind|Number=Plur|Person=3|Tense=Past", "estuvieron"},
		{"apostar", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "apuesta"},
		{"apostar", "VERB", "Mood=Sub|Number=Plur|Person=3|Tense=Pres", "apuesten"},
		{"erguir", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "yergue"},
		{"aterrar", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "aterra"},
		{"imprimir", "VERB", "Gender=Masc|Number=Sing|VerbForm=Part", "impreso"},
		{"material", "NOUN", "Number=Plur", "materiales"},
		{"varón", "NOUN", "Number=Plur", "varones"},
		{"carácter", "NOUN", "Number=Plur", "caracteres"},
		{"iraní", "ADJ", "Number=Plur", "iraníes"},
		{"zurriplar", "VERB", "VerbForm=Ger", ""},
	} {
		if got, ok := spanish(t).Inflect(c.lemma, c.upos, ParseFeatures(c.feats).Get); got != c.want || ok != (c.want != "") {
			t.Errorf("%s %s %s = %q, %v; want %q", c.lemma, c.upos, c.feats, got, ok, c.want)
		}
	}
}

func TestGender(t *testing.T) {
	for lemma, want := range map[string]string{
		"mano": "Fem", "tema": "Masc", "agua": "Fem", "crisis": "Fem", "presidenta": "Fem",
		"artista": "", "orden": "", "niño": "", "zurriplo": "",
	} {
		if got, ok := spanish(t).Gender(lemma); got != want || ok != (want != "") {
			t.Errorf("Gender(%s) = %q, %v; want %q", lemma, got, ok, want)
		}
	}
}

func TestLemma(t *testing.T) {
	for _, c := range [][3]string{
		{"celebradas", "VERB", "celebrar"}, {"Hechos", "VERB", "hacer"}, {"luces", "NOUN", "luz"},
		{"luces", "VERB", "lucir"}, {"han", "AUX", "haber"}, {"fue", "VERB", ""}, {"", "NOUN", ""},
	} {
		if got, ok := spanish(t).Lemma(c[0], c[1]); got != c[2] || ok != (c[2] != "") {
			t.Errorf("Lemma(%s, %s) = %q, %v; want %q", c[0], c[1], got, ok, c[2])
		}
	}
}

func TestTrainingIgnoresOrder(t *testing.T) {
	train := func(lists ...string) []byte {
		var trainer Trainer
		for _, list := range lists {
			if err := trainer.Add("list", strings.NewReader(list)); err != nil {
				t.Fatal(err)
			}
		}
		return trainer.Model()
	}
	a, b := "luz luz NCFS000\r\nluces luz NCFP000\r\n", "voces voz NCFP000\n\nvoz voz NCFS000"
	if !bytes.Equal(train(a, b), train(b, a)) {
		t.Error("the order of the lists changed the model")
	}
	m, err := Read(string(train(a, b)))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := m.Inflect("voz", "NOUN", Features{Number: "Plur"}.Get); got != "voces" || len(m.paradigms) != 1 {
		t.Errorf("got %q from %d paradigms; want voces from 1", got, len(m.paradigms))
	}
}
