package segment

import (
	"regexp"
	"strings"
	"unicode"

	"example.org/llano/internal/analysis/vocab"
)

// Sentences cuts a paragraph into sentences of tokens.
func (s *Segmenter) Sentences(paragraph string) (sentences [][]Token) {
	for tokens := s.Tokens(paragraph); len(tokens) > 0; {
		n := s.sentenceLength(tokens)
		sentences, tokens = append(sentences, tokens[:n:n]), tokens[n:]
	}
	return sentences
}

// numbering is what may stand before a dot at the start of a list's item.
var numbering = regexp.MustCompile(`^([\d.]+[ºª]?|[IVX]+|\pL)$`)

func (s *Segmenter) sentenceLength(tokens []Token) int {
	words, capitals, quoted := 0, 0, false
	for i := 0; i+1 < len(tokens); i++ {
		form := tokens[i].Form
		switch r := first(form); {
		case r == '(' || r == '[':
			i += bracketed(tokens[i:], words == 0)
		case r == '"':
			quoted = !quoted
		case isAlphanumeric(r) && (words > 0 || !numbering.MatchString(form)), form == vocab.Placeholder:
			if words++; isCapitals(form) {
				capitals++
			} else if strings.ToUpper(form) != form {
				capitals = -len(tokens)
			}
		}
		if words == 0 || i+1 == len(tokens) {
			continue
		}
		// A bullet starts an item, and a headline in capitals needs no stop.
		if next := tokens[i+1]; isBullet(next.Form) || capitals >= 3 && isCapitals(form) && s.isStarter(next.Form) {
			return i + 1
		}
		if end := s.endAfter(tokens, i, quoted); end > 0 {
			return end
		}
	}
	return len(tokens)
}

func isBullet(form string) bool { return strings.ContainsRune("•◦▪‣●", first(form)) }

func isStop(form string) bool { return strings.ContainsRune(".!?…。！？؟।", first(form)) }

// bracketed counts the tokens to pass over after an opening bracket, since no sentence ends
// inside a short aside. A bracket that opens its sentence may hold whole sentences.
func bracketed(tokens []Token, opensSentence bool) int {
	const longest = 60
	for i := 1; i < min(len(tokens), longest) && !opensSentence; i++ {
		if r := first(tokens[i].Form); r == ')' || r == ']' {
			return i
		}
	}
	return 0
}

// endAfter returns the length of the sentence if token i is its stop, or else 0.
func (s *Segmenter) endAfter(tokens []Token, i int, quoted bool) int {
	form := tokens[i].Form
	abbreviation := last(form) == '.' && isAlphanumeric(first(form))
	if !isStop(form) && (!abbreviation || s.fact(kindAbbreviation, vocab.Fold(form)) == neverEnds) {
		return 0
	}
	end := afterClosers(tokens, i+1, quoted)
	if end == len(tokens) {
		return end
	}
	next := end
	for next+1 < min(len(tokens), end+5) && isOpener(tokens[next].Form) {
		next++
	}
	word, spaced := tokens[next].Form, tokens[end].Start > tokens[end-1].End
	r, starts := first(strings.TrimLeftFunc(word, isInvisible)), false
	switch {
	case r == '¿', r == '¡':
		starts = true
	case abbreviation:
		starts = spaced && s.isStarter(word)
	case !spaced:
		starts = next == end && (s.isStarter(word) || r > 0x2e80 && unicode.IsLetter(r))
	case unicode.IsLower(r):
		// An item such as "b)" starts afresh.
		item := len(word) == 1 && next+1 < len(tokens) && tokens[next+1].Form == ")"
		starts = form == "." && item || s.LowerStarts && next == end && end == i+1 && !strings.HasPrefix(form, "..")
	default:
		starts = !strings.ContainsRune(",;:", r) && !isStop(word)
	}
	if starts {
		return end
	}
	return 0
}

func isOpener(form string) bool {
	r := first(form)
	return unicode.In(r, unicode.Ps, unicode.Pi, unicode.Pd) || r == '"' || r == '\''
}

// afterClosers passes over what clings to a stop: more stops, closing quotes and brackets, emoji, a note's number.
func afterClosers(tokens []Token, i int, quoted bool) int {
	for limit := min(len(tokens), i+40); i < limit; i++ {
		form, touches := tokens[i].Form, tokens[i].Start == tokens[i-1].End
		switch r := first(form); {
		case r == '"' && (touches || quoted && (i+1 == len(tokens) || tokens[i+1].Start > tokens[i].End)):
			quoted = false
		case r == '[' && touches && i+2 < len(tokens) && first(tokens[i+2].Form) == ']':
			i += 2
		case unicode.In(r, unicode.Pe, unicode.Pf), touches && (r == '\'' || isStop(form) || unicode.Is(unicode.No, r)):
		case unicode.Is(unicode.So, r) && form != vocab.Placeholder && !isBullet(form), strings.TrimFunc(form, isInvisible) == "":
		default:
			return i
		}
	}
	return i
}
