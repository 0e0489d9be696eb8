package analysis

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"
)

// The sample is never made again: users' models of format 1 must go on working.
func TestFrozenModel(t *testing.T) {
	m, err := Open("testdata/format1.model")
	if err != nil {
		t.Fatal(err)
	}
	got := m.AnalyseSentence("El gato sale del campo.").Words
	for i := range got {
		got[i].Confidence = 0
	}
	want := []Word{
		{"El", "el", "DET", "", 2, "det", 0}, {"gato", "gato", "NOUN", "", 3, "nsubj", 0}, {"sale", "salir", "VERB", "", 0, "root", 0},
		{"de", "de", "ADP", "", 6, "case", 0}, {"el", "el", "DET", "", 6, "det", 0}, {"campo", "campo", "NOUN", "", 3, "obl", 0},
		{".", ".", "PUNCT", "", 3, "punct", 0},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestBadModelsAreRefused(t *testing.T) {
	good, err := os.ReadFile("testdata/format1.model")
	if err != nil {
		t.Fatal(err)
	}
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	for _, c := range []struct {
		data []byte
		want string
	}{
		{bytes.Replace(good, []byte("model 1\n"), []byte("model 2\n"), 1), "format 2, and this llano reads format 1: update llano"},
		{good[:len(good)/2], "damaged"},
		{flipped, "damaged"},
		{[]byte("hola"), "not a llano analyser model"},
		{nil, "not a llano analyser model"},
	} {
		if _, err := Read(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// The built-in models are loaded without their checksums, for speed.
func TestBuiltInModelsAreWhole(t *testing.T) {
	for lang, data := range map[string][]byte{"es": spanish, "en": english} {
		if _, err := Read(data); err != nil {
			t.Errorf("%s: %v", lang, err)
		}
	}
}
