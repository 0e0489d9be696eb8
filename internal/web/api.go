package web

import (
	_ "embed"
	"io"
	"iter"
	"net/http"
	"slices"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/review"
)

//go:embed openapi.json
var openAPI []byte

func (s *Server) routeAPI() {
	s.mux.Handle("POST /v1/simplify", s.limited(takingJSON(s.simplify)))
	s.mux.Handle("POST /v1/parse", s.limited(takingJSON(s.parse)))
	s.mux.Handle("POST /v1/readability", s.limited(takingJSON(measure)))
	s.mux.Handle("GET /v1/health", immediate(s.health))
	s.mux.Handle("GET /v1/openapi.json", immediate(func(*http.Request) (answer, error) { return answer{jsonType, openAPI}, nil }))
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
	return d, checkParagraphs(d.Blocks()...)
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
	Profile  string            `json:"profile"`
	Skip     []string          `json:"skip"`
	Keep     []string          `json:"keep"`
	Reject   []string          `json:"reject"`
	Choices  map[string]string `json:"choices"`
	Glossary bool              `json:"glossary"`
}

func (s *Server) simplifier(o simplify.Options) (*simplify.Simplifier, error) {
	grammar, err := s.current()
	if err != nil {
		return nil, err
	}
	return simplify.New(grammar, o)
}

func (s *Server) simplify(r *http.Request, q simplifyRequest) (answer, error) {
	d, err := q.open()
	if err != nil {
		return answer{}, err
	}
	simplifier, err := s.simplifier(simplify.Options{Profile: q.Profile, Skip: q.Skip, Keep: q.Keep, Jobs: q.jobs()})
	if err != nil {
		return answer{}, err
	}
	simplifier = simplifier.WithAdvice().WithDecisions(simplify.Decisions{Reject: q.Reject, Choices: q.Choices})
	return written(jsonType, func(w io.Writer) error {
		return d.Simplify(w, func(blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
			return simplifier.Blocks(r.Context(), blocks)
		}, document.Target{Format: document.JSON, Glossary: q.Glossary})
	})
}

func (s *Server) parse(r *http.Request, q textRequest) (answer, error) {
	d, err := q.open()
	if err != nil {
		return answer{}, err
	}
	grammar, err := s.current()
	if err != nil {
		return answer{}, err
	}
	model, err := grammar.Analyser("")
	var lines []byte
	for passage, err := range simplify.Parse(r.Context(), q.jobs(), func() (*analysis.Model, error) { return model, err }, parallel.Items(d.Blocks())) {
		for i := 0; err == nil && i < len(passage.Sentences); i++ {
			lines, err = grammar.Writer().Append(lines, passage.Sentences[i].Input)
		}
		if err != nil {
			return answer{}, err
		}
	}
	return asJSON(map[string]string{"conllu": string(lines)})
}

func measure(r *http.Request, q textRequest) (answer, error) {
	d, err := q.open()
	if err != nil {
		return answer{}, err
	}
	all, err := new(review.Meter).Count(r.Context(), d.Blocks())
	if err != nil {
		return answer{}, err
	}
	counts := all[0]
	if counts.Sentences == 0 {
		return answer{}, refuse(http.StatusUnprocessableEntity, "empty", "the text has no words to measure")
	}
	return asJSON(map[string]any{"sentences": counts.Sentences, "words": counts.Words, "measures": review.Values(counts)})
}

func (s *Server) health(*http.Request) (answer, error) {
	grammar, err := s.current()
	if err != nil {
		return answer{}, err
	}
	return asJSON(map[string]string{"status": "ok", "language": grammar.Config.Language})
}
