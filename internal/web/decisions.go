package web

import (
	"context"
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/review"
)

// decided is a passage with the decisions on its sentences, by their index in it.
type decided struct {
	*simplify.Passage
	decisions map[int]review.Decision
}

// simplify takes each passage's decisions apart, since the IDs of changes start again in each line of JSONL.
func (d decided) simplify(ctx context.Context, undecided *simplify.Simplifier) (result prose.Result, err error) {
	all := simplify.Decisions{Choices: map[string]string{}}
	edits := map[int]string{}
	for i, decision := range d.decisions {
		for _, change := range decision.Rejected {
			all.Reject = append(all.Reject, change.ID)
		}
		// What is no ID is a decision that could not be placed, and is only shown.
		for _, id := range decision.Accepted {
			if _, isID := undecided.ParseID(id); isID {
				all.Accept = append(all.Accept, id)
			}
		}
		for id, lemma := range decision.Choices {
			if lemma != "" {
				all.Choices[id] = lemma
			}
		}
		if decision.Edit != nil {
			edits[i] = *decision.Edit
		}
	}
	if err := checkParagraphs(prose.Block{Text: strings.Join(slices.Collect(maps.Values(edits)), "")}); err != nil {
		return result, err
	}
	simplifier, err := undecided.WithAdvice().WithSuggestions().WithDecisions(all)
	if err != nil {
		return result, err
	}
	for passage, err := range simplifier.Rewrite(ctx, parallel.Items([]*simplify.Passage{d.Passage})) {
		if err != nil {
			return result, err
		}
		for _, sentence := range passage.Sentences {
			dropUsedCandidates(sentence, all.Choices)
		}
		dropSpacesOfDeleted(passage.Result, edits)
		result = document.Edit(passage.Result, edits)
	}
	return result, nil
}

// dropUsedCandidates takes the word that a change has put in from its candidates, unless the editor chose it.
func dropUsedCandidates(sentence *simplify.Sentence, choices map[string]string) {
	for _, firing := range sentence.Outcome.Firings {
		for _, edit := range firing.Edits {
			for i, c := range sentence.Report.Changes {
				if edit.Name == "lemma" && firing.Change != nil && c.ID == sentence.ID(firing.Change.Identity).String() && choices[c.ID] == "" {
					sentence.Report.Changes[i].Candidates = slices.DeleteFunc(slices.Clone(c.Candidates), func(lemma string) bool { return lemma == edit.Value })
				}
			}
		}
	}
}

// dropSpacesOfDeleted makes each sentence that the editor has emptied take one of the spaces around it along.
func dropSpacesOfDeleted(result prose.Result, edits map[int]string) {
	rest := result.Text()
	render := false
	for i := range result.Sentences {
		sentence := &result.Sentences[i]
		gap, after, _ := strings.Cut(rest, sentence.Simplified)
		edit, edited := edits[i]
		switch {
		case !edited || edit != "":
			render = true
		case render:
			sentence.Simplified = gap + sentence.Simplified
		case i+1 < len(result.Sentences):
			gap, _, _ = strings.Cut(after, result.Sentences[i+1].Simplified)
			sentence.Simplified = sentence.Simplified + gap
			after = after[len(gap):]
		}
		rest = after
	}
}
