package segment

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/analysis/vocab"
)

// Learn builds a segmenter from a corpus (which may be nil), a treebank, word lists and a spelling. The later has the last word.
func Learn(usage *Usage, sentences []treebank.Sentence, entries []vocab.Entry, spelling Spelling) *Segmenter {
	s := new(Segmenter)
	facts := s.learnHosts(entries, spelling)
	// A listed word that only looks like a verb with clitics stays whole.
	s.Facts = store.NewTable(facts)
	listed := map[string]bool{}
	for _, e := range entries {
		form := vocab.Fold(e.Form)
		listed[form] = true
		if s.cutClitics(form) != nil {
			facts[store.Hash(kindExpansion, form)] = 0
		}
	}
	maps.Copy(facts, usage.facts(listed))
	maps.Copy(facts, s.learnMeanings(entries, spelling))
	maps.Copy(facts, s.learnExpansions(sentences))
	maps.Copy(facts, learnJoints(sentences))
	for key, starts := range s.learnStarts(sentences) {
		// Either source may have seen a word open a sentence, where the other has not.
		facts[key] = max(facts[key], starts)
	}
	maps.Copy(facts, learnAbbreviations(sentences))
	a := spelling.Abbreviations
	for kind, list := range []string{mayEnd: a.MayEnd, neverEnds: a.NeverEnd, beforeNumber: a.BeforeNumber} {
		for form := range strings.FieldsSeq(list) {
			facts[store.Hash(kindAbbreviation, vocab.Fold(form))] = kind
		}
	}
	for _, token := range slices.Sorted(maps.Keys(spelling.Tokens)) {
		facts[store.Hash(kindExpansion, vocab.Fold(token))] = s.expansion(strings.Fields(vocab.Fold(spelling.Tokens[token])))
	}
	for _, word := range slices.Sorted(maps.Keys(spelling.Like)) {
		facts[store.Hash(kindLike, vocab.Fold(word))] = s.number([]string{vocab.Fold(spelling.Like[word])})
	}
	for _, a := range spelling.Clitics.Agreements {
		facts[store.Hash(kindAgreement, a.Host+" "+a.Clitic)] = s.number([]string{a.Feature})
	}
	facts[store.Hash(kindWholeQuotes, "")] = store.Ballot(keepsQuotesWhole(sentences))
	s.Facts = store.NewTable(facts)
	return s
}

func (s *Segmenter) learnHosts(entries []vocab.Entry, spelling Spelling) map[store.Key]int {
	c := spelling.Clitics
	s.Clitics = Clitics{UPOS: c.UPOS, Accents: strings.Fields(c.Accents), Elisions: c.Elisions}
	for _, slot := range c.Slots {
		s.Clitics.Slots = append(s.Clitics.Slots, strings.Fields(slot))
	}
	facts := map[store.Key]int{}
	for i, host := range c.Hosts {
		s.Clitics.HostFeatures = append(s.Clitics.HostFeatures, host.Feature)
		for _, e := range entries {
			if host.Tag.MatchString(e.Tag) {
				facts[store.Hash(kindHost, vocab.Fold(e.Form))] = i
			}
		}
	}
	return facts
}

// expansion numbers a token's words as kindExpansion holds them.
func (s *Segmenter) expansion(words []string) int {
	if len(words) < 2 || slices.Contains(words, "") {
		return 0
	}
	return s.number(words)
}

// number stores a list once, and returns what a fact holds to point to it.
func (s *Segmenter) number(list []string) int {
	i := slices.IndexFunc(s.Expansions, func(other []string) bool { return slices.Equal(other, list) })
	if i < 0 {
		i = len(s.Expansions)
		s.Expansions = append(s.Expansions, list)
	}
	return i + 1
}

// learnMeanings gives each tag of the word lists all that the spelling's matching patterns say.
func (s *Segmenter) learnMeanings(entries []vocab.Entry, spelling Spelling) map[store.Key]int {
	facts := map[store.Key]int{}
	seen := map[string]bool{}
	for _, e := range entries {
		if seen[e.Tag] {
			continue
		}
		seen[e.Tag] = true
		var meaning []string
		for _, m := range spelling.Meanings {
			if m.Tag.MatchString(e.Tag) {
				meaning = append(meaning, strings.Fields(m.Means)...)
			}
		}
		if len(meaning) > 0 {
			slices.Sort(meaning)
			facts[store.Hash(kindReading, e.Tag)] = s.number(slices.Compact(meaning))
		}
	}
	return facts
}

// learnExpansions records how the treebank cuts each token, where the rules for clitics would not do as well.
func (s *Segmenter) learnExpansions(sentences []treebank.Sentence) map[store.Key]int {
	votes, stems := store.Votes{}, map[string]map[string]bool{}
	for _, sentence := range sentences {
		words := sentence.Words
		for _, t := range sentence.Tokens {
			var parts []string
			for _, w := range words[:t.Words] {
				parts = append(parts, vocab.Fold(w.Form))
			}
			form, upos := vocab.Fold(t.Form), words[0].UPOS
			words = words[t.Words:]
			switch key, clitics := store.Hash(kindExpansion, form), s.cutClitics(form); {
			case clitics == nil:
				votes.Add(key, s.expansion(parts))
			case t.Words > 1:
				// The rules spell the verb as the word lists do, and a treebank may not.
				votes.Add(key, s.expansion(forms(clitics)))
			case upos != "VERB" && upos != "AUX" && upos != "PROPN" && clitics[0].Must != s.Clitics.HostFeatures[0]:
				votes.Add(key, 0)
			}
			if t.Words == 2 && strings.Contains(parts[1], "'") && parts[0]+parts[1] == form {
				if stems[parts[1]] == nil {
					stems[parts[1]] = map[string]bool{}
				}
				stems[parts[1]][parts[0]] = true
			}
		}
	}
	for _, ending := range slices.Sorted(maps.Keys(stems)) {
		if len(stems[ending]) >= 4 {
			s.Endings = append(s.Endings, ending)
		}
	}
	return votes.Winners(1)
}

func forms(words []Word) (forms []string) {
	for _, w := range words {
		forms = append(forms, w.Form)
	}
	return forms
}

// learnJoints learns where the treebank cuts around each mark that follows a letter or digit.
func learnJoints(sentences []treebank.Sentence) map[store.Key]int {
	votes := store.Votes{}
	for _, sentence := range sentences {
		text, cuts, at := sentence.Text(), map[int]bool{}, 0
		for _, t := range sentence.Tokens {
			cuts[at], cuts[at+len(t.Form)] = true, true
			at += len(t.Form) + store.Ballot(t.SpaceAfter)
		}
		for start := 0; start < len(text); {
			end := skip(text, start, isWordPart)
			r, size := utf8.DecodeRuneInString(text[end:])
			if end > start && size > 0 && !unicode.IsSpace(r) {
				left, mark, right := text[start:end], string(r), text[end+size:skip(text, end+size, isWordPart)]
				cut := cutBefore*store.Ballot(cuts[end]) + cutAfter*store.Ballot(cuts[end+size])
				votes.Add(store.Hash(kindJoint, jointClass(left, mark, right)), cut)
				if right != "" && unicode.IsLetter(last(left)) {
					votes.Add(store.Hash(kindJointAfter, vocab.Fold(left+mark)), cut)
				}
			}
			start = end + max(size, 1)
		}
	}
	return votes.Winners(3)
}

// learnStarts finds the words that have no capital inside a sentence, and whether sentences need one.
func (s *Segmenter) learnStarts(sentences []treebank.Sentence) map[store.Key]int {
	votes, opens, lower := store.Votes{}, map[store.Key]int{}, 0
	for _, sentence := range sentences {
		lower += store.Ballot(unicode.IsLower(first(sentence.Tokens[0].Form)))
		for i, t := range sentence.Tokens {
			key := store.Hash(kindStarter, vocab.Fold(t.Form))
			if i == 0 {
				opens[key]++
			} else if unicode.IsLetter(first(t.Form)) {
				votes.Add(key, store.Ballot(unicode.IsLower(first(t.Form))))
			}
		}
	}
	s.LowerStarts = 20*lower > len(sentences)
	starters := votes.Winners(2)
	for key := range starters {
		// "Banco" is more often part of a name than the first word.
		if opens[key] <= votes[key][0]/2 {
			starters[key] = 0
		}
	}
	return starters
}

// keepsQuotesWhole reports whether a stop inside a short quotation mostly fails to end the sentence.
func keepsQuotesWhole(sentences []treebank.Sentence) bool {
	var tokens []Token
	ends, at := map[int]bool{}, 0
	for _, sentence := range sentences {
		for _, t := range sentence.Tokens {
			tokens = append(tokens, Token{at, at + len(t.Form), t.Form})
			at += len(t.Form) + store.Ballot(t.SpaceAfter)
		}
		ends[len(tokens)-1], at = true, at+1
	}
	lead := 0
	for i := range tokens {
		for j, closer := i+1, closingQuote(tokens, i); j+1 < closer; j++ {
			if tokens[j].Form == "." {
				lead += 1 - 2*store.Ballot(ends[j])
			}
		}
	}
	return lead > 0
}

// learnAbbreviations finds the words that keep their dot more often than they occur without it.
func learnAbbreviations(sentences []treebank.Sentence) map[store.Key]int {
	votes := store.Votes{}
	for _, sentence := range sentences {
		for _, t := range sentence.Tokens {
			if word, ok := strings.CutSuffix(vocab.Fold(t.Form), "."); utf8.RuneCountInString(word) > 1 && unicode.IsLetter(last(word)) {
				votes.Add(store.Hash(kindAbbreviation, word+"."), mayEnd*store.Ballot(ok))
			}
		}
	}
	kinds := votes.Winners(2)
	maps.DeleteFunc(kinds, func(_ store.Key, kind int) bool { return kind == notAbbreviation })
	return kinds
}
