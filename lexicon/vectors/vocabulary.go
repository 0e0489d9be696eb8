package vectors

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/base/table"
)

const (
	maxForms  = 2_000_000
	maxLemmas = math.MaxUint16
	// A lemma with a greater share of the text than this is taken for a function word.
	functionShare = 0.004
)

type entry struct {
	lemma    string
	count    float64
	written  float64
	function bool
	common   bool // also written in lower case, so more than a name
}

type vocabulary struct {
	entries []entry
	ids     map[string]int // by folded form
}

// formCounts is the frequency of each folded form in the whole corpus.
type formCounts map[string]*entry

func countForms(paths []string) (formCounts, error) {
	forms := formCounts{}
	for _, path := range paths {
		seen := newTally[string](maxForms / len(paths))
		total := 0.0
		err := readSentences(path, func(sentence []token) {
			for _, t := range sentence {
				seen.add(strings.Clone(t.form))
			}
			total += float64(len(sentence))
		})
		if err != nil {
			return nil, err
		}
		for _, written := range slices.Sorted(maps.Keys(seen.counts)) {
			form := fold(written)
			n := float64(seen.counts[written])
			if forms[form] == nil {
				forms[form] = &entry{}
			}
			forms[form].add(&entry{count: n, written: n / total / float64(len(paths)), common: form == written})
		}
	}
	return forms, nil
}

func (e *entry) add(other *entry) {
	e.count += other.count
	e.written += other.written
	e.common = e.common || other.common
}

// lemmatise gives each form one lemma: that of its commonest everyday use, or else, of those that
// the morphology allows, the one whose unambiguous forms the corpus has most often.
func (o Options) lemmatise(forms formCounts) {
	choices := map[string][]string{}
	evidence := map[string]float64{}
	for form, e := range forms {
		var lemmas []string
		for _, r := range o.Morphology.Readings(form) {
			lemmas = append(lemmas, r.Lemma)
		}
		slices.Sort(lemmas)
		choices[form] = slices.Compact(lemmas)
		if len(choices[form]) == 1 {
			evidence[lemmas[0]] += e.count
		}
	}
	for form, e := range forms {
		everyday, listed := o.Everyday.uses[form]
		switch {
		case listed && everyday.function:
			e.lemma = form
			e.function = true
		case listed && (len(choices[form]) == 0 || slices.Contains(choices[form], everyday.lemma)):
			e.lemma = everyday.lemma
		case len(choices[form]) == 0, slices.Contains(choices[form], form):
			e.lemma = form
		default:
			e.lemma = slices.MaxFunc(choices[form], func(a, b string) int { return cmp.Compare(evidence[a], evidence[b]) })
		}
	}
}

func (o Options) vocabulary(forms formCounts) vocabulary {
	o.lemmatise(forms)
	lemmas := map[string]*entry{}
	for _, form := range slices.Sorted(maps.Keys(forms)) {
		e := forms[form]
		if lemmas[e.lemma] == nil {
			lemmas[e.lemma] = &entry{lemma: e.lemma, function: forms[e.lemma] != nil && forms[e.lemma].function}
		}
		lemmas[e.lemma].add(e)
	}
	v := vocabulary{ids: map[string]int{}}
	for _, e := range lemmas {
		if e.count >= float64(o.MinCount) && (e.common || e.count >= float64(10*o.MinCount)) {
			e.function = e.function || e.written > functionShare
			v.entries = append(v.entries, *e)
		}
	}
	slices.SortFunc(v.entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.written, a.written), cmp.Compare(a.lemma, b.lemma))
	})
	v.entries = v.entries[:min(len(v.entries), maxLemmas)]
	ranks := map[string]int{}
	for id, e := range v.entries {
		ranks[e.lemma] = id
	}
	for form, e := range forms {
		if id, ok := ranks[e.lemma]; ok {
			v.ids[form] = id
		}
	}
	return v
}

// sections returns the model's lemmas, forms and frequencies.
func (v vocabulary) sections(everyday Everyday) []string {
	lemmas := map[string]string{}
	forms := map[string]string{}
	var frequencies []byte
	for id, e := range v.entries {
		lemmas[e.lemma] = strconv.FormatInt(int64(id), 36)
		for _, f := range []float64{e.count, e.written, everyday.share(e.lemma)} {
			frequencies = binary.LittleEndian.AppendUint32(frequencies, math.Float32bits(float32(f)))
		}
	}
	for form, id := range v.ids {
		if lemma := v.entries[id].lemma; form != lemma {
			forms[form] = lemmas[lemma]
		}
	}
	return []string{string(table.Make(lemmas)), string(table.Make(forms)), string(frequencies)}
}
