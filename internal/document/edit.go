package document

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Edit returns a block's result with some of its sentences, by their index, as an editor has rewritten them.
// The words that the editor left keep their styles, and new ones take those of the words that they replace.
// A prose.Object may move in an edit, but is never lost.
func Edit(result prose.Result, edits map[int]string) prose.Result {
	old := result.Text()
	result.Sentences = slices.Clone(result.Sentences)
	e := editor{rest: slices.Clone(result.Pieces)}
	at := 0
	for i := range result.Sentences {
		sentence := &result.Sentences[i]
		gap := strings.Index(old[at:], sentence.Simplified)
		if gap < 0 {
			continue
		}
		e.keep(gap)
		at += gap + len(sentence.Simplified)
		if text, ok := edits[i]; ok && text != sentence.Simplified {
			e.rewrite(sentence.Simplified, text)
			result.Edited = true
			// The pipeline's changes no longer describe the sentence.
			sentence.Simplified, sentence.Changes = text, []prose.Change{}
			sentence.LaidOut = true
			sentence.Suggestions, sentence.Blocked = nil, nil
			sentence.HardWords = slices.DeleteFunc(slices.Clone(sentence.HardWords), func(h prose.HardWord) bool { return !strings.Contains(text, h.Word) })
		} else {
			e.keep(len(sentence.Simplified))
		}
	}
	result.Pieces = append(e.done, e.rest...)
	return result
}

// editor moves pieces from rest to done.
type editor struct{ done, rest []prose.Piece }

func (e *editor) keep(n int) { e.done = append(e.done, e.take(n)...) }

// take removes the pieces of the next n bytes of text.
func (e *editor) take(n int) (taken []prose.Piece) {
	for n > 0 {
		piece := e.rest[0]
		if n >= len(piece.Text) {
			e.rest = e.rest[1:]
		} else {
			piece, e.rest[0] = cutPiece(piece, n)
		}
		taken, n = append(taken, piece), n-len(piece.Text)
	}
	return taken
}

func cutPiece(piece prose.Piece, at int) (head, tail prose.Piece) {
	head, tail = piece, piece
	head.Text, tail.Text = piece.Text[:at], piece.Text[at:]
	if piece.Copied {
		head.Source.End = piece.Source.Start + at
		tail.Source.Start = head.Source.End
	}
	return head, tail
}

// token is a word, a sign, or a break as plain text spells it.
var token = regexp.MustCompile(`(?s)[\pL\pM\pN]+|\n- |\n\n|.`)

func (e *editor) rewrite(old, text string) {
	before, after := token.FindAllString(old, -1), token.FindAllString(text, -1)
	at := 0
	for _, diff := range lcs.DiffLines(before, after) {
		e.keep(len(strings.Join(before[at:diff.Start], "")))
		replaced := e.take(len(strings.Join(before[diff.Start:diff.End], "")))
		if at = diff.End; diff.ReplEnd > diff.ReplStart {
			e.insert(after[diff.ReplStart:diff.ReplEnd], e.anchor(replaced))
		}
	}
	e.keep(len(strings.Join(before[at:], "")))
}

// insert adds new tokens in the style of some text.
func (e *editor) insert(tokens []string, source prose.Range) {
	for len(tokens) > 0 {
		n := slices.IndexFunc(tokens, func(token string) bool { return breakOf(token) != prose.NoBreak })
		if n == 0 {
			e.done = append(e.done, prose.Piece{Text: tokens[0], Source: prose.Range{Start: source.Start, End: source.Start}, Break: breakOf(tokens[0])})
			tokens = tokens[1:]
			continue
		}
		if n < 0 {
			n = len(tokens)
		}
		e.done = append(e.done, prose.Piece{Text: strings.Join(tokens[:n], ""), Source: source})
		tokens = tokens[n:]
	}
}

// breakOf returns the break that a token spells, if any.
func breakOf(token string) prose.Break {
	for _, starts := range []prose.Break{prose.NewItem, prose.NewParagraph, prose.NewLine} {
		if token == starts.String() {
			return starts
		}
	}
	return prose.NoBreak
}

// anchor finds the text whose style new words take: the words that they replace, or else what is next to them.
func (e *editor) anchor(replaced []prose.Piece) prose.Range {
	for _, piece := range replaced {
		if start := strings.IndexFunc(piece.Text, passage.InWord); start >= 0 {
			if piece.Copied {
				piece.Source.Start += start
			}
			return piece.Source
		}
	}
	switch last := len(e.done) - 1; {
	case len(replaced) > 0:
		return replaced[0].Source
	case last >= 0:
		end := e.done[last].Source.End
		return prose.Range{Start: max(0, end-1), End: end}
	case len(e.rest) > 0:
		return e.rest[0].Source
	}
	return prose.Range{}
}
