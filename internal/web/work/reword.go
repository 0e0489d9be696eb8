package work

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.org/llano/internal/document/prose"
)

// TokenPattern matches a number, a word or a sign. Each letter of a text is in one match.
var TokenPattern = regexp.MustCompile(`\pN+(?:[.,]\pN+)+|[\pL\pM\pN]+|[^\s\v\x{85}\pZ]`)

// Reworded returns a text with other words from one letter up to another. A word that stays or moves keeps
// its emphasis, and a new one takes that of the words that it replaces, as far as they share any.
func Reworded(runs []prose.Run, from, to int, words string) []prose.Run {
	characters := Characters(runs)
	var letters []int // indices of characters
	for i, character := range characters {
		if IsLetter(character) {
			letters = append(letters, i)
		}
	}
	if from >= to || to > len(letters) {
		return runs
	}
	start, end := letters[from], letters[to-1]+1
	fresh := Characters(RunsOf(words))
	lendEmphasis(tokensOf(fresh), tokensOf(characters[start:end]))
	for i := 1; i+1 < len(fresh); i++ {
		if !IsLetter(fresh[i]) {
			fresh[i].Emphasis = shared(fresh[i-1].Emphasis, fresh[i+1].Emphasis)
		}
	}
	opening := []prose.Run{{Starts: characters[start].Starts}}
	rest := tidy(characters[end:])
	if len(rest) > 0 && endsInItem(fresh) {
		characters[end].Starts = max(characters[end].Starts, prose.NewParagraph)
	}
	return tidy(slices.Concat(characters[:start], opening, fresh, characters[end:]))
}

// token is the characters of a word or a sign, in the slice that it was cut from.
type token []prose.Run

func tokensOf(characters []prose.Run) (tokens []token) {
	at := 0
	for _, text := range TokenPattern.FindAllString(Plain(characters), -1) {
		for !IsLetter(characters[at]) {
			at++
		}
		end := at + CountLetters(text)
		tokens = append(tokens, characters[at:end])
		at = end
	}
	return tokens
}

func foldedTexts(tokens []token) (texts []string) {
	for _, t := range tokens {
		texts = append(texts, strings.ToLower(Plain(t)))
	}
	return texts
}

// lendEmphasis gives new tokens the emphasis of old ones, and the objects that they stand for.
func lendEmphasis(fresh, old []token) {
	oldTexts, freshTexts := foldedTexts(old), foldedTexts(fresh)
	diffs := lcs.DiffLines(oldTexts, freshTexts)
	moved := map[string][]token{}
	for _, d := range diffs {
		for i := d.Start; i < d.End; i++ {
			moved[oldTexts[i]] = append(moved[oldTexts[i]], old[i])
		}
	}
	i, j := 0, 0
	for _, d := range append(diffs, lcs.Diff{Start: len(old), End: len(old)}) {
		for ; i < d.Start; i++ {
			fresh[j].copyLook(old[i][0])
			j++
		}
		var common prose.Run
		for ; i < d.End; i++ {
			if i == d.Start {
				common.Emphasis = old[i][0].Emphasis
			}
			common.Emphasis = shared(common.Emphasis, old[i][0].Emphasis)
		}
		for ; j < d.ReplEnd; j++ {
			model := common
			if same := moved[freshTexts[j]]; len(same) > 0 {
				model = same[0][0]
				moved[freshTexts[j]] = same[1:]
			}
			fresh[j].copyLook(model)
		}
	}
}

func (t token) copyLook(model prose.Run) {
	for i := range t {
		t[i].Emphasis = model.Emphasis
	}
	if model.Object != 0 {
		t[0].Object = model.Object
		t[0].Text = model.Text
	}
}
