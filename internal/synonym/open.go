package synonym

import (
	"errors"
	"fmt"
	"os"

	"example.org/llano/dictionaries"
	"example.org/llano/internal/dict"
	"example.org/llano/internal/morph"
	"example.org/llano/internal/textfile"
	"example.org/llano/internal/thesaurus"
	"example.org/llano/internal/vectors"
)

// Options say what to use in place of the built-in Spanish data. The zero value changes nothing.
type Options struct {
	Method Method
	// Thesaurus is the path of a MyThes file, and Vectors that of a model made by vectors.Train.
	Thesaurus, Vectors string
	// Dictionaries are those that docs/synonyms.md describes. Any may be absent.
	Dictionaries dict.Set
}

// Open makes a Chooser.
func Open(o Options) (*Chooser, error) {
	t, thesaurusErr := thesaurus.Spanish()
	if o.Thesaurus != "" {
		t, thesaurusErr = thesaurus.OpenMyThes(o.Thesaurus)
	}
	v, vectorsErr := openVectors(o.Vectors)
	m, morphologyErr := morph.Spanish()
	w, weightsErr := ReadWeights(dictionaries.Model("es/ranker.model"))
	if err := errors.Join(thesaurusErr, vectorsErr, morphologyErr, weightsErr); err != nil {
		return nil, err
	}
	r, err := readRules(o.Dictionaries, m)
	if err != nil {
		return nil, err
	}
	method, err := ParseMethod(string(o.Method))
	if err != nil {
		return nil, err
	}
	return &Chooser{data: data{t, v, m, w}, method: method, rules: r}, nil
}

func openVectors(path string) (*vectors.Model, error) {
	if path == "" {
		return vectors.Spanish()
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	v, err := vectors.Read(string(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return v, nil
}

// Dictionaries reads the built-in Spanish dictionaries, and then the files, as a pipeline does: a
// later file adds entries, and adds to those that are there.
func Dictionaries(paths ...string) (dict.Set, error) {
	all := dict.Set{}
	add := func(path string, read func(string) (string, error)) error {
		text, err := read(path)
		if err != nil {
			return err
		}
		set, problems := dict.Parse(path, text)
		all.Merge(set)
		return problems.Err()
	}
	errs := []error{add("es/synonyms.dic", readBuiltin), add("es/definitions.dic", readBuiltin)}
	for _, path := range paths {
		errs = append(errs, add(path, textfile.Read))
	}
	return all, errors.Join(errs...)
}

func readBuiltin(path string) (string, error) {
	text, err := dictionaries.Files.ReadFile(path)
	return string(text), err
}
