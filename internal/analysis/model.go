package analysis

import "errors"

// Model is a trained analyser. It is safe for concurrent use.
type Model struct{}

var errNoModel = errors.New("this build has no analyser model")

// Embedded returns the model built in for a language ("es", "en").
func Embedded(lang string) (*Model, error) { return nil, errNoModel }

// Open reads a model file.
func Open(path string) (*Model, error) { return nil, errNoModel }

// Read reads a model from the bytes of its file.
func Read(data []byte) (*Model, error) { return nil, errNoModel }

// Analyse cuts a paragraph into sentences and analyses each.
func (m *Model) Analyse(paragraph string) []Sentence { return nil }

// AnalyseSentence analyses a text as one sentence.
func (m *Model) AnalyseSentence(text string) Sentence { return Sentence{} }
