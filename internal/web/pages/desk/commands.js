// The commands of the editor of a row. Each is a ProseMirror command: it reports whether it applies, and applies if it may dispatch.
import { setBlockType, splitBlockAs } from "../third_party/prosemirror.js";
import { schema } from "./schema.js";
import { noBreak } from "./work.js";

/** @import { EditorState, Transaction } from "../third_party/prosemirror.js" */
/** @typedef {(state: EditorState, dispatch?: (transaction: Transaction) => void) => boolean} Command */

const { paragraph, item, lineBreak } = schema.nodes;

/** @param {EditorState} state */
export function isInItem(state) {
  return (state.selection.$from.depth > 0 ? state.selection.$from.parent : state.doc.firstChild)?.type === item;
}

/** @type {Command} */
export function toggleList(state, dispatch) {
  return setBlockType(isInItem(state) ? paragraph : item)(state, dispatch);
}

/** @type {Command} */
export function breakLine(state, dispatch) {
  dispatch?.(state.tr.replaceSelectionWith(lineBreak.create(), false).scrollIntoView());
  return true;
}

/**
 * Starts another paragraph or item. In an empty item it ends the list.
 * @type {Command}
 */
export function breakParagraph(state, dispatch) {
  if (isInItem(state) && state.selection.$from.parent.content.size === 0) return toggleList(state, dispatch);
  return splitBlockAs((block) => ({ type: block.type }))(state, dispatch);
}

/**
 * At the start of an item or of the row, takes away the bullet or the break before it.
 * @type {Command}
 */
export function removeStart(state, dispatch) {
  const { empty, $from } = state.selection;
  if (!empty || $from.parentOffset > 0) return false;
  if (isInItem(state)) return toggleList(state, dispatch);
  if ($from.pos > 1 || $from.parent.attrs.starts === noBreak) return false;
  dispatch?.(state.tr.setNodeAttribute(0, "starts", noBreak));
  return true;
}

/**
 * Makes an item of a line that starts with a dash, when the space after that is typed.
 * @type {Command}
 */
export function startItem(state, dispatch) {
  const { empty, $from } = state.selection;
  const dash = /(^|\n)[-*•]$/.exec($from.parent.textBetween(0, $from.parentOffset, "", (leaf) => (leaf.type === lineBreak ? "\n" : "\uFFFC")));
  if (!empty || !dash) return false;
  const at = $from.pos - dash[0].length;
  const transaction = state.tr.delete(at, $from.pos);
  dispatch?.(dash[1] ? transaction.split(at, 1, [{ type: item }]) : transaction.setBlockType(at, at, item));
  return true;
}

/**
 * Returns the selection, or the whole link that the caret is in, with its address.
 * @param {EditorState} state
 * @returns {{from: number, to: number, address: string}}
 */
export function linkAt({ selection: { from, to, empty, $from } }) {
  const found = { from, to, address: "" };
  $from.parent.forEach((node, offset) => {
    const address = schema.marks.link.isInSet(node.marks)?.attrs.address;
    const start = $from.start() + offset;
    const end = start + node.nodeSize;
    const touches = empty ? start <= from && from <= end : start < to && from < end;
    if (!address || !touches) return;
    found.address = address;
    if (empty) Object.assign(found, { from: start, to: end });
  });
  return found;
}

/**
 * @param {string} address "" takes the link away
 * @returns {Command}
 */
export function setLink(address) {
  return (state, dispatch) => {
    const { from, to } = linkAt(state);
    const { link } = schema.marks;
    if (!address) dispatch?.(state.tr.removeMark(from, to, link));
    else if (from === to) dispatch?.(state.tr.insert(from, schema.text(address.replace(/^mailto:/, ""), [link.create({ address })])));
    else dispatch?.(state.tr.addMark(from, to, link.create({ address })));
    return true;
  };
}
