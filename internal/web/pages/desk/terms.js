// The editor's list of terms. The browser keeps it for the next document. Each work has a copy, so that its text stays as it is.
import { closest, find, post } from "../page.js";
import { configure, current, inTurn, isOpen } from "./desk.js";
import { download } from "./files.js";
import { explain, word } from "./messages.js";
import { rows } from "./rows.js";

/** @import { Term } from "./work.js" */

/** The most rows that the table shows. The box of the term filters them. */
const mostShown = 200;
const storageKey = "llano-terms";
const dialog = find("#terms", HTMLDialogElement);
const form = find("#term-form", HTMLFormElement);
const fields = { term: find("#term", HTMLInputElement), replacement: find("#replacement", HTMLInputElement), definition: find("#definition", HTMLInputElement) };
const picker = find("#terms-file", HTMLInputElement);

/** @returns {Term[]} */
export function storedTerms() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "[]");
  } catch {
    return [];
  }
}

function shownTerms() {
  return isOpen() ? current().work.state.settings.terms : storedTerms();
}

/**
 * Drops what does not tell one term from another, as the server does.
 * @param {string} text
 */
function fold(text) {
  return text.replace(/[\p{White_Space}\p{Cf}]/gu, "").normalize().toLowerCase();
}

/**
 * @param {Term[]} terms
 * @param {Term[]} added each takes the place of any row for the same term
 * @returns {Term[]}
 */
function merged(terms, added) {
  return [...new Map([...terms, ...added].map((term) => [fold(term.term), term])).values()].sort((a, b) => a.term.localeCompare(b.term));
}

/** @param {Term} term */
function entryOf(term) {
  const entry = document.importNode(find("#term-row", HTMLTemplateElement).content, true);
  const cells = entry.querySelectorAll("th, td");
  [term.term, term.replacement || word("term_kept"), term.definition ?? ""].forEach((text, i) => cells[i]?.append(text));
  const drop = find("button", HTMLElement, entry);
  drop.ariaLabel = `${word("remove")}: ${term.term}`;
  drop.addEventListener("click", () => {
    fields.term.focus();
    run(() => revise((terms) => terms.filter((other) => fold(other.term) !== fold(term.term)), word("term_removed", term.term)));
  });
  return entry;
}

function showTerms() {
  const terms = shownTerms();
  const matching = terms.length > mostShown ? terms.filter(({ term }) => fold(term).includes(fold(fields.term.value))) : terms;
  find("tbody", HTMLElement, dialog).replaceChildren(...matching.slice(0, mostShown).map(entryOf));
  find("table", HTMLElement, dialog).hidden = terms.length === 0;
  find("caption", HTMLElement, dialog).textContent = word(terms.length > mostShown ? "terms_many" : "terms_count", terms.length);
  const own = new Set(terms.map(({ term }) => fold(term)));
  find("#use-stored-terms", HTMLElement).hidden = storedTerms().every(({ term }) => own.has(fold(term)));
}

/**
 * Runs an action, and says how it went in the dialog, which covers the page's own messages.
 * @param {() => Promise<string>} action
 */
function run(action) {
  const status = find("#terms-status", HTMLElement);
  inTurn(async () => {
    status.textContent = word("working");
    status.textContent = await action().catch(explain);
    showTerms();
  });
}

/**
 * Makes one change both to the open work's list and to the stored one.
 * @param {(terms: Term[]) => Term[]} change
 * @param {string} done what to say then
 */
async function revise(change, done) {
  if (isOpen()) await configure({ terms: change(shownTerms()) });
  localStorage.setItem(storageKey, JSON.stringify(change(storedTerms())));
  return done;
}

/** @param {File} file */
async function load(file) {
  const body = new FormData();
  body.set("file", file);
  /** @type {{terms: Term[], badLines: number[], disagrees: boolean}} */
  const { terms, badLines, disagrees } = await (await post("/desk/terms/read", body)).json();
  if (badLines.length > 0) return word("terms_bad_lines", badLines.join(", "));
  if (disagrees) return word("terms_disagree");
  return revise((old) => merged(old, terms), word("terms_loaded", terms.length));
}

/** @param {Partial<Term>} [from] what to fill the form with; by default the words that are selected */
export function openTerms(from) {
  const selected = closest(getSelection()?.anchorNode?.parentElement ?? null, ".text, .paper") ? getSelection()?.getRangeAt(0).cloneContents() : undefined;
  for (const number of selected?.querySelectorAll(".number") ?? []) number.remove();
  const term = from?.term ?? selected?.textContent?.trim().replace(/\s+/g, " ") ?? "";
  const known = shownTerms().find((other) => fold(other.term) === fold(term)) ?? from;
  fields.term.value = term;
  fields.replacement.value = known?.replacement ?? "";
  fields.definition.value = known?.definition ?? "";
  find("#terms-status", HTMLElement).textContent = "";
  showTerms();
  dialog.showModal();
  (term ? fields.replacement : fields.term).focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const term = { term: fields.term.value.trim(), replacement: fields.replacement.value.trim(), definition: fields.definition.value.trim() };
  if (fold(term.term) === "") return;
  fields.term.focus();
  run(async () => {
    const done = await revise((terms) => merged(terms, [term]), word("term_added", term.term));
    if (fields.term.value.trim() === term.term) form.reset();
    return done;
  });
});
fields.term.addEventListener("input", () => shownTerms().length > mostShown && showTerms());

find("#load-terms", HTMLElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) run(() => load(file).finally(() => (picker.value = "")));
});
find("#save-terms", HTMLElement).addEventListener("click", () =>
  run(async () => {
    const response = await post("/desk/terms/write", { language: document.documentElement.lang, terms: shownTerms() });
    download(await response.blob(), word("terms_file"));
    return word("downloaded");
  }),
);
find("#use-stored-terms", HTMLElement).addEventListener("click", () => {
  fields.term.focus();
  run(() => configure({ terms: merged(storedTerms(), shownTerms()) }).then(() => word("updated")));
});

// A button that opens the dialog leaves the selected words selected.
document.addEventListener("mousedown", (event) => closest(event.target, ".open-terms") && event.preventDefault());
document.addEventListener("click", ({ target }) => closest(target, ".open-terms") && openTerms());
rows.addEventListener("click", ({ target }) => {
  const note = closest(closest(target, ".add-term"), ".note");
  if (note) openTerms({ term: note.dataset.word ?? note.dataset.excerpt, definition: note.querySelector(".definition")?.textContent?.trim() });
});
