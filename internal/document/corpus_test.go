package document_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"example.org/llano/internal/base/testenv"
)

var (
	sampleSize = flag.Int("paragraphs", 20, "how many paragraphs of the corpus to typeset")
	sampleSeed = flag.Uint64("seed", 1, "chooses them")
)

// running is a paragraph of whole sentences, with no label and nothing that a format takes for markup.
var running = regexp.MustCompile(`^\p{Lu}\p{Ll}[\pL\d ,.;:()«»“”¿?¡!%/-]{80,700}\.$`)

// corpus returns real paragraphs that suit a test, as many from each kind of text.
func corpus(t *testing.T, random *rand.Rand, n int, suits func(string) bool) (chosen []string) {
	t.Helper()
	names := []string{"legal", "public", "health", "wikipedia", "parliament"}
	for k, name := range names {
		candidates := firstParagraphs(t, testenv.Data(t, "corpus/"+name+".txt.gz"), 200*n)
		for _, i := range random.Perm(len(candidates)) {
			if len(chosen) < n*(k+1)/len(names) && running.MatchString(candidates[i]) && suits(candidates[i]) {
				chosen = append(chosen, candidates[i])
			}
		}
	}
	if len(chosen) < n {
		t.Fatalf("only %d paragraphs suit", len(chosen))
	}
	return chosen
}

func firstParagraphs(t *testing.T, path string, n int) (lines []string) {
	t.Helper()
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	scanner := bufio.NewScanner(text)
	scanner.Buffer(nil, 1<<20)
	for len(lines) < n && scanner.Scan() {
		lines = append(lines, scanner.Text())
	}
	return lines
}

// wordsOnly is a paragraph in which the tests' own numbers, labels and signs stand out.
var wordsOnly = regexp.MustCompile(`^(?:\p{Lu}?\p{Ll}{2,}[,.]? |[aeoy] )+\p{Ll}{2,}\.$`)

// onAllParagraphs runs a property on our own paragraphs, and on as many real ones that the grammar changes.
func onAllParagraphs(t *testing.T, property func(t *testing.T, paragraphs []string)) {
	t.Helper()
	t.Run("own", func(t *testing.T) { property(t, paragraphs) })
	t.Run("corpus", func(t *testing.T) {
		property(t, corpus(t, rand.New(rand.NewPCG(*sampleSeed, 0)), len(paragraphs), func(text string) bool {
			if len(text) > 220 || !wordsOnly.MatchString(text) {
				return false
			}
			output, warnings := mustConvert(t, "text", "text", text)
			return output != text && warnings == nil && !strings.Contains(output, "\n") // each format spells a list in its own way
		}))
	})
}

// syllable finds where a typesetter may part a word: before a consonant and a vowel, or after a hyphen of its own.
var syllable = regexp.MustCompile(`\p{Ll}{2}()[bcdfgjmnpstvz][aeiouáéíóú]\p{Ll}|\pL-()\pL`)

// typeset wraps a paragraph to a width, with hyphens. It returns the words of each line.
func typeset(text string, width int) (lines [][]string) {
	var line []string
	for _, word := range strings.Fields(text) {
		room := width - utf8.RuneCountInString(strings.Join(line, " ")) - len(" ")
		if utf8.RuneCountInString(word) > room && line != nil {
			head := ""
			for _, m := range syllable.FindAllStringSubmatchIndex(word, -1) {
				if at := max(m[2], m[4]); at < room && !strings.ContainsAny(word, "/.") {
					head = word[:at]
				}
			}
			if head != "" {
				line = append(line, strings.TrimSuffix(head, "-")+"-")
			}
			word = word[len(head):]
			lines = append(lines, line)
			line = nil
		}
		line = append(line, word)
	}
	return append(lines, line)
}

var (
	plainWord = regexp.MustCompile(`^\pL+$`)
	emphases  = map[string][]string{"markdown": {"*@*", "**@**", "<span>@</span>"}, "html": {"<b>@</b>", "<mark><i>@</i></mark>"}, "docx": {run("<w:b/>", "@")}}
)

// markUp spells lines in a format, with some words emphasised.
func markUp(random *rand.Rand, format string, lines [][]string) string {
	lineEnd := "\n"
	if format == "docx" { // Word wraps by itself, and so only its hyphens are typed
		lineEnd = run("", " ")
	}
	var spelled strings.Builder
	for i, line := range lines {
		for k, word := range line {
			separator := words(format, " ")
			if k == len(line)-1 {
				separator = lineEnd
			}
			if format == "docx" && k == len(line)-1 && strings.HasSuffix(word, "-") && len(word) > 1 {
				separator = "<w:r><w:br/></w:r>"
			}
			if all := emphases[format]; all != nil && plainWord.MatchString(word) && random.IntN(6) == 0 {
				spelled.WriteString(strings.Replace(all[random.IntN(len(all))], "@", word, 1))
			} else {
				spelled.WriteString(words(format, word))
			}
			if i < len(lines)-1 || k < len(line)-1 {
				spelled.WriteString(separator)
			}
		}
	}
	return spelled.String()
}

// withoutDashes drops those of a list, which HTML does not type.
func withoutDashes(text string) string { return strings.ReplaceAll(text, " - ", " ") }

// difference shows two texts around the first place where they part.
func difference(got, want string) string {
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	at = max(0, at-40)
	return fmt.Sprintf("got %.100q, want %.100q", got[at:], want[at:])
}

// Run it with -v -paragraphs 500 -seed N for a figure.
func TestTypesetParagraphsGiveTheCleanResult(t *testing.T) {
	random := rand.New(rand.NewPCG(*sampleSeed, 0))
	sample := corpus(t, random, *sampleSize, func(string) bool { return true })
	changed, differ := 0, map[string]int{}
	for _, text := range sample {
		want, _ := mustConvert(t, "text", "text", text)
		if want != text {
			changed++
		}
		want = withoutDashes(read(t, "text", want))
		lines := typeset(text, 45+random.IntN(50))
		for _, from := range []string{"text", "markdown", "html", "docx"} {
			input := markUp(random, from, lines)
			to := "text" // any change of format joins the halves of words
			if from == to {
				to = "html"
			}
			output, warnings := mustConvert(t, from, to, file(from, paragraph(from, input)))
			if got := withoutDashes(read(t, to, output)); got != want {
				differ[from]++
				t.Logf("%s: %s %q\n%.900s", from, difference(got, want), warnings, input)
			}
		}
	}
	t.Logf("of %d paragraphs, the grammar changes %d; these differ from the clean result: %v", len(sample), changed, differ)
	for from, n := range differ {
		if n > len(sample)/50 {
			t.Errorf("%s: %d of %d differ", from, n, len(sample))
		}
	}
}
