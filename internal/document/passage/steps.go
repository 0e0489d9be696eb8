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
	// replaced says that it is white space which a new layout does away with.
	replaced bool
	// want is the emphasis that an editor has set for it, if any.
	want *prose.Emphasis
	// object is the place in the prose of the object that it is.
	object int
}

// Steps turns the passage's spans into those of its results. No mark or object is lost, whatever the results say.
func (p *Passage) Steps(results []prose.Result) []Step {
	marks := p.tiedMarks(prose.Range{End: len(p.text)})
	pieces := p.split(p.pieces(results), marks)
	// An editor may leave a mark no place. It then stays about where it was.
	anchors, _ := p.placeMarks(marks, pieces)
	stays := p.inPlace(pieces, anchors)
	w := walk{Passage: p, pieces: pieces, anchors: anchors}
	w.placed = p.copied(pieces, all)
	w.stays = p.copied(pieces, func(i int) bool { return stays[i] })
	for i, piece := range pieces {
		if stays[i] {
			w.replace(piece.Source.Start, i)
			w.want = piece.Emphasis
			w.advance(piece.Source.End, Keep)
			w.piece++
		}
	}
	w.replace(len(p.text), len(pieces))
	lendStyles(w.steps)
	steps := settleBreaks(p.emphasise(w.steps))
	isEdited := slices.ContainsFunc(results, func(r prose.Result) bool { return r.Edited })
	isLaidOut := slices.ContainsFunc(pieces, isBreak)
	return keepLineEnds(steps, func(s Step) bool {
		isOldWrapping := isLaidOut && s.Role != Break
		return s.Pinned || !isEdited && !s.replaced && !isOldWrapping
	})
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

// walk goes once through a passage's spans and the pieces of its result.
type walk struct {
	*Passage
	pieces        []prose.Piece
	anchors       []anchor // of the marks still to come
	placed, stays []bool   // for each byte of the prose: it is in the result; it is there in its old place
	span, at      int      // the next span, and the next byte of the prose
	piece         int
	want          *prose.Emphasis // that of the piece being written
	steps         []Step
}

// advance keeps or deletes the prose up to an offset, with the marks and joints before that offset.
func (w *walk) advance(to int, op Op) {
	for w.at < to {
		w.take(min(to, w.spanEnd(w.span)), op)
	}
}

// take keeps or deletes the next span, as far as an offset.
func (w *walk) take(end int, op Op) {
	step := Step{Op: op, Span: w.slice(w.span, w.at, end), want: w.want, object: w.at}
	switch {
	case step.Role == Mark, step.Role == Object && !w.placed[w.at]:
		step.Op = Keep
	case step.Role == Joint:
		step.Op = Delete
		if (w.at == 0 || w.stays[w.at-1]) && (w.at == len(w.text) || w.stays[w.at]) {
			step.Op = Keep
		}
	}
	w.steps = append(w.steps, step)
	w.at = end
	if end == w.spanEnd(w.span) {
		w.span++
	}
}

// slice returns the part of span i that spells a range of the prose.
func (p *Passage) slice(i, start, end int) Span {
	if start == p.spanStarts[i] && end == p.spanEnd(i) {
		return p.Spans[i]
	}
	return p.Spans[i].cut(start-p.spanStarts[i], end-p.spanStarts[i])
}

// replace puts the pieces up to an index in place of the prose up to an offset, with its marks among them.
func (w *walk) replace(to, endPiece int) {
	from := w.at
	for i := w.span; i < len(w.Spans) && w.spanStarts[i] <= to; i++ {
		if w.Spans[i].Role != Mark && (w.Spans[i].Role != Joint || w.spanStarts[i] < len(w.text)) {
			continue
		}
		for w.span < i {
			w.take(w.spanEnd(w.span), Delete)
		}
		w.insert(w.pieceAfterMark(from, endPiece))
		w.take(w.at, Keep)
	}
	w.advance(to, Delete)
	w.insert(endPiece)
}

// pieceAfterMark returns the piece before which the next span, a mark, goes. One with no anchor
// follows the new words that stand for the old words between an offset and it.
func (w *walk) pieceAfterMark(from, endPiece int) int {
	for len(w.anchors) > 0 && w.anchors[0].span < w.span {
		w.anchors = w.anchors[1:]
	}
	n := endPiece
	if len(w.anchors) > 0 {
		n = min(n, w.anchors[0].piece)
		if w.anchors[0].span == w.span {
			return n
		}
	}
	if isBlank(w.text[w.at:]) {
		return n
	}
	for ; n > w.piece; n-- {
		if piece := w.pieces[n-1]; HasWord(piece.Text) && piece.Source.Start >= from && piece.Source.End <= w.at {
			break
		}
	}
	return n
}

// insert inserts the pieces up to an index.
func (w *walk) insert(end int) {
	for ; w.piece < end; w.piece++ {
		piece := w.pieces[w.piece]
		w.want = piece.Emphasis
		if piece.Copied {
			w.insertCopy(piece.Source)
			continue
		}
		if isBreak(piece) {
			w.steps = append(w.steps, Step{Op: Insert, Span: breakSpan(piece.Break), borrows: true, want: w.want})
			continue
		}
		styles := w.Spans[w.spanAt(min(piece.Source.Start, len(w.text)-1))].Styles
		notWord := func(r rune) bool { return !InWord(r) }
		rest := strings.TrimLeftFunc(piece.Text, notWord)
		words := strings.TrimRightFunc(rest, notWord)
		for _, text := range []string{piece.Text[:len(piece.Text)-len(rest)], words, rest[len(words):]} {
			if text != "" {
				w.add(Span{Text: text, Styles: styles}, piece.Source.Start, !HasWord(text) || LookOf(styles).altersValue())
			}
		}
	}
}

func (w *walk) insertCopy(r prose.Range) {
	for i := w.spanAt(r.Start); i < len(w.Spans) && w.spanStarts[i] < r.End; i++ {
		start := max(r.Start, w.spanStarts[i])
		switch span := w.slice(i, start, min(r.End, w.spanEnd(i))); span.Role {
		case Mark, Joint:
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
	if link := slices.IndexFunc(span.Styles, func(s *Style) bool { return s.Unique }); link >= 0 && span.Role != Object && w.stays[min(source, len(w.text))] {
		span.Styles, borrows = span.Styles[:link], borrows || link == 0
		span.Raw, span.Typed = "", "" // its text says the same in any style
	}
	if borrows {
		span.Raw, span.Typed = "", ""
		if LookOf(span.Styles).altersValue() {
			span.Styles = nil
		}
	}
	w.steps = append(w.steps, Step{Op: Insert, Span: span, borrows: borrows, want: w.want, object: source})
}

// lendStyles gives new punctuation and spaces, and repeated words of a link, the styles of
// the plainer neighbour, so that emphasis and links do not grow.
func lendStyles(steps []Step) {
	lends := func(s Step) bool {
		return s.Op != Delete && !s.borrows && s.Role != Mark && s.Role != Object && !LookOf(s.Styles).altersValue()
	}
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
