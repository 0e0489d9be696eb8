package lexicon

import (
	"cmp"
	"slices"
)

// Familiarities, on the Zipf scale.
const (
	// ordinary is a word that most readers know, such as ventana.
	ordinary = 4.5
	// A word below hard is reported to the editor.
	hard = 3.5
	// surelyHard is a lower limit, which leaves out homely words that are seldom written, such as "toser".
	surelyHard = 3.0
)

// An editor is shown a few candidates, and none with a score that is low or far below the best.
const (
	shownCandidates = 5
	leastScore      = 6.5
	scoreSpread     = 5
)

// Candidate is a possible substitute.
type Candidate struct {
	Lemma string `json:"lemma"`
	// Form is empty until the candidate is inflected.
	Form  string  `json:"form,omitempty"`
	Score float64 `json:"score"`
	// Safe marks the substitute that the dictionary of safe pairs allows here.
	Safe bool `json:"safe,omitempty"`
	// Evidence holds, by name, the signals that the default method weighed.
	Evidence map[string]float64 `json:"evidence,omitempty"`
}

// bestFirst sorts candidates, and keeps the best of those with one lemma.
func bestFirst(candidates []Candidate) []Candidate {
	slices.SortFunc(candidates, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Lemma, b.Lemma))
	})
	seen := map[string]bool{}
	return slices.DeleteFunc(candidates, func(c Candidate) bool {
		repeated := seen[c.Lemma]
		seen[c.Lemma] = true
		return repeated
	})
}

// rank returns the inflected candidates for the word at index i, the best first. It never
// abstains: Choose says whether the word should be replaced at all.
func (lex *Lexicon) rank(s Sentence, i int) []Candidate {
	var candidates []Candidate
	switch lex.method {
	case LexSiS:
		candidates = lex.lexsisScores(s, i)
	case Frequency, Random:
		candidates = lex.baselineScores(s, i)
	default:
		candidates = lex.safeFirst(s, i, lex.rankerScores(s, i))
	}
	var inflected []Candidate
	for _, candidate := range candidates {
		if sub, ok := lex.fitToPlace(s, i, candidate.Lemma); ok && !s[i].is(sub.Form) {
			candidate.Form = sub.Form
			inflected = append(inflected, candidate)
		}
	}
	return inflected
}

func (lex *Lexicon) rankerScores(s Sentence, i int) []Candidate {
	var candidates []Candidate
	for _, o := range lex.shortlist(s[i].lexeme()).options {
		e := lex.inContext(s, i, o)
		named := map[string]float64{}
		for k, name := range signalNames {
			named[name] = e[k]
		}
		candidates = append(candidates, Candidate{Lemma: o.lemma, Score: lex.weights.score(&e), Evidence: named})
	}
	return bestFirst(candidates)
}

func (lex *Lexicon) safeFirst(s Sentence, i int, candidates []Candidate) []Candidate {
	p, lemma := lex.pairFor(s[i])
	if p == nil || lex.occurrence(s, i).violated(p) != "" {
		return candidates
	}
	candidates = putFirst(candidates, Candidate{Lemma: lemma})
	candidates[0].Safe = true
	return candidates
}

// putFirst moves the candidate with first's lemma to the front, or puts first there if there is none.
func putFirst(candidates []Candidate, first Candidate) []Candidate {
	if k := slices.IndexFunc(candidates, func(c Candidate) bool { return c.Lemma == first.Lemma }); k >= 0 {
		first = candidates[k]
		candidates = slices.Delete(candidates, k, k+1)
	}
	return slices.Insert(candidates, 0, first)
}

// Candidates returns a few lemmas, more familiar than the word at index i, that an editor may
// choose in its place. Each fits the sentence's grammar.
func (lex *Lexicon) Candidates(s Sentence, i int) []string {
	var lemmas []string
	offer := func(lemma string) {
		if len(lemmas) == shownCandidates || slices.Contains(lemmas, lemma) {
			return
		}
		if lex.fitsGrammar(s, i, lemma) {
			lemmas = append(lemmas, lemma)
		}
	}
	if p, lemma := lex.pairFor(s[i]); p != nil && lex.occurrence(s, i).failing(p.grammarGuards()) == "" {
		offer(lemma)
	}
	own := lex.familiarity(lex.vectors.Lemma(s[i].lexeme().lemma))
	var easier []Candidate
	for _, o := range lex.shortlist(s[i].lexeme()).options {
		// A thesaurus lists a verb with others whose roles differ, such as solicitar with recibir.
		// It also lists words that are commoner and yet need a definition themselves.
		isDefined := len(lex.entries.definitions[lexeme{o.lemma, s[i].UPOS}]) > 0
		isEasier := o.evidence[plainRank] > 0 || s[i].UPOS != "VERB" && lex.familiarity(o.id) > own && !isDefined
		if isEasier && len(easier) < 2*shownCandidates {
			e := lex.inContext(s, i, o)
			easier = append(easier, Candidate{Lemma: o.lemma, Score: lex.weights.score(&e)})
		}
	}
	for _, candidate := range bestFirst(easier) {
		if candidate.Score >= max(leastScore, easier[0].Score-scoreSpread) {
			offer(candidate.Lemma)
		}
	}
	return lemmas
}
