package readability

import (
	"slices"
	"strings"
	"unicode"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/internal/simplify"
)

// MostWords is the most that a sentence can have without being long. Words are counted by white space.
const MostWords = 25

// IsLong reports whether a sentence has more than MostWords.
func IsLong(sentence string) bool { return len(strings.Fields(sentence)) > MostWords }

// IsResolved reports whether no sentence, lead-in or list item of a rewritten sentence is long, and nothing was deleted.
func IsResolved(s *simplify.Sentence) bool {
	if s.Report.Simplified == s.Report.Original {
		return !IsLong(s.Report.Original)
	}
	return !slices.ContainsFunc(parts(s.Outcome.Graph), IsLong) && !deletesContent(s)
}

// parts returns the texts that a reader takes for sentences, lead-ins and items. A new tree is not enough
// to start one: the reader must see a stop, a bullet or a new paragraph. A clause's number stays with its clause.
func parts(g *graph.Graph) (texts []string) {
	var part [][]int
	finish := func() {
		texts = append(texts, g.Realise(part...).Text)
		part = nil
	}
	wasItem := false
	for _, tree := range g.Trees() {
		starts := g.Nodes[g.Root(tree[0])].Get(graph.Starts)
		if hasLetters(g, tree) && slices.ContainsFunc(part, func(earlier []int) bool { return hasLetters(g, earlier) }) {
			if starts != "" || wasItem || endsInStop(g.Realise(part[len(part)-1]).Text) {
				finish()
			}
		}
		part = append(part, tree)
		wasItem = starts == "item"
	}
	finish()
	return texts
}

// hasLetters reports whether a tree has more than numbers, signs and single letters, as in "4. b)".
func hasLetters(g *graph.Graph, tree []int) bool {
	return slices.ContainsFunc(tree, func(word int) bool {
		letters := []rune(g.Nodes[word].Form)
		return len(letters) > 1 && slices.ContainsFunc(letters, unicode.IsLetter)
	})
}

func endsInStop(text string) bool {
	text = strings.TrimRight(text, `)]»”’"' `)
	return strings.TrimRight(text, ".!?:…") != text
}

// deletesContent reports whether a change drops a noun, a name or a number, and writes no word in exchange.
// One that rewords a phrase, or drops the conjunction between two new sentences, deletes nothing.
func deletesContent(s *simplify.Sentence) bool {
	remains := map[int]bool{}
	for i := range s.Outcome.Graph.Nodes {
		if word := &s.Outcome.Graph.Nodes[i]; word.Birth != graph.Created {
			remains[word.Origin] = true
		}
	}
	isLost := func(word record.Word) bool {
		return word.Birth == graph.Input && !remains[word.Origin] && slices.Contains([]string{"NOUN", "PROPN", "NUM"}, s.Input.Nodes[word.Origin].UPOS)
	}
	drops, writes := map[*record.Change]bool{}, map[*record.Change]bool{}
	for _, firing := range s.Outcome.Firings {
		for _, edit := range firing.Edits {
			if edit.Op == record.Delete && slices.ContainsFunc(edit.Words, isLost) {
				drops[firing.Change] = true
			}
			isWord := strings.ContainsFunc(edit.Value, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
			if edit.Op == record.Set && edit.Name == "form" && isWord && !strings.EqualFold(edit.Old, edit.Value) {
				writes[firing.Change] = true
			}
		}
	}
	for change := range drops {
		if !writes[change] {
			return true
		}
	}
	return false
}
