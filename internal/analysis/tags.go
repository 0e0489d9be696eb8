package analysis

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/lemma"
	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/vocab"
)

// The network proposes tags, and the word lists rule out those that a form cannot have.
// News has few second persons and orders, but the lists know every form of a verb.

// Tag is a part of speech with its features.
type Tag struct{ UPOS, Feats string }

// has reports whether the tag has a part of speech or a "Feature=Value".
func (t Tag) has(property string) bool {
	if t.UPOS == property {
		return true
	}
	for feature := range strings.SplitSeq(t.Feats, "|") {
		if feature == property {
			return true
		}
	}
	return false
}

// hasAll is has for properties that are parted by bars.
func (t Tag) hasAll(properties string) bool {
	for property := range strings.SplitSeq(properties, "|") {
		if property != "" && !t.has(property) {
			return false
		}
	}
	return true
}

// reading is one analysis that the word lists give a form.
type reading struct {
	edit    vocab.Edit
	meaning []string // sorted: the parts of speech that it may have, and the features that it has
}

func isFeature(property string) bool { return strings.Contains(property, "=") }

func (r reading) covers(upos string) bool { return slices.Contains(r.meaning, upos) }

func (r reading) agrees(t Tag) bool {
	return r.covers(t.UPOS) && !slices.ContainsFunc(r.meaning, func(p string) bool { return isFeature(p) && !t.has(p) })
}

// tag is the reading as a part of speech that it covers.
func (r reading) tag(upos string) Tag {
	features := slices.DeleteFunc(slices.Clone(r.meaning), func(p string) bool { return !isFeature(p) })
	return Tag{upos, strings.Join(features, "|")}
}

// listedWord is a word with what the word lists know of it.
type listedWord struct {
	segment.Word
	folded    string
	readings  []reading
	mayBeName bool
}

func (m *Model) lookUp(w segment.Word, opensSentence bool) listedWord {
	listed := listedWord{Word: w, folded: vocab.Fold(w.Form)}
	for _, r := range m.parts.Vocabulary.Lexicon.Readings(listed.folded) {
		if meaning := m.parts.Segmenter.Meaning(r.Tag); meaning != nil {
			listed.readings = append(listed.readings, reading{r.Edit, meaning})
		}
	}
	initial, _ := utf8.DecodeRuneInString(w.Form)
	listed.mayBeName = unicode.IsUpper(initial) && (!opensSentence || m.parts.Vocabulary.Vectors.IsName(w.Form))
	return listed
}

func (w listedWord) isListedAs(upos string) bool {
	return slices.ContainsFunc(w.readings, func(r reading) bool { return r.covers(upos) })
}

// allows reports whether neither the word's token nor its readings contradict a tag's features.
func (w listedWord) allows(t Tag) bool {
	agreed := slices.ContainsFunc(w.readings, func(r reading) bool { return r.agrees(t) })
	return t.hasAll(w.Must) && (agreed || !w.isListedAs(t.UPOS))
}

// plausibility weighs a part of speech for a word. The lists lack some nouns and verbs,
// and have no adverbs, but the treebank has every article and conjunction.
func (m *Model) plausibility(w listedWord, upos string) float32 {
	const unlisted = 0.05
	switch {
	case len(w.readings) == 0, w.isListedAs(upos), upos == w.Must, upos == "PROPN" && w.mayBeName, m.parts.Lemmatiser.Knows(w.folded, upos):
		return 1
	case lemma.IsClosedClass(upos):
		return 0
	}
	return unlisted
}

// tag chooses the likeliest part of speech, and then its likeliest features.
func (m *Model) tag(w listedWord, prediction network.Prediction) Tag {
	likeliest := m.parts.Tags[prediction.Tag]
	if prediction.TagChance > 0.5 && w.allows(likeliest) && m.plausibility(w, likeliest.UPOS) == 1 {
		return likeliest
	}
	best, most := likeliest, float32(0)
	// Tags are sorted by part of speech.
	for from := 0; from < len(m.parts.Tags); {
		to := from + 1
		for to < len(m.parts.Tags) && m.parts.Tags[to].UPOS == m.parts.Tags[from].UPOS {
			to++
		}
		tag, chance := w.bestOf(m.parts.Tags[from:to], prediction.Tags[from:to])
		chance *= m.plausibility(w, tag.UPOS)
		if chance > most {
			best, most = tag, chance
		}
		from = to
	}
	return best
}

// bestOf chooses among the tags of one part of speech. It also returns the chance of that part of speech.
func (w listedWord) bestOf(tags []Tag, chances []float32) (Tag, float32) {
	// The network rounds the least chances to zero, yet one of them may be all that is allowed.
	const least = 1e-9
	best, sum := -1, float32(0)
	for i, t := range tags {
		sum += chances[i]
		if (best < 0 || chances[i] > chances[best]) && w.allows(t) {
			best = i
		}
	}
	if best >= 0 {
		return tags[best], sum + least
	}
	// The treebank may lack the tag altogether, as news lacks the future subjunctive.
	for _, r := range w.readings {
		if t := r.tag(tags[0].UPOS); r.covers(t.UPOS) && t.hasAll(w.Must) {
			return t, sum + least
		}
	}
	return tags[0], 0
}

// lemma is the lemmatiser's choice, unless that is the lemma of a reading which the tag rules out:
// as an order to usted, "siente" is of sentar and not of sentir.
func (m *Model) lemma(w listedWord, t Tag) string {
	chosen := m.parts.Lemmatiser.Lemma(m.parts.Vocabulary, w.Form, t.UPOS, t.Feats)
	agreeing, ruledOut := "", false
	for _, r := range w.readings {
		switch own := r.edit.Apply(w.folded); {
		case !r.agrees(t):
			ruledOut = ruledOut || own == chosen && r.covers(t.UPOS)
		case own == chosen:
			return chosen
		case agreeing == "" || m.parts.Vocabulary.Vectors.Rank(own) < m.parts.Vocabulary.Vectors.Rank(agreeing):
			agreeing = own
		}
	}
	if ruledOut && agreeing != "" {
		return agreeing
	}
	return chosen
}
