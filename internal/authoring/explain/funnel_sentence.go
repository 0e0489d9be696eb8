package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/simplify"
)

// passage is one sentence's way through a funnel.
type passage struct {
	address, original string
	matches           []*match
	unfinished        bool
	// answersWithout has the verdict on the result that the sentence would have without a condition, by its index.
	answersWithout map[int]verdicts.Answer
}

// match is one of the leftside. It is the same match in each pass and attempt that has its words.
type match struct {
	bindings []record.Binding
	// If it never passes, stoppedBy has each condition without which it would.
	passes    bool
	stoppedBy []int
	fate      fate
}

func (m *match) describe() string { return record.JoinBindings(m.bindings) }

// fate is what became of a match that met its conditions. With no sort, it was applied.
type fate struct {
	sort                 Sort
	name, source, reason string
	answer               verdicts.Answer
}

// follower takes sentences through a funnel. It is for one goroutine.
type follower struct {
	*subject
	sieve  *matcher.Sieve
	runner *rewrite.Runner
	// These run the stages without a condition, by its index, or without a guard. They are made when first needed.
	withoutCondition map[int]*rewrite.Runner
	withoutGuard     map[string]*rewrite.Runner
}

func (s *subject) newFollower() *follower {
	return &follower{
		subject: s, sieve: s.newSieve(), runner: s.simplifier.NewRunner(rewrite.Options{Trace: true}),
		withoutCondition: map[int]*rewrite.Runner{}, withoutGuard: map[string]*rewrite.Runner{},
	}
}

func (f *follower) followAll(sentences []*simplify.Sentence) ([]passage, error) {
	passages := make([]passage, len(sentences))
	for i, sentence := range sentences {
		if sentence.Outcome != nil {
			passages[i] = f.follow(sentence, sentence.Outcome)
			continue
		}
		passages[i] = f.follow(sentence, f.simplifier.Run(f.runner, sentence))
		f.runner.Recycle()
	}
	return passages, nil
}

func (f *follower) follow(sentence *simplify.Sentence, outcome *rewrite.Outcome) passage {
	p := passage{address: sentence.Address, original: sentence.Input.Text}
	if outcome.Err != nil {
		p.unfinished = !sentence.Foreign
		return p
	}
	steps := search.StepsOf(outcome, f.stage)
	matches, err := f.sift(steps)
	if err != nil {
		p.unfinished = true
		return p
	}
	p.matches = matches
	isJudged := len(matches) > 0 && f.verdicts.Knows(p.original)
	if isJudged {
		p.answersWithout = map[int]verdicts.Answer{}
	}
	for _, m := range matches {
		if m.passes {
			m.fate = f.fateOf(sentence, outcome, f.firingOf(m, steps), isJudged)
		} else if isJudged {
			for _, condition := range m.stoppedBy {
				p.answersWithout[condition] = f.answerOnOther(sentence, outcome, f.simplifier.Run(f.runnerWithoutCondition(condition), sentence))
			}
		}
	}
	return p
}

func (f *follower) sift(steps []rewrite.Step) (matches []*match, _ error) {
	byKey := map[string]*match{}
	for i, step := range steps {
		if slices.ContainsFunc(steps[:i], func(earlier rewrite.Step) bool { return earlier.Before == step.Before }) {
			continue
		}
		found, err := f.sieve.Sift(step.Before, step.After)
		if err != nil {
			return nil, err
		}
		for _, sifted := range found {
			key := keyOf(sifted.Bindings)
			m := byKey[key]
			if m == nil {
				m = &match{bindings: sifted.Bindings}
				byKey[key] = m
				matches = append(matches, m)
			}
			m.passes = m.passes || sifted.Passes
			m.stoppedBy = slices.Compact(slices.Sorted(slices.Values(append(m.stoppedBy, sifted.StoppedBy...))))
		}
	}
	return matches, nil
}

// keyOf tells a match by its values, and by the input words that its words come from.
func keyOf(bindings []record.Binding) string {
	var key []byte
	for _, binding := range bindings {
		if binding.Word != nil {
			key = strconv.AppendInt(key, int64(binding.Word.Origin), 10)
		}
		key = append(append(key, binding.Value...), 0)
	}
	return string(key)
}

// firingOf returns the last firing of a match, or nil. One that was applied counts before those of later passes that were not.
func (f *follower) firingOf(m *match, steps []rewrite.Step) (last *record.Firing) {
	key := keyOf(m.bindings)
	for _, step := range steps {
		for _, firing := range step.Firings {
			if firing.Rule.Name != f.rule.Name || keyOf(firing.Bindings) != key {
				continue
			}
			if last == nil || last.Status != record.Applied || firing.Status == record.Applied {
				last = firing
			}
		}
	}
	return last
}

func (f *follower) fateOf(sentence *simplify.Sentence, outcome *rewrite.Outcome, firing *record.Firing, isJudged bool) fate {
	if firing == nil {
		return fate{sort: Other, name: "its right context was never there at the start of a round"}
	}
	if firing.Status == record.Refused {
		return fate{}
	}
	if veto := vetoOf(outcome, firing.Change); veto != nil {
		return f.vetoed(sentence, outcome, veto, isJudged)
	}
	doubted := slices.IndexFunc(outcome.Doubts, func(doubt record.Veto) bool { return doubt.Change.IsLike(firing.Change) })
	if doubted >= 0 && outcome.HoldsBack(firing.Change.Identity) {
		doubt := outcome.Doubts[doubted]
		suggested := fate{sort: Doubt, name: doubt.Firing.Stage + "/" + doubt.Firing.Rule.Name, source: doubt.Firing.Rule.Source()}
		suggested.reason = strings.Join(doubt.Firing.Doubts, ", ")
		if isJudged {
			suggested.answer = f.answerOnOwn(sentence, outcome, true)
		}
		return suggested
	}
	if firing.Status != record.Applied {
		return notApplied(firing, "")
	}
	if !slices.Contains(outcome.Firings, firing) {
		return fate{sort: Other, name: "it rested on another change, which was taken back or only suggested"}
	}
	if firing.Change != nil && !hasEffect(outcome, firing.Change) {
		return fate{sort: Other, name: "it only set marks, and no later rule acted on them"}
	}
	if isJudged {
		return fate{answer: f.answerOnOwn(sentence, outcome, false)}
	}
	return fate{}
}

// vetoOf returns what took a change back, in an outcome or in the trial of that change, or nil.
func vetoOf(outcome *rewrite.Outcome, change *record.Change) *record.Veto {
	for _, trial := range outcome.Trials {
		if change != nil && trial.Change.Key == change.Key {
			return find(trial.Outcome.Vetoes, change)
		}
	}
	return find(outcome.Vetoes, change)
}

func find(vetoes []record.Veto, change *record.Change) *record.Veto {
	for i := range vetoes {
		if change != nil && vetoes[i].Change.Key == change.Key {
			return &vetoes[i]
		}
	}
	return nil
}

func hasEffect(outcome *rewrite.Outcome, change *record.Change) bool {
	return slices.ContainsFunc(outcome.Firings, func(firing *record.Firing) bool {
		return firing.Change == change && slices.ContainsFunc(firing.Edits, func(edit record.Edit) bool { return !edit.Scratch })
	})
}

// notApplied sorts a firing by its reason. in names its rule, if that is not the funnel's.
func notApplied(firing *record.Firing, in string) fate {
	what, detail, _ := strings.Cut(firing.Reason, ": ")
	switch firing.Status {
	case record.Missing:
		place := detail[strings.LastIndex(detail, " ")+1:]
		return fate{sort: Missing, name: what + in, source: place, reason: detail}
	case record.Lost, record.Tied:
		return fate{sort: Clash, name: what + in, reason: detail}
	}
	return fate{sort: Other, name: what + in, reason: detail}
}

// vetoed runs the sentence again without the guard that refused a change, to see whether that guard stops it alone.
func (f *follower) vetoed(sentence *simplify.Sentence, outcome *rewrite.Outcome, veto *record.Veto, isJudged bool) fate {
	guard := veto.Firing
	name := guard.Stage + "/" + guard.Rule.Name
	if guard.Status == record.Applied {
		return fate{sort: Other, name: "it would spoil what must be kept", reason: veto.Reason}
	}
	if guard.Status != record.Refused {
		return notApplied(guard, ", in "+name)
	}
	runner := f.runnerWithoutGuard(name)
	defer runner.Recycle()
	other := f.simplifier.Run(runner, sentence)
	if second := vetoOf(other, veto.Change); second != nil {
		return fate{sort: Other, name: "several later rules take it back", reason: guard.Rule.Name + " and " + second.Firing.Rule.Name}
	}
	stopped := fate{sort: Guard, name: name, source: guard.Rule.Source()}
	if isJudged {
		stopped.answer = f.answerOnOther(sentence, outcome, other)
	}
	return stopped
}

// answerOnOwn returns the verdict on an outcome's result, or on a suggestion that the rule has opened.
func (f *follower) answerOnOwn(sentence *simplify.Sentence, outcome *rewrite.Outcome, suggested bool) verdicts.Answer {
	return f.firstAnswer(slices.DeleteFunc(f.casesOf(sentence, outcome), func(c verdicts.Case) bool {
		return c.Suggested != suggested || suggested && !c.Has(f.stageName()+"/"+f.rule.Name)
	}))
}

// answerOnOther returns the verdict on a case that a sentence has only with another outcome.
func (f *follower) answerOnOther(sentence *simplify.Sentence, outcome, other *rewrite.Outcome) verdicts.Answer {
	own := f.casesOf(sentence, outcome)
	return f.firstAnswer(slices.DeleteFunc(f.casesOf(sentence, other), func(c verdicts.Case) bool {
		return slices.ContainsFunc(own, func(known verdicts.Case) bool { return known.ID == c.ID })
	}))
}

func (f *follower) casesOf(sentence *simplify.Sentence, outcome *rewrite.Outcome) []verdicts.Case {
	return verdicts.CasesOf(f.simplifier.Conclude(sentence, outcome))
}

func (f *follower) firstAnswer(cases []verdicts.Case) verdicts.Answer {
	if len(cases) == 0 {
		return ""
	}
	return f.verdicts.On(cases[0].ID).Answer
}

func (f *follower) runnerWithoutCondition(condition int) *rewrite.Runner {
	if f.withoutCondition[condition] == nil {
		f.withoutCondition[condition] = f.runnerWith(f.stage, f.rule, f.sieve.Without(condition))
	}
	return f.withoutCondition[condition]
}

func (f *follower) runnerWithoutGuard(name string) *rewrite.Runner {
	if f.withoutGuard[name] == nil {
		rules, stages, _ := f.simplifier.Pipeline().FindRule(name) // it has just fired
		f.withoutGuard[name] = f.runnerWith(stages[0], rules[0])
	}
	return f.withoutGuard[name]
}

// runnerWith returns a runner in one of whose stages a rule gives way to another, or to none.
func (f *follower) runnerWith(stage int, old *resolve.Rule, replacement ...*resolve.Rule) *rewrite.Runner {
	chain := f.simplifier.Chain()
	grammar := chain.Stages[stage].Grammar
	at := slices.Index(grammar.Rules, old)
	chain.Stages[stage].Grammar = grammar.WithRules(slices.Replace(slices.Clone(grammar.Rules), at, at+1, replacement...))
	return f.simplifier.WithChain(chain).NewRunner(rewrite.Options{Suggest: true})
}
