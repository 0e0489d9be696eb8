package review

import (
	"context"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/report"
)

// mark is what one sentence shows of a finding. Whether it is one may depend on the rest of the document.
type mark struct {
	kind, rule, text string
	// at and sentence are ranges of the block that has that index.
	block        int
	at, sentence prose.Range
	// topic and variant are what the rule set, and usual is a mark of the topic's commonest variant.
	topic, variant string
	usual          *mark
	explained      bool
	definition     string
	mend           *Mend
}

type markedBlock struct {
	prose.Block
	marks    []mark
	warnings []string
}

// worker reviews sentences on one goroutine.
type worker struct {
	*Reviewer
	flagger, rewriter *rewrite.Runner
	// marked has the kinds of the current sentence's marks.
	marked map[string]bool
}

func (r *Reviewer) newWorker() worker {
	w := worker{Reviewer: r, flagger: r.rules.NewRunner(rewrite.Options{Record: true}), marked: map[string]bool{}}
	chain := r.simplifier.Chain()
	for i, stage := range chain.Stages {
		if slices.ContainsFunc(r.rules.Stages, func(own rewrite.Stage) bool { return own.Grammar == stage.Grammar }) {
			chain.Stages[i].SkipRule = w.isNeedless
		}
	}
	w.rewriter = r.simplifier.WithChain(chain).NewRunner(rewrite.Options{})
	return w
}

// isNeedless reports whether a rule can say nothing of use about a simplified sentence. All that is asked of that
// is whether its marks are still flagged, and which of the simplifier's flags are findings.
func (w worker) isNeedless(rule *resolve.Rule) bool {
	for _, statement := range rule.Rightside {
		flag, isFlag := statement.(*resolve.Flag)
		if !isFlag {
			return false
		}
		kind, isSpelledOut := flag.Kind.(*resolve.Literal)
		if !isSpelledOut || w.marked[kind.Text] || w.sources[kind.Text] != "" {
			return false
		}
	}
	return true
}

func (w worker) passage(ctx context.Context, p *simplify.Passage) (markedBlock, error) {
	marked := markedBlock{Block: p.Block}
	if p.Block.Language != "" && p.Block.Language != w.config.Language {
		return marked, nil
	}
	for _, sentence := range p.Sentences {
		if err := ctx.Err(); err != nil {
			return marked, err
		}
		marks, err := w.sentence(p.Block, sentence)
		if err != nil {
			unreviewed := prose.Sentence{Original: sentence.Input.Text, Warnings: []string{"the sentence is not reviewed, because " + err.Error()}}
			document.Warn(func(d diag.Diagnostic) { marked.warnings = append(marked.warnings, d.Message) }, diag.Pos{}, unreviewed)
		}
		marked.marks = append(marked.marks, marks...)
	}
	return marked, nil
}

// sentence returns the marks of the guidelines' rules, and those that the simplifier's work gives.
func (w worker) sentence(block prose.Block, sentence *simplify.Sentence) ([]mark, error) {
	if sentence.Foreign {
		return nil, simplify.ErrForeign
	}
	defer w.flagger.Recycle()
	defer w.rewriter.Recycle()
	flagged := w.flagger.Run(sentence.Input, rewrite.Decisions{})
	if flagged.Err != nil {
		return nil, flagged.Err
	}
	marks := slices.DeleteFunc(flagsOf(sentence, flagged), func(m mark) bool { return !w.Reports(m.kind) })
	marks = merged(marks)
	if len(marks) == 0 && !w.reportsChanges {
		return nil, nil
	}

	clear(w.marked)
	for _, m := range marks {
		w.marked[m.kind] = true
	}
	done := w.simplifier.Conclude(sentence, w.simplifier.Run(w.rewriter, sentence))
	options := mendsOf(block, done)
	for i := range marks {
		marks[i].mend = bestMend(marks[i], options)
	}
	for _, m := range w.simplifierMarks(block, done, options) {
		// "ad hoc" is Latin, and need not be a hard word as well.
		group := w.config.Guidelines[m.kind].Group
		isTold := func(other mark) bool {
			return w.config.Guidelines[other.kind].Group == group && (contains(other.at, m.at) || other.kind == m.kind && overlap(other.at, m.at) > 0)
		}
		if w.Reports(m.kind) && !slices.ContainsFunc(marks, isTold) {
			marks = append(marks, m)
		}
	}
	for i := range marks {
		marks[i].sentence = prose.Range{Start: sentence.Start, End: sentence.Start + len(sentence.Input.Text)}
		marks[i].text = block.Text[marks[i].at.Start:marks[i].at.End]
	}
	return marks, nil
}

// flagsOf returns a mark for each flag of an outcome, at its words in the input.
func flagsOf(sentence *simplify.Sentence, outcome *rewrite.Outcome) (marks []mark) {
	for _, firing := range outcome.Firings {
		for _, edit := range firing.Edits {
			if edit.Op != record.Flag {
				continue
			}
			span := report.Flagged(sentence.Input, edit.Words)
			marks = append(marks, mark{
				kind:      edit.Value,
				rule:      firing.Rule.Name,
				at:        prose.Range{Start: sentence.Start + span.Start, End: sentence.Start + span.End},
				topic:     valueSet(firing, folder.Topic),
				variant:   valueSet(firing, folder.Variant),
				explained: valueSet(firing, folder.Explained) != "",
			})
		}
	}
	return marks
}

// valueSet returns the value that a firing gave an attribute, or "".
func valueSet(firing *record.Firing, attribute string) string {
	for _, edit := range firing.Edits {
		if edit.Op == record.Set && edit.Name == attribute {
			return edit.Value
		}
	}
	return ""
}

// merged makes one mark of those of one kind that overlap.
func merged(marks []mark) (kept []mark) {
	slices.SortStableFunc(marks, func(a, b mark) int { return a.at.Start - b.at.Start })
	latest := map[string]int{} // indices in kept, by kind
	for _, m := range marks {
		i, seen := latest[m.kind]
		if seen && m.at.Start < kept[i].at.End {
			kept[i].at.End = max(kept[i].at.End, m.at.End)
			continue
		}
		latest[m.kind] = len(kept)
		kept = append(kept, m)
	}
	return kept
}

// simplifierMarks returns the changes, suggestions, flags and hard words that a guideline takes its findings from.
func (w worker) simplifierMarks(block prose.Block, done *simplify.Sentence, options []mendOption) (marks []mark) {
	for _, option := range options {
		if kind := w.sources[option.Kind]; kind != "" {
			marks = append(marks, mark{kind: kind, rule: option.rule, at: option.at, mend: &option.Mend})
		}
	}
	for _, flag := range done.Report.Flags {
		if kind := w.sources[flag.Kind]; kind != "" {
			marks = append(marks, mark{kind: kind, rule: flag.Rule, at: block.RangeOf(flag.Start, flag.End)})
		}
	}
	if kind := w.sources[folder.HardWordSource]; kind != "" {
		for _, word := range w.simplifier.HardWords(done) {
			marks = append(marks, mark{kind: kind, at: block.RangeOf(word.Start, word.End), definition: word.Definition})
		}
	}
	return marks
}

// overlap counts the bytes that two ranges share.
func overlap(a, b prose.Range) int { return max(0, min(a.End, b.End)-max(a.Start, b.Start)) }

func contains(outer, inner prose.Range) bool {
	return outer.Start <= inner.Start && inner.End <= outer.End
}
