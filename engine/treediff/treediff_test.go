package treediff

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
)

const sentence = `1 he he PRON _ _ 2 nsubj 2:nsubj _
2 had have VERB _ _ 0 root 0:root _
3 had have VERB _ _ 2 xcomp 2:xcomp _
`

func parse(t *testing.T, text string) *graph.Graph {
	graphs, err := conllu.Parse("test", strings.ReplaceAll(text, " ", "\t"))
	if err != nil {
		t.Fatal(err)
	}
	return graphs[0]
}

// Goldens and verdicts store these lines, so their wording is fixed.
func TestTheLinesOfADifference(t *testing.T) {
	for _, test := range []struct{ edits, want []string }{
		{nil, nil},
		{[]string{"PRON _ _", "DET _ Case=Nom"}, []string{`"he": Case _ → Nom`, `"he": upos PRON → DET`}},
		{[]string{"1 he he", "1 she he"}, []string{`"she": form he → she`}},
		{[]string{"1 he", "#genre=news\n1 he"}, []string{`comment: genre _ → news`}},
		{[]string{"2:xcomp _", "2:xcomp mark=yes"}, nil},
		{[]string{"2 nsubj 2:nsubj", "3 obj 2:nsubj"}, []string{`"he": governor "had[2]" → "had[3]"`, `"he": label nsubj → obj`}},
		{[]string{"2:nsubj", "2:obj|3:nsubj"}, []string{`"he": E:nsubj → E:obj from "had[2]"`, `"he": + E:nsubj from "had[3]"`}},
		{[]string{"2:xcomp", "0:root"}, []string{`"had[3]": - E:xcomp from "had[2]"`, `"had[3]": + E:root from 0`}},
		{[]string{"3 had have VERB _ _ 2 xcomp 2:xcomp _\n", ""}, []string{`- word "had[3]"`}},
		{[]string{"2 had", "1.1 it _ _ _ _ _ _ 2:obj _\n2 had"}, []string{`+ empty node "it[1.1]"`, `"it[1.1]": + E:obj from "had[2]"`}},
	} {
		edited := strings.NewReplacer(test.edits...).Replace(sentence)
		got := Lines(Compare(parse(t, sentence), parse(t, edited), map[string]bool{"mark": true}))
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%q:\n%s", test.edits, diff)
		}
	}
}
