package passage

import (
	"slices"

	"example.org/llano/internal/document/prose"
)

// HasComments reports whether any of some results has.
func HasComments(results []prose.Result) bool {
	return slices.ContainsFunc(results, func(r prose.Result) bool { return len(r.Comments) > 0 })
}

// commentMark is an end of a comment's range, at a byte of the passage's prose.
type commentMark struct {
	at int
	Span
}

// CommentedSteps is Steps with a mark at each end of each comment. A range holds the old words, and those that replace them.
func (p *Passage) CommentedSteps(results []prose.Result) []Step {
	steps := Kept(p.Spans)
	if p.Changed(results) {
		steps = p.Steps(results)
	}
	marks := p.commentMarks(results)
	if marks == nil {
		return steps
	}
	var marked []Step
	at, afterDeleted := 0, false
	for _, step := range steps {
		length := len(step.spelling())
		if step.Op == Insert {
			length = 0
		}
		replaces := step.Op == Insert && afterDeleted && step.Starts == prose.NoBreak
		for len(marks) > 0 && marks[0].precedes(step, at, length, replaces) {
			if inside := marks[0].at - at; inside > 0 && step.canCut() {
				head := step
				head.Span = step.cut(0, inside)
				marked = append(marked, head)
				step.Span = step.cut(inside, length)
				at += inside
				length -= inside
			}
			marked = append(marked, Step{Span: marks[0].Span})
			marks = marks[1:]
		}
		marked = append(marked, step)
		at += length
		afterDeleted = step.Op == Delete || replaces
	}
	for _, mark := range marks {
		marked = append(marked, Step{Span: mark.Span})
	}
	nestComments(marked)
	return marked
}

func (s Span) canCut() bool { return s.Role == Text && s.isLiteral() }

// precedes reports whether the mark comes before the end of a step, which spells a stretch of the prose.
func (m commentMark) precedes(step Step, at, length int, replaces bool) bool {
	switch {
	case m.Tie == Opens:
		return m.at < at+length
	case m.at <= at:
		return !replaces
	}
	return m.at < at+length && step.canCut()
}

// commentMarks returns the ends of the comments, in order.
func (p *Passage) commentMarks(results []prose.Result) (marks []commentMark) {
	for i, result := range results {
		for k := range result.Comments {
			comment := &result.Comments[k]
			r := comment.In(p.Blocks[i])
			marks = append(marks,
				commentMark{p.blockStarts[i] + r.Start, Span{Role: Mark, Tie: Opens, Comment: comment}},
				commentMark{p.blockStarts[i] + r.End, Span{Role: Mark, Tie: Closes, Comment: comment}})
		}
	}
	slices.SortStableFunc(marks, func(a, b commentMark) int {
		if a.at == b.at {
			return int(b.Tie) - int(a.Tie) // one range closes before the next opens
		}
		return a.at - b.at
	})
	return marks
}

// nestComments puts each comment's mark inside the markup that goes on across it, so that it cuts no link in two.
func nestComments(steps []Step) {
	var before []*Style
	for i, step := range steps {
		if step.Comment == nil {
			before = step.Styles
			continue
		}
		if next := slices.IndexFunc(steps[i:], func(s Step) bool { return s.Comment == nil }); next >= 0 {
			steps[i].Styles = before[:Shared(before, steps[i+next].Styles)]
		}
	}
}
