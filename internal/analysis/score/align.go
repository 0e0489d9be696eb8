package score

import (
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/analysis/treebank"
)

// span is a stretch of a text from which all white space has been taken.
type span struct{ start, end int }

// word is a word with the span of its token.
type word struct {
	treebank.Word
	span
	multiword bool
	governor  int // an index among all words, or -1
	enhanced  []enhancedEdge
}

// text is a treebank laid over its characters.
type text struct {
	characters        strings.Builder
	sentences, tokens []span
	words             []word
}

func layOut(sentences []treebank.Sentence) *text {
	t := new(text)
	for _, s := range sentences {
		start, first := t.characters.Len(), len(t.words)
		for _, token := range s.Tokens {
			at := span{start: t.characters.Len()}
			for part := range strings.FieldsFuncSeq(norm.NFC.String(token.Form), unicode.IsSpace) {
				t.characters.WriteString(part)
			}
			at.end = t.characters.Len()
			t.tokens = append(t.tokens, at)
			for _, w := range s.Words[len(t.words)-first:][:token.Words] {
				governor := -1
				if w.Head > 0 {
					governor = first + w.Head - 1
				}
				t.words = append(t.words, word{w, at, token.Words > 1, governor, enhancedEdges(w.Deps, first)})
			}
		}
		t.sentences = append(t.sentences, span{start, t.characters.Len()})
	}
	return t
}

var errDifferentText = errors.New("the two analyses are not of the same text")

func sharedSpans(gold, system []span) (n int) {
	for len(gold) > 0 && len(system) > 0 {
		g, s := gold[0], system[0]
		if g == s {
			n++
		}
		if g.start <= s.start {
			gold = gold[1:]
		}
		if s.start <= g.start {
			system = system[1:]
		}
	}
	return n
}

// align gives each system word the index of its gold word, or -1. Plain words must have
// the same span. Around multiword tokens, the longest common subsequence of forms is matched.
func align(gold, system []word) []int {
	partner := make([]int, len(system))
	for i := range partner {
		partner[i] = -1
	}
	for g, s := 0, 0; g < len(gold) && s < len(system); {
		switch {
		case gold[g].multiword || system[s].multiword:
			var gEnd, sEnd int
			g, s, gEnd, sEnd = multiwordRegion(gold, system, g, s)
			matchForms(gold[g:gEnd], system[s:sEnd], func(i, j int) { partner[s+j] = g + i })
			g, s = gEnd, sEnd
		case gold[g].span == system[s].span:
			partner[s] = g
			g, s = g+1, s+1
		case gold[g].start <= system[s].start:
			g++
		default:
			s++
		}
	}
	return partner
}

// multiwordRegion finds the shortest runs of words that hold a multiword token and cut no other.
func multiwordRegion(gold, system []word, g, s int) (gFrom, sFrom, gEnd, sEnd int) {
	end := system[s].end
	if gold[g].multiword {
		if end = gold[g].end; !system[s].multiword && system[s].start < gold[g].start {
			s++
		}
	} else if gold[g].start < system[s].start {
		g++
	}
	inside := func(words []word, i int) bool {
		return i < len(words) && (words[i].multiword && words[i].start < end || words[i].end <= end)
	}
	gFrom, sFrom = g, s
	for inside(gold, g) || inside(system, s) {
		var w word
		if g < len(gold) && (s == len(system) || gold[g].start <= system[s].start) {
			w, g = gold[g], g+1
		} else {
			w, s = system[s], s+1
		}
		if w.multiword {
			end = max(end, w.end)
		}
	}
	return gFrom, sFrom, g, s
}

func matchForms(gold, system []word, match func(g, s int)) {
	longest := make([][]int, len(gold)+1)
	for g := len(gold); g >= 0; g-- {
		longest[g] = make([]int, len(system)+1)
		for s := len(system) - 1; s >= 0 && g < len(gold); s-- {
			longest[g][s] = max(longest[g+1][s], longest[g][s+1])
			if strings.EqualFold(gold[g].Form, system[s].Form) {
				longest[g][s] = 1 + longest[g+1][s+1]
			}
		}
	}
	for g, s := 0, 0; g < len(gold) && s < len(system); {
		switch {
		case strings.EqualFold(gold[g].Form, system[s].Form):
			match(g, s)
			g, s = g+1, s+1
		case longest[g][s] == longest[g+1][s]:
			g++
		default:
			s++
		}
	}
}
