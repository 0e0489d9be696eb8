package lexicon_test

import (
	"fmt"
	"log"

	"example.org/llano/lexicon"
)

func Example() {
	spanish, err := lexicon.Spanish()
	if err != nil {
		log.Fatal(err)
	}
	forms, safe, err := spanish.Substitutes("Las grandes urbes crecen deprisa.", "urbes")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(forms[0], safe)
	fmt.Println(spanish.Inflect("tener", "VERB", "Mood=Ind|Number=Plur|Person=3|Tense=Past"))
	// Output:
	// ciudades true
	// tuvieron true
}
