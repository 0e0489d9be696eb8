package engine

import (
	"context"
	"io"
	"iter"
	"maps"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/base/textfile"
)

// Query is a pattern to search for. It is safe for concurrent use.
type Query struct{ compiled *matcher.Query }

// Match is one way in which a query matches a sentence.
type Match struct {
	Sentence Sentence
	// Words and Values give what each variable stands for, by its name without the question mark.
	Words  map[string]Word
	Values map[string]string
}

// Word is a word of a sentence.
type Word struct {
	// ID and Head are its number and that of its governor, as in CoNLL-U. Label is its DEPREL. An empty node has none of them.
	ID, Head int
	Label    string
	// Attributes are those that rules see: form, lemma, upos, xpos, and each key of FEATS and MISC.
	Attributes map[string]string
}

// NewQuery compiles a leftside and its conditions, which may be "". Its error lists every fault.
func NewQuery(leftside, conditions string) (*Query, error) {
	noRules, err := New(Options{})
	if err != nil {
		return nil, err
	}
	return noRules.NewQuery(leftside, conditions)
}

// NewQuery compiles a query that may use the grammars' named patterns, dictionaries and functions. It runs none of their rules.
func (g *Grammars) NewQuery(leftside, conditions string) (*Query, error) {
	body, errs := syntax.ParseQuery("pattern", leftside, conditions)
	if err := errs.Err(); err != nil {
		return nil, err
	}
	compiled, errs := matcher.CompileQuery(body, nil, g.files, g.env)
	if err := errs.Err(); err != nil {
		return nil, err
	}
	return &Query{compiled: compiled}, nil
}

// Find reads CoNLL-U from r, and yields each match, sentence by sentence and from left to right.
// For a sentence that is over its budget it yields a Problem, and goes on. Any other error ends the sequence.
func (q *Query) Find(ctx context.Context, r io.Reader) iter.Seq2[Match, error] {
	return func(yield func(Match, error) bool) {
		text, err := textfile.NewReader(r, inputName, "")
		if err != nil {
			yield(Match{}, err)
			return
		}
		finder := q.compiled.NewFinder()
		for input, err := range conllu.Read(text, inputName) {
			if err == nil {
				err = ctx.Err()
			}
			if err != nil {
				yield(Match{}, err)
				return
			}
			if !yieldMatches(finder, input, yield) {
				return
			}
		}
	}
}

// yieldMatches reports whether to go on with the next sentence.
func yieldMatches(finder *matcher.Finder, input *graph.Graph, yield func(Match, error) bool) bool {
	hits, err := finder.Find(input)
	if err != nil {
		return yield(Match{}, newProblem(inputName, input, err.Error(), true))
	}
	if len(hits) == 0 {
		return true
	}
	sentence := sentenceOf(input)
	for _, hit := range hits {
		match := Match{Sentence: sentence, Words: map[string]Word{}, Values: map[string]string{}}
		for _, binding := range hit.Bindings {
			if binding.Word == nil {
				match.Values[binding.Name] = binding.Value
			} else if empty := hit.Empty[binding.Name]; empty != nil {
				match.Words[binding.Name] = Word{Attributes: maps.Collect(empty.All())}
			} else {
				match.Words[binding.Name] = wordOf(input, binding.Word.Origin)
			}
		}
		if !yield(match, nil) {
			return false
		}
	}
	return true
}

func wordOf(input *graph.Graph, i int) Word {
	node := &input.Nodes[i]
	return Word{ID: i + 1, Head: node.Head + 1, Label: node.Label, Attributes: maps.Collect(node.All())}
}
