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

/**
 * @typedef {object} Painted the findings that a row shows now
 * @property {Element} row
 * @property {Element} text
 * @property {Finding[]} findings
 * @property {Range[]} ranges those that are underlined
 */

/** The most letters that a finding underlines while it has not the focus. */
const longestUnderline = 70;
const panel = find("#todo", HTMLElement);
const chart = find("#chart", HTMLElement);
const canReview = "reviews" in panel.dataset;

/** Sends "change" when other findings are shown. */
export const review = new EventTarget();

/** @type {Map<string, Reviewed>} */
let reviewed = new Map();
/** @type {Map<string, Painted>} */
const painted = new Map();
/** @type {WeakMap<Element, Finding>} */
const findingOf = new WeakMap();

// A browser that has no highlights still shows the notes.
const [underlined, focused] = ["finding", "focused"].map((name) => {
  const highlight = "highlights" in CSS ? new Highlight() : undefined;
  if (highlight) CSS.highlights.set(name, highlight);
  return highlight;
});

// The browser goes through all highlights at each change of the page, so only the rows near the window have any.
const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const shown = painted.get(target.id);
      if (shown?.row === target && target.isConnected) underline(shown, isIntersecting);
    }
  },
  { rootMargin: "100% 0px" },
);

/**
 * Reports whether a row still has the text that its findings are about.
 * @param {string} key
 */
function isReviewed(key) {
  return isSame(reviewed.get(key)?.runs, segmentAt(key).runs);
}

/**
 * @param {Painted} shown
 * @param {boolean} isOn
 */
function underline(shown, isOn) {
  for (const range of shown.ranges) underlined?.delete(range);
  const letters = isOn && isReviewed(shown.row.id) ? lettersIn(shown.text) : [];
  shown.ranges = shown.findings.filter(({ from, to }) => to - from <= longestUnderline).flatMap((finding) => rangesOf(letters, finding));
  for (const range of shown.ranges) underlined?.add(range);
}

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
 * Takes no account of case, since a change may give a word a capital.
 * @param {string} key
 * @param {Finding} finding
 */
function isAbout(key, finding) {
  return key.toLowerCase() === finding.key.toLowerCase();
}

/**
 * Shows a row's findings. One that a note of the rules tells of too, as a hard word, is counted on that note,
 * and one that a suggestion would mend waits until that is decided.
 * @param {Element} row
 * @param {Finding[]} findings
 */
function showNotes(row, findings) {
  for (const note of row.querySelectorAll(".finding")) note.remove();
  for (const note of row.querySelectorAll(".hard.found")) note.classList.remove("found");
  const suggested = [...row.querySelectorAll(".suggestion[data-word]")].map((note) => JSON.parse(note.getAttribute("data-change") ?? "").before);
  for (const [index, finding] of findings.entries()) {
    if (!finding.isFact && suggested.some((words) => ` ${words} `.includes(` ${finding.excerpt} `))) continue;
    const twin = [...row.querySelectorAll(".hard .dismiss")].find((button) => isAbout(button.getAttribute("value") ?? "", finding));
    if (twin) twin.closest(".note")?.classList.add("found");
    else find(".notes", HTMLElement, row).append(noteOf(finding, index));
  }
}

/** Brings each row in step with the last review. One whose text has changed since keeps its notes, but marks no words anew. */
function paint() {
  const edited = rows.querySelector(".editing")?.id;
  const segments = new Map(isOpen() ? current().work.state.segments.map((segment) => [keyOf(segment), segment]) : []);
  for (const key of new Set([...painted.keys(), ...reviewed.keys()])) {
    const [row, segment, before] = [document.getElementById(key), segments.get(key), painted.get(key)];
    const findings = (reviewed.get(key)?.findings ?? []).filter((finding) => !segment?.dismissed?.some((dismissed) => isAbout(dismissed, finding)));
    const hasSameFindings = findings.length === before?.findings.length && findings.every((finding, i) => finding === before.findings[i]);
    if (hasSameFindings && before.text.isConnected && (key !== edited || before.text === textIn(before.row))) continue;
    if (before) {
      underline(before, false);
      nearby.unobserve(before.row);
      painted.delete(key);
    }
    if (!row) continue;
    if (!hasSameFindings || row !== before.row) keepingFocus(() => showNotes(row, findings));
    if (findings.length === 0) continue;
    const shown = { row, text: textIn(row), findings, ranges: [] };
    painted.set(key, shown);
    nearby.observe(row);
    if (key === edited) underline(shown, true); // at once, so that it does not blink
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
  const gauges = await fragmentOf(await session.ask("chart"));
  if (isOpen() && current() === session) chart.replaceChildren(gauges);
  if (!isDue) chart.dataset.state = "done";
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
  chart.dataset.state = "working";
  isDue = true;
  clearTimeout(timer);
  timer = setTimeout(run, pause);
}

desk.addEventListener("open", () => {
  reviewed = new Map();
  chart.replaceChildren();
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
  if (!isReviewed(finding.row)) return say(word("reviewing"));
  await revise([{ ...segmentAt(finding.row), typed: finding.mended, outdated: false }]);
}
