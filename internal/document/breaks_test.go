package document

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

var spaceBetweenWords = regexp.MustCompile(`\pL[,.]?( )\pL\pL`)

// breakUp starts lines, paragraphs and items at random words, as far as the block allows.
func breakUp(random *rand.Rand, block prose.Block) (result prose.Result) {
	at := 0
	if random.IntN(8) == 0 && block.Kind == prose.Paragraph && block.Allows(prose.NewItem) {
		result.Pieces = append(result.Pieces, prose.Piece{Text: "- ", Break: prose.NewItem})
	}
	for _, m := range spaceBetweenWords.FindAllStringSubmatchIndex(block.Text, -1) {
		starts := []prose.Break{prose.NewLine, prose.NewParagraph, prose.NewItem, prose.NewItem}[random.IntN(4)]
		if random.IntN(3) == 0 && block.Allows(starts) {
			result.Pieces = append(result.Pieces, copied(block, at, m[2]),
				prose.Piece{Text: starts.String(), Source: prose.Range{Start: m[3], End: m[3]}, Break: starts})
			at = m[3]
		}
	}
	result.Pieces = append(result.Pieces, copied(block, at, len(block.Text)))
	return result
}

// outline shows each paragraph of a document with its label, its depth, and the look of each word.
func outline(t interface{ Fatal(...any) }, name, input string) (paragraphs []string) {
	d, err := Open([]byte(input), Source{Name: name})
	check(t, err)
	for _, u := range d.held {
		for _, p := range u.passages {
			paragraphs = appendOutline(paragraphs, passage.NewParagraph(p.Shape, passage.Kept(p.Spans)))
		}
	}
	return paragraphs
}

func appendOutline(paragraphs []string, p passage.Paragraph) []string {
	if len(p.Steps) == 0 {
		return paragraphs
	}
	text, last := "", passage.Look{}
	for _, step := range p.Steps {
		look := passage.LookOf(step.Styles)
		if passage.HasWord(step.Text) && look != last {
			words := strings.TrimLeftFunc(step.Text, func(r rune) bool { return !passage.InWord(r) })
			step.Text = strings.TrimSuffix(step.Text, words) + fmt.Sprintf("‹%t,%t,%s›", look.Bold, look.Italic, look.Link) + words
			last = look
		}
		text += step.Text
	}
	if p.Shape.Label != "" {
		text = strings.Repeat("»", p.Shape.Depth) + p.Shape.Label + " " + text
	}
	return append(paragraphs, regexp.MustCompile(` +`).ReplaceAllString(strings.TrimSpace(text), " "))
}

// wantedOutline is that of a document's results, before any format has written them.
func wantedOutline(d *Document, results []prose.Result) (paragraphs []string) {
	for _, u := range d.held {
		for _, p := range u.passages {
			for _, part := range passage.NewParagraph(p.Shape, passage.Kept(p.Result(results[:len(p.Blocks)]))).Split() {
				paragraphs = appendOutline(paragraphs, part)
			}
			results = results[len(p.Blocks):]
		}
	}
	return paragraphs
}

func save(t *testing.T, d *Document, results []prose.Result, target Target) string {
	t.Helper()
	var out strings.Builder
	check(t, d.Save(&out, results, target))
	return out.String()
}

// checkReadsBack tests that a saved document holds its results, and that its revisions lead to them and to the original.
func checkReadsBack(t *testing.T, d *Document, results []prose.Result) {
	t.Helper()
	var none []prose.Result
	for _, block := range d.Blocks() {
		none = append(none, block.Unchanged())
	}
	equal(t, outline(t, d.Name, save(t, d, results, Target{})), wantedOutline(d, results))
	tracked := save(t, d, results, Target{Format: DOCX, TrackChanges: true})
	checkWordFile(t, tracked)
	equal(t, outline(t, "a.docx", accept(t, tracked)), outline(t, "a.docx", save(t, d, results, Target{Format: DOCX})))
	equal(t, outline(t, "a.docx", reject(t, tracked)), outline(t, "a.docx", save(t, d, none, Target{Format: DOCX})))
}

func TestAnyLayoutReadsBack(t *testing.T) {
	for _, name := range []string{"leaflet.md", "leaflet.html", "leaflet.docx"} {
		input := sample(t, name)
		d, err := Open(input, Source{Name: name})
		check(t, err)
		for seed := range uint64(25) {
			random := rand.New(rand.NewPCG(seed, 0))
			var results []prose.Result
			for _, block := range d.Blocks() {
				results = append(results, breakUp(random, block))
			}
			checkReadsBack(t, d, results)
			if t.Failed() {
				t.Fatalf("%s, seed %d", name, seed)
			}
		}
	}
}

func TestASplitParagraphKeepsWhatIsSaidOfItOnce(t *testing.T) {
	input := rezip(t, map[string]string{"word/document.xml": `<w:document xmlns:w="w"><w:body><w:p w14:paraId="1A"><w:pPr><w:pageBreakBefore/>` +
		`<w:jc w:val="both"/><w:rPr><w:i/></w:rPr><w:sectPr/></w:pPr><w:r><w:t>Traiga sol. Gracias.</w:t></w:r></w:p></w:body></w:document>`})
	d, err := Open([]byte(input), Source{Name: "a.docx"})
	check(t, err)
	edited := Edit(toy(d.Blocks()[0]), map[int]string{0: "Traiga\n- sol.\n\nGracias."})
	output := save(t, d, []prose.Result{edited}, Target{})
	checkWordFile(t, output)
	equal(t, outline(t, "a.docx", output), []string{"Traiga", "• sol.", "Gracias."})
	paragraphs := strings.Split(unzip(t, output)["word/document.xml"], "</w:p>")
	for markup, want := range map[string][]bool{"paraId": {true, false, false}, "pageBreak": {true, false, false}, "sectPr": {false, false, true}, "both": {true, true, true}} {
		for i := range want {
			if strings.Contains(paragraphs[i], markup) != want[i] {
				t.Errorf("%s in %s", markup, paragraphs[i])
			}
		}
	}
}

func TestNoResultLosesThePageLinesOfASentence(t *testing.T) {
	const first, second = "\n\n- 12 -\n\n", "\nPágina 13\n"
	d, err := Open([]byte("La sala grande del barrio abre los"+first+"lunes por la tarde y también los mar-"+second+"tes, si no llueve."), Source{Name: "a.txt"})
	check(t, err)
	block := d.Blocks()[0]
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		retyped, err := d.WithRuns(0, block.Unchanged(), retype(random, block, d.Runs(0, block.Unchanged())))
		check(t, err)
		for _, result := range []prose.Result{shuffle(random, block), breakUp(random, block), retyped, Edit(toy(block), map[int]string{0: "Abre."})} {
			if output := save(t, d, []prose.Result{result}, Target{}); strings.Count(output, first) != 1 || strings.Count(output, second) != 1 {
				t.Fatalf("seed %d: %q", seed, output)
			}
		}
	}
}
