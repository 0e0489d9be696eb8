// The workbench. Each control changes the question, and the server draws the answer.
import { closest, find, post } from "../page.js";
import { startJudging } from "./judge.js";
import { fail, failIn, fill, loader, showOffline } from "./parts.js";
import { forAnotherSentence, inputFields, questionInAddress, questionOf, saveInAddress } from "./question.js";
import { redraw, resize, setZoom, startDragging } from "./tree.js";

/** @typedef {import("./question.js").Question} Question */

// A request waits so many milliseconds for the next key. After a longer pause, typing is a new place for Back.
const keyDelay = 200;
const typingPause = 2000;

const text = find("#text", HTMLTextAreaElement);
const settings = find("#settings", HTMLTextAreaElement);
const rule = find("#rule", HTMLInputElement);
const profile = find("#profile", HTMLSelectElement);

/** @param {string} selector */
const valueOf = (selector) => find(selector, HTMLInputElement).value;

let question = questionInAddress();
let wantsExample = location.hash === "";
let lastKeyTime = -Infinity;
/** @type {(() => void) | null} what to do once the answer is on the page */
let whenShown = null;

const showTrace = loader(["stages", "matches", "verdicts", "source", "rule-golden"], "/workbench/trace", () => question, (parts) => {
  redraw(() => fill(parts), question.word);
  whenShown?.();
  whenShown = null;
});
const showNearest = loader(["nearest"], "/workbench/nearest", () => question);
const loadFunnel = loader(["funnel"], "/workbench/funnel", () => ({ rule: question.rule }));
/** @type {object} the search that was last submitted */
let search = {};
const showMatches = loader(["found"], "/workbench/search", () => search);
const judgeCard = document.getElementById("judge");
const showCase = judgeCard && startJudging(judgeCard, fill, fail);

/** @param {number} [delay] */
function showFunnel(delay) {
  if (document.querySelector("#funnel-box[open]")) loadFunnel(delay);
}

const showAll = loader(["summary"], "/workbench/status", () => ({}), (status) => {
  const example = status.getElementById("accepted")?.dataset.example;
  if (wantsExample && example) {
    wantsExample = false;
    question.text = example;
    saveInAddress(question, false);
  }
  const before = document.querySelector("select#before");
  const stage = before instanceof HTMLSelectElement ? before.value : "";
  fill(status);
  if (before instanceof HTMLSelectElement) before.value = stage;
  if (profile.length > 1 && ![...profile.options].some(({ value }) => value === question.profile)) question.profile = "default";
  showQuestion();
  showMatches();
  showCase?.();
});

/** Gives the fields the question's values. One that is being typed in keeps its caret. */
function showFields() {
  if (text.value !== question.text) text.value = question.text;
  text.classList.toggle("columns", question.text.includes("\t"));
  if (settings.value !== question.settings) settings.value = question.settings;
  if (rule.value.trim() !== question.rule) rule.value = question.rule;
  profile.value = question.profile;
  if (question.settings) find("#settings-box", HTMLDetailsElement).open = true;
}

function showQuestion() {
  showFields();
  showTrace();
  showNearest();
  showFunnel();
}

/**
 * @param {Partial<Question>} changes
 * @param {boolean} [typed]
 */
function ask(changes, typed = false) {
  const before = question;
  question = { ...question, ...changes };
  const isOtherInput = inputFields.some((field) => question[field] !== before[field]);
  const isOtherPlace = isOtherInput || question.rule !== before.rule || question.source !== before.source;
  saveInAddress(question, isOtherPlace && (!typed || performance.now() - lastKeyTime > typingPause));
  lastKeyTime = typed ? performance.now() : -Infinity;
  wantsExample &&= !isOtherInput;
  const delay = typed ? keyDelay : 0;
  showFields();
  showTrace(delay);
  if (isOtherInput) showNearest(2 * delay);
  if (question.rule !== before.rule) showFunnel(delay);
}

/** @param {string} selector */
function revealWhenShown(selector) {
  whenShown = () => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/** @param {DOMStringMap} dataset what a control leads to */
function follow(dataset) {
  const asked = questionOf(dataset, {});
  /** @type {Partial<Question>} */
  const implied = {};
  if (asked.text !== undefined || asked.sentence !== undefined) Object.assign(implied, { word: "", settings: forAnotherSentence(question.settings) });
  if (asked.text !== undefined) Object.assign(implied, { address: "", sentence: 0, frozen: "", settings: "" });
  if (asked.step !== undefined) implied.word = "";
  if (asked.rule !== undefined) implied.source = "";
  if (dataset.addSetting) implied.settings = `${question.settings}\n${dataset.addSetting}`.trim();

  if (asked.text !== undefined) revealWhenShown("#sentence .fields");
  else if (asked.source) revealWhenShown("#source");
  else if (asked.rule !== undefined) revealWhenShown("#verdicts > :first-child");
  if (Object.keys({ ...implied, ...asked }).length > 0) ask({ ...implied, ...asked });
}

/**
 * Chooses a word, and opens the rule that changed it or one of its edges.
 * @param {string} word its ID, or ""
 * @param {HTMLElement} [edge]
 */
function chooseWord(word, edge) {
  /** @type {Record<string, string | undefined>} */
  const authors = JSON.parse(find("#authors", HTMLScriptElement).text);
  const label = `${edge?.matches(".enhanced") ? "E:" : ""}${edge?.dataset.label}`;
  const author = authors[`${word} ${label}`] ?? authors[word];
  ask(author ? { word, rule: author, source: "" } : { word });
}

/**
 * @param {number} word
 * @param {number} head
 * @param {object} [tags] the rest of what it is to have
 */
async function mend(word, head, tags) {
  const asked = question;
  try {
    /** @type {{settings: string}} */
    const mended = await (await post("/workbench/mend", { question, word, head, tags })).json();
    if (inputFields.every((field) => question[field] === asked[field])) ask({ settings: mended.settings, word: String(word) });
  } catch (error) {
    failIn(find("#chosen", HTMLElement), error);
  }
}

/** @param {HTMLElement} form */
function submitMend(form) {
  const tags = {
    label: valueOf("#mend-label"),
    upos: valueOf("#mend-upos"),
    lemma: valueOf("#mend-lemma"),
    features: valueOf("#mend-features"),
    certain: form.querySelector("#mend-certain:checked") !== null,
  };
  mend(Number(form.dataset.word), Number(find("#mend-head", HTMLSelectElement).value), tags);
}

function submitSearch() {
  search = { pattern: valueOf("#pattern"), where: valueOf("#where"), by: valueOf("#count-by"), before: find("#before", HTMLSelectElement).value };
  find("#found", HTMLElement).replaceChildren("Searching…");
  showMatches();
}

/** @param {HTMLElement} button */
async function keepGolden(button) {
  if (button.closest("[aria-busy]")) return; // it was offered for another question
  try {
    await post("/workbench/keep", { question, name: button.dataset.keep, expected: Number(button.dataset.expected) });
    showTrace();
  } catch (error) {
    failIn(button.closest(".offer") ?? button, error);
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} command
 */
async function copy(button, command) {
  await navigator.clipboard.writeText(command);
  button.textContent = "Copied";
}

/** @param {HTMLElement} button */
function press(button) {
  const { dataset } = button;
  if (dataset.copy) copy(button, dataset.copy).catch(fail);
  else if (dataset.keep) keepGolden(button);
  else if (dataset.zoom) setZoom(dataset.zoom);
  else follow(dataset);
}

text.addEventListener("input", () => ask({ text: text.value, frozen: "", word: "", settings: forAnotherSentence(question.settings) }, true));
settings.addEventListener("input", () => ask({ settings: settings.value }, true));
rule.addEventListener("input", () => ask({ rule: rule.value.trim(), source: "" }, true));
document.getElementById("funnel-box")?.addEventListener("toggle", () => showFunnel());
startDragging(mend);

addEventListener("change", ({ target }) => {
  if (target === profile) ask({ profile: profile.value });
  if (target instanceof HTMLSelectElement && target.id === "word") chooseWord(target.value);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const mendForm = closest(event.target, "#mend");
  if (mendForm) submitMend(mendForm);
  else submitSearch();
});

addEventListener("click", (event) => {
  lastKeyTime = -Infinity;
  const button = closest(event.target, 'button[type="button"]');
  if (button) press(button);
  const drawn = closest(event.target, "#tree :is(.word, .edge)");
  if (drawn?.matches(".mendable .edge")) whenShown = () => document.querySelector("#mend-label") && find("#mend-label", HTMLInputElement).select();
  if (drawn) chooseWord(drawn.dataset.id ?? "", drawn.matches(".edge") ? drawn : undefined);
  // The address holds the question, so a link to a part of the page must leave it alone.
  const part = closest(event.target, 'a[href^="#"]')?.getAttribute("href");
  if (!part) return;
  event.preventDefault();
  document.querySelector(`${part} > #warnings`)?.toggleAttribute("open");
  find(part, HTMLElement).scrollIntoView({ block: "nearest" });
});

addEventListener("keydown", ({ key, target, altKey }) => {
  const step = altKey ? null : closest(target, "#steps > [data-step]");
  const next = { ArrowLeft: step?.previousElementSibling, ArrowRight: step?.nextElementSibling }[key];
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  follow(next.dataset);
});

addEventListener("resize", resize);

addEventListener("popstate", () => {
  question = questionInAddress();
  lastKeyTime = -Infinity;
  showQuestion();
});

// A browser keeps few connections to one server, so a page that is out of sight gives up its own.
/** @type {EventSource | undefined} */
let events;
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/workbench/events");
  events.onmessage = () => showAll();
  events.onerror = showOffline;
}
document.addEventListener("visibilitychange", listen);
showFields();
listen();
