package synonym

import (
	"slices"
	"strings"

	"example.org/llano/internal/morph"
	"example.org/llano/internal/vectors"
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
	Clitic      Reason = "it carries a clitic, which may move the substitute's accent"
	WordOrder   Reason = "a phrase cannot stand before an adjective or a participle"
	Anaphora    Reason = "its gender would change, and another word may refer to it"
	OffTopic    Reason = "the context does not bear the substitute out"
	// guardFails is followed by the guard's name.
	guardFails Reason = "its safe pair does not apply here: see its "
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
	return l.upos == "NOUN" && c.familiarity(c.data.Vectors.Lemma(l.lemma)) < rare && c.usable(l.lemma, l.upos)
}

func (c *Chooser) isSure(l lexeme, o option) bool {
	own, theirs, e := c.familiarity(c.data.Vectors.Lemma(l.lemma)), c.familiarity(o.id), o.evidence
	return c.mayBeSure(l) && theirs >= max(ordinary, own+leastEasier) &&
		e[inEntry] == 1 && e[listsBack] > 0 && e[bothSources] > 0 && e[similarity] >= leastSimilarity &&
		len(c.data.Thesaurus.Senses(l.lemma)) <= mostSenses
}

// pairFor returns a word's safe pair and its substitute. A participle that is tagged as an
// adjective has its verb's pair, if that allows it.
func (c *Chooser) pairFor(w Word) (*pair, string) {
	if p := c.rules.pairs[w.lexeme()]; p != nil {
		return p, p.to
	}
	if w.VerbForm == "Part" {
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
	tight := []string{"fixed", "flat", "compound"}
	switch at := (place{s, i, c.rules}); {
	case slices.Contains(tight, s[i].Deprel) || at.hasDependent("fixed", "compound") || c.rules.inExpression(s, i):
		return Expression
	case c.isDoubtful(s[i]):
		return Uninflected
	case s[i].Fused && s[i].VerbForm != "Inf":
		return Clitic
	case strings.Contains(lemma, " ") && (s.at(i+1).UPOS == "ADJ" || s.at(i+1).VerbForm == "Part"):
		return WordOrder
	case c.strandsPronoun(s, i, lemma):
		return Anaphora
	case c.repeats(s, i, lemma):
		return Repetition
	case c.collocates(s, i, c.data.Vectors.Lemma(strings.Fields(lemma)[0])):
		return Collocation
	}
	return ""
}

// isDoubtful finds a form whose features may be lost or mistaken: a superlative or a diminutive,
// which has no reading, and an imperative, which taggers confuse with the indicative.
func (c *Chooser) isDoubtful(w Word) bool {
	if w.UPOS == "ADV" || strings.EqualFold(w.Form, w.Lemma) {
		return false
	}
	readings := c.data.Morphology.Readings(strings.ToLower(w.Form))
	return len(readings) == 0 || w.Mood == "Imp" && slices.ContainsFunc(readings, func(r morph.Reading) bool { return r.Mood == "Ind" })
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
	return false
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
