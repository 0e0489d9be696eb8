package modelfile

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	format := Format{"toy", 1, []string{"words", "counts"}}
	file := string(format.Join("a\nb\n", "\x00\x01"))
	if got, err := format.Split(file); err != nil || got[0] != "a\nb\n" || got[1] != "\x00\x01" {
		t.Errorf("Split = %q, %v", got, err)
	}
	for bad, want := range map[string]string{
		"":                 "not a toy model",
		"llano toy 2\n":    "has format 2, and this llano reads format 1: update llano",
		"llano toy 0\n":    "train it again",
		file[:len(file)-1]: "counts are cut short",
	} {
		if _, err := format.Split(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Split(%q): %v; want %q", bad, err, want)
		}
	}
}
