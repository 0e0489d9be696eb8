// The settings of a work, and of how its rows are shown.
import { find } from "../page.js";
import { configure, current, desk, inTurn, persist } from "./desk.js";
import { word } from "./messages.js";
import { rows } from "./rows.js";

/** @import { Settings } from "./work.js" */

/** @type {Record<string, {skip: string[], width: number}>} */
const profiles = JSON.parse(find("#profiles", HTMLScriptElement).text);
const profileWithLines = Object.keys(profiles).find((name) => profiles[name]?.width);
const keepBox = find("#keep", HTMLTextAreaElement);
const linesBox = find("#lines", HTMLInputElement);

function showSettings() {
  const { state, keepDraft } = current().work;
  const { kinds, suggestOnly, keep, terms } = state.settings;
  const profile = Object.hasOwn(profiles, state.settings.profile) ? state.settings.profile : "default";
  find("#profile", HTMLSelectElement).value = profile;
  const missing = find("#missing-profile", HTMLElement);
  missing.hidden = profile === state.settings.profile;
  missing.textContent = word("missing_profile", state.settings.profile);
  for (const warning of document.querySelectorAll("[data-profile]")) warning.toggleAttribute("hidden", warning.getAttribute("data-profile") !== profile);
  linesBox.checked = Boolean(profiles[profile]?.width);
  find("#suggest-only", HTMLInputElement).checked = suggestOnly;
  find("#term-count", HTMLElement).textContent = String(terms.length);
  keepBox.value = keepDraft ?? keep;
  for (const box of document.getElementsByName("kind")) {
    if (box instanceof HTMLInputElement) box.checked = kinds[box.value] ?? !profiles[profile]?.skip.includes(box.value);
  }
}

/**
 * If the change fails, the controls go back to what the work has.
 * @param {(settings: Settings) => Partial<Settings>} revise
 */
function change(revise) {
  inTurn(() => configure(revise(current().work.state.settings)).finally(showSettings));
}

/** Applies the words to keep that have been typed, even if the page was closed before their box was left. */
export async function applyKeepDraft() {
  const { work } = current();
  const keep = work.keepDraft;
  if (keep === undefined) return;
  await configure({ keep });
  if (work.keepDraft === keep) delete work.keepDraft;
  await persist();
}

desk.addEventListener("change", showSettings);

keepBox.addEventListener("input", () => {
  current().work.keepDraft = keepBox.value;
  void persist();
});
keepBox.addEventListener("change", () => inTurn(applyKeepDraft));

linesBox.closest("label")?.toggleAttribute("hidden", !profileWithLines);
linesBox.addEventListener("change", () => {
  const profile = linesBox.checked ? profileWithLines : "default";
  change(() => ({ profile }));
});

find("#settings", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    const profile = target.value;
    change(() => ({ profile }));
  }
  if (!(target instanceof HTMLInputElement)) return;
  const { id, name, value, checked } = target;
  if (name === "kind") change(({ kinds }) => ({ kinds: { ...kinds, [value]: checked } }));
  else if (id === "suggest-only") change(() => ({ suggestOnly: checked }));
  else if (id.startsWith("show-")) rows.classList.toggle(`without-${id.slice("show-".length)}`, !checked);
});
