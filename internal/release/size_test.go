package release

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.org/llano/dictionaries"
)

func TestAProgramThatOnlyFormatsRulesIsSmall(t *testing.T) {
	program := filepath.Join(t.TempDir(), "formatonly")
	if out, err := exec.Command("go", "build", "-o", program, "./testdata/formatonly").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	binary, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%.1f MB", float64(len(binary))/1e6)
	if len(binary) >= 15e6 {
		t.Error("it must be under 15 MB")
	}
	// These two would fit under the limit unnoticed.
	for name, model := range map[string]string{"morphology": dictionaries.SpanishMorphology, "thesaurus": dictionaries.SpanishThesaurus} {
		if bytes.Contains(binary, []byte(model[:1000])) {
			t.Errorf("it links the %s; does the initialiser of a package's variable name it?", name)
		}
	}
}
