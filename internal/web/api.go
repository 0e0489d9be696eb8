package web

import (
	_ "embed"
	"io"
	"net/http"
	"slices"
	"strings"

	"example.org/llano"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/readability"
	"example.org/llano/internal/simplify"
)

//go:embed openapi.json
var openAPI []byte

func (s *Server) routeAPI() {
	s.mux.Handle("POST /v1/simplify", s.limited(takingJSON(s.simplify)))
	s.mux.Handle("POST /v1/review", s.limited(takingJSON(s.review)))
	s.mux.Handle("POST /v1/parse", s.limited(takingJSON(s.parse)))
	s.mux.Handle("POST /v1/readability", s.limited(takingJSON(measure)))
	s.mux.Handle("GET /v1/health", immediate(s.health))
	s.mux.Handle("GET /v1/openapi.json", immediate(func(*http.Request) (response, error) { return response{jsonType, openAPI}, nil }))
}

// textRequest is what all routes of the API take.
type textRequest struct {
	Text   *string         `json:"text"`
	Format document.Format `json:"format"`
	Lines  bool            `json:"lines"`
}

func (t textRequest) open() (*document.Document, error) {
	if t.Text == nil {
		return nil, badRequest(`the body has no "text"`)
	}
	if !slices.Contains([]document.Format{"", document.Text, document.Markdown, document.HTML}, t.Format) {
		return nil, badRequest(`"format" is text, markdown or html, not %q`, t.Format)
	}
	if t.Lines && t.Format != "" && t.Format != document.Text {
		return nil, badRequest(`"lines" is for text, not %s`, t.Format)
	}
	// JSON has decoded the text, whatever encoding a page declares.
	d, err := document.Open([]byte(*t.Text), document.Source{Name: "text", Format: t.Format, Lines: t.Lines, Encoding: "utf-8"})
	if err != nil {
		return nil, unreadable(err)
	}
	return d, checkMarkup(d.Format, d.Blocks())
}

// jobs keeps a short text on one core, where it costs least.
func (t textRequest) jobs() int {
	if len(*t.Text) < 8<<10 {
		return 1
	}
	return 0
}

type simplifyRequest struct {
	textRequest
	Profile string   `json:"profile"`
	Skip    []string `json:"skip"`
	Keep    []string `json:"keep"`
	// Terms is the text of a list of terms, as in a file.
	Terms    string            `json:"terms"`
	Define   bool              `json:"define"`
	Reject   []string          `json:"reject"`
	Accept   []string          `json:"accept"`
	Choices  map[string]string `json:"choices"`
	Glossary bool              `json:"glossary"`
}

// parseTerms reads a request's list of terms, which may be empty.
func parseTerms(text string) ([]llano.Term, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	terms, err := llano.ParseTerms("terms", text)
	if err != nil {
		return nil, simplify.OptionErrorf("%v", err)
	}
	return terms, nil
}

func (s *Server) simplifier(o simplify.Options) (*simplify.Simplifier, error) {
	grammar, err := s.current()
	if err != nil {
		return nil, err
	}
	return simplify.New(grammar, o)
}

func (s *Server) simplify(r *http.Request, q simplifyRequest) (response, error) {
	// Reading costs little beside parsing, and refuses a bad text before any work is done.
	d, err := q.open()
	if err != nil {
		return response{}, err
	}
	terms, err := parseTerms(q.Terms)
	if err != nil {
		return response{}, err
	}
	simplifier, err := s.simplifier(simplify.Options{Profile: q.Profile, Skip: q.Skip, Keep: q.Keep, Terms: terms, Define: q.Define, Jobs: q.jobs()})
	if err != nil {
		return response{}, err
	}
	return render(jsonType, func(w io.Writer) error {
		return (*llano.Simplifier)(simplifier).Convert(r.Context(), w, strings.NewReader(*q.Text), llano.Conversion{
			Name:      d.Name,
			From:      string(d.Format),
			To:        string(document.JSON),
			Encoding:  d.Encoding,
			Lines:     q.Lines,
			Glossary:  q.Glossary,
			Decisions: llano.Decisions{Reject: q.Reject, Accept: q.Accept, Choices: q.Choices},
		})
	})
}

func (s *Server) parse(r *http.Request, q textRequest) (response, error) {
	d, err := q.open()
	if err != nil {
		return response{}, err
	}
	grammar, err := s.current()
	if err != nil {
		return response{}, err
	}
	analyser := func() (*analysis.Model, error) { return grammar.Analyser("") }
	writer := grammar.Writer()
	var lines []byte
	for passage, err := range simplify.Parse(r.Context(), q.jobs(), analyser, parallel.Items(d.Blocks())) {
		if err != nil {
			return response{}, err
		}
		for _, sentence := range passage.Sentences {
			lines, err = writer.Append(lines, sentence.Input)
			if err != nil {
				return response{}, err
			}
		}
	}
	return asJSON(map[string]string{"conllu": string(lines)})
}

func measure(r *http.Request, q textRequest) (response, error) {
	d, err := q.open()
	if err != nil {
		return response{}, err
	}
	counts, err := readability.Count(r.Context(), parallel.Items(d.Blocks()))
	if err != nil {
		return response{}, err
	}
	if counts.Sentences == 0 {
		return response{}, refuse(http.StatusUnprocessableEntity, "empty", "the text has no words to measure")
	}
	return asJSON(map[string]any{"sentences": counts.Sentences, "words": counts.Words, "measures": counts.Values()})
}

func (s *Server) health(*http.Request) (response, error) {
	grammar, err := s.current()
	if err != nil {
		return response{}, err
	}
	return asJSON(map[string]string{"status": "ok", "language": grammar.Config.Language})
}
