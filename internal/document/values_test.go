package document_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// paragraphs are such as notices have. The Spanish grammar splits, reorders and rewords them.
var paragraphs = []string{
	"Las obras del mercado finalizaron en marzo y costaron casi el doble de lo previsto.",
	"El reglamento de la piscina fue aprobado por el pleno. Los vecinos pueden consultarlo desde el lunes.",
	"Aunque llovió toda la tarde, el concierto de la banda municipal siguió en la plaza.",
	"La biblioteca del barrio presta libros a los mayores y organiza talleres para los niños.",
	"El centro de salud, que atiende a tres pueblos, abrirá por las tardes. Las reformas finalizaron ayer.",
	"La empresa revisará las calderas del edificio, pero los inquilinos pagarán las piezas.",
}

// gap cuts a paragraph at a random space, which stays with the first part.
func gap(random *rand.Rand, text string) (before, after string) {
	all := strings.SplitAfter(text, " ")
	at := 1 + random.IntN(len(all)-1)
	return strings.Join(all[:at], ""), strings.Join(all[at:], "")
}

func fraction(above, below string) string {
	return "<m:oMath><m:f><m:num><m:r><m:t>" + above + "</m:t></m:r></m:num><m:den><m:r><m:t>" + below + "</m:t></m:r></m:den></m:f></m:oMath>"
}

// values lists what a reader sees, and the ways in which each format spells it.
var values = []struct {
	seen      string
	spellings map[string][]string
}{
	{"50 µg", map[string][]string{
		"text": {"50 µg"}, "jsonl": {"50 µg"}, "markdown": {"50 &micro;g"},
		"html": {`50 <font face="Symbol">m</font>g`, `50 <span style='font-family:"Symbol"'>m</span>g`},
		"docx": {
			run("", "50 ") + run(`<w:rFonts w:ascii="Symbol"/>`, "m") + run("", "g"),
			run("", "50 ") + run(`<w:rStyle w:val="Griego"/>`, "\uF06D") + run("", "g"),
			run("", "50 ") + `<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>` + run("", "g"),
		},
	}},
	{"10⁻⁶", map[string][]string{
		"text": {"10⁻⁶"}, "markdown": {"10<sup>-6</sup>", "10^-6^"},
		"html": {"10<sup>&minus;6</sup>", "10<span class=alto>-6</span>", "<math><msup><mn>10</mn><mn>-6</mn></msup></math>"},
		"docx": {run("", "10") + run(`<w:vertAlign w:val="superscript"/>`, "-6"), run("", "10") + run(`<w:rStyle w:val="Alto"/>`, "-6")},
	}},
	{"CO₂", map[string][]string{
		"markdown": {"CO~2~", "CO<sub>2</sub>"}, "html": {"CO<sub>2</sub>", "<code>CO<sub>2</sub></code>"},
		"docx": {run("", "CO") + run(`<w:vertAlign w:val="subscript"/>`, "2")},
	}},
	{"1½", map[string][]string{
		"jsonl": {"1½"}, "html": {"1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"}, "docx": {run("", "1") + fraction("1", "2")},
	}},
	{"⟦50⟧ 30", map[string][]string{
		"markdown": {"~~50~~ 30", "<del>50</del> 30"}, "html": {"<s>50</s> 30", `<span style="text-decoration: line-through">50</span> 30`},
		"docx": {run("<w:strike/>", "50") + run("", " 30"), `<w:fldSimple w:instr="REF a">` + run("<w:dstrike/>", "50") + `</w:fldSimple>` + run("", " 30")},
	}},
}

func TestACharacterMeansWhatTheReaderSees(t *testing.T) { onAllParagraphs(t, keepsValues) }

func keepsValues(t *testing.T, paragraphs []string) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, value := range values {
		for _, from := range formats {
			for _, spelling := range value.spellings[from] {
				body := ""
				for _, text := range paragraphs {
					before, after := gap(random, text)
					body += paragraph(from, words(from, before)+spelling+words(from, " "+after))
				}
				checkValue(t, from, file(from, body), value.seen)
			}
		}
	}
}

func checkValue(t *testing.T, from, input, value string) {
	t.Helper()
	// The value as a whole word, or what is left of it once its form is lost.
	remains := regexp.MustCompile(`\S*(?:10|CO|1|50)\S*(?: (?:\S?g|\S+gramos|30)\b)?`)
	for _, to := range append(formats, "tracked") {
		output, _, err := convert(t, from, to, input)
		if strings.Contains(value, "⟦") && (to == "text" || to == "jsonl") {
			if err == nil || !strings.Contains(err.Error(), "50 30") || !strings.Contains(err.Error(), "struck out") {
				t.Errorf("%s to %s: %v", from, to, err)
			}
			continue
		}
		if err != nil {
			t.Fatalf("%s to %s: %v", from, to, err)
		}
		// In its own format a value keeps its own spelling, which a second conversion spells out.
		if to == from || to == "tracked" && from == "docx" {
			output, _ = mustConvert(t, from, map[bool]string{true: "docx", false: "html"}[from == "html"], output)
			to = map[bool]string{true: "docx", false: "html"}[from == "html"]
		}
		found := remains.FindAllString(read(t, to, output), -1)
		if len(found) < len(paragraphs) || slices.ContainsFunc(found, func(word string) bool { return strings.Trim(word, ".,") != value }) {
			t.Errorf("%s to %s: %q became %q\n%s", from, to, value, found, shown(from, input))
		}
	}
}

func TestClausesKeepTheirNumbers(t *testing.T) { onAllParagraphs(t, keepsNumbers) }

func keepsNumbers(t *testing.T, paragraphs []string) {
	labelled := regexp.MustCompile(`^(?:\d+\.|[a-z][.)])$`)
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		bodies := map[string]string{}
		var want []string
		lists, number := "", 1
		for i, text := range paragraphs {
			number += 1 + random.IntN(2)*random.IntN(9)
			letter := 1 + random.IntN(20)
			clause, item := fmt.Sprintf("%d.", number), fmt.Sprintf("%c.", 'a'+letter-1)
			if want = append(want, clause); random.IntN(2) == 0 {
				want = append(want, item)
			} else {
				item = ""
			}
			lists += fmt.Sprintf(`<w:num w:numId="%d"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="%d"/></w:lvlOverride>`+
				`<w:lvlOverride w:ilvl="1"><w:startOverride w:val="%d"/></w:lvlOverride></w:num>`, i+1, number, letter)
			numbered := func(level int, text string) string {
				return fmt.Sprintf(`<w:p><w:pPr><w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr></w:pPr>%s</w:p>`, level, i+1, run("", text))
			}
			bodies["text"] += clause + " " + text + "\n\n"
			bodies["markdown"] += clause + " " + text + "\n\n<!-- -->\n\n"
			bodies["html"] += fmt.Sprintf("<ol start=%d><li>%s", number, text)
			bodies["docx"] += numbered(0, text)
			if item != "" {
				bodies["text"] += item + " " + paragraphs[2] + "\n\n"
				bodies["markdown"] += item + " " + paragraphs[2] + "\n\n"
				bodies["html"] += fmt.Sprintf("<ol type=a start=%d><li>%s</ol>", letter, paragraphs[2])
				bodies["docx"] += numbered(1, paragraphs[2])
			}
			bodies["html"] += "</ol>"
		}
		bodies["jsonl"] = bodies["text"]
		const levels = `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>` +
			`<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2."/></w:lvl></w:abstractNum>`
		for _, from := range formats {
			for _, to := range append(formats, "tracked") {
				if from == "html" && to == "html" || from == "docx" && (to == "docx" || to == "tracked") {
					continue // the markup that numbers them is not written again
				}
				output, _ := mustConvert(t, from, to, file(from, bodies[from], "numbering", levels+lists))
				seen := read(t, to, output)
				got := slices.DeleteFunc(strings.Fields(seen), func(word string) bool { return !labelled.MatchString(word) })
				if !slices.Equal(got, want) || strings.Contains(seen, paragraphs[2]) {
					t.Errorf("seed %d, %s to %s: got %q, want %q\n%s", seed, from, to, got, want, seen)
				}
			}
		}
	}
}

const secret = "Denegar finalizaron"

// hidden lists the ways to hide the secret among words, and then those to hide a paragraph.
var hidden = map[string][2][]string{
	"markdown": {
		{"<!-- @ -->", "<span hidden>@</span>", "%%@%%", "{% comment %}@{% endcomment %}", "{>>@<<}"},
		{"<!-- @ -->\n\n", "<div hidden>\n\n@.\n\n</div>\n\n", "%%\n@.\n\nY más.\n%%\n\n", "{% comment %}\n@.\n{% endcomment %}\n\n"},
	},
	"html": {
		{"<!-- @ -->", "<span hidden>@</span>", "<i class=nota>@</i>", "<code><b style='display:none'>@</b></code>", "<input type=hidden value='@'>"},
		{"<p hidden>@.", "<div class=nota><ul><li>@.</ul></div>", "<span style='DISPLAY: none !important'><h2>@</h2></span>", "<dialog>@.</dialog>"},
	},
	"docx": {
		{
			run("<w:vanish/>", "@"), run(`<w:rStyle w:val="Oculto"/>`, "@"),
			`<w:sdt><w:sdtPr><w:lock w:val="contentLocked"/></w:sdtPr><w:sdtContent>` + run("<w:vanish/>", "@") + `</w:sdtContent></w:sdt>`,
			`<w:fldSimple w:instr="REF a"><w:moveFrom>` + run("", "@") + `</w:moveFrom></w:fldSimple>`,
		},
		{
			`<w:p><w:pPr><w:pStyle w:val="Interno"/></w:pPr>` + run("", "@.") + `</w:p>`,
			`<w:p><w:r><w:pict><w:txbxContent><w:p>` + run("<w:vanish/>", "@.") + `</w:p></w:txbxContent></w:pict></w:r></w:p>`,
		},
	},
}

func TestWhatIsHiddenStaysHidden(t *testing.T) { onAllParagraphs(t, keepsHidden) }

func keepsHidden(t *testing.T, paragraphs []string) {
	for _, from := range []string{"markdown", "html", "docx"} {
		for seed := range 5 {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			inline, block := hidden[from][0], hidden[from][1]
			body := ""
			for i, text := range paragraphs {
				before, after := gap(random, text)
				body += block[(seed+i)%len(block)] + paragraph(from, words(from, before)+inline[(seed+i)%len(inline)]+words(from, after))
			}
			input := file(from, strings.ReplaceAll(body, "@", secret), "footnotes", `<w:footnote w:id="7"><w:p>`+run("", secret)+`</w:p></w:footnote>`)
			for _, to := range append(formats, "tracked", "conllu") {
				output, _ := mustConvert(t, from, to, input)
				if to == from || to == "tracked" && from == "docx" {
					if n := strings.Count(shown(to, output), secret); n != 2*len(paragraphs) {
						t.Errorf("%s: %d secrets are as they were typed\n%s", to, n, shown(to, output))
					}
					output, _ = mustConvert(t, from, "text", output)
					to = "text"
				}
				if seen := read(t, to, output); strings.Contains(seen, "Denegar") || len(seen) < len(strings.Join(paragraphs, ""))*3/4 {
					t.Errorf("seed %d, %s to %s: %s", seed, from, to, seen)
				}
			}
		}
	}
}

func TestWhatIsProtectedStaysAsTyped(t *testing.T) { onAllParagraphs(t, keepsProtected) }

func keepsProtected(t *testing.T, paragraphs []string) {
	control := func(properties, content string) string {
		return "<w:sdt><w:sdtPr>" + properties + "</w:sdtPr><w:sdtContent>" + content + "</w:sdtContent></w:sdt>"
	}
	const locked = `<w:lock w:val="sdtContentLocked"/>`
	for from, protections := range map[string][]string{
		"markdown": {"<div translate=no>\n\n@\n\n</div>\n\n", "<span translate=no>@</span>\n\n", "{% highlight text %}\n@\n\nFin.\n{% endhighlight %}\n\n", "$$\n@\n\n$$\n\n", "## @\n\n"},
		"html":     {"<section class=notranslate><p>@</section>", "<p lang=gl>@", "<p><span lang=ca>@</span>", "<my-card translate=no><p>@</p></my-card>", "<p><ins>@</ins>"},
		"docx": {
			control(locked, "<w:p>"+run("", "@")+"</w:p>"), "<w:p>" + control(`<w:dataBinding w:xpath="/a"/>`, run("", "@")) + "</w:p>",
			"<w:tbl>" + control(locked, "<w:tr><w:tc><w:p>"+run("", "@")+"</w:p></w:tc></w:tr>") + "</w:tbl>",
			`<w:p><w:ins w:id="1" w:author="Eva">` + run("", "@") + "</w:ins></w:p>", "<w:p>" + run(`<w:lang w:val="gl-ES"/>`, "@") + "</w:p>",
		},
	} {
		for seed := range uint64(len(protections)) {
			order := rand.New(rand.NewPCG(seed, 0)).Perm(len(paragraphs))
			protected, free := paragraphs[order[0]], paragraphs[order[1]]
			input := file(from, strings.ReplaceAll(protections[seed], "@", protected)+paragraph(from, words(from, free)))
			for _, to := range append(formats, "tracked") {
				output, _ := mustConvert(t, from, to, input)
				if seen := read(t, to, output); !strings.Contains(seen, protected) || strings.Contains(seen, free) {
					t.Errorf("%s, to %s: %s", protections[seed], to, seen)
				}
			}
		}
	}
}
