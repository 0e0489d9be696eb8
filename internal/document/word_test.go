package document

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/document/prose"
)

func TestWordFilesKeepAllButTheirProse(t *testing.T) {
	input := string(sample(t, "leaflet.docx"))
	asMarkdown := func(file string) string { return run(t, "a.docx", file, unchanged, Target{Format: Markdown}) }
	want := run(t, "a.docx", input, toy, Target{Format: Markdown})
	for _, tracked := range []bool{false, true} {
		output := run(t, "a.docx", input, toy, Target{TrackChanges: tracked})
		equal(t, asMarkdown(output), want)
		before, after := unzip(t, input), unzip(t, output)
		for _, tag := range strings.Fields("p tbl hyperlink drawing bookmarkStart bookmarkEnd commentRangeStart commentRangeEnd commentReference footnoteReference fldChar br numPr") {
			count := func(xml string) int { return len(regexp.MustCompile("<w:"+tag+"[ />]").FindAllString(xml, -1)) }
			if n := count(before["word/document.xml"]); n == 0 || n != count(after["word/document.xml"]) {
				t.Errorf("%d of <w:%s> became %d", n, tag, count(after["word/document.xml"]))
			}
		}
		ids := regexp.MustCompile(`<w:(?:ins|del) w:id="\d+"`).FindAllString(after["word/document.xml"]+after["word/footnotes.xml"], -1)
		equal(t, len(slices.Compact(slices.Sorted(slices.Values(ids)))), len(ids))
		for _, name := range []string{"word/document.xml", "word/footnotes.xml"} {
			delete(before, name)
			delete(after, name)
		}
		equal(t, after, before)
	}
	equal(t, asMarkdown(reject(t, run(t, "a.docx", input, toy, Target{TrackChanges: true, Glossary: true}))), asMarkdown(input))
}

func TestTextBecomesAWordFileWithRevisions(t *testing.T) {
	output := run(t, "a.txt", "Título\n\nHay que\nsufragar esto.\n", toy, Target{Format: DOCX, TrackChanges: true})
	equal(t, texts(t, "a.docx", output), []string{"Título", "Hay que pagar esto."})
	equal(t, texts(t, "a.docx", reject(t, output)), []string{"Título", "Hay que sufragar esto."})
}

// Word cuts runs wherever a spelling mark or an editing session ended, even inside a word.
func TestRunsAsWordCutsThem(t *testing.T) {
	const body = `<w:document xmlns:w="w"><w:body>
<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:t>Índice, que sigue</w:t></w:r></w:p>
<w:p><w:r><w:t>sufragar</w:t></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r></w:p>
<w:p w:rsidR="1"><w:r><w:t xml:space="preserve">Hay que </w:t></w:r><w:proofErr w:type="spellStart"/><w:r w:rsidR="2"><w:t>sufra</w:t></w:r>
<w:r><w:lastRenderedPageBreak/><w:t>gar</w:t></w:r><w:proofErr w:type="spellEnd"/><w:r><w:rPr><w:vanish/></w:rPr><w:t>oculto</w:t></w:r><w:r><w:t>.</w:t><w:tab/><w:t>Fin</w:t></w:r></w:p>
</w:body></w:document>`
	for _, prefix := range []string{"w", "ns0"} {
		xml := strings.NewReplacer("w:", prefix+":", "xmlns:w", "xmlns:"+prefix).Replace(body)
		output := run(t, "a.docx", rezip(t, map[string]string{"word/document.xml": xml}), toy, Target{})
		equal(t, run(t, "a.docx", output, unchanged, Target{Format: Text}), "Índice, que sigue\n\nsufragar\n\nHay que pagar.\tFin\n")
		equal(t, strings.Contains(unzip(t, output)["word/document.xml"], "oculto"), true)
	}
}

// saveAll writes a document with the result of some rules on each of its blocks in turn.
func saveAll(t *testing.T, name, input string, rules func(prose.Block) prose.Result, target Target) string {
	t.Helper()
	d, err := Open([]byte(input), Source{Name: name})
	check(t, err)
	var results []prose.Result
	for _, block := range d.Blocks() {
		results = append(results, rules(block))
	}
	return save(t, d, results, target)
}

func TestLibreOfficeOpensOurFiles(t *testing.T) {
	office, folder := testenv.Program(t, "soffice", "libreoffice"), t.TempDir()
	word, markdown := string(sample(t, "leaflet.docx")), string(sample(t, "leaflet.md"))
	files := map[string]string{
		"plain":   run(t, "a.docx", word, toy, Target{Glossary: true}),
		"tracked": run(t, "a.docx", word, toy, Target{Glossary: true, TrackChanges: true}),
		"new":     run(t, "a.md", markdown, toy, Target{Format: DOCX, Glossary: true, Language: "es"}),
	}
	random := rand.New(rand.NewPCG(1, 0))
	laidOut := func(block prose.Block) prose.Result {
		result := breakUp(random, block)
		if strings.HasPrefix(block.Text, "La biblioteca, que") {
			result = block.Unchanged() // LibreOffice 7.4 forgets that the mark of a paragraph with a footnote is an insertion
		}
		result.Comments = []prose.Comment{{Range: prose.Range{End: strings.IndexAny(block.Text+" ", " ,")}, Text: "Sobre " + block.Text}}
		return result
	}
	files["lists"] = saveAll(t, "a.docx", word, laidOut, Target{})
	files["tracked lists"] = saveAll(t, "a.docx", word, laidOut, Target{TrackChanges: true})
	args := []string{"-env:UserInstallation=file://" + filepath.ToSlash(folder) + "/profile", "--headless", "--convert-to", "docx", "--outdir", filepath.Join(folder, "saved")}
	for name, file := range files {
		args = append(args, filepath.Join(folder, name+".docx"))
		check(t, os.WriteFile(args[len(args)-1], []byte(file), 0o644))
	}
	log, err := exec.CommandContext(t.Context(), office, args...).CombinedOutput()
	t.Logf("%s", log)
	check(t, err)
	asMarkdown := func(file string) string { return run(t, "a.docx", file, unchanged, Target{Format: Markdown}) }
	for name, file := range files {
		saved, err := os.ReadFile(filepath.Join(folder, "saved", name+".docx"))
		check(t, err)
		if name == "new" { // LibreOffice gives it other styles
			equal(t, seen(t, "a.docx", string(saved)), seen(t, "a.docx", file))
			continue
		}
		equal(t, asMarkdown(string(saved)), asMarkdown(file))
		equal(t, strings.Count(unzip(t, string(saved))["word/comments.xml"], "<w:comment "), strings.Count(unzip(t, file)["word/comments.xml"], "<w:comment "))
		if strings.HasPrefix(name, "tracked") {
			equal(t, asMarkdown(reject(t, string(saved))), asMarkdown(word))
		}
	}
}
