package dsl_test

import (
	"fmt"

	"example.org/llano/dsl"
)

func ExampleParse() {
	if file, err := dsl.Parse("a.rl", "Synt<=>Synt nothing [ leftside = [ ?X ] rightside = [ ] ]"); err == nil {
		fmt.Println(file.Rules())
	}
	_, err := dsl.Parse("b.rl", "pattern verb(?X) = [ ?X { upos = } ]")
	fmt.Println(err)
	// Output:
	// [nothing]
	// b.rl:1:34: expected a value after =, but found "}"
}

func ExampleCheck() {
	for _, d := range dsl.Check("testdata/plural.rl") {
		fmt.Println(d.Line, d.Message)
	}
	// Output: 5 unknown attribute "Numbr"; did you mean "Number"?
}

func ExampleFormat() {
	text, err := dsl.Format("a.rl", "pattern verb(?X)=[?X{upos=VERB Mood=Ind}]")
	fmt.Print(text, err)
	// Output:
	// pattern verb(?X) = [ ?X { upos = VERB  Mood = Ind } ]
	// <nil>
}

func ExampleChecker() {
	checker := dsl.Checker{Unsaved: map[string]string{"draft.rl": "pattern verb(?X, ?Y) = [ ?X { upos = VERB } ]"}}
	fmt.Println(checker.Check("draft.rl"))
	// Output: [draft.rl:1:18: warning: ?Y is unused; if that is meant, name it ?_Y]
}
