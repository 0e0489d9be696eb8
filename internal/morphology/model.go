// Package morphology inflects and analyses nouns, adjectives and verbs. It knows no language: its
// paradigms are learned from lists of form, lemma and tag, and it declines what they do not hold.
package morphology

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/llano/dictionaries"
	"example.org/llano/internal/base/modelfile"
	"example.org/llano/internal/base/table"
)

var format = modelfile.Format{Kind: "morphology", Version: 1, Sections: []string{"paradigms", "lemmas"}}

// Model is a language's paradigms and the lemmas that follow each. It is safe for concurrent use.
type Model struct {
	paradigms []paradigm
	lemmas    table.Table // lemma → the numbers of its paradigms
	// citations maps the ending of a form to the endings that its lemma may have.
	citations func() map[string][]string
	readings  table.Cache[[]Reading]
	// listed has the paradigms of the lemmas that were asked for lately.
	listed table.Cache[[]*paradigm]
}

// paradigm is a way to inflect: take citation off the lemma, and add a cell's ending.
type paradigm struct {
	upos, citation string
	cells          []cell // of two with the same features, the first is the one to write
}

type cell struct {
	Features
	ending string
}

var builtin struct {
	once  sync.Once
	model *Model
	err   error
}

// Spanish returns the built-in Spanish model. It is a function, so that only a program that calls it links the model.
func Spanish() (*Model, error) {
	builtin.once.Do(func() { builtin.model, builtin.err = Read(dictionaries.SpanishMorphology) })
	return builtin.model, builtin.err
}

// Read opens a model made by a Trainer.
func Read(data string) (*Model, error) {
	sections, err := format.Split(data)
	if err != nil {
		return nil, err
	}
	m := &Model{lemmas: table.Table(sections[1])}
	for line := range strings.Lines(sections[0]) {
		p, err := parseParadigm(strings.TrimSuffix(line, "\n"))
		if err != nil {
			return nil, fmt.Errorf("this morphology model is damaged: %w", err)
		}
		m.paradigms = append(m.paradigms, p)
	}
	m.citations = sync.OnceValue(m.indexEndings)
	return m, nil
}

// parseParadigm reads the lemma's ending and then a tag and an ending for each cell, all apart by tabs.
func parseParadigm(line string) (paradigm, error) {
	fields := strings.Split(line, "\t")
	if len(fields)%2 == 0 {
		return paradigm{}, errors.New("a tag lacks its ending")
	}
	p := paradigm{citation: fields[0], cells: make([]cell, 0, len(fields)/2)}
	for pair := range slices.Chunk(fields[1:], 2) {
		upos, features, ok := ParseTag(pair[0])
		if !ok {
			return p, fmt.Errorf("unknown tag %q", pair[0])
		}
		p.upos, p.cells = upos, append(p.cells, cell{features, pair[1]})
	}
	return p, nil
}

func (m *Model) indexEndings() map[string][]string {
	index := map[string][]string{}
	for _, p := range m.paradigms {
		for _, c := range p.cells {
			if !slices.Contains(index[c.ending], p.citation) {
				index[c.ending] = append(index[c.ending], p.citation)
			}
		}
	}
	return index
}

func (m *Model) paradigmsIn(lemmas table.Table, lemma string) []*paradigm {
	var found []*paradigm
	numbers, _ := lemmas.Get(lemma)
	for number := range strings.FieldsSeq(numbers) {
		if i, err := strconv.Atoi(number); err == nil && i >= 0 && i < len(m.paradigms) {
			found = append(found, &m.paradigms[i])
		}
	}
	return found
}

func (m *Model) paradigmsOf(lemma string) []*paradigm {
	return m.listed.Get(lemma, func(lemma string) []*paradigm { return m.paradigmsIn(m.lemmas, lemma) })
}

// paradigm finds how a lemma inflects. A verb and an auxiliary stand in for each other.
func (m *Model) paradigm(lemma, upos string) (found *paradigm) {
	for _, p := range m.paradigmsOf(lemma) {
		if p.upos == upos {
			return p
		}
		if isVerb(p.upos) && isVerb(upos) {
			found = p
		}
	}
	return found
}

// Knows reports whether a lemma is listed with that part of speech. A participle is an adjective too.
func (m *Model) Knows(lemma, upos string) bool {
	return m.paradigm(lemma, upos) != nil ||
		upos == "ADJ" && slices.ContainsFunc(m.Readings(lemma), func(r Reading) bool { return r.VerbForm == "Part" })
}
