package analysis

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"sync"

	"example.org/llano/internal/analysis/lemma"
	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// Model is a trained analyser. It is safe for concurrent use.
type Model struct{ parts Parts }

// Parts is what training makes and a model file holds.
type Parts struct {
	Segmenter   *segment.Segmenter
	Vocabulary  *vocab.Vocabulary
	Features    store.Table // to the network's rows
	Network     *network.Network
	Tags        []Tag
	Relations   []string
	Lemmatiser  *lemma.Lemmatiser
	Calibration []float32 // see confidence.go; empty until Calibrate
}

// New puts a model together.
func New(parts Parts) *Model { return &Model{parts} }

var format = store.Format{Kind: "llano analyser model", Version: 1}

var (
	//go:embed models/es.model
	spanish []byte
	//go:embed models/en.model
	english []byte

	embedded = map[string]func() (*Model, error){"es": lazy(spanish), "en": lazy(english)}
)

func lazy(data []byte) func() (*Model, error) {
	return sync.OnceValues(func() (*Model, error) { return read(data, format.DecodeTrusted) })
}

// Embedded returns the model built in for a language ("es", "en").
func Embedded(lang string) (*Model, error) {
	load, ok := embedded[lang]
	if !ok {
		return nil, fmt.Errorf("no analyser is built in for %q: there are es and en, and `llano train analyser` makes others", lang)
	}
	return load()
}

// IsEmbedded reports whether a language has a built-in model.
func IsEmbedded(lang string) bool { return embedded[lang] != nil }

// Open reads a model file.
func Open(path string) (*Model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Read reads a model from the bytes of its file, which must not change afterwards.
func Read(data []byte) (*Model, error) { return read(data, format.Decode) }

func read(data []byte, decode func([]byte, any) error) (*Model, error) {
	var p Parts
	if err := decode(data, &p); err != nil {
		return nil, err
	}
	shape := p.Network.Shape
	if !p.Network.Consistent() || shape.Tags != len(p.Tags) || shape.Relations != len(p.Relations) || shape.VectorWidth != p.Vocabulary.Vectors.Width {
		return nil, errors.New("the parts of the model do not fit together")
	}
	return New(p), nil
}

// Bytes returns the model's file.
func (m *Model) Bytes() []byte { return format.Encode(&m.parts) }
