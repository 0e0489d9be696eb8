package review

import (
	"context"
	"html/template"
	"io"
	"path/filepath"

	"example.org/llano"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/work"
)

// Convert is llano.Simplifier.Convert for the report: a document beside its simplification, as one HTML file in the
// grammar's language. If the input is a file, its name is the title.
func Convert(ctx context.Context, s *llano.Simplifier, w io.Writer, r io.Reader, c llano.Conversion, isFile bool) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	input, err := simplify.Open(data, document.Source{Name: c.Name, Format: document.Format(c.From), Encoding: c.Encoding, Lines: c.Lines})
	if err != nil {
		return err
	}
	simplifier, err := (*simplify.Simplifier)(s).WithAdvice().WithSuggestions().WithDecisions(simplify.Decisions(c.Decisions))
	if err != nil {
		return err
	}
	analysed, err := work.Analyse(ctx, input, simplifier)
	if err != nil {
		return err
	}
	grammar := simplifier.Pipeline()
	view := View{Grammar: grammar, Words: pages.In(grammar.Config.Language), Document: analysed, Whole: true, Profile: simplifier.Profile()}
	problems := input.Problems
	whole := diag.Pos{File: input.Name}
	var results []prose.Result
	for passage, err := range simplifier.Rewrite(ctx, parallel.Items(analysed.Passages)) {
		if err != nil {
			return err
		}
		view.Rows = append(view.Rows, analysed.RowsOf(len(results), passage.Result)...)
		results = append(results, passage.Result)
		for _, sentence := range passage.Result.Sentences {
			document.Warn(func(d diag.Diagnostic) { problems = append(problems, d) }, whole, sentence)
		}
	}
	for _, warning := range simplifier.UnusedDecisions() {
		problems.Warnf(whole, "%s", warning)
	}
	for _, d := range problems {
		c.Report(llano.Problem{Name: d.Pos.File, Line: d.Pos.Line, Message: d.Message, Warning: d.Warning})
	}
	title := view.Words["pasted_name"]
	if isFile {
		title = filepath.Base(c.Name)
	}
	return view.WriteReport(ctx, w, title, results, c.Glossary)
}

// WriteReport writes the view, and then its results as one text, in an HTML file that needs no other and has no script.
func (v *View) WriteReport(ctx context.Context, w io.Writer, title string, results []prose.Result, glossary bool) error {
	var segments []work.Segment
	sentences := 0
	for _, r := range v.Rows {
		segments = append(segments, r.Segment)
		sentences += max(1, len(r.Sentences))
	}
	chart, err := v.chart(ctx, segments)
	if err != nil {
		return err
	}
	language := v.Grammar.Config.Language
	preview, err := v.Document.File.Preview(results, document.Target{Glossary: glossary, Language: language})
	if err != nil {
		return err
	}
	rows := v.rows()
	totals := map[string]int{"sentences": sentences, change: 0, flag: 0, hardWord: 0}
	for _, r := range rows {
		for _, n := range r.Notes {
			if n.State != rejected {
				totals[n.Type]++
			}
		}
	}
	var warning Label
	warning.Explanation, warning.Language = v.Profile.WarningIn(v.Words.Language(), language)
	return pages.Render(w, "report.html", map[string]any{
		"Warning": warning, "Words": v.Words, "Title": title, "Rows": rows, "Totals": totals, "Chart": chart,
		"TextLanguage": language, "Preview": template.HTML(preview), // Preview has escaped all text
	})
}
