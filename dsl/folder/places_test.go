package folder

import (
	"testing"

	"example.org/llano/internal/base/diag"
)

func TestPlacesLeadToOneFile(t *testing.T) {
	builtin := Locate("", DefaultGrammar)
	own := &Folder{Dir: "mine", Ancestors: []string{builtin}}
	for _, c := range []struct {
		folder     *Folder
		file, want string
	}{
		{own, "mine/apply.rl", "apply.rl:3"},
		{own, "mine/splits/nouns.rl", "splits/nouns.rl:3"},
		{own, builtin + "/apply.rl", "parent:apply.rl:3"},
		{&Folder{Dir: builtin}, BuiltinPrefix + "/grammars/common/apply.rl", "../common/apply.rl:3"},
	} {
		if got := c.folder.Places().Of(diag.Pos{File: c.file, Line: 3, Col: 7}); got != c.want {
			t.Errorf("%s is %s, want %s", c.file, got, c.want)
		}
	}
}
