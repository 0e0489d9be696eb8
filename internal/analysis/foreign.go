package analysis

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/analysis/vocab"
)

// Foreign says which sentences of a paragraph are not in the model's language. It weighs the words that the
// model's corpus and word lists know against those that they do not. Names count for nothing.
func (m *Model) Foreign(sentences []string) []bool {
	// In a foreign paragraph, a sentence must show that it is not.
	const plainlyNative = -4
	each := make([]foreignness, len(sentences))
	var whole foreignness
	for i, sentence := range sentences {
		each[i] = m.foreignness(sentence)
		whole = foreignness{whole.weight + each[i].weight, whole.shortWords + each[i].shortWords}
	}
	foreign := make([]bool, len(sentences))
	for i, f := range each {
		foreign[i] = f.isEnough() || whole.isEnough() && f.weight > plainlyNative
	}
	return foreign
}

// foreignness is the evidence that a text is in another language. Unknown short words are the best:
// a rare term is long, but another language's articles and prepositions are short.
type foreignness struct {
	weight     float64
	shortWords int
}

func (f foreignness) isEnough() bool { return f.weight >= 5 && f.shortWords > 0 || f.weight >= 15 }

func (m *Model) foreignness(text string) (f foreignness) {
	notLowerWord := func(r rune) bool {
		return unicode.IsUpper(r) || !unicode.IsLetter(r) && !strings.ContainsRune("'’-·\u00AD", r)
	}
	afterNumber := false
	for chunk := range strings.FieldsSeq(norm.NFC.String(text)) {
		// A unit such as mg is short and unknown in every language.
		mayBeUnit := afterNumber && utf8.RuneCountInString(strings.TrimFunc(chunk, unicode.IsPunct)) <= 3
		afterNumber = strings.TrimRightFunc(chunk, unicode.IsDigit) != chunk
		endsItem := strings.ContainsAny(chunk, ",;/)")
		chunk = strings.TrimFunc(chunk, unicode.IsPunct)
		if mayBeUnit || strings.ContainsFunc(chunk, notLowerWord) {
			continue
		}
		for word := range strings.FieldsFuncSeq(vocab.Fold(chunk), func(r rune) bool { return r == '-' }) {
			weight, short := m.strangeness(word)
			if endsItem && !short {
				weight = min(weight, 0) // a list of rare terms, such as medicines, is in no other language
			}
			f.weight += weight
			if short && weight > 0 {
				f.shortWords++
			}
		}
	}
	return f
}

func (m *Model) strangeness(word string) (weight float64, short bool) {
	letters := utf8.RuneCountInString(word)
	short = letters <= 4 || strings.Contains(word, "'")
	// A corpus quotes other languages, so the shorter a word, the commoner it must be to be native.
	common := 20000
	if short {
		common = 1500 / (5 - min(letters, 4))
	}
	switch {
	case m.parts.Vocabulary.Vectors.Rank(word) < common:
		return -0.5, short
	case letters > 1 && m.parts.Lemmatiser.IsPronoun(word): // such as tú, which is rare in a formal corpus
		return 0, short
	case letters > 2 && len(m.parts.Vocabulary.Lexicon.Readings(word)) > 0:
		if short {
			return 0, true
		}
		return -0.6, false
	case !short && len(m.parts.Segmenter.Words(nil, word, false, m.parts.Vocabulary.Vectors.IsName)) > 1: // a verb with its clitics
		return 0, false
	case letters == 1, !short && m.parts.Vocabulary.Vectors.Rank(word) < 10*common:
		return 1, short
	case short:
		return 3, true
	}
	return 2.5, false
}
