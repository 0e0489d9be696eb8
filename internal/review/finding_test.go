package review_test

import (
	"testing"

	"example.org/llano/internal/review"
)

func TestAWordDoesNotStandForAWholeSentence(t *testing.T) {
	mend := &review.Mend{Before: "y dijo", After: "Dijo", Simplified: "Ana vino. Dijo que sí."}
	for text, want := range map[string]string{
		"y dijo": "Dijo",
		"Ana vino cuando supo que la esperaban y dijo que sí porque quería ayudar": "Ana vino. Dijo que sí.",
	} {
		finding := review.Finding{Remark: review.Remark{Text: text, Suggestion: mend}}
		if got := finding.ShownMend(); got != want {
			t.Errorf("for %q: got %q, want %q", text, got, want)
		}
	}
}
