// Package report turns the engine's record of a sentence into what editors and programs are told:
// the new text, and each change and flag with its place in the input.
package report

import (
	"slices"
	"unicode/utf8"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
)

// Source is a parsed sentence, and where it stands in its document.
type Source struct {
	Input *graph.Graph
	// Number counts from 1 in the document.
	Number int
	// Offset is where Input.Text starts in the input, in code points.
	Offset int
	// InParagraph and InLine say that another sentence comes before it there.
	InParagraph, InLine bool
}

// follows returns the break that the input has before the sentence.
func (s Source) follows() graph.Break {
	switch {
	case s.InLine:
		return graph.NoBreak
	case s.InParagraph:
		return graph.NewLine
	}
	return graph.NewParagraph
}

// Place turns a span of the sentence's text into code points of the input.
func (s Source) Place(span graph.Span) (start, end int) {
	start, end = codePoints(s.Input.Text, span)
	return s.Offset + start, s.Offset + end
}

func codePoints(text string, span graph.Span) (start, end int) {
	start = utf8.RuneCountInString(text[:span.Start])
	return start, start + utf8.RuneCountInString(text[span.Start:span.End])
}

// Sentence reports an outcome, without the flags of the skipped kinds. If the text has changed, the pieces make up the new one.
func Sentence(source Source, outcome *rewrite.Outcome, skipped map[string]bool) (r prose.Sentence, pieces []graph.Piece) {
	original := source.Input.Text
	r = prose.Sentence{Original: original, Simplified: original, Changes: []prose.Change{}, Warnings: outcome.Warnings()}
	r.Start, r.End = source.Place(graph.Span{End: len(original)})
	if outcome.Err != nil {
		r.Warnings = append(r.Warnings, "the sentence is unchanged, because "+outcome.Err.Error())
		return r, nil
	}
	r.Flags = flags(source, outcome, skipped)
	result := outcome.Graph
	if result.Changed&(graph.Forms|graph.Order) == 0 {
		return r, nil
	}
	realised := result.LayOut(source.follows(), result.Trees()...)
	r.LaidOut = realised.LaidOut
	if realised.Text == original {
		return r, nil
	}
	r.Simplified = realised.Text
	r.Changes = comparison{source, outcome, realised}.changes()
	return r, realised.Pieces
}

func flags(source Source, outcome *rewrite.Outcome, skipped map[string]bool) (all []prose.Flag) {
	for _, firing := range outcome.Firings {
		for _, edit := range firing.Edits {
			if edit.Op != record.Flag || skipped[edit.Value] {
				continue
			}
			span := Flagged(source.Input, edit.Words)
			flag := prose.Flag{Kind: edit.Value, Rule: firing.Rule.Name, Source: firing.Rule.Source(), Text: source.Input.Text[span.Start:span.End]}
			flag.Start, flag.End = source.Place(span)
			if !slices.Contains(all, flag) {
				all = append(all, flag)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b prose.Flag) int { return a.Start - b.Start })
	return all
}

// Flagged returns the span of some words in the input. A copied subject lies elsewhere there, so it counts only if there is nothing else.
func Flagged(input *graph.Graph, words []record.Word) graph.Span {
	var typed, others extent
	for _, word := range words {
		if word.Birth == graph.Input {
			typed.add(input.Spans[word.Origin])
		} else if word.Origin != graph.None {
			others.add(input.Spans[word.Origin])
		}
	}
	if typed.found {
		return typed.Span
	}
	return others.Span
}

// extent is the smallest span that holds some others.
type extent struct {
	graph.Span
	found bool
}

func (e *extent) add(span graph.Span) {
	if !e.found {
		*e = extent{span, true}
	}
	e.Start = min(e.Start, span.Start)
	e.End = max(e.End, span.End)
}

func (e extent) of(text string) string { return text[e.Start:e.End] }
