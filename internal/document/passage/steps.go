package passage

import (
	"slices"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Op is what becomes of a span.
type Op int

// The kept and deleted spans of a passage are its source; the kept and inserted ones, its result.
const (
	Keep Op = iota
	Delete
	Insert
)

// Step is a span and what becomes of it.
type Step struct {
	Op Op
	Span
	// borrows says that the step takes its styles from its neighbours.
	borrows bool
}

// Steps turns the passage's spans into those of its results. No mark or object is lost, whatever the results say.
func (p *Passage) Steps(results []prose.Result) []Step {
	pieces := p.pieces(results)
	stays := p.inPlace(pieces)
	w := walk{Passage: p, placed: p.copied(pieces, all), stays: p.copied(pieces, func(i int) bool { return stays[i] })}
	first := 0
	for i, piece := range pieces {
		if stays[i] {
			w.replace(piece.Source.Start, pieces[first:i])
			w.advance(piece.Source.End, Keep)
			first = i + 1
		}
	}
	w.replace(len(p.text), pieces[first:])
	lendStyles(w.steps)
	return w.steps
}

// Result returns the spans of the simplified passage.
func (p *Passage) Result(results []prose.Result) []Span {
	if !p.Changed(results) {
		return p.Spans
	}
	return Surviving(p.Steps(results))
}

// Surviving returns the spans that steps keep or insert.
func Surviving(steps []Step) (spans []Span) {
	for _, step := range steps {
		if step.Op != Delete {
			spans = append(spans, step.Span)
		}
	}
	return spans
}

// walk goes once through a passage's spans.
type walk struct {
	*Passage
	placed, stays []bool // for each byte of the prose: it is in the result; it is there in its old place
	span, at      int
	steps         []Step
}

// advance keeps or deletes the prose up to an offset, and keeps the marks before that offset.
func (w *walk) advance(to int, op Op) {
	for w.at < to {
		end := min(to, w.spanEnd(w.span))
		step := Step{Op: op, Span: w.slice(w.span, w.at, end)}
		if step.Role == Mark || step.Role == Object && !w.placed[w.at] {
			step.Op = Keep
		}
		w.steps = append(w.steps, step)
		if w.at = end; end == w.spanEnd(w.span) {
			w.span++
		}
	}
}

// slice returns the part of span i that spells a range of the prose.
func (p *Passage) slice(i, start, end int) Span {
	span := p.Spans[i]
	if start > p.spanStarts[i] || end < p.spanEnd(i) {
		literal := span.Raw == span.Text
		if span.Text, span.Raw = p.text[start:end], ""; literal {
			span.Raw = span.Text
		}
	}
	return span
}

// replace puts pieces in place of the prose up to an offset. A mark there follows the new words
// that stand for the old words before it.
func (w *walk) replace(to int, pieces []prose.Piece) {
	from := w.at
	for i := w.span; i < len(w.Spans) && w.spanStarts[i] <= to; i++ {
		if w.Spans[i].Role != Mark {
			continue
		}
		w.advance(w.spanStarts[i], Delete)
		n := len(pieces)
		for n > 0 && (!HasWord(pieces[n-1].Text) || pieces[n-1].Source.Start < from || pieces[n-1].Source.End > w.at) {
			n--
		}
		w.insert(pieces[:n])
		w.steps, w.span, pieces = append(w.steps, Step{Span: w.Spans[i]}), i+1, pieces[n:]
	}
	w.advance(to, Delete)
	w.insert(pieces)
}

func (w *walk) insert(pieces []prose.Piece) {
	for _, piece := range pieces {
		if piece.Copied {
			w.insertCopy(piece.Source)
			continue
		}
		styles := w.Spans[w.spanAt(min(piece.Source.Start, len(w.text)-1))].Styles
		notWord := func(r rune) bool { return !InWord(r) }
		rest := strings.TrimLeftFunc(piece.Text, notWord)
		words := strings.TrimRightFunc(rest, notWord)
		for _, text := range []string{piece.Text[:len(piece.Text)-len(rest)], words, rest[len(words):]} {
			if text != "" {
				w.add(Span{Text: text, Styles: styles}, piece.Source.Start, !HasWord(text))
			}
		}
	}
}

func (w *walk) insertCopy(r prose.Range) {
	for i := w.spanAt(r.Start); i < len(w.Spans) && w.spanStarts[i] < r.End; i++ {
		start := max(r.Start, w.spanStarts[i])
		switch span := w.slice(i, start, min(r.End, w.spanEnd(i))); span.Role {
		case Mark:
		case Space, Break:
			w.add(Span{Text: " ", Styles: span.Styles}, start, true)
		default:
			w.add(span, start, span.Role == Text && strings.TrimSpace(span.Text) == "")
		}
	}
}

// add inserts a span that comes from an offset of the prose.
func (w *walk) add(span Span, source int, borrows bool) {
	// Repeated words of a link keep what is around the link. If nothing is, their own styles may be the link's look.
	if link := slices.IndexFunc(span.Styles, func(s *Style) bool { return s.Unique }); link >= 0 && w.stays[source] {
		span.Styles, borrows = span.Styles[:link], borrows || link == 0
	}
	w.steps = append(w.steps, Step{Op: Insert, Span: span, borrows: borrows})
}

// lendStyles gives new punctuation and spaces, and repeated words of a link, the styles of
// the plainer neighbour, so that emphasis and links do not grow.
func lendStyles(steps []Step) {
	lends := func(s Step) bool { return s.Op != Delete && !s.borrows && s.Role != Mark && s.Role != Object }
	var before *Step
	for i := range steps {
		if lends(steps[i]) {
			before = &steps[i]
		}
		if !steps[i].borrows {
			continue
		}
		var sides [][]*Style
		if before != nil {
			sides = append(sides, before.Styles)
		}
		if after := slices.IndexFunc(steps[i:], lends); after >= 0 {
			sides = append(sides, steps[i+after].Styles)
		}
		if len(sides) > 0 {
			plainer := slices.MinFunc(sides, func(a, b []*Style) int { return ornament(a) - ornament(b) })
			steps[i].Styles = slices.DeleteFunc(slices.Clone(plainer), func(s *Style) bool {
				return s.Unique && (len(sides) == 1 || !slices.Contains(sides[0], s) || !slices.Contains(sides[1], s))
			})
		}
	}
}

// ornament measures how far styles are from plain text.
func ornament(styles []*Style) (n int) {
	for _, style := range styles {
		if n += len(style.Open); style.Look != (Look{}) || style.Kept {
			n += 1000
		}
	}
	return n
}
