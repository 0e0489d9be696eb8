// What the editor does inside a sentence: accept, reject, choose a word, edit by hand.
import { closest, find } from "../page.js";
import { say, speak, warn, word } from "./messages.js";
import { current, inTurn, object, objectSign, persist, progress, refresh, rowAt, rows, showEditor } from "./view.js";
import { decide, judged, travel } from "./work.js";

/** @import { Change, Decision } from "./work.js" */

/** @param {EventTarget | null} target */
function sentenceOf(target) {
  return Number(closest(target, ".row")?.dataset.index);
}

/**
 * @param {HTMLElement} control
 * @returns {Change}
 */
function changeOf(control) {
  return JSON.parse(closest(control, ".note")?.dataset.change ?? "");
}

/**
 * @param {number} sentence
 * @param {(decision: Decision) => Partial<Decision>} revise
 */
async function settle(sentence, revise) {
  decide(current().work, sentence, rowAt(sentence).dataset.original ?? "", revise);
  await refresh(sentence);
  if (document.activeElement === document.body) focusRow(sentence);
}

/** @param {number} sentence */
function focusRow(sentence) {
  find(`#s${sentence}-edit`, HTMLElement).focus();
}

/**
 * Pressing a button that is down takes the verdict back.
 * @param {HTMLElement} button
 * @param {"accepted" | "rejected"} wanted
 */
async function judge(button, wanted) {
  const verdict = button.ariaPressed === "true" ? "pending" : wanted;
  await settle(sentenceOf(button), (decision) => judged(decision, changeOf(button), verdict));
  speak(`${word(verdict)}. ${progress()}`);
}

/** @param {HTMLElement} chip */
async function choose(chip) {
  const [sentence, change, { work }] = [sentenceOf(chip), changeOf(chip), current()];
  const lemma = chip.ariaPressed === "true" ? "" : (chip.getAttribute("value") ?? "");
  await settle(sentence, (decision) => ({
    ...judged(decision, change, lemma ? "accepted" : "pending"),
    choices: { ...decision.choices, [change.id]: lemma },
  }));
  if (!lemma || document.getElementById(`s${sentence}-${change.id}-accept`)) return speak(word(lemma ? "chosen" : "undone"));
  // The rules have taken the change back, as when they cannot make the sentence agree with the word.
  travel(work, "past");
  work.future = [];
  await refresh(sentence);
  warn(word("cannot_choose", lemma));
}

/** @param {number} sentence */
function startEdit(sentence) {
  const row = rowAt(sentence);
  current().work.drafts[sentence] ??= row.dataset.draft ?? "";
  showEditor(sentence);
  find("textarea", HTMLElement, row).focus();
}

/** @param {number} sentence */
function closeEditor(sentence) {
  delete current().work.drafts[sentence];
  void persist();
  focusRow(sentence);
  rowAt(sentence).querySelector(".editor")?.remove();
}

/** @param {number} sentence */
async function saveEdit(sentence) {
  const edit = current().work.drafts[sentence]?.replace(/[ \t\r]+/g, " ").replace(/ ?\n ?/g, "\n").trim();
  closeEditor(sentence);
  if (edit === undefined || edit === rowAt(sentence).dataset.draft) return;
  await settle(sentence, () => ({ edit }));
  speak(word("edit_saved"));
}

/** @type {Record<string, (control: HTMLElement) => Promise<void> | void>} */
const actions = {
  accept: (button) => judge(button, "accepted"),
  reject: (button) => judge(button, "rejected"),
  choose,
  edit: (button) => startEdit(sentenceOf(button)),
  "cancel-edit": (button) => closeEditor(sentenceOf(button)),
  "drop-edit": async (button) => {
    await settle(sentenceOf(button), () => ({ edit: null }));
    speak(word("edit_dropped"));
  },
};

/** @param {HTMLElement | null | undefined} control */
function press(control) {
  return control ? actions[control.dataset.action ?? ""]?.(control) : undefined;
}

/**
 * Moves the focus to the first change to review after an element, or else from the top.
 * @param {Element | null} from
 */
export function goToNext(from) {
  const waiting = [...rows.querySelectorAll(".note:is(.pending, .suggested) .accept")];
  const next = waiting.find((button) => from && from.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING) ?? waiting[0];
  if (!(next instanceof HTMLElement)) return say(word("all_reviewed"));
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "center" });
}

rows.addEventListener("click", ({ target }) => {
  const control = closest(target, "[data-action]");
  if (control) inTurn(() => press(control));
  const number = closest(target, "sup.number")?.dataset.note;
  const note = number && closest(target, ".row")?.querySelector(`.note[data-note="${number}"]`);
  if (note instanceof HTMLElement) {
    note.tabIndex = -1;
    note.focus();
  }
});

rows.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement)) return;
  const sentence = sentenceOf(target);
  current().work.drafts[sentence] = rowAt(sentence).dataset.draft?.includes(object) ? target.value.replaceAll(objectSign, object) : target.value;
  void persist();
});

rows.addEventListener("submit", (event) => {
  event.preventDefault();
  const sentence = sentenceOf(event.target);
  inTurn(() => saveEdit(sentence));
});

rows.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof HTMLTextAreaElement) {
    if (key === "Escape") closeEditor(sentenceOf(target));
    if (key !== "Enter") return;
    event.preventDefault();
    target.form?.requestSubmit();
  } else if (key.toLowerCase() === "n") {
    inTurn(() => goToNext(document.activeElement));
  } else {
    const action = { a: "accept", r: "reject" }[key.toLowerCase()];
    if (action) inTurn(() => press(closest(document.activeElement, ".note")?.querySelector(`[data-action="${action}"]`)));
  }
});
