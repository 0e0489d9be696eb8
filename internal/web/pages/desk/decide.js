// Decisions on the notes of rows: one at a time, or all those of a word or a kind.
import { closest, find } from "../page.js";
import { inTurn, revise, segmentAt, settle } from "./desk.js";
import { edit } from "./editor.js";
import { mend } from "./findings.js";
import { say, speak, warn, word } from "./messages.js";
import { rowKey, rows } from "./rows.js";
import { dismissing, judged, untyped } from "./work.js";

/** @import { Change, Segment } from "./work.js" */
/** @typedef {"accepted" | "rejected"} Verdict */

/**
 * @param {Element} note
 * @returns {Change}
 */
function changeOf(note) {
  return JSON.parse(note.getAttribute("data-change") ?? "");
}

/**
 * Gives some notes one verdict, in one step.
 * @param {Element[]} notes
 * @param {Verdict} verdict
 * @param {string} [lemma]
 */
export async function judge(notes, verdict, lemma) {
  /** @type {Map<string, Segment>} */
  const revised = new Map();
  for (const note of notes) {
    const key = rowKey(note);
    revised.set(key, judged(revised.get(key) ?? segmentAt(key), changeOf(note), verdict, lemma));
  }
  const countBlocked = () => rows.querySelectorAll(".note.blocked").length;
  const blocked = countBlocked();
  if (revised.size > 0) await revise([...revised.values()]);
  if (countBlocked() > blocked) warn(word("now_blocked"));
  else if (notes.length > 1) say(word(`${verdict}_many`, notes.length));
  else speak(`${word(verdict)}. ${find("#progress", HTMLElement).textContent}`);
}

/**
 * Leaves the words of some findings as they are, in one step.
 * @param {Element[]} notes
 */
export async function dismissAll(notes) {
  await settle();
  /** @type {Map<string, Segment>} */
  const revised = new Map();
  for (const note of notes) {
    const [key, finding] = [rowKey(note), note.querySelector(".dismiss")?.getAttribute("value")];
    if (finding) revised.set(key, dismissing(revised.get(key) ?? segmentAt(key), finding));
  }
  if (revised.size > 0) await revise([...revised.values()]);
  speak(word("dismissed"));
}

/**
 * A verdict that is given again changes nothing.
 * @param {HTMLElement} note
 * @param {Verdict} verdict
 */
async function judgeOne(note, verdict) {
  if (!note.classList.contains(verdict)) await judge([note], verdict);
}

/**
 * Lists the notes that can be decided, by what they have in common with others.
 * @returns {Map<string, HTMLElement[]>}
 */
export function notesByWord() {
  /** @type {Map<string, HTMLElement[]>} */
  const groups = new Map();
  for (const note of rows.querySelectorAll(".note[data-word]:not(.hard)")) {
    if (!(note instanceof HTMLElement)) continue;
    const group = groups.get(groupOf(note)) ?? [];
    group.push(note);
    groups.set(groupOf(note), group);
  }
  return groups;
}

/** @param {HTMLElement} note */
function groupOf(note) {
  return `${note.dataset.kind} ${note.dataset.word}`;
}

/**
 * Decides every change of a note's word. They all take the other word that the editor has chosen for this one, if any.
 * @param {HTMLElement} note
 * @param {Verdict} verdict
 */
function judgeWord(note, verdict) {
  return judge(notesByWord().get(groupOf(note)) ?? [note], verdict, verdict === "accepted" ? note.dataset.chosen : undefined);
}

/**
 * @param {HTMLElement} note
 * @param {HTMLElement} chip
 */
async function choose(note, chip) {
  const key = rowKey(note);
  const change = changeOf(note);
  const lemma = chip.getAttribute("value") ?? "";
  // The rules take a word back when they cannot make the sentence agree with it.
  const isMade = await revise([judged(segmentAt(key), change, "accepted", lemma)], (fresh) => fresh.some(({ made }) => made && change.id in made));
  if (!isMade) {
    warn(word("cannot_choose", lemma));
    return;
  }
  // The word is no longer among the others, so the focus has fallen from its button to the row's. It belongs in the note.
  if (document.activeElement?.id === `${key}-edit`) document.getElementById(`${key}-${change.id}-accept`)?.focus({ preventScroll: true });
  speak(word("chosen"));
}

/** @type {Record<string, (note: HTMLElement, control: HTMLElement) => Promise<unknown>>} */
const actions = {
  accept: (note) => judgeOne(note, "accepted"),
  reject: (note) => judgeOne(note, "rejected"),
  "accept-word": (note) => judgeWord(note, "accepted"),
  "reject-word": (note) => judgeWord(note, "rejected"),
  choose,
  mend,
  edit: (row) => edit(rowKey(row)),
  "drop-edit": async (note) => {
    await revise([untyped(segmentAt(rowKey(note)))]);
    say(word("edit_dropped"));
  },
  dismiss: (note) => dismissAll([note]),
  recall: async (note) => {
    await settle();
    await revise([{ ...segmentAt(rowKey(note)), dismissed: [] }]);
  },
};

/** @param {HTMLElement | null | undefined} control */
export async function press(control) {
  const note = control && closest(control, ".note, .row");
  if (note) await actions[control.dataset.action ?? ""]?.(note, control);
}

rows.addEventListener("click", ({ target, detail }) => {
  const control = closest(target, "[data-action]");
  // The second click of two may land on whatever has moved under the pointer.
  if (control && (control.dataset.action ?? "") in actions && detail < 2) inTurn(() => press(control));
  const number = closest(target, "sup.number")?.dataset.note;
  const note = number && closest(target, ".row")?.querySelector(`.note[data-note="${number}"]`);
  if (note instanceof HTMLElement) {
    note.tabIndex = -1;
    note.focus();
  }
});
