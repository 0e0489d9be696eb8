package document

import (
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
)

var (
	letters = regexp.MustCompile(`\pL{3,}`)
	runText = regexp.MustCompile(`<w:(?:t|delText)\b[^>]*>([^<]*)`)
)

func textIn(xml string) (text string) {
	for _, m := range runText.FindAllStringSubmatch(xml, -1) {
		text += m[1]
	}
	return text
}

// commented gives the words in the range of each of llano's comments, by the comment's text.
func commented(t *testing.T, file string) map[string]string {
	t.Helper()
	parts, words := unzip(t, file), map[string]string{}
	body := parts["word/document.xml"]
	for _, c := range regexp.MustCompile(`(?s)<w:comment w:id="(\d+)" w:author="llano".*?</w:comment>`).FindAllStringSubmatch(parts["word/comments.xml"], -1) {
		_, rest, _ := strings.Cut(body, `<w:commentRangeStart w:id="`+c[1]+`"/>`)
		inside, _, _ := strings.Cut(rest, `<w:commentRangeEnd w:id="`+c[1]+`"/>`)
		remark, text := textIn(c[0]), textIn(inside)
		if strings.Contains(inside, "footnoteReference") && text == "" { // a comment on a note quotes its words
			text, remark, _ = strings.Cut(strings.TrimPrefix(remark, "“"), "”")
		}
		words[remark] = text
	}
	return words
}

// samples are documents of every format.
func samples(t *testing.T) map[string]string {
	t.Helper()
	const text = "Aviso\r\n\r\nb) El niño 🙂 abre \"hoy\" la sala\r\n   grande.\rSigue así."
	record, err := json.Marshal(map[string]string{"id": "ñ", "text": text + " <Fin>"})
	check(t, err)
	all := map[string]string{"a.txt": text, "a.jsonl": "\n" + strings.Replace(string(record), "🙂", `\ud83d\ude42`, 1)}
	for _, name := range []string{"leaflet.md", "leaflet.html", "leaflet.docx"} {
		all[name] = string(sample(t, name))
	}
	return all
}

func TestCommentsAreOnTheirWords(t *testing.T) {
	for name, input := range samples(t) {
		d, err := Open([]byte(input), Source{Name: name})
		check(t, err)
		for seed := range uint64(10) {
			random := rand.New(rand.NewPCG(seed, 0))
			var results []prose.Result
			want := map[string]string{}
			for _, block := range d.Blocks() {
				result := block.Unchanged()
				if seed%2 == 1 {
					result = shuffle(random, block)
				}
				for _, word := range letters.FindAllStringIndex(block.Text, -1) {
					if remark := fmt.Sprint("n.º ", len(want)); random.IntN(3) == 0 {
						result.Comments = append(result.Comments, prose.Comment{Range: prose.Range{Start: word[0], End: word[1]}, Text: remark})
						want[remark] = block.Text[word[0]:word[1]]
					}
				}
				results = append(results, result)
			}
			output := save(t, d, results, Target{Format: DOCX, TrackChanges: seed%2 == 1})
			checkWordFile(t, output)
			checkWordFile(t, save(t, d, results, Target{Format: DOCX}))
			equal(t, commented(t, reject(t, output)), want)
			if old := unzip(t, string(sample(t, "leaflet.docx")))["word/comments.xml"]; d.Format == DOCX {
				equal(t, strings.HasPrefix(unzip(t, output)["word/comments.xml"], old[:strings.LastIndex(old, "</")]), true)
				equal(t, outline(t, name, reject(t, output)), outline(t, name, input))
			}
		}
	}
}

func TestCommentsOverlapAndTakeInNewWords(t *testing.T) {
	input := rezip(t, map[string]string{"word/document.xml": `<w:document xmlns:w="w"><w:body><w:p><w:r><w:t>Hay que sufragar </w:t></w:r>` +
		`<w:hyperlink><w:r><w:t>la sala azul</w:t></w:r></w:hyperlink></w:p></w:body></w:document>`})
	d, err := Open([]byte(input), Source{Name: "a.docx"})
	check(t, err)
	block := d.Blocks()[0]
	result := toy(block)
	result.Comments = []prose.Comment{{Range: block.RangeOf(8, 16), Text: "a<b\n&"}, {Range: block.RangeOf(4, 24), Text: "c"}, {Text: "d"}}
	output := save(t, d, []prose.Result{result}, Target{})
	checkWordFile(t, output)
	equal(t, commented(t, output), map[string]string{"a&lt;b&amp;": "pagar", "c": "que pagar la sala", "d": "Hay que pagar la sala azul"})
	equal(t, strings.Count(unzip(t, output)["word/document.xml"], "<w:hyperlink>"), 1)
}

func TestEachWordIsLocatedInItsFile(t *testing.T) {
	for name, input := range samples(t) {
		d, err := Open([]byte(input), Source{Name: name})
		check(t, err)
		if d.Format == DOCX {
			start, end := d.Blocks()[1].Locate(prose.Range{Start: 3, End: 5})
			equal(t, []prose.Position{start, end}, []prose.Position{{Line: 2, Column: 4}, {Line: 2, Column: 6}})
			continue
		}
		lines := regexp.MustCompile(`\r\n|\r|\n`).Split(input, -1)
		for _, block := range d.Blocks() {
			for _, word := range letters.FindAllStringIndex(block.Text, -1) {
				start, end := block.Locate(prose.Range{Start: word[0], End: word[1]})
				got := string([]rune(lines[start.Line-1])[start.Column-1 : end.Column-1])
				equal(t, html.UnescapeString(strings.ReplaceAll(got, "</span>", "")), block.Text[word[0]:word[1]])
			}
		}
	}
}
