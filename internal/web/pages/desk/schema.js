// What can be typed in a row: just what runs can say, so that nothing is shown which a file would lose.
import { Schema } from "../third_party/prosemirror.js";
import { lettersOf } from "./letters.js";
import { newItem, newLine, newParagraph, noBreak } from "./work.js";

/** @import { Node as EditorNode } from "../third_party/prosemirror.js" */
/** @import { Caret } from "./letters.js" */
/** @import { Run } from "./work.js" */

/**
 * Returns the address of a page, a mailbox or a telephone as people type it, or "" if it is none.
 * @param {string} typed
 */
export function addressOf(typed) {
  const text = typed.trim();
  if (/^[^\s@:/]+@[^\s@/]+\.\w+$/.test(text)) return `mailto:${text}`;
  const address = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u.test(text) ? `https://${text}` : text;
  return /^(https?:\/\/|mailto:|tel:)\S+$/i.test(address) && URL.canParse(address) ? address : "";
}

export const schema = new Schema({
  nodes: {
    doc: { content: "block+" },
    paragraph: {
      group: "block",
      content: "inline*",
      // The first has the break that parts it from the row before.
      attrs: { starts: { default: noBreak } },
      parseDOM: ["p", "h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => ({ tag })),
      toDOM: ({ attrs }) => ["p", attrs.starts ? { "data-starts": attrs.starts } : {}, 0],
    },
    item: {
      group: "block",
      content: "inline*",
      defining: true,
      parseDOM: [{ tag: "li" }, { tag: "p.item", priority: 60 }, { tag: "li > p", skip: true, priority: 70 }],
      toDOM: () => ["p", { class: "item" }, 0],
    },
    text: { group: "inline" },
    lineBreak: { group: "inline", inline: true, selectable: false, parseDOM: [{ tag: "br" }], toDOM: () => ["br"], leafText: () => "\n" },
    object: {
      group: "inline",
      inline: true,
      attrs: { number: {}, text: {} },
      parseDOM: [{ tag: "span[data-object]", getAttrs: (span) => ({ number: Number(span.dataset.object) || 1, text: span.textContent }) }],
      toDOM: ({ attrs }) => ["span", { class: "object", "data-object": attrs.number }, attrs.text.replaceAll("\uFFFC", "▣")],
    },
  },
  marks: {
    link: {
      attrs: { address: {} },
      inclusive: false,
      parseDOM: [
        { tag: "span.link[title]", getAttrs: (span) => ({ address: span.title }) },
        { tag: "a[href]", getAttrs: (a) => addressOf(a.getAttribute("href") ?? "") !== "" && { address: a.getAttribute("href") } },
      ],
      toDOM: ({ attrs }) => ["span", { class: "link", title: attrs.address }, 0],
    },
    // Google Docs wraps all that is copied from it in a b that is not bold.
    bold: { parseDOM: [{ tag: "strong" }, { tag: "b:not([id^='docs-internal'])" }], toDOM: () => ["strong", 0] },
    italic: { parseDOM: [{ tag: "em" }, { tag: "i" }], toDOM: () => ["em", 0] },
  },
});

const { paragraph, item, lineBreak, object } = schema.nodes;
const { link, bold, italic } = schema.marks;

/**
 * @param {Run[]} runs
 * @returns {EditorNode}
 */
export function documentOf(runs) {
  /** @type {{starts: number, content: EditorNode[]}[]} */
  const blocks = [];
  for (const run of runs) {
    const starts = run.starts ?? noBreak;
    let block = blocks.at(-1);
    if (!block || starts >= newParagraph) {
      block = { starts, content: [] };
      blocks.push(block);
    } else if (starts === newLine) {
      block.content.push(lineBreak.create());
    }
    const marks = [run.link ? [link.create({ address: run.link })] : [], run.bold ? [bold.create()] : [], run.italic ? [italic.create()] : []].flat();
    if (run.object) block.content.push(object.create({ number: run.object, text: run.text }, null, marks));
    else if (run.text) block.content.push(schema.text(run.text, marks));
  }
  const nodes = blocks.map(({ starts, content }, i) => (starts === newItem ? item.create(null, content) : paragraph.create({ starts: i === 0 ? starts : noBreak }, content)));
  return schema.topNodeType.create(null, nodes.length > 0 ? nodes : paragraph.create());
}

/**
 * An empty paragraph at either end is a break between this row and its neighbour. Any other is left out.
 * @param {EditorNode} doc
 * @returns {Run[]}
 */
export function runsOf(doc) {
  /** @type {Run[]} */
  const runs = [];
  let starts = noBreak;
  doc.forEach((block, _, index) => {
    starts = index === 0 ? (block.attrs.starts ?? noBreak) : newParagraph;
    if (block.type === item && lettersAt(block).length > 0) starts = newItem;
    block.forEach((node) => {
      if (node.type === lineBreak) {
        starts = Math.max(starts, newLine);
        return;
      }
      const emphasis = { bold: bold.isInSet(node.marks) && true, italic: italic.isInSet(node.marks) && true, link: link.isInSet(node.marks)?.attrs.address };
      runs.push(node.type === object ? { starts, text: node.attrs.text, object: node.attrs.number, ...emphasis } : { starts, text: node.text ?? "", ...emphasis });
      starts = noBreak;
    });
  });
  return starts === noBreak || runs.length === 0 ? runs : [...runs, { starts, text: "" }];
}

/**
 * Reads pasted plain text, with its lines, its paragraphs and its items.
 * @param {string} text
 * @returns {Run[]}
 */
export function runsOfText(text) {
  const lines = text.split(/\r\n?|\n/);
  return lines.flatMap((line, i) => {
    const words = line.replace(/^\s*[-•*]\s+/, "");
    if (words !== line) return [{ starts: newItem, text: words }];
    if (i === 0) return [{ text: line }];
    return line.trim() === "" ? [] : [{ starts: lines[i - 1]?.trim() === "" ? newParagraph : newLine, text: line }];
  });
}

/**
 * Lists the positions at which each letter starts and ends.
 * @param {EditorNode} doc
 * @returns {[number, number][]}
 */
export function lettersAt(doc) {
  /** @type {[number, number][]} */
  const letters = [];
  doc.descendants((node, at) => {
    if (node.type === object) letters.push([at, at + 1]);
    for (const [start, end] of lettersOf(node.text ?? "")) letters.push([at + start, at + end]);
  });
  return letters;
}

/**
 * @param {EditorNode} doc
 * @param {Caret} caret
 * @returns {number}
 */
export function positionOf(doc, { letters, leansBack }) {
  const all = lettersAt(doc);
  const [after, before] = [all[Math.min(letters, all.length) - 1]?.[1], all[letters]?.[0]];
  return (leansBack ? (after ?? before) : (before ?? after)) ?? 1;
}
