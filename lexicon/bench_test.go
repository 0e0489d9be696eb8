package lexicon

import (
	"io"
	"strings"
	"testing"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

func newsSentences(b *testing.B) (sentences []string) {
	b.Helper()
	if err := textfile.Use(testenv.Data(b, "treebanks/es_ancora-dev.conllu.gz"), func(r io.Reader) error {
		file, err := io.ReadAll(r)
		for line := range strings.Lines(string(file)) {
			if text, ok := strings.CutPrefix(line, "# text = "); ok {
				sentences = append(sentences, text)
			}
		}
		return err
	}); err != nil {
		b.Fatal(err)
	}
	return sentences
}

// BenchmarkBesideParsing times each method on one news text, with nothing remembered, beside the parser.
func BenchmarkBesideParsing(b *testing.B) {
	analyser, err := analysis.Embedded("es")
	if err != nil {
		b.Fatal(err)
	}
	texts := newsSentences(b)
	sentences := make([]Sentence, len(texts))
	parse := func() {
		for i, text := range texts {
			sentences[i] = fromAnalysis(analyser.AnalyseSentence(text))
		}
	}
	parse()
	b.Run("parse", func(b *testing.B) {
		for b.Loop() {
			parse()
		}
	})
	dictionaries, err := builtinDictionaries()
	if err != nil {
		b.Fatal(err)
	}
	each := func(name string, method Method, work func(*Lexicon, Sentence, int)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				c, err := Open(Options{Method: method, Dictionaries: dictionaries})
				if err != nil {
					b.Fatal(err)
				}
				for _, s := range sentences {
					for i := range s {
						work(c, s, i)
					}
				}
			}
		})
	}
	choose := func(c *Lexicon, s Sentence, i int) { c.Choose(s, i) }
	each("default", Default, choose)
	each("lexsis", LexSiS, choose)
	each("advice", Default, func(c *Lexicon, s Sentence, i int) { c.Help(s, i) })
}
