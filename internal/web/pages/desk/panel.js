// What is left to review: its count by kind, and the way to each place.
import { closest, find, keepingFocus } from "../page.js";
import { dismissAll, judge, notesByWord } from "./decide.js";
import { desk, inTurn, settle } from "./desk.js";
import { review } from "./findings.js";
import { say, word } from "./messages.js";
import { reveal, rowKey, rows } from "./rows.js";
import { showView } from "./views.js";

/** The notes that each list of the panel counts. */
const lists = { changes: ".note:is(.pending, .suggested, .blocked)", facts: ".note.fact", guidelines: ".note:is(.finding:not(.fact), .found, .flag)" };

/** The notes that the editor is going through, if the panel has led to them. */
let followed = "";
/** The last note that had the focus: its row, and its index among those of the row. */
let place = { key: "", index: -1 };

/** @param {string} selector */
function notesOf(selector) {
  return [...rows.querySelectorAll(selector)].filter((note) => note instanceof HTMLElement);
}

/**
 * @param {HTMLElement} note
 * @returns {boolean} whether it comes after the last place that had the focus
 */
function isAhead(note) {
  const row = document.getElementById(place.key);
  if (!row) return true;
  if (row.contains(note)) return [...row.querySelectorAll(".note")].indexOf(note) > place.index;
  return Boolean(row.compareDocumentPosition(note) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/** @param {HTMLElement} note */
function goTo(note) {
  showView("edit");
  const showFindings = find("#show-findings", HTMLInputElement);
  if (!note.matches(lists.changes) && !showFindings.checked) showFindings.click();
  note.tabIndex = -1;
  const control = note.querySelector(".accept, .dismiss");
  (control instanceof HTMLElement ? control : note).focus({ preventScroll: true });
  reveal(find(`#${rowKey(note)}`, HTMLElement), note);
}

/** Goes to the next place of the kind that is followed, or else to the next change to review, or else to the next finding. */
export async function goToNext() {
  await settle();
  const next = followed && notesOf(followed).find(isAhead);
  if (next) return goTo(next);
  followed = "";
  const changes = notesOf(lists.changes);
  const waiting = changes.length > 0 ? changes : notesOf(`${lists.facts}, ${lists.guidelines}`);
  const note = waiting.find(isAhead) ?? waiting[0];
  return note ? goTo(note) : say(word("all_reviewed"));
}

export function goToPanel() {
  const heading = find("#changes h3", HTMLElement);
  if (!heading.checkVisibility()) showView("panel");
  heading.focus();
}

/**
 * @param {string} list
 * @param {{kind: string, name: string, count: number}} tally
 */
function entryOf(list, { kind, name, count }) {
  const entry = find("li", HTMLElement, document.importNode(find("#kind", HTMLTemplateElement).content, true));
  entry.dataset.notes = `${lists[/** @type {keyof typeof lists} */ (list)]}[data-kind="${CSS.escape(kind)}"]`;
  find(".name", HTMLElement, entry).textContent = name;
  find(".count", HTMLElement, entry).textContent = String(count);
  find(".go", HTMLElement, entry).id = `${list}-${kind}`;
  // Each fact is to be looked at.
  const verdicts = { changes: ["accepted", "rejected"], guidelines: ["dismissed"] }[list] ?? [];
  for (const button of entry.querySelectorAll("button[value]")) {
    const verdict = button.getAttribute("value") ?? "";
    if (!verdicts.includes(verdict)) button.remove();
    button.id = `${list}-${kind}-${verdict}`;
    button.ariaLabel = word(`${verdict}_kind`, name);
    button.setAttribute("title", button.ariaLabel);
  }
  return entry;
}

/**
 * @param {string} list
 * @param {string} selector
 * @returns {number} how many notes it has
 */
function showList(list, selector) {
  /** @type {Map<string, {kind: string, name: string, count: number}>} */
  const kinds = new Map();
  const notes = notesOf(selector);
  for (const { dataset } of notes) {
    const { kind = "", name = "" } = dataset;
    kinds.set(kind, { kind, name, count: 1 + (kinds.get(kind)?.count ?? 0) });
  }
  const section = find(`#${list}`, HTMLElement);
  const tallies = [...kinds.values()].sort((a, b) => a.name.localeCompare(b.name));
  const hadFocus = section.contains(document.activeElement);
  if (section.dataset.shown !== JSON.stringify(tallies)) keepingFocus(() => find("ul", HTMLElement, section).replaceChildren(...tallies.map((tally) => entryOf(list, tally))));
  if (hadFocus && document.activeElement === document.body) find("h3", HTMLElement, section).focus();
  section.dataset.shown = JSON.stringify(tallies);
  find("h3 .count", HTMLElement, section).textContent = String(notes.length);
  return notes.length;
}

/** Offers, on each change of a word that changes more than once, to decide them all. */
function showRepeats() {
  for (const notes of notesByWord().values()) {
    for (const note of notes) {
      if (Number(note.dataset.repeats ?? 1) === notes.length) continue;
      note.dataset.repeats = String(notes.length);
      note.querySelector(".repeats")?.remove();
      if (notes.length === 1) continue;
      const repeats = document.importNode(find("#repeats", HTMLTemplateElement).content, true);
      const { id } = find("p", HTMLElement, note);
      find("span", HTMLElement, repeats).textContent = word("repeats", notes.length);
      for (const button of repeats.querySelectorAll("button")) {
        button.id = `${id}-${button.dataset.action}`;
        button.setAttribute("aria-describedby", id);
      }
      find("div", HTMLElement, note).append(repeats);
    }
  }
}

function count() {
  const [left = 0, facts = 0, guidelines = 0] = Object.entries(lists).map(([list, selector]) => showList(list, selector));
  const all = rows.querySelectorAll(".note:is(.change, .suggestion, .blocked)").length;
  find("#progress", HTMLElement).textContent = all ? word("progress", all - left, all) : word("no_changes");
  find("#findings-left", HTMLElement).textContent = facts + guidelines > 0 ? word("findings_left", facts + guidelines) : "";
  const open = find("#open-facts", HTMLElement);
  open.hidden = facts === 0;
  open.textContent = word("open_facts", facts);
}

desk.addEventListener("open", () => {
  followed = "";
  place = { key: "", index: -1 };
});
desk.addEventListener("change", () => {
  count();
  showRepeats();
});
review.addEventListener("change", count);

rows.addEventListener("focusin", ({ target }) => {
  const [row, note] = [closest(target, ".row"), closest(target, ".note")];
  // The focus falls back on a row's own button when its note has gone, and the next note has taken that one's index.
  if (row && note) place = { key: row.id, index: [...row.querySelectorAll(".note")].indexOf(note) };
  else if (row) place = { key: row.id, index: row.id === place.key ? Math.max(-1, place.index - 1) : -1 };
});

find("#todo", HTMLElement).addEventListener("click", ({ target, detail }) => {
  const [button, selector] = [closest(target, "li button"), closest(target, "li")?.dataset.notes];
  if (!button || !selector) return;
  const verdict = button.getAttribute("value");
  if (verdict && detail > 1) return;
  inTurn(async () => {
    await settle();
    const notes = notesOf(selector);
    if (verdict === "accepted" || verdict === "rejected") return judge(notes, verdict);
    if (verdict === "dismissed") return dismissAll(notes);
    const note = (followed === selector ? notes.find(isAhead) : undefined) ?? notes[0];
    followed = selector;
    if (note) goTo(note);
  });
});
