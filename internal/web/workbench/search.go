package workbench

import (
	"context"
	"io"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/web/pages"
)

// Search is a leftside and its conditions.
type Search struct {
	Pattern string `json:"pattern"`
	Where   string `json:"where"`
}

// shownHits is how many matches the page lists. All are counted.
const shownHits = 100

type found struct {
	Faults string
	// Unfinished counts the sentences on which the pattern ran out of its budget.
	Matches, Sentences, Unfinished int
	Hits                           []hit
}

// hit is a sentence of the corpus, in pieces that mark the matched words.
type hit struct {
	Number int
	Text   string
	Pieces []token
}

// WriteSearch writes the matches of a pattern in the corpus as it was parsed.
func (s *State) WriteSearch(ctx context.Context, w io.Writer, q Search) error {
	if s.Pipeline == nil || strings.TrimSpace(q.Pattern) == "" {
		return nil
	}
	typed := search.Query{Pattern: q.Pattern, Where: []string{q.Where}}
	query, faults := typed.Compile(s.Pipeline)
	if faults.Err() != nil {
		return pages.Render(w, "found", found{Faults: faults.Show(func(name string) string { return typed.Sources()[name] })})
	}
	var f found
	finder := query.NewFinder()
	for i, sentence := range s.Sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		hits, err := finder.Find(sentence.Input)
		if err != nil {
			f.Unfinished++
		}
		f.Matches = f.Matches + len(hits)
		f.Sentences = f.Sentences + min(len(hits), 1)
		for _, h := range hits[:min(len(hits), shownHits-len(f.Hits))] {
			f.Hits = append(f.Hits, hit{i + 1, sentence.Input.Text, marked(sentence.Input, h)})
		}
	}
	return pages.Render(w, "found", f)
}

func marked(input *graph.Graph, h matcher.Hit) (pieces []token) {
	done := 0
	for _, i := range slices.Sorted(slices.Values(h.Nodes)) {
		if span := input.Spans[i]; span.Start >= done {
			pieces = append(pieces, token{Text: input.Text[done:span.Start]}, token{"matched", input.Text[span.Start:span.End]})
			done = span.End
		}
	}
	return append(pieces, token{Text: input.Text[done:]})
}
