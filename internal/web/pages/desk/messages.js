// What the desk tells the editor, in the page's language.
import { find, Refusal } from "../page.js";

/** @type {Record<string, string>} */
const words = JSON.parse(find("#words", HTMLScriptElement).text);
const status = find("#status", HTMLElement);
const box = find("#error", HTMLElement);
const remedyButton = find("#remedy", HTMLButtonElement);
let statusTimer = 0;

/**
 * @param {string} key
 * @param {...(string | number)} values
 * @returns {string}
 */
export function word(key, ...values) {
  return (words[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

/**
 * Shows a short message, which screen readers also speak.
 * @param {string} text
 * @param {boolean} [lasting] whether it stays until the next
 */
export function say(text, lasting = false) {
  clearTimeout(statusTimer);
  status.textContent = text;
  if (!lasting) statusTimer = setTimeout(() => status.replaceChildren(), 4000);
}

/**
 * Tells a screen reader what others can already see.
 * @param {string} text
 */
export function speak(text) {
  find("#spoken", HTMLElement).textContent = text;
}

/** @typedef {{name: string, run: () => void}} Remedy */

/**
 * Shows a message until it is closed or the next step succeeds.
 * @param {string} text
 * @param {string} [detail] in English, for whoever is asked to help
 * @param {Remedy} [remedy]
 */
export function warn(text, detail = "", remedy) {
  say("");
  box.hidden = false;
  find("#error-text", HTMLElement).textContent = text;
  find("#error-detail", HTMLElement).textContent = detail;
  Object.assign(find("details", HTMLDetailsElement, box), { hidden: detail === "", open: false });
  remedyButton.hidden = !remedy;
  remedyButton.textContent = remedy?.name ?? "";
  remedyButton.onclick = remedy?.run ?? null;
}

/**
 * Words an error for the editor.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  return word(error instanceof Refusal && `error_${error.code}` in words ? `error_${error.code}` : "error");
}

/**
 * The server's own words are for users of the command, so they are kept only where the desk has none.
 * @param {unknown} error
 * @param {Remedy} [remedy]
 */
export function complain(error, remedy) {
  const text = explain(error);
  warn(text, text === word("error") && error instanceof Error ? error.message : "", remedy);
}

export function dismiss() {
  box.hidden = true;
}

find("#dismiss", HTMLButtonElement).addEventListener("click", dismiss);
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
