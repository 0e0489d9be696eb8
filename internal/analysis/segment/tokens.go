package segment

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// Tokens cuts a text into tokens, which hold everything in it but white space.
func (s *Segmenter) Tokens(text string) []Token {
	tokens := make([]Token, 0, len(text)/5+1)
	inAside := false // a dash has opened an aside or a speech, and none has closed it
	for at := skip(text, 0, unicode.IsSpace); at < len(text); at = skip(text, at, unicode.IsSpace) {
		start := at
		end := skip(text, at, func(r rune) bool { return !unicode.IsSpace(r) })
		mayHoldAddress := strings.ContainsAny(text[at:end], "@/w")
		for at < end {
			stop := skip(text[:end], at, isInvisible)
			if stop < end {
				stop += s.tokenLength(text[stop:end], text[end:], mayHoldAddress)
				stop = skip(text[:end], stop, isInvisible)
			}
			// The last letter of "a. C." or "S. L." keeps its dot as the first did.
			if n := len(tokens); n > 0 && isInitial(tokens[n-1].Form) && stop < end && isInitial(text[at:stop+1]) && !strings.HasPrefix(text[stop:], "...") {
				stop++
			}
			if closesAside(text[at:stop], text[stop:end], inAside) {
				_, size := utf8.DecodeLastRuneInString(text[:stop])
				stop -= size
			}
			if isDash(text[at:stop]) {
				inAside = at == start && stop < end
			}
			tokens = append(tokens, Token{at, stop, norm.NFC.String(text[at:stop])})
			at = stop
		}
	}
	return tokens
}

func isDash(form string) bool {
	r, size := utf8.DecodeRuneInString(form)
	return size == len(form) && unicode.Is(unicode.Pd, r)
}

// closesAside reports whether the hyphen that ends a word is a dash, as in "-dijo Ana-.", and no
// part of the word, as in "pre- y posventa". The rest is what follows it before a space.
func closesAside(word, rest string, inAside bool) bool {
	r, size := utf8.DecodeLastRuneInString(word)
	if !isDash(string(r)) || !isWordPart(last(word[:len(word)-size])) {
		return false
	}
	return inAside && rest == "" || unicode.IsPunct(first(rest))
}

func isInitial(form string) bool {
	r, size := utf8.DecodeRuneInString(form)
	return form[size:] == "." && unicode.IsLetter(r)
}

// skip returns the offset of the first character from at onwards that is not of a class.
func skip(text string, at int, class func(rune) bool) int {
	for i, r := range text[at:] {
		if !class(r) {
			return at + i
		}
	}
	return len(text)
}

var (
	webAddress  = regexp.MustCompile(`^(?i:[a-z]{3,6}://|www\.)[^<>"«»“”—…\x{FFFC}]+`)
	mailAddress = regexp.MustCompile(`^[\pL\pM\d._%+-]{1,64}@[\pL\pM\d-]{1,63}(\.[\pL\pM\d-]{1,63})+`)
	degrees     = regexp.MustCompile(`^°[CF]($|\PL)`)
	smiley      = regexp.MustCompile(`^[:;]-?[()DP]$`)
)

// tokenLength measures the token at the start of a chunk without spaces.
func (s *Segmenter) tokenLength(chunk, following string, mayHoldAddress bool) int {
	r, size := utf8.DecodeRuneInString(chunk)
	switch {
	case isAlphanumeric(r):
		if mayHoldAddress {
			if n := addressLength(chunk); n > 0 {
				return n
			}
		}
		return s.wordLength(chunk, following)
	case (r == '#' || r == '@') && unicode.IsLetter(first(chunk[1:])):
		return skip(chunk, 1, func(r rune) bool { return isWordPart(r) || r == '_' })
	case (r == ':' || r == ';') && len(chunk) <= 3 && smiley.MatchString(chunk):
		return len(chunk)
	case r == '°' && degrees.MatchString(chunk):
		return size + 1
	case r == '!', r == '?':
		return skip(chunk, 0, func(r rune) bool { return r == '!' || r == '?' })
	case strings.ContainsRune(".-*=_~<>+", r):
		return skip(chunk, 0, func(other rune) bool { return other == r })
	case string(r) == vocab.Placeholder:
		return size
	}
	cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(chunk, -1)
	return len(cluster)
}

func addressLength(chunk string) int {
	head := chunk[:min(len(chunk), 80)]
	if strings.Contains(head, "://") || strings.HasPrefix(head, "www.") {
		if address := webAddress.FindString(chunk); address != "" {
			// The sentence's punctuation is no part of the address, but a bracket that it opened is.
			n := len(strings.TrimRight(address, ".,;:!?'’)]}"))
			if strings.HasPrefix(address[n:], ")") && strings.Count(address[:n], "(") > strings.Count(address[:n], ")") {
				n++
			}
			return n
		}
	}
	if strings.Contains(head, "@") {
		return len(mailAddress.FindString(chunk))
	}
	return 0
}

func (s *Segmenter) wordLength(chunk, following string) int {
	start, end := 0, skip(chunk, 0, isWordPart)
	for end < len(chunk) {
		_, size := utf8.DecodeRuneInString(chunk[end:])
		next := skip(chunk, end+size, isWordPart)
		cut := s.cut(norm.NFC.String(chunk[start:end]), chunk[end:end+size], norm.NFC.String(chunk[end+size:next]))
		if cut&cutBefore != 0 {
			break
		}
		if cut&cutAfter != 0 || next == end+size {
			return end + size
		}
		start, end = end+size, next
	}
	if rest := chunk[end:]; strings.HasPrefix(rest, ".") && !strings.HasPrefix(rest, "...") {
		if rest = rest[1:]; rest == "" {
			rest = following[skip(following, 0, unicode.IsSpace):]
		}
		if s.takesDot(norm.NFC.String(chunk[:end]), rest) {
			end++
		}
	}
	return end
}

// jointClass describes a mark between two runs of letters or digits. The right one may be empty.
func jointClass(left, mark, right string) string {
	class := func(r rune) string {
		if unicode.IsDigit(r) {
			return "0"
		}
		return "a"
	}
	if right == "" {
		return class(last(left)) + vocab.Fold(mark)
	}
	return class(last(left)) + vocab.Fold(mark) + class(first(right))
}

func (s *Segmenter) cut(left, mark, right string) int {
	const both = cutBefore | cutAfter
	digits := unicode.IsDigit(last(left)) && unicode.IsDigit(first(right))
	switch {
	case digits && strings.Contains(".,:", mark), mark == "°": // often typed for the ordinal sign
		return 0
	case unicode.Is(unicode.No, first(right)) && strings.Contains(".,;:", mark): // a note's number
		return both
	case mark == "." && right != "":
		// A space may be missing after a full stop, or after an abbreviation.
		if vocab.Shape(right) == "Xx" || unicode.IsDigit(first(right)) && s.fact(kindAbbreviation, vocab.Fold(left)+".") != notAbbreviation {
			return both
		}
		return 0
	case right == "" && vocab.Fold(mark) == "'", mark == ".", mark == "—", mark == "―", mark == "–" && !digits, mark == vocab.Placeholder:
		return both
	}
	if cut, ok := s.Facts.Get(store.Hash(kindJointAfter, vocab.Fold(left+mark))); ok && right != "" {
		return cut
	}
	if cut, ok := s.Facts.Get(store.Hash(kindJoint, jointClass(left, mark, right))); ok {
		return cut
	}
	if right != "" && strings.Contains("-'_@&·", vocab.Fold(mark)) {
		return 0
	}
	return both
}
