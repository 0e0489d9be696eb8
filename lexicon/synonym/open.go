package synonym

import (
	"errors"

	"example.org/llano/dictionaries"
	"example.org/llano/dsl/dict"
	"example.org/llano/internal/base/table"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/thesaurus"
	"example.org/llano/lexicon/vectors"
)

// Options say what to use in place of the built-in Spanish data. The zero value changes nothing.
type Options struct {
	Method Method
	// Thesaurus is the path of a MyThes file. Vectors and Morphology are those of trained models.
	Thesaurus, Vectors, Morphology string
	// Dictionaries are those that docs/synonyms.md describes. Any may be absent.
	Dictionaries dict.Set
}

// Open makes a Chooser.
func Open(o Options) (*Chooser, error) {
	t, thesaurusErr := thesaurus.Spanish()
	if o.Thesaurus != "" {
		t, thesaurusErr = thesaurus.OpenMyThes(o.Thesaurus)
	}
	v, vectorsErr := table.Open(o.Vectors, vectors.Spanish, vectors.Read)
	m, morphologyErr := table.Open(o.Morphology, morphology.Spanish, morphology.Read)
	w, weightsErr := ReadWeights(dictionaries.SpanishRanker)
	if err := errors.Join(thesaurusErr, vectorsErr, morphologyErr, weightsErr); err != nil {
		return nil, err
	}
	r, faults := readRules(o.Dictionaries, m)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	method, err := ParseMethod(string(o.Method))
	if err != nil {
		return nil, err
	}
	return &Chooser{data: data{t, v, m, w}, method: method, rules: r}, nil
}

// CheckWordData reports what is wrong with the files of a thesaurus and of vectors. Either path may be "".
func CheckWordData(thesaurus, vectors string) error {
	_, err := Open(Options{Thesaurus: thesaurus, Vectors: vectors})
	return err
}

// Dictionaries reads the built-in Spanish dictionaries.
func Dictionaries() (dict.Set, error) {
	all := dict.Set{}
	return all, add(all, []string{"es/synonyms.dic", "es/definitions.dic"}, func(path string) (string, error) {
		text, err := dictionaries.Files.ReadFile(path)
		return string(text), err
	})
}

// AddFiles adds the entries of .dic files to a set, in place of any with the same key.
func AddFiles(set dict.Set, paths []string) error { return add(set, paths, textfile.Read) }

func add(set dict.Set, paths []string, read func(path string) (string, error)) error {
	for _, path := range paths {
		text, err := read(path)
		if err != nil {
			return err
		}
		added, faults := dict.Parse(path, text)
		if err := faults.Err(); err != nil {
			return err
		}
		set.Merge(added)
	}
	return nil
}
