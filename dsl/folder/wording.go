package folder

import (
	"maps"
	"slices"
)

// TellDoubt returns what editors are told of a doubt, and in which language. That of a profile's
// suggestion has the name of its kind, and is told as the kind is unless it is declared.
func (c *Config) TellDoubt(name string, preferred ...string) (told Kind, language string, ok bool) {
	if wordings, declared := c.Doubts[name]; declared {
		return inLanguage(wordings, append(preferred, c.Language))
	}
	return inLanguage(c.Kinds[name], append(preferred, c.Language))
}

// TellKind returns what editors are told of a kind of change or flag, in the grammar's language.
func (c *Config) TellKind(name string) (told Kind, ok bool) {
	told, _, ok = inLanguage(c.Kinds[name], []string{c.Language})
	return told, ok
}

// WarningIn returns the profile's warning in the first of some languages that it has, or else in any. It may be "".
func (p Profile) WarningIn(preferred ...string) (warning, language string) {
	warning, language, _ = inLanguage(p.Warning, preferred)
	return warning, language
}

func inLanguage[T any](wordings map[string]T, preferred []string) (wording T, language string, ok bool) {
	for _, language := range slices.Concat(preferred, []string{"en"}, slices.Sorted(maps.Keys(wordings))) {
		if wording, ok := wordings[language]; ok {
			return wording, language, true
		}
	}
	return wording, "", false
}
