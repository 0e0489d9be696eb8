package review

import (
	"cmp"
	"context"
	"io"
	"math"
	"strconv"
	"strings"

	"example.org/llano/internal/readability"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/work"
)

// chart is a few measures that an editor can act on.
type chart struct {
	Words  pages.Words
	Gauges []measureBars
}

type measureBars struct {
	Name, Hint string
	Bars       [2]bar
}

type bar struct {
	Name, Value string
	// Percent is its length.
	Percent int
}

// charted gives each measure the value that fills its bar, unless a text goes past that.
var charted = []struct {
	measure  string
	full     float64
	decimals int
	unit     string
}{{"ASL", 40, 1, ""}, {"CS", 100, 0, "\u00a0%"}, {"INFLESZ", 100, 0, ""}}

// WriteChart writes the readability of the document and of some segments as HTML, or nothing if it cannot be measured.
func (v *View) WriteChart(ctx context.Context, w io.Writer, segments []work.Segment) error {
	c, err := v.chart(ctx, segments)
	if c == nil {
		return err
	}
	return pages.Render(w, "chart", c)
}

func (v *View) chart(ctx context.Context, segments []work.Segment) (*chart, error) {
	if v.Grammar.Config.Language != readability.Language {
		return nil, nil
	}
	original := cmp.Or(v.Source, v.Document)
	before, err := original.Draft(original.Sentences())
	if err != nil {
		return nil, err
	}
	after, err := v.Document.Draft(segments)
	if err != nil {
		return nil, err
	}
	counts, err := cmp.Or(v.Meter, new(readability.Meter)).Count(ctx, before.Blocks, after.Blocks)
	if err != nil || counts[0].Sentences == 0 || counts[1].Sentences == 0 {
		return nil, err
	}
	values := [2]map[string]float64{counts[0].Values(), counts[1].Values()}
	c := &chart{Words: v.Words}
	for _, g := range charted {
		shown := measureBars{Name: v.Words[g.measure], Hint: v.Words[g.measure+"_hint"]}
		full := max(g.full, values[0][g.measure], values[1][g.measure])
		for side, name := range []string{"before", "after"} {
			value := values[side][g.measure]
			text := strings.Replace(strconv.FormatFloat(value, 'f', g.decimals, 64), ".", v.Words["decimal_mark"], 1)
			shown.Bars[side] = bar{v.Words[name], text + g.unit, int(math.Round(100 * max(value, 0) / full))}
		}
		c.Gauges = append(c.Gauges, shown)
	}
	return c, nil
}
