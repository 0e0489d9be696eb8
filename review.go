package llano

import (
	"cmp"
	"context"
	"io"

	"example.org/llano/internal/document"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
)

// ReviewOptions says how Review reads a document, and what it reports. The zero value reviews plain text by every guideline.
type ReviewOptions struct {
	// Name, From, Encoding and Lines are as in Conversion.
	Name, From, Encoding string
	Lines                bool
	// Language is that of the advice, such as "en". It defaults to the grammar's.
	Language string
	// Skip lists the kinds of finding, or the groups of them, to leave out.
	Skip []string
	// Against, unless it is nil, is the original of the document. The facts that were lost or added are then findings too.
	Against io.Reader
	// AgainstName gives the original's format by its extension. With none, it has that of the document.
	AgainstName string
}

// Review is what a text breaks of the guidelines. Its JSON has the keys of `llano review --json`.
type Review struct {
	// Findings are in the order of the text.
	Findings []Finding `json:"findings"`
	// Warnings name the sentences, and the lines of JSONL, that could not be reviewed.
	Warnings []string `json:"warnings,omitempty"`
}

// Finding is a stretch of a text that an editor should look at.
type Finding struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Start and End count code points of the input, markup included.
	Start int `json:"start"`
	End   int `json:"end"`
	// Message is the advice.
	Message string `json:"message"`
	// Line and Column count from 1. In DOCX, Line counts the paragraphs that have text.
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Group  string `json:"group,omitempty"`
	// Name is what editors call the kind.
	Name    string `json:"name,omitempty"`
	Example string `json:"example,omitempty"`
	Rule    string `json:"rule,omitempty"`
	// Definition says what a hard word means, if that is known.
	Definition string `json:"definition,omitempty"`
	// Suggestion is nil if no change of the simplifier mends the finding.
	Suggestion *Mend `json:"suggestion,omitempty"`
	// Source is there if a fact was lost or added.
	Source *FactSource `json:"source,omitempty"`
}

// FactSource is the place in the original that a lost or added fact is compared with.
type FactSource struct {
	// Text is the fact, or what an added one stands in place of, or else the whole Sentence.
	Text     string `json:"text"`
	Sentence string `json:"sentence"`
	// The rest are as in Finding, but count in the original.
	Start  int `json:"start"`
	End    int `json:"end"`
	Line   int `json:"line,omitempty"`
	Column int `json:"column,omitempty"`
}

// Mend is a change or a suggestion of the simplifier, after which a finding is gone.
type Mend struct {
	// ID and Kind are the change's.
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Before string `json:"before"`
	After  string `json:"after"`
	// Simplified is the whole sentence, with the simplifier's other changes too.
	Simplified string `json:"simplified"`
	// Advice says what to check, if the change is made only when Decisions accept it.
	Advice string `json:"advice,omitempty"`
}

// Review lists what in a document breaks a guideline of the grammar. It reads the whole document, and changes nothing.
func (s *Simplifier) Review(ctx context.Context, r io.Reader, o ReviewOptions) (Review, error) {
	reviewer, err := review.New(s.core(), review.Options{Language: o.Language, Skip: o.Skip})
	if err != nil {
		return Review{}, err
	}
	data, err := io.ReadAll(r)
	if err != nil {
		return Review{}, err
	}
	from := cmp.Or(document.Format(o.From), document.FormatOf(o.Name), document.Text)
	input, err := simplify.Open(data, document.Source{Name: cmp.Or(o.Name, defaultName), Format: from, Encoding: o.Encoding, Lines: o.Lines})
	if err != nil {
		return Review{}, err
	}
	result, err := o.findIn(ctx, reviewer, input)
	if err != nil {
		return Review{}, err
	}
	done := Review{Findings: []Finding{}, Warnings: result.Warnings}
	for _, problem := range input.Problems {
		done.Warnings = append(done.Warnings, problem.Error())
	}
	for _, f := range result.Findings {
		done.Findings = append(done.Findings, findingOf(f))
	}
	return done, nil
}

func (o ReviewOptions) findIn(ctx context.Context, reviewer *review.Reviewer, input *simplify.Input) (review.Result, error) {
	if o.Against == nil {
		return reviewer.Input(ctx, input)
	}
	data, err := io.ReadAll(o.Against)
	if err != nil {
		return review.Result{}, err
	}
	source := input.Source
	source.Name = cmp.Or(o.AgainstName, "original")
	source.Format = cmp.Or(document.FormatOf(o.AgainstName), source.Format)
	original, err := simplify.Open(data, source)
	if err != nil {
		return review.Result{}, err
	}
	input.Problems = append(input.Problems, original.Problems...)
	return reviewer.InputAgainst(ctx, input, original)
}

func findingOf(f review.Finding) Finding {
	return Finding{
		Kind: f.Kind, Group: f.Group, Rule: f.Rule,
		Text: f.Text, Start: f.Start, End: f.End, Line: f.Line, Column: f.Column,
		Name: f.Name, Message: f.Message, Example: f.Example, Definition: f.Definition,
		Suggestion: (*Mend)(f.Suggestion), Source: (*FactSource)(f.Source),
	}
}
