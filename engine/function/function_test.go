package function

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano/dsl/resolve"
)

func TestEachFunctionThatResolvesIsImplemented(t *testing.T) {
	inTheMatcher := []string{"first", "last", "root_of", "next_tree", "previous_tree", "leftmost", "rightmost", "count", "comment", "replace", "text", "words"}
	for _, name := range resolve.Builtins() {
		if BuiltinOfValues(name) == nil && BuiltinOfNode(name) == nil && !slices.Contains(inTheMatcher, name) {
			t.Errorf("%s has no implementation", name)
		}
	}
	functions := Morphological(nil)
	for name, want := range resolve.MorphologyFunctions() {
		if got := functions[name].Signature(); got != want {
			t.Errorf("%s takes %+v, and dsl/resolve says %+v", name, got, want)
		}
	}
}

func TestReplaceRefusesAHugeResultBeforeMakingIt(t *testing.T) {
	long := strings.Repeat("a", MaxResult/16)
	for pattern, with := range map[string]string{"a": long, "a+": strings.Repeat("$0", 1000)} {
		if got, ok := Replace(regexp.MustCompile(pattern))([]string{long, with}); ok {
			t.Errorf("/%s/ made %d bytes", pattern, len(got))
		}
	}
	if got, _ := Replace(regexp.MustCompile("^a"))([]string{long, long}); len(got) != 2*len(long)-1 {
		t.Errorf("one match in a long text gave %d bytes", len(got))
	}
}
