package diag

import (
	"strings"
	"testing"
)

func TestShow(t *testing.T) {
	long := strings.Repeat("a", shownRunes)
	list := List{Errorf(Pos{"f", 1, 6}, "one"), Errorf(Pos{"f", 2, 201}, "two\x1b"), Errorf(Pos{"f", 9, 1}, "three")}
	got := list.Show(func(string) string { return "\tñ語\x1b x\n" + long + long + "b" + long })
	want := "f:1:6: one\n      ñ語\uFFFD x\n           ^\n" +
		"f:2:201: two\uFFFD\n  …" + long + "b" + long[1:] + "…\n" + strings.Repeat(" ", 103) + "^\n" +
		"f:9:1: three\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
