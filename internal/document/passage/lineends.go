package passage

import (
	"slices"
	"strings"
)

// keepLineEnds moves each tab and end of a line that the steps delete to the nearest space, so that
// columns, subtitles and wrapped text keep their layout. It leaves those that do not matter.
func keepLineEnds(steps []Step, matters func(Step) bool) []Step {
	for i := 0; i < len(steps); i++ {
		lost := lostLineEnds(steps[i:])
		if lost == nil || !matters(steps[i]) {
			continue
		}
		k, at := nearestSpace(steps, i, true)
		if k < 0 {
			k, at = nearestSpace(steps, i, false)
		}
		if k < 0 {
			if steps[i].Pinned {
				steps[i].Op = Keep
			}
			continue
		}
		replacement := inPlaceOfSpace(steps[k], at, lost)
		steps = slices.Replace(steps, k, k+1, replacement...)
		if k < i {
			i += len(replacement) - 1
		}
		i += len(lost) - 1
	}
	return steps
}

// lostLineEnds returns what the first steps delete, if that is the end of a line or a run of tabs and breaks.
func lostLineEnds(steps []Step) (lost []Span) {
	first := steps[0]
	switch {
	case first.Op != Delete:
	case first.Role == Joint:
		return first.Inner
	case first.Role == Space && first.endsLine():
		return []Span{first.Span}
	}
	for i := 0; i < len(steps) && steps[i].Op == Delete && steps[i].Role == Break; i++ {
		lost = append(lost, steps[i].Span)
	}
	return lost
}

// nearestSpace finds the first space of the result after step i, or else the last before it, on its own line if need be.
// It returns a step and a byte of its text, or -1.
func nearestSpace(steps []Step, i int, onItsLine bool) (step, at int) {
	for _, direction := range []int{1, -1} {
		for k := i + direction; k >= 0 && k < len(steps); k += direction {
			s := steps[k]
			if s.Op == Delete {
				continue
			}
			if onItsLine && (s.endsLine() || s.Role == Joint && s.Inner != nil) {
				break
			}
			at := strings.Index(s.Text, " ")
			if direction < 0 {
				at = strings.LastIndex(s.Text, " ")
			}
			if s.Role == Text && s.isLiteral() && at >= 0 && canStartLine(s.Text[at+1:], steps[k+1:]) {
				return k, at
			}
		}
	}
	return -1, 0
}

// canStartLine reports whether some text and the steps after it make a line that is neither blank nor like an item.
func canStartLine(text string, after []Step) bool {
	const near = 8
	line := text + Plain(Surviving(after[:min(near, len(after))]))
	return TypedLabel(line) == "" && strings.IndexAny(line, " \t\r\n") != 0
}

func inPlaceOfSpace(step Step, at int, lineEnds []Span) (steps []Step) {
	if at > 0 {
		steps = append(steps, Step{Op: step.Op, Span: step.cut(0, at)})
	}
	if step.Op == Keep {
		steps = append(steps, Step{Op: Delete, Span: step.cut(at, at+1)})
	}
	for _, lineEnd := range lineEnds {
		lineEnd.Styles = step.Styles
		steps = append(steps, Step{Op: Insert, Span: lineEnd})
	}
	if at+1 < len(step.Text) {
		steps = append(steps, Step{Op: step.Op, Span: step.cut(at+1, len(step.Text))})
	}
	return steps
}
