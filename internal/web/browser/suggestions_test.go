package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web"
)

func TestSuggestions(t *testing.T) {
	grammar, err := pipeline.Load("../testdata/doubts")
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t, web.New(web.Options{Grammar: grammar}))
	b.do(chromedp.Navigate(b.url))
	b.fill("#text", "Ana canta hoy aquí.")
	b.click("#simplify")
	b.reads("Ana canta hoy aquí.")
	b.shows(".suggestion", "Si la aceptas: Ana canta hoy.")
	b.shows(".suggestion", "Comprueba: ¿Suena bien?")
	b.audit()

	b.click("#next")
	b.hasFocus("#s0-trim-14-accept")
	b.press("a")
	b.reads("Ana canta hoy.")
	b.click("#s0-trim-10-accept")
	b.reads("Ana canta.")
	b.click("#s0-trim-14-reject")
	b.reads("Ana canta hoy aquí.")
	b.shows(".blocked", "depende de un cambio que tampoco se hace: 2 (Palabra de más)")

	b.eval(`(profile.value = "rough", profile.dispatchEvent(new Event("change", {bubbles: true})))`)
	b.shows("#settings .warning", "Cambia significados.")
	b.becomeDarkPhone()
	b.audit()
}
