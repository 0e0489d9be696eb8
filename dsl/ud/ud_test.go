package ud

import "testing"

func TestIsFeature(t *testing.T) {
	for name, want := range map[string]bool{"Gender": true, "Number[psor]": true, "NounClass": true, "SpaceAfter": false, "gender": false} {
		if got := IsFeature(name); got != want {
			t.Errorf("IsFeature(%q) = %v", name, got)
		}
	}
}
