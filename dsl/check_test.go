package dsl

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.org/llano/internal/base/textfile"
)

var expectation = regexp.MustCompile("(error|warning) `([^`]*)`")

// Each archive is a folder. A comment such as error `text` says that its line gets an error that
// holds the text. No other line may get anything.
func TestCheck(t *testing.T) {
	archives, _ := filepath.Glob("testdata/check/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			folder, archive := extract(t, name)
			found := Check(folder)
			for _, file := range archive.Files {
				for n, line := range strings.Split(string(file.Data), "\n") {
					for _, want := range expectation.FindAllStringSubmatch(line, -1) {
						i := slices.IndexFunc(found, func(d Diagnostic) bool {
							return d.File == filepath.Join(folder, file.Name) && d.Line == n+1 &&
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
				t.Errorf("unwanted: %v", found)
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
	folder, _ := extract(t, "testdata/check/folder.txtar")
	path := filepath.Join(folder, "apply.rl")
	unsaved := map[string]string{path: "grammar a : copy\nSynt<=>Synt r [ leftside = [ ?X { mark = split  lemma in verbos  mrak = split } ] rightside = [ ] ]"}
	if found := (Checker{Unsaved: unsaved}).Check(path); len(found) != 1 || found[0].Message != `unknown attribute "mrak"; did you mean "mark"?` {
		t.Error(found)
	}
}

// An editor checks a file after every key, so no half-written one may crash the checker or the resolver.
func TestHalfWrittenFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range samples(t) {
		words := regexp.MustCompile(`\??[\pL\pN_]+|<=>|->|::|\s+|.`).FindAllString(text, -1)
		for range 150 {
			edited, at := slices.Clone(words), random.IntN(len(words))
			edited[at] = []string{"", words[random.IntN(len(words))]}[random.IntN(2)]
			checkText(t, strings.Join(edited, ""))
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(checkText)
}

func samples(t testing.TB) []string {
	all, err := os.ReadFile("syntax/testdata/all.rl")
	if err != nil {
		t.Fatal(err)
	}
	texts := strings.Split(string(all), "\n\n")
	for i := range texts {
		texts[i] = "grammar g : copy\n" + texts[i]
	}
	return append(texts, string(all), strings.Replace(string(all), "grammar todo : copy", "", 1))
}

// checkText requires every finding to have a place in the text.
func checkText(t *testing.T, text string) {
	const path = "testdata/unsaved.rl"
	defer func() {
		if crash := recover(); crash != nil {
			t.Fatalf("%v\n%s\n%s", crash, text, debug.Stack())
		}
	}()
	lines := strings.Count(textfile.Normal(text), "\n") + 1
	for _, d := range (Checker{Unsaved: map[string]string{path: text}}).Check(path) {
		if d.File == "" || d.File == path && (d.Line < 1 || d.Line > lines) {
			t.Errorf("%v has no place in\n%s", d, text)
		}
	}
}
