// Package browser tests the pages in Chromium.
package browser

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.org/llano/internal/base/testenv"
)

const (
	grammarDir = "../testdata/grammar"
	sample     = "Ana pinta la alcoba y vende leche."
	simplified = "Ana pinta el dormitorio. Ana vende leche."
	// patience is only for a test that fails, on a machine that may be very busy.
	patience = time.Minute
)

// tab is a page in a browser of its own. An exception in the page, or a breach of its policy, fails the test.
type tab struct {
	testing.TB
	ctx context.Context
	axe string
	url string
}

func newTab(t testing.TB, handler http.Handler) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.WindowSize(1280, 900), chromedp.WSURLReadTimeout(patience))
	axe, err := os.ReadFile(testenv.Installed(t, filepath.FromSlash("internal/web/node_modules/axe-core/axe.min.js"), "npm ci in internal/web"))
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	b := &tab{t, allocator, string(axe), server.URL}
	b.check(err)
	return b.another(t)
}

// another opens one more tab in the same browser.
func (b *tab) another(t testing.TB) *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b = &tab{t, ctx, b.axe, b.url}
	b.check(chromedp.Do(ctx))
	console, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range console {
			if err == nil && (message.IsException() || strings.Contains(message.String(), "Content Security Policy")) {
				t.Error(message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-watched
	})
	return b
}

func (b *tab) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.check(chromedp.Do(ctx, steps...))
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b *tab) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// fill types a text in place of a field's.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.click(selector)
	b.eval(`document.activeElement.select(), document.execCommand("insertText", false, ` + strconv.Quote(text) + ")")
}

func (b *tab) eval(expression string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	b.check(err)
	return value
}

// await waits until the page is at rest and an expression's value has some text.
func (b *tab) await(expression, want string) {
	b.Helper()
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		got := b.eval(`document.querySelector("[aria-busy], [data-busy]") ? "(busy)" : ` + expression)
		if strings.Contains(got, want) {
			return
		}
		if time.Since(start) > patience {
			b.Fatalf("%s is %q, want %q, in\n%s", expression, got, want, b.eval("document.body.innerText"))
		}
	}
}

// shows waits for some visible text in an element.
func (b *tab) shows(selector, want string) {
	b.Helper()
	b.await(fmt.Sprintf("[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).map((e) => e.innerText)", selector), want)
}

func (b *tab) hasFocus(selector string) {
	b.Helper()
	b.await(fmt.Sprintf("document.activeElement.matches(%q) || document.activeElement.id", selector), "true")
}

// audit fails on any breach of WCAG 2.2 AA or of axe-core's best practices, and on a page wider than its window.
func (b *tab) audit() {
	b.Helper()
	if b.eval("typeof axe") == "undefined" {
		b.do(chromedp.Evaluate[chromedp.Void](b.axe))
	}
	if found := b.eval(`axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"], resultTypes: ["violations"], preload: false})
		.then((r) => r.violations.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html + "\n" + n.failureSummary)).join("\n"))`); found != "" {
		b.Error(found)
	}
	if b.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
		b.Errorf("the page is wider than its window. Past its edge:\n%s", b.eval(`[...document.querySelectorAll("body :not(svg, svg *)")]
			.filter((e) => e.getBoundingClientRect().right > document.documentElement.clientWidth).map((e) => e.outerHTML.slice(0, 200)).join("\n")`))
	}
}

// becomeDarkPhone gives the narrowest window that WCAG asks for, and the other colours.
func (b *tab) becomeDarkPhone() {
	b.Helper()
	b.do(chromedp.EmulateViewport(320, 640))
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.check(err)
}
