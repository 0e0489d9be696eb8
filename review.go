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

// Finding is a stretch of a text that an editor should look at. It has a field for each key of
// `llano review --json`, such as Kind, Text, Start, End and Message.
type Finding = review.Remark

// FactSource is the place in the original that a lost or added fact is compared with.
type FactSource = review.Source

// Mend is a change or a suggestion of the simplifier, after which a finding is gone.
type Mend = review.Mend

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
		done.Findings = append(done.Findings, f.Remark)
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
