package train

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/analysis/vocab"
	"example.org/llano/internal/base/textfile"
)

func eachLine(paths []string, use func(line string) error) error {
	for _, path := range paths {
		err := textfile.Use(path, func(r io.Reader) error {
			lines := bufio.NewScanner(r)
			lines.Buffer(nil, 1<<28)
			for n := 1; lines.Scan(); n++ {
				if err := use(norm.NFC.String(lines.Text())); err != nil {
					return fmt.Errorf("%s:%d: %w", path, n, err)
				}
			}
			return lines.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func readWordLists(paths []string, renamed map[string]string) (entries []vocab.Entry, err error) {
	err = eachLine(paths, func(line string) error {
		fields := strings.Fields(line)
		if strings.Contains(line, "\t") {
			fields = strings.Split(line, "\t")
		}
		if len(fields) == 3 {
			entries = append(entries, vocab.Entry{Form: fields[0], Lemma: fields[1], Tag: cmp.Or(renamed[fields[2]], fields[2])})
		} else if len(fields) > 0 {
			return fmt.Errorf("want a form, a lemma and a tag, but found %d columns", len(fields))
		}
		return nil
	})
	return entries, err
}

// inventory numbers the features, tags and relations of the training sentences.
type inventory struct {
	vocabulary      *vocab.Vocabulary
	features        map[store.Key]int
	counts          []int           // of each feature
	stops           []treebank.Word // colons and semicolons, which end the items of lists
	sideRow         int32           // see lesson
	tags, relations []string
}

func tagOf(w treebank.Word) string { return w.UPOS + "\t" + w.Feats }

// newInventory numbers the tags and relations. numberFeatures completes it.
func newInventory(v *vocab.Vocabulary, sentences []treebank.Sentence) *inventory {
	in := &inventory{vocabulary: v, features: map[store.Key]int{}}
	relations := map[string]bool{"dep": true}
	for _, s := range sentences {
		for _, w := range s.Words {
			relations[w.Deprel] = true
			if w.Form == ":" || w.Form == ";" {
				in.stops = append(in.stops, w)
			}
		}
	}
	delete(relations, "root")
	in.relations = slices.Sorted(maps.Keys(relations))
	in.addTags(sentences)
	return in
}

func (in *inventory) addTags(sentences []treebank.Sentence) {
	for _, s := range sentences {
		for _, w := range s.Words {
			if at, found := slices.BinarySearch(in.tags, tagOf(w)); !found {
				in.tags = slices.Insert(in.tags, at, tagOf(w))
			}
		}
	}
}

// numberFeatures gives a row to each feature that is common enough to earn its bytes in the model.
func (in *inventory) numberFeatures(labelled, taught []treebank.Sentence) {
	const leastLabelled, leastTaught = 3, 30
	labelledCounts, taughtCounts := in.countFeatures(labelled), in.countFeatures(taught)
	counts := maps.Clone(labelledCounts)
	for k, n := range taughtCounts {
		counts[k] += n
	}
	for _, k := range slices.Sorted(maps.Keys(counts)) {
		if labelledCounts[k] >= leastLabelled || counts[k] >= leastTaught {
			in.features[k] = len(in.counts)
			in.counts = append(in.counts, counts[k])
		}
	}
	in.sideRow = int32(len(in.counts))
	in.counts = append(in.counts, 0)
}

func (in *inventory) countFeatures(sentences []treebank.Sentence) map[store.Key]int {
	forms := map[string]int{}
	for _, s := range sentences {
		for _, w := range s.Words {
			forms[w.Form]++
		}
	}
	counts := map[store.Key]int{}
	for form, times := range forms {
		keys, _ := in.vocabulary.Features(nil, form)
		for _, k := range keys {
			counts[k] += times
		}
	}
	return counts
}

// lesson is a sentence to learn from.
type lesson struct {
	words []treebank.Word
	// side marks a treebank whose habits may differ from the wanted ones. Its words get a feature
	// that analysis never gives, and the network ties to that feature what only this treebank does.
	side bool
}

func lessons(sentences []treebank.Sentence, side bool) []lesson {
	all := make([]lesson, len(sentences))
	for i, s := range sentences {
		all[i] = lesson{s.Words, side}
	}
	return all
}

// examples turns a sentence into what the network learns from. It hides some of each word's
// features, the rare ones most, so that the network copes with words that it has not seen.
func (in *inventory) examples(l lesson, random *rand.Rand) []network.Example {
	examples := make([]network.Example, len(l.words))
	var keys []store.Key
	for i, w := range l.words {
		e := &examples[i]
		e.Tag, _ = slices.BinarySearch(in.tags, tagOf(w))
		e.Relation, _ = slices.BinarySearch(in.relations, w.Deprel)
		e.Head = cmp.Or(w.Head, i+1) - 1
		var row int
		if keys, row = in.vocabulary.Features(keys[:0], w.Form); row >= 0 && random.Float32() > 0.08 {
			e.Vector = in.vocabulary.Vectors.Row(row)
		}
		e.Features = make([]int32, 0, len(keys)+1)
		if l.side {
			e.Features = append(e.Features, in.sideRow)
		}
		for k, key := range keys {
			if f, ok := in.features[key]; ok && (k == 0 || random.Float32() > 0.08+2/float32(2+in.counts[f])) {
				e.Features = append(e.Features, int32(f))
			}
		}
	}
	return examples
}

// vary sometimes makes a sentence look like a headline or an item of a list, which treebanks have few of.
func (in *inventory) vary(words []treebank.Word, random *rand.Rand) []treebank.Word {
	words = slices.Clone(words)
	short := 8 / float32(8+len(words))
	last := len(words) - 1
	governs := slices.ContainsFunc(words, func(w treebank.Word) bool { return w.Head == last+1 })
	if words[last].Form == "." && words[last].Head != 0 && !governs {
		switch chance := random.Float32(); {
		case chance < 0.4*short:
			words = words[:last]
		case chance < 0.6*short && len(in.stops) > 0:
			stop := in.stops[random.IntN(len(in.stops))]
			words[last].Form, words[last].Feats = stop.Form, stop.Feats
		}
	}
	switch chance := random.Float32(); {
	case chance < 0.08*short:
		for i := range words {
			words[i].Form = strings.ToUpper(words[i].Form)
		}
	case chance < 0.16*short && words[0].UPOS != "PROPN":
		words[0].Form = strings.ToLower(words[0].Form)
	}
	return words
}

// batches shuffles the sentences into groups of similar length.
func (in *inventory) batches(sentences []lesson, random *rand.Rand) (all [][]lesson) {
	const batchWords, tile = 800, 8 // the product is fastest on whole tiles of rows
	varied := make([]lesson, len(sentences))
	for i, s := range random.Perm(len(sentences)) {
		varied[i] = lesson{in.vary(sentences[s].words, random), sentences[s].side}
	}
	slices.SortStableFunc(varied, func(a, b lesson) int { return cmp.Compare(len(a.words), len(b.words)) })
	start, words := 0, 0
	for i, s := range varied {
		if words += len(s.words); words >= batchWords && (i+1-start)%tile == 0 || i+1 == len(varied) {
			all, start, words = append(all, varied[start:i+1]), i+1, 0
		}
	}
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}
