package document

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
)

var spacedWord = regexp.MustCompile(`\S+`)

// shuffle drops, repeats, swaps and replaces words at random, as rules might. Like the pipeline, it keeps each object once.
func shuffle(random *rand.Rand, block prose.Block) prose.Result {
	words := spacedWord.FindAllStringIndex(block.Text, -1)
	if i, j := random.IntN(len(words)), random.IntN(len(words)); random.IntN(2) == 0 {
		words[i], words[j] = words[j], words[i]
	}
	var pieces []prose.Piece
	end := -1
	for i, w := range words {
		word := []prose.Piece{copied(block, w[0], w[1])}
		if !strings.ContainsRune(word[0].Text, prose.Object) {
			switch novel := []string{"1.", "-", "otro", "«así»,", "a*b", "<i>", "#", "&amp;"}[random.IntN(8)]; random.IntN(10) {
			case 0:
				if i > 0 {
					continue
				}
			case 1:
				word = append(word, prose.Piece{Text: ". ", Source: word[0].Source}, word[0])
			case 2:
				word[0].Text, word[0].Copied = "x "+novel, false
			case 3:
				word = append([]prose.Piece{{Text: novel + " ", Source: word[0].Source}}, word...)
			}
		}
		if end == w[0]-1 && i > 0 {
			pieces = append(pieces, copied(block, end, w[0]))
		} else if i > 0 {
			pieces = append(pieces, prose.Piece{Text: " ", Source: word[0].Source})
		}
		pieces, end = append(pieces, word...), w[1]
	}
	return prose.Result{Pieces: pieces}
}

// Whatever rules do to the words, the saved file reads back as their result, and its revisions as the original.
func TestAnyResultReadsBack(t *testing.T) {
	words := func(texts []string) []string {
		// A picture that has come to the edge of a block is no longer in it, nor is a word that has become a label.
		all := strings.Fields(strings.ReplaceAll(strings.Join(texts, " "), string(prose.Object), ""))
		return slices.DeleteFunc(all, func(word string) bool { return word == "1." || word == "-" })
	}
	for _, name := range []string{"leaflet.md", "leaflet.html", "leaflet.docx"} {
		input := sample(t, name)
		d, err := Open(input, Source{Name: name})
		check(t, err)
		for seed := range uint64(150) {
			random := rand.New(rand.NewPCG(seed, 0))
			var results []prose.Result
			var want []string
			for i, block := range d.Blocks() {
				results = append(results, shuffle(random, block))
				want = append(want, results[i].Text())
			}
			var out strings.Builder
			target := Target{TrackChanges: d.Format == DOCX && seed%2 == 0}
			check(t, d.Save(&out, results, target))
			if got := texts(t, name, out.String()); !slices.Equal(words(got), words(want)) {
				equal(t, got, want)
				t.Fatalf("%s, seed %d", name, seed)
			}
			if target.TrackChanges {
				equal(t, texts(t, name, reject(t, out.String())), texts(t, name, string(input)))
			}
		}
	}
}

// soup lists markup for each format, to be thrown together in any order.
var soup = map[string][]string{
	"a.txt": {"\n", "\n\n", "-\n", "\u00AD", "\t", "\r\n", "12", "b) ", "- ", "\f", "**", "\uF06D", "\uFFFC"},
	"a.md": {
		"\n", "\n\n", "-\n", "  \n", "&shy;", "\u00AD", "*", "**", "~~", "~", "^", "==", "++", "%%", "$", "$$", "`", "[", "](u)", "![", "[^1]", "{#a}", "{{", "}}", "{% raw %}", "{% endraw %}",
		"\n!!! a\n    ", "\n: ", "\n> ", "\n- ", "\n1. ", "\n# ", "\n\t", "|", "\n|-|-|\n", "<b>", "</b>", "<sup>", "</sup>", "<br>", "<wbr>", "<code>", "</code>", "\n<div hidden>\n", "</div>", "<!--", "-->", "2",
	},
	"a.html": {
		"\n", "-\n", "&shy;", "\u00AD", "<wbr>", "<br>", "<p>", "</p>", "<b>", "</b>", "<s>", "</s>", "<sup>", "</sup>", "2", "<a href=u>", "</a>", "<i hidden>", "</i>", "<code>", "</code>", "<q>", "</q>",
		"<table>", "<tr>", "<td rowspan=2>", "<td colspan=2>", "</table>", "<ol>", "<li>", "</ol>", "<pre>", "</pre>", "<img>", "<select>", "<option>", "</select>", "<math>", "<mfrac>", "</math>", "<font face=Symbol>", "</font>", "<!--a-->", "</body>",
	},
	"a.docx": {
		`<w:bookmarkStart w:id="1"/>`, `<w:bookmarkEnd w:id="1"/>`, `<w:commentRangeStart w:id="1"/>`, `<w:commentRangeEnd w:id="1"/>`, `<w:proofErr/>`, "</w:p><w:p>",
		`<w:r><w:footnoteReference w:id="1"/></w:r>`, `<w:r><w:tab/></w:r>`, `<w:r><w:t>-</w:t><w:br/></w:r>`, `<w:r><w:softHyphen/></w:r>`, "<w:r><w:t>a\u00ADb</w:t></w:r>",
		`<w:r><w:rPr><w:vanish/></w:rPr><w:t>no</w:t></w:r>`, `<w:r><w:rPr><w:strike/></w:rPr><w:t>no </w:t></w:r>`, `<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2q</w:t></w:r>`,
		`<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>m b</w:t></w:r>`, `<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>`, `<w:r><w:drawing/></w:r>`,
		`<w:sdt><w:sdtContent><w:r><w:t>sol y mar</w:t></w:r></w:sdtContent></w:sdt>`, `<w:hyperlink><w:r><w:t>sol y mar</w:t></w:r></w:hyperlink>`,
	},
}

// Markup in any order, with any result, loses no byte that should stay, and gives files that open.
func TestAnyMarkupWithAnyResult(t *testing.T) {
	for name, markup := range soup {
		for seed := range uint64(150) {
			random := rand.New(rand.NewPCG(seed, 0))
			input := ""
			for range 14 {
				word := []string{"La sala", " abre", "hoy", " y ", ", que ", ". "}[random.IntN(6)]
				if name == "a.docx" {
					word = "<w:r><w:t>" + word + "</w:t></w:r>"
				}
				input += []string{word, markup[random.IntN(len(markup))]}[random.IntN(2)]
			}
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) { checkAnyResult(t, random, name, input) })
		}
	}
}

func checkAnyResult(t *testing.T, random *rand.Rand, name, input string) {
	t.Logf("%q", input)
	if name == "a.docx" {
		input = rezip(t, map[string]string{"word/document.xml": "<w:document><w:body><w:p>" + input + "</w:p></w:body></w:document>"})
	} else {
		equal(t, run(t, name, input, unchanged, Target{}), input)
	}
	d, err := Open([]byte(input), Source{Name: name})
	check(t, err)
	var results []prose.Result
	for _, block := range d.Blocks() {
		result := shuffle(random, block)
		if block.Check != nil {
			_ = block.Check(prose.Range{End: len(block.Text)}, result.Pieces) // an editor may overrule it
		}
		results = append(results, result)
	}
	for _, to := range []Format{Text, Markdown, HTML, JSONL, JSON, DOCX} {
		var out strings.Builder
		err := d.Save(&out, results, Target{Format: to, TrackChanges: to == DOCX})
		if err != nil && (to == d.Format || !strings.Contains(err.Error(), "cannot show")) {
			t.Fatal(err)
		}
		if err == nil && to == DOCX {
			rejected := seen(t, "a.docx", reject(t, out.String()))
			if d.Format == DOCX {
				equal(t, rejected, seen(t, name, input))
			}
		}
	}
}

// No text, however broken, fails or loses a byte.
func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"***a** b*, que [c](d) ![e][f] <b>g\n\n> h\\\n> ~~i~~, que", "<b><p>a</b>, que<i>b<script>c", "|a|\n|-|\n|`b\\|c`, que|d|", "<a>a, que</a><"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, name := range []string{"a.txt", "a.md", "a.html"} {
			if _, err := Open([]byte(input), Source{Name: name}); err != nil || strings.ContainsAny(input, "\uFEFF\uFFFD") {
				continue
			}
			equal(t, run(t, name, input, unchanged, Target{}), input)
			run(t, name, input, toy, Target{Format: JSON})
			checkAnyResult(t, rand.New(rand.NewPCG(0, 0)), name, input)
		}
	})
}
