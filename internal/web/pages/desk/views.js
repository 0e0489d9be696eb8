// The views of a work: its rows, the whole text as its readers get it, and on a narrow screen the panel.
import { closest, find, fragmentOf } from "../page.js";
import { current, desk, inTurn, isOpen, settle } from "./desk.js";
import { say, word } from "./messages.js";

const screen = find("#desk", HTMLElement);
const paper = find("#paper", HTMLElement);
const original = find("#original", HTMLElement);

/**
 * How far each view was scrolled when it was left.
 * @type {Map<string | undefined, number>}
 */
const scrolled = new Map();

/** @param {string} name */
export function showView(name) {
  if (screen.dataset.view === name) return;
  scrolled.set(screen.dataset.view, scrollY);
  screen.dataset.view = name;
  scrollTo(0, scrolled.get(name) ?? 0);
  for (const button of screen.querySelectorAll(".views button")) button.ariaPressed = String(button.getAttribute("value") === name);
}

export function wantsGlossary() {
  return find("#glossary", HTMLInputElement).checked;
}

/**
 * @param {HTMLElement} element
 * @param {Response} response
 */
async function fill(element, response) {
  const page = await fragmentOf(response);
  for (const link of page.querySelectorAll("a")) link.target = "_blank";
  element.replaceChildren(page);
}

async function showReading() {
  await settle();
  say(word("working"), true);
  await fill(paper, await current().ask("preview", { glossary: wantsGlossary() }));
  say("");
  delete paper.dataset.stale;
  showView("read");
}

/** Shows the original of an adaptation that was made elsewhere, whose rows have only that adaptation. */
async function showOriginal() {
  if (isOpen()) await fill(find(".paper", HTMLElement, original), await current().ask("original", { segments: [] }));
}

export function print() {
  inTurn(async () => {
    await showReading();
    window.print();
  });
}

/** The text is never shown as it no longer is. */
function refreshReading() {
  if (paper.hasChildNodes()) paper.replaceChildren();
  paper.dataset.stale = "";
  if (screen.dataset.view === "read") inTurn(() => ("stale" in paper.dataset ? showReading() : undefined));
}

desk.addEventListener("open", () => {
  showView("edit");
  scrolled.clear();
  const isAdaptation = current().work.original !== undefined;
  screen.classList.toggle("adaptation", isAdaptation);
  original.hidden = !isAdaptation;
  find(".paper", HTMLElement, original).replaceChildren();
  if (isAdaptation) inTurn(showOriginal);
});
desk.addEventListener("change", refreshReading);

find(".views", HTMLElement).addEventListener("click", ({ target }) => {
  const name = closest(target, "button")?.getAttribute("value");
  if (name) inTurn(() => (name === "read" ? showReading() : showView(name)));
});
find("#print", HTMLElement).addEventListener("click", print);

const glossaryBoxes = [find("#glossary", HTMLInputElement), find("#read-glossary", HTMLInputElement)];
for (const box of glossaryBoxes) {
  box.addEventListener("change", () => {
    for (const other of glossaryBoxes) other.checked = box.checked;
    refreshReading();
  });
}
