package segment

import (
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

func (s *Segmenter) sentenceLength(tokens []Token) int {
	words, capitals, quoted := 0, 0, false
	closer, wholeQuotes := 0, s.fact(kindWholeQuotes, "") == 1
	for i := s.Label(tokens); i+1 < len(tokens); i++ {
		form := tokens[i].Form
		if wholeQuotes && i >= closer {
			closer = closingQuote(tokens, i)
		}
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
		if isBullet(tokens[i+1].Form) || capitals >= 3 && isCapitals(form) && s.startsProse(tokens[i+1:]) {
			return i + 1
		}
		if end := s.endAfter(tokens, i, quoted); end > closer {
			return end
		}
	}
	return len(tokens)
}

// startsProse reports whether a sentence in lower case starts here. A lone capital does not show it.
func (s *Segmenter) startsProse(tokens []Token) bool {
	return s.isStarter(tokens[0].Form) && (vocab.Shape(tokens[0].Form) != "X" || len(tokens) > 1 && unicode.IsLower(first(tokens[1].Form)))
}

// closingQuote returns the index of the mark that closes a short quotation opened by token i, or else 0.
func closingQuote(tokens []Token, i int) int {
	const longest = 100
	touches := func(i int) bool { return i > 0 && i < len(tokens) && tokens[i-1].End == tokens[i].Start }
	opener, closer := tokens[i].Form, `"`
	switch {
	case opener == "«":
		closer = "»"
	case opener == "“":
		closer = "”"
	case opener != `"`, !touches(i + 1), touches(i) && !isOpener(tokens[i-1].Form):
		return 0
	}
	for j := i + 1; j < min(len(tokens), i+longest); j++ {
		if form := tokens[j].Form; form == closer && (closer != opener || touches(j)) {
			return j
		} else if form == opener {
			break
		}
	}
	return 0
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
	r := first(strings.TrimLeftFunc(word, isInvisible))
	var starts bool
	switch {
	case r == '¿', r == '¡':
		starts = true
	case abbreviation:
		starts = spaced && s.endsAtAbbreviation(form, tokens[next:])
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
