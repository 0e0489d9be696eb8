package review

import (
	"context"
	"io"
	"path/filepath"

	"example.org/llano"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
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
	grammar := simplifier.Pipeline()
	view := View{Grammar: grammar, Words: pages.In(grammar.Config.Language), Blocks: input.Blocks, Profile: simplifier.Profile()}
	problems := input.Problems
	whole := diag.Pos{File: input.Name}
	for passage, err := range simplifier.Rewrite(ctx, input.Analyse(ctx, simplifier)) {
		if err != nil {
			return err
		}
		view.Results = append(view.Results, passage.Result)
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
	if isFile {
		return view.WriteReport(ctx, w, filepath.Base(c.Name))
	}
	return view.WriteReport(ctx, w, view.Words["pasted_name"])
}

// WriteReport writes the view as one HTML file, which needs no other and has no script.
func (s *View) WriteReport(ctx context.Context, w io.Writer, title string) error {
	chart, err := s.chart(ctx)
	if err != nil {
		return err
	}
	rows := s.rows()
	totals := map[string]int{change: 0, flag: 0, hardWord: 0}
	for _, r := range rows {
		for _, n := range r.Notes {
			if n.State != rejected {
				totals[n.Type]++
			}
		}
	}
	var warning Label
	warning.Explanation, warning.Language = s.Profile.WarningIn(s.Words.Language(), s.Grammar.Config.Language)
	return pages.Render(w, "report.html", map[string]any{"Warning": warning, "Words": s.Words, "Title": title, "Rows": rows, "Totals": totals, "Chart": chart})
}
