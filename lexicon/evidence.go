package lexicon

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/vectors"
)

// A signal is one kind of evidence that a candidate can replace a word.
type signal int

const (
	inEntry      signal = iota // share of the word's senses that list the candidate
	listed                     // log of how many do
	listsBack                  // log of how many of the candidate's senses list the word
	synsets                    // log of how many synsets the two share
	bothSources                // the thesaurus and the wordnet agree
	plainRank                  // its place among the word's plain synonyms: 1 for the first, then less
	sharedWords                // overlap of the two words' synonyms
	breadth                    // log of how many synonyms the candidate has
	similarity                 // cosine of the dense vectors
	written                    // Zipf value in writing
	everyday                   // Zipf value in everyday speech
	tooCommon                  // how far its familiarity passes that of an ordinary word
	length                     // letters, in tens
	sameStem                   // the two start alike
	neighbourFit               // in context: it is seen next to the nearest content words
	frameFit                   // in context: it is seen next to the very next words, as a preposition
	topicFit                   // in context: its vector is near those of the words around
	signals
)

var signalNames = [signals]string{
	"in_entry", "listed", "lists_back", "synsets", "both_sources", "plain_rank", "shared_words", "breadth", "similarity",
	"written", "everyday", "too_common", "length", "same_stem", "neighbour_fit", "frame_fit", "topic_fit",
}

type evidence [signals]float64

// option is a candidate with the evidence that does not depend on context.
type option struct {
	lemma    string
	id       vectors.ID
	evidence evidence
}

// links is what the thesaurus, the wordnet and the plain synonyms list for one lexeme.
type links struct {
	senses          int
	listed, synsets map[string]int
	plain           []string
}

func (l links) words() []string {
	words := slices.AppendSeq(slices.Collect(maps.Keys(l.listed)), maps.Keys(l.synsets))
	words = append(words, l.plain...)
	slices.Sort(words)
	return slices.Compact(words)
}

// linksOf merges the entries of a verb and its pronominal twin (quejar, quejarse).
func (lex *Lexicon) linksOf(l lexeme) links {
	found := links{listed: map[string]int{}, synsets: map[string]int{}, plain: lex.thesaurus.Plain(l.lemma, l.upos)}
	heads := []string{l.lemma}
	suffix := ""
	if l.upos == "VERB" && lex.entries.pronominalSuffix != "" {
		suffix = lex.entries.pronominalSuffix
		heads = append(heads, l.lemma+suffix)
	}
	for _, head := range heads {
		for _, sense := range lex.thesaurus.Senses(head) {
			found.senses++
			for _, word := range sense {
				found.listed[strings.TrimSuffix(word, suffix)]++
			}
		}
		for word, n := range lex.thesaurus.Synsets(head, l.upos) {
			found.synsets[strings.TrimSuffix(word, suffix)] += n
		}
	}
	return found
}

// allOptions returns a lexeme's candidates. A participle also has its verb's.
func (lex *Lexicon) allOptions(l lexeme) []option {
	options := lex.listedOptions(l)
	if verb, ok := lex.verbOf(l); ok {
		for _, o := range lex.listedOptions(lexeme{verb, "VERB"}) {
			o.lemma, ok = lex.participle(o.lemma)
			if ok {
				options = append(options, o)
			}
		}
	}
	return options
}

// options returns the likeliest of them, the best first.
func (lex *Lexicon) options(l lexeme) []option {
	options := lex.allOptions(l)
	slices.SortStableFunc(options, func(a, b option) int {
		return cmp.Compare(lex.weights.score(&b.evidence), lex.weights.score(&a.evidence))
	})
	return slices.Clone(options[:min(len(options), maxOptions)])
}

const maxOptions = 25

func (lex *Lexicon) verbOf(l lexeme) (string, bool) {
	if l.upos == "ADJ" {
		for _, r := range lex.morphology.Readings(l.lemma) {
			if r.VerbForm == "Part" {
				return r.Lemma, true
			}
		}
	}
	return "", false
}

func (lex *Lexicon) participle(verb string) (string, bool) {
	return lex.morphology.Inflect(verb, "VERB", morphology.Features{VerbForm: "Part", Gender: "Masc", Number: "Sing"}.Get)
}

func (lex *Lexicon) listedOptions(l lexeme) []option {
	own := lex.linksOf(l)
	words := own.words()
	id := lex.vectors.Lemma(l.lemma)
	var options []option
	for _, lemma := range words {
		if lemma == l.lemma || lex.entries.offensive.Has(lemma) || !lex.usable(lemma, l.upos) {
			continue
		}
		o := option{lemma: lemma, id: lex.vectors.Lemma(lemma)}
		theirs := lex.linksOf(lexeme{lemma, l.upos})
		shared := 0.0
		breadthOf := float64(max(len(theirs.listed), len(theirs.synsets)))
		for _, word := range words {
			shared += float64(min(1, theirs.listed[word]+theirs.synsets[word]))
		}
		o.evidence = evidence{
			inEntry:     float64(own.listed[lemma]) / float64(max(1, own.senses)),
			listed:      math.Log1p(float64(own.listed[lemma])),
			listsBack:   math.Log1p(float64(theirs.listed[l.lemma])),
			synsets:     math.Log1p(float64(own.synsets[lemma])),
			bothSources: float64(min(1, own.synsets[lemma], own.listed[lemma]+theirs.listed[l.lemma])),
			sharedWords: shared / math.Sqrt(float64(len(words))*max(1, breadthOf)),
			breadth:     math.Log1p(breadthOf),
			similarity:  lex.vectors.Similarity(id, o.id),
			written:     zipf(lex.vectors.Written(o.id)),
			everyday:    zipf(lex.vectors.Everyday(o.id)),
			tooCommon:   max(0, lex.familiarity(o.id)-ordinary),
			length:      float64(utf8.RuneCountInString(lemma)) / 10,
		}
		if k := slices.Index(own.plain, lemma); k >= 0 {
			o.evidence[plainRank] = 1 / math.Sqrt(float64(k+1))
		}
		if stem := 4; len(lemma) > stem && strings.HasPrefix(l.lemma, lemma[:stem]) {
			o.evidence[sameStem] = 1
		}
		options = append(options, o)
	}
	return options
}

// inContext adds the evidence of the sentence to an option's own.
func (lex *Lexicon) inContext(s Sentence, i int, o option) evidence {
	e := o.evidence
	v := lex.vectors
	for _, step := range [...]int{-1, 1} {
		if j, ok := s.neighbour(i, step); ok {
			e[neighbourFit] += lex.association(o.id, v.Form(s[j].Form), step)
		}
		if next := s.at(i + step); !next.isContent() {
			e[frameFit] += lex.association(o.id, v.Form(next.Form), step)
		}
	}
	words := 0.0
	for _, w := range s.window(i, 2*vectors.Window) {
		if w.isContent() {
			e[topicFit] = e[topicFit] + v.Similarity(o.id, v.Form(w.Form))
			words = words + 1
		}
	}
	e[topicFit] /= max(1, words)
	return e
}

// together is how often other stands on one side of a lemma (step is -1 or 1).
func (lex *Lexicon) together(id, other vectors.ID, step int) float64 {
	if step < 0 {
		return lex.vectors.Pair(other, id)
	}
	return lex.vectors.Pair(id, other)
}

// association compares that count with chance, as a smoothed log ratio.
func (lex *Lexicon) association(id, other vectors.ID, step int) float64 {
	expected := lex.vectors.Count(id) * lex.vectors.Written(other)
	return math.Log((lex.together(id, other, step) + 1) / (expected + 1))
}
