package document

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
)

const office = "https://example.org/sede"

var (
	inBold = prose.Emphasis{Bold: true}
	linked = prose.Emphasis{Link: office}
)

func TestAnEditorReordersBoldAndALink(t *testing.T) {
	const markdown = "Pida la ayuda en la [sede](" + office + ")[^1] hasta el **30 de abril**.\n\n[^1]: Abre hoy.\n"
	typed := []prose.Run{
		{Text: "Hasta el "}, {Text: "30 de abril", Emphasis: inBold}, {Text: ":"},
		{Starts: prose.NewItem, Text: "vaya a la "}, {Text: "sede", Emphasis: linked},
		{Starts: prose.NewItem, Text: "y pida la "}, {Text: "ayuda", Emphasis: prose.Emphasis{Italic: true}}, {Starts: prose.NewLine, Text: "nueva."},
	}
	d, err := Open([]byte(markdown), Source{Name: "a.md"})
	check(t, err)
	results := []prose.Result{d.Blocks()[0].Unchanged(), d.Blocks()[1].Unchanged()}
	equal(t, d.Runs(0, results[0]), []prose.Run{
		{Text: "Pida la ayuda en la "}, {Text: "sede", Emphasis: linked}, {Text: " hasta el "}, {Text: "30 de abril", Emphasis: inBold}, {Text: "."},
	})
	results[0], err = d.WithRuns(0, results[0], typed)
	check(t, err)
	equal(t, d.Runs(0, results[0]), typed)
	equal(t, save(t, d, results, Target{}), "Hasta el **30 de abril**:\n\n- vaya a la [sede]("+office+")[^1]\n- y pida la *ayuda*  \n  nueva.\n\n[^1]: Abre hoy.\n")
}

// retype edits runs at random: it moves, drops and adds words, and sets their emphasis and layout.
func retype(random *rand.Rand, block prose.Block, runs []prose.Run) (typed []prose.Run) {
	var words []prose.Run
	for _, run := range runs {
		if run.Object != 0 {
			words = append(words, prose.Run{Object: run.Object})
			continue
		}
		for _, word := range letters.FindAllString(run.Text, -1) {
			words = append(words, prose.Run{Text: word, Emphasis: run.Emphasis})
		}
	}
	words = append(words, prose.Run{Text: "nueva"})
	cut := random.IntN(len(words))
	for _, word := range slices.Concat([]prose.Run{{Text: "Ya"}}, words[cut:], words[:cut], []prose.Run{{Text: "fin"}}) {
		if word.Object == 0 && random.IntN(3) == 0 {
			word.Emphasis = prose.Emphasis{Bold: random.IntN(2) == 0, Italic: random.IntN(2) == 0, Link: []string{"", "", office}[random.IntN(3)]}
		}
		if starts := prose.Break(1 + random.IntN(3)); len(typed) > 0 && word.Object == 0 && random.IntN(6) == 0 && block.Allows(starts) {
			word.Starts = starts
		} else if len(typed) > 0 {
			typed = append(typed, prose.Run{Text: " "})
		}
		typed = append(typed, word)
	}
	return typed
}

// wordsOf lists the words of runs, each with its emphasis and the break before it.
func wordsOf(runs []prose.Run) (words []prose.Run) {
	for _, run := range runs {
		for _, word := range strings.Fields(run.Text) {
			if run.Object == 0 {
				words = append(words, prose.Run{Starts: run.Starts, Text: word, Emphasis: run.Emphasis})
			}
			run.Starts = prose.NoBreak
		}
	}
	return words
}

func TestAFileGetsJustWhatTheEditorSees(t *testing.T) {
	for _, name := range []string{"leaflet.md", "leaflet.html", "leaflet.docx"} {
		input := sample(t, name)
		d, err := Open(input, Source{Name: name})
		check(t, err)
		for seed := range uint64(20) {
			random := rand.New(rand.NewPCG(seed, 0))
			var results []prose.Result
			for i, block := range d.Blocks() {
				typed := retype(random, block, d.Runs(i, toy(block)))
				edited, err := d.WithRuns(i, toy(block), typed)
				if strings.HasSuffix(block.Text, "Un patio") && name == "leaflet.html" { // its link is around its item
					equal(t, errors.Is(err, errInherited), true)
					edited = block.Unchanged()
				} else {
					check(t, err)
					equal(t, wordsOf(d.Runs(i, edited)), wordsOf(typed))
				}
				results = append(results, edited)
			}
			checkReadsBack(t, d, results)
			if t.Failed() {
				t.Fatalf("%s, seed %d", name, seed)
			}
		}
	}
}

func TestRunsThatAreLeftAloneChangeNothing(t *testing.T) {
	for name, input := range samples(t) {
		d, err := Open([]byte(input), Source{Name: name})
		check(t, err)
		var results, none []prose.Result
		for i, block := range d.Blocks() {
			same, err := d.WithRuns(i, block.Unchanged(), d.Runs(i, block.Unchanged()))
			check(t, err)
			results = append(results, same)
			none = append(none, block.Unchanged())
		}
		got := outline(t, "a.docx", save(t, d, results, Target{Format: DOCX}))
		for i := range got {
			if d.Format == Text || d.Format == JSONL { // the editor has seen the ends of its short lines, so they stay
				got[i] = strings.ReplaceAll(got[i], "\n", " ")
			}
		}
		equal(t, got, outline(t, "a.docx", save(t, d, none, Target{Format: DOCX})))
	}
}

func TestAnEditorSeesTheLinesThatWereMeant(t *testing.T) {
	const long = "Esta línea es tan larga que un programa la ha tenido que partir en"
	d, err := Open([]byte(long+"\ndos, y esta otra\nno."), Source{Name: "a.txt"})
	check(t, err)
	equal(t, d.Runs(0, d.Blocks()[0].Unchanged()), []prose.Run{{Text: long + " dos, y esta otra"}, {Starts: prose.NewLine, Text: "no."}})
}

func TestWordsKeepTheirFontAndLeaveTheLookOfALink(t *testing.T) {
	input := rezip(t, map[string]string{"word/document.xml": `<w:document xmlns:w="w"><w:body><w:p><w:r><w:rPr><w:sz w:val="40"/></w:rPr><w:t>Vaya </w:t></w:r>` +
		`<w:hyperlink w:anchor="fin"><w:r><w:rPr><w:u w:val="double"/></w:rPr><w:t>abajo</w:t></w:r></w:hyperlink></w:p></w:body></w:document>`})
	d, err := Open([]byte(input), Source{Name: "a.docx"})
	check(t, err)
	edited, err := d.WithRuns(0, d.Blocks()[0].Unchanged(), []prose.Run{{Text: "Mire", Emphasis: prose.Emphasis{Link: "#fin"}}, {Text: " abajo", Emphasis: inBold}})
	check(t, err)
	equal(t, unzip(t, save(t, d, []prose.Result{edited}, Target{}))["word/document.xml"], `<w:document xmlns:w="w"><w:body><w:p>`+
		`<w:hyperlink w:anchor="fin"><w:r><w:rPr><w:u w:val="double"/></w:rPr><w:t xml:space="preserve">Mire</w:t></w:r></w:hyperlink>`+
		`<w:r><w:rPr><w:b/><w:bCs/><w:sz w:val="40"/></w:rPr><w:t xml:space="preserve"> abajo</w:t></w:r></w:p></w:body></w:document>`)
}

func TestRunsThatAFileCannotTakeAreRefused(t *testing.T) {
	d, err := Open([]byte("<h1>Pulse <code>F1</code> ya</h1>"), Source{Name: "a.html"})
	check(t, err)
	key := prose.Run{Object: 1}
	for want, runs := range map[string][]prose.Run{
		"is missing":      {{Text: "Pulse"}},
		"no other object": {key, key},
		"no list":         {key, {Starts: prose.NewItem, Text: "ya"}},
		"end of a line":   {key, {Text: "a\nb"}},
		"no address":      {key, {Text: "ya", Emphasis: prose.Emphasis{Link: "javascript:void(0)"}}},
	} {
		if _, err := d.WithRuns(0, d.Blocks()[0].Unchanged(), runs); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
