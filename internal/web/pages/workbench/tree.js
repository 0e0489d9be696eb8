// The drawing of a tree: its size, what of it is in view, and dragging a word onto its governor.
import { closest, find } from "../page.js";

// Unless it is asked to fit, a tree is not shrunk past what can be read.
const readable = 0.8;
const zoomFactor = 1.25;
// A press that moves less than this many pixels is a click. Within edgeWidth of the frame's side, a drag scrolls.
const dragDistance = 6;
const edgeWidth = 40;

/** @type {number | "fit" | "auto"} */
let zoom = "auto";

function drawing() {
  const frame = document.getElementById("tree");
  const svg = frame?.querySelector("svg");
  return frame && svg ? { frame, svg, size: svg.viewBox.baseVal } : null;
}

export function resize() {
  const tree = drawing();
  if (!tree) return;
  const fitting = Math.min(1, tree.frame.clientWidth / tree.size.width);
  const scale = typeof zoom === "number" ? zoom : zoom === "fit" ? fitting : Math.max(fitting, readable);
  tree.svg.setAttribute("width", String(Math.floor(tree.size.width * scale)));
  tree.svg.setAttribute("height", String(Math.floor(tree.size.height * scale)));
}

/** @param {string} how "in", "out" or "fit" */
export function setZoom(how) {
  const tree = drawing();
  if (!tree) return;
  const { frame, svg, size } = tree;
  const scale = svg.width.baseVal.value / size.width;
  const middle = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  zoom = how === "fit" ? "fit" : Math.min(3, Math.max(0.1, how === "in" ? scale * zoomFactor : scale / zoomFactor));
  resize();
  frame.scrollLeft = middle * frame.scrollWidth - frame.clientWidth / 2;
}

/** @param {string | undefined} id */
function wordOf(id) {
  return id ? document.querySelector(`#tree .word[data-id="${CSS.escape(id)}"]`) : null;
}

/**
 * Lets a new drawing take the place of the old one. If the chosen word, or else every change, is out of view, it scrolls there.
 * @param {() => void} replace
 * @param {string} chosen the ID of a word, or ""
 */
export function redraw(replace, chosen) {
  const scrolled = drawing()?.frame.scrollLeft ?? 0;
  replace();
  resize();
  const frame = drawing()?.frame;
  if (!frame) return;
  frame.scrollLeft = scrolled;
  const picked = wordOf(chosen);
  picked?.classList.add("picked");
  const changed = [...frame.querySelectorAll(".changed")].flatMap((mark) => wordOf(mark.getAttribute("data-id") ?? "") ?? []);
  const boxes = (picked ? [picked] : changed).map((word) => word.getBoundingClientRect());
  const view = frame.getBoundingClientRect();
  if (boxes.length === 0 || boxes.some((box) => box.left >= view.left && box.right <= view.right)) return;
  frame.scrollLeft += Math.min(...boxes.map((box) => box.left)) - view.left - view.width / 4;
}

/**
 * @param {PointerEvent} event
 * @returns {Element | null} the word of the parse that is under the pointer
 */
function wordUnder(event) {
  return closest(document.elementFromPoint(event.clientX, event.clientY), ".mendable .word:not(.empty)");
}

/**
 * @param {Element} word
 * @param {PointerEvent} event
 */
function showDrag(word, event) {
  const tree = drawing();
  const toDrawing = tree?.svg.getScreenCTM()?.inverse();
  if (!tree || !toDrawing) return;
  const view = tree.frame.getBoundingClientRect();
  if (event.clientX > view.right - edgeWidth) tree.frame.scrollLeft += edgeWidth;
  if (event.clientX < view.left + edgeWidth) tree.frame.scrollLeft -= edgeWidth;
  const box = word.getBoundingClientRect();
  const from = new DOMPoint(box.left + box.width / 2, box.top).matrixTransform(toDrawing);
  const to = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
  const line = tree.svg.querySelector(".dragged") ?? tree.svg.appendChild(document.createElementNS(tree.svg.namespaceURI, "path"));
  line.setAttribute("class", "dragged");
  line.setAttribute("d", `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${from.y - 60} ${to.x} ${to.y}`);
}

/** @param {(word: number, governor: number) => void} attach is called when a word of the parse is dropped on another */
export function startDragging(attach) {
  /** @type {{word: Element, x: number} | null} */
  let drag = null;
  const stop = () => {
    drag = null;
    document.querySelector("#tree .dragged")?.remove();
  };
  find("#sentence", HTMLElement).addEventListener("pointerdown", (event) => {
    const word = wordUnder(event);
    drag = word && event.button === 0 ? { word, x: event.clientX } : null;
  });
  addEventListener("pointermove", (event) => {
    if (drag && Math.abs(event.clientX - drag.x) > dragDistance) showDrag(drag.word, event);
  });
  addEventListener("pointerup", (event) => {
    const word = drag?.word;
    const governor = wordUnder(event);
    stop();
    if (word?.isConnected && governor && governor !== word) attach(Number(word.getAttribute("data-id")), Number(governor.getAttribute("data-id")));
  });
  addEventListener("pointercancel", stop);
}
