package workbench

import (
	"context"
	"io"

	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
)

// FunnelRequest names a rule to follow through the corpus.
type FunnelRequest struct {
	Rule string `json:"rule"`
}

// shownExamples is how many each count of a funnel lists.
const shownExamples = 10

// WriteFunnel writes what stops a rule in the corpus.
func (s *State) WriteFunnel(ctx context.Context, w io.Writer, q FunnelRequest) error {
	var view struct {
		*explain.Funnel
		Note string
	}
	switch {
	case s.Running || s.Sentences == nil:
		view.Note = "The corpus has not run yet."
	case q.Rule == "":
		view.Note = "Name a rule above."
	default:
		var err error
		view.Funnel, err = s.funnel(ctx, q.Rule)
		if err != nil {
			view.Note = err.Error()
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return pages.Render(w, "funnel", view)
}

func (s *State) funnel(ctx context.Context, rule string) (*explain.Funnel, error) {
	simplifier, err := simplify.New(s.Pipeline, simplify.Options{})
	if err != nil {
		return nil, err
	}
	return explain.NewFunnel(ctx, simplifier, parallel.Items(s.Sentences), explain.FunnelOptions{Rule: rule, Verdicts: s.Verdicts, Examples: shownExamples})
}
