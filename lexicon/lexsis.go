package lexicon

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/lexicon/vectors"
)

// The paper's weights and thresholds.
const (
	lengthWeight    = -0.39
	frequencyWeight = 1.11
	frequentShare   = 0.01
	leastGain       = 0.5
	leastCosine     = 0.013
)

// The paper's five reasons for not substituting, and the reasons for doing so.
const (
	NoEntry     Reason = "the thesaurus has no synonym for it"
	TooFrequent Reason = "it makes up more than 1% of the corpus"
	NoneFits    Reason = "no synonym has a cosine of 0.013 with the context"
	AlreadyBest Reason = "it is itself the simplest word of its sense"
	SmallGain   Reason = "the best synonym is not 0.5 simpler"

	Simplest     Reason = "the simplest word of the sense nearest to the context"
	MostFrequent Reason = "the most frequent synonym"
	Drawn        Reason = "a synonym drawn at random"
)

// Sense is a set of synonyms, with the word itself first.
type Sense struct {
	// Cosine compares the sum of the vectors of all the sense's words with the context.
	Cosine  float64  `json:"cosine"`
	Chosen  bool     `json:"chosen"`
	Members []Member `json:"members"`
}

// Member is a word of a sense, with LexSiS's scores.
type Member struct {
	Lemma      string  `json:"lemma"`
	Simplicity float64 `json:"simplicity"`
	Cosine     float64 `json:"cosine"`
}

// synonymSet is a sense, with what LexSiS knows of it before it sees a context.
type synonymSet struct {
	members []*member     // the word itself first, then those that could stand for it
	others  []vectors.Row // of the words that could not, which still tell the sense
	length  float64       // of the sum of all their vectors
}

type member struct {
	lemma                     string
	usable                    bool
	contexts                  vectors.Row
	count, length, simplicity float64
}

func (lex *Lexicon) member(l lexeme) *member {
	return cached(&lex.members, l, func() *member {
		id := lex.vectors.Lemma(l.lemma)
		m := &member{lemma: l.lemma, usable: lex.usable(l.lemma, l.upos), contexts: lex.vectors.Contexts(id), count: lex.vectors.Count(id)}
		m.length = vectors.LengthOfSum(m.contexts)
		m.simplicity = simplicity(m.lemma, m.count)
		return m
	})
}

// synonymSets returns the senses that hold a usable synonym: a single word of the same part of speech.
func (lex *Lexicon) synonymSets(l lexeme) []synonymSet {
	if known, ok := lex.synonymSetCache.Load(l); ok {
		return known.([]synonymSet)
	}
	senses := lex.thesaurus.Senses(l.lemma)
	if senses == nil {
		return nil
	}
	l = lexeme{strings.Clone(l.lemma), strings.Clone(l.upos)}
	var sets []synonymSet
	for _, sense := range senses {
		members := []*member{lex.member(l)}
		rows := []vectors.Row{members[0].contexts}
		var others []vectors.Row
		for _, lemma := range sense {
			m := lex.member(lexeme{lemma, l.upos})
			rows = append(rows, m.contexts)
			if m.usable {
				members = append(members, m)
			} else {
				others = append(others, m.contexts)
			}
		}
		if len(members) > 1 {
			sets = append(sets, synonymSet{members, others, vectors.LengthOfSum(rows...)})
		}
	}
	lex.synonymSetCache.Store(l, sets)
	return sets
}

func (lex *Lexicon) usable(lemma, upos string) bool {
	if upos == "ADV" {
		return !strings.Contains(lemma, " ") && lex.vectors.Lemma(lemma) != vectors.Unknown
	}
	return lex.morphology.Knows(lemma, upos)
}

// senses returns the senses of the word at index i as LexSiS scores them.
func (lex *Lexicon) senses(s Sentence, i int) []Sense {
	sets := lex.synonymSets(s[i].lexeme())
	if len(sets) == 0 {
		return nil
	}
	var around []vectors.ID
	squares := 0
	for _, w := range s.window(i, vectors.Window) {
		if id := lex.vectors.Form(w.Form); id != vectors.Unknown {
			for _, other := range around {
				if other == id {
					squares += 2 // a count that rises from n adds 2n + 1 to the squares
				}
			}
			squares = squares + 1
			around = append(around, id)
		}
	}
	senses := make([]Sense, len(sets))
	best := 0
	length := math.Sqrt(float64(squares))
	for k, set := range sets {
		sum := 0.0
		senses[k].Members = make([]Member, len(set.members))
		for j, m := range set.members {
			dot := dotProduct(m.contexts, around)
			sum += dot
			senses[k].Members[j] = Member{m.lemma, m.simplicity, cosine(dot, length*m.length)}
		}
		for _, row := range set.others {
			sum += dotProduct(row, around)
		}
		senses[k].Cosine = cosine(sum, length*set.length)
		if senses[k].Cosine > senses[best].Cosine {
			best = k
		}
	}
	senses[best].Chosen = true
	return senses
}

// dotProduct multiplies a word's vector by that of a context, which counts the words around.
func dotProduct(row vectors.Row, around []vectors.ID) (dot float64) {
	for _, word := range around {
		dot += row.Get(word)
	}
	return dot
}

func cosine(dot, lengths float64) float64 {
	if lengths == 0 {
		return 0
	}
	return dot / lengths
}

func simplicity(lemma string, count float64) float64 {
	length := math.Sqrt(float64(max(0, utf8.RuneCountInString(lemma)-4)))
	return lengthWeight*length + frequencyWeight*math.Log10(max(count, 1))
}

func (lex *Lexicon) lexsis(s Sentence, i int) (string, Reason) {
	if lex.vectors.Written(lex.vectors.Lemma(s[i].lexeme().lemma)) > frequentShare {
		return "", TooFrequent
	}
	senses := lex.senses(s, i)
	if len(senses) == 0 {
		return "", NoEntry
	}
	members := senses[slices.IndexFunc(senses, func(s Sense) bool { return s.Chosen })].Members
	var best *Member
	for _, m := range members[1:] {
		if m.Cosine >= leastCosine && (best == nil || m.Simplicity > best.Simplicity) {
			best = &m
		}
	}
	switch {
	case best == nil:
		return "", NoneFits
	case best.Simplicity <= members[0].Simplicity:
		return "", AlreadyBest
	case best.Simplicity-members[0].Simplicity < leastGain:
		return "", SmallGain
	}
	return best.Lemma, Simplest
}

// baselineScores scores each of a word's synonyms, in any sense. The random draw is a hash of the
// word's place and the synonym, so that a text always gives the same result.
func (lex *Lexicon) baselineScores(s Sentence, i int) []Candidate {
	var candidates []Candidate
	for _, set := range lex.synonymSets(s[i].lexeme()) {
		for _, m := range set.members[1:] {
			lemma := m.lemma
			score := m.count
			if lex.method == Random {
				hash := fnv.New64a()
				_, _ = hash.Write([]byte(lemma + s.at(i-1).Form + s[i].Form + s.at(i+1).Form)) // a hash never fails
				score = rand.New(rand.NewPCG(hash.Sum64(), 0)).Float64()
			}
			candidates = append(candidates, Candidate{Lemma: lemma, Score: score})
		}
	}
	return bestFirst(candidates)
}

func (lex *Lexicon) baseline(s Sentence, i int) (string, Reason) {
	candidates := lex.baselineScores(s, i)
	switch {
	case len(candidates) == 0:
		return "", NoEntry
	case lex.method == Random:
		return candidates[0].Lemma, Drawn
	}
	return candidates[0].Lemma, MostFrequent
}

// lexsisScores lists the synonyms of the chosen sense that fit the context.
func (lex *Lexicon) lexsisScores(s Sentence, i int) []Candidate {
	var candidates []Candidate
	for _, sense := range lex.senses(s, i) {
		for _, m := range sense.Members[1:] {
			if sense.Chosen && m.Cosine >= leastCosine {
				candidates = append(candidates, Candidate{Lemma: m.Lemma, Score: m.Simplicity})
			}
		}
	}
	return bestFirst(candidates)
}
