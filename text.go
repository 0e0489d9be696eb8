package llano

import (
	"context"
	"strings"

	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// Result is a simplified text. Its JSON has the keys of `llano simplify --to json`.
type Result struct {
	Text      string     `json:"text"`
	Sentences []Sentence `json:"sentences"`
	// Warnings name the decisions that had no effect.
	Warnings []string `json:"warnings,omitempty"`
}

// Sentence is a sentence of the input, and what became of it.
type Sentence struct {
	// Start and End count code points of the input, not bytes.
	Start      int      `json:"start"`
	End        int      `json:"end"`
	Original   string   `json:"original"`
	Simplified string   `json:"simplified"`
	Changes    []Change `json:"changes"`
	// Warnings say why the sentence was left as it is: it is in another language, or a stage failed on it.
	Warnings []string `json:"warnings,omitempty"`
}

// Change is one simplification, with all that it takes to keep the sentence grammatical.
type Change struct {
	// Kind is a name that Options.Skip takes, such as "relative" or "synonym".
	Kind   string `json:"kind"`
	Rule   string `json:"rule"`
	Before string `json:"before"`
	After  string `json:"after"`
	// ID names the change in Decisions. It is unique in its text, and stays the same when other changes are rejected.
	ID string `json:"id"`
	// Start and End are the place of Before in the input, in code points.
	Start int `json:"start"`
	End   int `json:"end"`
	// AfterStart and AfterEnd are the place of After in the sentence's Simplified, in code points.
	AfterStart int `json:"after_start"`
	AfterEnd   int `json:"after_end"`
}

// Decisions are what an editor has settled about the changes to one text.
// The rules run again with them, so the rest of each sentence stays in agreement.
type Decisions struct {
	// Reject lists the IDs of changes not to make.
	Reject []string
	// Choices gives another lemma for a synonym, by the ID of its change.
	Choices map[string]string
}

// Text simplifies plain text. It stops with the context's error if the context ends first.
func (s *Simplifier) Text(ctx context.Context, text string) (Result, error) {
	return s.Decide(ctx, text, Decisions{})
}

// Decide is Text with an editor's decisions on an earlier result for the same text.
func (s *Simplifier) Decide(ctx context.Context, text string, decisions Decisions) (Result, error) {
	core := s.core().WithDecisions(simplify.Decisions(decisions))
	result := Result{Sentences: []Sentence{}}
	collect := func(done *simplify.Passage) {
		for _, sentence := range done.Result.Sentences {
			result.Sentences = append(result.Sentences, sentenceOf(sentence))
		}
	}
	var simplified strings.Builder
	c := conversion{core: core, source: document.Source{Name: defaultName, Format: document.Text}, observe: collect}
	if err := c.run(ctx, &simplified, strings.NewReader(text)); err != nil {
		return Result{}, err
	}
	result.Text = simplified.String()
	result.Warnings = core.UnusedDecisions()
	return result, nil
}

func sentenceOf(s prose.Sentence) Sentence {
	changes := make([]Change, len(s.Changes))
	for i, c := range s.Changes {
		changes[i] = Change{
			ID: c.ID, Kind: c.Kind, Rule: c.Rule,
			Before: c.Before, Start: c.Start, End: c.End,
			After: c.After, AfterStart: c.AfterStart, AfterEnd: c.AfterEnd,
		}
	}
	return Sentence{Start: s.Start, End: s.End, Original: s.Original, Simplified: s.Simplified, Changes: changes, Warnings: s.Warnings}
}
