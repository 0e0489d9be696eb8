package vectors

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Everyday is a frequency list of everyday speech. The zero value is an empty one.
type Everyday struct {
	counts map[string]float64
	total  float64
	uses   map[string]use // the commonest use of each form
}

type use struct {
	lemma    string
	count    int
	function bool
}

var contentClasses = []string{"n", "adj", "v", "adv", "prop", "none"}

// ReadEveryday reads CSV with a header and the columns count, lemma, part of speech, flags and
// forms, the last as count:form|count:form.
func ReadEveryday(name string, r io.Reader) (Everyday, error) {
	e := Everyday{counts: map[string]float64{}, uses: map[string]use{}}
	rows := csv.NewReader(r)
	rows.FieldsPerRecord = 5
	for line := 1; ; line++ {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return e, nil
		} else if err != nil {
			return e, fmt.Errorf("%s: %w", name, err)
		}
		if count, err := strconv.Atoi(row[0]); err == nil {
			e.add(count, strings.ToLower(row[1]), row[2], row[4])
		} else if line > 1 {
			return e, fmt.Errorf("%s:%d: %q is not a count", name, line, row[0])
		}
	}
}

func (e *Everyday) add(count int, lemma, class, forms string) {
	e.counts[lemma] += float64(count)
	e.total += float64(count)
	for counted := range strings.SplitSeq(forms, "|") {
		digits, form, _ := strings.Cut(counted, ":")
		if n, err := strconv.Atoi(digits); err == nil && n > e.uses[form].count {
			e.uses[form] = use{lemma, n, !slices.Contains(contentClasses, class)}
		}
	}
}

func (e *Everyday) share(lemma string) float64 { return e.counts[lemma] / max(e.total, 1) }
