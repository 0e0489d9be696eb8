package review

import (
	"context"
	"io"
	"math"
	"strconv"
	"strings"

	"example.org/llano/internal/readability"
	"example.org/llano/internal/web/pages"
)

// MeasuredLanguage is the one whose readability can be measured.
const MeasuredLanguage = "es"

// Measure counts a plain text, and stops early if the context ends.
func Measure(ctx context.Context, text string, eachLine bool) (*readability.Counts, error) {
	return readability.Count(interruptible{ctx, strings.NewReader(text)}, eachLine)
}

type interruptible struct {
	ctx context.Context
	io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// chart is a few measures that an editor can act on.
type chart struct {
	Words  pages.Words
	Gauges []gauge
}

type gauge struct {
	Name, Hint string
	Bars       [2]bar
}

type bar struct {
	Name, Value string
	// Percent is its length.
	Percent int
}

// gauges gives each measure the value that fills its bar, unless a text goes past that.
var gauges = []struct {
	measure  string
	full     float64
	decimals int
	unit     string
}{{"ASL", 40, 1, ""}, {"CS", 100, 0, "\u00a0%"}, {"INFLESZ", 100, 0, ""}}

// WriteChart writes the readability before and after as HTML, or nothing if it cannot be measured.
func (s *Sheet) WriteChart(ctx context.Context, w io.Writer) error {
	c, err := s.chart(ctx)
	if c == nil {
		return err
	}
	return pages.Render(w, "chart", c)
}

func (s *Sheet) chart(ctx context.Context) (*chart, error) {
	if s.Grammar.Config.Language != MeasuredLanguage {
		return nil, nil
	}
	var texts [2]strings.Builder
	for i, block := range s.Blocks {
		texts[0].WriteString(oneLine(block.Text) + "\n\n")
		texts[1].WriteString(oneLine(s.Results[i].Text()) + "\n\n")
	}
	var values [2]map[string]float64
	for side := range texts {
		counts, err := Measure(ctx, texts[side].String(), false)
		if err != nil || counts.Sentences == 0 {
			return nil, err
		}
		values[side] = Values(counts)
	}
	c := &chart{Words: s.Words}
	for _, g := range gauges {
		shown := gauge{Name: s.Words[g.measure], Hint: s.Words[g.measure+"_hint"]}
		full := max(g.full, values[0][g.measure], values[1][g.measure])
		for side, name := range []string{"before", "after"} {
			value := values[side][g.measure]
			text := strings.Replace(strconv.FormatFloat(value, 'f', g.decimals, 64), ".", s.Words["decimal_mark"], 1)
			shown.Bars[side] = bar{s.Words[name], text + g.unit, int(math.Round(100 * max(value, 0) / full))}
		}
		c.Gauges = append(c.Gauges, shown)
	}
	return c, nil
}

// Values gives a text's measures by their names.
func Values(counts *readability.Counts) map[string]float64 {
	values := map[string]float64{}
	for _, m := range counts.Measures() {
		values[m.Name] = m.Value
	}
	return values
}
