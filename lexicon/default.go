package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/vectors"
)

// The default method's reasons.
const (
	SafePair       Reason = "a safe pair of the dictionary"
	StrongEvidence Reason = "the thesaurus, the wordnet and the corpus agree"

	Unsure      Reason = "no synonym is sure to keep the meaning and be simpler"
	Blocked     Reason = "it is among the blocked words"
	Expression  Reason = "it is part of a fixed expression"
	Elsewhere   Reason = "it must stay elsewhere in the document"
	Collocation Reason = "it goes with its neighbour, and the substitute does not"
	Repetition  Reason = "the substitute already stands in the sentence"
	WordOrder   Reason = "a phrase cannot stand before an adjective or a participle"
	Anaphora    Reason = "its gender would change, and another word may refer to it"
	OffTopic    Reason = "the context does not bear the substitute out"
	Ambiguous   Reason = "its form has two readings, and the substitute's forms for them differ"
	// These are followed by a guard's name.
	substituteGuardFails Reason = "the substitute cannot stand here: see its "
	guardFails           Reason = "its safe pair does not apply here: see its "
)

// shortlist is what the default method knows of a lexeme before it sees a context.
type shortlist struct {
	options []option
	// sure is the option whose evidence is strong enough for running text, or nil.
	sure *option
}

func (lex *Lexicon) shortlist(l lexeme) shortlist {
	if lex.vectors.Lemma(l.lemma) == vectors.Unknown && !lex.usable(l.lemma, l.upos) && lex.thesaurus.Senses(l.lemma) == nil {
		return shortlist{}
	}
	return cached(&lex.shortlists, l, func() shortlist {
		p := shortlist{options: lex.options(l)}
		if len(p.options) > 0 && lex.isSure(l, p.options[0]) {
			p.sure = &p.options[0]
		}
		return p
	})
}

// What a synonym needs to stand in running text without a safe pair.
const (
	rare            = 3.8 // the word's familiarity is below this
	leastEasier     = 0.8 // and the synonym's is so much higher, and ordinary
	leastSimilarity = 0.3
	mostSenses      = 2
)

func (lex *Lexicon) mayBeSure(l lexeme) bool {
	return l.upos == "NOUN" && lex.promising.Get(l.lemma, lex.isPromising)
}

// isPromising is a cheap test that spares nearly every noun the weighing of its options.
func (lex *Lexicon) isPromising(noun string) bool {
	l := lexeme{noun, "NOUN"}
	if lex.familiarity(lex.vectors.Lemma(l.lemma)) >= rare {
		return false
	}
	senses := lex.thesaurus.Senses(l.lemma)
	if len(senses) == 0 || len(senses) > mostSenses {
		return false
	}
	shared := lex.thesaurus.Synsets(l.lemma, l.upos)
	return slices.ContainsFunc(senses[0], func(lemma string) bool {
		return shared[lemma] > 0 && lex.familiarity(lex.vectors.Lemma(lemma)) >= ordinary
	}) && lex.usable(l.lemma, l.upos)
}

func (lex *Lexicon) isSure(l lexeme, o option) bool {
	own := lex.familiarity(lex.vectors.Lemma(l.lemma))
	theirs := lex.familiarity(o.id)
	e := o.evidence
	return lex.mayBeSure(l) && theirs >= max(ordinary, own+leastEasier) &&
		e[inEntry] == 1 && e[listsBack] > 0 && e[bothSources] > 0 && e[similarity] >= leastSimilarity
}

// HasPair reports whether the dictionary has a safe pair for a lemma.
func (lex *Lexicon) HasPair(lemma, upos string) bool {
	return lex.entries.pairs[lexeme{strings.ToLower(lemma), upos}] != nil
}

// isFixed reports whether the word is part of a name, a compound, a fixed expression or a term.
func (lex *Lexicon) isFixed(s Sentence, i int) bool {
	return lex.occurrence(s, i).isFixed() || lex.inTerm(s, i)
}

// pairFor returns a word's safe pair and its substitute. A participle that is tagged as an
// adjective has its verb's pair, if that allows it.
func (lex *Lexicon) pairFor(w Word) (*pair, string) {
	if p := lex.entries.pairs[w.lexeme()]; p != nil {
		return p, p.to
	}
	if w.VerbForm == "Part" && w.UPOS == "ADJ" {
		verb, _ := lex.verbOf(w.lexeme())
		if p := lex.entries.pairs[lexeme{verb, "VERB"}]; p != nil && p.participle != "" {
			if lemma, ok := lex.participle(p.to); ok {
				return p, lemma
			}
		}
	}
	return nil, ""
}

// chooseByDefault is the default method. The substitute depends on the lemma and its part of speech alone,
// so a word has the same one throughout a document; the context decides only whether to substitute.
func (lex *Lexicon) chooseByDefault(s Sentence, i int) (string, Reason) {
	l := s[i].lexeme()
	if lex.entries.blocked.Has(l.lemma) {
		return "", Blocked
	}
	p, lemma := lex.pairFor(s[i])
	reason := SafePair
	if p == nil {
		if !lex.mayBeSure(l) || lex.shortlist(l).sure == nil {
			return "", Unsure
		}
		sure := lex.shortlist(l).sure
		if lex.inContext(s, i, *sure)[topicFit] < 0 {
			return "", OffTopic
		}
		lemma = sure.lemma
		reason = StrongEvidence
	} else if name := lex.occurrence(s, i).violated(p); name != "" {
		return "", guardFails + Reason(name)
	}
	if obstacle := lex.obstacle(s, i, lemma); obstacle != "" {
		return "", obstacle
	}
	return lemma, reason
}

// obstacle says what, in any sentence, keeps a substitute out.
func (lex *Lexicon) obstacle(s Sentence, i int, lemma string) Reason {
	target := lex.occurrence(s, i)
	failing := cmp.Or(target.failing(lex.entries.substitutes[anyWord]), target.failing(lex.entries.substitutes[lemma]))
	switch {
	case s[i].Held:
		return Elsewhere
	case s[i].Deprel == "amod" && s[i].Governor >= 0 && s[i].Governor < i && s.isName(s[i].Governor):
		return Name
	case lex.isFixed(s, i):
		return Expression
	case failing != "":
		return substituteGuardFails + Reason(failing)
	case lex.isAmbiguous(target, lemma):
		return Ambiguous
	case lex.isDoubtful(s[i]):
		return Uninflected
	case s.breaksOrder(i, lemma):
		return WordOrder
	case s[i].UPOS == "NOUN" && lex.strandsPronoun(s, i, lemma):
		return Anaphora
	case lex.repeats(s, i, lemma):
		return Repetition
	case lex.collocates(s, i, lex.vectors.Lemma(strings.Fields(lemma)[0])):
		return Collocation
	}
	return ""
}

// isAmbiguous finds a word whose substitute would settle what the tagger can only guess: realizamos
// is hacemos or hicimos. An imperative reading counts in a main clause with no subject. So it is
// with a noun that has one form for both numbers, and no determiner.
func (lex *Lexicon) isAmbiguous(target occurrence, lemma string) bool {
	w := target.word()
	if w.UPOS == "NOUN" {
		singular, _ := lex.morphology.Inflect(w.lexeme().lemma, w.UPOS, morphology.Features{Number: "Sing"}.Get)
		return !target.isDetermined() && slices.ContainsFunc(lex.morphology.Readings(strings.ToLower(w.Form)), func(r morphology.Reading) bool {
			return r.UPOS == w.UPOS && r.Number != "Sing" && strings.EqualFold(singular, w.Form)
		})
	}
	if w.UPOS != "VERB" || w.VerbForm != "Fin" {
		return false
	}
	main := w
	if main.Deprel == "conj" {
		main = target.sentence.at(main.Governor)
	}
	mayCommand := main.Governor < 0 && !target.hasDependent("nsubj", "csubj", "mark") && !target.isReflexive()
	found := ""
	for _, r := range lex.morphology.Readings(strings.ToLower(w.Form)) {
		if r.Lemma != w.lexeme().lemma || r.VerbForm != "Fin" || r.Mood == "Imp" && !mayCommand {
			continue
		}
		if form, ok := lex.morphology.Inflect(lemma, w.UPOS, r.Get); ok {
			if found != "" && form != found {
				return true
			}
			found = form
		}
	}
	return false
}

// isDoubtful finds a form whose features may be lost or mistaken: a superlative or a diminutive,
// which has no reading, and an imperative, which taggers confuse with the indicative.
func (lex *Lexicon) isDoubtful(w Word) bool {
	if w.UPOS == "ADV" || strings.EqualFold(w.Form, w.Lemma) {
		return false
	}
	readings := lex.morphology.Readings(strings.ToLower(w.Form))
	return len(readings) == 0 || w.Mood == "Imp" && slices.ContainsFunc(readings, func(r morphology.Reading) bool { return r.Mood == "Ind" })
}

// strandsPronoun finds a pronoun, or a determiner with no noun (la de ayer), that may stand for a
// noun whose gender would change. No grammar can tell what it refers to, and so none can mend it.
func (lex *Lexicon) strandsPronoun(s Sentence, i int, lemma string) bool {
	sub, ok := lex.fitToPlace(s, i, lemma)
	if !ok || sub.Gender == sub.OldGender {
		return false
	}
	for j, w := range s {
		governor := s.at(w.Governor)
		standsAlone := w.UPOS == "PRON" || w.UPOS == "DET" && governor.UPOS != "NOUN" && governor.UPOS != "PROPN"
		if standsAlone && j > i && w.Gender == sub.OldGender && w.Gender != "" {
			return true
		}
	}
	return s[i].Referred
}

// repeats finds a word of the sentence that is, or may become, the substitute: a writer who uses two words
// side by side means two things.
func (lex *Lexicon) repeats(s Sentence, i int, lemma string) bool {
	for _, w := range s.window(i, len(s)) {
		if p := lex.entries.pairs[w.lexeme()]; w.is(lemma) || p != nil && p.to == lemma && w.Lemma != s[i].Lemma {
			return true
		}
	}
	return false
}

// A word and its neighbour are a collocation if they meet so often, and so much more than by
// chance (as a natural logarithm). The substitute must then meet the neighbour a share as often.
const (
	collocationCount       = 5
	collocationAssociation = 1.7
	collocationShare       = 0.1
)

func (lex *Lexicon) collocates(s Sentence, i int, substitute vectors.ID) bool {
	v := lex.vectors
	own := v.Lemma(s[i].lexeme().lemma)
	for _, step := range [...]int{-1, 1} {
		j, ok := s.neighbour(i, step)
		if !ok || s[i].UPOS == "ADV" {
			continue
		}
		other := v.Form(s[j].Form)
		n := lex.together(own, other, step)
		if n >= collocationCount && lex.association(own, other, step) >= collocationAssociation &&
			lex.together(substitute, other, step) < collocationShare*n {
			return true
		}
	}
	return false
}
