// Keeps the editor's works in the browser. Each tab remembers which one it shows.
import { newKey } from "./work.js";

/** @import { Work } from "./work.js" */

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("llano", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("works", { keyPath: "key" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(works: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  const transaction = (await database).transaction("works", mode);
  const request = ask(transaction.objectStore("works"));
  // Committed at once, a write survives a reload that follows it.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * What each work held when this tab last read or saved it.
 * @type {Map<string, string>}
 */
const seen = new Map();

/** @param {Work} work */
function contentOf(work) {
  return JSON.stringify([work.state, work.drafts]);
}

/**
 * Saves a work. If another tab has changed it meanwhile, that version is put back, and this one goes on as a copy.
 * @param {Work} work
 * @param {string} copyTitle
 * @returns {Promise<boolean>} whether it became a copy
 */
export async function save(work, copyTitle) {
  const expected = seen.get(work.key);
  const content = contentOf(work);
  work.time = Date.now();
  /** @type {Work | undefined} */
  const replaced = await transact("readwrite", (works) => {
    const request = works.get(work.key);
    works.put(work);
    seen.set(work.key, content);
    return request;
  });
  if (!replaced || [expected, content].includes(contentOf(replaced))) return false;
  work.key = newKey();
  work.title = copyTitle;
  await transact("readwrite", (works) => {
    works.put(replaced);
    seen.set(work.key, contentOf(work));
    return works.put(work);
  });
  return true;
}

/** @param {Work} work */
export async function remove(work) {
  await transact("readwrite", (works) => works.delete(work.key));
}

/** @returns {Promise<Work[]>} the newest first */
export async function list() {
  /** @type {Work[]} */
  const works = await transact("readonly", (works) => works.getAll());
  for (const work of works) seen.set(work.key, contentOf(work));
  return works.sort((a, b) => b.time - a.time);
}
