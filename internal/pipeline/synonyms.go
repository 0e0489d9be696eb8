package pipeline

import (
	"path/filepath"
	"slices"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/lexicon/synonym"
)

// SynonymOptions returns the word data and dictionaries that the pipeline's lexsis stage uses.
func (p *Pipeline) SynonymOptions() synonym.Options {
	return synonym.Options{Thesaurus: p.Config.Thesaurus, Vectors: p.Config.Vectors, Morphology: p.Config.Morphology, Dictionaries: p.Env.Dictionaries}
}

// defaultLexsis opens the stage at once, so that a bad pair is found where a bad rule is.
func (l *loading) defaultLexsis() *rewrite.Builtin {
	l.Synonyms = lexsis.NewStages(l.SynonymOptions())
	if last := l.previous.last; last != nil && last.Synonyms != nil && slices.Equal(last.setting, l.setting) {
		l.Synonyms = last.Synonyms // only rules have changed, so the stages that are open still serve
	}
	at := diag.Pos{File: filepath.Join(l.Dir, ConfigName)}
	if c := l.Config; c.Language != "es" && (c.Thesaurus == "" || c.Vectors == "" || c.Morphology == "") {
		l.faults.Errorf(at, "the built-in word data is Spanish; for %s in another language, name a thesaurus, vectors and a morphology", lexsis.Name)
		return new(lexsis.Stage).Builtin() // a pipeline with errors is never run
	}
	stage, err := l.Synonyms.Open(synonym.Default)
	l.faults.Add(at, err)
	return stage.Builtin()
}
