// The review of the text as it stands: its findings under each row and in its words, and the chart.
import { closest, find, fragmentOf, keepingFocus } from "../page.js";
import { current, desk, isOpen, revise, segmentAt } from "./desk.js";
import { textIn } from "./editor.js";
import { lettersIn, rangesOf } from "./letters.js";
import { say, word } from "./messages.js";
import { rowKey, rows } from "./rows.js";
import { isSame, keyOf } from "./work.js";

/** @import { Run } from "./work.js" */

/**
 * @typedef {object} Finding see deskFinding in desk_review.go
 * @property {string} row
 * @property {string} kind
 * @property {string} key
 * @property {boolean} isFact
 * @property {number} from
 * @property {number} to
 * @property {string} name
 * @property {string} excerpt
 * @property {string} message
 * @property {string} [example]
 * @property {string} [definition]
 * @property {string} [source]
 * @property {string} [proposal]
 * @property {string} [check]
 * @property {Run[]} [mended]
 */

/** @typedef {{findings: Finding[], runs: Run[] | undefined}} Reviewed a row's findings, and the text that they are about */

/** The most letters that a finding underlines while it has not the focus. */
const longestUnderline = 70;
const panel = find("#todo", HTMLElement);
const canReview = "reviews" in panel.dataset;

/** Sends "change" when other findings are shown. */
export const review = new EventTarget();

/** @type {Map<string, Reviewed>} */
let reviewed = new Map();
/**
 * What each row shows now, and in which element.
 * @type {Map<string, {text: Element, findings: Finding[], ranges: Range[]}>}
 */
const painted = new Map();
/** @type {WeakMap<Element, Finding>} */
const findingOf = new WeakMap();

// A browser that has no highlights still shows the notes.
const [underlined, focused] = ["finding", "focused"].map((name) => {
  const highlight = "highlights" in CSS ? new Highlight() : undefined;
  if (highlight) CSS.highlights.set(name, highlight);
  return highlight;
});

/**
 * @param {Finding} finding
 * @param {number} index
 * @returns {Element}
 */
function noteOf(finding, index) {
  const note = find(".note", HTMLElement, document.importNode(find("#finding", HTMLTemplateElement).content, true));
  const id = `${finding.row}-finding-${index}`;
  const { name, excerpt, message, definition, source, proposal, check } = finding;
  for (const [part, text] of Object.entries({ name, excerpt, message, definition, source, proposal, check })) {
    const slot = find(`[data-part="${part}"]`, HTMLElement, note);
    slot.textContent = text ?? "";
    if (!text && part !== "excerpt") slot.closest("p")?.remove();
  }
  find(".message", HTMLElement, note).title = finding.example ?? "";
  find("p", HTMLElement, note).id = id;
  note.classList.toggle("fact", finding.isFact);
  Object.assign(note.dataset, { kind: finding.kind, name, excerpt });
  find(".tag", HTMLElement, note).textContent = word(finding.isFact ? "fact" : "flag");
  if (!finding.mended) find(".mend", HTMLElement, note).remove();
  find(".add-term", HTMLElement, note).hidden = finding.kind !== "hard_word";
  Object.assign(find(".dismiss", HTMLButtonElement, note), { id: `${id}-dismiss`, value: finding.key });
  for (const button of note.querySelectorAll("button")) button.setAttribute("aria-describedby", id);
  findingOf.set(note, finding);
  return note;
}

/**
 * Shows a row's findings. One that a note of the rules tells of too, as a hard word, is counted on that note.
 * @param {Element} row
 * @param {Finding[]} findings
 */
function showNotes(row, findings) {
  for (const note of row.querySelectorAll(".finding")) note.remove();
  for (const note of row.querySelectorAll(".hard.found")) note.classList.remove("found");
  for (const [index, finding] of findings.entries()) {
    const twin = [...row.querySelectorAll(".hard .dismiss")].find((button) => button.getAttribute("value") === finding.key);
    if (twin) twin.closest(".note")?.classList.add("found");
    else find(".notes", HTMLElement, row).append(noteOf(finding, index));
  }
}

/** Brings each row in step with the last review. One whose text has changed since keeps its notes, but marks no words anew. */
function paint() {
  const segments = new Map(isOpen() ? current().work.state.segments.map((segment) => [keyOf(segment), segment]) : []);
  for (const key of new Set([...painted.keys(), ...reviewed.keys()])) {
    const [row, segment, before] = [document.getElementById(key), segments.get(key), painted.get(key)];
    const findings = (reviewed.get(key)?.findings ?? []).filter((finding) => !segment?.dismissed?.includes(finding.key));
    const text = row && textIn(row);
    const hasSameFindings = findings.length === before?.findings.length && findings.every((finding, i) => finding === before.findings[i]);
    if (before && before.text === text && hasSameFindings) continue;
    for (const range of before?.ranges ?? []) underlined?.delete(range);
    painted.delete(key);
    if (!row || !text) continue;
    if (!hasSameFindings || !row.querySelector(".finding")) keepingFocus(() => showNotes(row, findings));
    const letters = isSame(reviewed.get(key)?.runs, segment?.runs) ? lettersIn(text) : [];
    const ranges = findings.filter(({ from, to }) => to - from <= longestUnderline).flatMap((finding) => rangesOf(letters, finding));
    for (const range of ranges) underlined?.add(range);
    painted.set(key, { text, findings, ranges });
  }
}

async function refreshFindings() {
  const session = current();
  const { segments } = session.work.state;
  /** @type {Finding[]} */
  const findings = await (await session.ask("review")).json();
  if (!isOpen() || current() !== session) return;
  const before = reviewed;
  reviewed = new Map(segments.map((segment) => [keyOf(segment), { findings: [], runs: segment.runs }]));
  for (const finding of findings) reviewed.get(finding.row)?.findings.push(finding);
  for (const [key, now] of reviewed) {
    const old = before.get(key);
    if (now.findings.length === 0) reviewed.delete(key);
    else if (old && isSame(old, now)) reviewed.set(key, old);
  }
  const focusedRow = rowKey(document.activeElement);
  paint();
  if (focusedRow && document.activeElement === document.body) document.getElementById(`${focusedRow}-edit`)?.focus({ preventScroll: true });
}

async function refreshChart() {
  const session = current();
  const chart = await fragmentOf(await session.ask("chart"));
  if (isOpen() && current() === session) find("#chart", HTMLElement).replaceChildren(chart);
}

let timer = 0;
let isRunning = false;
let isDue = false;

/** Reviews the work, and again if it has changed meanwhile. The panel's state says how far that is. */
async function run() {
  if (isRunning) return;
  isRunning = true;
  while (isDue && isOpen()) {
    isDue = false;
    try {
      if (canReview) await refreshFindings();
      if (!isDue) panel.dataset.state = "done";
      review.dispatchEvent(new Event("change"));
      if (!isDue && isOpen()) await refreshChart();
    } catch {
      if (!isDue) panel.dataset.state = "failed";
    }
  }
  isRunning = false;
}

function schedule() {
  const pause = 300;
  panel.dataset.state = "working";
  isDue = true;
  clearTimeout(timer);
  timer = setTimeout(run, pause);
}

desk.addEventListener("open", () => {
  reviewed = new Map();
  find("#chart", HTMLElement).replaceChildren();
});
desk.addEventListener("change", () => {
  paint();
  schedule();
});
desk.addEventListener("type", schedule);
rows.addEventListener("editor", paint);
find("#review-again", HTMLElement).addEventListener("click", schedule);

rows.addEventListener("focusin", ({ target }) => {
  const [note, row] = [closest(target, ".finding"), closest(target, ".row")];
  const finding = note && findingOf.get(note);
  focused?.clear();
  for (const range of finding && row ? rangesOf(lettersIn(textIn(row)), finding) : []) focused?.add(range);
});

/**
 * Applies the proposal of a finding's note, unless the row has changed since it was made.
 * @param {Element} note
 */
export async function mend(note) {
  const finding = findingOf.get(note);
  if (!finding?.mended) return;
  const segment = segmentAt(finding.row);
  if (!isSame(segment.runs, reviewed.get(finding.row)?.runs)) return say(word("reviewing"));
  await revise([{ ...segment, typed: finding.mended, outdated: false }]);
}
