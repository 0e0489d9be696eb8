package pipeline

import (
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/lexicon"
)

// SynonymOptions returns the word data and dictionaries that the pipeline's lexsis stage uses.
func (p *Pipeline) SynonymOptions() lexicon.Options {
	return lexicon.Options{
		Thesaurus:    p.Config.Thesaurus,
		Vectors:      p.Config.Vectors,
		Morphology:   p.Config.Morphology,
		Ranker:       p.Config.Ranker,
		Dictionaries: p.Dictionaries,
	}
}

// defaultLexsis opens the stage at once, so that a bad pair is found where a bad rule is.
// The pipeline of the last load may be nil.
func (p *Pipeline) defaultLexsis(last *Pipeline) (*rewrite.Builtin, diag.List) {
	p.Synonyms = lexsis.NewStages(p.SynonymOptions())
	if last != nil && last.Synonyms != nil && p.DiffersOnlyInRules(last.Folder) {
		p.Synonyms = last.Synonyms // the stages that are open still serve
	}
	if !p.Config.HasWordData() {
		return new(lexsis.Stage).Builtin(), nil // reading the folder has reported it, so the pipeline is never run
	}
	var faults diag.List
	stage, err := p.Synonyms.Open(lexicon.Default)
	faults.Add(diag.Pos{File: p.ConfigPath()}, err)
	return stage.Builtin(), faults
}
