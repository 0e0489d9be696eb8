// Typing in a row. Each keystroke goes into the work at once, so there is nothing to save or to cancel.
import { closest, find } from "../page.js";
import { baseKeymap, chainCommands, DOMSerializer, EditorState, EditorView, history, keymap, redo, Slice, TextSelection, toggleMark, undo } from "../third_party/prosemirror.js";
import { breakLine, breakParagraph, isInItem, linkAt, removeStart, setLink, startItem, toggleList } from "./commands.js";
import { current, desk, inTurn, join, segmentAt, settle, type } from "./desk.js";
import { caretAt, lettersIn } from "./letters.js";
import { say, word } from "./messages.js";
import { alter, rowKey, rows } from "./rows.js";
import { addressOf, documentOf, positionOf, runsOf, runsOfText, schema } from "./schema.js";
import { keyOf, newItem, newLine } from "./work.js";

/** @import { Command } from "./commands.js" */
/** @import { Caret } from "./letters.js" */
/** @import { Segment } from "./work.js" */

/**
 * @typedef {object} Editor
 * @property {HTMLElement} row
 * @property {EditorView} view
 * @property {Record<string, Command>} commands those that the row allows, by the names of their buttons
 * @property {Segment} segment as it was when the editor opened
 * @property {boolean} hasTyped
 */

/** @type {Editor | undefined} */
let editor;
const linkDialog = find("#link", HTMLDialogElement);
const addressField = find("#address", HTMLInputElement);

/**
 * Returns the element that shows a row's result.
 * @param {Element} row
 * @returns {Element}
 */
export function textIn(row) {
  return editor?.row === row ? editor.view.dom : find(".result > .text", HTMLElement, row);
}

/**
 * @param {string} key
 * @param {-1 | 1} side
 * @returns {string | undefined} the key of the row on that side, if it is in the same paragraph
 */
function neighbourOf(key, side) {
  const { segments } = current().work.state;
  const own = segmentAt(key);
  const other = segments[segments.indexOf(own) + side];
  return other?.block === own.block ? keyOf(other) : undefined;
}

/**
 * @param {string | undefined} first
 * @param {string | undefined} second
 * @returns {Command}
 */
function joining(first, second) {
  return () => {
    if (!first || !second) {
      say(word("cannot_join"));
      return true;
    }
    inTurn(async () => {
      const letters = lettersIn(textIn(find(`#${first}`, HTMLElement))).length;
      await join(first, second);
      await edit(first, { letters, leansBack: true });
    });
    return true;
  };
}

/**
 * @param {HTMLElement} row
 * @returns {{commands: Record<string, Command>, keys: Record<string, Command>}}
 */
function commandsFor(row) {
  const strongest = Number(row.dataset.strongest);
  const [previous, next] = [neighbourOf(row.id, -1), neighbourOf(row.id, 1)];
  const [joinPrevious, joinNext] = [joining(previous, row.id), joining(row.id, next)];
  /** @type {Command} */
  const refuse = () => {
    say(word("cannot_break"));
    return true;
  };
  const line = strongest >= newLine ? breakLine : refuse;
  const list = strongest >= newItem ? toggleList : refuse;
  const commands = { bold: toggleMark(schema.marks.bold), italic: toggleMark(schema.marks.italic), link: askForLink, list, line, done: finish };
  /** @type {Record<string, Command>} */
  const keys = {
    "Mod-b": commands.bold,
    "Mod-i": commands.italic,
    "Mod-k": askForLink,
    "Mod-z": undo,
    "Mod-y": redo,
    "Mod-Shift-z": redo,
    "Shift-Enter": line,
    Enter: strongest >= newItem ? breakParagraph : line,
    Escape: finish,
    Backspace: chainCommands(removeStart, (state) => state.selection.to === 1 && joinPrevious(state)),
    Delete: (state) => state.selection.from === state.doc.content.size - 1 && joinNext(state),
  };
  return { commands: { ...commands, ...(previous && { "join-previous": joinPrevious }), ...(next && { "join-next": joinNext }) }, keys };
}

/**
 * Opens the editor of a row, with a caret or a selection.
 * @param {string} key
 * @param {Caret} [anchor] by default at the end
 * @param {Caret} [head]
 */
export async function edit(key, anchor = { letters: Infinity, leansBack: true }, head = anchor) {
  const row = find(`#${key}`, HTMLElement, rows);
  const text = textIn(row);
  const segment = segmentAt(key);
  const doc = documentOf(segment.runs ?? []);
  const { commands, keys } = commandsFor(row);
  const selection = TextSelection.create(doc, positionOf(doc, anchor), positionOf(doc, head));
  text.after(find("#editor", HTMLTemplateElement).content.cloneNode(true));
  const view = new EditorView(find(".field", HTMLElement, row), {
    state: EditorState.create({ doc, selection, plugins: [history(), keymap(keys), keymap(baseKeymap)] }),
    attributes: { class: "text", lang: text.getAttribute("lang") ?? "", role: "textbox", "aria-multiline": "true", "aria-label": word("edit_label") },
    handleTextInput: (view, _from, _to, typed) => typed === " " && commands.list === toggleList && startItem(view.state, view.dispatch),
    clipboardTextParser: (pasted) => Slice.maxOpen(documentOf(runsOfText(pasted)).content),
    dispatchTransaction(transaction) {
      view.updateState(view.state.apply(transaction));
      if (transaction.docChanged) takeTyping(opened);
      showMarks(opened);
    },
  });
  const opened = { row, view, commands, segment, hasTyped: false };
  editor = opened;
  row.classList.add("editing");
  showMarks(opened);
  view.focus();
  rows.dispatchEvent(new Event("editor"));
  await settle(key);
}

/** @param {Editor} opened */
function takeTyping(opened) {
  const { segment, view } = opened;
  const typed = runsOf(view.state.doc);
  // A slip that is taken back leaves the rules' changes to be decided.
  const isAsItWas = view.state.doc.eq(documentOf(segment.runs ?? []));
  type(isAsItWas ? segment : { ...segment, runs: typed, typed, outdated: false, draft: undefined }, !opened.hasTyped);
  opened.hasTyped = true;
  // The notes and the marks of the rules' changes no longer describe the row.
  for (const note of opened.row.querySelectorAll(".note:not(.finding, .typed)")) note.remove();
  opened.row.classList.add("by-hand");
  opened.row.classList.remove("unchanged");
  alter(opened.row);
}

/** @param {Editor} opened */
function showMarks({ row, view: { state }, commands }) {
  const { from, to, empty, $from } = state.selection;
  const has = (/** @type {"bold" | "italic"} */ name) =>
    empty ? schema.marks[name].isInSet(state.storedMarks ?? $from.marks()) !== undefined : state.doc.rangeHasMark(from, to, schema.marks[name]);
  /** @type {Record<string, boolean>} */
  const pressed = { bold: has("bold"), italic: has("italic"), list: isInItem(state) };
  for (const button of row.querySelectorAll("[data-command]")) {
    const name = button.getAttribute("data-command") ?? "";
    button.toggleAttribute("hidden", !(name in commands));
    if (name in pressed) button.ariaPressed = String(pressed[name]);
  }
}

/** Closes the editor. The row goes on showing what was typed, even if the server cannot draw it. */
function closeEditor() {
  if (!editor) return;
  const { row, view, hasTyped } = editor;
  const frame = find(".editor", HTMLElement, row);
  const hadFocus = frame.contains(document.activeElement);
  editor = undefined;
  if (hasTyped) textIn(row).replaceChildren(DOMSerializer.fromSchema(schema).serializeFragment(view.state.doc.content));
  view.destroy();
  frame.remove();
  row.classList.remove("editing");
  if (hadFocus) find(".edit", HTMLElement, row).focus({ preventScroll: true });
  rows.dispatchEvent(new Event("editor"));
}

/** @type {Command} */
function finish() {
  inTurn(() => settle());
  return true;
}

/** @type {Command} */
function askForLink(state) {
  addressField.value = linkAt(state).address;
  addressField.setCustomValidity("");
  linkDialog.returnValue = "";
  linkDialog.showModal();
  return true;
}

addressField.addEventListener("input", () => addressField.setCustomValidity(addressOf(addressField.value) ? "" : word("bad_address")));
linkDialog.addEventListener("submit", ({ submitter }) => {
  if (!editor || !(submitter instanceof HTMLButtonElement)) return;
  const { state, dispatch } = editor.view;
  if (submitter.value === "set") setLink(addressOf(addressField.value) || addressField.value)(state, dispatch);
  if (submitter.value === "remove") setLink("")(state, dispatch);
});
linkDialog.addEventListener("close", () => editor?.view.focus());

desk.addEventListener("turn", closeEditor);

// A button of the editor leaves the focus and the selection in the text.
rows.addEventListener("mousedown", (event) => closest(event.target, "[data-command]") && event.preventDefault());
rows.addEventListener("keydown", (event) => event.key === "Escape" && closest(event.target, ".tools") && inTurn(() => settle()));
rows.addEventListener("click", ({ target }) => {
  const name = closest(target, "[data-command]")?.dataset.command;
  if (name && editor) {
    editor.view.focus();
    editor.commands[name]?.(editor.view.state, editor.view.dispatch);
    return;
  }
  const text = closest(target, ".row:not(.fixed) .result > .text");
  if (!text || closest(target, ".number")) return;
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
  const caretOf = (/** @type {Node | null | undefined} */ node, /** @type {number} */ offset) => (node && text.contains(node) ? caretAt(text, node, offset) : undefined);
  const [key, anchor, head] = [rowKey(text), caretOf(anchorNode, anchorOffset), caretOf(focusNode, focusOffset)];
  inTurn(() => edit(key, anchor, head));
});
