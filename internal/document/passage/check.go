package passage

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/document/prose"
)

// lock is a range of the prose, perhaps empty, whose sentences must not change.
type lock struct {
	prose.Range
	cause string
}

// OthersRevision locks a sentence with a tracked change, which must still make sense whether it is accepted or rejected.
const OthersRevision = "it has a tracked change, which is to be accepted or rejected first"

// strayMarkup is markup or a formula that the format does not know, such as Markdown in plain text.
var strayMarkup = regexp.MustCompile("[{}`|\\\\]" + `|</?[a-zA-Z][\w-]*(?:\s[^<>]*)?/?>|<!--(?s:.*?)(?:-->|$)|\]\(|\[[\[^]|^(?:#+|>|!!!|\?\?\?|:::+)\s|` +
	`\*[^\s*](?:[^*]*[^\s*])?\*|\b_+[^\s_](?:[^_]*[^\s_])?_+\b|\$[^\s$](?:[^$]*[^\s$])?\$\B|(?s:\$\$.*?\$\$|==\S.*?==|\+\+\S.*?\+\+|%%.*?%%|~~\S.*?~~|\^\^\S.*?\^\^)`)

// addChecks finds what constrains the changes to the passage's blocks.
func (p *Passage) addChecks() {
	for i, span := range p.Spans {
		extent := prose.Range{Start: p.spanStarts[i], End: p.spanEnd(i)}
		for _, style := range span.Styles {
			if last := len(p.exact) - 1; style.Exact && last >= 0 && p.exact[last].End >= extent.Start {
				p.exact[last].End = extent.End
			} else if style.Exact {
				p.exact = append(p.exact, extent)
			}
			if style.Lock != "" {
				p.locks = append(p.locks, lock{extent, style.Lock})
			} else if style.Look.Struck && !isBlank(span.Text) {
				p.locks = append(p.locks, lock{extent, "it has words that are struck out"})
			}
		}
	}
	for i, block := range p.Blocks {
		if !strings.ContainsAny(block.Text, "{}`|\\<>[#*_$=+%~^") && strings.IndexAny(block.Text, "!?:") != 0 {
			continue
		}
		for _, match := range strayMarkup.FindAllStringIndex(block.Text, -1) {
			extent := prose.Range{Start: p.blockStarts[i] + match[0], End: p.blockStarts[i] + match[1]}
			p.locks = append(p.locks, lock{extent, "it holds markup or a formula that cannot be told from its words"})
		}
	}
	if len(p.locks)+len(p.exact) > 0 || slices.ContainsFunc(p.Spans, isTied) {
		for i := range p.Blocks {
			p.guard(i)
		}
	}
}

// Lock keeps the sentences that touch a range of a block from changing.
func (p *Passage) Lock(block int, r prose.Range, cause string) {
	start := p.blockStarts[block]
	p.locks = append(p.locks, lock{prose.Range{Start: start + r.Start, End: start + r.End}, cause})
	p.guard(block)
}

// guard gives a block its Check.
func (p *Passage) guard(block int) {
	start := p.blockStarts[block]
	p.Blocks[block].Check = func(sentence prose.Range, pieces []prose.Piece) error {
		return p.check(prose.Range{Start: start + sentence.Start, End: start + sentence.End}, shifted(pieces, start))
	}
}

func (p *Passage) check(sentence prose.Range, pieces []prose.Piece) error {
	// What the parser does not see belongs to a sentence even across a space: a deleted first word, or a last one.
	reach := prose.Range{Start: len(strings.TrimRight(p.text[:sentence.Start], " ")), End: sentence.End - 1}
	if !EndsSentence(p.text[sentence.Start:sentence.End]) {
		reach.End = len(p.text) - len(strings.TrimLeftFunc(p.text[sentence.End:], unicode.IsSpace))
	}
	for _, l := range p.locks {
		unseen := l.Start == l.End && reach.Start <= l.Start && l.Start <= reach.End
		if unseen || overlap(l.Range, sentence) {
			return errors.New(l.cause)
		}
	}
	whole := slices.Concat([]prose.Piece{p.copyOf(0, sentence.Start)}, pieces, []prose.Piece{p.copyOf(sentence.End, len(p.text))})
	for _, exact := range p.exact {
		if overlap(exact, sentence) && !isCopiedWhole(exact, whole) {
			return errors.New("it would alter text that is marked not to be translated")
		}
	}
	marks := p.tiedMarks(sentence)
	if _, placed := p.placeMarks(marks, p.split(whole, marks)); !placed {
		return errors.New("a note, a comment or a bookmark would be parted from its words")
	}
	return nil
}

// isCopiedWhole reports whether some run of the pieces is a copy of all of a range.
func isCopiedWhole(r prose.Range, pieces []prose.Piece) bool {
	var run prose.Range
	for _, piece := range pieces {
		switch {
		case !piece.Copied:
			run = prose.Range{}
		case piece.Source.Start == run.End && run.End > run.Start:
			run.End = piece.Source.End
		default:
			run = piece.Source
		}
		if run.Start <= r.Start && r.End <= run.End {
			return true
		}
	}
	return false
}

func overlap(a, b prose.Range) bool { return a.Start < b.End && b.Start < a.End }
