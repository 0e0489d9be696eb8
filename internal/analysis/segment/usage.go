package segment

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// longestAbbreviation is the most letters of an abbreviation that is learned or guessed.
const longestAbbreviation = 6

// Usage counts how a raw corpus writes each word: with or without a dot, and with or without a capital.
// That shows which words are abbreviations, and which capitals open a sentence.
type Usage struct {
	words map[string]*wordUsage // by folded form
	total int
}

type wordUsage struct {
	bare, dotted int
	lower        int            // times without a capital
	opens        int            // times with a capital after a stop, or at the start of a paragraph
	named        int            // times with a capital after a word in lower case
	afterDot     map[string]int // what follows its dot; only kept for short words
}

// NewUsage returns the usage of an empty corpus.
func NewUsage() *Usage { return &Usage{words: map[string]*wordUsage{}} }

// Add counts a paragraph.
func (u *Usage) Add(paragraph string) {
	chunks := strings.Fields(paragraph)
	for i, chunk := range chunks {
		start := skip(chunk, 0, unicode.IsPunct)
		end := skip(chunk, start, unicode.IsLetter)
		word, rest := chunk[start:end], chunk[end:]
		// An acronym says nothing of the word or the abbreviation that is spelt like it.
		if word == "" || isCapitals(word) || strings.ContainsFunc(rest, isAlphanumeric) {
			continue
		}
		w := u.word(word)
		w.countCapital(word, chunks[:i])
		w.countDot(word, rest, chunks[i+1:])
		u.total++
	}
}

func (u *Usage) word(form string) *wordUsage {
	folded := vocab.Fold(form)
	w, ok := u.words[folded]
	if !ok {
		w = new(wordUsage)
		u.words[strings.Clone(folded)] = w
	}
	return w
}

func (w *wordUsage) countCapital(word string, before []string) {
	switch {
	case unicode.IsLower(first(word)):
		w.lower++
	case len(before) == 0 || strings.ContainsRune(".!?", last(before[len(before)-1])):
		w.opens++
	case unicode.IsLower(last(before[len(before)-1])):
		w.named++
	}
}

func (w *wordUsage) countDot(word, rest string, after []string) {
	if !strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "..") {
		w.bare++
		return
	}
	w.dotted++
	if utf8.RuneCountInString(word) > longestAbbreviation || len(after) == 0 {
		return
	}
	if w.afterDot == nil {
		w.afterDot = map[string]int{}
	}
	w.afterDot[strings.Clone(after[0])]++
}

// isStarter holds for a common word whose capital more often opens a sentence than marks a name.
func (w *wordUsage) isStarter() bool {
	return w.lower+w.opens >= 3 && w.lower > 0 && w.opens >= 2*w.named
}

// facts returns what the corpus shows. Where the treebank knows a word too, Learn prefers the treebank.
func (u *Usage) facts(listed map[string]bool) map[store.Key]int {
	facts := map[store.Key]int{}
	if u == nil || u.total == 0 {
		return facts
	}
	facts[store.Hash(kindHasCorpus, "")] = 1
	for word, w := range u.words {
		if u.isAbbreviation(word) && !listed[word] {
			facts[store.Hash(kindAbbreviation, word+".")] = beforeName
		} else if w.bare >= 3 || w.isStarter() {
			facts[store.Hash(kindStarter, word)] = store.Ballot(w.isStarter())
		}
	}
	for clipping := range u.clippings() {
		facts[store.Hash(kindClipping, clipping)] = store.Ballot(listed[clipping])
	}
	return facts
}

// isAbbreviation holds for a short word that nearly always has a dot, mostly in the middle of a sentence.
func (u *Usage) isAbbreviation(word string) bool {
	w := u.words[word]
	if utf8.RuneCountInString(word) < 2 || w.dotted < 4 || w.dotted < 3*w.bare {
		return false
	}
	goesOn := 0
	for next, times := range w.afterDot {
		following, known := u.words[vocab.Fold(strings.TrimFunc(next, unicode.IsPunct))]
		if !known || !unicode.IsUpper(first(next)) || !following.isStarter() {
			goesOn += times
		}
	}
	return 3*goesOn >= 2*w.dotted
}

// clippings are the beginnings of common words that are seldom words themselves, such as "edif" and "res".
// An abbreviation that the corpus lacks is most often one of them.
func (u *Usage) clippings() map[string]bool {
	common := max(3, u.total/500_000)
	clippings := map[string]bool{}
	for word, w := range u.words {
		if w.bare < common {
			continue
		}
		letters := []rune(word)
		for n := 2; n <= min(longestAbbreviation, len(letters)-2); n++ {
			start := string(letters[:n])
			if own, seen := u.words[start]; !seen || own.bare < common {
				clippings[start] = true
			}
		}
	}
	return clippings
}
