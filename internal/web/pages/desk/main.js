// The start of the desk: paste a text, open a file, or go back to a saved work.
import { find, Refusal } from "../page.js";
import { complain, say, warn, word } from "./messages.js";
import { placeDecisions } from "./place.js";
import { Session } from "./session.js";
import { list, remove } from "./store.js";
import "./tools.js";
import { adopt, inTurn, refresh } from "./view.js";
import { newWork } from "./work.js";

/** @import { Work } from "./work.js" */

const text = find("#text", HTMLTextAreaElement);
const picker = find("#file", HTMLInputElement);

/** @param {"start" | "review"} screen */
function show(screen) {
  for (const id of ["start", "review"]) find(`#${id}`, HTMLElement).hidden = id !== screen;
}

/** @param {Work} work */
async function begin(work) {
  const session = new Session(work);
  say(word("working"), true);
  try {
    await session.open();
    await placeDecisions(session);
  } catch (error) {
    await showStart();
    const legacy = { name: word("read_legacy"), run: () => inTurn(() => begin({ ...work, encoding: "windows-1252" })) };
    return complain(error, error instanceof Refusal && error.code === "encoding" ? legacy : undefined);
  }
  sessionStorage.setItem("work", work.key);
  adopt(session);
  show("review");
  find("#title", HTMLElement).focus();
  await refresh();
  if (session.problems.length > 0) warn(word("problems"), session.problems.join("\n"));
}

async function showStart() {
  sessionStorage.removeItem("work");
  show("start");
  const works = await list().catch(() => []);
  find("#recent", HTMLElement).hidden = works.length === 0;
  find("#works", HTMLElement).replaceChildren(...works.map(entryOf));
}

/** @param {Work} work */
function entryOf(work) {
  const entry = document.importNode(find("#work", HTMLTemplateElement).content, true);
  const [open, drop] = [find(".open", HTMLElement, entry), find(".delete", HTMLElement, entry)];
  open.textContent = work.title;
  open.addEventListener("click", () => inTurn(() => begin(work)));
  find("time", HTMLElement, entry).textContent = new Date(work.time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  drop.ariaLabel = `${word("delete")}: ${work.title}`;
  drop.addEventListener("click", () => {
    if (confirm(word("delete_question", work.title))) inTurn(() => remove(work).then(showStart).then(() => text.focus()));
  });
  return entry;
}

/** @param {File | undefined} chosen */
function openFile(chosen) {
  // The work keeps a copy, since the file itself may change or go.
  if (chosen) inTurn(async () => begin(newWork({ title: chosen.name, name: chosen.name, file: new Blob([await chosen.arrayBuffer()]), encoding: "" })));
}

/** @param {string} pasted */
function openText(pasted) {
  if (pasted.trim() === "") {
    warn(word("error_empty"));
    return text.focus();
  }
  const title = (pasted.trim().split("\n")[0] ?? "").replace(/^(.{60}).+/u, "$1…");
  inTurn(() => begin(newWork({ title, name: `${word("pasted_name")}.txt`, file: new Blob([pasted]), encoding: "" })));
}

text.value = sessionStorage.getItem("text") ?? "";
text.addEventListener("input", () => sessionStorage.setItem("text", text.value));
find("#paste", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  openText(text.value);
});
find("#example", HTMLButtonElement).addEventListener("click", () => openText(find("#example", HTMLButtonElement).value));
find("#browse", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  openFile(picker.files?.[0]);
  picker.value = "";
});
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") openFile(event.dataTransfer.files[0]);
  });
}
find("#leave", HTMLButtonElement).addEventListener("click", () => inTurn(() => showStart().then(() => text.select())));

inTurn(async () => {
  const work = (await list().catch(() => [])).find(({ key }) => key === sessionStorage.getItem("work"));
  await (work ? begin(work) : showStart());
});
