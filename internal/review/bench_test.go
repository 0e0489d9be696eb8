package review_test

import (
	"bufio"
	"compress/gzip"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
)

// paragraphs returns every twentieth paragraph of a corpus, up to a number of words.
func paragraphs(b *testing.B, corpus string, words int) (blocks []prose.Block) {
	file, err := os.Open(testenv.Data(b, "corpus/"+corpus+".txt.gz"))
	check(b, err)
	defer func() { _ = file.Close() }()
	text, err := gzip.NewReader(file)
	check(b, err)
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, 1<<20)
	for n := 0; words > 0 && lines.Scan(); n++ {
		if n%20 == 0 && lines.Text() != "" {
			blocks = append(blocks, prose.Block{Text: lines.Text(), Kind: prose.Paragraph})
			words -= len(strings.Fields(lines.Text()))
		}
	}
	return blocks
}

// BenchmarkBesideParsing gives the time of a whole review, its parsing included, against that of parsing alone.
// The two take turns on short runs of paragraphs, so that a busy machine slows both alike.
func BenchmarkBesideParsing(b *testing.B) {
	const words, turn = 10_000, 10
	s, err := simplify.New(spanish(b), simplify.Options{Jobs: 1})
	check(b, err)
	reviewer, err := review.New(s, review.Options{})
	check(b, err)
	// Rules are compiled when they are first tried, which a longer text would not notice.
	_, err = reviewer.Review(b.Context(), s.Analyse(b.Context(), parallel.Items(paragraphs(b, "parliament", 2000))))
	check(b, err)
	for _, corpus := range []string{"legal", "public", "health"} {
		b.Run(corpus, func(b *testing.B) {
			blocks := paragraphs(b, corpus, words)
			var parsing, reviewing time.Duration
			for b.Loop() {
				for some := range slices.Chunk(blocks, turn) {
					began := time.Now()
					for _, err := range s.Analyse(b.Context(), parallel.Items(some)) {
						check(b, err)
					}
					parsing += time.Since(began)
					began = time.Now()
					_, err := reviewer.Review(b.Context(), s.Analyse(b.Context(), parallel.Items(some)))
					check(b, err)
					reviewing += time.Since(began)
				}
			}
			b.ReportMetric(float64(reviewing)/float64(parsing), "review/parse")
		})
	}
}
