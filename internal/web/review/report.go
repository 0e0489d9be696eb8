package review

import (
	"context"
	"io"

	"example.org/llano/internal/web/pages"
)

// WriteReport writes the sheet as one HTML file, which needs no other and has no script.
func (s *Sheet) WriteReport(ctx context.Context, w io.Writer, title string) error {
	chart, err := s.chart(ctx)
	if err != nil {
		return err
	}
	rows, totals := s.rows(), map[string]int{change: 0, flag: 0, hardWord: 0}
	for _, r := range rows {
		for _, n := range r.Notes {
			if n.State != rejected {
				totals[n.Type]++
			}
		}
	}
	return pages.Render(w, "report.html", map[string]any{"Words": s.Words, "Title": title, "Rows": rows, "Totals": totals, "Chart": chart})
}
