// The toolbar and the settings: undo, kinds and profiles, copy and download.
import { closest, find } from "../page.js";
import { say, warn, word } from "./messages.js";
import { goToNext } from "./sentences.js";
import { current, inTurn, refresh, rowAt, rows } from "./view.js";
import { advance, travel } from "./work.js";

/** @import { State } from "./work.js" */

const format = find("#format", HTMLSelectElement);
const dialog = find("#save", HTMLDialogElement);
let lastFocused = "";

/**
 * @param {string} id
 * @param {() => Promise<void> | void} action
 */
function onPress(id, action) {
  find(`#${id}`, HTMLButtonElement).addEventListener("click", () => inTurn(action));
}

/** @param {"past" | "future"} into */
async function step(into) {
  const taken = travel(current().work, into);
  if (!taken) return;
  await refresh(taken.sentence);
  if (taken.sentence !== undefined) rowAt(taken.sentence).scrollIntoView({ block: "nearest" });
  say(word(into === "past" ? "undone" : "redone"));
}

/** @param {(state: State) => Partial<State>} revise */
function configure(revise) {
  inTurn(async () => {
    const { work } = current();
    advance(work, revise(work.state));
    await refresh();
    say(word("updated"));
  });
}

async function download() {
  const track = format.value === "tracked";
  const glossary = find("#glossary", HTMLInputElement).checked;
  const response = await current().ask("save", { format: track ? "docx" : format.value, track, glossary });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  const usual = format.selectedOptions[0]?.dataset.extension;
  const extension = usual === ".docx" && /\.docm/i.test(current().work.name) ? ".docm" : usual;
  link.download = current().work.name.replace(/\.[^.]+(\.gz)?$/, "") + word("file_suffix") + extension;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say(word("downloaded"));
}

// Safari allows copying only during the click, so the clipboard is handed a promise of the text.
async function copy() {
  const text = current()
    .ask("save", { format: "text" })
    .then(async (response) => new Blob([await response.text()], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    say(word("copied"));
  } catch {
    await text;
    warn(word("error_clipboard"));
  }
}

rows.addEventListener("focusin", ({ target }) => (lastFocused = closest(target, "[id]")?.id ?? ""));
onPress("next", () => goToNext(document.getElementById(lastFocused)));
onPress("undo", () => step("past"));
onPress("redo", () => step("future"));
onPress("copy", copy);
onPress("confirm-save", download);
onPress("download", () => {
  format.value = current().format === "conllu" ? "text" : current().format;
  dialog.showModal();
});

find("#settings", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    const profile = target.value;
    configure(() => ({ profile, kinds: {} }));
  } else if (target instanceof HTMLTextAreaElement) {
    const keep = target.value;
    configure(() => ({ keep }));
  } else if (target instanceof HTMLInputElement && target.name === "kind") {
    const { value, checked } = target;
    configure(({ kinds }) => ({ kinds: { ...kinds, [value]: checked } }));
  } else if (target instanceof HTMLInputElement) {
    rows.classList.toggle(`without-${target.id}`, !target.checked);
  }
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  if (find("#review", HTMLElement).hidden || closest(event.target, "textarea, dialog")) return;
  event.preventDefault();
  inTurn(() => step(key === "z" && !event.shiftKey ? "past" : "future"));
});
