package work

import (
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/document/prose"
)

// CountLetters counts the characters of a text that are not white space. A place in a text is such a count, since
// that stays the same however the text is wrapped, spaced or broken into lines. An object is one letter.
func CountLetters(text string) (n int) {
	for _, r := range text {
		if !unicode.IsSpace(r) {
			n++
		}
	}
	return n
}

// CountSimplified is CountLetters for the start of a simplified sentence, in which an item's dash is no letter.
func CountSimplified(text string, laidOut bool) int {
	if laidOut {
		text = strings.ReplaceAll("\n"+text, prose.NewItem.String(), "\n")
	}
	return CountLetters(text)
}

// spelling returns what a run adds to the prose.
func spelling(run prose.Run) string {
	if run.Object != 0 {
		return string(prose.Object)
	}
	return run.Text
}

// Plain returns the prose of some runs, with the end of a line for each break inside them.
func Plain(runs []prose.Run) string {
	var text strings.Builder
	for i, run := range runs {
		if i > 0 && run.Starts != prose.NoBreak {
			text.WriteString("\n")
		}
		text.WriteString(spelling(run))
	}
	return text.String()
}

// RunsOf reads plain text in which breaks are spelt as prose.Break spells them.
func RunsOf(text string) []prose.Run {
	var runs []prose.Run
	for i, line := range strings.Split(text, "\n") {
		words, isItem := strings.CutPrefix(line, "- ")
		run := prose.Run{Text: words}
		switch {
		case isItem:
			run.Starts = prose.NewItem
		case i > 0 && words == "":
			run.Starts = prose.NewParagraph
		case i > 0:
			run.Starts = prose.NewLine
		}
		runs = append(runs, run)
	}
	return tidy(runs)
}

// Characters cuts runs into one for each character and object. An empty one stands for a break at the end.
func Characters(runs []prose.Run) (characters []prose.Run) {
	for _, run := range runs {
		if run.Object != 0 || run.Text == "" {
			characters = append(characters, run)
			continue
		}
		for _, r := range run.Text {
			run.Text = string(r)
			characters = append(characters, run)
			run.Starts = prose.NoBreak
		}
	}
	return characters
}

// IsLetter reports whether one of Characters counts as a letter.
func IsLetter(character prose.Run) bool { return CountLetters(spelling(character)) > 0 }

// tidy joins the runs of one emphasis, and drops the white space at the ends and around breaks.
// Of breaks that meet, the strongest stays. The result is never nil.
func tidy(runs []prose.Run) []prose.Run {
	var kept, spaces []prose.Run
	starts := prose.NoBreak
	for _, character := range Characters(runs) {
		starts = max(starts, character.Starts)
		if !IsLetter(character) {
			spaces = append(spaces, character)
			continue
		}
		if starts == prose.NoBreak && kept != nil {
			kept = append(kept, spaces...)
		}
		character.Starts = starts
		kept = append(kept, character)
		spaces = nil
		starts = prose.NoBreak
	}
	joined := []prose.Run{}
	for len(kept) > 0 {
		run := kept[0]
		n := 1
		for run.Object == 0 && n < len(kept) && kept[n].Starts == prose.NoBreak && kept[n].Object == 0 && kept[n].Emphasis == run.Emphasis {
			n++
		}
		if n > 1 {
			run.Text = Plain(kept[:n])
		}
		if run.Text != "" || run.Object != 0 {
			joined = append(joined, run)
		}
		kept = kept[n:]
	}
	if starts != prose.NoBreak && len(joined) > 0 {
		joined = append(joined, prose.Run{Starts: starts})
	}
	return joined
}

// cut returns the runs from one letter up to another, with the break before the first.
func cut(runs []prose.Run, from, to int) []prose.Run {
	var part []prose.Run
	at := 0
	for _, run := range runs {
		if at >= to {
			break
		}
		if n := CountLetters(spelling(run)); at+n < from {
			at += n
			continue
		}
		for _, character := range Characters([]prose.Run{run}) {
			if from <= at && at < to {
				part = append(part, character)
			}
			if IsLetter(character) {
				at++
			}
		}
	}
	return tidy(part)
}

// concat puts one text after another, with some white space between them unless a break parts them.
// What follows a list is a new paragraph. The result may share its memory with the first text.
func concat(first []prose.Run, gap string, second []prose.Run) []prose.Run {
	if len(first) == 0 || len(second) == 0 {
		return append(first, second...)
	}
	next := second[0]
	if last := first[len(first)-1]; last.Text == "" && last.Object == 0 {
		next.Starts = max(next.Starts, last.Starts)
		first = first[:len(first)-1]
	}
	if endsInItem(first) {
		next.Starts = max(next.Starts, prose.NewParagraph)
	}
	if next.Starts == prose.NoBreak && gap != "" {
		space := prose.Run{Text: gap}
		if len(first) > 0 {
			space.Emphasis = shared(first[len(first)-1].Emphasis, next.Emphasis)
		}
		first = append(first, space)
	}
	return append(append(first, next), second[1:]...)
}

func shared(a, b prose.Emphasis) prose.Emphasis {
	both := prose.Emphasis{Bold: a.Bold && b.Bold, Italic: a.Italic && b.Italic}
	if a.Link == b.Link {
		both.Link = a.Link
	}
	return both
}

func endsInItem(runs []prose.Run) bool {
	for _, run := range slices.Backward(runs) {
		if run.Starts > prose.NewLine {
			return run.Starts == prose.NewItem
		}
	}
	return false
}

// same reports whether two texts read alike, whatever their white space is made of.
func same(a, b []prose.Run) bool { return slices.Equal(reading(a), reading(b)) }

// reading returns the characters of a text, with one plain space for each stretch of white space.
func reading(runs []prose.Run) []prose.Run {
	characters := Characters(tidy(runs))
	for i, character := range characters {
		switch {
		case character.Object != 0:
			characters[i] = prose.Run{Starts: character.Starts, Object: character.Object}
		case !IsLetter(character) && character.Text != "":
			characters[i] = prose.Run{Text: " "}
		}
	}
	return slices.CompactFunc(characters, func(a, b prose.Run) bool { return a.Text == " " && b.Text == " " })
}

// splitAt cuts runs before each break that is at least so strong.
func splitAt(runs []prose.Run, least prose.Break) (parts [][]prose.Run) {
	for i, run := range runs {
		if i == 0 || run.Starts >= least {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], run)
	}
	return parts
}

// blockOf returns a paragraph or an item of an edited block as the parser is to read it. The end of a line is only white space there.
func blockOf(paragraph []prose.Run, original prose.Block) prose.Block {
	block := prose.Block{Text: strings.ReplaceAll(Plain(paragraph), "\n", " "), Kind: original.Kind, Language: original.Language}
	if paragraph[0].Starts == prose.NewItem {
		block.Kind = prose.ListItem
	}
	return block
}
