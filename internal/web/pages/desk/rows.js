// The rows on the screen. The server draws them.
import { closest, find, keepingFocus } from "../page.js";

/** @import { Rows } from "./session.js" */

export const rows = find("#rows", HTMLOListElement);

/**
 * What each row was drawn from, unless it has been altered since.
 * @type {WeakMap<Element, string>}
 */
const drawnFrom = new WeakMap();

/**
 * Returns the row that some markup describes: the one on the screen, if that is the same.
 * @param {{key: string, html: string}} markup the server's templates have escaped all text in it
 * @returns {Element}
 */
function rowOf({ key, html }) {
  const old = document.getElementById(key);
  if (old && drawnFrom.get(old) === html) return old;
  const template = document.createElement("template");
  template.innerHTML = html;
  const row = find(".row", HTMLElement, document.adoptNode(template.content));
  row.classList.toggle("tall", old?.classList.contains("tall") ?? false);
  drawnFrom.set(row, html);
  return row;
}

/**
 * Puts some rows in place of those that have some keys.
 * @param {string[]} keys
 * @param {Rows} answer
 */
export function showRows(keys, answer) {
  const focusedRow = closest(document.activeElement, ".row")?.id;
  keepingFocus(() => {
    /** @type {Element | undefined} */
    let previous;
    for (const markup of answer.rows) {
      const old = document.getElementById(markup.key);
      const row = rowOf(markup);
      if (!old && previous) previous.after(row);
      else if (!old) rows.prepend(row);
      else if (old !== row) old.replaceWith(row);
      previous = row;
    }
    const shown = new Set(answer.rows.map(({ key }) => key));
    for (const key of keys) {
      if (!shown.has(key)) document.getElementById(key)?.remove();
    }
  });
  if (focusedRow && document.activeElement === document.body) document.getElementById(`${focusedRow}-edit`)?.focus({ preventScroll: true });
}

/** @param {Rows} answer */
export function showAllRows(answer) {
  const longestShort = 50;
  rows.classList.toggle("long", answer.rows.length > longestShort);
  showRows([...rows.children].map((row) => row.id), answer);
  find("#unplaced", HTMLElement).hidden = !answer.unplacedHTML;
  find("#unplaced ul", HTMLElement).innerHTML = answer.unplacedHTML ?? "";
}

/**
 * Notes that a row no longer shows what the server drew.
 * @param {Element} row
 */
export function alter(row) {
  drawnFrom.delete(row);
}

/**
 * Returns the key of the row that an element is in, or "".
 * @param {EventTarget | null} target
 */
export function rowKey(target) {
  return closest(target, ".row")?.id ?? "";
}

/**
 * Brings a row into view, and one of its notes. If both do not fit, the sentence stays at the top while its notes scroll.
 * @param {HTMLElement} row
 * @param {Element} [note]
 */
export function reveal(row, note) {
  for (const other of rows.querySelectorAll(".tall, .revealed")) other.classList.remove("tall", "revealed");
  row.classList.add("revealed");
  const top = find(".toolbar", HTMLElement).offsetHeight;
  const box = row.getBoundingClientRect();
  if (box.top >= top && box.bottom <= innerHeight) return;
  row.classList.toggle("tall", note !== undefined && box.height > innerHeight - top);
  row.scrollIntoView({ block: "start" });
  note?.scrollIntoView({ block: "nearest" });
}
