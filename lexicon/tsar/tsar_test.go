package tsar

import (
	"math"
	"testing"
)

func TestTSARByHand(t *testing.T) {
	var scores Scores
	// The word itself and a repeat are dropped, which leaves a hit, a miss and the top substitute.
	scores.Add("urbe", []string{"urbe", "Capital", "capital", "villa", "ciudad"}, []string{"ciudad", "ciudad", "capital", "urbe", "urbe", "urbe"})
	scores.Add("ardid", nil, []string{"truco"})
	precisions := (1 + 2.0/3) / 2
	want := map[string]float64{
		"ACC@1": 0.5, "ACC@1@Top1": 0, "ACC@2@Top1": 0, "ACC@3@Top1": 0.5,
		"MAP@3": precisions / 3, "MAP@5": precisions / 5, "MAP@10": precisions / 10,
		"Potential@3": 0.5, "Potential@5": 0.5, "Potential@10": 0.5,
	}
	for _, m := range scores.Measures() {
		if value, ok := want[m.Name]; !ok || math.Abs(m.Value-value) > 1e-9 {
			t.Errorf("%s = %v, want %v", m.Name, m.Value, value)
		}
	}
}
