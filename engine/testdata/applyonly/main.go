// Command applyonly runs rule files on standard input. A test measures its size.
package main

import (
	"context"
	"log"
	"os"

	"example.org/llano/engine"
)

func main() {
	grammars, err := engine.Load(os.Args[1:], nil)
	if err != nil {
		log.Fatal(err)
	}
	if err := grammars.Apply(context.Background(), os.Stdout, os.Stdin); err != nil {
		log.Fatal(err)
	}
}
