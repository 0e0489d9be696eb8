package passage

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Changed reports whether the results of the passage's blocks differ from them.
func (p *Passage) Changed(results []prose.Result) bool {
	for i, result := range results {
		if result.Text() != p.Blocks[i].Text || slices.ContainsFunc(result.Pieces, isMarkedUp) {
			return true
		}
	}
	return false
}

func isBreak(piece prose.Piece) bool { return piece.Break != prose.NoBreak }

func isMarkedUp(piece prose.Piece) bool { return isBreak(piece) || piece.Emphasis != nil }

// pieces joins the blocks' results into the pieces of the whole passage.
func (p *Passage) pieces(results []prose.Result) []prose.Piece {
	var pieces []prose.Piece
	at := 0
	for i, result := range results {
		start := p.blockStarts[i]
		pieces = append(pieces, p.copyOf(at, start))
		own := allowed(p.Blocks[i], shifted(result.Pieces, start))
		pieces = append(pieces, own...)
		at = start + len(p.Blocks[i].Text)
		if i+1 < len(results) && prose.EndsInItem(own) {
			pieces = append(pieces, prose.Piece{Text: prose.NewParagraph.String(), Source: prose.Range{Start: at, End: at}, Break: prose.NewParagraph})
		}
	}
	return p.placeObjects(append(pieces, p.copyOf(at, len(p.text))))
}

// allowed weakens each break that cannot stand in a block, as an editor may type, to a new line or a space.
func allowed(block prose.Block, pieces []prose.Piece) (weakened []prose.Piece) {
	for _, piece := range pieces {
		if block.Allows(piece.Break) {
			weakened = append(weakened, piece)
			continue
		}
		gap := prose.Piece{Text: " ", Source: piece.Source}
		if block.Allows(prose.NewLine) {
			gap = prose.Piece{Text: prose.NewLine.String(), Source: piece.Source, Break: prose.NewLine}
		}
		weakened = append(weakened, gap, prose.Piece{Text: strings.TrimLeft(piece.Text, "\n"), Source: piece.Source})
	}
	return weakened
}

// shifted returns a block's pieces with their sources counted in the passage.
func shifted(pieces []prose.Piece, blockStart int) []prose.Piece {
	pieces = slices.Clone(pieces)
	for i := range pieces {
		pieces[i].Source.Start += blockStart
		pieces[i].Source.End += blockStart
	}
	return pieces
}

func (p *Passage) copyOf(start, end int) prose.Piece {
	return prose.Piece{Text: p.text[start:end], Source: prose.Range{Start: start, End: end}, Copied: true}
}

// copied marks the bytes of the prose that the pieces copy, of those that include accepts.
func (p *Passage) copied(pieces []prose.Piece, include func(i int) bool) []bool {
	marks := make([]bool, len(p.text)+1)
	for i, piece := range pieces {
		for at := piece.Source.Start; piece.Copied && include(i) && at < piece.Source.End; at++ {
			marks[at] = true
		}
	}
	return marks
}

func all(int) bool { return true }

// placeObjects makes each placeholder in new text a copy of an object that no other piece copies.
func (p *Passage) placeObjects(pieces []prose.Piece) (placed []prose.Piece) {
	var free []prose.Piece
	copied := p.copied(pieces, all)
	for i, span := range p.Spans {
		if span.Role == Object && !copied[p.spanStarts[i]] {
			free = append(free, p.copyOf(p.spanStarts[i], p.spanEnd(i)))
		}
	}
	for _, piece := range pieces {
		if piece.Copied || isBreak(piece) {
			placed = append(placed, piece)
			continue
		}
		for i, text := range strings.Split(piece.Text, string(prose.Object)) {
			if i > 0 && len(free) > 0 {
				next := max(0, slices.IndexFunc(free, func(object prose.Piece) bool { return object.Source == piece.Source }))
				placed, free = append(placed, free[next]), slices.Delete(free, next, next+1)
			}
			placed = append(placed, prose.Piece{Text: text, Source: piece.Source, Emphasis: piece.Emphasis})
		}
	}
	return placed
}

var wordOrSpace = regexp.MustCompile(`\s+|\S+`)

// split cuts copies until any two are of the same range or of none in common, and none holds
// a mark. It cuts new punctuation at its spaces, and drops empty pieces.
func (p *Passage) split(pieces []prose.Piece, marks []tiedMark) (split []prose.Piece) {
	var cuts []int
	for _, mark := range marks {
		cuts = append(cuts, p.spanStarts[mark.span])
		if mark.tie != Follows {
			cuts = append(cuts, mark.words.Start, mark.words.End)
		}
	}
	for _, piece := range pieces {
		if piece.Copied || HasWord(piece.Text) && piece.Source.End <= len(p.text) && len(marks) > 0 {
			cuts = append(cuts, piece.Source.Start, piece.Source.End)
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for _, piece := range pieces {
		if piece.Copied {
			for i := sort.SearchInts(cuts, piece.Source.Start); cuts[i] < piece.Source.End; i++ {
				part := p.copyOf(cuts[i], cuts[i+1])
				part.Emphasis = piece.Emphasis
				split = append(split, part)
			}
			continue
		}
		if HasWord(piece.Text) || isBreak(piece) {
			split = append(split, piece)
			continue
		}
		for _, text := range wordOrSpace.FindAllString(piece.Text, -1) {
			split = append(split, prose.Piece{Text: text, Source: piece.Source, Emphasis: piece.Emphasis})
		}
	}
	return split
}

// inPlace chooses the copies that stay where they were: the heaviest chain that keeps the source's order,
// of those that are on the same side of every anchor as they were.
func (p *Passage) inPlace(pieces []prose.Piece, anchors []anchor) []bool {
	const reach = 400 // words move within their sentence, so a chain never skips many pieces
	weights, before := make([]int, len(pieces)), make([]int, len(pieces))
	last, passed := -1, 0
	for i, piece := range pieces {
		for passed < len(anchors) && anchors[passed].piece <= i {
			passed++
		}
		tooEarly := passed < len(anchors) && piece.Source.End > p.spanStarts[anchors[passed].span]
		tooLate := passed > 0 && piece.Source.Start < p.spanStarts[anchors[passed-1].span]
		if !piece.Copied || tooEarly || tooLate {
			continue
		}
		before[i] = -1
		for j := max(0, i-reach); j < i; j++ {
			if pieces[j].Copied && pieces[j].Source.End <= piece.Source.Start && weights[j] > weights[i] {
				weights[i], before[i] = weights[j], j
			}
		}
		if weights[i] += p.weight(piece.Source); last < 0 || weights[i] > weights[last] {
			last = i
		}
	}
	stays := make([]bool, len(pieces))
	for ; last >= 0; last = before[last] {
		stays[last] = true
	}
	return stays
}

// weight makes objects the last to move.
func (p *Passage) weight(r prose.Range) int {
	const heavy = 10000
	return r.End - r.Start + heavy*strings.Count(p.text[r.Start:r.End], string(prose.Object))
}
