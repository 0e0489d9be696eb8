package passage

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/prose"
)

// Emphasiser returns styles like some others, but in an emphasis. Those have its link already, or none.
type Emphasiser func(styles []*Style, want prose.Emphasis) []*Style

// EmphasisOf returns that of nested styles.
func EmphasisOf(styles []*Style) prose.Emphasis {
	look := LookOf(styles)
	emphasis := prose.Emphasis{Bold: look.Bold, Italic: look.Italic, Link: look.Link}
	for _, style := range styles {
		emphasis.Link = cmp.Or(emphasis.Link, style.Anchor)
	}
	return emphasis
}

// Nesting returns the Emphasiser of a format in which each look has markup of its own.
func Nesting(markup func(Look) []*Style) Emphasiser {
	styleOf := func(look Look) *Style {
		style := *markup(look)[0]
		style.Look = look
		return &style
	}
	return func(styles []*Style, want prose.Emphasis) []*Style {
		styles = slices.DeleteFunc(slices.Clone(styles), func(s *Style) bool {
			return s.Look.Bold && !want.Bold || s.Look.Italic && !want.Italic
		})
		has := EmphasisOf(styles)
		if want.Link != has.Link {
			styles = slices.Insert(styles, 0, styleOf(Look{Link: want.Link}))
		}
		if want.Bold != has.Bold {
			styles = append(styles, styleOf(Look{Bold: true}))
		}
		if want.Italic != has.Italic {
			styles = append(styles, styleOf(Look{Italic: true}))
		}
		return styles
	}
}

// withoutMarkup serves plain text, whose emphasis shows only in another format.
var withoutMarkup = Nesting(func(Look) []*Style { return []*Style{{}} })

// emphasise gives each step the emphasis that an editor has set for it. Words that were kept become a deletion and an insertion.
func (p *Passage) emphasise(steps []Step) (done []Step) {
	if !slices.ContainsFunc(steps, func(s Step) bool { return s.want != nil }) {
		return steps
	}
	var waiting []Step // insertions, which follow a whole stretch of deletions
	for _, step := range steps {
		isProse := step.Role == Text || step.Role == Space || step.Role == Break
		if step.want == nil || step.Op == Delete || !isProse || EmphasisOf(step.Styles) == *step.want {
			done = append(append(done, waiting...), step)
			waiting = nil
			continue
		}
		if step.Op == Keep {
			done = append(done, Step{Op: Delete, Span: step.Span, replaced: true})
		}
		waiting = append(waiting, Step{Op: Insert, Span: p.inEmphasis(step.Span, *step.want)})
	}
	return append(done, waiting...)
}

func (p *Passage) inEmphasis(span Span, want prose.Emphasis) Span {
	// A link has a look of its own, such as an underline, which its words must take or leave with it.
	if own := EmphasisOf(span.Styles).Link; own != want.Link {
		styles, found := p.plainestWith(want.Link)
		if !found && own != "" {
			styles, _ = p.plainestWith("")
		}
		if found || own != "" {
			span.Styles = styles
			if span.Role == Text {
				span.Raw, span.Typed = "", "" // its text says the same in any style
			}
		}
	}
	emphasiser := p.Emphasiser
	if emphasiser == nil {
		emphasiser = withoutMarkup
	}
	span.Styles = emphasiser(span.Styles, want)
	return span
}

// plainestWith returns the styles of the plainest words that have a link, or none.
func (p *Passage) plainestWith(link string) (styles []*Style, found bool) {
	for _, span := range p.Spans {
		isLocked := slices.ContainsFunc(span.Styles, func(s *Style) bool { return s.Lock != "" || s.Exact || s.Language != "" })
		if span.Role != Text || isLocked || LookOf(span.Styles).altersValue() || EmphasisOf(span.Styles).Link != link {
			continue
		}
		if !found || ornament(span.Styles) < ornament(styles) {
			styles, found = span.Styles, true
		}
	}
	return styles, found
}

// Inherited returns the emphasis that markup outside the passage gives it, which no edit of the passage can take away.
func (p *Passage) Inherited() prose.Emphasis {
	var outside []*Style
	for _, span := range p.Spans {
		for _, style := range span.Styles {
			if style.Open == "" && span.Role == Text {
				outside = append(outside, style)
			}
		}
	}
	return EmphasisOf(outside)
}

// Runs returns a block with a result, as an editor sees it.
func (p *Passage) Runs(block int, result prose.Result) (runs []prose.Run) {
	results := make([]prose.Result, len(p.Blocks))
	for i := range results {
		results[i] = p.Blocks[i].Unchanged()
	}
	results[block] = result
	start := p.blockStarts[block]
	end := start + len(p.Blocks[block].Text)
	at, starts := 0, prose.NoBreak
	for _, step := range p.Steps(results) {
		isInside := start <= at && (at < end || at == end && step.Op == Insert)
		if step.Op != Insert {
			at += len(step.spelling())
		}
		run := prose.Run{Starts: starts, Text: step.spelling(), Emphasis: EmphasisOf(step.Styles)}
		switch {
		case !isInside, step.Op == Delete, run.Text == "":
			continue
		case step.Role == Break && step.Text != "\t", step.Op == Keep && p.isTypedLineEnd(step.Span, at):
			starts = max(starts, step.Starts, prose.NewLine)
			continue
		case step.Role == Space:
			run.Text = " "
		case step.Role == Object:
			run.Text = step.shown()
			if len(step.Inner) > 0 { // a field of Word may be a link
				run.Link = cmp.Or(run.Link, EmphasisOf(step.Inner[0].Styles).Link)
			}
			run.Object = strings.Count(p.text[start:max(start, step.object)], string(prose.Object)) + 1
		}
		runs = appendRun(runs, run)
		starts = prose.NoBreak
	}
	return runs
}

// isTypedLineEnd reports whether a span of plain text, which ends at a byte of the prose, ends a line that
// may be meant as one. Only a long line whose sentence plainly goes on is sure to be mere wrapping.
func (p *Passage) isTypedLineEnd(span Span, end int) bool {
	const longestBySense = 60 // as easy-read texts break their lines
	if p.Emphasiser != nil || span.Role != Space || !strings.ContainsAny(span.Text, "\r\n") {
		return false
	}
	before := p.text[:end-len(span.Text)]
	line := before[strings.LastIndexAny(before, "\r\n")+1:]
	return utf8.RuneCountInString(line) <= longestBySense || !GoesOn(line, p.text[end:])
}

// FixedRuns returns the text of a passage that has no blocks, or nil if it shows none.
func (p *Passage) FixedRuns() (runs []prose.Run) {
	if len(p.Blocks) > 0 {
		return nil
	}
	for _, step := range NewParagraph(p.Shape, Kept(p.Spans)).Steps {
		run := prose.Run{Text: step.Text, Emphasis: EmphasisOf(step.Styles)}
		if step.Picture != nil {
			run.Text = step.shown()
			run.Object = len(runs) + 1
		}
		runs = appendRun(runs, run)
	}
	return runs
}

// LabelOf returns the number or the bullet before a block: its passage's, or one that is typed.
func (p *Passage) LabelOf(block int) string {
	gapStart := 0
	if block > 0 {
		gapStart = p.blockStarts[block-1] + len(p.Blocks[block-1].Text)
	}
	gap := p.text[gapStart:p.blockStarts[block]]
	typed := strings.TrimSpace(TypedLabel(strings.TrimLeftFunc(gap, unicode.IsSpace)))
	if block > 0 {
		return typed
	}
	return strings.TrimSpace(p.Shape.Label + " " + typed)
}

// shown returns what stands for an object in text.
func (s Span) shown() string {
	if s.Picture != nil {
		return cmp.Or(s.Picture.Description, string(prose.Object))
	}
	return cmp.Or(s.Text, Plain(s.Inner), string(prose.Object))
}

func appendRun(runs []prose.Run, run prose.Run) []prose.Run {
	last := len(runs) - 1
	if last < 0 || run.Starts != prose.NoBreak || run.Object != 0 || runs[last].Object != 0 || runs[last].Emphasis != run.Emphasis {
		return append(runs, run)
	}
	runs[last].Text += run.Text
	return runs
}
