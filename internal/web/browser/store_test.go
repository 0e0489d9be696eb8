package browser

import (
	"os"
	"strings"
)

// storeAsVersion1 is a function that stores a work as the first release did. The work's file is a text in the sample.
const storeAsVersion1 = `(work) => new Promise((resolve, reject) => {
	const request = indexedDB.open("llano", 1);
	request.onerror = () => reject(request.error);
	request.onupgradeneeded = () =>
		request.result.createObjectStore("works", { keyPath: "key" }).put({ ...work, file: new Blob([work.file]) });
	request.onsuccess = () => resolve(request.result.close());
})`

// storeAsVersion2 is a function that stores the work of a file as store 2 does.
const storeAsVersion2 = `({title, name, encoding, file, state}) => new Promise((resolve, reject) => {
	const request = indexedDB.open("llano", 2);
	const key = "1-2";
	request.onerror = () => reject(request.error);
	request.onupgradeneeded = () => {
		const put = (store, record) => request.result.createObjectStore(store, { keyPath: "key" }).put({ key, ...record });
		put("works", { title, name, encoding, state, time: 0, revision: "3-4" });
		put("files", { file: new Blob([atob(file)]) });
		put("histories", { past: [], future: [] });
	};
	request.onsuccess = () => resolve(request.result.close());
})`

// sample returns a file of testdata. What a release has stored is never made again: editors' works must go on opening whole.
func (d *desk) sample(name string) string {
	work, err := os.ReadFile("testdata/" + name)
	d.check(err)
	return string(work)
}

func (d *desk) openStored(store, work string) {
	d.visit("/v1/health") // a page of the same origin that does not open the store
	d.eval("(" + store + ")(" + work + ")")
	d.visit("/")
	d.click("#works .open")
}

func (d *desk) openStore1() {
	const others = " | Luis limpia la habitación. | Caben menos personas. | Hoy llueve."
	d.openStored(storeAsVersion1, d.sample("store1.json"))
	d.shows(".notice", "versión anterior")
	d.reload()
	d.reads("Ana pinta la alcoba. Ana vende leche." + others)
	d.shows(row(3), "Caben pocas")
	d.await(`document.querySelector("#keep").value`, "leche")
	d.await(`document.querySelector("#s0-0-synonym-13-reject").ariaPressed`, "true")
	d.await(`document.querySelector("#s0-35-synonym-50-accept").ariaPressed`, "true")

	d.click("#redo")
	d.reads(simplified + others)
	d.await(`document.querySelector("#s0-0-synonym-13-accept").ariaPressed`, "true")
	d.click("#undo")
	d.reads("Ana pinta la alcoba. Ana vende leche." + others)
	d.click("#undo")
	d.await(`"«" + document.querySelector("#keep").value + "»"`, "«»")
}

// With commas for some of its stops, the file is divided as another analyser might divide it, and every offset stays.
func (d *desk) openStore1DividedOtherwise() {
	d.openStored(storeAsVersion1, strings.NewReplacer(
		`"file": "Ana pinta la alcoba y vende leche. Luis limpia la alcoba. El aforo fue reducido. Hoy`,
		`"file": "Ana pinta la alcoba y vende leche, Luis limpia la alcoba. El aforo fue reducido, hoy`,
		`"original": "El aforo fue reducido."`, `"original": "El aforo fue reducido,"`).Replace(d.sample("store1.json")))
	d.await(results, "«Ana pinta la alcoba")
	d.await(results, "Caben menos personas. hoy llueve.»")
	d.shows(row(2), "Caben pocas")
	d.shows("#unplaced", "Rechazado: la alcoba → el dormitorio")
	d.reload()
	d.shows("#unplaced", "Otra palabra: habitación")
	d.await(`document.querySelectorAll("#unplaced li").length`, "2")
}

// The Spanish grammar and analyser go on changing, so this asks only that each decision holds or is shown.
// The first release made no lists, so the one that is added to its text is only suggested.
func (d *desk) openSpanishStore1() {
	const list = "Traiga el carné, una fotografía, el contrato y el recibo."
	d.openStored(storeAsVersion1, strings.Replace(d.sample("store1-es.json"), `trámite.","encoding"`, `trámite. `+list+`","encoding"`, 1))
	d.await(results, "a pesar de que")
	d.await(results, "en marzo; pero el")
	d.await(`document.querySelectorAll("#rows .note.rejected").length`, "3")
	d.await(`document.querySelectorAll("`+row(3)+`.note:is(.accepted, .lapsed)").length`, "2")
	d.await(`[...document.querySelectorAll("`+row(4)+`:is([data-chosen], .lapsed)")].map((note) => note.dataset.chosen ?? note.innerText)`, "acabar")
	d.await(results, "Traiga el carné, ")
	d.shows(row(5)+".suggestion", "Lista")
}

func (d *desk) openStore2() {
	const want = "Ana pinta la **alcoba**. Ana vende leche. | Luis limpia la habitación. | Mire:\n- la [sede]\n- el\nmapa"
	d.openStored(storeAsVersion2, d.sample("work1.llano"))
	d.reads(want)
	d.shows("#progress", "2 de 3")
	d.click("#leave")
	d.upload("#file", "a.llano", d.sample("work1.llano"))
	d.reads(want)
}
