package lsp

import (
	"testing"

	"go.lsp.dev/protocol"

	"example.org/llano/internal/base/diag"
)

func TestPlaces(t *testing.T) {
	d := newDocument("\uFEFFa\r\nb\r\"😀\" ?Nin\u0303o x\n")
	for _, c := range []struct {
		pos              diag.Pos
		line, start, end uint32
	}{
		{diag.Pos{Line: 1, Col: 1}, 0, 1, 2},
		{diag.Pos{Line: 3, Col: 1}, 2, 0, 4},
		{diag.Pos{Line: 3, Col: 5}, 2, 5, 11},
		{diag.Pos{Line: 3, Col: 11}, 2, 12, 13},
		{diag.Pos{Line: 4, Col: 1}, 3, 0, 0},
	} {
		want := protocol.Range{Start: protocol.Position{Line: c.line, Character: c.start}, End: protocol.Position{Line: c.line, Character: c.end}}
		if got := d.token(c.pos); got != want || d.place("", got.Start) != c.pos {
			t.Errorf("%v: got %v and back %v, want %v", c.pos, got, d.place("", got.Start), want)
		}
	}
	if got := d.offset(protocol.Position{Line: 99, Character: 99}); got != len(d.text) {
		t.Errorf("a position past the end has offset %d", got)
	}
}
