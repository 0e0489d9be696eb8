// The toolbar and the keys: next, undo, copy and download.
import { closest, find } from "../page.js";
import { press } from "./decide.js";
import { current, desk, inTurn, isOpen, settle, travel } from "./desk.js";
import { download, workExtension, writeWork } from "./files.js";
import { say, warn, word } from "./messages.js";
import { goToNext, goToPanel } from "./panel.js";
import { reveal } from "./rows.js";
import { openTerms } from "./terms.js";
import { print, wantsGlossary } from "./views.js";

const format = find("#format", HTMLSelectElement);

/**
 * @param {string} id
 * @param {() => Promise<void> | void} action
 */
function onPress(id, action) {
  find(`#${id}`, HTMLButtonElement).addEventListener("click", () => inTurn(action));
}

/** @param {"past" | "future"} into */
async function step(into) {
  const key = await travel(into);
  if (key === undefined) return;
  const row = document.getElementById(key);
  if (row) reveal(row);
  say(word(into === "past" ? "undone" : "redone"));
}

async function save() {
  const { work } = current();
  const stem = work.name.replace(/\.[^.]+(\.gz)?$/, "");
  if (format.value === "work") {
    download(await writeWork(work), stem + workExtension);
  } else {
    await settle();
    const track = format.value === "tracked";
    const response = await current().ask("save", { format: track ? "docx" : format.value, track, glossary: wantsGlossary() });
    const usual = format.selectedOptions[0]?.dataset.extension;
    const extension = usual === ".docx" && /\.docm/i.test(work.name) ? ".docm" : usual;
    download(await response.blob(), stem + word("file_suffix") + extension);
  }
  say(word("downloaded"));
}

// Safari allows copying only during the click, so the clipboard is handed promises of the text.
async function copy() {
  const settled = settle();
  const blobOf = async (/** @type {"save" | "preview"} */ route, /** @type {string} */ type) => {
    await settled;
    return new Blob([await (await current().ask(route)).text()], { type });
  };
  const contents = { "text/plain": blobOf("save", "text/plain"), "text/html": blobOf("preview", "text/html") };
  const made = Promise.all(Object.values(contents));
  const written = (async () => navigator.clipboard.write([new ClipboardItem(contents)]))().then(() => true, () => false);
  await made;
  if (await written) say(word("copied"));
  else warn(word("error_clipboard"));
}

onPress("next", goToNext);
onPress("undo", () => step("past"));
onPress("redo", () => step("future"));
onPress("copy", copy);
onPress("confirm-save", save);
onPress("download", () => {
  format.value = current().format === "conllu" ? "text" : current().format;
  find("#save", HTMLDialogElement).showModal();
});

function showHistory() {
  // A disabled button would drop the focus.
  find("#undo", HTMLElement).ariaDisabled = String(current().work.past.length === 0);
  find("#redo", HTMLElement).ariaDisabled = String(current().work.future.length === 0);
}
desk.addEventListener("change", showHistory);
desk.addEventListener("type", showHistory);

// What is scrolled to, and what stays at the top, keeps clear of the toolbar.
const toolbar = find(".toolbar", HTMLElement);
new ResizeObserver(() => document.documentElement.style.setProperty("--toolbar", `${toolbar.offsetHeight}px`)).observe(toolbar);

/**
 * Presses a button of the note or the row that has the focus.
 * @param {".note" | ".row"} within
 * @param {...string} actions the first that it has
 */
function pressFocused(within, ...actions) {
  inTurn(() => {
    const buttons = actions.map((action) => closest(document.activeElement, within)?.querySelector(`[data-action="${action}"]`));
    return press(buttons.find((button) => button instanceof HTMLElement));
  });
}

/** @type {Record<string, () => void>} */
const keys = {
  a: () => pressFocused(".note", "accept", "mend"),
  r: () => pressFocused(".note", "reject", "dismiss"),
  "shift+a": () => pressFocused(".note", "accept-word", "accept"),
  "shift+r": () => pressFocused(".note", "reject-word", "reject"),
  e: () => pressFocused(".row", "edit"),
  n: () => inTurn(goToNext),
  p: goToPanel,
  t: () => "terms" in document.body.dataset && openTerms(),
  "control+z": () => inTurn(() => step("past")),
  "control+y": () => inTurn(() => step("future")),
  "control+shift+z": () => inTurn(() => step("future")),
  "control+p": print,
};

addEventListener("keydown", (event) => {
  const control = event.ctrlKey || event.metaKey;
  const action = keys[`${control ? "control+" : ""}${event.shiftKey ? "shift+" : ""}${event.key?.toLowerCase()}`];
  if (!action || !isOpen() || event.altKey || event.isComposing || event.defaultPrevented || closest(event.target, "textarea, dialog")) return;
  if (!control && (closest(event.target, "select, .editor") || !find("#single-keys", HTMLInputElement).checked)) return;
  event.preventDefault();
  action();
});
