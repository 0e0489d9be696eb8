package review

import (
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/web/work"
)

// longestUnderline is the most letters that a flag underlines. A longer one has only its number.
const longestUnderline = 70

// paragraph is one of a side of a row, or an item of a list.
type paragraph struct {
	// Starts is the break before it.
	Starts prose.Break
	Pieces []piece
}

// IsItem says that it has a bullet.
func (p paragraph) IsItem() bool { return p.Starts == prose.NewItem }

// Break is Starts as a number, by which the styles know it.
func (p paragraph) Break() int { return int(p.Starts) }

// piece is a run that is marked in one way.
type piece struct {
	prose.Run
	marking
	// Numbered says that the note's number follows it.
	Numbered bool
}

// Shown returns the text, with a sign for an object that has no words.
func (p piece) Shown() string { return strings.ReplaceAll(p.Text, string(prose.Object), "▣") }

// StartsLine says that a forced break comes before it.
func (p piece) StartsLine() bool { return p.Starts == prose.NewLine }

type marking struct {
	// Removed and Added say that the other side does not have these words here.
	Removed, Added bool
	Note           *note
}

// span is a stretch of one side of a row, in letters.
type span struct{ from, to int }

// mark finds the words that differ, and gives each to the narrowest change around it. A change's
// whole span would say less: that of a split is most of the sentence. Flags and hard words are marked in the result.
func mark(before, after []prose.Run, notes []*note) (left, right []paragraph) {
	old := work.TokenPattern.FindAllString(work.Plain(before), -1)
	now := work.TokenPattern.FindAllString(work.Plain(after), -1)
	var oldMarks, newMarks []marking // of each letter so far
	add := func(marks []marking, token string, m marking) []marking {
		for range token {
			marks = append(marks, m)
		}
		return marks
	}
	i, j := 0, 0
	for _, d := range append(lcs.DiffLines(old, now), lcs.Diff{Start: len(old), End: len(old)}) {
		for ; i < d.Start; i++ {
			newMarks = add(newMarks, now[j], marking{Note: narrowest(notes, len(oldMarks), (*note).flaggedSpan)})
			oldMarks = add(oldMarks, old[i], marking{})
			j++
		}
		for ; i < d.End; i++ {
			oldMarks = add(oldMarks, old[i], marking{Removed: true, Note: narrowest(notes, len(oldMarks), (*note).removedSpan)})
		}
		for ; j < d.ReplEnd; j++ {
			newMarks = add(newMarks, now[j], marking{Added: true, Note: narrowest(notes, len(newMarks), (*note).writtenSpan)})
		}
	}
	return paragraphsOf(before, oldMarks), paragraphsOf(after, newMarks)
}

func (n *note) isMade() bool { return n.Type == change && n.State != rejected }

func (n *note) removedSpan() (span, bool) { return n.before, n.isMade() }
func (n *note) writtenSpan() (span, bool) { return n.after, n.isMade() }
func (n *note) flaggedSpan() (span, bool) {
	return n.before, n.Type != change && n.before.to-n.before.from <= longestUnderline
}

func narrowest(notes []*note, at int, spanOf func(*note) (span, bool)) (best *note) {
	width := 0
	for _, n := range notes {
		if s, ok := spanOf(n); ok && s.from <= at && at < s.to && (best == nil || s.to-s.from < width) {
			best = n
			width = s.to - s.from
		}
	}
	return best
}

// paragraphsOf lays runs out with the marks of their letters. White space is marked only between two letters that are marked alike.
func paragraphsOf(runs []prose.Run, marks []marking) (paragraphs []paragraph) {
	at := 0
	for i, character := range work.Characters(runs) {
		next := piece{Run: character}
		isLetter := work.IsLetter(character)
		if at < len(marks) && (isLetter || at > 0 && marks[at-1] == marks[at]) {
			next.marking = marks[at]
		}
		if isLetter {
			at++
		}
		if i == 0 || next.Starts > prose.NewLine {
			paragraphs = append(paragraphs, paragraph{Starts: next.Starts})
			next.Starts = prose.NoBreak
		}
		paragraphs[len(paragraphs)-1].add(next)
	}
	number(paragraphs)
	return paragraphs
}

func (p *paragraph) add(next piece) {
	if n := len(p.Pieces); n > 0 {
		last := &p.Pieces[n-1]
		if next.Starts == prose.NoBreak && next.Object == 0 && last.Object == 0 && last.Emphasis == next.Emphasis && last.marking == next.marking {
			last.Text += next.Text
			return
		}
	}
	p.Pieces = append(p.Pieces, next)
}

// number gives a note's number to the last of its pieces that follow each other.
func number(paragraphs []paragraph) {
	var last *piece
	for _, p := range paragraphs {
		for i := range p.Pieces {
			current := &p.Pieces[i]
			if current.Note == nil {
				continue
			}
			if last != nil && last.Note == current.Note {
				last.Numbered = false
			}
			current.Numbered = true
			last = current
		}
	}
}
