package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/review"
	"example.org/llano/internal/web/stored"
	"example.org/llano/internal/web/work"
)

func (s *Server) routeDesk() {
	s.mux.Handle("GET /{$}", immediate(s.deskPage))
	s.mux.Handle("POST /desk/open", s.limitedTo(s.admission.uploads, s.options.Limits.File, s.open))
	s.mux.Handle("POST /desk/place", s.onOpenDocument(placeWork))
	s.mux.Handle("POST /desk/rows", s.onOpenDocument(showRows))
	s.mux.Handle("POST /desk/join", s.onOpenDocument(joinRows))
	s.mux.Handle("POST /desk/review", s.onOpenDocument(reviewWork))
	s.mux.Handle("POST /desk/chart", s.onOpenDocument(chartWork))
	s.mux.Handle("POST /desk/preview", s.onOpenDocument(previewWork))
	s.mux.Handle("POST /desk/original", s.onOpenDocument(previewOriginal))
	s.mux.Handle("POST /desk/save", s.onOpenDocument(saveWork))
	s.mux.Handle("POST /desk/terms/read", s.limited(readTerms))
	s.mux.Handle("POST /desk/terms/write", s.limited(takingJSON(writeTerms)))
}

// deskRequest is about some segments of an open document. Those of a route that needs the whole text are all.
type deskRequest struct {
	ID       string         `json:"id"`
	Language string         `json:"language"`
	Settings work.Settings  `json:"settings"`
	Segments []work.Segment `json:"segments"`
	// Unplaced are those that an earlier placing left over, and Store1 is a work that has no segments yet.
	Unplaced []work.Segment `json:"unplaced"`
	Store1   *stored.Work   `json:"store1"`
	// Format, Track and Glossary say how to save.
	Format   document.Format `json:"format"`
	Track    bool            `json:"track"`
	Glossary bool            `json:"glossary"`

	grammar  *pipeline.Pipeline
	document *openDocument
	maker    *work.Maker
}

// onOpenDocument finds the document that a request is about.
func (s *Server) onOpenDocument(do func(context.Context, deskRequest) (response, error)) http.Handler {
	// A work repeats each sentence with its emphasis and its changes, and so may be many times as large as the text.
	return s.limitedTo(s.admission.requests, 8*s.options.Limits.Body, takingJSON(func(r *http.Request, q deskRequest) (_ response, err error) {
		q.grammar, err = s.current()
		if err != nil {
			return response{}, err
		}
		q.document, err = s.documents.get(q.ID, q.grammar)
		if err != nil {
			return response{}, err
		}
		if !s.offersProfile(q.grammar, q.Settings.Profile) {
			q.Settings.Profile = folder.DefaultProfile
		}
		q.maker, err = work.NewMaker(q.document.Document, q.grammar, q.Settings, q.document.terms)
		if err != nil {
			return response{}, err
		}
		answer, err := do(r.Context(), q)
		if errors.Is(err, work.ErrMisplaced) {
			err = refuse(http.StatusConflict, "misplaced", "%v", err)
		}
		return answer, err
	}))
}

func (q deskRequest) view(rows []work.Row) *review.View {
	simplifier := q.maker.Simplifier
	return &review.View{
		Grammar: q.grammar, Profile: simplifier.Profile(), Words: pages.In(q.Language), Document: q.document.Document, Source: q.document.original, Rows: rows,
		Meter: &q.document.meter, Live: true, NoChoices: simplifier.Skips(folder.SynonymKind),
	}
}

// rowsAnswer is some segments as the work is to hold them, and as the page is to show them.
type rowsAnswer struct {
	Segments []work.Segment  `json:"segments"`
	Rows     []review.Markup `json:"rows"`
	// The rest is there when the whole work is placed.
	Unplaced     []work.Segment `json:"unplaced,omitempty"`
	UnplacedHTML string         `json:"unplacedHTML,omitempty"`
}

func (q deskRequest) rows(ctx context.Context, segments []work.Segment, whole bool) (answer rowsAnswer, _ error) {
	rows, err := q.maker.Rows(ctx, segments)
	if err != nil {
		return answer, err
	}
	answer.Segments = []work.Segment{}
	for _, row := range rows {
		answer.Segments = append(answer.Segments, row.Segment)
	}
	view := q.view(rows)
	view.Whole = whole
	answer.Rows, err = view.Markup()
	return answer, err
}

func showRows(ctx context.Context, q deskRequest) (response, error) {
	answer, err := q.rows(ctx, q.Segments, false)
	if err != nil {
		return response{}, err
	}
	return asJSON(answer)
}

func joinRows(ctx context.Context, q deskRequest) (response, error) {
	if len(q.Segments) != 2 {
		return response{}, badRequest("a join is of two segments")
	}
	joined, err := q.document.Join(q.Segments[0], q.Segments[1])
	if err != nil {
		return response{}, err
	}
	q.Segments = []work.Segment{joined}
	return showRows(ctx, q)
}

// placeWork gives all the rows of a work, which may be new, stored by this release or stored by the first.
func placeWork(ctx context.Context, q deskRequest) (response, error) {
	placed, unplaced, err := q.place(ctx)
	if err != nil {
		return response{}, err
	}
	answer, err := q.rows(ctx, placed, true)
	if err != nil {
		return response{}, err
	}
	answer.Unplaced = append(q.Unplaced, unplaced...)
	answer.UnplacedHTML, err = q.view(nil).Unplaced(answer.Unplaced)
	if err != nil {
		return response{}, err
	}
	return asJSON(answer)
}

func (q deskRequest) place(ctx context.Context) (placed, unplaced []work.Segment, err error) {
	switch {
	case q.Store1 != nil:
		settings := q.Settings
		if q.grammar.Builtin {
			kinds, _ := q.grammar.Kinds()
			settings = stored.WithoutNewKinds(settings, kinds)
		}
		older, err := work.NewMaker(q.document.Document, q.grammar, settings, nil)
		if err != nil {
			return nil, nil, err
		}
		return stored.Segments(ctx, older, *q.Store1)
	case len(q.Segments) == 0:
		return q.document.Sentences(), nil, nil
	}
	return q.document.Place(ctx, q.Segments)
}

func chartWork(ctx context.Context, q deskRequest) (response, error) {
	return render(htmlType, func(w io.Writer) error { return q.view(nil).WriteChart(ctx, w, q.Segments) })
}

func previewWork(ctx context.Context, q deskRequest) (response, error) {
	results, err := q.maker.Results(ctx, q.Segments, q.Glossary)
	if err != nil {
		return response{}, err
	}
	body, err := q.document.File.Preview(results, document.Target{Glossary: q.Glossary, Language: q.grammar.Config.Language})
	return response{htmlType, []byte(body)}, err
}

func previewOriginal(_ context.Context, q deskRequest) (response, error) {
	original := q.document.original
	body, err := original.File.Preview(original.Unchanged(), document.Target{})
	return response{htmlType, []byte(body)}, err
}

var savedFormats = []document.Format{document.Text, document.Markdown, document.HTML, document.DOCX, document.JSONL, document.Report}

func saveWork(ctx context.Context, q deskRequest) (response, error) {
	format := cmp.Or(q.Format, document.Text)
	if !slices.Contains(savedFormats, format) || q.Track && format != document.DOCX {
		return response{}, badRequest("the desk saves a document as one of %v, and tracks changes only in docx", savedFormats)
	}
	results, err := q.maker.Results(ctx, q.Segments, q.Glossary)
	if err != nil {
		return response{}, err
	}
	file := q.document.File
	// A user's own HTML goes back as bytes, so that no browser shows it as a page of this server.
	return render("application/octet-stream", func(w io.Writer) error {
		if format == document.Report {
			rows, err := q.maker.Rows(ctx, q.Segments)
			if err != nil {
				return err
			}
			view := q.view(rows)
			view.Live = false
			view.Whole = true
			return view.WriteReport(ctx, w, file.Name, results, q.Glossary)
		}
		// The desk names the file by its format, unless it has macros.
		name := format.Extension()
		if strings.Contains(strings.ToLower(file.Name), ".docm") {
			name = ".docm"
		}
		err := file.Save(w, results, document.Target{Format: format, Name: name, TrackChanges: q.Track, Glossary: q.Glossary, Language: q.grammar.Config.Language})
		if _, hasPlace := errors.AsType[diag.Diagnostic](err); hasPlace {
			return refuse(http.StatusUnprocessableEntity, "format", "%v", err)
		}
		return err
	})
}
