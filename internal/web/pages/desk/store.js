// Keeps the editor's works in the browser, and tells the other tabs of each change.
// A work is three records, so that a keystroke rewrites neither its files nor its history.
import { isSame, newKey, newState } from "./work.js";

/** @import { State, Work } from "./work.js" */

/** @typedef {Pick<Work, "key" | "title" | "name" | "encoding" | "state" | "keepDraft"> & {time: number, revision: string}} Stored */

/** @typedef {{profile: string, kinds: Record<string, boolean>, keep: string, decisions: object}} State1 */

/**
 * @typedef {object} Work1 a work as the first release stored it, in one record
 * @property {string} key
 * @property {string} title
 * @property {string} name
 * @property {Blob} file
 * @property {string} encoding
 * @property {State1} state
 * @property {{state: State1}[]} past
 * @property {{state: State1}[]} future
 * @property {Record<number, string>} drafts
 */

const names = ["works", "files", "histories"];

/** Its messages are the keys of the works that another tab has changed or deleted. */
export const otherTabs = new BroadcastChannel("llano");

/** Sends "blocked" if a tab of an older release holds the store. */
export const storeEvents = new EventTarget();

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("llano", 2);
  request.onupgradeneeded = () => {
    for (const name of names) {
      if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name, { keyPath: "key" });
    }
  };
  request.onblocked = () => storeEvents.dispatchEvent(new Event("blocked"));
  request.onerror = () => reject(request.error);
  request.onsuccess = () => {
    request.result.onversionchange = () => request.result.close();
    resolve(request.result);
  };
});

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(works: IDBObjectStore, files: IDBObjectStore, histories: IDBObjectStore) => T} ask
 * @returns {Promise<T>} what ask returned, once its requests have their results
 */
async function transact(mode, ask) {
  const transaction = (await database).transaction(names, mode);
  const requests = ask(transaction.objectStore("works"), transaction.objectStore("files"), transaction.objectStore("histories"));
  // Committed at once, a write survives a reload that follows it.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(requests);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * The revisions that this tab has written or shown.
 * @type {Set<string | undefined>}
 */
const seen = new Set([undefined]);

/** The files and the histories that are in the store, as far as this tab knows. */
const written = new WeakSet();

/**
 * @param {Work} work
 * @param {Stored} [displaced] another tab's version, which is to be put back
 * @returns {Promise<Stored | undefined>} what the store held before
 */
async function write(work, displaced) {
  const { key, title, name, encoding, state, keepDraft, file, original, past, future } = work;
  const revision = newKey();
  seen.add(revision);
  const before = await transact("readwrite", (works, files, histories) => {
    const request = works.get(key);
    works.put({ key, title, name, encoding, state, keepDraft, time: Date.now(), revision });
    if (!written.has(file)) files.put({ key, file, original });
    if (!written.has(past)) histories.put({ key, past, future });
    if (displaced) works.put(displaced);
    return request;
  });
  written.add(file).add(past);
  otherTabs.postMessage(key);
  return before.result;
}

/**
 * Saves a work. Tabs follow each other, but one may have been unable to. Then the other's version is put back, and this one goes on as a copy.
 * @param {Work} work
 * @param {string} copyTitle
 * @returns {Promise<boolean>} whether it became a copy
 */
export async function save(work, copyTitle) {
  const wasStored = written.has(work.file);
  const before = await write(work);
  const wasDeleted = wasStored && !before;
  const conflicts = before !== undefined && !seen.has(before.revision) && !isSame(before.state, work.state);
  if (conflicts) {
    work.key = newKey();
    work.title = copyTitle;
  }
  if (conflicts || wasDeleted) {
    written.delete(work.file);
    written.delete(work.past);
    await write(work, conflicts ? before : undefined);
  }
  return conflicts;
}

/**
 * @param {State1} state
 * @param {Record<number, string>} [drafts]
 * @returns {State}
 */
function fromStore1({ profile, kinds, keep, decisions }, drafts) {
  return { ...newState({ profile, kinds, keep }), store1: { decisions, drafts } };
}

/**
 * Reads a work. Call markSeen once it is shown.
 * @param {string} key
 * @returns {Promise<{work: Work, isNew: boolean, markSeen: () => void} | undefined>} isNew says that this tab has not seen this revision
 */
export async function load(key) {
  const [stored, files, history] = (await transact("readonly", (...stores) => stores.map((store) => store.get(key)))).map(({ result }) => result);
  if (!stored) return undefined;
  /** @type {Work} */
  let work;
  if ("revision" in stored) {
    work = { past: [], future: [], ...stored, ...files, ...history };
    written.add(work.file).add(work.past);
  } else {
    const { title, name, file, encoding, state, past, future, drafts } = /** @type {Work1} */ (stored);
    const states = (/** @type {{state: State1}[]} */ steps) => steps.map((step) => fromStore1(step.state));
    work = { key, title, name, file, encoding, state: fromStore1(state, drafts), past: states(past), future: states(future) };
  }
  return { work, isNew: !seen.has(stored.revision), markSeen: () => seen.add(stored.revision) };
}

/** @param {string} key */
export async function remove(key) {
  await transact("readwrite", (...stores) => stores.map((store) => store.delete(key)));
  otherTabs.postMessage(key);
}

/** @returns {Promise<Pick<Stored, "key" | "title" | "time">[]>} the newest first */
export async function list() {
  /** @type {Stored[]} */
  const works = (await transact("readonly", (works) => works.getAll())).result;
  return works.sort((a, b) => b.time - a.time);
}
