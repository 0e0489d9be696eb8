package browser

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/llano/internal/document"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/findings"
)

func TestTheReportOfAReviewIsAccessible(t *testing.T) {
	const text = "Los vecinos y/o vecinas podrán solicitar el aforo de dos salas; se enviará un e-mail."
	mux := http.NewServeMux()
	b := newTab(t, mux)
	grammar, err := pipeline.Load("es")
	b.check(err)
	simplifier, err := simplify.New(grammar, simplify.Options{})
	b.check(err)
	reviewer, err := review.New(simplifier, review.Options{Language: "en"})
	b.check(err)
	input, err := simplify.Open([]byte(text), document.Source{Name: "aviso.txt"})
	b.check(err)
	result, err := reviewer.Input(t.Context(), input)
	b.check(err)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		if err := findings.WriteReport(w, reviewer, []findings.Document{{Name: input.Name, Result: result}}); err != nil {
			t.Error(err)
		}
	})

	b.do(chromedp.Navigate(b.url))
	b.shows(".passages", "Choose “y” or “o”")
	b.audit()
	b.becomeDarkPhone()
	b.click("summary")
	b.audit()
}
