package web

import (
	"net/http"
	"strings"

	"example.org/llano"
	"example.org/llano/internal/simplify"
)

type reviewRequest struct {
	textRequest
	Language string   `json:"language"`
	Skip     []string `json:"skip"`
	Against  *string  `json:"against"`
	// Terms is the text of a list of terms, as in a file.
	Terms string `json:"terms"`
}

func (s *Server) review(r *http.Request, q reviewRequest) (response, error) {
	d, err := q.open()
	if err != nil {
		return response{}, err
	}
	terms, err := parseTerms(q.Terms)
	if err != nil {
		return response{}, err
	}
	simplifier, err := s.simplifier(simplify.Options{Terms: terms, Jobs: q.jobs()})
	if err != nil {
		return response{}, err
	}
	options := llano.ReviewOptions{Name: d.Name, From: string(d.Format), Encoding: d.Encoding, Lines: q.Lines, Language: q.Language, Skip: q.Skip}
	if q.Against != nil {
		original := q.textRequest
		original.Text = q.Against
		if _, err := original.open(); err != nil { // it has the limits of any text
			return response{}, err
		}
		options.Against = strings.NewReader(*q.Against)
	}
	findings, err := (*llano.Simplifier)(simplifier).Review(r.Context(), strings.NewReader(*q.Text), options)
	if err != nil {
		return response{}, err
	}
	return asJSON(findings)
}
