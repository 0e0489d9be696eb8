// The server draws each part of the page. One that is out of date says so, and one that failed shows why in its own place.
import { find, fragmentOf, keepingFocus, latest, post, Refusal } from "../page.js";

const trouble = find("#trouble", HTMLElement);

/** @param {unknown} error */
function isOffline(error) {
  return error instanceof Refusal && error.code === "offline";
}

export function showOffline() {
  trouble.textContent = "The server does not answer. This page will catch up when it does.";
}

/** @param {unknown} error */
export function fail(error) {
  if (isOffline(error)) showOffline();
  else trouble.textContent = String(error);
}

/** @param {unknown} error */
function faultOf(error) {
  const fault = document.createElement("p");
  fault.className = "fault";
  fault.role = "alert";
  fault.textContent = error instanceof Error ? error.message : String(error);
  return fault;
}

/**
 * Shows an error next to what caused it, until that part is drawn again.
 * @param {Element} within
 * @param {unknown} error
 */
export function failIn(within, error) {
  within.querySelector(":scope > .fault")?.remove();
  if (isOffline(error)) showOffline();
  else within.append(faultOf(error));
}

/**
 * Puts each part of an answer into the element of its id. What was unfolded stays so.
 * @param {DocumentFragment} parts
 */
export function fill(parts) {
  const unfolded = [...document.querySelectorAll("details[open]")].map(({ id }) => id);
  keepingFocus(() => {
    for (const part of [...parts.children]) document.getElementById(part.id)?.replaceChildren(...part.childNodes);
  });
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  trouble.replaceChildren();
}

/**
 * Returns what asks for some parts again, perhaps after a delay. Only the last call counts.
 * @param {string[]} ids the parts. The first shows a refusal
 * @param {string} path
 * @param {() => object} request
 * @param {(parts: DocumentFragment) => void} [show]
 * @returns {(delay?: number) => void}
 */
export function loader(ids, path, request, show = fill) {
  const parts = ids.flatMap((id) => document.getElementById(id) ?? []);
  const load = latest(async (signal) => {
    try {
      const answer = await fragmentOf(await post(path, request(), signal));
      if (!signal.aborted) show(answer);
    } catch (error) {
      // Without a server, the parts stay marked as out of date.
      if (signal.aborted || isOffline(error)) throw error;
      for (const part of parts) part.replaceChildren();
      parts[0]?.append(faultOf(error));
    }
    if (!signal.aborted) for (const part of parts) part.removeAttribute("aria-busy");
  }, fail);
  return (delay) => {
    if (parts.length === 0) return;
    for (const part of parts) part.setAttribute("aria-busy", "true");
    load(delay);
  };
}
