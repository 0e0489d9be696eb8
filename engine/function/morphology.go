package function

// Morphology is what a language knows of its words' forms. Each method reports whether it knows the answer.
type Morphology interface {
	Inflect(lemma, upos string, feature func(name string) string) (string, bool)
	Gender(lemma string) (string, bool)
	Lemma(form, upos string) (string, bool)
}

// Morphological returns inflect, gender and lemma_of. Each calls open, so a morphology that no rule
// needs is never read. If open finds none, they give no value.
func Morphological(open func() (Morphology, bool)) map[string]Function {
	inflect := func(attribute func(string) string) (string, bool) {
		morphology, ok := open()
		if !ok {
			return "", false
		}
		return morphology.Inflect(attribute("lemma"), attribute("upos"), attribute)
	}
	gender := func(arguments []string) (string, bool) {
		morphology, ok := open()
		if !ok {
			return "", false
		}
		return morphology.Gender(arguments[0])
	}
	lemmaOf := func(arguments []string) (string, bool) {
		morphology, ok := open()
		if !ok {
			return "", false
		}
		return morphology.Lemma(arguments[0], arguments[1])
	}
	return map[string]Function{
		"inflect":  {OfWord: inflect},
		"gender":   {OfValues: gender, Arity: 1},
		"lemma_of": {OfValues: lemmaOf, Arity: 2},
	}
}
