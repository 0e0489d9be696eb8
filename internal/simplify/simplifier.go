// Package simplify takes a document's blocks through a pipeline, in two steps. Analyse parses them and makes the
// pass over their document, and Rewrite runs the stages on each sentence. A caller may keep what the
// first step gives and run the second many times, as the editor's desk does after each decision.
package simplify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/incremental"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/annotate"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/lexicon"
)

// Options adjust a pipeline for one use.
type Options struct {
	// Skip names stages and kinds of change or flag, beside those that the profile skips.
	Skip    []string
	Profile string
	// NoProfile skips only what Skip names.
	NoProfile bool
	// Accept is that of Decisions, for a caller that has no other. WithDecisions replaces it.
	Accept []string
	// Keep lists terms that must not change.
	Keep []string
	// Terms is an organisation's own list. Define writes a definition after each term's first use.
	Terms  []lexicon.Term
	Define bool
	// Method is that of the lexsis stage, and Model is an analyser's file. They override the pipeline's.
	Method, Model string
	// Jobs is the number of cores to use, or 0 for all.
	Jobs int
	// Trace keeps the graph after each stage in the outcomes.
	Trace bool
	// AnalyseOnly says that no stage will run, so that none is prepared.
	AnalyseOnly bool
}

// OptionError is an option that names something which the pipeline does not have.
type OptionError struct{ error }

// Simplifier is a pipeline with its options. It is safe for concurrent use.
// It exports no field, since llano.Simplifier is defined on it.
type Simplifier struct {
	pipeline *pipeline.Pipeline
	options  Options
	chain    rewrite.Chain
	profile  folder.Profile
	// skip has stages and kinds, and suggested the kinds that the profile only offers.
	skip, suggested map[string]bool
	// hidden has the attributes and links that are no part of a result.
	hidden   map[string]bool
	terms    annotate.Terms
	analyser func() (*analysis.Model, error)
	synonyms *lexsis.Stage // nil if the stage does not run
	// vocabulary is that stage with the default method, for the pass over a document. It is nil if the grammar has none.
	vocabulary *lexsis.Stage
	ownTerms   *lexicon.TermList // nil if there are none
	advise     bool
	suggest    bool
	decided    *decided // nil if an editor has decided nothing
}

// New applies options to a pipeline. It is cheap, so that each request may have its own.
func New(p *pipeline.Pipeline, o Options) (*Simplifier, error) {
	profile, err := profileOf(p, o)
	if err != nil {
		return nil, err
	}
	method, err := lexicon.ParseMethod(profile.Method)
	if err != nil {
		return nil, OptionError{err}
	}
	s := &Simplifier{
		pipeline:  p,
		options:   o,
		chain:     p.Chain,
		profile:   profile,
		skip:      map[string]bool{},
		suggested: map[string]bool{},
		hidden:    p.Writer().Hidden,
		terms:     annotate.NewTerms(o.Keep),
		analyser:  sync.OnceValues(func() (*analysis.Model, error) { return p.Analyser(o.Model) }),
	}
	for _, name := range profile.Skip {
		s.skip[name] = true
	}
	for _, stage := range p.Config.Optional {
		if !slices.Contains(profile.Run, stage) {
			s.skip[stage] = true
		}
	}
	for _, kind := range profile.Suggest {
		s.suggested[kind] = true
	}
	if err := s.openVocabulary(); err != nil {
		return nil, err
	}
	s, err = s.WithDecisions(Decisions{Accept: o.Accept})
	if err != nil {
		return nil, err
	}
	builtin := slices.IndexFunc(p.Chain.Stages, func(stage rewrite.Stage) bool { return stage.Builtin != nil })
	if builtin < 0 || s.skip[lexsis.Name] || o.AnalyseOnly {
		return s, nil
	}
	s.synonyms, err = p.Synonyms.Open(method)
	if err != nil {
		return nil, err
	}
	s.chain = s.Chain()
	s.chain.Stages[builtin].Builtin = s.synonyms.Builtin()
	return s, nil
}

// profileOf returns the profile that the options name, with their own skips and method.
func profileOf(p *pipeline.Pipeline, o Options) (folder.Profile, error) {
	name := cmp.Or(o.Profile, folder.DefaultProfile)
	profile, found := p.Config.Profiles[name]
	if !found && slices.Contains(p.Config.Optional, name) {
		// An optional stage's name stands for the default profile with that stage, so that a linguist can trace its rules.
		profile = p.Config.Profiles[folder.DefaultProfile]
		profile.Run = slices.Concat(profile.Run, []string{name})
	} else if !found && name != folder.DefaultProfile {
		return profile, Unknown("profile", name, append(slices.Collect(maps.Keys(p.Config.Profiles)), folder.DefaultProfile))
	}
	for _, skipped := range o.Skip {
		if !p.CanSkip(skipped) {
			return profile, Unknown("stage or kind", skipped, p.Skippable())
		}
	}
	if o.NoProfile {
		profile.Skip = nil
	}
	profile.Skip = slices.Concat(profile.Skip, o.Skip)
	profile.Method = cmp.Or(o.Method, profile.Method)
	return profile, nil
}

// OptionErrorf makes an OptionError.
func OptionErrorf(format string, args ...any) error { return OptionError{fmt.Errorf(format, args...)} }

// Unknown makes the OptionError for a name that is not among the known ones.
func Unknown(what, name string, known []string) error {
	slices.Sort(known)
	hint := diag.Suggest(name, slices.Values(known))
	if hint == "" {
		hint = "; there are " + strings.Join(slices.Compact(known), ", ")
	}
	return OptionErrorf("no %s is named %q%s", what, name, hint)
}

// Pipeline returns the grammar, without the options.
func (s *Simplifier) Pipeline() *pipeline.Pipeline { return s.pipeline }

// Profile returns the profile in use, with the options' own skips and method.
func (s *Simplifier) Profile() folder.Profile { return s.profile }

// Jobs returns the number of cores to use, or 0 for all.
func (s *Simplifier) Jobs() int { return s.options.Jobs }

// Skips reports whether a stage or kind is switched off.
func (s *Simplifier) Skips(name string) bool { return s.skip[name] }

// Chain returns a copy of the stages as the options set them up.
func (s *Simplifier) Chain() rewrite.Chain {
	chain := s.chain
	chain.Stages = slices.Clone(chain.Stages)
	return chain
}

// WithChain returns a simplifier that runs other stages, such as those of Chain with one rule altered.
func (s *Simplifier) WithChain(chain rewrite.Chain) *Simplifier {
	other := *s
	other.chain = chain
	return &other
}

// WithAdvice returns a simplifier that adds hard words, and candidates for synonyms, to its reports.
func (s *Simplifier) WithAdvice() *Simplifier {
	other := *s
	other.advise = true
	return &other
}

// HardWords returns those of a sentence as it was typed. There are none if the stage lexsis does not run.
func (s *Simplifier) HardWords(sentence *Sentence) []prose.HardWord {
	if s.synonyms == nil {
		return nil
	}
	return s.synonyms.HardWords(sentence.Source, s.ownTerms)
}

// Revise compares the stages with those of an older pipeline that has the same models. It returns nil
// if their settings differ, so that no outcome of the older one says anything of this one.
func (s *Simplifier) Revise(old *pipeline.Pipeline) *incremental.Revision {
	return s.pipeline.Revise(&s.chain, old)
}

// Adopt returns this simplifier's revision, given that of another of the same pipeline. It costs less than Revise.
func (s *Simplifier) Adopt(revision *incremental.Revision) *incremental.Revision {
	return revision.For(&s.chain)
}
