package explain

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/simplify"
)

// Funnel says what becomes of the matches of one rule's leftside in a corpus.
type Funnel struct {
	Rule   string `json:"rule"`
	Source string `json:"source"`
	// Of the corpus's Sentences, some have Reached the leftside, with so many Matches.
	Sentences int `json:"sentences"`
	Reached   int `json:"reached"`
	Matches   int `json:"matches"`
	// Unfinished counts the sentences on which a stage failed, or the search ran out of its budget.
	Unfinished int `json:"unfinished"`
	// Conditions are in the order written. Several counts the matches that no one of them stops alone.
	Conditions []*Stop `json:"conditions"`
	Several    int     `json:"several"`
	// StoppedBySeveral has examples of those.
	StoppedBySeveral *Stop `json:"-"`
	// Passed counts the matches that meet all conditions. Later says what stops some of them, and the rest are Applied.
	Passed  int     `json:"passed"`
	Later   []*Stop `json:"later"`
	Applied *Stop   `json:"applied"`
	// IdleGuards are the later rules that can refuse, and alone stop none of this rule's matches.
	IdleGuards []string `json:"idle_guards"`
}

// Sort is a kind of thing that stops a match.
type Sort string

// What may stop a match.
const (
	Condition Sort = "condition"
	Guard     Sort = "guard"
	Doubt     Sort = "doubt"
	Clash     Sort = "clash"
	Missing   Sort = "missing value"
	Other     Sort = "other"
)

// Stop is one thing that stops matches.
type Stop struct {
	Sort   Sort   `json:"sort,omitempty"`
	Name   string `json:"name"`
	Source string `json:"source,omitempty"`
	// Depth is above 0 for a condition of a pattern that the condition before it calls. That one counts its matches too.
	Depth   int `json:"depth,omitempty"`
	Matches int `json:"matches"`
	// Right and Wrong count the judged results that the sentences would have without it. Those of Applied and of a doubt are the results that they have.
	Right    int       `json:"right"`
	Wrong    int       `json:"wrong"`
	Examples []Example `json:"examples"`
}

// Example is a match in a sentence of the corpus.
type Example struct {
	Address  string `json:"address"`
	Original string `json:"original"`
	Bindings string `json:"bindings"`
	Reason   string `json:"reason,omitempty"`
}

// FunnelOptions say which funnel to make.
type FunnelOptions struct {
	Rule     string
	Verdicts verdicts.Ledger
	// Examples bounds those of each stop, unless it is 0.
	Examples int
	Jobs     int
}

// funnelBatch is how many sentences a core takes at a time.
const funnelBatch = 64

// NewFunnel follows a rule through a corpus. A sentence that has an outcome must have got it from this simplifier's stages, with Trace.
func NewFunnel(ctx context.Context, s *simplify.Simplifier, sentences iter.Seq2[*simplify.Sentence, error], o FunnelOptions) (*Funnel, error) {
	subject, err := newSubject(s, o)
	if err != nil {
		return nil, err
	}
	funnel := newEmptyFunnel(subject)
	batches := parallel.Batches(ctx, sentences, func(*simplify.Sentence) int { return 1 }, funnelBatch)
	newWorker := func() func([]*simplify.Sentence) ([]passage, error) { return subject.newFollower().followAll }
	for passage, err := range parallel.Flatten(parallel.Map(ctx, o.Jobs, batches, newWorker)) {
		if err != nil {
			return nil, err
		}
		funnel.add(passage, o.Examples)
	}
	slices.SortStableFunc(funnel.Later, func(a, b *Stop) int { return cmp.Or(b.Matches-a.Matches, cmp.Compare(a.Name, b.Name)) })
	funnel.IdleGuards = slices.DeleteFunc(subject.laterGuards(), func(name string) bool {
		return slices.ContainsFunc(funnel.Later, func(stop *Stop) bool { return stop.Sort == Guard && stop.Name == name })
	})
	return funnel, nil
}

func newEmptyFunnel(subject *subject) *Funnel {
	f := &Funnel{
		Rule: subject.stageName() + "/" + subject.rule.Name, Source: subject.rule.Source(),
		Conditions: []*Stop{}, Later: []*Stop{}, Applied: &Stop{Name: "applied", Examples: []Example{}},
		StoppedBySeveral: &Stop{Name: "fail several conditions"},
	}
	for _, condition := range subject.newSieve().Conditions {
		text := strings.Join(strings.Fields(syntax.Text(condition.Syntax)), " ")
		source := subject.rule.Place(condition.Syntax.Position())
		f.Conditions = append(f.Conditions, &Stop{Sort: Condition, Name: text, Source: source, Depth: condition.Depth, Examples: []Example{}})
	}
	return f
}

func (f *Funnel) add(p passage, examples int) {
	f.Sentences++
	if p.unfinished {
		f.Unfinished++
	}
	if len(p.matches) > 0 {
		f.Reached++
	}
	// A sentence is one example and one result, however many of its matches a stop has.
	seen := map[*Stop]bool{}
	count := func(stop *Stop, m *match, answer verdicts.Answer) {
		stop.Matches++
		if seen[stop] {
			return
		}
		seen[stop] = true
		switch answer {
		case verdicts.Right:
			stop.Right++
		case verdicts.Wrong:
			stop.Wrong++
		}
		if examples == 0 || len(stop.Examples) < examples {
			stop.Examples = append(stop.Examples, Example{Address: p.address, Original: p.original, Bindings: m.describe(), Reason: m.fate.reason})
		}
	}
	for _, m := range p.matches {
		f.Matches++
		switch {
		case m.passes:
			f.Passed++
			count(f.stopOf(m.fate), m, m.fate.answer)
		case len(m.stoppedBy) == 0:
			f.Several++
			count(f.StoppedBySeveral, m, "")
		default:
			for _, condition := range m.stoppedBy {
				count(f.Conditions[condition], m, p.answersWithout[condition])
			}
		}
	}
}

func (f *Funnel) stopOf(fate fate) *Stop {
	if fate.sort == "" {
		return f.Applied
	}
	i := slices.IndexFunc(f.Later, func(stop *Stop) bool {
		return stop.Sort == fate.sort && stop.Name == fate.name && stop.Source == fate.source
	})
	if i < 0 {
		i = len(f.Later)
		f.Later = append(f.Later, &Stop{Sort: fate.sort, Name: fate.name, Source: fate.source})
	}
	return f.Later[i]
}

// subject is the rule that a funnel is about.
type subject struct {
	simplifier *simplify.Simplifier
	verdicts   verdicts.Ledger
	rule       *resolve.Rule
	stage      int
}

func newSubject(s *simplify.Simplifier, o FunnelOptions) (*subject, error) {
	rules, stages, err := s.Pipeline().FindRule(o.Rule)
	if err != nil {
		return nil, err
	}
	sub := &subject{simplifier: s, verdicts: o.Verdicts, rule: rules[0], stage: stages[0]}
	switch {
	case len(rules) > 1:
		return nil, fmt.Errorf("several stages have a rule named %s; name the stage too, as in %s/%[1]s", o.Rule, sub.stageName())
	case sub.rule.Syntax == nil:
		return nil, fmt.Errorf("%s is built in, and has no conditions; llano synonyms gives the reason for each word", o.Rule)
	case s.Skips(sub.stageName()) || s.Skips(sub.rule.Kind):
		return nil, fmt.Errorf("%s does not run: the profile or --skip leaves out its stage or its kind", o.Rule)
	}
	return sub, nil
}

func (s *subject) stageName() string { return s.simplifier.Pipeline().Chain.Stages[s.stage].Name }

func (s *subject) newSieve() *matcher.Sieve {
	return matcher.NewCompiler(s.simplifier.Pipeline().Env).Sieve(s.rule)
}

// laterGuards names the rules of later stages that can refuse the rule's change.
func (s *subject) laterGuards() []string {
	names := []string{}
	if refuses(s.rule) {
		return names
	}
	for _, stage := range s.simplifier.Pipeline().Chain.Stages[s.stage+1:] {
		for _, rule := range stage.Rules() {
			if rule.Kind == "" && !s.simplifier.Skips(stage.Name) && refuses(rule) {
				names = append(names, stage.Name+"/"+rule.Name)
			}
		}
	}
	return names
}

func refuses(rule *resolve.Rule) (found bool) {
	if rule.Syntax != nil {
		syntax.Walk(rule.Syntax, func(part syntax.Part) bool {
			_, isRefuse := part.(*syntax.Refuse)
			found = found || isRefuse
			return !found
		})
	}
	return found
}
