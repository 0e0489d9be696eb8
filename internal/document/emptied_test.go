package document

import (
	"strings"
	"testing"

	"example.org/llano/internal/document/prose"
)

// emptying returns a document's results once an editor has deleted the blocks that say "Fuera".
func emptying(t *testing.T, d *Document) (results []prose.Result) {
	for i, block := range d.Blocks() {
		result := block.Unchanged()
		if block.Text == "Fuera" {
			var err error
			result, err = d.WithRuns(i, result, nil)
			check(t, err)
		}
		results = append(results, result)
	}
	return results
}

func TestAnEmptiedItemLeavesNoBullet(t *testing.T) {
	for _, c := range []struct{ name, input, want string }{
		{"a.txt", "Traiga:\r\n\r\n- Fuera\r\n- Sol\r\n- Fuera\r\n\r\nFin.", "Traiga:\r\n\r\n- Sol\r\n\r\nFin."},
		{"a.md", "Traiga:\n\n- Fuera\n- Fuera\n- Sol\n- Fuera\n\nFin.\n", "Traiga:\n\n- Sol\n\nFin.\n"},
		{"a.md", "> 1. Sol\n> 2. Fuera", "> 1. Sol\n"},
		{"a.html", "<ul>\n<li class=\"a\">Fuera</li>\n<li><p>Fuera</p></li>\n<li>Sol</li>\n</ul>", "<ul>\n<li>Sol</li>\n</ul>"},
		{"a.html", "<ul><li>Fuera<ul><li>Sol</li></ul></li></ul>", "<ul><li><ul><li>Sol</li></ul></li></ul>"},
	} {
		d, err := Open([]byte(c.input), Source{Name: c.name})
		check(t, err)
		equal(t, save(t, d, emptying(t, d), Target{}), c.want)
	}
}

func TestAnEmptiedParagraphLeavesAWordFile(t *testing.T) {
	source, err := Open([]byte("Fuera\n\n- Sol\n- Fuera\n- Mar\n"), Source{Name: "a.md"})
	check(t, err)
	var unchanged []prose.Result
	for _, block := range source.Blocks() {
		unchanged = append(unchanged, block.Unchanged())
	}
	d, err := Open([]byte(save(t, source, unchanged, Target{Format: DOCX})), Source{Name: "a.docx"})
	check(t, err)
	body := func(target Target) string { return unzip(t, save(t, d, emptying(t, d), target))["word/document.xml"] }
	equal(t, strings.Count(body(Target{}), "</w:p>"), 2)
	equal(t, strings.Count(body(Target{TrackChanges: true}), "<w:rPr><w:del "), 2)
	equal(t, texts(t, "a.docx", save(t, d, emptying(t, d), Target{TrackChanges: true})), []string{"Sol", "Mar"})
}
