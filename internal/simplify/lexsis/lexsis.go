// Package lexsis makes the choice of synonyms a built-in stage of a pipeline.
package lexsis

import (
	"slices"
	"sync"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/transducer"
	"example.org/llano/internal/morphology"
	"example.org/llano/internal/simplify/annotate"
	"example.org/llano/lexicon"
)

// Name is the stage's name in pipeline.toml, and Kind that of its changes.
const (
	Name = folder.LexsisStage
	Kind = folder.SynonymKind
)

// Stage replaces words by one method. It is safe for concurrent use.
type Stage struct{ chooser *lexicon.Lexicon }

// Stages opens the stage once for each method, all on the same word data. It is safe for concurrent use.
type Stages struct {
	options lexicon.Options
	lock    sync.Mutex
	open    map[lexicon.Method]*Stage
}

// NewStages opens nothing yet.
func NewStages(options lexicon.Options) *Stages {
	return &Stages{options: options, open: map[lexicon.Method]*Stage{}}
}

// Open returns the stage for a method.
func (s *Stages) Open(method lexicon.Method) (*Stage, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.open[method] == nil {
		options := s.options
		options.Method = method
		chooser, err := lexicon.Open(options)
		if err != nil {
			return nil, err
		}
		s.open[method] = &Stage{chooser}
	}
	return s.open[method], nil
}

// Builtin returns the stage as the engine runs it.
func (s *Stage) Builtin() *rewrite.Builtin { return rewrite.NewBuiltin(Name, Kind, s.propose) }

// ChangeOf names the change of a word of the input, whether or not it is made.
func ChangeOf(word int) record.Identity { return record.Identity{Kind: Kind, Place: word} }

var wordBuffers = sync.Pool{New: func() any { return new(lexicon.Sentence) }}

func (s *Stage) propose(g *graph.Graph, choice func(word int) string) []transducer.Proposal {
	buffer := wordBuffers.Get().(*lexicon.Sentence)
	defer wordBuffers.Put(buffer)
	words := wordsOf(g, *buffer)
	*buffer = words

	var proposals []transducer.Proposal
	for i := range words {
		substitute := s.chooser.Choose(words, i).Substitute
		if lemma := choice(g.Nodes[i].Origin); lemma != "" {
			substitute = s.chooser.Chosen(words, i, lemma)
		}
		if substitute != nil {
			proposals = append(proposals, transducer.Proposal{Word: i, Set: attributesOf(substitute, words[i].Lemma)})
		}
	}
	return proposals
}

func attributesOf(substitute *lexicon.Substitute, oldLemma string) []graph.Attr {
	attributes := []graph.Attr{
		{Name: "form", Value: substitute.Form},
		{Name: "lemma", Value: substitute.Lemma},
		{Name: "replaced", Value: oldLemma},
	}
	if substitute.Gender != "" {
		attributes = append(attributes, graph.Attr{Name: "Gender", Value: substitute.Gender})
	}
	if substitute.OldGender != "" {
		attributes = append(attributes, graph.Attr{Name: "old_gender", Value: substitute.OldGender})
	}
	return attributes
}

// wordsOf converts a graph, and writes over the buffer if that has room.
func wordsOf(g *graph.Graph, buffer lexicon.Sentence) lexicon.Sentence {
	words := slices.Grow(buffer[:0], len(g.Nodes))[:len(g.Nodes)]
	for i := range g.Nodes {
		n := &g.Nodes[i]
		words[i] = lexicon.Word{
			Form:      n.Form,
			Lemma:     n.Lemma,
			UPOS:      n.UPOS,
			Deprel:    n.Label,
			Features:  morphology.FeaturesOf(n.Get),
			Governor:  n.Head,
			Protected: n.Get(annotate.Quoted) != "" || n.Get(annotate.Kept) != "" || n.Get(listed) != "",
			Held:      n.Get(held) != "",
			Fused:     n.Token != 0,
			Referred:  n.Get(annotate.Referred) != "",
		}
		if n.Token != 0 && (i == 0 || g.Nodes[i-1].Token != n.Token) {
			token := g.Tokens[n.Token-1]
			words[i].Token = token.Form
			words[i].TokenWords = min(token.Words, len(g.Nodes)-i)
		}
	}
	return words
}
