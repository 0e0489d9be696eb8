package explain

import (
	"fmt"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/simplify"
)

// Verdict says why one rule did or did not fire on a sentence.
type Verdict struct {
	Rule   string `json:"rule"`
	Source string `json:"source"`
	Stage  string `json:"stage"`
	Fired  bool   `json:"fired"`
	// Summary is the answer in one line.
	Summary string `json:"summary"`
	// Seen is the graph that the rule was matched against.
	Seen    draw.Picture `json:"-"`
	Matches []Match      `json:"matches"`
	// Closest holds the bindings of the closest partial match, if there was no whole one, and Failures the tests that it failed.
	Closest  []string  `json:"closest"`
	Failures []Failure `json:"failures"`
	// Pass is that of the stage in which it was found, from 1.
	Pass int `json:"pass,omitempty"`
	// score is that of the closest match.
	score int
}

// Failure is a test that did not hold.
type Failure struct {
	Test   string `json:"test"`
	Found  string `json:"found"`
	Source string `json:"source"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	// Cause is the test inside a pattern or a compound condition that decided it.
	Cause *Failure `json:"cause,omitempty"`
	// Others say why its other alternatives fail, if it has some.
	Others []*Failure `json:"others,omitempty"`
	// Forbidden is, for a `not`, the test inside it that held.
	Forbidden *Failure `json:"forbidden,omitempty"`
}

// Root returns the innermost cause.
func (f Failure) Root() Failure {
	for f.Cause != nil {
		f = *f.Cause
	}
	return f
}

// Why gives a verdict for each rule of that name, on a sentence that the simplifier has rewritten.
func Why(s *simplify.Simplifier, sentence *simplify.Sentence, name string) ([]Verdict, error) {
	rules, stages, err := s.Pipeline().FindRule(name)
	verdicts := make([]Verdict, len(rules))
	for i, rule := range rules {
		v := &verdicts[i]
		*v = Verdict{
			Rule: rule.Name, Source: rule.Source(), Stage: s.Pipeline().Chain.Stages[stages[i]].Name, Seen: draw.Picture{Graph: sentence.Input, Hidden: hidden},
			Matches: []Match{}, Closest: []string{}, Failures: []Failure{},
		}
		steps := slices.DeleteFunc(slices.Clone(sentence.Outcome.Steps), func(step rewrite.Step) bool { return step.Index != stages[i] })
		v.gatherMatches(rule, steps, sentence.Outcome.Vetoes)
		v.gatherDoubts(rule, sentence.Outcome.Doubts)
		inTrial := firesInTrial(sentence, v.Stage, rule)
		switch {
		case s.Skips(v.Stage):
			v.Summary = fmt.Sprintf("it did not run: the stage %s is skipped", v.Stage)
		case s.Skips(rule.Kind):
			v.Summary = fmt.Sprintf("it did not run: the profile or --skip leaves out changes of kind %s", rule.Kind)
		case sentence.Outcome.Err != nil:
			v.Fired = false
			v.Summary = "it has no effect: the sentence is unchanged, because " + sentence.Outcome.Err.Error()
		case v.Fired:
			v.Summary = "it fired"
		case inTrial != "" && len(v.Matches) > 0:
			v.Summary = "it matched, and its change is the suggestion " + inTrial + ": " + v.Matches[0].Reason
		case inTrial != "":
			v.Summary = "it fires only with --accept " + inTrial
		case len(v.Matches) > 0:
			v.Summary = "it matched, but was not applied: " + v.Matches[0].Reason
		default:
			v.findClosest(&s.Pipeline().Chain.Stages[stages[i]], rule, steps)
		}
	}
	return verdicts, err
}

func (v *Verdict) gatherMatches(rule *resolve.Rule, steps []rewrite.Step, vetoes []record.Veto) {
	for _, step := range steps {
		for _, f := range step.Firings {
			if f.Rule.Name != rule.Name {
				continue
			}
			if len(v.Matches) == 0 {
				v.Seen.Graph = step.Before
			}
			v.Matches = append(v.Matches, describe(f))
			v.Fired = v.Fired || f.Status == record.Applied
		}
	}
	for _, veto := range vetoes {
		if f := veto.Firing; f.Rule.Name == rule.Name && f.Stage == v.Stage && f.Change.Rule != f.Rule {
			v.Matches = append(v.Matches, describeVeto(veto))
		}
	}
}

// gatherDoubts adds the matches that doubted a change of another rule, which the last attempt no longer has.
func (v *Verdict) gatherDoubts(rule *resolve.Rule, doubts []record.Veto) {
	for _, doubt := range doubts {
		if f := doubt.Firing; f.Rule.Name == rule.Name && f.Stage == v.Stage && f.Change.Rule != f.Rule {
			v.Matches = append(v.Matches, describe(f))
		}
	}
}

// firesInTrial returns the ID of the first suggestion in whose change a rule takes part, or "".
func firesInTrial(sentence *simplify.Sentence, stage string, rule *resolve.Rule) string {
	isOwn := func(f *record.Firing) bool { return f.Stage == stage && f.Rule.Name == rule.Name }
	for _, trial := range sentence.Outcome.Trials {
		if id := sentence.ID(trial.Change.Identity); sentence.Offers(id) && slices.ContainsFunc(trial.Firings(), isOwn) {
			return id.String()
		}
	}
	return ""
}

func (v *Verdict) findClosest(stage *rewrite.Stage, rule *resolve.Rule, steps []rewrite.Step) {
	var best *matcher.NearMiss
	for _, step := range steps {
		if miss := stage.Closest(rule, step.Before, step.After); miss != nil && (best == nil || miss.Score > best.Score) {
			best = miss
			v.Pass = step.Pass + 1
			v.Seen.Graph = step.Before
		}
	}
	switch {
	case rule.Syntax == nil:
		v.Summary = "it proposed nothing; llano synonyms gives the reason for each word"
	case best == nil:
		v.Summary = "it did not match: its right context was never there at the start of a round"
	default:
		v.score = best.Score
		v.Closest = texts(best.Bindings)
		for i := range best.Failures {
			v.Failures = append(v.Failures, *failure(&best.Failures[i]))
		}
		root := v.Failures[0].Root()
		v.Summary = "it did not match: " + root.Found + ", " + root.Source
	}
}

func failure(f *matcher.Failure) *Failure {
	described := failureAlone(f)
	if f != nil {
		described.Cause = failure(f.Cause)
		for _, other := range f.Others {
			described.Others = append(described.Others, failureAlone(other))
		}
	}
	return described
}

// failureAlone leaves out other alternatives, which at every depth would be too many to read.
func failureAlone(f *matcher.Failure) *Failure {
	if f == nil {
		return nil
	}
	return &Failure{
		Test: f.Test, Found: f.Found, Source: f.Source, File: f.Pos.File, Line: f.Pos.Line,
		Cause: failureAlone(f.Cause), Forbidden: failureAlone(f.Forbidden),
	}
}
