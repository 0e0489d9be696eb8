package vocab

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
)

// Corpus is raw text, roughly tokenised and counted.
type Corpus struct {
	text  []int32
	words []corpusWord
	ids   map[string]int32 // by normal form
	typed map[string]int32 // by form as typed, to save folding it again
	seen  map[store.Key]bool
}

type corpusWord struct {
	text             string
	count            int
	inside, capitals int // times that it follows a word in lower case, and has a capital there
}

// NewCorpus returns an empty corpus.
func NewCorpus() *Corpus {
	return &Corpus{ids: map[string]int32{}, typed: map[string]int32{}, seen: map[store.Key]bool{}}
}

// Add counts a paragraph, unless it has been added before, and reports whether it was new.
func (c *Corpus) Add(paragraph string) bool {
	key := store.Hash(0, paragraph)
	if c.seen[key] {
		return false
	}
	c.seen[key] = true
	inside := false
	for chunk := range strings.FieldsSeq(paragraph) {
		for chunk != "" {
			first, size := utf8.DecodeRuneInString(chunk)
			if isWordy(first) {
				size = len(strings.TrimRightFunc(chunk, func(r rune) bool { return !isWordy(r) }))
			}
			w := c.add(chunk[:size])
			if inside {
				w.inside++
				if unicode.IsUpper(first) {
					w.capitals++
				}
			}
			inside, chunk = unicode.IsLower(first) || first == ',', chunk[size:]
		}
	}
	c.add("\n")
	return true
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '%' }

func (c *Corpus) add(form string) *corpusWord {
	id, ok := c.typed[form]
	if !ok {
		form = strings.Clone(form)
		word := normal(form)
		if id, ok = c.ids[word]; !ok {
			id = int32(len(c.words))
			c.ids[word], c.words = id, append(c.words, corpusWord{text: word})
		}
		c.typed[form] = id
	}
	c.text = append(c.text, id)
	c.words[id].count++
	return &c.words[id]
}
