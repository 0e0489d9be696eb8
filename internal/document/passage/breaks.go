package passage

import (
	"slices"

	"example.org/llano/internal/document/prose"
)

// Frame is what a format must know of a passage's surroundings to break it into lines, paragraphs and items in place.
type Frame struct {
	// Open is the end of the passage's Lead, and Close the start of the next one's, that make it a paragraph.
	Open, Close string
	// Margin starts each further line, in text and Markdown, and LineEnd ends the one before.
	Margin, LineEnd string
	// AfterList keeps what follows the passage out of a list that ends it.
	AfterList string
	// Indent is that of the text in DOCX, in twentieths of a point.
	Indent int
	// Note is the kind and the ID of the note of DOCX that holds the passage, if any.
	Note string
}

// Part is one of the paragraphs or items that a passage becomes.
type Part struct {
	// Starts is NoBreak for the first part, which has no steps if the passage starts with a list.
	Starts prose.Break
	Steps  []Step
}

// Parts cuts steps where a paragraph or an item starts.
func Parts(steps []Step) []Part {
	parts := []Part{{}}
	for _, step := range steps {
		if step.Starts > prose.NewLine {
			parts = append(parts, Part{Starts: step.Starts})
			continue
		}
		last := &parts[len(parts)-1]
		last.Steps = append(last.Steps, step)
	}
	if len(parts) > 1 && !slices.ContainsFunc(parts[0].Steps, Step.shows) {
		parts[1].Steps = append(parts[0].Steps, parts[1].Steps...)
		parts[0].Steps = nil
	}
	return parts
}

// shows reports whether a reader of the result sees something of a step.
func (s Step) shows() bool {
	return s.Op != Delete && (s.Role == Object || !isBlank(s.Text))
}

// Split returns the paragraphs and items that a paragraph becomes.
func (p Paragraph) Split() (split []Paragraph) {
	parts := Parts(p.Steps)
	if len(parts) == 1 {
		return []Paragraph{p}
	}
	if parts[0].Steps == nil && p.Shape.Label == "" {
		parts = parts[1:]
	}
	for i, part := range parts {
		shape := p.Shape
		if part.Starts != prose.NoBreak {
			shape.Label = ""
		}
		if part.Starts == prose.NewItem {
			shape.Kind = prose.ListItem
			shape.Label = Bullet
			shape.Depth = p.Shape.ListDepth()
		}
		split = append(split, Paragraph{Shape: shape, Steps: part.Steps, Starts: part.Starts, EndIsNew: i < len(parts)-1})
	}
	return split
}

// ListDepth returns the depth of a list that is made inside a paragraph of this shape.
func (s Shape) ListDepth() int {
	if s.Kind == prose.ListItem {
		return s.Depth + 1
	}
	return 0
}

func breakSpan(starts prose.Break) Span {
	return Span{Role: Break, Text: starts.String(), Starts: starts}
}

// settleBreaks takes away the white space around each new break, and the wrapping of each new item.
// Of breaks that meet, only the strongest stays. One that is there already is kept as it was typed.
func settleBreaks(steps []Step) []Step {
	if !slices.ContainsFunc(steps, func(s Step) bool { return s.Starts != prose.NoBreak }) {
		return steps
	}
	steps = spacesApart(steps)
	var settled []Step
	inItem, isFirst := false, true
	for len(steps) > 0 {
		n := slices.IndexFunc(steps, Step.shows)
		for n >= 0 && steps[n].Starts != prose.NoBreak { // an item's dash is no word
			next := slices.IndexFunc(steps[n+1:], Step.shows)
			if next < 0 {
				n = -1
				break
			}
			n += 1 + next
		}
		gap := steps
		if n >= 0 {
			gap = steps[:n]
		}
		starts := strongest(gap)
		if n < 0 || isFirst && starts != prose.NewItem {
			starts = prose.NoBreak
		}
		if starts > prose.NewLine {
			inItem = starts == prose.NewItem
		}
		settled = append(settled, settleGap(gap, starts, inItem && n >= 0)...)
		if n < 0 {
			break
		}
		settled = append(settled, steps[n])
		steps = steps[n+1:]
		isFirst = false
	}
	return settled
}

func strongest(steps []Step) (starts prose.Break) {
	for _, step := range steps {
		starts = max(starts, step.Starts)
	}
	return starts
}

// settleGap rewrites what lies between two words so that it holds one break, or no new one.
func settleGap(gap []Step, starts prose.Break, inItem bool) (settled []Step) {
	typed := slices.IndexFunc(gap, func(s Step) bool { return s.Op != Insert && s.Role == Break && s.Text == "\n" })
	pending := starts != prose.NoBreak
	for i, step := range gap {
		isWrapping := step.Role == Space && step.endsLine() || step.Role == Joint && step.Inner != nil
		switch {
		case starts == prose.NewLine && i == typed:
			step.Op = Keep
		case step.Starts != prose.NoBreak:
			if !pending || starts == prose.NewLine && typed >= 0 {
				continue
			}
			step.Span = Span{Role: Break, Text: starts.String(), Starts: starts, Styles: step.Styles}
			pending = false
		case step.Pinned:
			if starts != prose.NoBreak {
				step.Op = Delete // keepLineEnds finds it another place
			}
		case step.Role == Mark, step.Role == Break && step.Text != "\n":
		case starts != prose.NoBreak && step.Op == Insert:
			continue
		case starts != prose.NoBreak:
			step.Op, step.replaced = Delete, true
		case inItem && isWrapping:
			if step.Op == Keep && step.Role == Space {
				settled = append(settled, Step{Op: Insert, Span: Span{Text: " ", Styles: step.Styles}})
			}
			step.Op, step.replaced = Delete, true
		}
		settled = append(settled, step)
	}
	return settled
}

// spacesApart gives the spaces at the ends of text steps of their own.
func spacesApart(steps []Step) (apart []Step) {
	for _, step := range steps {
		if step.Role != Text || !step.isLiteral() || isBlank(step.Text) {
			apart = append(apart, step)
			continue
		}
		start, end := trimmed(step.Text)
		for _, r := range []prose.Range{{End: start}, {Start: start, End: end}, {Start: end, End: len(step.Text)}} {
			if r.Start < r.End {
				part := step
				part.Span = step.cut(r.Start, r.End)
				apart = append(apart, part)
			}
		}
	}
	return apart
}
