// Command check measures the processor time in which llano checks a large grammar.
// It fails past the limit. Run it as: go run ./bench/check PATH-TO-LLANO
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	rules = 3000
	limit = 3 * time.Second
)

const rule = `
Synt<=>Synt rule%d
[
  leftside = [ ?A { lemma = verbo%[1]d  Number = ?n  nsubj-> ?S  conj-> ?B { upos = VERB  Number = ?n } } ]
  conditions = [ root(?A); finite(?B); not ?B nsubj-> ?Own; ]
  rightside = [ detach ?B  clone ?S as ?C without acl|appos  attach ?C to ?B as nsubj  move ?C before ?B ]
]
`

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./bench/check PATH-TO-LLANO")
	}
	if err := measure(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func measure(llano string) error {
	folder, err := os.MkdirTemp("", "llano-check")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	text := []byte("grammar big : copy\npattern finite(?V) = [ ?V { VerbForm = Fin } ] or [ ?V aux-> ?A { VerbForm = Fin } ]\n")
	for i := range rules {
		text = fmt.Appendf(text, rule, i)
	}
	err = errors.Join(
		os.WriteFile(filepath.Join(folder, "big.rl"), text, 0o600),
		os.WriteFile(filepath.Join(folder, "pipeline.toml"), []byte("language = 'es'\nstages = ['big.rl']\n"), 0o600),
	)
	if err != nil {
		return err
	}
	check := exec.Command(llano, "check", folder)
	if out, err := check.CombinedOutput(); err != nil || len(out) > 0 {
		return errors.Join(fmt.Errorf("the grammar did not pass: %.500s", out), err)
	}
	used := check.ProcessState.UserTime() + check.ProcessState.SystemTime()
	fmt.Printf("%d rules checked in %.2f CPU-seconds (limit %v)\n", rules, used.Seconds(), limit)
	if used > limit {
		return errors.New("too slow")
	}
	return nil
}
