// Package findings draws a review as one HTML file, which needs no other and has no script.
package findings

import (
	"io"
	"slices"
	"strings"

	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/review"
	"example.org/llano/internal/web/pages"
)

// Document is the review of one file.
type Document struct {
	// Original names the file that it was compared with, if any.
	Name, Original string
	review.Result
}

// Results returns the review of each document.
func Results(documents []Document) []review.Result {
	results := make([]review.Result, len(documents))
	for i, d := range documents {
		results[i] = d.Result
	}
	return results
}

// group is a part of the chart.
type group struct {
	Name  string
	Total int
	Bars  []bar
}

// bar is a kind of finding, with its advice. Percent is its length.
type bar struct {
	review.Count
	Percent int
	First   review.Finding
}

// sheet is a document's passages that have findings.
type sheet struct {
	Name     string
	Passages []passage
	Warnings []string
}

// passage is a sentence or a paragraph, and the findings in it.
type passage struct {
	Line     int
	Parts    []part
	Findings []review.Finding
	// Results are the different sentences that its findings' suggestions give.
	Results []review.Mend
}

// part is a stretch of a passage, which is marked if a finding covers it and not the whole passage.
type part struct {
	Text   string
	Marked bool
}

// WriteReport writes a chart of the findings by kind, and then each finding beside its sentence.
func WriteReport(w io.Writer, reviewer *review.Reviewer, documents []Document) error {
	words := pages.In(reviewer.Language())
	var sheets []sheet
	total := 0
	for _, d := range documents {
		sheets = append(sheets, sheet{d.Name, passagesOf(d.Result), d.Warnings})
		total += len(d.Findings)
	}
	title := words["review_title"]
	if len(documents) == 1 {
		title += ": " + documents[0].Name
	}
	return pages.Render(w, "findings.html", map[string]any{
		"Language": reviewer.TextLanguage(), "Words": words, "Title": title, "Total": total, "Groups": chart(reviewer, Results(documents)), "Sheets": sheets,
	})
}

// chart groups the kinds. All bars share one scale.
func chart(reviewer *review.Reviewer, results []review.Result) (groups []group) {
	first := map[string]review.Finding{}
	for _, result := range slices.Backward(results) {
		for _, f := range slices.Backward(result.Findings) {
			first[f.Kind] = f
		}
	}
	counts := review.Summary(results...)
	for _, count := range counts {
		name := reviewer.GroupName(count.Group)
		i := slices.IndexFunc(groups, func(g group) bool { return g.Name == name })
		if i < 0 {
			i = len(groups)
			groups = append(groups, group{Name: name})
		}
		groups[i].Total += count.Findings
		groups[i].Bars = append(groups[i].Bars, bar{count, max(1, 100*count.Findings/counts[0].Findings), first[count.Kind]})
	}
	slices.SortStableFunc(groups, func(a, b group) int { return b.Total - a.Total })
	return groups
}

// passagesOf gathers the findings that share a sentence.
func passagesOf(result review.Result) (passages []passage) {
	type place struct {
		block int
		prose.Range
	}
	indices := map[place]int{}
	for _, f := range result.Findings {
		at := place{f.Block, f.Sentence}
		i, seen := indices[at]
		if !seen {
			i = len(passages)
			indices[at] = i
			passages = append(passages, passage{Line: f.Line})
		}
		passages[i].add(f)
	}
	for at, i := range indices {
		passages[i].Parts = partsOf(result.Blocks[at.block].Text, at.Range, passages[i].Findings)
	}
	return passages
}

func (p *passage) add(f review.Finding) {
	p.Findings = append(p.Findings, f)
	if f.Suggestion != nil && !slices.ContainsFunc(p.Results, func(m review.Mend) bool { return m.Simplified == f.Suggestion.Simplified }) {
		p.Results = append(p.Results, *f.Suggestion)
	}
}

// partsOf cuts a range of a text at the ends of some findings, which are in order.
func partsOf(text string, whole prose.Range, findings []review.Finding) (parts []part) {
	const longestMark = 8 // words; a longer one would hide those inside it
	done := whole.Start
	for _, f := range findings {
		start, end := max(done, f.Range.Start), min(f.Range.End, whole.End)
		if start >= end || len(strings.Fields(f.Text)) > longestMark {
			continue
		}
		parts = append(parts, part{Text: text[done:start]}, part{Text: text[start:end], Marked: true})
		done = end
	}
	return append(parts, part{Text: text[done:whole.End]})
}
