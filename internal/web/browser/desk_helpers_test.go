package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web"
)

// desk is a tab at a server of its own, and so with a store of its own.
type desk struct {
	*tab
	// server is nil while the connection is cut.
	server    *atomic.Pointer[web.Server]
	downloads string
}

var spanish = sync.OnceValues(func() (*pipeline.Pipeline, error) { return pipeline.Load("es") })

// newDesk opens another tab of a browser, with no page in it yet.
func newDesk(t testing.TB, in *tab, grammar string) *desk {
	d := &desk{tab: in.another(t), server: new(atomic.Pointer[web.Server]), downloads: t.TempDir()}
	d.serve(grammar)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s := d.server.Load()
		if s == nil {
			panic(http.ErrAbortHandler)
		}
		s.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	d.url = server.URL
	_, err := chromedp.Call(d.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: d.downloads})
	d.check(err)
	return d
}

// serve starts the server again, with some grammar.
func (d *desk) serve(name string) {
	load := spanish
	if name != "es" {
		load = func() (*pipeline.Pipeline, error) { return pipeline.Load(name) }
	}
	grammar, err := load()
	d.check(err)
	d.server.Store(web.New(web.Options{Grammar: grammar, Research: true}))
}

func (d *desk) rest() {
	d.Helper()
	d.await("true", "true")
}

func (d *desk) visit(path string) {
	d.Helper()
	d.do(chromedp.Navigate(d.url + path))
	d.rest()
}

// reload waits for the store to have what the page has sent it, which a person's reload is never too quick for.
func (d *desk) reload() {
	d.Helper()
	d.eval(`import("/assets/desk/store.js").then((store) => store.list())`)
	d.do(chromedp.Reload())
	d.rest()
}

func (d *desk) toFront() {
	_, err := chromedp.Call(d.ctx, page.BringToFront, struct{}{})
	d.check(err)
}

// click waits for the page to be at rest. Findings may still move what is clicked, so no pointer is aimed at it.
func (d *desk) click(selector string) {
	d.Helper()
	d.await(fmt.Sprintf("document.querySelector(%q)?.checkVisibility()", selector), "true")
	d.eval(fmt.Sprintf("[document.querySelector(%q)].map((e) => (e.focus(), e.click()))", selector))
	d.rest()
}

func (d *desk) fill(selector, text string) {
	d.Helper()
	d.click(selector)
	d.eval(`document.activeElement.select(), document.execCommand("insertText", false, ` + strconv.Quote(text) + ")")
}

func (d *desk) choose(selector, value string) {
	d.Helper()
	d.eval(fmt.Sprintf(`[document.querySelector(%q)].map((e) => (e.value = %q, e.dispatchEvent(new Event("change", {bubbles: true}))))`, selector, value))
	d.rest()
}

func (d *desk) pressWith(modifier chromedp.Modifier, key string) {
	d.Helper()
	d.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(modifier)))
}

func (d *desk) paste(text string) {
	d.Helper()
	d.visit("/")
	d.fill("#text", text)
	d.click("#simplify")
	d.hasFocus("#title")
}

func (d *desk) upload(selector, name, content string) {
	d.Helper()
	path := filepath.Join(d.TempDir(), name)
	d.check(os.WriteFile(path, []byte(content), 0o600))
	d.rest()
	d.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// row is the selector of a row, counted from 1.
func row(n int) string { return fmt.Sprintf("#rows > :nth-child(%d) ", n) }

// results is an expression for the result of each row as Markdown would spell it, with a bar between two.
const results = `"«" + [...document.querySelectorAll(".row")].map((row) => {
	const spell = (node) => {
		const inner = node.data ?? [...node.childNodes].map(spell).join("");
		const rules = [["sup, .ProseMirror-trailingBreak", ""], ["br", "\n"], ["strong", "**" + inner + "**"], [".link", "[" + inner + "]"], [".item", "\n- " + inner], ["p + p", "\n\n" + inner]];
		return rules.find(([selector]) => node.matches?.(selector))?.[1] ?? inner;
	};
	return spell(row.querySelector(".editor .text") ?? row.querySelector(".result > .text")).replaceAll("****", "").replaceAll("][", "");
}).join(" | ") + "»"`

// reads waits until the rows show just this.
func (d *desk) reads(want string) {
	d.Helper()
	d.await(results, "«"+want+"»")
}

// edit opens the editor of a row, with the caret at its end.
func (d *desk) edit(n int) {
	d.Helper()
	d.click(row(n) + ".edit")
	d.hasFocus(".editor .text")
}

// retype types in place of a row's text, and leaves the editor open.
func (d *desk) retype(n int, keys string) {
	d.Helper()
	d.edit(n)
	d.pressWith(kb.ModifierCtrl, "a")
	d.press(kb.Backspace + keys)
}

func (d *desk) reviewed() {
	d.Helper()
	d.await(`document.querySelector("#todo").dataset.state`, "done")
}

func (d *desk) copies(want string) {
	d.Helper()
	d.eval(`window.copied = undefined, navigator.clipboard.write = async ([item]) => { window.copied = await (await item.getType("text/plain")).text() }`)
	d.click("#copy")
	d.await(`"«" + window.copied + "»"`, "«"+want+"»")
}

// download returns the content of the file that the desk gives in a format.
func (d *desk) download(format, name string) string {
	d.Helper()
	d.click("#download")
	d.choose("#format", format)
	d.click("#confirm-save")
	return d.downloaded(name)
}

// downloaded waits for a file, which the browser names only once it is whole.
func (d *desk) downloaded(name string) string {
	d.Helper()
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		data, err := os.ReadFile(filepath.Join(d.downloads, name))
		if len(data) > 0 || time.Since(start) > patience {
			d.check(err)
			return string(data)
		}
	}
}

func (d *desk) equal(got, want string) {
	d.Helper()
	if got != want {
		d.Errorf("got %q, want %q", got, want)
	}
}
