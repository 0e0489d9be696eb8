package passage

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/prose"
)

// Style is markup that encloses text. One with no markup only says what is true of the text.
type Style struct {
	Open, Close string
	// Unique markup, such as a link, is not repeated when its words are.
	Unique bool
	// Kept markup holds words that must stay as they are.
	Kept bool
	// Exact markup holds text that may move, but only whole and with its capitals as they are.
	Exact bool
	// Language, unless it is "", is that of the text. Amid another, its words are kept.
	Language string
	// Lock, unless it is "", is why no sentence with this style in it may change.
	Lock string
	// Unreadable, unless it is "", names what no other format can show, such as "a matrix".
	Unreadable string
	// Anchor is where a link leads inside its document, with a "#". No other format has that place.
	Anchor string
	Look   Look
}

// Look is what a style means, as far as another format can show it.
type Look struct {
	Bold, Italic, Struck, Hidden bool
	// Script and Font make characters read as others: a raised 6 as ⁶, an m in Symbol as µ.
	Script *notation.Script
	Font   *notation.Font
	Link   string
}

// LookOf adds up the looks of nested styles.
func LookOf(styles []*Style) (look Look) {
	for _, style := range styles {
		inner := style.Look
		look.Bold = look.Bold || inner.Bold
		look.Italic = look.Italic || inner.Italic
		look.Struck = look.Struck || inner.Struck
		look.Hidden = look.Hidden || inner.Hidden
		look.Script = cmp.Or(inner.Script, look.Script)
		look.Font = cmp.Or(inner.Font, look.Font)
		look.Link = cmp.Or(inner.Link, look.Link)
	}
	return look
}

// altersValue reports whether text would mean something else in this look, so that new words must never take it.
func (l Look) altersValue() bool { return l.Struck || l.Hidden || l.Script != nil || l.Font != nil }

// Nest returns styles with one more inside.
func Nest(styles []*Style, inner *Style) []*Style { return append(slices.Clip(styles), inner) }

// Role says how a span takes part in the prose.
type Role uint8

// The roles of a span.
const (
	Text   Role = iota
	Space       // white space with a spelling of its own, such as a wrapped line
	Break       // a forced line break or a tab, which may end a block
	Object      // a word that is not prose, such as code or an image
	Mark        // markup between words, such as a bookmark or a note's number, which the parser does not see
	Joint       // what parts the halves of one word, such as a hyphen at the end of a line; it goes if the word changes
)

// Tie says which words a mark belongs to.
type Tie uint8

// The ties of a mark.
const (
	Follows Tie = iota // the word before it, as a note's number does
	Opens              // the words up to the mark that closes its range, as a comment's start does
	Closes
	Loose // none, as a spelling checker's mark
)

// PageBreak is the text of a break that always ends a block, and so is never lost with the white space of a sentence.
const PageBreak = "\n\n"

// Span is a stretch of a passage in one style.
type Span struct {
	Role Role
	Tie  Tie
	// Text is what a reader sees, and Raw is its spelling in the source, or "" if it has none yet.
	Text, Raw string
	// Typed is the characters to spell in place of Text, where the style makes them read as others.
	Typed  string
	Styles []*Style // outermost first
	// At is the span's place in the passage's Source, in bytes.
	At int
	// Range is the name that the marks at both ends of a range share.
	Range string
	// Inner is the content of an object or a mark, which another format writes in its place.
	Inner   []Span
	Picture *Picture
	// Starts is what a new break opens.
	Starts prose.Break
	// Pinned white space holds a page's number or head, which may move to another space but is never lost.
	Pinned bool
	// Comment is the new one whose range a mark opens or closes.
	Comment *prose.Comment
}

// Picture is an image, a video or the like.
type Picture struct {
	Description string
	// Address, unless it is nil, gives the picture's URL, or "" if browsers cannot show it.
	Address func() string
	// Decorative pictures say that they have no meaning.
	Decorative bool
	// Image is its content, once that has been read for a format that embeds it.
	Image *Image
}

// Image is a file of pixels.
type Image struct {
	Data []byte
	// Kind is "png", "jpeg" or "gif".
	Kind          string
	Width, Height int
}

// spelling is what the span adds to the prose.
func (s Span) spelling() string {
	switch s.Role {
	case Object:
		return string(prose.Object)
	case Mark, Joint:
		return ""
	}
	return s.Text
}

// isLiteral reports whether the span's text can be cut anywhere.
func (s Span) isLiteral() bool { return s.Typed == "" && (s.Raw == "" || s.Raw == s.Text) }

// cut returns a range of a span's text as a span.
func (s Span) cut(start, end int) Span {
	if start == 0 && end == len(s.Text) {
		return s
	}
	part := Span{Role: s.Role, Text: s.Text[start:end], Styles: s.Styles, At: s.At}
	if s.Raw == s.Text {
		part.Raw, part.At = part.Text, s.At+start
	}
	return part
}

// endsLine reports whether the span is a tab or the end of a line, forced or not.
func (s Span) endsLine() bool {
	return s.Role == Break || s.Role == Space && strings.ContainsAny(s.Raw, "\r\n\t")
}

// Verbatim makes the spans of a passage in which nothing may change.
func Verbatim(text string) []Span { return []Span{{Role: Object, Text: text}} }

// Unreadable makes an object of something that only its own format can show.
func Unreadable(what string, styles []*Style) Span {
	return Span{Role: Object, Text: string(prose.Object), Styles: Nest(styles, &Style{Unreadable: what})}
}

var templateTag = &Style{Lock: "it holds the tag of a template, whose place matters"}

// Template makes an object of a template's slot, such as {{ name }}. A tag, such as {% if %}, also locks its sentence.
func Template(raw string, styles []*Style) Span {
	content := strings.TrimLeft(raw, "{- ")
	command, _, _ := strings.Cut(strings.TrimRight(content, "}- "), " ")
	if strings.IndexAny(content, "%<#/^!") == 0 || slices.Contains([]string{"if", "else", "end", "range", "with"}, command) {
		styles = Nest(styles, templateTag)
	}
	return Span{Role: Object, Text: raw, Raw: raw, Styles: styles}
}
