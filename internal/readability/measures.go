// Package readability measures how hard a Spanish text is, as Saggion and others (2015, section 5.1)
// did, and scores a simplification against people's with SARI.
package readability

import (
	"strings"
	"unicode"

	"example.org/llano/internal/analysis"
	"example.org/llano/lexicon/vectors"
)

const (
	// Anula's low-frequency words occur under 1,000 times in the 152 million words of CREA.
	lowFrequency = 1000.0 / 152e6
	// Spaulding's rare words are those outside a list of so many.
	commonWords = 1500
)

// Counts are what the measures are computed from.
type Counts struct {
	Sentences, Words, Syllables int

	complexSentences, depths, punctuation      int
	contentWords, lowFrequencyWords, rareWords int
	contentLemmas                              map[string]bool
}

// Add counts one sentence of text. One with no word, such as a row of stars, is passed over.
func (c *Counts) Add(text string, s analysis.Sentence, frequencies *vectors.Model) {
	before, next := c.Words, 0
	for _, token := range s.Tokens {
		first := s.Words[next]
		form := text[token.Start:token.End]
		next += token.Words
		if first.UPOS == "PUNCT" || !strings.ContainsFunc(form, isAlphanumeric) {
			continue
		}
		c.Words++
		c.Syllables += Syllables(form)
		id := frequencies.Form(first.Form)
		if id == vectors.Unknown {
			id = frequencies.Lemma(strings.ToLower(first.Lemma))
		}
		if id == vectors.Unknown || id >= commonWords {
			c.rareWords++
		}
		if isContent(first.UPOS) {
			c.addContentWord(first.Lemma, frequencies.Written(id))
		}
	}
	if c.Words == before {
		return
	}
	c.Sentences++
	c.depths += depth(s.Words)
	c.punctuation += innerPunctuation(s.Words)
	if verbClusters(s.Words) > 1 {
		c.complexSentences++
	}
}

func (c *Counts) addContentWord(lemma string, share float64) {
	if c.contentLemmas == nil {
		c.contentLemmas = map[string]bool{}
	}
	c.contentLemmas[strings.ToLower(lemma)] = true
	c.contentWords++
	if share < lowFrequency {
		c.lowFrequencyWords++
	}
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isContent(upos string) bool {
	return upos == "NOUN" || upos == "VERB" || upos == "ADJ" || upos == "ADV"
}

// depth is the number of edges from the root to the deepest word.
func depth(words []analysis.Word) int {
	deepest := 0
	for _, w := range words {
		edges := 0
		for ; w.Head > 0 && edges < len(words); edges++ {
			w = words[w.Head-1]
		}
		deepest = max(deepest, edges)
	}
	return deepest
}

func verbClusters(words []analysis.Word) int {
	clusters, inside := 0, false
	for _, w := range words {
		verb := w.UPOS == "VERB" || w.UPOS == "AUX"
		if verb && !inside {
			clusters++
		}
		inside = verb
	}
	return clusters
}

// innerPunctuation leaves out the marks that open and close a sentence.
func innerPunctuation(words []analysis.Word) int {
	marks := 0
	for i, w := range words {
		closing := strings.Trim(w.Form, ".…") == "" && i >= len(words)-2
		if w.UPOS == "PUNCT" && strings.Trim(w.Form, "¿?¡!") != "" && !closing {
			marks++
		}
	}
	return marks
}

// Measure is one figure of a text.
type Measure struct {
	Name, Meaning string
	Value         float64
}

// Measures returns the figures, always in one order. There must be a sentence.
func (c *Counts) Measures() []Measure {
	ratio := func(a, b int) float64 { return float64(a) / float64(max(b, 1)) }
	asl := ratio(c.Words, c.Sentences)
	cs := 100 * ratio(c.complexSentences, c.Sentences)
	ldi := ratio(len(c.contentLemmas), c.Sentences)
	ilfw := 100 * ratio(c.lowFrequencyWords, c.contentWords)
	syllables := ratio(c.Syllables, c.Words)
	return []Measure{
		{"LC", "lexical complexity", (ldi + ilfw) / 2},
		{"SSR", "Spaulding's readability", 1.609*asl + 331.8*ratio(c.rareWords, c.Words) + 22},
		{"ASL", "words in a sentence", asl},
		{"CS", "% of sentences that are complex", cs},
		{"SCI", "sentence complexity", (asl + cs) / 2},
		{"DEPTH", "depth of a sentence's tree", ratio(c.depths, c.Sentences)},
		{"PUNCT", "punctuation marks inside sentences", float64(c.punctuation)},
		{"FH", "Fernández Huerta (higher is easier)", 206.84 - 60*syllables - 1.02*asl},
		{"INFLESZ", "Flesch-Szigriszt (higher is easier)", 206.835 - 62.3*syllables - asl},
	}
}

// RelativeDifference is the change from a reference to a current value, in per cent. It is
// undefined from zero.
func RelativeDifference(reference, current float64) (float64, bool) {
	if reference == 0 {
		return 0, false
	}
	return 100 * (current - reference) / max(reference, -reference), true
}
