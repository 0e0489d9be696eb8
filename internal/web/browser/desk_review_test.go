package browser

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const underlined = `[...CSS.highlights.get("finding")].map(String).join("|")`

func (d *desk) reviewWhileTyping() {
	d.paste("El plazo es de 15 días.\n\nHoy llueve.")
	d.reviewed()
	d.shows("#facts h3 .count", "0")
	d.retype(1, "El plazo es de 20 días. Debe cumplimentar el formulario y/o venir.")
	d.reviewed()
	d.hasFocus(".editor .text")
	d.shows(row(1)+".fact", "15 días")
	d.shows("#facts h3 .count", "2")
	d.await(underlined, "20 días")
	d.await(underlined, "y/o")
	d.audit()

	d.click("#guidelines-and_or")
	d.hasFocus(`[data-kind="and_or"] .dismiss`)
	d.press("r")
	d.reviewed()
	d.await(`document.querySelector("#guidelines-and_or")`, "null")
	d.click(`[data-action="recall"]`)
	d.click("#guidelines-and_or-dismissed")
	d.shows(".dismissed", "1")
	d.reviewed()
	d.click(`[data-excerpt="cumplimentar"] .mend`)
	d.reads("El plazo es de 20 días. Debe rellenar el formulario y/o venir. | Hoy llueve.")
	d.retype(1, "El plazo es de 15 días.")
	d.reviewed()
	d.shows("#facts h3 .count", "0")

	// A lost fact stands under the sentence that had it.
	d.pressWith(kb.ModifierCtrl, "a")
	d.press(kb.Backspace)
	d.shows(row(1)+".fact", "15 días")
}

// A hard word may come twice, carry a pronoun, or get a capital from a split.
func (d *desk) noteHardWordsOnce() {
	const hardWords = `"«" + [...document.querySelectorAll('.note[data-kind="hard_word"]')].map((note) => note.querySelector("q").textContent.toLowerCase()) + "»"`
	d.paste("Debe subsanarlo pronto.\n\nEl aforo de hoy es el aforo de ayer.\n\nAna canta; litigios no faltan.")
	d.reviewed()
	d.await(hardWords, "«subsanarlo,aforo,litigios»")
	d.click(row(1) + ".hard .dismiss")
	d.click(row(2) + ".hard .dismiss")
	d.click(row(3) + ".hard .dismiss")
	d.reviewed()
	d.await(hardWords, "«»")
}

func (d *desk) reviewAnAdaptation() {
	const adapted = "Debe cumplimentar el formulario."
	d.visit("/")
	d.click("#compare-name")
	d.upload("#original-file", "original.md", "Debe cumplimentar el formulario antes del **30 de abril**.")
	d.fill("#adapted-text", adapted)
	d.click("#start-comparing")
	d.reads(adapted)
	d.shows(".suggestion", "rellenar")
	d.reload()
	d.shows(`.fact[data-kind^="lost_"]`, "30 de abril")
	d.shows("#original strong", "30 de abril")
	d.audit()
	d.click("#download")
	d.shows("#open-facts", "sin revisar")
}

func (d *desk) keepTerms() {
	d.paste("Los usuarios deben cumplimentar el formulario.")
	d.edit(1)
	d.selectWords("usuarios")
	d.click(".tools .open-terms")
	d.hasFocus("#replacement")
	d.equal(d.eval(`document.querySelector("#term").value`), "usuarios")
	d.fill("#term", "usuario")
	d.fill("#replacement", "persona")
	d.press(kb.Enter)
	d.reads("Las personas deben rellenar el formulario.")
	d.upload("#terms-file", "mala.csv", "término;cambio\n;otro\n")
	d.shows("#terms-status", "comillas: 2")
	d.upload("#terms-file", "lista.csv", "t\xe9rmino;cambio;definici\xf3n\ncumplimentar;;Escribir los datos.\n")
	d.reads("Las personas deben cumplimentar el formulario.")
	d.audit()
	d.click("#save-terms")
	d.equal(d.downloaded("términos.csv"), "\uFEFFtérmino;cambio;definición\r\ncumplimentar;;Escribir los datos.\r\nusuario;persona;\r\n")

	d.paste("El usuario debe cumplimentar el formulario.")
	d.reads("La persona debe cumplimentar el formulario.")
}

func (d *desk) readAndPrint() {
	const long = "Si no puede entrar con su clave, tendrá que borrar su cuenta y crear una nueva."
	const broken = "Si no puede entrar con su clave,\ntendrá que borrar su cuenta y crear una nueva."
	d.paste("Hoy llueve. Ana canta.")
	d.retype(2, "")
	d.eval(`document.execCommand("insertText", false, "` + long + `")`)
	d.reads("Hoy llueve. | " + long)
	d.click(`.views [value="read"]`)
	d.click("#lines")
	d.shows("#paper", "Hoy llueve.\n"+broken)
	d.copies("Hoy llueve.\n" + broken)
	d.reviewed()
	d.audit()

	d.eval(`window.print = () => { window.printed = true }`)
	d.click("#print")
	d.await("window.printed", "true")
	_, err := chromedp.Call(d.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	d.check(err)
	d.equal(d.eval("document.body.innerText.trim()"), "Hoy llueve.\n"+broken)
	d.eval(`document.querySelector("#lines").click()`)
	d.shows("#paper", "Hoy llueve. "+long)
}
