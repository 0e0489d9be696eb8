package web

import (
	"cmp"
	"context"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/review"
	"example.org/llano/internal/web/stored"
)

func (s *Server) routeDesk() {
	s.mux.Handle("GET /{$}", immediate(s.deskPage))
	s.mux.Handle("POST /desk/open", s.limitedTo(s.admission.uploads, s.options.Limits.File, s.open))
	s.mux.Handle("POST /desk/place", s.onOpenDocument(place))
	s.mux.Handle("POST /desk/rows", s.deskHandler(func(_ context.Context, q deskRequest) (response, error) {
		return render(htmlType, q.view.WriteRows)
	}))
	s.mux.Handle("POST /desk/chart", s.deskHandler(func(ctx context.Context, q deskRequest) (response, error) {
		return render(htmlType, func(w io.Writer) error { return q.view.WriteChart(ctx, w) })
	}))
	s.mux.Handle("POST /desk/save", s.deskHandler(save))
}

// kindSwitch is a kind of change or flag that the editor can turn off.
type kindSwitch struct {
	Kind string
	review.Label
}

func (s *Server) deskPage(r *http.Request) (response, error) {
	grammar, err := s.current()
	if err != nil {
		return response{}, err
	}
	words := pages.In(r.URL.Query().Get("lang"), grammar.Config.Language)
	switches := func(kinds []string) (list []kindSwitch) {
		for _, kind := range kinds {
			list = append(list, kindSwitch{kind, review.LabelOf(grammar, kind, words.Language())})
		}
		slices.SortFunc(list, func(a, b kindSwitch) int {
			return strings.Compare(strings.TrimLeft(a.Name, "«“"), strings.TrimLeft(b.Name, "«“"))
		})
		return list
	}
	changes, flags := grammar.Kinds()
	flags = slices.DeleteFunc(flags, func(kind string) bool { return slices.Contains(changes, kind) })
	profiles := map[string][]string{folder.DefaultProfile: {}}
	warnings := map[string]review.Label{}
	for name, profile := range grammar.Config.Profiles {
		profiles[name] = append([]string{}, profile.Skip...)
		if text, language := profile.WarningIn(words.Language(), grammar.Config.Language); text != "" {
			warnings[name] = review.Label{Explanation: text, Language: language}
		}
	}
	return page("desk.html", map[string]any{
		"Words": words, "TextLanguage": grammar.Config.Language, "Changes": switches(changes), "Flags": switches(flags), "Profiles": profiles, "Warnings": warnings,
		"Workbench": s.hasWorkbench(r), "Example": pages.In(grammar.Config.Language)["example"],
	})
}

// deskRequest is the whole state of an editor's work on an open document.
type deskRequest struct {
	ID       string `json:"id"`
	Language string `json:"language"`
	Profile  string `json:"profile"`
	// Kinds turns kinds on or off, whatever the profile says.
	Kinds     map[string]bool         `json:"kinds"`
	Decisions map[int]review.Decision `json:"decisions"`
	// Stored are decisions that are to be placed in the document as it is analysed today.
	Stored []stored.Decision `json:"stored"`
	// Only asks for just the block that has this sentence.
	Only *int `json:"only"`
	// Format, Track and Glossary say how to save.
	Format   document.Format `json:"format"`
	Track    bool            `json:"track"`
	Glossary bool            `json:"glossary"`

	grammar  *pipeline.Pipeline
	document *openDocument
	view     *review.View
}

// deskHandler simplifies a document as the editor has decided, and then does something with the result.
func (s *Server) deskHandler(do func(context.Context, deskRequest) (response, error)) http.Handler {
	return s.onOpenDocument(func(ctx context.Context, q deskRequest) (response, error) {
		if err := q.simplify(ctx, q.grammar); err != nil {
			return response{}, err
		}
		return do(ctx, q)
	})
}

// onOpenDocument finds the document that a request is about.
func (s *Server) onOpenDocument(do func(context.Context, deskRequest) (response, error)) http.Handler {
	// Decisions repeat the sentences that they are about, and so may be several times as large as the text.
	return s.limitedTo(s.admission.requests, 4*s.options.Limits.Body, takingJSON(func(r *http.Request, q deskRequest) (response, error) {
		grammar, err := s.current()
		if err != nil {
			return response{}, err
		}
		q.document, err = s.documents.get(q.ID, grammar)
		if err != nil {
			return response{}, err
		}
		q.grammar = grammar
		return do(r.Context(), q)
	}))
}

// place tells the page where its stored decisions belong.
func place(ctx context.Context, q deskRequest) (response, error) {
	simplifier, err := simplify.New(q.grammar, q.options(q.grammar))
	if err != nil {
		return response{}, err
	}
	placings, err := stored.Place(ctx, simplifier, q.document.passages, q.Stored)
	if err != nil {
		return response{}, err
	}
	return asJSON(placings)
}

// options passes over the names that the grammar does not have, since saved work may be older than the grammar.
func (q *deskRequest) options(grammar *pipeline.Pipeline) simplify.Options {
	o := simplify.Options{Profile: q.Profile, NoProfile: true, Jobs: 1}
	if _, ok := grammar.Config.Profiles[o.Profile]; !ok {
		o.Profile = folder.DefaultProfile
	}
	skipped := grammar.Config.Profiles[o.Profile].Skip
	changes, flags := grammar.Kinds()
	names := slices.Concat(changes, flags, slices.Collect(maps.Keys(grammar.Config.Kinds)))
	for _, stage := range grammar.Chain.Stages {
		names = append(names, stage.Name)
	}
	for _, name := range names {
		if on, decided := q.Kinds[name]; !on && (decided || slices.Contains(skipped, name)) {
			o.Skip = append(o.Skip, name)
		}
	}
	return o
}

func (q *deskRequest) simplify(ctx context.Context, grammar *pipeline.Pipeline) error {
	undecided, err := simplify.New(grammar, q.options(grammar))
	if err != nil {
		return err
	}
	q.view = &review.View{Grammar: grammar, Words: pages.In(q.Language), Decisions: map[int]review.Decision{}, Meter: &q.document.meter, Live: true}
	q.view.Profile = undecided.Profile()
	q.view.NoChoices = undecided.Skips("synonym")
	for result, err := range parallel.Map(ctx, 0, parallel.Items(q.choose()), func() func(decided) (prose.Result, error) {
		return func(d decided) (prose.Result, error) { return d.simplify(ctx, undecided) }
	}) {
		if err != nil {
			return err
		}
		q.view.Results = append(q.view.Results, result)
	}
	return nil
}

// choose puts the blocks that were asked for in the view, with their decisions.
func (q *deskRequest) choose() (chosen []decided) {
	end := 0
	for _, passage := range q.document.passages {
		start := end
		end += len(passage.Sentences)
		if q.Only != nil && (*q.Only < start || *q.Only >= end) {
			continue
		}
		if chosen == nil {
			q.view.First = start
		}
		d := decided{passage, map[int]review.Decision{}}
		for i, sentence := range passage.Sentences {
			if decision := q.Decisions[start+i]; decision.IsAbout(sentence.Input.Text) {
				d.decisions[i] = decision
				q.view.Decisions[start+i] = decision
			}
		}
		chosen = append(chosen, d)
		q.view.Blocks = append(q.view.Blocks, passage.Block)
	}
	return chosen
}

var savedFormats = []document.Format{document.Text, document.Markdown, document.HTML, document.DOCX, document.JSONL, document.Report}

func save(ctx context.Context, q deskRequest) (response, error) {
	format := cmp.Or(q.Format, document.Text)
	if !slices.Contains(savedFormats, format) || q.Only != nil || q.Track && format != document.DOCX {
		return response{}, badRequest("the desk saves a whole document as one of %v, and tracks changes only in docx", savedFormats)
	}
	// A user's own HTML goes back as bytes, so that no browser shows it as a page of this server.
	return render("application/octet-stream", func(w io.Writer) error {
		if format == document.Report {
			q.view.Live = false
			return q.view.WriteReport(ctx, w, q.document.Name)
		}
		// The desk names the file by its format, unless it has macros.
		name := format.Extension()
		if strings.Contains(strings.ToLower(q.document.Name), ".docm") {
			name = ".docm"
		}
		return q.document.Save(w, q.view.Results, document.Target{Format: format, Name: name, TrackChanges: q.Track, Glossary: q.Glossary, Language: q.view.Grammar.Config.Language})
	})
}
