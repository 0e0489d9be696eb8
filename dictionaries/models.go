package dictionaries

import _ "embed" // a model is embedded as a string, so that it is read in place and never copied

var (
	//go:embed es/morphology.model
	morphology string
	//go:embed es/ranker.model
	ranker string
	//go:embed es/thesaurus.model
	thesaurus string
	//go:embed es/vectors.model
	vectors string
	//go:embed es/plain-synonyms.tsv
	plainSynonyms string
)

// Model returns the contents of a built-in word model, such as "es/morphology.model", or "" if
// there is none of that name. Its format may change between releases.
func Model(path string) string {
	return map[string]string{
		"es/morphology.model":   morphology,
		"es/ranker.model":       ranker,
		"es/thesaurus.model":    thesaurus,
		"es/vectors.model":      vectors,
		"es/plain-synonyms.tsv": plainSynonyms,
	}[path]
}
