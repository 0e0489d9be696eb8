// Package vectors holds what a corpus says about words: how frequent each lemma is, which lemmas
// occur around it and next to it, and a dense vector of its meaning. The model is read in place.
//
// This package may change between releases.
package vectors

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"sync"

	"example.org/llano/dictionaries"
	"example.org/llano/internal/base/modelfile"
	"example.org/llano/internal/base/table"
)

var format = modelfile.Format{Kind: "vectors", Version: 1,
	Sections: []string{"lemmas", "forms", "frequencies", "windows", "pairs", "meanings"}}

const (
	// Window is how many words on each side of a word are its context.
	Window = 4
	// dimensions is the length of a dense vector.
	dimensions = 128
	// frequencyBytes holds a lemma's count, its share of written text and its share of everyday speech.
	frequencyBytes = 12
)

// ID is a lemma's rank by written frequency, from 0.
type ID int

// Unknown is the ID of a word that the model lacks. It has no frequency and empty vectors.
const Unknown ID = -1

// Model is a trained model. It is safe for concurrent use.
type Model struct {
	lemmas, forms  table.Table
	frequencies    string
	windows, pairs matrix
	meanings       string
}

// Spanish returns the built-in Spanish model.
var Spanish = sync.OnceValues(func() (*Model, error) { return Read(dictionaries.SpanishVectors) })

// Read opens a model made by Train.
func Read(data string) (*Model, error) {
	s, err := format.Split(data)
	if err != nil {
		return nil, err
	}
	m := &Model{lemmas: table.Table(s[0]), forms: table.Table(s[1]), frequencies: s[2], meanings: s[5]}
	var windowsOK, pairsOK bool
	m.windows, windowsOK = readMatrix(s[3], m.size())
	m.pairs, pairsOK = readMatrix(s[4], m.size())
	if !windowsOK || !pairsOK || len(m.meanings) > m.size()*dimensions {
		return nil, errors.New("this vectors model is damaged: its sections disagree")
	}
	return m, nil
}

func (m *Model) size() int { return len(m.frequencies) / frequencyBytes }

func (m *Model) find(t table.Table, key string) ID {
	value, _ := t.Get(key)
	if id, err := strconv.ParseUint(value, 36, 16); err == nil && int(id) < m.size() {
		return ID(id)
	}
	return Unknown
}

// Lemma finds a lemma. One that the corpus files under another (celebrado) is found as a form.
func (m *Model) Lemma(lemma string) ID {
	if id := m.find(m.lemmas, lemma); id != Unknown {
		return id
	}
	return m.find(m.forms, lemma)
}

// Form finds the lemma that a form was counted as, whatever its case.
func (m *Model) Form(form string) ID {
	form = fold(form)
	if id := m.find(m.forms, form); id != Unknown {
		return id
	}
	return m.find(m.lemmas, form)
}

// fold makes one word of all spellings that differ in case, and one of all numbers.
func fold(form string) string {
	if form != "" && '0' <= form[0] && form[0] <= '9' {
		return "0"
	}
	return strings.ToLower(form)
}

func (m *Model) frequency(id ID, field int) float64 {
	if id == Unknown {
		return 0
	}
	return float64(math.Float32frombits(uint32At(m.frequencies, int(id)*frequencyBytes+4*field)))
}

// Count is how often the corpus has a lemma.
func (m *Model) Count(id ID) float64 { return m.frequency(id, 0) }

// Written is a lemma's share of running text, from 0 to 1. Every file of the corpus weighs the same.
func (m *Model) Written(id ID) float64 { return m.frequency(id, 1) }

// Everyday is a lemma's share of everyday speech, from 0 to 1.
func (m *Model) Everyday(id ID) float64 { return m.frequency(id, 2) }

// Contexts returns how often each lemma stands within Window words of a lemma.
func (m *Model) Contexts(id ID) Row { return m.windows.row(id) }

// Pair is how often right follows left, at once or with only function words between.
func (m *Model) Pair(left, right ID) float64 { return m.pairs.row(left).Get(right) }

// Similarity is the cosine of two lemmas' dense vectors, or 0 if either has none.
func (m *Model) Similarity(a, b ID) float64 {
	if a == Unknown || b == Unknown || int(max(a, b)+1)*dimensions > len(m.meanings) {
		return 0
	}
	x := m.meanings[int(a)*dimensions:][:dimensions]
	y := m.meanings[int(b)*dimensions:][:dimensions]
	var xy, xx, yy int
	for i := range dimensions {
		p := int(int8(x[i]))
		q := int(int8(y[i]))
		xy = xy + p*q
		xx = xx + p*p
		yy = yy + q*q
	}
	if xy == 0 {
		return 0
	}
	return float64(xy) / math.Sqrt(float64(xx)*float64(yy))
}
