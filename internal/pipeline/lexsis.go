package pipeline

import (
	"path/filepath"
	"slices"
	"sync"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/synonym"
)

const (
	lexsisName  = "lexsis"
	synonymKind = "synonym"
	referred    = "referred"
)

// lexsisAttributes are those that the stage adds to a word that it replaces.
var lexsisAttributes = map[string][]string{"replaced": nil, "old_gender": {"Masc", "Fem"}}

// synonyms is the built-in stage that replaces words.
type synonyms struct {
	chooser func() (*synonym.Chooser, error)
}

// SynonymOptions returns the word data and dictionaries that the pipeline's lexsis stage uses.
func (p *Pipeline) SynonymOptions() synonym.Options {
	return synonym.Options{Thesaurus: p.Config.Thesaurus, Vectors: p.Config.Vectors, Morphology: p.Config.Morphology, Dictionaries: p.Env.Dictionaries}
}

func (p *Pipeline) newSynonyms(method synonym.Method) *synonyms {
	return &synonyms{sync.OnceValues(func() (*synonym.Chooser, error) {
		options := p.SynonymOptions()
		options.Method = method
		return synonym.Open(options)
	})}
}

// defaultLexsis opens the stage at once, so that a bad pair is found where a bad rule is.
func (l *loading) defaultLexsis() *rewrite.Builtin {
	if last := l.previous.last; last != nil && slices.Equal(last.setting, l.setting) {
		// Only rules have changed, so the stages that are open still serve.
		for method, stage := range last.synonyms.Range {
			l.synonyms.Store(method, stage)
		}
	}
	stage, at := l.synonymsBy(synonym.Default), diag.Pos{File: filepath.Join(l.Dir, ConfigName)}
	if c := l.Config; c.Language != "es" && (c.Thesaurus == "" || c.Vectors == "" || c.Morphology == "") {
		l.faults.Errorf(at, "the built-in word data is Spanish; for %s in another language, name a thesaurus, vectors and a morphology", lexsisName)
	} else if _, err := stage.chooser(); err != nil {
		l.faults.Add(at, err)
	}
	return stage.builtin()
}

func (s *synonyms) builtin() *rewrite.Builtin {
	return rewrite.NewBuiltin(lexsisName, synonymKind, s.propose)
}

func (s *synonyms) propose(g *graph.Graph, choice func(key string) string) []rewrite.Proposal {
	chooser, err := s.chooser()
	if err != nil {
		return nil // loading has reported it
	}
	var proposals []rewrite.Proposal
	buffer := wordBuffers.Get().(*synonym.Sentence)
	defer wordBuffers.Put(buffer)
	words := wordsOf(g, *buffer)
	*buffer = words
	for i := range words {
		substitute := chooser.Choose(words, i).Substitute
		if lemma := choice(rewrite.ChangeKey(lexsisName, g.Nodes[i].Origin)); lemma != "" {
			substitute = chooser.Chosen(words, i, lemma)
		}
		if substitute == nil {
			continue
		}
		set := []graph.Attr{{Name: "form", Value: substitute.Form}, {Name: "lemma", Value: substitute.Lemma}, {Name: "replaced", Value: words[i].Lemma}}
		if substitute.Gender != "" {
			set = append(set, graph.Attr{Name: "Gender", Value: substitute.Gender})
		}
		if substitute.OldGender != "" {
			set = append(set, graph.Attr{Name: "old_gender", Value: substitute.OldGender})
		}
		proposals = append(proposals, rewrite.Proposal{Word: i, Set: set})
	}
	return proposals
}

var wordBuffers = sync.Pool{New: func() any { return new(synonym.Sentence) }}

// wordsOf converts a graph, and writes over the buffer if that has room.
func wordsOf(g *graph.Graph, buffer synonym.Sentence) synonym.Sentence {
	words := slices.Grow(buffer[:0], len(g.Nodes))[:len(g.Nodes)]
	for i := range g.Nodes {
		n := &g.Nodes[i]
		words[i] = synonym.Word{
			Form: n.Form, Lemma: n.Lemma, UPOS: n.UPOS, Deprel: n.Label, Features: morphology.FeaturesOf(n.Get), Governor: n.Head,
			Protected: n.Get("quoted") != "" || n.Get("kept") != "", Fused: n.Token != 0,
			Referred: n.Get(referred) != "",
		}
	}
	return words
}

// markReferred marks the nouns that a pronoun of the next sentence may stand for: one of their gender
// and number, with no such noun before it. The stage keeps the gender of those nouns.
func markReferred(p *Passage) {
	agreement := func(n *graph.Node) [2]string { return [2]string{n.Get("Gender"), n.Get("Number")} }
	for k := 1; k < len(p.Sentences); k++ {
		g, next := p.Sentences[k-1].Input, p.Sentences[k].Input
		var nouns, open [][2]string
		for i := range next.Nodes {
			if n := &next.Nodes[i]; n.UPOS == "NOUN" {
				nouns = append(nouns, agreement(n))
			} else if n.UPOS == "PRON" && n.Get("Gender") != "" && !slices.Contains(nouns, agreement(n)) {
				open = append(open, agreement(n))
			}
		}
		for i := 0; i < len(g.Nodes) && open != nil; i++ {
			if n := &g.Nodes[i]; n.UPOS == "NOUN" && slices.Contains(open, agreement(n)) {
				n.Set(referred, yes, 0)
			}
		}
	}
}

// advise adds to a sentence's report the candidates for its synonyms, and its hard words.
func (s *synonyms) advise(sentence *Sentence) {
	chooser, err := s.chooser()
	if err != nil {
		return
	}
	words, report := wordsOf(sentence.Input, nil), &sentence.Report
	replaced := map[string]*prose.Change{}
	for i := range report.Changes {
		replaced[report.Changes[i].ID] = &report.Changes[i]
	}
	// A word that a rule dropped or reworded is no longer there to be hard.
	lemmas := make([]string, len(words))
	for i := range sentence.Outcome.Graph.Nodes {
		if n := &sentence.Outcome.Graph.Nodes[i]; n.Birth == graph.Input {
			lemmas[n.Origin] = n.Lemma
		}
	}
	for i := range words {
		id := sentence.changeID(rewrite.ChangeKey(lexsisName, i))
		if change := replaced[id]; change != nil {
			others := slices.DeleteFunc(chooser.Candidates(words, i), func(lemma string) bool { return lemma == lemmas[i] })
			if change.Candidates = others; lemmas[i] != "" {
				change.Candidates = slices.Insert(others, 0, lemmas[i])
			}
		} else if help, ok := chooser.Help(words, i); ok && lemmas[i] == words[i].Lemma {
			start, end := sentence.place(sentence.Input.Spans[i])
			report.HardWords = append(report.HardWords, prose.HardWord{
				ID: id, Word: words[i].Form, Lemma: words[i].Lemma, Start: start, End: end, Candidates: help.Candidates, Definition: help.Definition,
			})
		}
	}
}
