// What both pages need: finding elements, asking the server, and showing its answer.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** A request that failed, with the server's code for the cause. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} [message]
   */
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {FormData | object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function post(path, body, signal) {
  const response = await fetch(path, { method: "POST", body: body instanceof FormData ? body : JSON.stringify(body), signal }).catch(() => {
    throw new Refusal(signal?.aborted ? "aborted" : "offline");
  });
  if (response.ok) return response;
  /** @type {{code: string, error: string}} */
  const { code, error } = await response.json().catch(() => ({ code: "internal", error: response.statusText }));
  throw new Refusal(code, error);
}

/**
 * Reads a part of a page. The server's templates have escaped all text in it.
 * @param {Response} response
 * @returns {Promise<DocumentFragment>}
 */
export async function fragmentOf(response) {
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  return template.content;
}

/**
 * Gives the focus back to the element that has taken the place of the one that had it.
 * @param {() => void} replace
 */
export function keepingFocus(replace) {
  const focused = document.activeElement;
  replace();
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/**
 * Makes a task of which only the last run counts: a new one aborts the one before.
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {(error: unknown) => void} fail
 * @returns {(delay?: number) => void}
 */
export function latest(task, fail) {
  let controller = new AbortController();
  return (delay = 0) => {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    setTimeout(() => signal.aborted || task(signal).catch((error) => signal.aborted || fail(error)), delay);
  };
}
