package browser

import (
	"os"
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

// The sample is what the first release stored. It is never made again: editors' works must go on opening whole.
func TestAWorkOfStore1Opens(t *testing.T) {
	grammar, err := pipeline.Load(grammarDir)
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t, web.New(web.Options{Grammar: grammar}))
	work, err := os.ReadFile("testdata/store1.json")
	b.check(err)
	b.do(chromedp.Navigate(b.url + "/v1/health")) // a page of the same origin that does not open the store
	b.eval("(" + storeAsVersion1 + ")(" + string(work) + ")")

	b.do(chromedp.Navigate(b.url))
	b.click("#works .open")
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.await(`document.querySelector("#s1").dataset.draft`, "Luis limpia la habitación.")
	b.await(`document.querySelector("#s2").dataset.draft`, "Caben menos personas.")
	b.await(`document.querySelector("#s2 textarea").value`, "Caben pocas")
	b.await(`document.querySelector("#keep").value`, "leche")

	b.click("#redo")
	b.reads(simplified)
	b.click("#undo")
	b.reads("Ana pinta la alcoba. Ana vende leche.")
	b.click("#undo")
	b.await(`"«" + document.querySelector("#keep").value + "»"`, "«»")
}
