package simplify_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

func TestChangesThatTheDocumentCannotTakeAreLeftOut(t *testing.T) {
	const text = "Llovió. Ana compró pan (del bueno)."
	needs := func(word string) func(prose.Range, []prose.Piece) error {
		return func(_ prose.Range, pieces []prose.Piece) error {
			if !slices.ContainsFunc(pieces, func(p prose.Piece) bool { return p.Copied && strings.Contains(text[p.Source.Start:p.Source.End], word) }) {
				return errors.New("it has a note")
			}
			return nil
		}
	}
	for _, c := range []struct {
		block         prose.Block
		want, warning string
	}{
		{prose.Block{Check: needs("Ana"), Language: "es"}, "Llovió. Ana compró arroz.", ""},
		{prose.Block{Check: needs("bueno")}, "Llovió. Ana compró arroz (del bueno).", "a change is left out, because it has a note"},
		{prose.Block{Check: needs("pan (del")}, text, "the sentence is unchanged, because it has a note"},
		{prose.Block{Language: "gl"}, text, "the sentence is unchanged, because the document marks it as being in another language (gl)"},
	} {
		c.block.Text = text
		for result, err := range frozen(t, simplify.Options{Profile: "bold"}).Blocks(t.Context(), parallel.Items([]prose.Block{c.block})) {
			if err != nil {
				t.Fatal(err)
			}
			warnings := strings.Join(slices.Concat(result.Sentences[0].Warnings, result.Sentences[1].Warnings), "; ")
			if result.Text() != c.want || warnings != c.warning {
				t.Errorf("got %q (%s), want %q (%s)", result.Text(), warnings, c.want, c.warning)
			}
		}
	}
}
