package lexsis

import (
	"fmt"
	"strconv"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/simplify/annotate"
	"example.org/llano/lexicon"
)

// TermKind is the kind of the rule that puts in the replacements of an organisation's list.
const TermKind = "term"

// The attributes that tell that rule what to write. All but listed are on a term's first word.
const (
	listed        = "listed"
	termWords     = "term_words"
	termForm      = "term_form"
	termLemma     = "term_lemma"
	termGender    = "term_gender"
	termOldGender = "term_old_gender"
)

const yes = "yes"

// MarkTerms marks the uses of an organisation's terms: as kept, or with their inflected replacement.
func (s *Stage) MarkTerms(g *graph.Graph, own *lexicon.TermList) {
	words := wordsOf(g, nil)
	for _, use := range s.chooser.Uses(words, own) {
		mark := listed
		if use.Replacement == "" {
			mark = annotate.Kept
		}
		for i := use.First; i <= use.Last; i++ {
			g.Nodes[i].Set(mark, yes, 0)
		}
		if mark == annotate.Kept {
			continue
		}
		first := &g.Nodes[use.First]
		first.Set(termWords, strconv.Itoa(use.Last-use.First+1), 0)
		if substitute, fits := s.chooser.Replace(words, use); fits {
			first.Set(termForm, substitute.Form, 0)
			first.Set(termLemma, substitute.Lemma, 0)
			first.Set(termGender, substitute.Gender, 0)
			first.Set(termOldGender, substitute.OldGender, 0)
		}
	}
}

// UnfitTerms names the rows of the list whose replacement has no form for its place in a marked sentence.
func (s *Stage) UnfitTerms(g *graph.Graph, own *lexicon.TermList) (warnings []string) {
	for _, use := range s.chooser.Uses(wordsOf(g, nil), own) {
		if use.Replacement != "" && g.Nodes[use.First].Get(termForm) == "" {
			warnings = append(warnings, fmt.Sprintf("%q stays, since %q (%s) has another number or part of speech, or no known form for this place",
				textOf(g, use), use.Replacement, use.Source))
		}
	}
	return warnings
}

func spanOf(g *graph.Graph, use lexicon.Use) graph.Span {
	return graph.Span{Start: g.Spans[use.First].Start, End: g.Spans[use.Last].End}
}

func textOf(g *graph.Graph, use lexicon.Use) string {
	span := spanOf(g, use)
	return g.Text[span.Start:span.End]
}
