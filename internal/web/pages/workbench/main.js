// The workbench. What the linguist is looking at lives in the address, and the server draws it.
import { closest, find, fragmentOf, keepingFocus, latest, post, Refusal } from "../page.js";
import { startJudging } from "./judge.js";

const text = find("#text", HTMLTextAreaElement);
const rule = find("#rule", HTMLInputElement);
const profile = find("#profile", HTMLSelectElement);
const trouble = find("#trouble", HTMLElement);
const offline = "The server does not answer. This page will catch up when it does.";

const saved = new URLSearchParams(location.hash.slice(1));
const question = {
  text: saved.get("text") ?? text.value,
  address: saved.get("address") ?? "",
  sentence: Number(saved.get("sentence")) || 0,
  step: saved.get("step") ?? "",
  rule: saved.get("rule") ?? "",
  profile: saved.get("profile") ?? "default",
};

/** @param {unknown} error */
function fail(error) {
  trouble.textContent = error instanceof Refusal && error.code === "offline" ? offline : String(error);
}

/**
 * Puts each part of an answer into the element of its id. What was unfolded stays so.
 * @param {DocumentFragment} parts
 */
function fill(parts) {
  const unfolded = [...document.querySelectorAll("details[open]")].map(({ id }) => id);
  const scrolled = document.getElementById("tree")?.scrollLeft ?? 0;
  keepingFocus(() => {
    for (const part of [...parts.children]) document.getElementById(part.id)?.replaceChildren(...part.childNodes);
  });
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  document.getElementById("tree")?.scrollTo({ left: scrolled });
  trouble.replaceChildren();
}

const showTrace = latest(async (signal) => {
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(question).map(([key, value]) => [key, String(value)]))}`);
  fill(await fragmentOf(await post("/workbench/trace", question, signal)));
}, fail);

const showMatches = latest(async (signal) => {
  if (!document.getElementById("search")) return;
  const search = {
    pattern: find("#pattern", HTMLInputElement).value,
    where: find("#where", HTMLInputElement).value,
    before: find("#before", HTMLSelectElement).value,
  };
  find("#found", HTMLElement).replaceChildren(await fragmentOf(await post("/workbench/search", search, signal)));
}, fail);

const showFunnel = latest(async (signal) => {
  if (!document.querySelector("#funnel-box[open]")) return;
  fill(await fragmentOf(await post("/workbench/funnel", { rule: question.rule }, signal)));
}, fail);

const judgeCard = document.getElementById("judge");
const showCase = judgeCard && startJudging(judgeCard, fill, fail);

const showAll = latest(async (signal) => {
  const status = await fragmentOf(await post("/workbench/status", {}, signal));
  const before = document.querySelector("select#before");
  const stage = before instanceof HTMLSelectElement ? before.value : "";
  fill(status);
  if (before instanceof HTMLSelectElement) before.value = stage;
  profile.value = question.profile;
  question.profile = profile.value ||= "default";
  showTrace();
  showMatches();
  showFunnel();
  showCase?.();
}, fail);

/**
 * @param {Partial<typeof question>} changes
 * @param {number} [delay]
 */
function ask(changes, delay) {
  Object.assign(question, changes);
  showTrace(delay);
  if (changes.rule !== undefined) showFunnel(delay);
}

/** @param {DOMStringMap} dataset what a control leads to */
function follow(dataset) {
  if (dataset.text !== undefined) {
    text.value = dataset.text;
    ask({ text: dataset.text, address: dataset.address ?? "", sentence: 0 });
    text.focus();
  }
  if (dataset.rule !== undefined) {
    rule.value = dataset.rule;
    ask({ rule: dataset.rule });
    if (dataset.text === undefined) rule.scrollIntoView({ block: "nearest" });
  }
  if (dataset.step !== undefined) ask({ step: dataset.step });
  if (dataset.sentence !== undefined) ask({ sentence: Number(dataset.sentence) });
}

/**
 * @param {HTMLElement} button
 * @param {string} command
 */
async function copy(button, command) {
  await navigator.clipboard.writeText(command);
  button.textContent = "Copied";
}

text.value = question.text;
rule.value = question.rule;
text.addEventListener("input", () => ask({ text: text.value }, 200));
rule.addEventListener("input", () => ask({ rule: rule.value.trim() }, 200));
profile.addEventListener("change", () => ask({ profile: profile.value }));
document.getElementById("funnel-box")?.addEventListener("toggle", () => showFunnel());
document.getElementById("find")?.addEventListener("submit", (event) => {
  event.preventDefault();
  showMatches();
});

addEventListener("click", (event) => {
  const button = closest(event.target, "button");
  if (button?.dataset.copy) copy(button, button.dataset.copy).catch(fail);
  else if (button) follow(button.dataset);
  const word = closest(event.target, ".word.changed")?.dataset.id;
  if (word) follow({ rule: JSON.parse(find("#authors", HTMLScriptElement).text)[word] });
  // The address holds the question, so a link to a part of the page must leave it alone.
  const part = closest(event.target, 'a[href^="#"]')?.getAttribute("href");
  if (!part) return;
  event.preventDefault();
  document.querySelector(`${part} > #warnings`)?.setAttribute("open", "");
  find(part, HTMLElement).scrollIntoView();
});

addEventListener("keydown", ({ key, target, altKey }) => {
  const step = altKey ? null : closest(target, "[data-step]");
  const next = { ArrowLeft: step?.previousElementSibling, ArrowRight: step?.nextElementSibling }[key];
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  follow(next.dataset);
});

addEventListener("pointerover", ({ target }) => {
  const attributes = closest(target, ".word")?.querySelector("title")?.textContent;
  if (attributes) find("#attributes", HTMLElement).textContent = attributes.replaceAll("\n", " · ");
});

// A browser keeps few connections to one server, so a page that is out of sight gives up its own.
/** @type {EventSource | undefined} */
let events;
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/workbench/events");
  events.onmessage = () => showAll();
  events.onerror = () => (trouble.textContent = offline);
}
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", listen);
listen();
