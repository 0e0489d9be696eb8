package worddiff

import (
	"flag"
	"log"
	"testing"
)

// TestMain seeds the property tests. The flag -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
