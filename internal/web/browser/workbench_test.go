package browser

import (
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web"
	"example.org/llano/internal/web/workbench"
)

func TestWorkbench(t *testing.T) {
	dir := filepath.Join(t.TempDir(), strings.Repeat("grammar", 10)) // wider than a phone, with no place to break
	folder := workbench.Folder{Grammar: dir, Corpus: filepath.Join(dir, "corpus.txt")}
	server := web.New(web.Options{Folder: folder})
	b := newTab(t, server)
	b.check(os.CopyFS(dir, os.DirFS(grammarDir)))
	session := watch.New(watch.Options{Dir: dir, Corpus: folder.Corpus, ReadCorpus: func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
		return corpus.Addressed(folder.Corpus, s.Analyse(t.Context(), parallel.Items([]prose.Block{{Text: "Luis lee y escribe. Ana compra pan y Luis vende leche."}})))
	}})
	rules := filepath.Join(dir, "split.rl")
	save := func(old, new string) {
		text, err := os.ReadFile(rules)
		b.check(err)
		b.check(os.WriteFile(rules, []byte(strings.Replace(string(text), old, new, 1)), 0o600))
		run, _, err := session.Refresh(t.Context())
		b.check(err)
		server.Publish(run, false)
	}
	save("", "")

	b.do(chromedp.Navigate(b.url + "/workbench"))
	b.shows("#summary", "✓ Goldens")
	b.fill("#text", sample)
	b.shows("#matches", "alcoba")
	b.click(`#matches [data-rule="split_verbs"]`)
	b.shows("#verdicts", "detach ?Second")
	b.shows("#rule-golden", "--add split/split_verbs '"+sample+"'")
	b.click("#step-lexsis")
	b.shows("#matches", "Matches in lexsis")
	b.press(kb.ArrowRight)
	b.shows("#matches", "Matches in agree")
	b.hasFocus("#step-agree")
	b.click(".word.changed")
	b.shows("#chosen", "form = el")
	b.shows("#verdicts", "Synt article")
	b.click(`[data-step="(result)"]`)
	b.shows("#matches", "What began each change")
	b.click(`#matches [data-rule="split_verbs"]`)
	b.shows("#verdicts", "Synt split_verbs")

	b.fill("#pattern", "?V { lemma = vender  nsubj-> ?S }")
	b.press(kb.Enter)
	b.shows("#found", "Matches: 1.")
	b.shows("#found .matched", "Luis,vende")
	b.click("#found button")
	b.shows("#verdicts .failed", "not ?Second nsubj-> ?Own")

	b.click("#funnel-name")
	b.shows("#funnel", "2 of 2 sentences reach")
	b.shows("#funnel", "fail only not ?Second")
	b.fill("#pattern", "Eva [come] [y] [bebe].")
	b.press(kb.Enter)
	b.shows("#found", `cc-> ?Cconj { lemma = "y" }`)
	b.shows("#found", "Matches: 2.")
	b.fill("#text", "corpus.txt#1")
	b.shows(".outcome", "Luis lee")
	b.click("#found li:last-child button")

	b.shows("#case", "Luis lee. Luis escribe.")
	b.fill("#reason", "too short")
	b.press(kb.Enter)
	b.shows("#precision", "0 right, 1 wrong")
	b.shows("#case", "No case is open")
	b.press("b")
	b.shows("#case", "Luis lee. Luis escribe.")
	b.press("r")
	b.shows("#precision", "1 right, 0 wrong")
	b.press("g")
	b.shows("#judged", "pipeline/judged now holds")
	b.audit()

	b.eval("window.notReloaded = true")
	save("lemma = y", "lemma = = y")
	b.shows("#faults", "split.rl:9:")
	b.shows("#summary", "The last good grammar is in use")
	b.shows("#verdicts", "{ lemma = y }")
	save("lemma = = y", "lemma = o")
	b.shows("#verdicts .failed", "{ lemma = o }")
	b.shows("#goldens", "split/split_verbs")
	b.shows("#corpus", "firings: 1 → 0")
	b.shows("#corpus", "lost 1 right, lost 0 wrong, 0 new")
	b.await("window.notReloaded", "true")
	b.becomeDarkPhone()
	b.audit()

	b.do(chromedp.Reload())
	b.shows(".outcome", "Luis vende leche")
	b.shows("#verdicts", "did not fire")
}
