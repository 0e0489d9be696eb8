package llano_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"

	"example.org/llano"
	"example.org/llano/engine"
)

func Example() {
	simplifier, err := llano.New(llano.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := simplifier.Text(context.Background(), "Las obras finalizaron en marzo.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Text)
	for _, change := range result.Sentences[0].Changes {
		fmt.Printf("%s: %s → %s\n", change.Kind, change.Before, change.After)
	}
	// Output:
	// Las obras terminaron en marzo.
	// synonym: finalizaron → terminaron
}

func ExampleSimplifier_Document() {
	simplifier, err := llano.New(llano.Options{Keep: []string{"solicitar"}})
	if err != nil {
		log.Fatal(err)
	}
	page := strings.NewReader("<p>Las obras <b>finalizaron</b> en marzo. Ya puede solicitar una plaza.</p>")
	if err := simplifier.Document(context.Background(), os.Stdout, page, "html"); err != nil {
		log.Fatal(err)
	}
	// Output: <p>Las obras <b>terminaron</b> en marzo. Ya puede solicitar una plaza.</p>
}

// An editor reads the changes, and turns one down. The rules run again without it.
func ExampleSimplifier_Decide() {
	simplifier, err := llano.New(llano.Options{})
	if err != nil {
		log.Fatal(err)
	}
	const text = "Las obras finalizaron hace dos meses."
	result, err := simplifier.Text(context.Background(), text)
	if err != nil {
		log.Fatal(err)
	}
	var decisions llano.Decisions
	for _, change := range result.Sentences[0].Changes {
		fmt.Printf("%s at %d-%d: %s → %s\n", change.ID, change.Start, change.End, change.Before, change.After)
		if change.Kind == "synonym" {
			decisions.Reject = append(decisions.Reject, change.ID)
		}
	}
	result, err = simplifier.Decide(context.Background(), text, decisions)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Text)
	// Output:
	// synonym-10 at 10-21: finalizaron → terminaron
	// number-27 at 27-30: dos → 2
	// Las obras finalizaron hace 2 meses.
}

func ExampleSimplifier_Convert() {
	simplifier, err := llano.New(llano.Options{})
	if err != nil {
		log.Fatal(err)
	}
	lines := strings.NewReader(`{"text": "Las obras finalizaron."}` + "\n" + `{"texto": "Hola."}` + "\n")
	err = simplifier.Convert(context.Background(), io.Discard, lines, llano.Conversion{
		Name:   "avisos.jsonl",
		To:     "json",
		Report: func(p llano.Problem) { fmt.Println(p.Name, p.Line, p.Message) },
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: avisos.jsonl 2 the object has no key "text"; the line is passed on as it is
}

// The grammar's one rule says `?Number { form = kilometres(?Number.form) }`. Where the function has no result, the rule changes nothing.
func ExampleOptions_functions() {
	kilometres := func(arguments []string) (string, bool) {
		miles, err := strconv.Atoi(arguments[0])
		return fmt.Sprintf("%.0f", float64(miles)*1.609), err == nil
	}
	simplifier, err := llano.New(llano.Options{
		Grammar:   "testdata/metric",
		Functions: map[string]engine.Function{"kilometres": {OfValues: kilometres, Arity: 1}},
	})
	if err != nil {
		log.Fatal(err)
	}
	result, err := simplifier.Text(context.Background(), "El puerto está a 10 millas. El faro está a tres millas.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Text)
	// Output: El puerto está a 16 kilómetros. El faro está a tres millas.
}
