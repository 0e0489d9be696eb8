package passage

import (
	"slices"
	"strings"
)

// keepLineEnds moves each tab and end of a line that the steps delete to the nearest space, so that
// columns, subtitles and wrapped text keep their layout.
func keepLineEnds(steps []Step) []Step {
	for i := 0; i < len(steps); i++ {
		lost := steps[i].Span
		if lost.Role == Joint && lost.Inner != nil {
			lost = lost.Inner[0]
		}
		if steps[i].Op != Delete || !lost.endsLine() {
			continue
		}
		k, at := nearestSpace(steps, i)
		if k < 0 {
			continue
		}
		replacement := inPlaceOfSpace(steps[k], at, lost)
		steps = slices.Replace(steps, k, k+1, replacement...)
		if k < i {
			i += len(replacement) - 1
		}
	}
	return steps
}

// nearestSpace finds the first space of the result after step i on its line, or else the last before it.
// It returns a step and a byte of its text, or -1.
func nearestSpace(steps []Step, i int) (step, at int) {
	for _, direction := range []int{1, -1} {
		for k := i + direction; k >= 0 && k < len(steps); k += direction {
			s := steps[k]
			if s.Op == Delete {
				continue
			}
			if s.endsLine() || s.Role == Joint && s.Inner != nil {
				break
			}
			at := strings.Index(s.Text, " ")
			if direction < 0 {
				at = strings.LastIndex(s.Text, " ")
			}
			// What comes to the start of a line must not look like an item's label.
			if s.Role == Text && s.isLiteral() && at >= 0 && TypedLabel(s.Text[at+1:]) == "" {
				return k, at
			}
		}
	}
	return -1, 0
}

func inPlaceOfSpace(step Step, at int, lineEnd Span) (steps []Step) {
	if at > 0 {
		steps = append(steps, Step{Op: step.Op, Span: step.cut(0, at)})
	}
	if step.Op == Keep {
		steps = append(steps, Step{Op: Delete, Span: step.cut(at, at+1)})
	}
	lineEnd.Styles = step.Styles
	steps = append(steps, Step{Op: Insert, Span: lineEnd})
	if at+1 < len(step.Text) {
		steps = append(steps, Step{Op: step.Op, Span: step.cut(at+1, len(step.Text))})
	}
	return steps
}
