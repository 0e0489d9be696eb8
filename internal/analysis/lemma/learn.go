package lemma

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/analysis/vocab"
)

type learner struct {
	Lemmatiser
	lexicon       *vocab.Lexicon
	numbers       map[vocab.Edit]int
	edits, trusts store.Votes
	seen          map[treebank.Word]bool
}

// Learn builds a lemmatiser from a treebank.
func Learn(sentences []treebank.Sentence, lexicon *vocab.Lexicon) *Lemmatiser {
	l := learner{lexicon: lexicon, numbers: map[vocab.Edit]int{}, edits: store.Votes{}, trusts: store.Votes{}, seen: map[treebank.Word]bool{}}
	l.vote(key(kindEnding, "", ""), vocab.Edit{}) // numbered first, so that leaving a word alone wins a tie
	facts := casedParts(sentences)
	for _, s := range sentences {
		for _, w := range s.Words {
			switch {
			case isMissing(w):
			case isNumber(w.Form):
				l.number(w)
			case facts[key(kindCased, w.UPOS, "")] == 0:
				l.word(w)
			case strings.EqualFold(w.Form, w.Lemma):
				l.vote(key(kindWord, w.UPOS+"|"+w.Feats, w.Form), vocab.Edit{})
			default:
				l.vote(key(kindWord, w.UPOS+"|"+w.Feats, w.Form), vocab.NewEdit(w.Form, w.Lemma))
			}
		}
	}
	maps.Copy(facts, l.edits.Winners(1))
	for k, votes := range l.trusts {
		facts[k] = 100 * votes[1] / (votes[0] + votes[1])
	}
	l.Facts = store.NewTable(facts)
	return &l.Lemmatiser
}

// isMissing holds where a treebank has no lemma, or a code in its place.
func isMissing(w treebank.Word) bool {
	const marks = "_?["
	return w.Lemma == "" || strings.ContainsAny(w.Lemma, marks) && !strings.ContainsAny(w.Form, marks)
}

func casedParts(sentences []treebank.Sentence) map[store.Key]int {
	votes := store.Votes{}
	for _, s := range sentences {
		for _, w := range s.Words {
			votes.Add(key(kindCased, w.UPOS, ""), store.Ballot(strings.ToLower(w.Lemma) != w.Lemma))
		}
	}
	return votes.Winners(1)
}

func (l *learner) vote(k store.Key, e vocab.Edit) {
	if _, ok := l.numbers[e]; !ok {
		l.numbers[e], l.Edits = len(l.Edits), append(l.Edits, e)
	}
	l.edits.Add(k, l.numbers[e])
}

func (l *learner) number(w treebank.Word) {
	if parts := separator.FindAllString(w.Form, -1); len(parts) == 1 {
		rest, starts := strings.CutPrefix(w.Lemma, strings.TrimSuffix(w.Form, parts[0]))
		if mark, ends := strings.CutSuffix(rest, parts[0][1:]); starts && ends {
			l.vote(separatorKey(parts[0]), vocab.Edit{Add: mark})
		}
	}
}

// isSlip holds for a listed content word whose lemma is no form of the same word: a typing error in the treebank.
func (l *learner) isSlip(word, lemma, upos string) bool {
	readings := l.lexicon.Readings(word)
	if word == lemma || len(readings) == 0 || upos != "NOUN" && upos != "ADJ" && upos != "VERB" {
		return false
	}
	return !slices.ContainsFunc(readings, func(r vocab.Reading) bool {
		return slices.ContainsFunc(l.lexicon.Readings(lemma), func(other vocab.Reading) bool {
			return other.Edit.Apply(lemma) == r.Edit.Apply(word)
		})
	})
}

func (l *learner) word(w treebank.Word) {
	word, lemma := vocab.Fold(w.Form), vocab.Fold(w.Lemma)
	if l.isSlip(word, lemma, w.UPOS) {
		return
	}
	// Endings and word lists serve rare words, so each word votes on them only once.
	kind := treebank.Word{Form: word, Lemma: lemma, UPOS: w.UPOS, Feats: w.Feats}
	for _, tag := range []string{w.UPOS + "|" + w.Feats, w.UPOS} {
		l.vote(key(kindWord, tag, word), vocab.NewEdit(word, w.Lemma))
		if l.seen[kind] {
			continue
		}
		for _, r := range l.lexicon.Readings(word) {
			right := store.Ballot(r.Edit.Apply(word) == lemma)
			l.trusts.Add(key(kindTrust, tag, r.Tag), right)
			l.trusts.Add(key(kindTrust, tag, r.Part()), right)
		}
		e := vocab.NewEdit(word, lemma)
		for _, ending := range endings(word) {
			if e.Cut <= len(ending) && (ending != "" || e.Add == "") {
				l.vote(key(kindEnding, tag, ending), e)
			}
		}
	}
	l.seen[kind] = true
}
