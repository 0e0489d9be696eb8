package document

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
)

var spacedWord = regexp.MustCompile(`\S+`)

// shuffle drops, repeats, swaps and replaces words at random, as rules might. Like the pipeline, it keeps each object once.
func shuffle(random *rand.Rand, block prose.Block) prose.Result {
	words := spacedWord.FindAllStringIndex(block.Text, -1)
	if i, j := random.IntN(len(words)), random.IntN(len(words)); random.IntN(2) == 0 {
		words[i], words[j] = words[j], words[i]
	}
	var pieces []prose.Piece
	end := -1
	for i, w := range words {
		word := []prose.Piece{copied(block, w[0], w[1])}
		if !strings.ContainsRune(word[0].Text, prose.Object) {
			switch novel := []string{"1.", "-", "otro", "«así»,", "a*b", "<i>", "#", "&amp;"}[random.IntN(8)]; random.IntN(10) {
			case 0:
				if i > 0 {
					continue
				}
			case 1:
				word = append(word, prose.Piece{Text: ". ", Source: word[0].Source}, word[0])
			case 2:
				word[0].Text, word[0].Copied = "x "+novel, false
			case 3:
				word = append([]prose.Piece{{Text: novel + " ", Source: word[0].Source}}, word...)
			}
		}
		if end == w[0]-1 && i > 0 {
			pieces = append(pieces, copied(block, end, w[0]))
		} else if i > 0 {
			pieces = append(pieces, prose.Piece{Text: " ", Source: word[0].Source})
		}
		pieces, end = append(pieces, word...), w[1]
	}
	return prose.Result{Pieces: pieces}
}

// Whatever rules do to the words, the saved file reads back as their result, and its revisions as the original.
func TestAnyResultReadsBack(t *testing.T) {
	words := func(texts []string) []string {
		// A picture that has come to the edge of a block is no longer in it, nor is a word that has become a label.
		all := strings.Fields(strings.ReplaceAll(strings.Join(texts, " "), string(prose.Object), ""))
		return slices.DeleteFunc(all, func(word string) bool { return word == "1." || word == "-" })
	}
	for _, name := range []string{"leaflet.md", "leaflet.html", "leaflet.docx"} {
		input := sample(t, name)
		d, err := Open(input, Source{Name: name})
		check(t, err)
		for seed := range uint64(150) {
			random := rand.New(rand.NewPCG(seed, 0))
			var results []prose.Result
			var want []string
			for i, block := range d.Blocks() {
				results = append(results, shuffle(random, block))
				want = append(want, results[i].Text())
			}
			var out strings.Builder
			target := Target{TrackChanges: d.Format == DOCX && seed%2 == 0}
			check(t, d.Save(&out, results, target))
			if got := texts(t, name, out.String()); !slices.Equal(words(got), words(want)) {
				equal(t, got, want)
				t.Fatalf("%s, seed %d", name, seed)
			}
			if target.TrackChanges {
				equal(t, texts(t, name, reject(t, out.String())), texts(t, name, string(input)))
			}
		}
	}
}

// No text, however broken, fails or loses a byte.
func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"***a** b*, que [c](d) ![e][f] <b>g\n\n> h\\\n> ~~i~~, que", "<b><p>a</b>, que<i>b<script>c", "|a|\n|-|\n|`b\\|c`, que|d|", "<a>a, que</a><"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, name := range []string{"a.txt", "a.md", "a.html"} {
			if _, err := Open([]byte(input), Source{Name: name}); err != nil || strings.ContainsAny(input, "\uFEFF\uFFFD") {
				continue
			}
			equal(t, run(t, name, input, unchanged, Target{}), input)
			run(t, name, input, toy, Target{Format: JSON})
			texts(t, "a.docx", run(t, name, input, toy, Target{Format: DOCX, TrackChanges: true}))
		}
	})
}
