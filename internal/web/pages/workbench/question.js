// What the linguist is looking at. It lives in the page's address, so that Back, a reload and a link all bring it back.

/** @typedef {typeof blank} Question */

const blank = { text: "", address: "", sentence: 0, profile: "default", settings: "", frozen: "", step: "", word: "", rule: "", source: "" };

/** @type {(keyof Question)[]} the fields that say which sentence is run, and how */
export const inputFields = ["text", "address", "sentence", "profile", "settings", "frozen"];

/** @returns {Question} */
export function questionInAddress() {
  const saved = new URLSearchParams(location.hash.slice(1));
  return questionOf(Object.fromEntries(saved), blank);
}

/**
 * Takes the fields of a question from among some texts.
 * @template {Partial<Question>} Base
 * @param {Record<string, string | undefined>} texts
 * @param {Base} base
 * @returns {Base & Partial<Question>}
 */
export function questionOf(texts, base) {
  const known = Object.entries(texts).filter(([key]) => Object.hasOwn(blank, key));
  return { ...base, ...Object.fromEntries(known.map(([key, text]) => [key, key === "sentence" ? Number(text) || 0 : text])) };
}

/**
 * @param {Question} question
 * @param {boolean} isNewPlace whether Back should lead to the question before
 */
export function saveInAddress(question, isNewPlace) {
  const fields = Object.entries(question).map(([key, value]) => [key, String(value)]);
  const hash = `#${new URLSearchParams(fields)}`;
  if (isNewPlace && hash !== location.hash) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}

/**
 * Leaves out the settings that are about the words of one sentence.
 * @param {string} settings
 */
export function forAnotherSentence(settings) {
  return settings
    .split("\n")
    .filter((line) => !/^\s*(correct|accept)\s*:/.test(line))
    .join("\n");
}
