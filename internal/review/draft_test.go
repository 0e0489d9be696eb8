package review_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/document/prose"
)

func TestADraftFollowsItsEdits(t *testing.T) {
	reviewer, read := factReader(t)
	draft := reviewer.NewDraft(read("El plazo es de 15 días.\n\nTraiga el recibo."))
	for _, c := range []struct {
		text string
		want []string
	}{
		{"El plazo es de 15 días.|Traiga el recibo y/o la foto.", []string{"1 and_or y/o"}},
		{"Traiga el recibo y/o la foto.|El plazo es de 20 días.", []string{"0 and_or y/o", "1 added_deadline 20 días", "1 lost_deadline 20 días"}},
		{"El plazo es de 15 días.|Traiga el recibo.", nil},
	} {
		var blocks []prose.Block
		for text := range strings.SplitSeq(c.text, "|") {
			blocks = append(blocks, prose.Block{Text: text, Kind: prose.Paragraph})
		}
		result, err := draft.Review(t.Context(), blocks)
		check(t, err)
		var got []string
		for _, f := range result.Findings {
			if slices.Contains([]string{"signs", "facts"}, f.Group) {
				got = append(got, string(rune('0'+f.Block))+" "+f.Kind+" "+f.Text)
			}
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", c.text, diff)
		}
	}
}
