package browser

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

const (
	twoSentences = sample + " Luis limpia la alcoba."
	synonymOf    = `[data-kind="synonym"] `
)

func (d *desk) shareWithAnotherTab() {
	d.paste(twoSentences)
	other := &desk{tab: d.another(d.TB)}
	other.visit("/")
	d.toFront()
	d.click(row(1) + synonymOf + ".reject")

	// Its list is older than that decision.
	other.toFront()
	other.click("#works .open")
	other.reads("Ana pinta la alcoba. Ana vende leche. | Luis limpia el dormitorio.")
	other.retype(2, "Luis barre.")
	d.toFront()
	d.reads("Ana pinta la alcoba. Ana vende leche. | Luis barre.")
	d.click(row(1) + `[data-kind="verb_coordination"] .reject`)
	other.toFront()
	other.reads(sample + " | Luis barre.")
	other.click("#undo")
	other.reads("Ana pinta la alcoba. Ana vende leche. | Luis barre.")
	d.toFront()
	d.reads("Ana pinta la alcoba. Ana vende leche. | Luis barre.")

	// A tab that has missed a change goes on in a copy.
	const stored = `import("/assets/desk/store.js?unheard")`
	d.eval(stored + `.then(async (store) => {
		store.otherTabs.postMessage = () => {};
		const { work, markSeen } = await store.load(new URL(location).searchParams.get("work"));
		markSeen();
		await store.save({ ...work, state: { ...work.state, settings: { ...work.state.settings, keep: "leche" } } }, "");
	})`)
	d.click("#undo")
	d.shows("#error", "otra pestaña")
	d.shows("#title", "(copia)")
	d.await(stored+`.then((store) => store.list()).then((works) => works.map((work) => work.state.settings.keep).sort())`, ",leche")
}

func (d *desk) loseTheServer() {
	d.paste(twoSentences)
	d.server.Store(nil)
	d.click(row(1) + synonymOf + ".reject")
	d.shows("#error", "llano no responde")
	d.serve(grammarDir)
	d.click(row(2) + ".accept")
	d.reads(simplified + " | Luis limpia el dormitorio.")
	d.copies(simplified + " Luis limpia el dormitorio.")

	// Typing needs no server, and what failed can be tried again.
	d.server.Store(nil)
	d.retype(2, "Luis barre."+kb.Escape)
	d.click(row(1) + synonymOf + ".reject")
	d.shows("#error", "llano no responde")
	d.reads(simplified + " | Luis barre.")
	d.serve(grammarDir)
	d.click("#remedy")
	d.reads("Ana pinta la alcoba. Ana vende leche. | Luis barre.")
	d.copies("Ana pinta la alcoba. Ana vende leche. Luis barre.")
}

func (d *desk) leaveAnEditOpen() {
	d.paste(twoSentences)
	d.edit(1)
	d.click(row(1) + synonymOf + ".reject")
	d.edit(1)
	d.press("x" + kb.Backspace)
	d.click(`[data-command="done"]`)
	d.reads("Ana pinta la alcoba. Ana vende leche. | Luis limpia el dormitorio.")
	d.shows(row(1), "Rechazado")

	d.retype(1, "Ana pinta.")
	d.copies("Ana pinta. Luis limpia el dormitorio.")
	d.edit(1)
	d.press(" Ya.")
	d.reads("Ana pinta. Ya. | Luis limpia el dormitorio.")
	d.reload()
	d.reads("Ana pinta. Ya. | Luis limpia el dormitorio.")

	d.click("#keep-name")
	d.fill("#keep", "leche, alcoba")
	d.reload()
	d.reads("Ana pinta. Ya. | Luis limpia la alcoba.")
	d.click("#undo")
	d.click("#undo")
	d.reads("Ana pinta. | Luis limpia el dormitorio.")
	d.visit("/" + d.eval(`document.querySelector("#other-language").search`))
	d.shows(row(1), "Edited by hand")
}

func (d *desk) outliveTheRules() {
	// One grammar has no splits, and the other no synonyms.
	grammarWith := func(stages string) string {
		dir := d.TempDir()
		d.check(os.CopyFS(dir, os.DirFS(grammarDir)))
		config, err := os.ReadFile(filepath.Join(dir, "pipeline.toml"))
		d.check(err)
		altered := strings.Replace(string(config), `["lexsis", "agree.rl", "split.rl"]`, stages, 1)
		d.check(os.WriteFile(filepath.Join(dir, "pipeline.toml"), []byte(altered), 0o600))
		return dir
	}
	const stored = "Ana pinta el dormitorio y vende leche. | Luis limpia el dormitorio."
	d.serve(grammarWith(`["lexsis", "agree.rl"]`))
	d.paste(twoSentences)
	d.reads(stored)

	d.serve(grammarDir)
	d.reload()
	d.reads(stored)
	d.shows(row(1)+".suggestion", simplified)
	d.click(row(1) + ".suggestion .accept")
	d.reads(simplified + " | Luis limpia el dormitorio.")

	d.serve(grammarWith(`["split.rl"]`))
	d.reload()
	d.copies(simplified + " Luis limpia el dormitorio.")
	d.shows(row(2)+".suggestion", "Nueva versión")
	d.click(row(1) + ".suggestion .reject")
	d.click(row(2) + ".suggestion .accept")
	d.reads(simplified + " | Luis limpia la alcoba.")
	d.shows("#progress", "No hay cambios")
}

func (d *desk) passToAColleague() {
	d.paste(twoSentences)
	d.click(row(1) + synonymOf + ".reject")
	d.retype(2, "Luis barre.")
	d.server.Store(nil)
	file := d.download("work", "texto.llano")

	colleague := newDesk(d.TB, d.tab, grammarDir)
	colleague.visit("/")
	colleague.upload("#file", "roto.llano", file[:len(file)/2])
	colleague.shows("#error", "está dañado")
	colleague.upload("#file", "texto.llano", file)
	colleague.reads("Ana pinta la alcoba. Ana vende leche. | Luis barre.")
	colleague.click(row(1) + synonymOf + ".accept")
	colleague.reads(simplified + " | Luis barre.")
}
