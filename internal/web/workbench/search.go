package workbench

import (
	"context"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/llano/dsl/lint"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
)

// Search is a leftside and its conditions, or an example with marked words in place of the leftside.
type Search struct {
	Pattern string `json:"pattern"`
	Where   string `json:"where"`
	// By is some values to count the matches by, or "".
	By string `json:"by"`
	// Before names the stage whose input is searched, or is "" for the parse.
	Before string `json:"before"`
}

// The page lists so many matches, and so many counts.
const shownHits, shownCounts = 100, 30

// A search stops, and says so, after some time, or at a sentence with more matches than a linguist can have meant.
const (
	searchTime    = 10 * time.Second
	maxInSentence = 2000
)

type found struct {
	// Faults are errors. Hints say what may have kept a search from finding anything.
	Faults, Hints string
	// Pattern is the one that an example gave. NewRule is the command that starts a rule with it, or "" if there is no stage for one.
	Pattern, NewRule string
	// Unsearched counts the sentences that are no trees.
	Matches, Sentences, Unsearched int
	// Stopped says why the rest of the corpus was not searched, or is "".
	Stopped string
	Counts  []count
	Hits    []hit
}

type count struct {
	Value   string
	Matches int
}

// hit is a sentence of the corpus, in pieces that mark the matched words.
type hit struct {
	Address, Original string
	Pieces            []search.Piece
}

// WriteSearch writes the matches of a pattern in the corpus.
func (s *State) WriteSearch(ctx context.Context, w io.Writer, q Search) error {
	if s.Pipeline == nil || strings.TrimSpace(q.Pattern) == "" {
		return pages.Render(w, "found", nil)
	}
	f := new(found)
	if err := s.search(ctx, f, q); err != nil {
		f = &found{Faults: err.Error()}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return pages.Render(w, "found", f)
}

func (s *State) search(ctx context.Context, f *found, q Search) error {
	typed := search.Query{Pattern: q.Pattern, Where: []string{q.Where}, Before: q.Before}
	if strings.TrimSpace(q.By) != "" {
		typed.By = []string{q.By}
	}
	if isExample(q.Pattern) {
		if err := s.writePattern(ctx, f, q); err != nil {
			return err
		}
		typed.Pattern = f.Pattern
	}
	sources := lint.Overlay(typed.Sources())
	compiled, faults := typed.Compile(s.Pipeline)
	if faults.Err() != nil {
		f.Faults = sources.Show(faults)
		return nil
	}
	f.scan(ctx, compiled.NewFinder(), s.Sentences)
	if f.Matches == 0 {
		body, _ := typed.Body() // it has been compiled
		f.Hints = sources.Show(lint.Query(s.Pipeline.Folder, body))
	}
	return nil
}

func (f *found) scan(ctx context.Context, finder *search.Finder, sentences []*simplify.Sentence) {
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	counts := map[string]int{}
	for i, sentence := range sentences {
		if sentence.Input.Fault != nil {
			f.Unsearched++
			continue
		}
		hits, overBudget := finder.Find(sentence)
		f.add(sentence, hits, counts)
		if reason := reasonToStop(ctx, overBudget != nil || len(hits) > maxInSentence); reason != "" {
			f.Stopped = fmt.Sprintf("The search stopped at sentence %d of %d, %s", i+1, len(sentences), reason)
			break
		}
	}
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		f.Counts = append(f.Counts, count{value, counts[value]})
	}
	slices.SortStableFunc(f.Counts, func(a, b count) int { return b.Matches - a.Matches })
	f.Counts = f.Counts[:min(len(f.Counts), shownCounts)]
}

func reasonToStop(ctx context.Context, isTooLoose bool) string {
	switch {
	case isTooLoose:
		return "since the pattern fits its words in too many ways. Join its nodes with edges, or test their attributes."
	case ctx.Err() != nil:
		return fmt.Sprintf("after %v. llano grep has no such limit.", searchTime)
	}
	return ""
}

func (f *found) add(sentence *simplify.Sentence, hits []search.Hit, counts map[string]int) {
	f.Matches += len(hits)
	f.Sentences += min(len(hits), 1)
	for _, h := range hits {
		if len(h.By) > 0 {
			counts[strings.Join(h.By, " · ")]++
		}
		if len(f.Hits) < shownHits {
			f.Hits = append(f.Hits, hit{Address: sentence.Address, Original: sentence.Input.Text, Pieces: h.Pieces()})
		}
	}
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
	if !s.isOwnStage(q.Before) {
		return nil
	}
	words := []string{"llano", "grep", "--grammar", s.Grammar, "--before", q.Before, "--example", q.Pattern}
	if strings.TrimSpace(q.Where) != "" {
		words = append(words, "--where", q.Where)
	}
	name := "my_rule"
	for n := 2; s.sources.named(name) != nil; n++ {
		name = fmt.Sprint("my_rule_", n)
	}
	f.NewRule = commandLine(append(words, "--new-rule", name)...)
	return nil
}

// isOwnStage reports whether a rule can be added to a stage.
func (s *State) isOwnStage(name string) bool {
	i, err := search.StageIndex(s.Pipeline, name)
	if err != nil || s.Pipeline.Stages[i].IsBuiltin() {
		return false
	}
	return !s.Pipeline.Inherits(s.Pipeline.Stages[i].Files[0].Path)
}
