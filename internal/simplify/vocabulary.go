package simplify

import (
	"iter"
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/lexicon"
)

// lookaheadWords bounds how much of a document is held back to see that each noun is treated alike in all of it.
const lookaheadWords = 20_000

// openVocabulary prepares the part of the pass over a document that needs word data.
func (s *Simplifier) openVocabulary() (err error) {
	p, o := s.pipeline, s.options
	if p.Synonyms != nil && p.Config.HasWordData() {
		s.vocabulary, err = p.Synonyms.Open(lexicon.Default)
		if err != nil {
			return err
		}
	}
	if o.Define && (s.vocabulary == nil || !p.CanSkip(lexsis.DefinitionKind)) {
		return OptionErrorf("this grammar cannot write definitions: it needs the lexsis stage, and a rule of the kind %s", lexsis.DefinitionKind)
	}
	if len(o.Terms) == 0 {
		return nil
	}
	replaces := slices.ContainsFunc(o.Terms, func(t lexicon.Term) bool { return t.Replacement != "" })
	if s.vocabulary == nil || replaces && !p.CanSkip(lexsis.TermKind) {
		return OptionErrorf("this grammar cannot use a list of terms: it needs the lexsis stage, and a rule of the kind %s", lexsis.TermKind)
	}
	s.ownTerms, err = lexicon.NewTermList(o.Terms)
	if err != nil {
		return OptionError{err}
	}
	return nil
}

// vocabularyPass marks what a document's words mean for each other: its listed terms, the nouns
// that must stay throughout, and each term's first use.
type vocabularyPass struct {
	*Simplifier
	runner *rewrite.Runner
	// staying and defined last for one document.
	staying, defined map[string]bool
}

func (s *Simplifier) markVocabulary(passages iter.Seq2[*Passage, error]) iter.Seq2[*Passage, error] {
	if s.vocabulary == nil {
		return passages
	}
	return func(yield func(*Passage, error) bool) {
		pass := vocabularyPass{Simplifier: s, staying: map[string]bool{}, defined: map[string]bool{}}
		for stretch, err := range stretches(passages) {
			pass.mark(stretch)
			for _, passage := range stretch {
				if !yield(passage, nil) {
					return
				}
			}
			if err != nil {
				yield(nil, err)
			}
		}
	}
}

// stretches groups the passages of a document, up to lookaheadWords. A block that is one sentence stands alone,
// so the answer to a line never waits for the next. An error comes with the passages before it, and is the end.
func stretches(passages iter.Seq2[*Passage, error]) iter.Seq2[[]*Passage, error] {
	return func(yield func([]*Passage, error) bool) {
		var stretch []*Passage
		words := 0
		flush := func(err error) bool {
			full := stretch
			stretch = nil
			words = 0
			return len(full) == 0 && err == nil || yield(full, err)
		}
		for passage, err := range passages {
			if err != nil {
				flush(err)
				return
			}
			if passage.Block.StartsDocument && !flush(nil) {
				return
			}
			stretch = append(stretch, passage)
			words++ // so that blocks with no prose count too
			for _, sentence := range passage.Sentences {
				words += len(sentence.Input.Nodes)
			}
			ends := passage.Block.OneSentence || passage.Block.EndsDocument || words >= lookaheadWords
			if ends && !flush(nil) {
				return
			}
		}
		flush(nil)
	}
}

func (p *vocabularyPass) mark(stretch []*Passage) {
	if len(stretch) == 0 {
		return
	}
	if stretch[0].Block.StartsDocument {
		clear(p.staying)
		clear(p.defined)
	}
	var sentences []*graph.Graph
	for _, passage := range stretch {
		for _, sentence := range passage.Sentences {
			if !sentence.Foreign {
				sentences = append(sentences, sentence.Input)
			}
		}
	}
	if p.ownTerms != nil {
		for _, g := range sentences {
			p.vocabulary.MarkTerms(g, p.ownTerms)
		}
	}
	if !stretch[0].Block.OneSentence && !p.skip[lexsis.Name] && !p.skip[lexsis.Kind] {
		p.vocabulary.HoldNouns(sentences, p.trialRunner(), p.staying)
	}
	if p.options.Define {
		for _, g := range sentences {
			p.vocabulary.MarkFirstUses(g, p.ownTerms, p.defined)
		}
	}
}

// trialRunner runs the pipeline's own stages, which choose synonyms by the default method.
func (p *vocabularyPass) trialRunner() *rewrite.Runner {
	if p.runner == nil {
		p.runner = p.pipeline.Chain.NewRunner(rewrite.Options{SkipKinds: p.skip, SkipStages: p.skip, Forbid: protect, Record: true})
	}
	return p.runner
}
