package main

import (
	"io"
	"path/filepath"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/review"
)

// report writes a document beside its simplification, as one HTML file in the grammar's language.
func (s *simplifyCommand) report(w io.Writer, data io.Reader, j job) error {
	whole, err := io.ReadAll(data)
	if err != nil {
		return err
	}
	input, err := review.Open(whole, document.Source{Name: inputName(j.path), Format: j.from, Encoding: s.in.encoding, Lines: s.lines})
	if err != nil {
		return err
	}
	for _, problem := range input.Problems {
		s.problems.add(problem)
	}
	sheet := review.Sheet{Grammar: s.simplifier.Pipeline(), Words: pages.In(s.target.Language), Blocks: input.Blocks}
	for passage, err := range s.simplifier.Rewrite(s.Context(), input.Analyse(s.Context(), s.simplifier)) {
		if err != nil {
			return err
		}
		for _, sentence := range passage.Result.Sentences {
			document.Warn(s.problems.add, diag.Pos{File: input.Name}, sentence)
		}
		sheet.Results = append(sheet.Results, passage.Result)
	}
	title := filepath.Base(input.Name)
	if j.path == "-" {
		title = sheet.Words["pasted_name"]
	}
	return sheet.WriteReport(s.Context(), w, title)
}
