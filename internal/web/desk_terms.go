package web

import (
	"encoding/csv"
	"io"
	"net/http"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/lexsis"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/simplify/termlist"
	"example.org/llano/internal/web/pages"
	"example.org/llano/lexicon"
)

func takesTerms(grammar *pipeline.Pipeline) bool {
	return grammar.Synonyms != nil && grammar.Config.HasWordData() && grammar.CanSkip(lexsis.TermKind)
}

// termsAnswer is a list of terms, or else the lines of its file that cannot be used.
type termsAnswer struct {
	Terms    []lexicon.Term `json:"terms"`
	BadLines []int          `json:"badLines"`
	// Disagrees says that two rows give one term different replacements or definitions.
	Disagrees bool `json:"disagrees"`
}

// readTerms reads the file of a form as a list of terms. Excel saves CSV in Windows-1252.
func readTerms(r *http.Request, body []byte) (response, error) {
	form, err := readForm(r.Header.Get("Content-Type"), body)
	if err != nil {
		return response{}, badRequest("the body is not a form with a file")
	}
	file := form["file"]
	text, err := textfile.DecodeAs(file.name, file.data, encodingOf(file.data, "windows-1252"))
	if err != nil {
		return response{}, refuse(http.StatusUnprocessableEntity, "terms", "%v", err)
	}
	terms, err := termlist.Parse(file.name, text)
	if _, lacksHeader := err.(diag.Diagnostic); lacksHeader { //nolint:errorlint // the faults of rows come as a list of these
		return response{}, refuse(http.StatusUnprocessableEntity, "terms", "%v", err)
	}
	answer := termsAnswer{Terms: append([]lexicon.Term{}, terms...), BadLines: []int{}}
	var faults diag.List
	faults.Add(diag.Pos{}, err)
	for _, fault := range faults {
		answer.BadLines = append(answer.BadLines, fault.Pos.Line)
	}
	_, err = lexicon.NewTermList(terms)
	answer.Disagrees = err != nil
	return asJSON(answer)
}

type termsRequest struct {
	Language string         `json:"language"`
	Terms    []lexicon.Term `json:"terms"`
}

// writeTerms writes a list as CSV that Excel opens rightly in the page's language.
func writeTerms(_ *http.Request, q termsRequest) (response, error) {
	words := pages.In(q.Language)
	return render("text/csv; charset=utf-8", func(w io.Writer) error {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
		table := csv.NewWriter(w)
		table.UseCRLF = true
		if words["decimal_mark"] == "," {
			table.Comma = ';'
		}
		rows := [][]string{{strings.ToLower(words["term"]), strings.ToLower(words["replacement"]), strings.ToLower(words["definition"])}}
		for _, term := range q.Terms {
			rows = append(rows, []string{asText(term.Text), asText(term.Replacement), asText(term.Definition)})
		}
		return table.WriteAll(rows)
	})
}

// asText keeps a spreadsheet from taking a cell for a formula, with a space that is dropped when the list is read.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r") == 0 {
		return " " + cell
	}
	return cell
}
