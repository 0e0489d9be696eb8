package lint

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.org/llano/internal/diag"
)

var expectation = regexp.MustCompile("(error|warning) `([^`]*)`")

// Each archive is a folder. A comment such as error `text` says that its line gets an error that
// holds the text. No other line may get anything.
func TestCheck(t *testing.T) {
	archives, _ := filepath.Glob("testdata/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			folder, archive := extract(t, name)
			found := Check(folder, nil)
			for _, file := range archive.Files {
				for n, line := range strings.Split(string(file.Data), "\n") {
					for _, want := range expectation.FindAllStringSubmatch(line, -1) {
						i := slices.IndexFunc(found, func(d diag.Diagnostic) bool {
							return d.Pos.File == filepath.Join(folder, file.Name) && d.Pos.Line == n+1 &&
								d.Warning == (want[1] == "warning") && strings.Contains(d.Message, want[2])
						})
						if i < 0 {
							t.Errorf("%s:%d: missing %s", file.Name, n+1, want[0])
						} else {
							found = slices.Delete(found, i, i+1)
						}
					}
				}
			}
			if len(found) > 0 {
				t.Errorf("unwanted:\n%s", Overlay(nil).Show(found))
			}
		})
	}
}

func extract(t *testing.T, name string) (string, *txtar.Archive) {
	archive, err := txtar.ParseFile(name)
	folder := t.TempDir()
	if err == nil {
		err = txtar.Write(archive, folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder, archive
}

func TestOneFileOfAFolder(t *testing.T) {
	folder, _ := extract(t, "testdata/folder.txtar")
	path := filepath.Join(folder, "apply.rl")
	unsaved := Overlay{path: "grammar a : copy\nSynt<=>Synt r [ leftside = [ ?X { mark = split  lemma in verbos  mrak = split } ] rightside = [ ] ]"}
	if found := Check(path, unsaved); len(found) != 1 || found[0].Message != `unknown attribute "mrak"; did you mean "mark"?` {
		t.Error(found)
	}
}

func BenchmarkCheck3000Rules(b *testing.B) {
	text := []byte("grammar big : copy\n")
	for i := range 3000 {
		text = fmt.Appendf(text, `Synt<=>Synt rule%d [
			leftside = [ ?A { lemma = verbo%[1]d  Number = ?n  nsubj-> ?S  conj-> ?B { upos = VERB  Number = ?n } } ]
			conditions = [ root(?A); not ?B nsubj-> ?Own; ]
			rightside = [ detach ?B  clone ?S as ?C without acl|appos  attach ?C to ?B as nsubj  move ?C before ?B ] ]`+"\n", i)
	}
	path := filepath.Join(b.TempDir(), "big.rl")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if found := Check(path, nil); len(found) > 0 {
			b.Fatal(found[0])
		}
	}
}
