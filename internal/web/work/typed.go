package work

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// typedRow returns the row of a segment whose text is not the rules' own.
func (m *Maker) typedRow(ctx context.Context, s Segment) (row Row, err error) {
	row = Row{Segment: s, Before: m.originalRuns(s)}
	row.Typed, row.Restored = m.fit(s, s.Typed)
	row.Runs, err = m.withLines(ctx, s, row.Typed)
	return row, err
}

// StrongestBreak returns the strongest break that a block can hold.
func (d *Document) StrongestBreak(block int) prose.Break {
	starts := prose.NewItem
	for !d.Passages[block].Block.Allows(starts) {
		starts--
	}
	return starts
}

// fit returns the nearest text to some runs that the file can hold in place of a segment,
// so that what is shown can always be saved. It reports whether it had to restore an object.
func (d *Document) fit(s Segment, runs []prose.Run) (fitted []prose.Run, restored bool) {
	entry := d.blocks[s.Block]
	objects := slices.DeleteFunc(d.originalRuns(s), func(run prose.Run) bool { return run.Object == 0 })
	strongest := d.StrongestBreak(s.Block)
	for _, run := range runs {
		if run.Starts > strongest {
			fitted = append(fitted, prose.Run{Text: " ", Emphasis: entry.Inherited})
			run.Starts = strongest
		}
		if run.Object == 0 {
			fitted = append(fitted, fitWords(run, entry.Inherited, entry.Runs))
			continue
		}
		if i := slices.IndexFunc(objects, func(object prose.Run) bool { return object.Object == run.Object }); i >= 0 {
			objects[i].Starts = run.Starts
			fitted = append(fitted, objects[i])
			objects = slices.Delete(objects, i, i+1)
		}
	}
	for _, object := range objects {
		object.Starts = prose.NoBreak
		fitted = append(fitted, prose.Run{Text: " ", Emphasis: entry.Inherited}, object)
	}
	return withoutOuterBreaks(tidy(fitted), d.StartsBlock(s), d.EndsBlock(s)), len(objects) > 0
}

// fitWords takes from a run the characters that are no text, and a new link that would run a script.
func fitWords(run prose.Run, inherited prose.Emphasis, original []prose.Run) prose.Run {
	run.Text = strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return r
		case unicode.IsControl(r), r == prose.Object:
			return ' '
		}
		return r
	}, run.Text)
	isOld := slices.ContainsFunc(original, func(old prose.Run) bool { return old.Link == run.Link })
	if !isOld && !passage.IsSafeAddress(run.Link) {
		run.Link = ""
	}
	run.Bold = run.Bold || inherited.Bold
	run.Italic = run.Italic || inherited.Italic
	run.Link = cmp.Or(inherited.Link, run.Link)
	return run
}

// withoutOuterBreaks drops those that say nothing at the start or the end of a block. It changes tidy runs in place.
func withoutOuterBreaks(runs []prose.Run, atStart, atEnd bool) []prose.Run {
	if len(runs) == 0 {
		return runs
	}
	if atStart && runs[0].Starts != prose.NewItem {
		runs[0].Starts = prose.NoBreak
	}
	if last := len(runs) - 1; atEnd && !IsLetter(runs[last]) {
		return runs[:last]
	}
	return runs
}

// withLines breaks typed text by sense, if the profile has a width. A line that the editor has ended, and that fits, stays.
func (m *Maker) withLines(ctx context.Context, s Segment, typed []prose.Run) ([]prose.Run, error) {
	width := m.liner.Profile().Width
	if width == 0 || m.StrongestBreak(s.Block) == prose.NoBreak || len(typed) == 0 {
		return typed, nil
	}
	var broken []prose.Run
	for _, paragraph := range splitAt(typed, prose.NewParagraph) {
		breaks, err := m.breaksIn(ctx, blockOf(paragraph, m.Passages[s.Block].Block))
		if err != nil {
			return nil, err
		}
		lines := splitAt(paragraph, prose.NewLine)
		at := 0
		for _, line := range lines {
			mayBreak := len(lines) == 1 || utf8.RuneCountInString(Plain(line)) > width
			for _, character := range Characters(line) {
				if IsLetter(character) {
					if mayBreak && breaks[at] {
						character.Starts = max(character.Starts, prose.NewLine)
					}
					at++
				}
				broken = append(broken, character)
			}
		}
	}
	broken[0].Starts = max(broken[0].Starts, prose.NewLine)
	return withoutOuterBreaks(tidy(broken), m.StartsBlock(s), false), nil
}

// breaksIn returns the letters of a paragraph that the rules would start a line with.
func (m *Maker) breaksIn(ctx context.Context, block prose.Block) (map[int]bool, error) {
	breaks := map[int]bool{}
	at := 0
	for result, err := range m.liner.Blocks(ctx, parallel.Items([]prose.Block{block})) {
		if err != nil {
			return nil, err
		}
		for _, piece := range result.Pieces {
			if piece.Break != prose.NoBreak {
				breaks[at] = true
			}
			at += CountLetters(piece.Text)
		}
	}
	if at != CountLetters(block.Text) {
		return nil, ctx.Err() // a rule of no kind has changed the words
	}
	return breaks, ctx.Err()
}
