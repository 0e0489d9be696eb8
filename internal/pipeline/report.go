package pipeline

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
)

// Conclude returns a copy of a sentence with an outcome, and the report of that.
func (s *Simplifier) Conclude(analysed *Sentence, outcome *rewrite.Outcome) *Sentence {
	input := analysed.Input
	done := &Sentence{Number: analysed.Number, Start: analysed.Start, Offset: analysed.Offset, Input: input, Outcome: outcome}
	report := &done.Report
	report.Start, report.End = done.place(graph.Span{End: len(input.Text)})
	report.Original, report.Simplified, report.Changes = input.Text, input.Text, []prose.Change{}
	report.Warnings = slices.Clone(outcome.Ties)
	if outcome.Err != nil {
		report.Warnings = append(report.Warnings, "the sentence is unchanged, because "+outcome.Err.Error())
		return done
	}
	if g := outcome.Graph; g.Changed&(graph.Forms|graph.Order) != 0 {
		if text := g.Realise(g.Trees()...); text.Text != input.Text {
			report.Simplified, done.pieces = text.Text, text.Pieces
			done.reportChanges(text)
		}
	}
	done.reportFlags(s.skip)
	if s.options.Advise && s.synonyms != nil {
		s.synonyms.advise(done)
	}
	return done
}

func (s *Sentence) changeID(key string) string { return fmt.Sprintf("s%d-%s", s.Number, key) }

// place turns a span of the sentence's text into code points of the input.
func (s *Sentence) place(span graph.Span) (start, end int) {
	start, end = codePoints(s.Input.Text, span)
	return s.Offset + start, s.Offset + end
}

func codePoints(text string, span graph.Span) (start, end int) {
	start = utf8.RuneCountInString(text[:span.Start])
	return start, start + utf8.RuneCountInString(text[span.Start:span.End])
}

// hull is the smallest span that holds some others.
type hull struct {
	graph.Span
	found bool
}

func (h *hull) add(s graph.Span) {
	if !h.found {
		h.Span, h.found = s, true
	}
	h.Start, h.End = min(h.Start, s.Start), max(h.End, s.End)
}

// footprint is where a change shows.
type footprint struct {
	// first is the first of its firings that does.
	first         *rewrite.Firing
	before, after hull
	// anchors holds the input words beside which it put new ones.
	anchors hull
	moves   bool
}

func (s *Sentence) reportChanges(text graph.Realised) {
	g := s.Outcome.Graph
	written := map[int]graph.Span{}
	for i := range g.Nodes {
		if !g.Nodes[i].Chunk {
			written[g.Nodes[i].ID] = text.Spans[i]
		}
	}
	for _, change := range s.Outcome.Changes() {
		f := s.footprint(change, written)
		if f.first == nil || change.Rule == nil {
			continue
		}
		s.complete(&f, text)
		if f.moves && s.Input.Text[f.before.Start:f.before.End] == text.Text[f.after.Start:f.after.End] {
			f.before.Span, f.after.Span = graph.Span{End: len(s.Input.Text)}, graph.Span{End: len(text.Text)}
		}
		c := prose.Change{
			ID: s.changeID(change.Key), Kind: change.Kind, Stage: f.first.Stage, Rule: f.first.Rule.Name, Source: f.first.Rule.Pos.Short(),
			Before: s.Input.Text[f.before.Start:f.before.End], After: text.Text[f.after.Start:f.after.End],
		}
		c.Start, c.End = s.place(f.before.Span)
		c.AfterStart, c.AfterEnd = codePoints(text.Text, f.after.Span)
		if c.Before != c.After {
			s.Report.Changes = append(s.Report.Changes, c)
		}
	}
	slices.SortStableFunc(s.Report.Changes, func(a, b prose.Change) int { return a.Start - b.Start })
}

// footprint gathers the words that a change's edits touched, unless another change has deleted them since.
func (s *Sentence) footprint(change *rewrite.Change, written map[int]graph.Span) footprint {
	var f footprint
	for _, firing := range s.Outcome.Firings {
		for _, e := range firing.Edits {
			if firing.Change != change || !e.Visible() {
				continue
			}
			for _, w := range e.Words {
				span, survives := written[w.ID]
				if !survives && (e.Op != rewrite.Delete || w.Birth != graph.Input) {
					continue
				}
				if f.first == nil {
					f.first = firing
				}
				if survives {
					f.after.add(span)
				}
				if w.Birth == graph.Input {
					f.before.add(s.Input.Spans[w.Origin])
				} else if w.Origin != graph.None {
					f.anchors.add(s.Input.Spans[w.Origin])
				}
				f.moves = f.moves || e.Op != rewrite.Set && e.Op != rewrite.Fuse || e.Name != "form" && e.Op == rewrite.Set
			}
		}
	}
	return f
}

// complete makes the two sides of a footprint hold the same words of the input.
func (s *Sentence) complete(f *footprint, text graph.Realised) {
	if !f.before.found {
		f.before = f.anchors
	}
	g, previous := s.Outcome.Graph, graph.Span{}
	latest := -1
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.Birth == graph.Input {
			if typed := s.Input.Spans[n.Origin]; typed.Start >= f.before.Start && typed.End <= f.before.End {
				f.after.add(text.Spans[i])
			} else if typed.End <= f.before.Start && n.Origin > latest {
				latest, previous = n.Origin, text.Spans[i]
			}
		}
	}
	if !f.after.found {
		f.after.Span = graph.Span{Start: previous.End, End: previous.End}
	}
}

func (s *Sentence) reportFlags(skip map[string]bool) {
	for _, firing := range s.Outcome.Firings {
		for _, e := range firing.Edits {
			if e.Op != rewrite.Flag || skip[e.Value] {
				continue
			}
			// A copied subject lies elsewhere in the input, so it counts only if there is nothing else.
			var typed, others hull
			for _, w := range e.Words {
				if w.Birth == graph.Input {
					typed.add(s.Input.Spans[w.Origin])
				} else if w.Origin != graph.None {
					others.add(s.Input.Spans[w.Origin])
				}
			}
			if !typed.found {
				typed = others
			}
			flag := prose.Flag{Kind: e.Value, Rule: firing.Rule.Name, Source: firing.Rule.Pos.Short(), Text: s.Input.Text[typed.Start:typed.End]}
			if flag.Start, flag.End = s.place(typed.Span); !slices.Contains(s.Report.Flags, flag) {
				s.Report.Flags = append(s.Report.Flags, flag)
			}
		}
	}
	slices.SortStableFunc(s.Report.Flags, func(a, b prose.Flag) int { return a.Start - b.Start })
}

// assemble makes a passage's result: its changed sentences, and copies of all that lies between them.
func (p *Passage) assemble() {
	done := 0
	copyTo := func(end int) {
		if end > done {
			p.Result.Pieces = append(p.Result.Pieces, prose.Piece{Text: p.Block.Text[done:end], Source: prose.Range{Start: done, End: end}, Copied: true})
		}
	}
	for _, s := range p.Sentences {
		p.Result.Sentences = append(p.Result.Sentences, s.Report)
		if s.Report.Simplified == s.Report.Original {
			continue
		}
		copyTo(s.Start)
		p.Result.Pieces = append(p.Result.Pieces, s.blockPieces()...)
		done = s.Start + len(s.Input.Text)
	}
	copyTo(len(p.Block.Text))
}
