package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/lexicon/synonym"
)

// Options adjust a pipeline for one use.
type Options struct {
	// Skip names stages and kinds of change or flag, beside those that the profile skips.
	Skip    []string
	Profile string
	// NoProfile skips only what Skip names.
	NoProfile bool
	// Keep lists terms that must not change.
	Keep []string
	// Method is that of the lexsis stage, and Model is an analyser's file. They override the pipeline's.
	Method, Model string
	// Reject lists the IDs of changes not to make, and Choices gives the lemma for the synonym or hard word with an ID.
	Reject  []string
	Choices map[string]string
	// Jobs is the number of cores to use, or 0 for all.
	Jobs int
	// Advise adds candidates for synonyms, and hard words, to the reports.
	Advise bool
	// Trace keeps the graph after each stage in the outcomes.
	Trace bool
	// AnalyseOnly says that no stage will run, so that none is prepared.
	AnalyseOnly bool
}

// OptionError is an option that names something which the pipeline does not have.
type OptionError struct{ error }

// Simplifier is a pipeline with its options. It is safe for concurrent use.
type Simplifier struct {
	*Pipeline
	options  Options
	chain    rewrite.Chain
	skip     map[string]bool
	rejected map[string]*atomic.Bool // whether a change with each ID came up
	keep     keptTerms
	synonyms *synonyms // nil if the stage does not run
	analyser func() (*analysis.Model, error)
}

// Simplifier applies options. It is cheap, so that each request may have its own.
func (p *Pipeline) Simplifier(o Options) (*Simplifier, error) {
	profile, ok := p.Config.Profiles[cmp.Or(o.Profile, DefaultProfile)]
	if !ok && o.Profile != "" && o.Profile != DefaultProfile {
		return nil, unknown("profile", o.Profile, setOf(slices.Collect(maps.Keys(p.Config.Profiles)), []string{DefaultProfile}))
	}
	if o.NoProfile {
		profile.Skip = nil
	}
	for _, name := range o.Skip {
		if !p.skippable()[name] {
			return nil, unknown("stage or kind", name, p.skippable())
		}
	}
	method, err := synonym.ParseMethod(cmp.Or(o.Method, profile.Method))
	if err != nil {
		return nil, OptionError{err}
	}
	s := &Simplifier{Pipeline: p, options: o, chain: p.Chain, skip: setOf(profile.Skip, o.Skip), rejected: map[string]*atomic.Bool{}, keep: newKeptTerms(o.Keep)}
	for _, id := range o.Reject {
		s.rejected[id] = new(atomic.Bool)
	}
	s.analyser = sync.OnceValues(func() (*analysis.Model, error) { return p.Analyser(o.Model) })
	if i := slices.IndexFunc(p.Chain.Stages, func(s rewrite.Stage) bool { return s.Builtin != nil }); i >= 0 && !s.skip[lexsisName] && !o.AnalyseOnly {
		s.synonyms = p.synonymsBy(method)
		s.chain.Stages = slices.Clone(p.Chain.Stages)
		s.chain.Stages[i].Builtin = s.synonyms.builtin()
		_, err = s.synonyms.chooser()
	}
	return s, err
}

// synonymsBy returns the pipeline's one stage for a method.
func (p *Pipeline) synonymsBy(method synonym.Method) *synonyms {
	stage, _ := p.synonyms.LoadOrStore(method, p.newSynonyms(method))
	return stage.(*synonyms)
}

func unknown(what, name string, known map[string]bool) error {
	hint := diag.Suggest(name, maps.Keys(known))
	if hint == "" {
		hint = "; there are " + strings.Join(slices.Sorted(maps.Keys(known)), ", ")
	}
	return OptionError{fmt.Errorf("no %s is named %q%s", what, name, hint)}
}

// Passage is a block on its way through the pipeline.
type Passage struct {
	Block     prose.Block
	Sentences []*Sentence
	// Result is there once the passage has been rewritten.
	Result prose.Result

	// continues says that the passage is a sentence of a treebank, in which a quotation may run on.
	continues bool
}

// Sentence is one sentence of a passage.
type Sentence struct {
	// Number counts from 1 in the document.
	Number int
	// Start is where Input.Text starts in the block's text, in bytes, and Offset is that place in the input, in code points.
	Start, Offset int
	Input         *graph.Graph
	// foreign says that the text is not in the analyser's language.
	foreign bool

	// The rest is there once it has been rewritten.
	Outcome *rewrite.Outcome
	Report  prose.Sentence
	pieces  []graph.Piece
}

// Blocks simplifies a stream of blocks, and yields one result for each, in order.
func (s *Simplifier) Blocks(ctx context.Context, blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
	return func(yield func(prose.Result, error) bool) {
		for passage, err := range s.Rewrite(ctx, s.Analyse(ctx, blocks)) {
			if err != nil {
				yield(prose.Result{}, err)
			} else if !yield(passage.Result, nil) {
				return
			}
		}
	}
}

// Text simplifies one paragraph.
func (s *Simplifier) Text(ctx context.Context, text string) (passage *Passage, err error) {
	for passage, err = range s.Rewrite(ctx, s.Analyse(ctx, parallel.Items([]prose.Block{{Text: text, Kind: prose.Paragraph}}))) {
		break
	}
	return passage, err
}

// Rewrite takes analysed passages through the stages. It yields new passages, and leaves the old ones as they are.
func (s *Simplifier) Rewrite(ctx context.Context, passages iter.Seq2[*Passage, error]) iter.Seq2[*Passage, error] {
	return parallel.Map(ctx, s.options.Jobs, passages, func() func(*Passage) (*Passage, error) {
		runner := s.NewRunner(rewrite.Options{})
		return func(old *Passage) (*Passage, error) {
			p := &Passage{Block: old.Block}
			for _, sentence := range old.Sentences {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				p.Sentences = append(p.Sentences, s.rewriteWithin(runner, old.Block, sentence))
			}
			p.assemble()
			return p, nil
		}
	})
}

// NewRunner returns a runner for the simplifier's stages. It adds what the simplifier skips and protects to the options.
func (s *Simplifier) NewRunner(o rewrite.Options) *rewrite.Runner {
	o.SkipKinds, o.SkipStages, o.Forbid, o.Record, o.Trace = s.skip, s.skip, protect, true, o.Trace || s.options.Trace
	return s.chain.NewRunner(o)
}

// Skips reports whether a stage or kind is switched off.
func (s *Simplifier) Skips(name string) bool { return s.skip[name] }

// UnusedRejects lists the rejected IDs that no change has had so far.
func (s *Simplifier) UnusedRejects() []string {
	return slices.DeleteFunc(slices.Clone(s.options.Reject), func(id string) bool { return s.rejected[id].Load() })
}

func (s *Simplifier) wishes(sentence *Sentence) rewrite.Wishes {
	var w rewrite.Wishes
	if len(s.rejected) > 0 {
		w.Rejected = func(key string) bool {
			met, rejected := s.rejected[sentence.changeID(key)]
			if rejected {
				met.Store(true)
			}
			return rejected
		}
	}
	if len(s.options.Choices) > 0 {
		w.Choice = func(key string) string { return s.options.Choices[sentence.changeID(key)] }
	}
	return w
}

// protect forbids the edits that would spoil a kept term, or drop or repeat what is not prose.
func protect(input *graph.Graph, e rewrite.Edit) string {
	reworded := e.Op == rewrite.Set && e.Name == "form" && !strings.EqualFold(e.Old, e.Value)
	if !reworded && e.Op != rewrite.Delete && e.Op != rewrite.Clone {
		return ""
	}
	for _, w := range e.Words {
		switch {
		case w.Birth == graph.Created:
		case strings.ContainsRune(w.Form, prose.Object):
			return "it would drop or repeat something that is not prose"
		case e.Op != rewrite.Clone && (reworded || w.Birth == graph.Input) && input.Nodes[w.Origin].Get("kept") != "":
			return fmt.Sprintf("%q is to be kept", w.Form)
		}
	}
	return ""
}
