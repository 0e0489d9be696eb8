package document

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Runs shows a result of one of an open document's Blocks with its emphasis, links and layout.
func (d *Document) Runs(block int, result prose.Result) []prose.Run {
	place := d.blocks[block]
	return place.Runs(place.index, result)
}

// WithRuns returns a block's result as an editor has rewritten it. Save then writes just the words, emphasis, links
// and layout of the runs. What runs cannot say, such as a font or a note's mark, stays with the words that the editor left.
// The new result has one sentence, which is the whole block.
func (d *Document) WithRuns(block int, result prose.Result, runs []prose.Run) (prose.Result, error) {
	place := d.blocks[block]
	original := place.Blocks[place.index]
	if err := checkLinks(runs, place.Runs(place.index, original.Unchanged())); err != nil {
		return prose.Result{}, err
	}
	if !keepsEmphasis(runs, place.Inherited()) {
		return prose.Result{}, errInherited
	}
	typed, err := piecesOfRuns(original, runs)
	if err != nil {
		return prose.Result{}, err
	}
	inherit(typed, tokensOf(result.Pieces))
	edited := prose.Result{Pieces: joinPieces(typed), Edited: true, Comments: result.Comments}
	whole := prose.Sentence{Original: original.Text, Simplified: edited.Text(), Changes: []prose.Change{}, LaidOut: true}
	whole.Start = original.Offset
	whole.End = original.Offset + utf8.RuneCountInString(original.Text)
	for _, sentence := range result.Sentences {
		for _, hard := range sentence.HardWords {
			// A term that was replaced is defined under its replacement, which is its lemma.
			if strings.Contains(whole.Simplified, hard.Word) || hard.Lemma != "" && strings.Contains(whole.Simplified, hard.Lemma) {
				whole.HardWords = append(whole.HardWords, hard)
			}
		}
	}
	edited.Sentences = []prose.Sentence{whole}
	return edited, nil
}

// piecesOfRuns makes a piece of each word, sign, object and break. Only those of objects have a source yet.
func piecesOfRuns(block prose.Block, runs []prose.Run) (pieces []prose.Piece, _ error) {
	objects := objectsOf(block)
	for _, run := range runs {
		if err := checkRun(block, run); err != nil {
			return nil, err
		}
		if run.Starts != prose.NoBreak {
			text := run.Starts.String()
			if len(pieces) == 0 {
				text = strings.TrimLeft(text, "\n")
			}
			pieces = append(pieces, prose.Piece{Text: text, Break: run.Starts, Emphasis: &run.Emphasis})
		}
		if run.Object == 0 {
			pieces = append(pieces, tokensOf([]prose.Piece{{Text: run.Text, Emphasis: &run.Emphasis}})...)
			continue
		}
		source, isFree := objects[run.Object]
		if !isFree {
			return nil, fmt.Errorf("the paragraph has no other object %d, such as an image or a field", run.Object)
		}
		delete(objects, run.Object)
		pieces = append(pieces, prose.Piece{Text: string(prose.Object), Source: source, Copied: true})
	}
	if len(objects) > 0 {
		return nil, errors.New("an image, a field or the like is missing from the paragraph; it can move, but not be deleted")
	}
	return pieces, nil
}

// objectsOf gives the place of each of a block's objects, by its number.
func objectsOf(block prose.Block) map[int]prose.Range {
	objects := map[int]prose.Range{}
	for at, r := range block.Text {
		if r == prose.Object {
			objects[len(objects)+1] = prose.Range{Start: at, End: at + utf8.RuneLen(r)}
		}
	}
	return objects
}

func checkRun(block prose.Block, run prose.Run) error {
	isForbidden := func(r rune) bool { return unicode.IsControl(r) && r != '\t' || r == prose.Object }
	switch {
	case run.Starts > prose.NewItem:
		return fmt.Errorf("%d is no kind of break", run.Starts)
	case !block.Allows(run.Starts) && run.Starts == prose.NewLine:
		return errors.New("this text must stay on one line")
	case !block.Allows(run.Starts):
		return errors.New("no list or new paragraph can stand here")
	case run.Object != 0:
	case strings.ContainsFunc(run.Text, isForbidden):
		return fmt.Errorf("%q holds the end of a line, or a character that is no text", run.Text)
	}
	return nil
}

var errInherited = errors.New("a link or an emphasis holds more than this paragraph, and so cannot be taken from its words")

func keepsEmphasis(runs []prose.Run, inherited prose.Emphasis) bool {
	return !slices.ContainsFunc(runs, func(run prose.Run) bool {
		loses := inherited.Bold && !run.Bold || inherited.Italic && !run.Italic || inherited.Link != "" && run.Link != inherited.Link
		return loses && run.Object == 0
	})
}

// checkLinks refuses a new link that would run a script or open a file.
func checkLinks(runs, old []prose.Run) error {
	for _, run := range runs {
		isOld := slices.ContainsFunc(old, func(other prose.Run) bool { return other.Link == run.Link })
		if !isOld && !passage.IsSafeAddress(run.Link) {
			return fmt.Errorf("%q is no address of a page, a mailbox or a telephone", run.Link)
		}
	}
	return nil
}

var wordOrSign = regexp.MustCompile(`(?s)[\pL\pM\pN]+|.`)

// tokensOf cuts pieces into words and signs. It leaves out breaks.
func tokensOf(pieces []prose.Piece) (tokens []prose.Piece) {
	for _, rest := range pieces {
		if rest.Break != prose.NoBreak {
			continue
		}
		for _, text := range wordOrSign.FindAllString(rest.Text, -1) {
			var token prose.Piece
			token, rest = cutPiece(rest, len(text))
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// inherit gives each typed token the source of the old one that it is, or else of one that it replaces or follows.
func inherit(typed, old []prose.Piece) {
	var anchor prose.Range
	same, replaced := match(typed, old)
	for i := range typed {
		token := &typed[i]
		if k, ok := replaced[i]; ok {
			anchor = old[k].Source
		}
		k, isSame := same[i]
		switch {
		case token.Copied:
		case token.Break != prose.NoBreak:
			token.Source = prose.Range{Start: anchor.End, End: anchor.End}
		case isSame:
			token.Source, token.Copied = old[k].Source, old[k].Copied
			anchor = token.Source
		default:
			token.Source = anchor
		}
	}
}

// match finds the old token that each typed one is, in its place or moved, and the first old word that each new stretch replaces.
func match(typed, old []prose.Piece) (same, replaced map[int]int) {
	same, replaced = map[int]int{}, map[int]int{}
	diffs := lcs.DiffLines(textsOf(old), textsOf(typed))
	gone := map[string][]int{} // the words that have left their place
	i, k := 0, 0
	for _, diff := range append(diffs, lcs.Diff{Start: len(old), End: len(old)}) {
		for ; k < diff.Start; k++ {
			same[i] = k
			i++
		}
		for ; k < diff.End; k++ {
			if word := strings.ToLower(old[k].Text); passage.HasWord(word) {
				gone[word] = append(gone[word], k)
			}
		}
		if first := slices.IndexFunc(old[diff.Start:diff.End], func(p prose.Piece) bool { return passage.HasWord(p.Text) }); first >= 0 {
			replaced[i] = diff.Start + first
		}
		i = diff.ReplEnd
	}
	for i, token := range typed {
		word := strings.ToLower(token.Text)
		if _, stays := same[i]; stays || len(gone[word]) == 0 {
			continue
		}
		k := gone[word][0]
		gone[word] = gone[word][1:]
		replaced[i] = k
		if old[k].Text == token.Text {
			same[i] = k
		}
	}
	return same, replaced
}

func textsOf(pieces []prose.Piece) []string {
	texts := make([]string, len(pieces))
	for i, piece := range pieces {
		texts[i] = piece.Text
		if piece.Break != prose.NoBreak {
			texts[i] = "" // it is no token of the old text
		}
	}
	return texts
}

// joinPieces joins the copies that are neighbours in the source too, and in one run.
func joinPieces(pieces []prose.Piece) (joined []prose.Piece) {
	for _, piece := range pieces {
		last := len(joined) - 1
		if last >= 0 && piece.Copied && joined[last].Copied && joined[last].Source.End == piece.Source.Start && joined[last].Emphasis == piece.Emphasis {
			joined[last].Text += piece.Text
			joined[last].Source.End = piece.Source.End
		} else {
			joined = append(joined, piece)
		}
	}
	return joined
}
