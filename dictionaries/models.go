package dictionaries

import _ "embed" // a model is embedded as a string, so that it is read in place and never copied

// The built-in word models.
//
// Each has a variable of its own, so that a program links only those that it uses. To keep it so,
// name them only inside functions: the initialiser of a package's variable is always linked.
var (
	//go:embed es/morphology.model
	SpanishMorphology string
	//go:embed es/ranker.model
	SpanishRanker string
	//go:embed es/thesaurus.model
	SpanishThesaurus string
	//go:embed es/vectors.model
	SpanishVectors string
	//go:embed es/plain-synonyms.tsv
	SpanishPlainSynonyms string
)
