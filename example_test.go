package llano_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"example.org/llano"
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
