package browser

import (
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web"
)

// reads waits for the first sentence's result.
func (b *tab) reads(want string) {
	b.Helper()
	b.await(`"«" + document.querySelector("#s0")?.dataset.draft + "»"`, "«"+want+"»")
}

func TestDesk(t *testing.T) {
	grammar, err := pipeline.Load(grammarDir)
	if err != nil {
		t.Fatal(err)
	}
	var server atomic.Pointer[web.Server]
	restart := func() { server.Store(web.New(web.Options{Grammar: grammar})) }
	restart()
	b := newTab(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s := server.Load(); s != nil {
			s.ServeHTTP(w, r)
		} else {
			panic(http.ErrAbortHandler)
		}
	}))
	b.do(chromedp.Navigate(b.url))
	b.start()
	b.decideByKeyboard()
	b.editAndReload()
	b.configure()

	// A decision that is made while the server is away is not lost.
	server.Store(nil)
	b.click("#s0 .reject")
	b.shows("#error", "llano no responde")
	restart()
	b.click("#remedy")
	b.reads("Ana pinta la alcoba. Ana vende leche.")

	downloads := t.TempDir()
	b.export(downloads)
	b.openFiles(downloads)
	b.shareWithAnotherTab()
}

func (b *tab) start() {
	b.click("#simplify")
	b.shows("#error", "No hay texto")
	b.audit()
	b.fill("#text", sample+" El aforo fue reducido.\n\nEscribe <b>hola</b>.")
	b.do(chromedp.Reload())
	b.click("#text")
	b.press(kb.Tab + kb.Enter)
	b.reads(simplified)
	b.hasFocus("#title")
	b.shows("#s1", "Número de personas que caben")
	b.shows("#s1", "Frase pasiva")
	b.shows("#s2", "Escribe <b>hola</b>.")
	b.shows("#chart", "Palabras por frase")
}

func (b *tab) decideByKeyboard() {
	b.press(kb.Tab + kb.Enter)
	b.hasFocus("#s0-synonym-13-accept")
	b.press(kb.Tab + " ")
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.hasFocus(`#s0-synonym-13-reject[aria-pressed="true"]`)
	b.press("na")
	b.shows("#progress", "2 de 2")
	b.audit()
	for range 2 {
		b.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	}
	b.reads(simplified)
	b.shows("#progress", "0 de 2")
	b.do(chromedp.Focus(chromedp.CSS(`#s0 .chip[value="habitación"]`)))
	b.press(kb.Enter)
	b.reads("Ana pinta la habitación. Ana vende leche.")
	b.hasFocus(`.chip[aria-pressed="true"]`)
}

func (b *tab) editAndReload() {
	b.click("#s0-edit")
	b.fill("#s0 textarea", "Ana pinta.")
	b.do(chromedp.Reload())
	b.reads("Ana pinta la habitación. Ana vende leche.")
	b.click("#s0 textarea")
	b.press(kb.Tab + kb.Enter)
	b.reads("Ana pinta.")
	b.hasFocus("#s0-edit")
	b.do(chromedp.Navigate(b.url + "/?lang=en"))
	b.shows("#s0", "Edited by hand")
	b.do(chromedp.Navigate(b.url))
	b.reads("Ana pinta.")
	b.click("#undo")
	b.click("#undo")
	b.reads(simplified)
	b.click("#redo")
	b.reads("Ana pinta la habitación. Ana vende leche.")
	b.click("#undo")
	b.reads(simplified)
}

func (b *tab) configure() {
	b.do(chromedp.Focus(chromedp.CSS("#profile")))
	b.press(kb.ArrowDown)
	b.reads("Ana pinta el dormitorio y vende leche.")
	b.press(kb.Tab + kb.Enter)
	b.click(`[value="verb_coordination"]:not(:checked)`)
	b.reads(simplified)
	b.click("#keep-name")
	b.fill("#keep", "alcoba")
	b.press(kb.Tab)
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.click("#undo")
	b.reads(simplified)
	b.click("#show-unchanged")
	b.await(`[...document.querySelectorAll(".row")].map((row) => row.checkVisibility())`, "true,true,false")
}

func (b *tab) export(folder string) {
	_, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
	b.check(err)
	b.eval(`navigator.clipboard.write = async ([item]) => { window.copied = await (await item.getType("text/plain")).text() }`)
	const want = "Ana pinta la alcoba. Ana vende leche. El aforo fue reducido.\n\nEscribe <b>hola</b>."
	b.click("#copy")
	b.await("window.copied", want)
	b.click("#download")
	b.hasFocus("#format")
	b.audit()
	b.click("#confirm-save")
	if got := b.downloaded(filepath.Join(folder, "texto-llano.txt")); got != want {
		b.Errorf("downloaded %q, want %q", got, want)
	}
	b.click("#download")
	b.hasFocus("#format")
	b.press(kb.End)
	b.click("#confirm-save")
	report := filepath.Join(folder, "texto-llano.report.html")
	b.downloaded(report)

	b.becomeDarkPhone()
	b.click("#s1-edit")
	b.hasFocus("textarea")
	b.audit()
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(report)))
	b.shows("#s0", "Rechazado")
	b.audit()
	b.do(chromedp.Navigate(b.url))
}

func (b *tab) downloaded(path string) string {
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		data, err := os.ReadFile(path)
		if len(data) > 0 || time.Since(start) > patience {
			b.check(err)
			return string(data)
		}
	}
}

func (b *tab) openFiles(folder string) {
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.click("#leave")
	open := func(name, content string) {
		path := filepath.Join(b.TempDir(), name)
		b.check(os.WriteFile(path, []byte(content), 0o600))
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	}
	open("aviso.pdf", "%PDF-1.7")
	b.shows("#error", "guárdalo antes como DOCX")
	open("viejo.md", "Jos\xe9 pinta la *alcoba*. Escribe `ls` ahora.")
	b.shows("#error", "UTF-8")
	b.click("#remedy")
	b.reads("José pinta el dormitorio.")
	b.do(chromedp.Reload())
	b.reads("José pinta el dormitorio.")
	b.click("#s1-edit")
	b.await(`document.querySelector("#s1 textarea")?.value`, "Escribe ▣ ahora.")
	b.fill("#s1 textarea", "Ahora escribe ▣.")
	b.click("#s1 .editor .primary")
	b.shows("#s1", "Editada a mano")
	b.click("#download")
	b.click("#confirm-save")
	if got, want := b.downloaded(filepath.Join(folder, "viejo-llano.md")), "José pinta el *dormitorio*. Ahora escribe `ls`."; got != want {
		b.Errorf("downloaded %q, want %q", got, want)
	}
	b.click("#leave")
	b.shows("#works", "viejo.md")
	b.audit()
	b.click("#works li:last-child .open")
	b.reads("Ana pinta la alcoba. Ana vende leche.")
}

// shareWithAnotherTab saves the open work through a second copy of the store's module, as another tab does.
func (b *tab) shareWithAnotherTab() {
	const otherTab = `import("/assets/desk/store.js?other")`
	b.eval(otherTab + `.then(async (store) => {
		const work = (await store.list()).find(({ key }) => key === sessionStorage.getItem("work"));
		work.state = { ...work.state, keep: "leche" };
		await store.save(work, "");
	})`)
	b.click("#undo")
	b.shows("#error", "Otra pestaña")
	b.shows("#title", "(copia)")
	b.await(otherTab+`.then((store) => store.list()).then((works) => works.filter((w) => w.state.keep === "leche").length + " of " + works.length)`, "1 of 3")
}
