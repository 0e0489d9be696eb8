// Keeps the page in step with the open work.
import { find, fragmentOf, keepingFocus, latest } from "../page.js";
import { complain, dismiss, say, warn, word } from "./messages.js";
import { showUnplaced } from "./place.js";
import { save } from "./store.js";

/** @import { Session } from "./session.js" */

/** What stands in a sentence for an image or code. Fonts draw nothing for it, so the editor sees the sign. */
export const [object, objectSign] = ["\uFFFC", "▣"];
export const rows = find("#rows", HTMLOListElement);
/** @type {Record<string, string[]>} */
const profiles = JSON.parse(find("#profiles", HTMLScriptElement).text);
/** @type {Session | undefined} */
let session;
let queue = Promise.resolve();

/** @returns {Session} */
export function current() {
  if (!session) throw new Error("no work is open");
  return session;
}

/** @param {Session} next */
export function adopt(next) {
  session = next;
  rows.replaceChildren();
  find("#chart", HTMLElement).replaceChildren();
  find("#title", HTMLElement).textContent = next.work.title;
}

export async function persist() {
  const { work } = current();
  try {
    if (!(await save(work, word("copy_title", work.title)))) return;
  } catch {
    return warn(word("error_storage"));
  }
  sessionStorage.setItem("work", work.key);
  find("#title", HTMLElement).textContent = work.title;
  warn(word("saved_as_copy"));
}

/**
 * Runs the editor's actions one after another, so that each sees the page that the last one left.
 * @param {() => Promise<void> | void} action
 */
export function inTurn(action) {
  queue = queue
    .then(async () => {
      rows.ariaBusy = "true";
      dismiss();
      await action();
    })
    .catch((error) => complain(error, { name: word("retry"), run: () => inTurn(() => refresh()) }))
    .finally(() => rows.removeAttribute("aria-busy"));
}

const refreshChart = latest(async (signal) => {
  find("#chart", HTMLElement).replaceChildren(await fragmentOf(await current().ask("chart", {}, signal)));
}, complain);

/**
 * Saves the work, and shows it again: one sentence, or all.
 * @param {number} [only]
 */
export async function refresh(only) {
  void persist();
  showControls();
  if (only === undefined) say(word("working"), true);
  const fresh = await fragmentOf(await current().ask("rows", { only }));
  const old = only === undefined ? undefined : rowAt(only);
  keepingFocus(() => (old ? old.replaceWith(find(`#${old.id}`, HTMLElement, fresh)) : rows.replaceChildren(fresh)));
  for (const sentence of Object.keys(current().work.drafts)) showEditor(Number(sentence));
  find("#progress", HTMLElement).textContent = progress();
  if (!old) say("");
  if (!old || old.dataset.draft !== rowAt(Number(only)).dataset.draft) refreshChart(old ? 600 : 0);
}

/** @param {number} sentence */
export function rowAt(sentence) {
  return find(`#s${sentence}`, HTMLElement, rows);
}

export function progress() {
  const all = rows.querySelectorAll(".note:is(.change, .suggestion)").length;
  return all ? word("progress", all - rows.querySelectorAll(".note:is(.pending, .suggested)").length, all) : word("no_changes");
}

function showControls() {
  const { state, past, future } = current().work;
  const profile = state.profile in profiles ? state.profile : "default";
  find("#profile", HTMLSelectElement).value = profile;
  for (const warning of document.querySelectorAll("[data-profile]")) {
    if (warning instanceof HTMLElement) warning.hidden = warning.dataset.profile !== profile;
  }
  showUnplaced(state);
  find("#keep", HTMLTextAreaElement).value = state.keep;
  for (const box of document.getElementsByName("kind")) {
    if (box instanceof HTMLInputElement) box.checked = state.kinds[box.value] ?? !profiles[profile]?.includes(box.value);
  }
  // A disabled button would drop the focus.
  find("#undo", HTMLElement).ariaDisabled = String(past.length === 0);
  find("#redo", HTMLElement).ariaDisabled = String(future.length === 0);
}

/**
 * Opens the form in which a sentence is edited, with its draft.
 * @param {number} sentence
 */
export function showEditor(sentence) {
  const row = document.getElementById(`s${sentence}`);
  if (!row || row.querySelector(".editor")) return;
  find(".result", HTMLElement, row).after(find("#editor", HTMLTemplateElement).content.cloneNode(true));
  find("textarea", HTMLTextAreaElement, row).value = (current().work.drafts[sentence] ?? "").replaceAll(object, objectSign);
  find(".editor .why", HTMLElement, row).hidden = !row.dataset.draft?.includes(object);
}
