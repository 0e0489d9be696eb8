package stored

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/document/prose"
)

// Today's result is given here, as another grammar and another analyser might make it.
func TestStore1NeedsNeitherTheOldRulesNorTheOldParse(t *testing.T) {
	const text = "Al inscribirse, Ana finaliza el trámite y abona la tasa, que es anual."
	today := prose.Sentence{
		Start: 100, End: 170, Original: text,
		Changes: []prose.Change{
			{ID: "synonym-120", Kind: "synonym", Start: 120, End: 128, Candidates: []string{"acabar"}},
			{ID: "verb_coordination-140", Kind: "verb_coordination", Rule: "renamed", Start: 140, End: 155},
		},
	}
	rejected := func(id string) []prose.Change {
		return []prose.Change{{ID: id, Kind: "relative", Before: ", que es anual", Start: 155, End: 169}}
	}
	old := Decision{
		Original: text,
		Accepted: []string{"s4-lexsis-7", "s4-coordinated_verbs-7-11-10", "s4-activate-11"},
		Choices:  map[string]string{"s4-lexsis-7": "acabar", "s4-lexsis-11": "pagar"},
		Rejected: rejected("s4-relative_subject-15-17"),
	}
	want := Decision{
		Original: text,
		Accepted: []string{"synonym-120", "verb_coordination-140", "s4-activate-11"},
		Choices:  map[string]string{"synonym-120": "acabar", "s4-lexsis-11": "pagar"},
		Rejected: rejected("relative-157"),
	}
	got := fromStore1(old, today)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(want, fromStore1(got, today)); diff != "" {
		t.Errorf("a second time: %s", diff)
	}
}
