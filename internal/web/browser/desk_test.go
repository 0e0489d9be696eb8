package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const doubtsDir = "../testdata/doubts"

// TestDesk does each job in a tab of one browser, since a browser is slow to start.
func TestDesk(t *testing.T) {
	in := newTab(t, http.NotFoundHandler())
	for _, job := range []struct {
		name, grammar string
		do            func(*desk)
	}{
		{"deciding by keyboard", grammarDir, (*desk).decideByKeyboard},
		{"deciding many at once", grammarDir, (*desk).decideMany},
		{"suggestions", doubtsDir, (*desk).acceptSuggestions},
		{"decisions hold", "es", (*desk).holdDecisions},
		{"the way round", grammarDir, (*desk).navigate},
		{"a phone", grammarDir, (*desk).useAPhone},
		{"two tabs", grammarDir, (*desk).shareWithAnotherTab},
		{"a cut connection", grammarDir, (*desk).loseTheServer},
		{"an open edit", grammarDir, (*desk).leaveAnEditOpen},
		{"new rules", grammarDir, (*desk).outliveTheRules},
		{"a work as a file", grammarDir, (*desk).passToAColleague},
		{"store 1", grammarDir, (*desk).openStore1},
		{"store 1 divided otherwise", grammarDir, (*desk).openStore1DividedOtherwise},
		{"store 1 in Spanish", "es", (*desk).openSpanishStore1},
		{"store 2", grammarDir, (*desk).openStore2},
		{"emphasis in Word", grammarDir, (*desk).reorderEmphasis},
		{"lists and lines", grammarDir, (*desk).typeLayout},
		{"review while typing", "es", (*desk).reviewWhileTyping},
		{"an adaptation made elsewhere", "es", (*desk).reviewAnAdaptation},
		{"a hard word has one note", "es", (*desk).noteHardWordsOnce},
		{"terms", "es", (*desk).keepTerms},
		{"easy-read lines", "es", (*desk).readAndPrint},
	} {
		t.Run(job.name, func(t *testing.T) { job.do(newDesk(t, in, job.grammar)) })
	}
}

func (d *desk) decideByKeyboard() {
	const others = " | El aforo fue reducido. | Escribe <b>hola</b>."
	d.paste(sample + " El aforo fue reducido.\n\nEscribe <b>hola</b>.")
	d.reads(simplified + others)
	d.shows(row(2), "Número de personas que caben")
	d.shows(row(2), "Frase pasiva")
	d.shows("#chart", "Palabras por frase")
	d.shows(row(1)+`[data-kind="verb_coordination"] q`, "vende")

	d.press("n")
	d.hasFocus("#s0-0-synonym-13-accept")
	d.press(kb.Tab + " ")
	d.reads("Ana pinta la alcoba. Ana vende leche." + others)
	d.hasFocus(`#s0-0-synonym-13-reject[aria-pressed="true"]`)
	d.press("na")
	d.shows("#progress", "2 de 2")
	d.pressWith(kb.ModifierCtrl, "z")
	d.pressWith(kb.ModifierCtrl, "z")
	d.reads(simplified + others)
	d.shows("#progress", "0 de 2")
	d.click(`.chip[value="habitación"]`)
	d.reads("Ana pinta la habitación. Ana vende leche." + others)
	d.await(`document.querySelector('.chip[value="habitación"]')`, "null")
	d.shows(".choices", "dormitorio")
	d.hasFocus(`#s0-0-synonym-13-accept[aria-pressed="true"]`)
	// Unlike a keyboard, chromedp would type the letter even though the page has taken its key.
	d.eval(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "e", bubbles: true}))`)
	d.hasFocus(".editor .text")
	d.press(" Ya." + kb.Escape)
	d.reads("Ana pinta la habitación. Ana vende leche. Ya." + others)
	d.hasFocus("#s0-0-edit")
	d.click("#s0-0-drop")
	d.reads("Ana pinta la habitación. Ana vende leche." + others)

	d.press("p")
	d.hasFocus("#changes h3")
	d.click("#view-name")
	d.click("#show-unchanged")
	d.await(`[...document.querySelectorAll(".row")].map((row) => row.checkVisibility())`, "true,true,false")
}

func (d *desk) decideMany() {
	d.paste(sample + " Luis pinta la alcoba y vende pan.")
	d.reads(simplified + " | Luis pinta el dormitorio. Luis vende pan.")
	d.shows(".repeats", "2 veces")
	d.click(row(1) + `.chip[value="habitación"]`)
	d.pressWith(kb.ModifierShift, "A")
	d.reads("Ana pinta la habitación. Ana vende leche. | Luis pinta la habitación. Luis vende pan.")
	d.click(row(2) + `[data-action="reject-word"]`)
	d.click("#changes-verb_coordination-rejected")
	d.reads(sample + " | Luis pinta la alcoba y vende pan.")
	d.shows("#progress", "4 de 4")
	d.click("#undo")
	d.shows("#progress", "2 de 4")

	// The second of two clicks takes nothing back, whether the browser counts it as one or not.
	d.do(chromedp.DoubleClick(chromedp.CSS(row(1) + `[data-kind="verb_coordination"] .reject`)))
	d.click(row(1) + `[data-kind="verb_coordination"] .reject`)
	d.reads(sample + " | Luis pinta la alcoba. Luis vende pan.")
}

func (d *desk) acceptSuggestions() {
	d.paste("Ana canta hoy aquí.")
	d.reads("Ana canta hoy aquí.")
	d.shows(".suggestion .offer", "Ana canta hoy.")
	d.shows(".suggestion", "Comprueba: ¿Suena bien?")
	d.click("#next")
	d.hasFocus("#s0-0-trim-14-accept")
	d.press("a")
	d.reads("Ana canta hoy.")
	d.click("#s0-0-trim-10-accept")
	d.reads("Ana canta.")
	d.click("#s0-0-trim-14-reject")
	d.reads("Ana canta hoy aquí.")
	d.shows(".blocked", "depende de un cambio que tampoco se hace: 2 (Palabra de más)")
	d.shows("#error", "no se puede hacer junto")
	d.shows("#changes h3 .count", "2")
	d.choose("#profile", "rough")
	d.shows(".notice", "Cambia significados.")
	d.audit()
}

func (d *desk) holdDecisions() {
	const (
		although = "No haga más depósitos a pesar de que los estafadores insistan."
		but      = "El plazo acaba en marzo; pero el Ayuntamiento estudia una prórroga."
	)
	d.paste(although + " " + but + " La oficina abrirá el lunes, atenderá a los vecinos por la mañana y cerrará a las tres de la tarde. Debe cumplimentar el formulario.")
	d.click(row(1) + `[data-word="a pesar de que"] .reject`)
	d.click(row(2) + ".change .reject")
	d.await(results, although+" | "+but)

	const splits = `[data-kind="verb_coordination"]`
	d.click(row(3) + splits + " + " + splits + " .accept")
	d.click(row(3) + splits + " .reject")
	d.shows(row(3)+splits+" .tag", "Rechazado,Aceptado")
	d.await(results, "el lunes, atenderá")

	d.click(row(4) + `[data-word="cumplimentar"] .accept`)
	d.click("#kinds-name")
	d.click(`[name="kind"][value="passive"]`)
	d.choose("#profile", "simplext")
	d.shows(".notice", "quita fechas y cantidades")
	d.await(results, "Debe rellenar el")
	d.await(`document.querySelector('[name="kind"][value="passive"]').checked`, "false")
}

func (d *desk) navigate() {
	d.visit("/")
	d.click("#simplify")
	d.shows("#error", "No hay texto")
	d.fill("#text", sample)
	d.reload()
	d.click("#simplify")
	d.reads(simplified)
	d.eval("history.back()")
	d.shows("#works", "Ana pinta")
	d.equal(d.eval(`document.querySelector("#text").value + sessionStorage.length`), "0")
	d.audit()
	d.eval("history.forward()")
	d.reads(simplified)
	d.click("#leave")
	d.eval("window.confirm = () => true")
	d.click("#works .delete")
	d.await(`document.querySelector("#recent").hidden`, "true")

	d.upload("#file", "aviso.pdf", "%PDF-1.7")
	d.shows("#error", "guárdalo antes como DOCX")
	d.upload("#file", "viejo.md", "Jos\xe9 pinta la *alcoba*. Escribe `ls` ahora.")
	d.shows("#error", "UTF-8")
	d.equal(d.eval(`document.querySelector("#error-detail").textContent`), "")
	d.click("#remedy")
	d.reads("José pinta el dormitorio. | Escribe ls ahora.")
	d.reload()
	d.retype(2, "Ahora escribe"+kb.Escape)
	d.shows(row(2), "no se puede quitar")
	d.equal(d.download("markdown", "viejo-llano.md"), "José pinta el *dormitorio*. Ahora escribe `ls`")
}

// inSight says whether the sentence under review and the button that has the focus are both clear of the toolbar, which is at the top.
const inSight = `(() => {
	const bar = document.querySelector(".toolbar").getBoundingClientRect();
	const [text, button] = [document.activeElement.closest(".row").querySelector(".result .text"), document.activeElement].map((e) => e.getBoundingClientRect());
	return bar.top >= 0 && text.top >= bar.bottom - 1 && text.top < button.top && button.bottom <= innerHeight;
})()`

func (d *desk) useAPhone() {
	d.becomeDarkPhone()
	d.paste(strings.Repeat("Hoy llueve.\n\n", 55) + "Ana pinta la alcoba, otra alcoba y una alcoba y vende leche.\n\n" + sample)
	for range 6 {
		d.press("n")
		d.rest()
		d.equal(d.eval(inSight), "true")
	}
	d.paste(sample + " El aforo fue reducido.")
	d.click(".reject")
	d.edit(2)
	d.audit()
	d.click(`.views [value="panel"]`)
	d.shows("#todo", "Dos acciones")
	d.click("#changes .go")
	d.hasFocus(".accept")
	d.click("#download")
	d.click("#glossary")
	d.audit()
	d.choose("#format", "report")
	d.click("#confirm-save")
	d.downloaded("texto-llano.report.html")
	d.do(chromedp.Navigate("file://" + d.downloads + "/texto-llano.report.html"))
	d.shows("#s0-0", "Rechazado")
	d.shows(".paper", "Glosario")
	d.audit()
}
