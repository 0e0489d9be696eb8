package review

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"

	"example.org/llano/internal/document/prose"
)

// longestUnderline is the most characters that a flag underlines. A longer one has only its number.
const longestUnderline = 80

// run is a stretch of a sentence that is marked in one way.
type run struct {
	Text string
	marking
	// Numbered says that the note's number follows it.
	Numbered bool
}

type marking struct {
	// Differs says that the other side does not have these words here.
	Differs bool
	Note    *note
}

// Parts cuts the text where something that is not prose stands.
func (r run) Parts() []string { return strings.Split(r.Text, string(prose.Object)) }

// token is a word or a sign, with the space before it and its place in code points.
type token struct {
	space, text string
	at          int
	marking
}

var tokenPattern = regexp.MustCompile(`([\s\pZ]*)(\pN+(?:[.,]\pN+)+|[\pL\pM\pN]+|[^\s\pZ])`)

func tokenise(text string, at int) (tokens []token, forms []string) {
	for _, m := range tokenPattern.FindAllStringSubmatch(text, -1) {
		at += utf8.RuneCountInString(m[1])
		tokens = append(tokens, token{space: m[1], text: m[2], at: at})
		forms = append(forms, m[2])
		at += utf8.RuneCountInString(m[2])
	}
	return tokens, forms
}

// unwrap makes spaces of the ends of lines, since the page shows any that is left.
func unwrap(tokens []token) {
	for i := range tokens {
		if strings.ContainsAny(tokens[i].space, "\r\n") {
			tokens[i].space = " "
		}
	}
}

// mark finds the words that differ, and gives each to the narrowest change around it. A change's
// whole span would say less: that of a split is most of the sentence. Flags and hard words are marked in the result.
func mark(sentence prose.Sentence, notes []*note) (before, after []run) {
	old, oldForms := tokenise(sentence.Original, sentence.Start)
	now, nowForms := tokenise(sentence.Simplified, 0)
	if len(now) > 0 {
		now[0].space = "" // each sentence has a row of its own
	}
	unwrap(old)
	if !sentence.LaidOut {
		unwrap(now)
	}
	i, j := 0, 0
	for _, d := range append(lcs.DiffLines(oldForms, nowForms), lcs.Diff{Start: len(old), End: len(old)}) {
		for ; i < d.Start; i++ {
			now[j].Note = narrowest(notes, old[i].at, (*note).flaggedSpan)
			j++
		}
		for ; i < d.End; i++ {
			old[i].marking = marking{true, narrowest(notes, old[i].at, (*note).removedSpan)}
		}
		for ; j < d.ReplEnd; j++ {
			now[j].marking = marking{true, narrowest(notes, now[j].at, (*note).writtenSpan)}
		}
	}
	return runsOf(old), runsOf(now)
}

func (n *note) isMade() bool { return n.Type == change && n.State != rejected }

func (n *note) removedSpan() (start, end int, ok bool) { return n.Start, n.End, n.isMade() }
func (n *note) writtenSpan() (start, end int, ok bool) { return n.AfterStart, n.AfterEnd, n.isMade() }
func (n *note) flaggedSpan() (start, end int, ok bool) {
	return n.Start, n.End, n.Type != change && n.End-n.Start <= longestUnderline
}

func narrowest(notes []*note, at int, span func(*note) (start, end int, ok bool)) (best *note) {
	width := 0
	for _, n := range notes {
		if start, end, ok := span(n); ok && start <= at && at < end && (best == nil || end-start < width) {
			best = n
			width = end - start
		}
	}
	return best
}

func runsOf(tokens []token) (runs []run) {
	add := func(text string, m marking) {
		if last := len(runs) - 1; last >= 0 && runs[last].marking == m {
			runs[last].Text += text
		} else if text != "" {
			runs = append(runs, run{Text: text, marking: m})
		}
	}
	for i, t := range tokens {
		if i > 0 && tokens[i-1].marking == t.marking {
			add(t.space, t.marking)
		} else {
			add(t.space, marking{})
		}
		add(t.text, t.marking)
	}
	// Of the runs of one note that follow each other, only the last has the number.
	var next *note
	for i := len(runs) - 1; i >= 0; i-- {
		if n := runs[i].Note; n != nil {
			runs[i].Numbered = n != next
			next = n
		}
	}
	return runs
}
