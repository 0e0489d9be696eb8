package engine_test

import (
	"context"
	"log"
	"os"
	"strings"

	"example.org/llano/engine"
)

func ExampleGrammars_Apply() {
	grammars, err := engine.Load([]string{"testdata/plural.rl"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	input := "# text = casa\n1\tcasa\tcasa\tNOUN\t_\tNumber=Sing\t0\troot\t_\t_\n"
	if err := grammars.Apply(context.Background(), os.Stdout, strings.NewReader(input)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// # text = casas
	// 1	casas	casa	NOUN	_	Number=Plur	0	root	_	_
}
