// Package review lists what in a text breaks a guideline. The guidelines are the grammar's: rules flag the
// words, and the folder's [guidelines] word the advice. This package runs those rules beside the
// simplifier, so that a finding can name the change that mends it.
package review

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Remark is what users are told of a finding. Its JSON is that of `llano review --json`.
// It is llano.Finding too, so its fields are promised, as are those of Mend and Source.
type Remark struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Start and End count code points of the input, as those of a change do.
	Start int `json:"start"`
	End   int `json:"end"`
	// Message is the advice.
	Message string `json:"message"`
	// Line and Column are as in prose.Position, or 0 for a block that is of no file.
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Group  string `json:"group,omitempty"`
	// Name is what editors call the kind.
	Name       string `json:"name,omitempty"`
	Example    string `json:"example,omitempty"`
	Rule       string `json:"rule,omitempty"`
	Definition string `json:"definition,omitempty"`
	Suggestion *Mend  `json:"suggestion,omitempty"`
	// Source is there if a fact was lost or added.
	Source *Source `json:"source,omitempty"`
}

// Finding is a stretch of a text that an editor should look at.
type Finding struct {
	Remark
	// Block counts the reviewed blocks from 0. Range is Text in that block, and Sentence what to show around it.
	Block    int         `json:"-"`
	Range    prose.Range `json:"-"`
	Sentence prose.Range `json:"-"`
	// SourceBlock and SourceRange are the place of Source in the original.
	SourceBlock int         `json:"-"`
	SourceRange prose.Range `json:"-"`
	// Elsewhere is a sentence that says the same in the document's usual way, if the finding is that this does not.
	Elsewhere string `json:"-"`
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
	// Advice says what to check, if the change is made only when it is accepted.
	Advice string `json:"advice,omitempty"`
}

// mostShortWords is the length of a change that can be shown by its own words.
const mostShortWords = 6

// IsShort reports whether the change's own words tell what it does. Those of a split do not.
func (m Mend) IsShort() bool {
	return len(strings.Fields(m.Before)) <= mostShortWords && len(strings.Fields(m.After)) <= mostShortWords && m.After != ""
}

// HasShortMend reports whether a few new words can stand for the finding's. None can for a whole sentence.
func (f Finding) HasShortMend() bool {
	return f.Suggestion != nil && f.Suggestion.IsShort() && len(strings.Fields(f.Text)) <= 2*mostShortWords
}

// ShownMend returns the suggestion's new words, or the whole new sentence if those would not tell.
func (f Finding) ShownMend() string {
	if f.HasShortMend() {
		return f.Suggestion.After
	}
	return f.Suggestion.Simplified
}

// Result is the review of one document.
type Result struct {
	// Findings are in the order of the text.
	Findings []Finding `json:"findings"`
	// Warnings name the sentences that could not be reviewed.
	Warnings []string `json:"warnings,omitempty"`
	// Blocks are those that were reviewed.
	Blocks []prose.Block `json:"-"`
}

// Add puts more findings in their places.
func (r *Result) Add(findings ...Finding) {
	r.Findings = append(r.Findings, findings...)
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(a.Block-b.Block, a.Range.Start-b.Range.Start, b.Range.End-a.Range.End, strings.Compare(a.Kind, b.Kind))
	})
}

// Count is how many findings there are of one kind.
type Count struct {
	Kind, Group, Name string
	Findings          int
}

// Summary counts the findings of some results by kind, the commonest first.
func Summary(results ...Result) []Count {
	var counts []Count
	for _, result := range results {
		for _, f := range result.Findings {
			i := slices.IndexFunc(counts, func(c Count) bool { return c.Kind == f.Kind })
			if i < 0 {
				i = len(counts)
				counts = append(counts, Count{Kind: f.Kind, Group: f.Group, Name: f.Name})
			}
			counts[i].Findings++
		}
	}
	slices.SortFunc(counts, func(a, b Count) int { return cmp.Or(b.Findings-a.Findings, strings.Compare(a.Kind, b.Kind)) })
	return counts
}

// Commented returns each block as it is, with its findings as comments.
func (r Result) Commented() []prose.Result {
	results := make([]prose.Result, len(r.Blocks))
	for i, block := range r.Blocks {
		results[i] = block.Unchanged()
		results[i].Sentences = []prose.Sentence{{Original: block.Text, Simplified: block.Text}}
	}
	for _, f := range r.Findings {
		results[f.Block].Comments = append(results[f.Block].Comments, prose.Comment{Range: f.Range, Text: f.comment()})
	}
	return results
}

// comment has a line for the advice, and one for what mends the finding or else for the example.
func (f Finding) comment() string {
	lines := []string{f.Name + ". " + f.Message}
	if f.Definition != "" {
		lines = append(lines, f.Text+": "+f.Definition)
	}
	if f.Source != nil {
		lines = append(lines, "← "+f.Source.Text)
	}
	if f.Source != nil && f.Source.Text != f.Source.Sentence {
		lines = append(lines, "«"+f.Source.Sentence+"»")
	}
	if f.Suggestion != nil {
		lines = append(lines, "→ "+f.ShownMend(), f.Suggestion.Advice)
	} else {
		lines = append(lines, f.Example)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
