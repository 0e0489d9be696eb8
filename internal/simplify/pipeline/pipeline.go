package pipeline

import (
	"fmt"
	"maps"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/conllu"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/diag"
)

// Analyser returns the model in the file at path or, if that is "", the pipeline's.
func (p *Pipeline) Analyser(path string) (*analysis.Model, error) {
	if path == "" {
		path = p.Config.Model
	}
	switch {
	case path != "":
		return analysis.Open(path)
	case !p.HasAnalyser():
		return nil, fmt.Errorf("no analyser is built in for %q, so this grammar reads CoNLL-U and no text; `llano train analyser` makes one", p.Config.Language)
	}
	return analysis.Embedded(p.Config.Language)
}

// HasAnalyser reports whether the pipeline can parse text. One that cannot still runs on CoNLL-U.
func (p *Pipeline) HasAnalyser() bool {
	return p.Config.Model != "" || analysis.IsEmbedded(p.Config.Language)
}

// Writer writes the pipeline's graphs as CoNLL-U, without scratch attributes or those of the pass over a document.
func (p *Pipeline) Writer() conllu.Writer {
	return conllu.Writer{
		Features: setOf(slices.Collect(maps.Keys(p.Config.Features))),
		Hidden:   setOf(p.Config.Scratch, slices.Collect(maps.Keys(folder.DocumentAttributes))),
	}
}

// FindRule returns the rules of that name, or of that stage/name, each with the index of its stage.
func (p *Pipeline) FindRule(name string) (rules []*resolve.Rule, stages []int, err error) {
	var known []string
	for i, stage := range p.Chain.Stages {
		for _, rule := range stage.Rules() {
			known = append(known, rule.Name)
			if rule.Name == name || stage.Name+"/"+rule.Name == name {
				rules = append(rules, rule)
				stages = append(stages, i)
			}
		}
	}
	if rules != nil {
		return rules, stages, nil
	}
	for _, file := range p.RuleFiles() {
		if i := slices.IndexFunc(file.Rules, func(r *syntax.Rule) bool { return r.Name == name && (r.Disabled || r.Abstract) }); i >= 0 {
			return nil, nil, fmt.Errorf("the rule %s (%s) never runs: its header says disabled or abstract", name, file.Rules[i].Pos.Short())
		}
	}
	return nil, nil, fmt.Errorf("there is no rule named %s%s", name, diag.Suggest(name, slices.Values(known)))
}

// RuleFiles returns the files of every stage, with their imports.
func (p *Pipeline) RuleFiles() (files []*syntax.File) {
	for _, stage := range p.Chain.Stages {
		if stage.Grammar != nil {
			files = append(files, stage.Grammar.Files...)
		}
	}
	return files
}

// Models lists the files that the folder names in place of built-in models.
func (p *Pipeline) Models() []string {
	paths := []string{p.Config.Model, p.Config.Morphology, p.Config.Thesaurus, p.Config.Vectors, p.Config.Ranker}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// Sources lists the files on the disk that the pipeline is made of, with its models.
func (p *Pipeline) Sources() []string {
	return slices.Concat(p.FilesOnDisk(), p.Models())
}
