package notation

import "strings"

// Font is a font that draws symbols in place of letters, as Symbol draws µ for m.
type Font struct {
	Name   string
	glyphs map[rune]rune
}

const unknownGlyph = '\uFFFD'

var (
	symbol = map[rune]string{
		0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
		0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑",
	}
	// wingdings has what forms and leaflets use: telephones, faces, bullets, boxes, arrows and ticks.
	wingdings = map[rune]string{
		0x20: " ", 0x22: "✂", 0x28: "☎✆✉✉", 0x45: "☜☞", 0x4A: "☺😐☹", 0x6C: "●❍■□□❑❒", 0x75: "◆❖", 0x9F: "•", 0xA1: "○", 0xA7: "▪☐",
		0xD8: "➢", 0xDF: "←→↑↓", 0xE7: "←→↑↓", 0xEF: "⇦⇨⇧⇩", 0xFB: "✗✓☒☑",
	}
	fonts = map[string]*Font{
		"symbol": newFont("Symbol", symbol), "symbolmt": newFont("Symbol", symbol), "symbol mt": newFont("Symbol", symbol),
		"wingdings": newFont("Wingdings", wingdings), "wingdings 2": newFont("Wingdings 2", nil), "wingdings 3": newFont("Wingdings 3", nil),
		"webdings": newFont("Webdings", nil), "mt extra": newFont("MT Extra", nil), "marlett": newFont("Marlett", nil),
		"zapfdingbats": newFont("Zapf Dingbats", nil), "zapf dingbats": newFont("Zapf Dingbats", nil),
	}
)

// newFont takes runs of glyphs, each by the code of its first.
func newFont(name string, runs map[rune]string) *Font {
	font := &Font{Name: name, glyphs: map[rune]rune{' ': ' '}}
	for first, run := range runs {
		for i, glyph := range []rune(run) {
			font.glyphs[first+rune(i)] = glyph
		}
	}
	return font
}

// SymbolFont returns the font of a name, or nil if it draws letters as letters.
func SymbolFont(name string) *Font { return fonts[strings.ToLower(strings.Trim(name, `"' `))] }

// Read returns what the font draws for text. It reports false if it does not know some glyph.
func (f *Font) Read(text string) (drawn string, ok bool) {
	// Word stores these fonts' codes either as they are, or moved up into the private use area.
	const moved, codes = 0xF000, 0x100
	drawn = strings.Map(func(r rune) rune {
		switch {
		case r >= moved && r < moved+codes:
			r -= moved
		case r >= codes, r == '\u00A0':
			return r // another font draws it
		}
		if glyph, known := f.glyphs[r]; known {
			return glyph
		}
		return unknownGlyph
	}, text)
	return drawn, !strings.ContainsRune(drawn, unknownGlyph)
}
