package worddiff

import (
	"testing"

	"pgregory.net/rapid"
)

func TestShow(t *testing.T) {
	got := Show("El galeno, que llegó\x1b, cenó.", "El médico cenó.")
	if want := "El [-galeno, que llegó\uFFFD,-]{+médico+} cenó."; got != want {
		t.Errorf("want %q, got %q", want, got)
	}
}

func TestPiecesSpellBothTexts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("añ .\n")))
		old, new := text.Draw(t, "old"), text.Draw(t, "new")
		var a, b string
		for _, p := range Diff(old, new) {
			if p.Op != Added {
				a += p.Text
			}
			if p.Op != Removed {
				b += p.Text
			}
		}
		if a != old || b != new {
			t.Fatalf("got %q and %q", a, b)
		}
	})
}
