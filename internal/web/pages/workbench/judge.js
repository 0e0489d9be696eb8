// The card in which a linguist gives verdicts. The server chooses each case, and saves each verdict at once.
import { closest, find, fragmentOf, post } from "../page.js";

/** @type {Record<string, string | undefined>} */
const actionsByKey = { r: "right", w: "ask", s: "skip", b: "back", g: "golden" };

/** @param {string} selector */
const field = (selector) => find(selector, HTMLInputElement);

/**
 * Starts the card, and returns what draws it again.
 * @param {HTMLElement} card
 * @param {(parts: DocumentFragment) => void} fill
 * @param {(error: unknown) => void} fail
 * @returns {() => void}
 */
export function startJudging(card, fill, fail) {
  const reason = field("#reason");
  /** @type {string[]} the cases that have been judged or skipped, in order */
  const passed = [];
  let lastJudged = "";
  let again = "";
  // Requests take turns, so that an older answer never covers a newer one.
  let queue = Promise.resolve();
  let acting = false;

  /**
   * @param {string} action
   * @param {string} id
   */
  async function send(action, id) {
    const request = {
      only: field("#only").value.trim(),
      sample: Math.max(0, Math.trunc(Number(field("#sample").value)) || 0),
      by: find("#by", HTMLSelectElement).value,
      judge: field("#judge-name").value.trim(),
      reason: action === "wrong" ? reason.value : "",
      skipped: passed,
      again,
      action,
      id,
    };
    const parts = await fragmentOf(await post("/workbench/judge", request));
    // Drawing the card again keeps the message of the last action.
    if (!action && !parts.querySelector("#judged .fault")) parts.getElementById("judged")?.remove();
    fill(parts);
  }

  function draw() {
    queue = queue.then(() => send("", "")).catch(fail);
  }

  /** @param {string} action */
  function act(action) {
    const shown = document.getElementById("case-id")?.dataset.id;
    // A key that comes before the next case is on the screen is not about that case.
    if (acting) return;
    if (action === "ask") return reason.focus();
    if (action === "back") again = passed.pop() ?? again;
    else if (action === "golden" ? !lastJudged : !shown) return;
    else if (action !== "golden" && shown) {
      passed.push(shown);
      again = "";
      if (action !== "skip") lastJudged = shown;
    }
    const saves = action !== "back" && action !== "skip";
    acting = true;
    queue = queue
      .then(() => send(saves ? action : "", lastJudged))
      .then(() => void (reason.value = ""), fail)
      .finally(() => (acting = false));
  }

  card.addEventListener("click", ({ target }) => {
    const action = closest(target, "[data-action]")?.dataset.action;
    if (action) act(action);
  });
  card.addEventListener("keydown", (event) => {
    if (event.target === reason && event.key === "Enter") {
      event.preventDefault();
      act("wrong");
      find("#right", HTMLButtonElement).focus();
    }
    const action = actionsByKey[event.key];
    if (!action || event.repeat || event.ctrlKey || event.metaKey || event.altKey || closest(event.target, "input, select")) return;
    event.preventDefault();
    act(action);
  });
  find("#choice", HTMLElement).addEventListener("change", draw);
  return draw;
}
