package passage

import (
	"slices"

	"example.org/llano/internal/document/prose"
)

// Emptied reports whether an editor has deleted all the prose of the passage.
func (p *Passage) Emptied(results []prose.Result) bool {
	hasText := func(result prose.Result) bool { return !isBlank(result.Text()) }
	return len(results) > 0 && !slices.ContainsFunc(results, hasText)
}

// Vanishes reports whether an emptied passage can go altogether, with its bullet or its number.
// It cannot if it holds a picture, a mark or the end of a page, or if a cell or a note needs it.
func (p *Passage) Vanishes(results []prose.Result) bool {
	mustStay := func(s Span) bool {
		return s.Role == Object || s.Role == Mark && s.Tie != Loose || s.Pinned || s.Text == PageBreak
	}
	return p.Emptied(results) && p.Shape.Cell.Table == 0 && p.Frame.Note == "" && !slices.ContainsFunc(p.Spans, mustStay)
}

// IsItem reports whether a passage starts an item of a list.
func (p *Passage) IsItem() bool { return p.Shape.Kind == prose.ListItem && p.Shape.Label != "" }
