package passage

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/document/prose"
)

// Cut reads the spans as a reader would, and fills in Blocks.
func (p *Passage) Cut() {
	p.Spans = joinHalves(Reading(p.Spans))
	if p.Shape.Protected {
		return
	}
	var text strings.Builder
	p.spanStarts = make([]int, len(p.Spans))
	for i, span := range p.Spans {
		p.spanStarts[i] = text.Len()
		text.WriteString(span.spelling())
	}
	p.text = text.String()
	first := 0
	for i := range p.Spans {
		if p.endsBlock(i) {
			if p.Spans[i].Text == " " {
				p.Spans[i].Role, p.Spans[i].Text = Break, "\n" // so that the next item keeps its own line in any format
			}
			p.addBlock(first, i)
			first = i + 1
		}
	}
	p.addBlock(first, len(p.Spans))
	p.addChecks()
}

// CutWhole makes one block of a passage of one span, whose sentences were parsed elsewhere just as they are.
func (p *Passage) CutWhole() {
	p.text, p.spanStarts, p.blockStarts = p.Source, []int{0}, []int{0}
	p.Blocks = []prose.Block{{Text: strings.TrimRightFunc(p.Source, unicode.IsSpace), Kind: p.Shape.Kind}}
}

// endsBlock is true of a forced break, unless the sentence plainly goes on after it, and of any line's end before an item.
func (p *Passage) endsBlock(i int) bool {
	span := p.Spans[i]
	if !span.endsLine() {
		return false
	}
	before, after := p.text[:p.spanStarts[i]], p.text[p.spanEnd(i):]
	label := TypedLabel(strings.TrimLeft(after, " "))
	if span.Role == Space {
		// A number or a dash may have been wrapped to the start of a line.
		return label != "" && !unicode.IsDigit(firstRune(label)) && !strings.ContainsAny(label, "-–(")
	}
	return span.Text == PageBreak || label != "" || !GoesOn(before, after)
}

// addBlock makes a block of some spans, less the white space and pictures at their ends, and any typed label.
func (p *Passage) addBlock(first, end int) {
	blank := func(s Span) bool { return s.Role == Mark || isBlank(s.Text) }
	for first < end && blank(p.Spans[first]) {
		first++
	}
	for first < end && blank(p.Spans[end-1]) {
		end--
	}
	if first == end {
		return
	}
	block := prose.Block{Kind: p.Shape.Kind, Limit: p.Shape.Limit, Language: p.languageOf(p.Spans[first:end])}
	text := strings.TrimLeftFunc(p.text[p.spanStarts[first]:p.spanEnd(end-1)], unicode.IsSpace)
	if label := TypedLabel(text); label != "" && HasWord(text[len(label):]) {
		text = strings.TrimLeftFunc(text[len(label):], unicode.IsSpace)
		if block.Kind == prose.Paragraph {
			block.Kind = prose.ListItem
		}
	}
	if !HasWord(text) {
		return
	}
	start := p.spanEnd(end-1) - len(text)
	block.Text = strings.TrimSpace(text)
	for i := first; i < end; i++ {
		kept := prose.Range{Start: max(0, p.spanStarts[i]-start), End: min(len(block.Text), p.spanEnd(i)-start)}
		if kept.Start >= kept.End || !p.Spans[i].isKept(block.Language) {
			continue
		}
		if last := len(block.Kept) - 1; last >= 0 && block.Kept[last].End == kept.Start {
			block.Kept[last].End = kept.End
		} else {
			block.Kept = append(block.Kept, kept)
		}
	}
	block.Kept = append(block.Kept, partialWords(block.Text)...)
	p.Blocks = append(p.Blocks, block)
	p.blockStarts = append(p.blockStarts, start)
}

func (s Span) language() (language string) {
	for _, style := range s.Styles {
		language = cmp.Or(style.Language, language)
	}
	return language
}

func (s Span) isKept(around string) bool {
	return cmp.Or(s.language(), around) != around || slices.ContainsFunc(s.Styles, func(style *Style) bool { return style.Kept })
}

// languageOf returns the language that all the words of some spans have, or else the passage's.
func (p *Passage) languageOf(spans []Span) string {
	common := ""
	for _, span := range spans {
		if span.Role != Text || !HasWord(span.Text) {
			continue
		}
		if span.language() == "" || common != "" && span.language() != common {
			return p.Shape.Language
		}
		common = span.language()
	}
	return cmp.Or(common, p.Shape.Language)
}

var partialWord = regexp.MustCompile(`[\pL\pM]+[\x{FFFC}\p{Co}]+[\pL\pM]*|[\x{FFFC}\p{Co}]+[\pL\pM]+`)

// partialWords finds the words of which a part cannot be read, such as the g after a picture of µ.
func partialWords(text string) (ranges []prose.Range) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= '\uE000' }) {
		return nil
	}
	for _, match := range partialWord.FindAllStringIndex(text, -1) {
		ranges = append(ranges, prose.Range{Start: match[0], End: match[1]})
	}
	return ranges
}
