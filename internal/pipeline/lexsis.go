package pipeline

import (
	"sync"

	"example.org/llano/internal/graph"
	"example.org/llano/internal/morph"
	"example.org/llano/internal/prose"
	"example.org/llano/internal/rewrite"
	"example.org/llano/internal/synonym"
)

const (
	lexsisName  = "lexsis"
	synonymKind = "synonym"
)

// lexsisAttributes are those that the stage adds to a word that it replaces.
var lexsisAttributes = map[string][]string{"replaced": nil, "old_gender": {"Masc", "Fem"}}

// synonyms is the built-in stage that replaces words. It opens its data when it is first needed.
type synonyms struct {
	chooser func() (*synonym.Chooser, error)
}

func (p *Pipeline) newSynonyms(method synonym.Method) *synonyms {
	return &synonyms{sync.OnceValues(func() (*synonym.Chooser, error) {
		return synonym.Open(synonym.Options{Method: method, Thesaurus: p.Config.Thesaurus, Vectors: p.Config.Vectors, Dictionaries: p.Env.Dictionaries})
	})}
}

func (p *Pipeline) defaultLexsis() *rewrite.Builtin { return p.synonymsBy(synonym.Default).builtin() }

func (s *synonyms) builtin() *rewrite.Builtin {
	return rewrite.NewBuiltin(lexsisName, synonymKind, s.propose)
}

func (s *synonyms) propose(g *graph.Graph, choice func(key string) string) []rewrite.Proposal {
	chooser, err := s.chooser()
	if err != nil {
		return nil // making a Simplifier reports it
	}
	var proposals []rewrite.Proposal
	words := wordsOf(g)
	for i := range words {
		substitute := chooser.Choose(words, i).Substitute
		if lemma := choice(rewrite.ChangeKey(lexsisName, g.Nodes[i].Origin)); lemma != "" {
			if chosen, ok := chooser.Inflect(words, i, lemma); ok {
				substitute = &chosen
			}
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

func wordsOf(g *graph.Graph) synonym.Sentence {
	words := make(synonym.Sentence, len(g.Nodes))
	for i := range g.Nodes {
		n := &g.Nodes[i]
		words[i] = synonym.Word{
			Form: n.Form, Lemma: n.Lemma, UPOS: n.UPOS, Deprel: n.Label, Features: morph.ParseFeatures(n.Feats), Governor: n.Head,
			Protected: n.Get("quoted") != "" || n.Get("kept") != "", Fused: n.Token != 0,
		}
	}
	return words
}

// advise adds to a sentence's report the candidates for its synonyms, and its hard words.
func (s *synonyms) advise(sentence *Sentence) {
	chooser, err := s.chooser()
	if err != nil {
		return
	}
	words, report := wordsOf(sentence.Input), &sentence.Report
	replaced := map[string]*prose.Change{}
	for i := range report.Changes {
		replaced[report.Changes[i].ID] = &report.Changes[i]
	}
	for i := range words {
		id := sentence.changeID(rewrite.ChangeKey(lexsisName, i))
		if change := replaced[id]; change != nil {
			change.Candidates = chooser.Candidates(words, i)
		} else if help, ok := chooser.Help(words, i); ok {
			start, end := sentence.place(sentence.Input.Spans[i])
			report.HardWords = append(report.HardWords, prose.HardWord{
				ID: id, Word: words[i].Form, Lemma: words[i].Lemma, Start: start, End: end, Candidates: help.Candidates, Definition: help.Definition,
			})
		}
	}
}
