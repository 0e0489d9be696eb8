package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
)

// convert writes a document in another format.
func (d *desk) convert(content string, from, to document.Format) string {
	file, err := document.Open([]byte(content), document.Source{Format: from})
	d.check(err)
	var results []prose.Result
	for _, block := range file.Blocks() {
		results = append(results, block.Unchanged())
	}
	var converted strings.Builder
	d.check(file.Save(&converted, results, document.Target{Format: to}))
	return converted.String()
}

// selectWords selects some words of the open editor, and tells the editor at once.
func (d *desk) selectWords(words string) {
	d.eval(fmt.Sprintf(`getSelection().collapse(document.querySelector(".editor .text"), 0), window.find(%q, true),
		document.dispatchEvent(new Event("selectionchange"))`, words))
}

// transfer sends the editor a cut or a paste, with a clipboard of the test's own.
func (d *desk) transfer(event string) {
	d.eval(fmt.Sprintf(`document.activeElement.dispatchEvent(new ClipboardEvent(%q, {clipboardData: window.clip ??= new DataTransfer(), bubbles: true, cancelable: true}))`, event))
}

func (d *desk) reorderEmphasis() {
	const link = "[sede electrónica](https://example.org/sede)"
	d.visit("/")
	d.upload("#file", "a.docx", d.sample("link.docx"))
	d.reads("Ayudas | Puede ir a la [sede electrónica] hasta el **30 de abril**. | Sol | Mar")
	d.shows(".heading .result", "Ayudas")
	d.shows(row(3)+".result .label", "•")

	d.edit(2)
	d.selectWords("Puede ir a la sede electrónica ")
	d.transfer("cut")
	d.selectWords(".")
	d.press(": ")
	d.transfer("paste")
	d.press("o al ")
	d.pressWith(kb.ModifierCtrl, "b")
	d.press("foro")
	d.selectWords("hasta")
	d.pressWith(kb.ModifierCtrl, "k")
	d.fill("#address", "example.org/plazos")
	d.press(kb.Enter)
	d.reads("Ayudas | [hasta] el **30 de abril**: Puede ir a la [sede electrónica] o al **foro** | Sol | Mar")
	d.retype(3, "")
	d.equal(d.convert(d.download("docx", "a-llano.docx"), document.DOCX, document.Markdown),
		"# Ayudas\n\n[hasta](https://example.org/plazos) el **30 de abril**: Puede ir a la "+link+" o al **foro**\n\n- Mar\n")
}

func (d *desk) typeLayout() {
	d.paste("Hoy llueve. Ana canta. Luis baila.\n\nTraiga la foto\ny el carné.\n\nFotocopia del DNI\nCertificado de empadronamiento")
	const lines = " | Fotocopia del DNI | Certificado de empadronamiento"
	d.reads("Hoy llueve. | Ana canta. | Luis baila. | Traiga la foto\ny el carné." + lines)

	// A click puts the caret where it lands.
	d.reviewed()
	d.do(chromedp.Click(chromedp.CSS(row(4) + ".result .text")))
	d.hasFocus(".editor .text")
	d.selectWords("foto")
	d.press("llave")

	d.retype(1, "Traiga:"+kb.Enter+"- sol"+kb.Enter+"mar")
	d.pressWith(kb.ModifierShift, kb.Enter)
	d.press("y sal" + kb.Enter + kb.Enter + "Gracias.")
	d.edit(2)
	d.press(kb.Delete)
	d.reads("Traiga:\n- sol\n- mar\ny sal\n\nGracias. | Ana canta. Luis baila. | Traiga la llave\ny el carné." + lines)
	d.hasFocus(".editor .text")
	d.press(kb.Backspace + " y")
	d.copies("Traiga:\n- sol\n- mar\n  y sal\n\nGracias. Ana canta y Luis baila.\n\nTraiga la llave\ny el carné.\n\nFotocopia del DNI\nCertificado de empadronamiento")
	d.click(row(2) + `[data-action="drop-edit"]`)
	d.await(results, "Gracias. | Ana canta. | Luis baila. |")
}
