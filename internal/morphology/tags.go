package morphology

import (
	"cmp"
	"slices"
	"strings"
)

// Features are the Universal Dependencies features that choose a form. An empty one does not matter to it.
type Features struct {
	Gender, Number, Person, Mood, Tense, VerbForm string
}

// Get returns a feature by its name.
func (f Features) Get(name string) string {
	switch name {
	case "Gender":
		return f.Gender
	case "Number":
		return f.Number
	case "Person":
		return f.Person
	case "Mood":
		return f.Mood
	case "Tense":
		return f.Tense
	case "VerbForm":
		return f.VerbForm
	}
	return ""
}

// FeaturesOf collects the features from a look-up by name.
func FeaturesOf(get func(string) string) Features {
	return Features{get("Gender"), get("Number"), get("Person"), get("Mood"), get("Tense"), get("VerbForm")}
}

// ParseFeatures reads the FEATS column of CoNLL-U.
func ParseFeatures(feats string) Features {
	feats = "|" + feats
	return FeaturesOf(func(name string) string {
		_, rest, _ := strings.Cut(feats, "|"+name+"=")
		value, _, _ := strings.Cut(rest, "|")
		return value
	})
}

// CorrectedBy returns, of a form's readings, the one nearest to a tagger's features. What that
// reading leaves open stays as tagged.
func (f Features) CorrectedBy(readings []Features) Features {
	if len(readings) == 0 {
		return f
	}
	likeness := func(r Features) int {
		n := 0
		for _, name := range [...]string{"Gender", "Number", "Person", "Mood", "Tense", "VerbForm"} {
			if own, theirs := f.Get(name), r.Get(name); own == theirs && own != "" {
				n++
			}
		}
		return n
	}
	best := slices.MaxFunc(readings, func(a, b Features) int { return likeness(a) - likeness(b) })
	if best.VerbForm == "" {
		best.Gender, best.Number = cmp.Or(best.Gender, f.Gender), cmp.Or(best.Number, f.Number)
	}
	return best
}

func (f Features) agrees(g Features) bool {
	same := func(a, b string) bool { return a == b || a == "" || b == "" }
	return f.VerbForm == g.VerbForm && same(f.Gender, g.Gender) && same(f.Number, g.Number) &&
		same(f.Person, g.Person) && same(f.Mood, g.Mood) && same(f.Tense, g.Tense)
}

var (
	genders = map[byte]string{'M': "Masc", 'F': "Fem"}
	numbers = map[byte]string{'S': "Sing", 'P': "Plur"}
	moods   = map[byte]string{'I': "Ind", 'S': "Sub", 'M': "Imp"}
	tenses  = map[byte]string{'P': "Pres", 'I': "Imp", 'F': "Fut", 'S': "Past"}
)

// ParseTag turns an EAGLES tag into a part of speech and features. It is false for what those
// features cannot tell from a plain form: superlatives, voseo and forms with a clitic.
func ParseTag(tag string) (upos string, f Features, ok bool) {
	if len(tag) != 7 {
		return "", f, false
	}
	switch {
	case strings.HasPrefix(tag, "NC"):
		return "NOUN", Features{Gender: genders[tag[2]], Number: numbers[tag[3]]}, true
	case tag[0] == 'A' && tag[2] == '0':
		return "ADJ", Features{Gender: genders[tag[3]], Number: numbers[tag[4]]}, true
	case strings.HasPrefix(tag, "VA"):
		return "AUX", verbFeatures(tag), tag[5] != 'V'
	case tag[0] == 'V':
		return "VERB", verbFeatures(tag), tag[5] != 'V'
	}
	return "", f, false
}

func verbFeatures(tag string) Features {
	switch tag[2] {
	case 'N':
		return Features{VerbForm: "Inf"}
	case 'G':
		return Features{VerbForm: "Ger"}
	case 'P':
		return Features{VerbForm: "Part", Tense: tenses[tag[3]], Number: numbers[tag[5]], Gender: genders[tag[6]]}
	}
	f := Features{VerbForm: "Fin", Mood: moods[tag[2]], Tense: tenses[tag[3]], Person: tag[4:5], Number: numbers[tag[5]]}
	if tag[3] == 'C' {
		f.Mood = "Cnd"
	}
	return f
}
