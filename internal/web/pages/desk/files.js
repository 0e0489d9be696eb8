// A work as a file, for a colleague or another computer: JSON that holds its documents and its state, but not its history.
import { Refusal } from "../page.js";
import { newState, newWork } from "./work.js";

/** @import { Work } from "./work.js" */

export const workExtension = ".llano";
const [format, version] = ["llano-work", 1];

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {string} text */
function fromBase64(text) {
  return new Blob([Uint8Array.from(atob(text), (character) => character.charCodeAt(0))]);
}

/**
 * @param {Work} work
 * @returns {Promise<Blob>}
 */
export async function writeWork({ title, name, encoding, file, original, state }) {
  const source = { title, name, encoding, file: await toBase64(file), original: original && { name: original.name, file: await toBase64(original.file) } };
  return new Blob([JSON.stringify({ format, version, ...source, state })], { type: "application/octet-stream" });
}

/**
 * The server checks the state when the work is opened.
 * @param {Blob} blob
 * @returns {Promise<Work>}
 */
export async function readWork(blob) {
  try {
    const saved = JSON.parse(await blob.text());
    if (saved.format === format && saved.version > version) throw new Refusal("newer_work");
    const { title, name, encoding, file, original, state } = saved;
    const isWhole = [title, name, encoding, state.settings.keep].every((text) => typeof text === "string") && Array.isArray(state.settings.terms) && state.settings.kinds;
    if (saved.format !== format || !isWhole || !Array.isArray(state.segments)) throw new Refusal("bad_work");
    const source = { title, name, encoding, file: fromBase64(file), original: original && { name: original.name, file: fromBase64(original.file) } };
    return newWork(source, { ...newState(state.settings), segments: state.segments, unplaced: state.unplaced ?? [] });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("bad_work");
  }
}
