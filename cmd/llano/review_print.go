package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/review"
	"example.org/llano/internal/web/findings"
)

// printFindings writes a line for each finding, in the form that editors and build tools can follow.
func printFindings(w io.Writer, d findings.Document) error {
	for _, f := range d.Findings {
		line := fmt.Sprintf("%s:%d:%d: %s: «%s»: %s", d.Name, f.Line, f.Column, f.Kind, excerpt(f.Text), f.Message)
		if f.Definition != "" {
			line += " = " + f.Definition
		}
		if f.Source != nil {
			line += fmt.Sprintf("\n    %s:%d:%d: «%s»", d.Original, f.Source.Line, f.Source.Column, excerpt(f.Source.Text))
		}
		if f.Source != nil && f.Source.Text != f.Source.Sentence {
			line += " in «" + oneLine(f.Source.Sentence) + "»"
		}
		if f.Suggestion != nil {
			line += " → «" + oneLine(f.ShownMend()) + "»"
		}
		if _, err := fmt.Fprintln(w, line); err != nil {
			return err
		}
	}
	return nil
}

// oneLine also drops control characters, which a terminal would obey.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// excerpt returns the start of a text, on one line.
func excerpt(text string) string {
	const longest = 60
	text = oneLine(text)
	if end := prose.ByteOffset(text, longest); end < len(text) {
		return text[:end] + "…"
	}
	return text
}

// printFindingCounts writes how many there are of each kind, and in all.
func printFindingCounts(w io.Writer, documents []findings.Document) error {
	counts := review.Summary(findings.Results(documents)...)
	total, widest := 0, 0
	for _, count := range counts {
		total += count.Findings
		widest = max(widest, len(count.Kind))
	}
	if total == 0 {
		_, err := fmt.Fprintln(w, "no findings")
		return err
	}
	digits := len(strconv.Itoa(total))
	text := "\n"
	for _, count := range counts {
		text += fmt.Sprintf("%*d  %-*s  %s\n", digits, count.Findings, widest, count.Kind, count.Name)
	}
	_, err := fmt.Fprintf(w, "%s%d  in all\n", text, total)
	return err
}

func printFindingsJSON(w io.Writer, d findings.Document) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		File string `json:"file"`
		review.Result
	}{d.Name, d.Result})
}
