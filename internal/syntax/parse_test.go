package syntax

import (
	"os"
	"testing"
)

func TestAll(t *testing.T) {
	text, _ := os.ReadFile("testdata/all.rl")
	file, errs := Parse("all.rl", string(text))
	if len(errs) > 0 {
		t.Error(errs)
	}
	for _, p := range file.Patterns {
		t.Log(Text(p))
	}
	for _, p := range file.Rules {
		t.Log(Text(p))
	}
	b, errs := ParseQuery("q", "?X {a=b} ?X c-> ?Y", "not ?X.a; ?X.b")
	t.Log(Text(b), errs)
}
