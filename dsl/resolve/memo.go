package resolve

import (
	"regexp"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/table"
)

// memo keeps what is the same at every call of a pattern. It lasts for one pass over a grammar, since a
// caller may change the syntax tree before the next.
type memo struct {
	// guards has nil for a `not` that cannot be one.
	guards map[guardKey]*Guard
	names  map[*syntax.Not][]*syntax.Var
	// spelledOut has the options of a list of values, by the place of its first.
	spelledOut map[*syntax.Value][]Option
}

func newMemo() *memo {
	return &memo{guards: map[guardKey]*Guard{}, names: map[*syntax.Not][]*syntax.Var{}, spelledOut: map[*syntax.Value][]Option{}}
}

// Stages import the same patterns, so all grammars share their regexps.
var (
	regexps       table.Cache[compiledRegexp]
	labelPatterns table.Cache[*regexp.Regexp]
)

type compiledRegexp struct {
	regexp *regexp.Regexp
	err    error
}

func compileRegexp(source string) compiledRegexp {
	compiled, err := regexp.Compile(source)
	return compiledRegexp{compiled, err}
}
