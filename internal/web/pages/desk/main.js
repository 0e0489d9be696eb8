// The start of the desk: paste a text, open a file, or go back to a saved work. The address says which work is shown.
import { find, Refusal } from "../page.js";
import { close, current, desk, inTurn, isOpen, open } from "./desk.js";
import { readWork, workExtension } from "./files.js";
import { complain, warn, word } from "./messages.js";
import { applyKeepDraft } from "./settings.js";
import { list, load, otherTabs, remove, storeEvents } from "./store.js";
import { storedTerms } from "./terms.js";
import "./toolbar.js";
import { newState, newWork } from "./work.js";

/** @import { Source, Work } from "./work.js" */

const text = find("#text", HTMLTextAreaElement);
const picker = find("#file", HTMLInputElement);
const comparison = find("#compare", HTMLFormElement);
const pageTitle = document.title;

/**
 * @param {string} key that of a work, or "" for the start
 * @param {string} [page]
 */
function addressOf(key, page = location.href) {
  const address = new URL(page);
  if (key) address.searchParams.set("work", key);
  else address.searchParams.delete("work");
  return address.href;
}

/** @param {Work} [work] none for the start */
function show(work) {
  find("#start", HTMLElement).hidden = work !== undefined;
  find("#desk", HTMLElement).hidden = work === undefined;
  document.title = work ? `${work.title} · llano` : pageTitle;
  const otherLanguage = find("#other-language", HTMLAnchorElement);
  otherLanguage.href = addressOf(work?.key ?? "", otherLanguage.href);
  const address = addressOf(work?.key ?? "");
  if (address !== location.href) history.pushState(null, "", address);
}

desk.addEventListener("open", () => {
  const { work } = current();
  find("#title", HTMLElement).textContent = work.title;
  show(work);
});

/**
 * @param {Work} work
 * @param {boolean} isStored
 * @returns {Promise<boolean>} whether it has opened
 */
async function begin(work, isStored) {
  const wasStore1 = work.state.store1 !== undefined;
  try {
    await open(work, isStored);
  } catch (error) {
    if (!isOpen()) await showStart();
    const isLegacy = error instanceof Refusal && error.code === "encoding";
    const again = isLegacy ? { ...work, encoding: "windows-1252" } : work;
    const mayHelp = isLegacy || (error instanceof Refusal && ["offline", "busy"].includes(error.code));
    complain(error, mayHelp ? { name: word(isLegacy ? "read_legacy" : "retry"), run: () => inTurn(() => begin(again, isStored)) } : undefined);
    return false;
  }
  find("#from-store1", HTMLElement).hidden = !wasStore1;
  scrollTo(0, 0);
  find("#title", HTMLElement).focus();
  await applyKeepDraft();
  if (current().problems.length > 0) warn(word("problems"), current().problems.join("\n"));
  return true;
}

/** @param {string} key */
async function resume(key) {
  const stored = await load(key);
  if (!stored) {
    history.replaceState(null, "", addressOf(""));
    await showStart();
    return warn(word("error_no_work"));
  }
  stored.markSeen();
  await begin(stored.work, true);
}

async function showStart() {
  close();
  show();
  await showWorks();
}

async function showWorks() {
  const works = await list().catch(() => []);
  find("#recent", HTMLElement).hidden = works.length === 0;
  find("#works", HTMLElement).replaceChildren(...works.map(entryOf));
}

/** @param {{key: string, title: string, time: number}} work */
function entryOf({ key, title, time }) {
  const entry = document.importNode(find("#work", HTMLTemplateElement).content, true);
  const [name, drop] = [find(".open", HTMLElement, entry), find(".delete", HTMLElement, entry)];
  name.textContent = title;
  name.addEventListener("click", ({ detail }) => detail < 2 && inTurn(() => resume(key)));
  find("time", HTMLElement, entry).textContent = new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  drop.ariaLabel = `${word("delete")}: ${title}`;
  drop.addEventListener("click", () => {
    if (confirm(word("delete_question", title))) inTurn(() => remove(key).then(showWorks).then(() => text.focus()));
  });
  return entry;
}

/**
 * The work keeps a copy of a file, since the file itself may change or go.
 * @param {File | string} input a file, or pasted text
 * @returns {Promise<Source>}
 */
async function sourceOf(input) {
  if (input instanceof File) return { title: input.name, name: input.name, file: new Blob([await input.arrayBuffer()]), encoding: "" };
  const title = (input.trim().split("\n")[0] ?? "").replace(/^(.{60}).+/u, "$1…");
  return { title, name: `${word("pasted_name")}.txt`, file: new Blob([input]), encoding: "" };
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  inTurn(async () => {
    if (!file.name.toLowerCase().endsWith(workExtension)) return begin(newWork(await sourceOf(file), newState({ terms: storedTerms() })), false);
    const work = await readWork(file).catch((error) => complain(error));
    return work && begin(work, false);
  });
}

/** @param {string} pasted */
function openText(pasted) {
  if (pasted.trim() === "") {
    warn(word("error_empty"));
    return text.focus();
  }
  inTurn(async () => {
    // The second of two clicks finds the work open.
    const hasOpened = !isOpen() && (await begin(newWork(await sourceOf(pasted), newState({ terms: storedTerms() })), false));
    if (!hasOpened || pasted !== text.value) return;
    text.value = "";
    sessionStorage.removeItem("text");
  });
}

text.value = sessionStorage.getItem("text") ?? "";
text.addEventListener("input", () => sessionStorage.setItem("text", text.value));
find("#paste", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  openText(text.value);
});
find("#example", HTMLButtonElement).addEventListener("click", () => openText(find("#example", HTMLButtonElement).value));
find("#browse", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  openFile(picker.files?.[0]);
  picker.value = "";
});
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files") || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (type === "drop") openFile(event.dataTransfer.files[0]);
  });
}

comparison.addEventListener("submit", (event) => {
  event.preventDefault();
  const [original, adapted] = ["original", "adapted"].map((side) => find(`#${side}-file`, HTMLInputElement).files?.[0] ?? find(`#${side}-text`, HTMLTextAreaElement).value.trim());
  if (!original || !adapted) return warn(word("error_two_texts"));
  inTurn(async () => {
    if (isOpen()) return;
    const { name, file } = await sourceOf(original);
    const work = newWork({ ...(await sourceOf(adapted)), original: { name, file } }, newState({ suggestOnly: true, terms: storedTerms() }));
    if (await begin(work, false)) comparison.reset();
  });
});

find("#leave", HTMLButtonElement).addEventListener("click", () => inTurn(() => showStart().then(() => text.focus())));
otherTabs.addEventListener("message", () => isOpen() || showWorks());
storeEvents.addEventListener("blocked", () => warn(word("error_old_tab")));

function followAddress() {
  const key = new URL(location.href).searchParams.get("work");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  inTurn(() => (key ? resume(key) : showStart()));
}
addEventListener("popstate", followAddress);
followAddress();
