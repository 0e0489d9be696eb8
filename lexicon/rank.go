package lexicon

import (
	"cmp"
	"regexp"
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
		isEasier := o.evidence[plainRank] > 0 || s[i].UPOS != "VERB" && lex.familiarity(o.id) > own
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

// Help is what there is to offer for a hard word.
type Help struct {
	Candidates []string
	Definition string
}

// Help returns help for the word at index i, if it is hard and there is any. A word is hard if it
// has a definition, or is rare both in writing and in speech. One that must stay gets no candidates.
func (lex *Lexicon) Help(s Sentence, i int) (Help, bool) {
	if !s[i].isContent() || s.isName(i) {
		return Help{}, false
	}
	help := Help{Definition: lex.Definition(s, i)}
	if (help.Definition != "" || lex.isRare(s[i], hard)) && !s[i].Protected && !s.movesAccent(i) && !lex.isFixed(s, i) {
		help.Candidates = lex.Candidates(s, i)
	}
	return help, help.Definition != "" || len(help.Candidates) > 0
}

// plainWord is no code, symbol or abbreviation, which are rare for other reasons.
var plainWord = regexp.MustCompile(`^\pL\p{Ll}{4,}$`)

// IsHard is Help without the search for candidates, which is most of its work. A word with no
// definition must be rarer than for Help, and needs no candidate.
func (lex *Lexicon) IsHard(s Sentence, i int) (definition string, isHard bool) {
	if !s[i].isContent() || s.isName(i) {
		return "", false
	}
	if definition := lex.Definition(s, i); definition != "" {
		return definition, true
	}
	return "", plainWord.MatchString(s[i].Form) && lex.isRare(s[i], surelyHard) && !s.movesAccent(i) && !lex.isFixed(s, i)
}

// isRare looks at the form too, since a lemmatiser may cite a common word in a rare way.
func (lex *Lexicon) isRare(w Word, limit float64) bool {
	return lex.familiarity(lex.vectors.Lemma(w.lexeme().lemma)) < limit && lex.familiarity(lex.vectors.Form(w.Form)) < limit
}

// Definition returns the plain definition of the word at index i, or "" if none holds there.
func (lex *Lexicon) Definition(s Sentence, i int) string {
	for _, sense := range lex.entries.definitions[s[i].lexeme()] {
		if !s.isName(i) && lex.occurrence(s, i).failing(sense.guards) == "" {
			return sense.text
		}
	}
	return ""
}
