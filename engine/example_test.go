package engine_test

import (
	"bytes"
	"context"
	"fmt"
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

func ExampleGrammars_Run() {
	grammars, err := engine.Load([]string{"testdata/plural.rl"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	corpus, err := os.ReadFile("testdata/shop.conllu")
	if err != nil {
		log.Fatal(err)
	}
	for result, err := range grammars.Run(context.Background(), bytes.NewReader(corpus)) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Input.Text, "→", result.Text)
		for _, firing := range result.Firings {
			fmt.Println(" ", firing.Rule, firing.Applied, strings.Join(firing.Edits, "; "))
		}
	}
	// Output:
	// Ana compra fruta. → Ana compra frutas.
	//   plural_noun true "fruta": Number = Plur (was Sing); "fruta": form = frutas
	// Venden 12 sillas. → Venden 12 sillas.
}

func ExampleQuery_Find() {
	query, err := engine.NewQuery("?Verb { obj-> ?Object { Number = ?number } }", "not ?Verb nsubj-> ?Subject")
	if err != nil {
		log.Fatal(err)
	}
	corpus, err := os.ReadFile("testdata/shop.conllu")
	if err != nil {
		log.Fatal(err)
	}
	for match, err := range query.Find(context.Background(), bytes.NewReader(corpus)) {
		if err != nil {
			log.Fatal(err)
		}
		object := match.Words["Object"]
		fmt.Println(match.Sentence.Text, "has word", object.ID, object.Attributes["lemma"], match.Values["number"])
	}
	// Output:
	// Venden 12 sillas. has word 3 silla Plur
}

func ExampleFunction() {
	inWords := engine.Function{Arity: 1, OfValues: func(arguments []string) (string, bool) {
		word, known := map[string]string{"11": "once", "12": "doce"}[arguments[0]]
		return word, known
	}}
	grammars, err := engine.New(engine.Options{
		Rules:     []string{"testdata/spell.rl"},
		Functions: map[string]engine.Function{"in_words": inWords},
	})
	if err != nil {
		log.Fatal(err)
	}
	corpus, err := os.ReadFile("testdata/shop.conllu")
	if err != nil {
		log.Fatal(err)
	}
	for result, err := range grammars.Run(context.Background(), bytes.NewReader(corpus)) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Text)
	}
	// Output:
	// Ana compra fruta.
	// Venden doce sillas.
}
