// Places in a row's text. A place is a count of the characters that are not white space, as on the server.

/**
 * Lists where each letter of a text starts and ends.
 * @param {string} text
 * @returns {[number, number][]}
 */
export function lettersOf(text) {
  return [...text.matchAll(/\P{White_Space}/gu)].map((match) => [match.index, match.index + match[0].length]);
}

/** @typedef {{node: Node, start: number, end: number}} Letter */

/**
 * Lists the letters that an element shows. An object is one, and the number of a note is none.
 * @param {Node} node
 * @returns {Letter[]}
 */
export function lettersIn(node) {
  if (node instanceof Text) return lettersOf(node.data).map(([start, end]) => ({ node, start, end }));
  if (node instanceof Element && node.matches(".object")) return [{ node, start: 0, end: node.childNodes.length }];
  if (node instanceof Element && node.matches(".number")) return [];
  return [...node.childNodes].flatMap(lettersIn);
}

/**
 * @param {Letter[]} letters
 * @param {{from: number, to: number}} stretch
 * @returns {Range[]} its range, or none if it is not there
 */
export function rangesOf(letters, { from, to }) {
  const [first, last] = [letters[from], letters[to - 1]];
  if (!first || !last || from >= to) return [];
  const range = new Range();
  range.setStart(first.node, first.start);
  range.setEnd(last.node, last.end);
  return [range];
}

/** @typedef {{letters: number, leansBack: boolean}} Caret after so many letters: touching the last of them, or else the next */

/**
 * @param {Element} text
 * @param {Node} node
 * @param {number} offset
 * @returns {Caret}
 */
export function caretAt(text, node, offset) {
  const before = new Range();
  before.setStart(text, 0);
  before.setEnd(node, offset);
  const letters = lettersIn(text).filter((letter) => before.isPointInRange(letter.node, letter.end));
  const last = letters.at(-1);
  return { letters: letters.length, leansBack: !(node instanceof Text) || (last?.node === node && last.end === offset) };
}
