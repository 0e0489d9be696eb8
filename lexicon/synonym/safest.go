package synonym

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
	Collocation Reason = "it goes with its neighbour, and the substitute does not"
	Repetition  Reason = "the substitute already stands nearby"
	WordOrder   Reason = "a phrase cannot stand before an adjective or a participle"
	Anaphora    Reason = "its gender would change, and another word may refer to it"
	OffTopic    Reason = "the context does not bear the substitute out"
	Ambiguous   Reason = "its form has two readings, and the substitute's forms for them differ"
	// These are followed by a guard's name.
	substituteGuardFails Reason = "the substitute cannot stand here: see its "
	guardFails           Reason = "its safe pair does not apply here: see its "
)

// profile is what the default method knows of a lexeme before it sees a context.
type profile struct {
	options []option
	// sure is the option whose evidence is strong enough for running text, or nil.
	sure *option
}

func (c *Chooser) profile(l lexeme) profile {
	if c.data.Vectors.Lemma(l.lemma) == vectors.Unknown && !c.usable(l.lemma, l.upos) && c.data.Thesaurus.Senses(l.lemma) == nil {
		return profile{}
	}
	return remember(&c.profiles, l, func() profile {
		p := profile{options: c.options(l)}
		if len(p.options) > 0 && c.isSure(l, p.options[0]) {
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

func (c *Chooser) mayBeSure(l lexeme) bool {
	return l.upos == "NOUN" && c.promising.Get(l.lemma, c.isPromising)
}

// isPromising is a cheap test that spares nearly every noun the weighing of its options.
func (c *Chooser) isPromising(noun string) bool {
	l := lexeme{noun, "NOUN"}
	if c.familiarity(c.data.Vectors.Lemma(l.lemma)) >= rare {
		return false
	}
	senses := c.data.Thesaurus.Senses(l.lemma)
	if len(senses) == 0 || len(senses) > mostSenses {
		return false
	}
	shared := c.data.Thesaurus.Synsets(l.lemma, l.upos)
	return slices.ContainsFunc(senses[0], func(lemma string) bool {
		return shared[lemma] > 0 && c.familiarity(c.data.Vectors.Lemma(lemma)) >= ordinary
	}) && c.usable(l.lemma, l.upos)
}

func (c *Chooser) isSure(l lexeme, o option) bool {
	own, theirs, e := c.familiarity(c.data.Vectors.Lemma(l.lemma)), c.familiarity(o.id), o.evidence
	return c.mayBeSure(l) && theirs >= max(ordinary, own+leastEasier) &&
		e[inEntry] == 1 && e[listsBack] > 0 && e[bothSources] > 0 && e[similarity] >= leastSimilarity
}

// pairFor returns a word's safe pair and its substitute. A participle that is tagged as an
// adjective has its verb's pair, if that allows it.
func (c *Chooser) pairFor(w Word) (*pair, string) {
	if p := c.rules.pairs[w.lexeme()]; p != nil {
		return p, p.to
	}
	if w.VerbForm == "Part" && w.UPOS == "ADJ" {
		verb, _ := c.verbOf(w.lexeme())
		if p := c.rules.pairs[lexeme{verb, "VERB"}]; p != nil && p.participle != "" {
			if lemma, ok := c.participle(p.to); ok {
				return p, lemma
			}
		}
	}
	return nil, ""
}

// safest is the default method. The substitute depends on the lemma and its part of speech alone,
// so a word has the same one throughout a document; the context decides only whether to substitute.
func (c *Chooser) safest(s Sentence, i int) (string, Reason) {
	l := s[i].lexeme()
	if c.rules.blocked.Has(l.lemma) {
		return "", Blocked
	}
	p, lemma := c.pairFor(s[i])
	reason := SafePair
	if p == nil {
		if !c.mayBeSure(l) || c.profile(l).sure == nil {
			return "", Unsure
		}
		sure := c.profile(l).sure
		if c.inContext(s, i, *sure)[topicFit] < 0 {
			return "", OffTopic
		}
		lemma, reason = sure.lemma, StrongEvidence
	} else if name := c.violated(p, s, i); name != "" {
		return "", guardFails + Reason(name)
	}
	if obstacle := c.obstacle(s, i, lemma); obstacle != "" {
		return "", obstacle
	}
	return lemma, reason
}

// obstacle says what, in any sentence, keeps a substitute out.
func (c *Chooser) obstacle(s Sentence, i int, lemma string) Reason {
	at := place{s, i, c.rules}
	switch failing := cmp.Or(at.failing(c.rules.substitutes[anyWord]), at.failing(c.rules.substitutes[lemma])); {
	case at.isFixed():
		return Expression
	case failing != "":
		return substituteGuardFails + Reason(failing)
	case c.isAmbiguous(at, lemma):
		return Ambiguous
	case c.isDoubtful(s[i]):
		return Uninflected
	case s[i].UPOS == "ADV" && strings.Contains(lemma, " ") && (s.at(i+1).UPOS == "ADJ" || s.at(i+1).VerbForm == "Part"):
		return WordOrder
	case s[i].UPOS == "NOUN" && c.strandsPronoun(s, i, lemma):
		return Anaphora
	case c.repeats(s, i, lemma):
		return Repetition
	case c.collocates(s, i, c.data.Vectors.Lemma(strings.Fields(lemma)[0])):
		return Collocation
	}
	return ""
}

func (at place) isFixed() bool {
	return slices.Contains([]string{"fixed", "flat", "compound"}, at.at(at.i).Deprel) ||
		at.hasDependent("fixed", "compound") || at.inExpression(at.Sentence, at.i)
}

// isAmbiguous finds a word whose substitute would settle what the tagger can only guess: realizamos
// is hacemos or hicimos. An imperative reading counts in a main clause with no subject. So it is
// with a noun that has one form for both numbers, and no determiner.
func (c *Chooser) isAmbiguous(at place, lemma string) bool {
	w := at.at(at.i)
	if w.UPOS == "NOUN" {
		singular, _ := c.data.Morphology.Inflect(w.lexeme().lemma, w.UPOS, morphology.Features{Number: "Sing"}.Get)
		return !at.isDetermined() && slices.ContainsFunc(c.data.Morphology.Readings(strings.ToLower(w.Form)), func(r morphology.Reading) bool {
			return r.UPOS == w.UPOS && r.Number != "Sing" && strings.EqualFold(singular, w.Form)
		})
	}
	if w.UPOS != "VERB" || w.VerbForm != "Fin" {
		return false
	}
	main := w
	if main.Deprel == "conj" {
		main = at.at(main.Governor)
	}
	mayCommand := main.Governor < 0 && !at.hasDependent("nsubj", "csubj", "mark") && !at.isReflexive()
	found := ""
	for _, r := range c.data.Morphology.Readings(strings.ToLower(w.Form)) {
		if r.Lemma != w.lexeme().lemma || r.VerbForm != "Fin" || r.Mood == "Imp" && !mayCommand {
			continue
		}
		if form, ok := c.data.Morphology.Inflect(lemma, w.UPOS, r.Get); ok {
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
func (c *Chooser) isDoubtful(w Word) bool {
	if w.UPOS == "ADV" || strings.EqualFold(w.Form, w.Lemma) {
		return false
	}
	readings := c.data.Morphology.Readings(strings.ToLower(w.Form))
	return len(readings) == 0 || w.Mood == "Imp" && slices.ContainsFunc(readings, func(r morphology.Reading) bool { return r.Mood == "Ind" })
}

// strandsPronoun finds a pronoun, or a determiner with no noun (la de ayer), that may stand for a
// noun whose gender would change. No grammar can tell what it refers to, and so none can mend it.
func (c *Chooser) strandsPronoun(s Sentence, i int, lemma string) bool {
	sub, ok := c.Inflect(s, i, lemma)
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

// repeats finds a word nearby that is, or may become, the substitute: a writer who uses two words
// side by side means two things.
func (c *Chooser) repeats(s Sentence, i int, lemma string) bool {
	for _, w := range s.window(i, 2*vectors.Window) {
		if p := c.rules.pairs[w.lexeme()]; w.is(lemma) || p != nil && p.to == lemma && w.Lemma != s[i].Lemma {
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

func (c *Chooser) collocates(s Sentence, i int, substitute vectors.ID) bool {
	v := c.data.Vectors
	own := v.Lemma(s[i].lexeme().lemma)
	for _, step := range [...]int{-1, 1} {
		j, ok := s.neighbour(i, step)
		if !ok || s[i].UPOS == "ADV" {
			continue
		}
		other := v.Form(s[j].Form)
		n := c.together(own, other, step)
		if n >= collocationCount && c.association(own, other, step) >= collocationAssociation &&
			c.together(substitute, other, step) < collocationShare*n {
			return true
		}
	}
	return false
}
