package workbench

import (
	"context"
	"io"
	"regexp"
	"strings"

	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
)

// Search is a leftside and its conditions, or an example with marked words in place of the leftside.
type Search struct {
	Pattern string `json:"pattern"`
	Where   string `json:"where"`
	// Before names the stage whose input is searched, or is "" for the parse.
	Before string `json:"before"`
}

// shownHits is how many matches the page lists. All are counted.
const shownHits = 100

type found struct {
	Faults string
	// Pattern is the one that an example gave, and NewRule the command that starts a rule with it.
	Pattern, NewRule string
	// Unfinished counts the sentences on which the pattern ran out of its budget.
	Matches, Sentences, Unfinished int
	Hits                           []hit
}

// hit is a sentence of the corpus, in pieces that mark the matched words.
type hit struct {
	Address, Original string
	Pieces            []search.Piece
}

// WriteSearch writes the matches of a pattern in the corpus.
func (s *State) WriteSearch(ctx context.Context, w io.Writer, q Search) error {
	if s.Pipeline == nil || strings.TrimSpace(q.Pattern) == "" {
		return nil
	}
	var f found
	typed := search.Query{Pattern: q.Pattern, Where: []string{q.Where}, Before: q.Before}
	if isExample(q.Pattern) {
		if err := s.writePattern(ctx, &f, q); err != nil {
			return pages.Render(w, "found", found{Faults: err.Error()})
		}
		typed.Pattern = f.Pattern
	}
	compiled, faults := typed.Compile(s.Pipeline)
	if faults.Err() != nil {
		return pages.Render(w, "found", found{Faults: faults.Show(func(name string) string { return typed.Sources()[name] })})
	}
	finder := compiled.NewFinder()
	for _, sentence := range s.Sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		hits, err := finder.Find(sentence)
		if err != nil {
			f.Unfinished++
		}
		f.Matches += len(hits)
		f.Sentences += min(len(hits), 1)
		for _, h := range hits[:min(len(hits), shownHits-len(f.Hits))] {
			f.Hits = append(f.Hits, hit{Address: sentence.Address, Original: sentence.Input.Text, Pieces: h.Pieces()})
		}
	}
	return pages.Render(w, "found", f)
}

var variable = regexp.MustCompile(`\?\pL`)

// isExample tells a sentence with marked words from a leftside, which always has a variable.
func isExample(text string) bool { return strings.Contains(text, "[") && !variable.MatchString(text) }

func (s *State) writePattern(ctx context.Context, f *found, q Search) error {
	simplifier, err := simplify.New(s.Pipeline, simplify.Options{Jobs: 1})
	if err != nil {
		return err
	}
	example, err := search.ByExample(ctx, simplifier, q.Pattern, q.Before)
	if err != nil {
		return err
	}
	f.Pattern = example.Pattern
	if q.Before == "" {
		return nil
	}
	f.NewRule = "llano grep --grammar " + quote(s.Grammar) + " --before " + quote(q.Before) + " --example " + quote(q.Pattern)
	if strings.TrimSpace(q.Where) != "" {
		f.NewRule += " --where " + quote(q.Where)
	}
	f.NewRule += " --new-rule my_rule"
	return nil
}
