package browser

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web"
)

// storeAsVersion1 is a function that stores a work as the first release did. The work's file is a text in the sample.
const storeAsVersion1 = `(work) => new Promise((resolve, reject) => {
	const request = indexedDB.open("llano", 1);
	request.onerror = () => reject(request.error);
	request.onupgradeneeded = () =>
		request.result.createObjectStore("works", { keyPath: "key" }).put({ ...work, file: new Blob([work.file]) });
	request.onsuccess = () => resolve(request.result.close());
})`

// openStored opens a sample that the first release stored. It is never made again: editors' works must go on opening whole.
func openStored(t *testing.T, grammarName, sample string, alter func(string) string) *tab {
	grammar, err := pipeline.Load(grammarName)
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t, web.New(web.Options{Grammar: grammar}))
	work, err := os.ReadFile(sample)
	b.check(err)
	b.do(chromedp.Navigate(b.url + "/v1/health")) // a page of the same origin that does not open the store
	b.eval("(" + storeAsVersion1 + ")(" + alter(string(work)) + ")")
	b.do(chromedp.Navigate(b.url))
	b.click("#works .open")
	return b
}

func TestAWorkOfStore1Opens(t *testing.T) {
	b := openStored(t, grammarDir, "testdata/store1.json", strings.Clone)
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.await(`document.querySelector("#s1").dataset.draft`, "Luis limpia la habitación.")
	b.await(`document.querySelector("#s2").dataset.draft`, "Caben menos personas.")
	b.await(`document.querySelector("#s2 textarea").value`, "Caben pocas")
	b.await(`document.querySelector("#keep").value`, "leche")

	b.await(`document.querySelector("#s0-synonym-13-reject").ariaPressed`, "true")
	b.await(`document.querySelector("#s1-synonym-50-accept").ariaPressed`, "true")

	b.click("#redo")
	b.reads(simplified)
	b.await(`document.querySelector("#s0-synonym-13-accept").ariaPressed`, "true")
	b.click("#undo")
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.click("#undo")
	b.await(`"«" + document.querySelector("#keep").value + "»"`, "«»")
}

// With a comma for one of its stops, the file is divided as another analyser might divide it, and every offset stays.
func TestDecisionsOutliveTheirSentences(t *testing.T) {
	b := openStored(t, grammarDir, "testdata/store1.json", strings.NewReplacer(
		`"file": "Ana pinta la alcoba y vende leche. Luis limpia la alcoba. El aforo`,
		`"file": "Ana pinta la alcoba y vende leche, Luis limpia la alcoba. El aforo`).Replace)
	b.await(`document.querySelector("#s0")?.dataset.draft`, "Ana pinta la alcoba")
	b.await(`document.querySelector("#s1").dataset.draft`, "Caben menos personas.")
	b.await(`document.querySelector("#s1 textarea").value`, "Caben pocas")
	b.shows("#unplaced", "Rechazado: la alcoba → el dormitorio")
	b.shows("#unplaced", "Otra palabra: habitación")
	b.audit()
	b.do(chromedp.Reload())
	b.shows("#unplaced", "Otra palabra: habitación")
	b.await(`document.querySelectorAll("#unplaced li").length`, "2")
}

// The Spanish grammar and analyser go on changing, so this asks only that each decision holds or is shown.
func TestASpanishWorkOfStore1Opens(t *testing.T) {
	b := openStored(t, "es", "testdata/store1-es.json", strings.Clone)
	b.await(`document.querySelector("#s0")?.dataset.draft`, "a pesar de que")
	b.await(`document.querySelector("#s1").dataset.draft`, "en marzo; pero el")
	b.await(`document.querySelectorAll("#rows .note.rejected").length`, "3")
	b.await(`document.querySelectorAll("#s2 .note:is(.accepted, .lapsed)").length`, "2")
	b.shows(`#s3 :is(.chip[aria-pressed="true"], .lapsed)`, "acabar")
}
