package markdown

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
)

// Spell writes a paragraph's spans so that Markdown reads them back as the same words in the same styles.
func Spell(spans []passage.Span) string {
	spans = splitEdges(spans)
	for flank(spans) {
	}
	return passage.Spell(guardLineStarts(spans), escape)
}

var escape = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`, "|", `\|`, "~", `\~`, "\n", "<br>", "\r", "",
	"$", `\$`, "^", `\^`, "{", `\{`, "==", `\=\=`, "++", `\+\+`, "%%", `\%\%`, ":::", `\:::`,
).Replace

// splitEdges gives a span of its own to each space and punctuation mark at the ends of styled text.
func splitEdges(spans []passage.Span) (split []passage.Span) {
	for _, span := range spans {
		if span.Role != passage.Text || len(span.Styles) == 0 || span.Raw != "" && span.Raw != span.Text {
			split = append(split, span)
			continue
		}
		notWord := func(r rune) bool { return !passage.InWord(r) }
		rest := strings.TrimLeftFunc(span.Text, notWord)
		words := strings.TrimRightFunc(rest, notWord)
		for _, text := range slices.Concat(strings.Split(span.Text[:len(span.Text)-len(rest)], ""), []string{words}, strings.Split(rest[len(words):], "")) {
			part := passage.Span{Text: text, Styles: span.Styles}
			if span.Raw != "" {
				part.Raw = text
			}
			if text != "" {
				split = append(split, part)
			}
		}
	}
	return split
}

// flank takes out of emphasis what Markdown does not allow at its ends: white space, and
// punctuation that touches a word outside. It reports whether it took anything.
func flank(spans []passage.Span) (changed bool) {
	neighbour := func(i int) passage.Span {
		if i < 0 || i == len(spans) {
			return passage.Span{}
		}
		return spans[i]
	}
	for i := range spans {
		span, before, after := &spans[i], neighbour(i-1), neighbour(i+1)
		if passage.HasWord(span.Text) || span.Role == passage.Object || span.Role == passage.Mark || span.Role == passage.Joint {
			continue
		}
		blank, depth := strings.TrimFunc(span.Text, unicode.IsSpace) == "", len(span.Styles)
		if last, _ := utf8.DecodeLastRuneInString(before.Text); blank || passage.InWord(last) {
			depth = min(depth, passage.Shared(span.Styles, before.Styles))
		}
		if first, _ := utf8.DecodeRuneInString(after.Text); blank || passage.InWord(first) {
			depth = min(depth, passage.Shared(span.Styles, after.Styles))
		}
		for k := depth; k < len(span.Styles); k++ {
			if !isFlanked(span.Styles[k]) {
				depth = k + 1
			}
		}
		if depth < len(span.Styles) {
			span.Styles, changed = span.Styles[:depth], true
		}
	}
	return changed
}

// isFlanked is false of a link, a tag and an exponent, which may start and end with anything.
func isFlanked(style *passage.Style) bool {
	return !style.Unique && style.Look.Script == nil && style.Open != "" && style.Open[0] != '<'
}

var blockOpener = regexp.MustCompile(`^\s*(?:\d{1,9}([.)])(?:\s|$)|([-+]|#+)(?:\s|$)|(>)|([-=])[-= ]*$)`)

// guardLineStarts keeps words that have come to the start of a line from opening a list, a
// heading or a quotation, and a line that has lost all its words from ending the paragraph.
func guardLineStarts(spans []passage.Span) (guarded []passage.Span) {
	endsLine := func(s passage.Span) bool { return s.Role != passage.Object && strings.ContainsAny(s.Raw, "\r\n") }
	for len(spans) > 0 {
		n := slices.IndexFunc(spans, endsLine) + 1
		if n == 0 {
			n = len(spans)
		}
		line := spans[:n]
		if spans = spans[n:]; strings.TrimSpace(passage.Spell(line[:n-1], escape)) == "" && line[n-1].Role == passage.Space {
			continue
		}
		guarded = append(guarded, guardLine(line, len(guarded) == 0)...)
	}
	return guarded
}

func hasMarkup(span passage.Span) bool {
	return slices.ContainsFunc(span.Styles, func(s *passage.Style) bool { return s.Open != "" })
}

func guardLine(line []passage.Span, isFirst bool) []passage.Span {
	var start strings.Builder
	for i := 0; i < len(line) && !hasMarkup(line[i]) && line[i].Role == passage.Text; i++ {
		line[i].Raw = passage.Spell(line[i:i+1], escape)
		start.WriteString(line[i].Raw)
	}
	match := blockOpener.FindStringSubmatchIndex(start.String() + "\x00")
	if whole := strings.TrimSpace(passage.Plain(line)) == strings.TrimSpace(start.String()); whole {
		match = blockOpener.FindStringSubmatchIndex(start.String())
	}
	// Only the number 1 can start a list in the middle of a paragraph.
	if match == nil || match[2] >= 0 && !isFirst && strings.TrimLeft(start.String()[:match[2]], " 0") != "1" {
		return line
	}
	at := max(match[2], match[4], match[6], match[8])
	for i := range line {
		if at < len(line[i].Raw) {
			line[i].Raw = line[i].Raw[:at] + `\` + line[i].Raw[at:]
			break
		}
		at -= len(line[i].Raw)
	}
	return line
}
