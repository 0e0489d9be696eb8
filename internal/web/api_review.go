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
}

func (s *Server) review(r *http.Request, q reviewRequest) (response, error) {
	d, err := q.open()
	if err != nil {
		return response{}, err
	}
	simplifier, err := s.simplifier(simplify.Options{Jobs: q.jobs()})
	if err != nil {
		return response{}, err
	}
	options := llano.ReviewOptions{Name: d.Name, From: string(d.Format), Encoding: d.Encoding, Lines: q.Lines, Language: q.Language, Skip: q.Skip}
	findings, err := (*llano.Simplifier)(simplifier).Review(r.Context(), strings.NewReader(*q.Text), options)
	if err != nil {
		return response{}, err
	}
	return asJSON(findings)
}
