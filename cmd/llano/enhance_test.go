package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/analysis/score"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

// The example runs on the first sentences of EWT dev, with and without their enhanced graphs.
func TestTheEnhancerReachesItsScoreByUDsOwnScorer(t *testing.T) {
	scorer := testenv.Program(t, "udeval")
	var gold, basic bytes.Buffer
	err := textfile.Use(testenv.Data(t, "treebanks/en_ewt-dev.conllu.gz"), func(text io.Reader) error {
		for g, err := range conllu.Read(text, "ewt") {
			if err != nil || gold.Len() > 800_000 {
				return err
			}
			gold.WriteString(g.Raw + "\n")
			conllu.DropEnhanced(g)
			basic.WriteString(g.Raw + "\n")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	save := func(name string, text []byte) (string, []treebank.Sentence) {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, text, 0o600); err != nil {
			t.Fatal(err)
		}
		sentences, err := treebank.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		return path, sentences
	}
	enhance := func(input []byte) []byte {
		cmd := exec.Command("llano", "apply", "-g", filepath.Join(testenv.Root(), "examples", "enhance"))
		cmd.Stdin = bytes.NewReader(input)
		output, err := cmd.Output()
		if err != nil {
			t.Fatal(err)
		}
		return output
	}
	result := enhance(basic.Bytes())
	if !bytes.Equal(result, enhance(gold.Bytes())) {
		t.Error("the result depends on the input's DEPS")
	}
	goldPath, goldSentences := save("gold.conllu", gold.Bytes())
	resultPath, resultSentences := save("result.conllu", result)
	report, err := score.Compare(goldSentences, resultSentences)
	if err != nil || report.F1("ELAS") < 99 {
		t.Fatalf("got %+v, %v", report.Measures, err)
	}
	official, err := exec.Command(scorer, "-v", goldPath, resultPath).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range report.Measures {
		row := fmt.Sprintf(`(?m)^%s +\| +%.2f \| +%.2f \| +%.2f `, m.Name, m.Precision, m.Recall, m.F1)
		if !regexp.MustCompile(row).Match(official) {
			t.Errorf("we give %+v, and udeval:\n%s", m, strings.TrimSpace(string(official)))
		}
	}
}
