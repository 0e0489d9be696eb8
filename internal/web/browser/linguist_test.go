package browser

import (
	"fmt"
	"io"
	"iter"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web"
	"example.org/llano/internal/web/workbench"
)

// spaced is a parse whose tabs have become spaces, and in which "escribe" is wrongly a noun under "Ana".
const spaced = `1 Ana Ana PROPN _ _ 2 nsubj _ _
2 lee leer VERB _ _ 0 root _ _
3 y y CCONJ _ _ 4 cc _ _
4 escribe escribir NOUN _ _ 1 nmod _ confidence=40`

// bench is the workbench on a copy of a folder of testdata.
type bench struct {
	*tab
	dir     string
	refresh func()
}

func newBench(t *testing.T, name string, corpusFile document.Source, corpusText string) *bench {
	dir := t.TempDir()
	server := web.New(web.Options{Folder: workbench.Folder{Grammar: dir, Corpus: corpusFile.Name}})
	// The search for ?Refused stands for any request that the server turns down.
	b := &bench{dir: dir, tab: newTab(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(strings.NewReader(strings.ReplaceAll(string(body), `"?Refused"`, "0")))
		server.ServeHTTP(w, r)
	}))}
	b.check(os.CopyFS(dir, os.DirFS(filepath.Join("..", "testdata", name))))
	session := watch.New(watch.Options{Dir: dir, Corpus: corpusFile.Name, ReadCorpus: func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
		file, err := simplify.Open([]byte(corpusText), corpusFile)
		b.check(err)
		return corpus.Addressed(corpusFile.Name, file.Analyse(t.Context(), s))
	}})
	b.refresh = func() {
		run, _, err := session.Refresh(t.Context())
		b.check(err)
		server.Publish(run, false)
	}
	b.refresh()
	b.do(chromedp.Navigate(b.url + "/workbench"))
	b.shows("#summary", "No errors")
	return b
}

// run is t.Run in the same tab, since a browser is slow to start.
func (b *bench) run(name string, test func()) {
	outer := b.TB.(*testing.T)
	outer.Run(name, func(t *testing.T) {
		b.TB = t
		defer func() { b.TB = outer }()
		test()
	})
}

// pick clicks once the page is at rest, so that what it clicks is not drawn again meanwhile.
func (b *bench) pick(selector string) {
	b.Helper()
	b.await(fmt.Sprintf("(document.querySelector(%q)?.scrollIntoView({block: 'center', inline: 'center'}), !!document.querySelector(%[1]q))", selector), "true")
	b.click(selector)
}

func (b *bench) write(selector, text string) {
	b.Helper()
	b.pick(selector)
	b.fill(selector, text)
}

func (b *bench) hasValue(selector, want string) {
	b.Helper()
	b.await(fmt.Sprintf("`<${document.querySelector(%q).value}>`", selector), "<"+want+">")
}

func (b *bench) choose(selector, value string) {
	b.Helper()
	b.await(fmt.Sprintf("((e) => { e.value = %q; return e.dispatchEvent(new Event('change', {bubbles: true})) })(document.querySelector(%q))", value, selector), "true")
}

func (b *bench) search(pattern string) {
	b.Helper()
	b.write("#pattern", pattern)
	b.press(kb.Enter)
}

func (b *bench) save(name, text string) {
	b.Helper()
	path := filepath.Join(b.dir, name)
	b.check(os.MkdirAll(filepath.Dir(path), 0o700))
	b.check(os.WriteFile(path, []byte(text), 0o600))
	b.refresh()
}

// keep adds the golden that a part of the page offers, and waits until it has passed.
func (b *bench) keep(part, kind string) {
	b.Helper()
	b.pick(part + " [data-keep]")
	b.shows(part+" .offer", "passed It is a golden, under "+kind+":")
}

func word(id int) string { return fmt.Sprintf(`.word[data-id="%d"]`, id) }

func (b *bench) drag(from, to string) {
	b.Helper()
	b.await(`(document.getElementById("tree").scrollIntoView({block: "center"}), true)`, "true")
	move := func(kind input.DispatchMouseEventType, selector string) {
		var x, y float64
		_, err := fmt.Sscan(b.eval(fmt.Sprintf("((r) => `${r.x + r.width / 2} ${r.y + r.height / 2}`)(document.querySelector(%q).getBoundingClientRect())", selector)), &x, &y)
		b.check(err)
		_, err = chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "left", ClickCount: 1})
		b.check(err)
	}
	move("mousePressed", from)
	move("mouseMoved", to)
	move("mouseReleased", to)
}

// inView is an expression that says whether an element is inside the window, with nothing over it.
func inView(selector string) string {
	return fmt.Sprintf(`((e) => { const r = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)) })(document.querySelector(%q))`, selector)
}

func TestWorkbenchTellsTheTruth(t *testing.T) {
	long := "Ana " + strings.Repeat("muy ", 60) + "pronto pinta la alcoba."
	b := newBench(t, "workbench", document.Source{Name: "corpus.txt", Format: document.Text}, "Luis lee un libro. "+long)

	b.run("a changed word opens the rule that reworded it", func() {
		b.write("#text", "Ana vende la alcoba.")
		b.pick(word(3))
		b.hasValue("#rule", "lexsis")
		b.shows("#chosen", "front_object")
	})
	b.run("each place leads to its source", func() {
		b.shows("#matches", "front_object shared/split.rl:15")
		b.write("#text", "Ana lee y escribe.")
		b.pick("#matches .action button")
		b.shows("#source", "The action cut shared/split.rl:9")
		b.shows("#source .users", "split_verbs")
		b.write("#rule", "split_verbs")
		b.pick(`#verdicts [title="shared/split.rl:4"]`)
		b.shows("#source", "Two verbs with")
		b.pick(`#source [title="shared/split.rl:1"]`)
		b.shows("#source", "The constant $and")
		b.write("#rule", "joined")
		b.shows("#source", "The pattern joined")
	})
	b.run("an offered golden passes", func() {
		b.write("#text", "Ana come y bebe.")
		b.write("#rule", "split_verbs")
		b.shows("#verdicts", "matched split.rl:5 it matched, but was not applied")
		b.keep("#rule-golden", "fires")
		b.keep("#matches", "keeps")
		b.write("#text", "Ana lee y escribe.")
		b.choose("#profile", "words")
		b.shows("#matches", "--near-miss --set 'profile: words'")
		b.keep("#matches", "keeps")
		b.choose("#profile", "default")
		b.refresh()
		b.shows("#goldens", "3 passed")
	})
	b.run("a failed golden opens as it is", func() {
		b.save("goldens/pipeline/failing.golden", "simplifies: Ana lee y escribe.\n  profile: words\n  correct: escribe lemma=nadar\n")
		b.pick(`#goldens [data-profile="words"]`)
		b.hasValue("#profile", "words")
		b.hasValue("#settings", "correct: escribe lemma=nadar")
		b.pick("#outline-name")
		b.shows("#outline", "nadar")
		b.write("#settings", "skip: lexsis")
		b.write("#text", "Ana vende la alcoba.")
		b.shows("#stages .notice", "It runs with skip: lexsis")
		b.pick("#drop-settings")
		b.shows("#stages .outcome", "dormitorio")

		b.save("goldens/pipeline/failing.golden", "")
		b.save("goldens/check/set_phrase.golden", "near miss: bebe\n  input: by hand\n    1 bebe beber VERB 0 root split=yes\n")
		b.pick("#goldens [data-frozen]")
		b.shows("#stages", "only the stage check runs")
		b.shows("#verdicts", "matched")
	})
	b.run("the nearest rules are listed", func() {
		b.write("#text", "Ana compra pan y Luis trae leche.")
		b.shows("#nearest li:first-child", "split_verbs")
		b.shows("#nearest li:first-child", "?Own = Luis")
		b.pick("#near-0")
		b.shows("#verdicts .failed", "not ?Second nsubj-> ?Own")
	})
	b.run("a parse is mended in the drawing", func() {
		b.write("#rule", "split_verbs")
		b.write("#text", spaced)
		b.shows("#matches", "Nothing was changed")
		b.pick("#to-parse")
		b.await(`!!document.querySelector(".mendable")`, "true")
		b.drag(word(3), word(1))
		b.hasValue("#settings", "correct: escribe confidence= head=lee")
		b.write("#mend-label", "conj")
		b.write("#mend-upos", "VREB")
		b.press(kb.Enter)
		b.shows("#chosen .fault", `did you mean "VERB"`)
		b.write("#mend-upos", "VERB")
		b.press(kb.Enter)
		b.hasValue("#settings", "correct: escribe confidence= head=lee label=conj upos=VERB")
		b.shows("#verdicts .good", "fired")
		b.audit()
		b.keep("#rule-golden", "fires")
		b.drag(word(1), word(0))
		b.hasValue("#mend-label", "nsubj") // the root and its subject have changed places
	})
	b.run("Back returns to the last sentence", func() {
		b.write("#text", "Eva canta.")
		b.shows("#stages .outcome", "Eva canta.")
		b.hasValue("#settings", "")
		b.write("#text", "Udo baila.")
		b.shows("#stages .outcome", "Udo baila.")
		b.eval("history.back()")
		b.shows("#stages .outcome", "Eva canta.")
		b.hasValue("#text", "Eva canta.")
	})
	b.run("a long tree fits, and shows its changes", func() {
		b.write("#text", long)
		b.pick("#step-lexsis")
		b.await(`(document.getElementById("tree").scrollIntoView({block: "end"}), `+inView(".word.changed")+")", "true")
		b.await(`document.getElementById("tree").scrollLeft > 0`, "true")
		b.pick("#zoom-fit")
		b.await(`((e) => e.scrollWidth <= e.clientWidth)(document.getElementById("tree"))`, "true")
	})
	b.run("errors are in sight, and no stale result stays", func() {
		b.search("?A { upos = NOUM }")
		b.shows("#found", `did you mean "NOUN"`)
		b.search("?A ?B ?C ?D")
		b.shows("#found", "The search stopped at sentence 2 of 2")
		b.search("?Refused")
		b.shows("#found", "cannot be a JSON number")
		b.await(`document.querySelectorAll("#found li").length`, "0")
		b.save("check.rl", "Synt<=>Synt broken [")
		b.shows("#faults", "check.rl:1:")
		b.await("scrollY > 500 && "+inView("#faults pre"), "true")
	})
	b.run("the tree is dark in the dark", func() {
		b.becomeDarkPhone()
		b.await(`getComputedStyle(document.querySelector("#tree rect")).fill === getComputedStyle(document.getElementById("sentence")).backgroundColor`, "true")
		b.audit()
	})
}

func TestWorkbenchOnATreebank(t *testing.T) {
	treebank, err := os.ReadFile("../testdata/treebank/corpus.conllu")
	if err != nil {
		t.Fatal(err)
	}
	b := newBench(t, "treebank", document.Source{Name: "corpus.conllu", Format: document.CoNLLU}, string(treebank))
	b.shows("#tree-changes", `"Eva": + E:nsubj from "schreibt"`)
	b.pick(".edge.enhanced.changed text")
	b.hasValue("#rule", "share_subject")
	b.keep("#rule-golden", "fires")

	b.pick("#next")
	b.await(`[...document.querySelectorAll(".edge.lost text")].map((e) => e.textContent)`, "− conj")
	b.pick(".word.empty")
	b.shows("#chosen", "5.1 trinkt")
	b.hasValue("#rule", "elided_verb")
	b.keep("#matches", "simplifies")
	b.shows("#corpus", "of 2 sentences, 2 get another tree")
	b.shows("#case", "+ E:nsubj")
	b.shows("#precision", "enhance/elided_verb")

	b.write("#count-by", "?S.form")
	b.search("?V nsubj-> ?S")
	b.shows("#found", "Eva 2")
	b.audit()
	b.write("#text", "Eva liest.")
	b.shows("#stages", "reads CoNLL-U and no text")
}
