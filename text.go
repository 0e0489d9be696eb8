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
	// Warnings name the decisions that had no effect, and give the profile's own warning.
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
	// Suggestions are the changes that are made only if Decisions accept them.
	Suggestions []Suggestion `json:"suggestions,omitempty"`
	// Blocked are the changes that were accepted by their IDs, and that other decisions keep from being made.
	Blocked []Blocked `json:"blocked,omitempty"`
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
	// ID names the change in Decisions. It is its kind and its place, so it is unique in its text, whatever else is decided.
	ID string `json:"id"`
	// Start and End are the place of Before in the input, in code points.
	Start int `json:"start"`
	End   int `json:"end"`
	// AfterStart and AfterEnd are the place of After in the sentence's Simplified, in code points.
	AfterStart int `json:"after_start"`
	AfterEnd   int `json:"after_end"`
	// Doubt names what to check, if the change is a suggestion or was one.
	Doubt string `json:"doubt,omitempty"`
}

// Suggestion is a change that needs an editor's eye. The place of its After is in its own Simplified.
type Suggestion struct {
	Change
	// Advice says what to check, in the grammar's language.
	Advice string `json:"advice,omitempty"`
	// Simplified is the whole sentence if the suggestion is accepted.
	Simplified string `json:"simplified"`
}

// Blocked is an accepted change that is not made.
type Blocked struct {
	Change
	// Needs lists the IDs of the changes that it depends on, and ExcludedBy those that were accepted in its place.
	Needs      []string `json:"needs,omitempty"`
	ExcludedBy []string `json:"excluded_by,omitempty"`
}

// Decisions are what an editor has settled about the changes to one text.
// The rules run again with them, so the rest of each sentence stays in agreement.
type Decisions struct {
	// Reject lists the IDs of changes not to make or to suggest. No other change takes their places unasked.
	Reject []string
	// Choices gives another lemma for a synonym, by the ID of its change.
	Choices map[string]string
	// Accept lists the suggestions to make: IDs, kinds, or "all".
	Accept []string
}

// Text simplifies plain text. It stops with the context's error if the context ends first.
func (s *Simplifier) Text(ctx context.Context, text string) (Result, error) {
	return s.Decide(ctx, text, Decisions{})
}

// Decide is Text with an editor's decisions on an earlier result for the same text.
func (s *Simplifier) Decide(ctx context.Context, text string, decisions Decisions) (Result, error) {
	core, err := s.core().WithSuggestions().WithDecisions(simplify.Decisions(decisions))
	if err != nil {
		return Result{}, err
	}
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
	result.Warnings = core.Warnings()
	return result, nil
}

func sentenceOf(s prose.Sentence) Sentence {
	sentence := Sentence{Start: s.Start, End: s.End, Original: s.Original, Simplified: s.Simplified, Changes: []Change{}, Warnings: s.Warnings}
	for _, c := range s.Changes {
		sentence.Changes = append(sentence.Changes, changeOf(c))
	}
	for _, c := range s.Suggestions {
		sentence.Suggestions = append(sentence.Suggestions, Suggestion{Change: changeOf(c.Change), Advice: c.Advice, Simplified: c.Simplified})
	}
	for _, c := range s.Blocked {
		sentence.Blocked = append(sentence.Blocked, Blocked{Change: changeOf(c.Change), Needs: c.Needs, ExcludedBy: c.ExcludedBy})
	}
	return sentence
}

// changeOf leaves out the lists of a prose.Change, since programs may compare a Change with ==.
func changeOf(c prose.Change) Change {
	return Change{
		ID: c.ID, Kind: c.Kind, Rule: c.Rule, Doubt: c.Doubt,
		Before: c.Before, Start: c.Start, End: c.End,
		After: c.After, AfterStart: c.AfterStart, AfterEnd: c.AfterEnd,
	}
}
