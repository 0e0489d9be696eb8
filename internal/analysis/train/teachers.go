package train

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/treebank"
)

// A teacher is another parser. Its trees show the network words and kinds of text that the treebank lacks.
// It is given as a file of its trees, or as a model of llano's, which then parses the corpora.

// taughtShare is how many taught words an epoch has for each word of the treebanks, at the most.
const taughtShare = 3

func isTreebank(path string) bool {
	path = strings.TrimSuffix(strings.ToLower(path), ".gz")
	return strings.HasSuffix(path, ".conllu") || strings.HasSuffix(path, ".conll")
}

func (r *run) readTeachers() error {
	for _, path := range r.Teachers {
		if !isTreebank(path) {
			model, err := analysis.Open(path)
			if err != nil {
				return err
			}
			r.committee.models = append(r.committee.models, model)
			continue
		}
		sentences, err := treebank.Read(path)
		if err != nil {
			return err
		}
		r.taught = append(r.taught, sentences...)
	}
	return nil
}

// fitTaught makes the teachers' trees like those that the network meets, and leaves out any that it cannot learn.
func (r *run) fitTaught() error {
	given := len(r.taught)
	if given == 0 {
		return nil
	}
	var kept []treebank.Sentence
	for _, s := range r.taught {
		s.Words = withoutLabel(r.parts.Segmenter, s)
		if len(s.Words) == 0 || len(s.Words) > network.LongestChart {
			continue
		}
		if r.projective {
			lift(s.Words)
		}
		if r.learnable(s.Words) == nil {
			kept = append(kept, treebank.Sentence{Words: s.Words})
		}
	}
	if 2*len(kept) < given {
		return fmt.Errorf("only %d of the teachers' %d sentences use the treebank's tags and relations: give trees in its conventions", len(kept), given)
	}
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(kept), func(i, j int) { kept[i], kept[j] = kept[j], kept[i] })
	r.taught = kept
	r.say("%d of the teachers' %d sentences can be learned: %d words", len(kept), given, countWords(kept))
	return nil
}

// withoutLabel returns a sentence's words after its number or bullet, which the analyser parses apart.
// It returns nil if the tree makes one of them depend on the label.
func withoutLabel(segmenter *segment.Segmenter, s treebank.Sentence) []treebank.Word {
	text := s.Text()
	tokens := segmenter.Tokens(text)
	label := segmenter.Label(tokens)
	if label == 0 {
		return s.Words
	}
	skipped, offset := 0, 0
	for _, t := range s.Tokens {
		offset += strings.Index(text[offset:], t.Form) + len(t.Form)
		if offset > tokens[label].Start {
			break
		}
		skipped += t.Words
	}
	words := slices.Clone(s.Words[skipped:])
	for i, w := range words {
		if w.Head > skipped {
			words[i].Head -= skipped
		} else if w.Head != 0 {
			return nil
		}
	}
	return words
}

func countWords(sentences []treebank.Sentence) (n int) {
	for _, s := range sentences {
		n += len(s.Words)
	}
	return n
}

// taughtLessons returns an epoch's share of the teachers' trees. The epochs take the files' trees in turn.
func (r *run) taughtLessons(ctx context.Context, epoch int, random *rand.Rand) ([]lesson, error) {
	treebankWords := countWords(r.sentences)
	shares := 1 + (countWords(r.taught)-1)/(taughtShare*treebankWords)
	var all []lesson
	for i := epoch % max(shares, 1); i < len(r.taught); i += shares {
		all = append(all, lesson{words: r.taught[i].Words})
	}
	// The last epoch is left to the treebanks, which know better than models that they taught.
	if len(r.committee.models) == 0 || epoch+1 == r.Epochs {
		return all, nil
	}
	agreed, err := r.committee.draw(ctx, treebankWords, random)
	for _, words := range agreed {
		if r.learnable(words) == nil {
			all = append(all, lesson{words: words})
		}
	}
	return all, err
}
