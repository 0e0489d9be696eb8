package analysis

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.org/llano/internal/analysis/simd"
)

// checkValid checks that every sentence is one tree, and that the tokens hold the whole text in order.
func checkValid(t *testing.T, text string, sentences []Sentence) {
	t.Helper()
	at := 0
	for _, s := range sentences {
		for _, token := range s.Tokens {
			if token.End <= token.Start || token.Words < 1 || strings.TrimSpace(text[at:token.Start]) != "" {
				t.Fatalf("%+q: token %v after offset %d", text, token, at)
			}
			at = token.End
		}
		roots := 0
		for i, w := range s.Words {
			if w.Head == 0 {
				roots++
			}
			if (w.Head == 0) != (w.Deprel == "root") || w.Form == "" || w.Lemma == "" || w.UPOS == "" || w.Confidence < 0 || w.Confidence > 100 {
				t.Fatalf("%+q: word %+v", text, w)
			}
			for above, steps := i+1, 0; above != 0; above = s.Words[above-1].Head {
				if steps++; steps > len(s.Words) {
					t.Fatalf("%+q: word %d is under a cycle", text, i+1)
				}
			}
		}
		if roots != 1 || countWords(s.Tokens) != len(s.Words) {
			t.Fatalf("%+q: %d roots in %+v", text, roots, s)
		}
	}
	if strings.TrimSpace(text[at:]) != "" {
		t.Fatalf("%+q: nothing covers %+q", text, text[at:])
	}
}

func TestAnyTextGivesTrees(t *testing.T) {
	parts := append(strings.Fields(`. . . , - — ( ) [ ] [1] " " « » ¿ ? ! … • a b C I 1 3.º del Al dárselo Sr. etc. casa come EL MAR
		n't 's www. http:// @ # ° 😀 中 ñ _`), " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", "\n", "\u0301", "\u200b", "\u00ad", "\ufffc", "\xff", "\x00")
	r := rand.New(rand.NewPCG(1, 1))
	for _, lang := range []string{"es", "en"} {
		for range 1500 {
			text := ""
			for range r.IntN(14) {
				text += parts[r.IntN(len(parts))]
			}
			checkValid(t, text, builtIn(t, lang).Analyse(text))
		}
	}
}

func endless(words int) string {
	return strings.Repeat("la niña mira el barco que sale de su puerto ", words/10)
}

func TestLongSentenceIsOneTree(t *testing.T) {
	sentences := builtIn(t, "es").Analyse(endless(2000))
	if len(sentences) != 1 || len(sentences[0].Words) != 2000 {
		t.Fatalf("got %d sentences, the first of %d words", len(sentences), len(sentences[0].Words))
	}
	checkValid(t, endless(2000), sentences)
}

func mixedText() string {
	var b strings.Builder
	for _, c := range spanishTexts {
		b.WriteString(c.text + " Ya está. ")
	}
	return b.String()
}

func TestEveryInstructionSetGivesTheSameParse(t *testing.T) {
	defer func(level simd.Level) { simd.Use = level }(simd.Use)
	want := builtIn(t, "es").Analyse(mixedText())
	for simd.Use > simd.Portable {
		simd.Use--
		if !reflect.DeepEqual(builtIn(t, "es").Analyse(mixedText()), want) {
			t.Errorf("level %d gives another parse", simd.Use)
		}
	}
}

func TestNeighboursDoNotChangeAParse(t *testing.T) {
	m, text := builtIn(t, "es"), strings.Repeat(mixedText(), 3)
	for _, s := range m.Analyse(text) {
		own := text[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End]
		if alone := m.AnalyseSentence(own); !reflect.DeepEqual(alone.Words, s.Words) {
			t.Fatalf("%s\n alone %v\namong others %v", own, alone.Words, s.Words)
		}
	}
}

func TestDoubtfulAttachmentsHaveLessConfidence(t *testing.T) {
	least := func(text string) int {
		n := 100
		for _, w := range builtIn(t, "es").AnalyseSentence(text).Words {
			n = min(n, w.Confidence)
		}
		return n
	}
	if plain, jumbled := least("El banco subió los precios."), least("Los de subió y el que precios, banco aunque."); plain < 85 || jumbled > 50 {
		t.Errorf("the least confidence is %d in a plain sentence and %d in a jumbled one", plain, jumbled)
	}
}

// BenchmarkLongSentence shows that the time for each word does not grow with the sentence.
func BenchmarkLongSentence(b *testing.B) {
	for _, words := range []int{500, 2000, 8000} {
		b.Run(fmt.Sprint(words), func(b *testing.B) {
			for b.Loop() {
				builtIn(b, "es").Analyse(endless(words))
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*words), "µs/word")
		})
	}
}
