package vectors

import (
	"bufio"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/base/textfile"
)

const (
	longestParagraph = 16 << 20
	longestWord      = 64
	// rememberedLines bounds the memory that finding repeated lines takes.
	rememberedLines = 1 << 22
)

// token is a word as written, and whether punctuation stands between it and the word before.
type token struct {
	form       string
	afterPause bool
}

// readSentences passes each sentence of a corpus file to use. Repeated lines count once.
func readSentences(path string, use func([]token)) error {
	seen := make([]uint64, rememberedLines)
	return textfile.Use(path, func(text io.Reader) error {
		lines := bufio.NewScanner(text)
		lines.Buffer(nil, longestParagraph)
		for lines.Scan() {
			hash := fnv.New64a()
			_, _ = hash.Write(lines.Bytes()) // a hash never fails
			if sum := hash.Sum64(); seen[sum%rememberedLines] != sum {
				seen[sum%rememberedLines] = sum
				splitSentences(norm.NFC.String(lines.Text()), use)
			}
		}
		if err := lines.Err(); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
}

func splitSentences(paragraph string, use func([]token)) {
	var sentence []token
	start := -1
	pause := false
	for i, r := range paragraph + "." {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			if start < 0 {
				start = i
			}
			continue
		}
		if start >= 0 && i-start <= longestWord {
			sentence = append(sentence, token{paragraph[start:i], pause})
			pause = false
		}
		start = -1
		pause = pause || !unicode.IsSpace(r)
		if strings.ContainsRune(".?!", r) && len(sentence) > 0 {
			use(sentence)
			sentence = sentence[:0]
		}
	}
}

// tally counts in bounded memory: when it is full, it forgets its rarest keys.
type tally[K comparable] struct {
	counts map[K]uint32
	limit  int
}

func newTally[K comparable](limit int) *tally[K] { return &tally[K]{map[K]uint32{}, limit} }

func (t *tally[K]) add(key K) {
	t.counts[key]++
	if len(t.counts) <= t.limit {
		return
	}
	for floor := uint32(1); len(t.counts) > t.limit*3/4; floor++ {
		maps.DeleteFunc(t.counts, func(_ K, n uint32) bool { return n <= floor })
	}
}
