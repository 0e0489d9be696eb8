package document_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// disguise marks up some words of a paragraph, hyphenates others, and wraps it.
func disguise(random *rand.Rand, format, text string) string {
	emphases := map[string][]string{
		"markdown": {"*@*", "**@**", "==@==", "++@++", "<span class=x>@</span>"},
		"html":     {"<b>@</b>", "<mark><i>@</i></mark>"},
		"docx":     {run("<w:b/>", "@"), `<w:proofErr w:type="spellStart"/>` + run("", "@") + `<w:proofErr w:type="spellEnd"/>`},
	}[format]
	hyphens := map[string][]string{
		"markdown": {"-\n", "&shy;"}, "html": {"-\n  ", "&shy;", "<wbr>"},
		"docx": {"<w:r><w:softHyphen/></w:r>", run("", "\u00AD"), run("", "-") + "<w:r><w:br/></w:r>"},
	}[format]
	if hyphens == nil {
		hyphens = []string{"-\n", "-\r\n", "\u00AD"}
	}
	var spelled strings.Builder
	for i, word := range strings.Fields(text) {
		plain := !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
		switch {
		case i == 0:
		case plain && format != "docx" && random.IntN(6) == 0:
			spelled.WriteString("\n")
		default:
			spelled.WriteString(words(format, " "))
		}
		switch choice := random.IntN(5); {
		case plain && choice <= 1 && len(word) > 5:
			spelled.WriteString(words(format, word[:3]) + hyphens[random.IntN(len(hyphens))] + words(format, word[3:]))
		case plain && choice == 2 && emphases != nil:
			spelled.WriteString(strings.ReplaceAll(emphases[random.IntN(len(emphases))], "@", word))
		default:
			spelled.WriteString(words(format, word))
		}
	}
	return spelled.String()
}

func clean(t *testing.T, text string) string {
	t.Helper()
	output, _ := mustConvert(t, "text", "text", text)
	if output == text {
		t.Fatalf("the grammar no longer changes %q, so it tests nothing", text)
	}
	return read(t, "text", output)
}

func TestMarkupWrappingAndHyphensDoNotChangeTheResult(t *testing.T) {
	onAllParagraphs(t, ignoresMarkup)
}

func ignoresMarkup(t *testing.T, paragraphs []string) {
	want := clean(t, strings.Join(paragraphs, "\n\n"))
	undisguise := strings.NewReplacer("- ", "", "\u00AD", "", "==", "", "++", "")
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		for _, from := range formats {
			body := ""
			for _, text := range paragraphs {
				body += paragraph(from, disguise(random, from, text))
			}
			for _, to := range append(formats, "tracked") {
				output, warnings := mustConvert(t, from, to, file(from, body))
				if got := undisguise.Replace(read(t, to, output)); got != want || warnings != nil {
					t.Errorf("seed %d, %s to %s: %q\n got %s\nwant %s\n%s", seed, from, to, warnings, got, want, body)
				}
				if to == from && strings.Count(shown(to, output), "\n") != strings.Count(shown(from, file(from, body)), "\n") {
					t.Errorf("seed %d, %s: a line's end is lost\n%s\n%s", seed, from, body, output)
				}
				if from == "markdown" && to == "html" && strings.ContainsAny(read(t, to, output), "=+*") {
					t.Errorf("seed %d: markup is unbalanced\n%s", seed, output)
				}
			}
		}
	}
}

func TestAPhraseMatchesAcrossTheEndOfALine(t *testing.T) {
	const text = "La empresa revisa las calderas del edificio, a la vez que cambia las piezas viejas de los vecinos."
	output, _ := mustConvert(t, "text", "text", strings.Replace(text, "vez que", "vez\nque", 1))
	if got, want := read(t, "text", output), clean(t, text); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLabelsAndLinesOfMarkupAreNoPartOfTheSentence(t *testing.T) {
	onAllParagraphs(t, ignoresLabels)
}

func ignoresLabels(t *testing.T, paragraphs []string) {
	for from, frames := range map[string][]string{
		"text": {"b) @", "1\n00:00:01,000 --> 00:00:04,000\n@", "2.º @"},
		"markdown": {
			"!!! warning\n    @", "??? note \"Ojo\"\n\n    @", "{{< aviso >}}\n@\n{{< /aviso >}}", "{% if a %}\n@\n{% endif %}", "::: nota\n@\n:::",
			"> [!NOTE]\n> @", "Plazo\n: @", "`plazo` @", "<sup>1</sup>@", "[^1] @", "a) Sí.\nb) @", "@\n{: .aviso}",
		},
		"html": {"<p><sup>12</sup> @", "<p><code>plazo</code> @", "<p>a) sí<br>b) @", "<p><sup><a href=#n>3</a></sup>@"},
		"docx": {"<w:p>" + run(`<w:vertAlign w:val="superscript"/>`, "1") + run("", "@") + "</w:p>", "<w:p>" + run("", "b)") + "<w:r><w:tab/></w:r>" + run("", "@") + "</w:p>"},
	} {
		for _, frame := range frames {
			for _, text := range []string{paragraphs[0], paragraphs[2]} {
				output, _ := mustConvert(t, from, from, file(from, strings.Replace(frame, "@", text, 1)))
				want := file(from, strings.Replace(frame, "@", clean(t, text), 1))
				if from == "docx" {
					output, want = read(t, from, output), read(t, from, want)
				}
				if output != want {
					t.Errorf("%s:\n got %q\nwant %q", from, output, want)
				}
			}
		}
	}
}

func TestASentenceThatCannotBeToldFromWhatIsInItIsLeftAlone(t *testing.T) {
	for from, intruders := range map[string][]string{
		"text":     {"\n12\n", "\n\nBoletín de la villa\n\n", "\nBOLETÍN DE LA VILLA\n", "\n\n", "**ya** ", "{{ a }} ", "$x^2$ ", "<b>ya</b> "},
		"jsonl":    {"\n3 de 9\n"},
		"markdown": {"{% if a %} ", "~~no~~ ", "{--no--} ", "<b> ", "\n\n12\n\n"},
		"html":     {"<del>no</del> ", "{% else %} ", "</p><p>12</p><p>"},
		"docx":     {`<w:del w:id="1" w:author="Eva"><w:r><w:delText>no </w:delText></w:r></w:del>`, "</w:p><w:p>", `<w:r><w:br w:type="page"/></w:r>`},
	} {
		random := rand.New(rand.NewPCG(2, 0))
		for _, intruder := range intruders {
			for _, text := range []string{paragraphs[0], paragraphs[3], paragraphs[5]} {
				const firstLine = 25
				before, after := gap(random, text[firstLine:])
				input := file(from, paragraph(from, words(from, text[:firstLine]+before)+intruder+words(from, after)))
				output, warnings := mustConvert(t, from, from, input)
				if from == "jsonl" {
					var record struct{ Text, Simplified string }
					_ = json.Unmarshal([]byte(output), &record) // the comparison fails if this does
					input, output = record.Text, record.Simplified
				}
				if shown(from, output) != shown(from, input) || text == paragraphs[0] && len(before) > firstLine && warnings == nil {
					t.Errorf("%s: %q\n got %q\nwant %q", from, warnings, shown(from, output), shown(from, input))
				}
			}
		}
	}
}

func TestASentenceRunsOnOverTheEndOfAPage(t *testing.T) { onAllParagraphs(t, runsOverPages) }

func runsOverPages(t *testing.T, paragraphs []string) {
	for _, text := range paragraphs {
		want, lines := clean(t, text), typeset(text, 36)
		for _, pageEnd := range []string{"\n12\n\n", "- 7 -\n", "Página 3 de 9\n", "\n\f", "\n8\n\n\fBOLETÍN DE LA VILLA\n", "\nBOLETÍN DE LA VILLA\n\n"} {
			for at := 1; at < len(lines); at++ {
				before := markUp(nil, "text", lines[:at]) + "\n"
				if !unicode.IsLower([]rune(lines[at][0])[0]) || strings.HasSuffix(before, ".\n") || len(markUp(nil, "text", lines[at-1:at])) < 28 {
					continue
				}
				input := before + pageEnd + markUp(nil, "text", lines[at:])
				output, warnings := mustConvert(t, "text", "text", input)
				rest := strings.Replace(output, "\n"+pageEnd, "\n", 1)
				if rest == output || warnings != nil || read(t, "text", strings.ReplaceAll(rest, "-\n", "")) != want {
					t.Errorf("%q gives %q %q", input, output, warnings)
				}
				page, _ := mustConvert(t, "text", "html", input)
				if got := read(t, "html", page); got != read(t, "text", want+" "+pageEnd) {
					t.Errorf("%q gives %q", input, got)
				}
			}
		}
	}
}

// Each mark has the number of the words that it belongs to. In the output it must be around or after them, or their synonyms.
func TestMarksStayWithTheirWords(t *testing.T) { onAllParagraphs(t, keepsMarks) }

func keepsMarks(t *testing.T, paragraphs []string) {
	spellings := map[string][][2]string{
		"markdown": {{"", "[^#]"}, {"", "<!--#-->"}},
		"html":     {{"", "<sup><a href=n>#</a></sup>"}, {"", "<a id=a#></a>"}},
		"docx": {
			{"", `<w:r><w:footnoteReference w:id="#"/></w:r>`},
			{`<w:commentRangeStart w:id="#"/>`, `<w:commentRangeEnd w:id="#"/>`},
			{`<w:bookmarkStart w:id="#"/>`, `<w:bookmarkEnd w:id="#"/>`},
		},
	}
	changed, all := 0, 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := paragraphs[seed%uint64(len(paragraphs))]
		want, synonyms := clean(t, text), synonymsOf(t, text)
		for _, from := range []string{"markdown", "html", "docx"} {
			content, marked := "", map[string]string{}
			var visible []string
			for i, word := range regexp.MustCompile(`\pL+|\PL+`).FindAllString(text, -1) {
				if len(word) < 3 || random.IntN(6) > 0 {
					content += words(from, word)
					continue
				}
				spelling, number := spellings[from][random.IntN(len(spellings[from]))], fmt.Sprint(i+1)
				opening, closing := strings.ReplaceAll(spelling[0], "#", number), strings.ReplaceAll(spelling[1], "#", number)
				content += opening + words(from, word) + closing
				visible = append(visible, closing, "⟨"+number+"⟩")
				marked["⟨"+number+"⟩"] = ""
				if opening != "" {
					visible = append(visible, opening, "⟪")
					marked["⟨"+number+"⟩"] = "⟪"
				}
				marked["⟨"+number+"⟩"] += "(?i:" + word + "|" + strings.Join(append(synonyms[word], word), "|") + ")"
			}
			for _, to := range map[bool][]string{true: {"docx", "tracked"}, false: {from}}[from == "docx"] {
				output, warnings := mustConvert(t, from, to, file(from, paragraph(from, content)))
				seen := strings.NewReplacer(visible...).Replace(shown(to, output))
				seen = strings.TrimSpace(regexp.MustCompile(`<style>.*</style>|<w:delText.*?</w:delText>|<[^>]*>`).ReplaceAllString(seen, ""))
				for mark, word := range marked {
					if !regexp.MustCompile(word+mark).MatchString(seen) || strings.Count(seen, mark) != 1 {
						t.Errorf("seed %d, %s: %s is not after %s\n%s", seed, to, mark, word, seen)
					}
				}
				isClean := regexp.MustCompile(`⟪|⟨\d+⟩`).ReplaceAllString(seen, "") == want
				if !isClean && warnings == nil {
					t.Errorf("seed %d, %s: no warning\n got %s\nwant %s", seed, to, seen, want)
				}
				if all++; isClean {
					changed++
				}
			}
		}
	}
	if changed < all/2 {
		t.Errorf("only %d of %d results are the clean one", changed, all)
	}
}

// synonymsOf lists, for each word of a text, the words of the changes that take it in and that the text lacks.
func synonymsOf(t *testing.T, text string) map[string][]string {
	t.Helper()
	output, _ := mustConvert(t, "text", "json", text)
	var result struct {
		Sentences []struct {
			Changes []struct{ Before, After string }
		}
	}
	if err := json.Unmarshal([]byte(output), &result); err != nil {
		t.Fatal(err)
	}
	word, synonyms := regexp.MustCompile(`[\pL\d]+`), map[string][]string{}
	for _, sentence := range result.Sentences {
		for _, change := range sentence.Changes {
			novel := slices.DeleteFunc(word.FindAllString(change.After, -1), func(w string) bool { return strings.Contains(text, w) })
			for _, old := range word.FindAllString(change.Before, -1) {
				if !strings.Contains(change.After, old) {
					synonyms[old] = append(append(synonyms[old], regexp.QuoteMeta(change.After)), novel...)
				}
			}
		}
	}
	return synonyms
}
